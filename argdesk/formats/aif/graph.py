"""An AIF graph, whatever its dialect. Nodes, edges and rows are the file's own objects, with string ids."""

from typing import Annotated, Any, TypeVar

import msgspec

T = TypeVar("T")
JsonObject = dict[str, Any]

MARK = "argdesk"
"""The key of our mark, on a node or at the top of the file."""
STATEMENT_TYPES = ("I", "EN")
DEFAULT_SCHEME_IDS = {"RA": "72", "CA": "71", "MA": "144", "PA": "161", "TA": "82", "YA": "168"}
KNOWN_TYPES = frozenset({*STATEMENT_TYPES, "L", *DEFAULT_SCHEME_IDS})
SCHEME_LISTS = ("schemefulfillments", "descriptorfulfillments", "cqdescriptorfulfillments")
LISTS = (*SCHEME_LISTS, "participants", "locutions")
PLACEHOLDER = {"text": "Nothing is mapped yet", "type": "L"}
"""The hidden node of an empty map, which OVA3 would not load."""

Pair = Annotated[list[T], msgspec.Meta(min_length=2, max_length=2)]


class AifGraph(msgspec.Struct, forbid_unknown_fields=True):
    """It holds only plain JSON values, since a case file stores it as it is."""

    nodes: list[JsonObject] = []
    edges: list[JsonObject] = []
    lists: dict[str, list[JsonObject]] = {}
    spans: dict[str, Pair[int]] = {}
    """The highlight of each node that has one."""
    views: dict[str, JsonObject] = {}
    """OVA's place for each node, and whether it is shown."""
    hidden_edges: list[Pair[str]] = []
    analysis: JsonObject = {}
    """OVA's analyst and address."""
    unknown: JsonObject = {}
    """Top-level keys of other tools."""


_UNNAMED = {"", "RA", "CA", "Default Inference", "Default Conflict"}


def scheme_name(node: JsonObject) -> str:
    name = node.get("scheme")
    name = (name.strip() if isinstance(name, str) else "") or node["text"].strip()
    return "" if name in _UNNAMED else name
