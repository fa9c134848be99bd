"""Telling the dialects of AIF apart, and bringing each to one `AifGraph`."""

from typing import Any, NamedTuple

from argdesk.domain.errors import InputError
from argdesk.formats.aif import highlights
from argdesk.formats.aif.graph import KNOWN_TYPES, LISTS, MARK, PLACEHOLDER, AifGraph, JsonObject
from argdesk.formats.json_parsing import as_type
from argdesk.formats.marks import Mark

_KNOWN_KEYS = {"nodes", "edges", *LISTS, "AIF", "OVA", "ova", "text", "analysis", MARK}
_OVA2_VIEW = ("x", "y", "visible")


class ParsedFile(NamedTuple):
    """An AIF file's graph, its source text, and our mark on it."""

    graph: AifGraph
    text: str
    mark: Mark
    loose_edges: int
    """How many edges were left out, because one end is no node of the file."""


def dialect_of(value: Any) -> str | None:
    """ "aif", "xaif" or "ova2" for a parsed JSON value; None if it is not AIF."""
    if not isinstance(value, dict):
        return None
    if "AIF" in value:
        return "xaif"
    nodes = value.get("nodes")
    if not isinstance(nodes, list):
        return None
    first = nodes[0] if nodes and isinstance(nodes[0], dict) else {}
    if "analysis" in value or ("id" in first and "x" in first):
        return "ova2"
    return "aif" if "nodeID" in first or (not nodes and "edges" in value) else None


def parse(value: JsonObject) -> ParsedFile:
    dialect = dialect_of(value)
    if dialect is None:
        raise InputError("it is JSON, but not an argument map")
    body = _object(value["AIF"]) if dialect == "xaif" else value
    view = _object(value.get("OVA") or value.get("ova"))
    html = value.get("analysis" if dialect == "ova2" else "text")
    if dialect == "ova2":
        body, view = _from_ova2(value)
    if isinstance(html, dict):
        html = html.get("txt")
    text, spans = highlights.read(html) if isinstance(html, str) else ("", {})

    nodes = _nodes(_rows(body.get("nodes")))
    given_edges, given_shown = _rows(body.get("edges")), _rows(view.get("edges"))
    edges = _edges(given_edges, nodes)
    # OVA3 draws only its own list of edges, so that an edge may be there alone.
    shown_edges = _edges(given_shown, nodes)
    loose = max(len(given_edges) - len(edges), len(given_shown) - len(shown_edges))
    listed = {(edge["fromID"], edge["toID"]) for edge in edges} if shown_edges else set()
    ends = [(edge["fromID"], edge["toID"]) for edge in shown_edges]
    edges += ({"fromID": a, "toID": b} for a, b in dict.fromkeys(ends) if (a, b) not in listed)
    views = {_id(row.get("nodeID")): row for row in _rows(view.get("nodes"))}
    graph = AifGraph(
        list(nodes.values()),
        edges,
        {name: _rows(body[name]) for name in LISTS if name in body},
        {key: list(span) for key, span in spans.items() if key in nodes},
        {key: views.get(key, {"visible": False}) for key in nodes} if views else {},
        [list(pair) for pair, edge in zip(ends, shown_edges, strict=True) if edge.get("visible") is False],
        {key: item for key, item in view.items() if key not in ("nodes", "edges")},
        {key: item for key, item in value.items() if key not in _KNOWN_KEYS},
    )
    return ParsedFile(graph, text, _object(value.get(MARK)), loose)


def _nodes(rows: list[JsonObject]) -> dict[str, JsonObject]:
    nodes: dict[str, JsonObject] = {}
    for row in rows:
        key = row.get("nodeID")
        if type(key) is not str or type(row.get("text")) is not str or type(row.get("type")) is not str:
            key = row["nodeID"] = _id(key)
            text = row.get("text")
            row["text"] = str(text) if type(text) in (int, float) else text or ""
            if type(row["text"]) is not str or type(row.get("type")) is not str:
                raise InputError(f"it is damaged: node {key} has no text or no type")
        if row["type"] not in KNOWN_TYPES and (tidied := row["type"].strip().upper()) in KNOWN_TYPES:
            row["type"] = tidied
        if nodes.setdefault(key, row) is not row and nodes[key] != row:
            raise InputError(f"it is damaged: two different nodes have the id {key}")
    return {} if len(rows) == 1 and PLACEHOLDER.items() <= rows[0].items() else nodes


def _edges(rows: list[JsonObject], nodes: dict[str, JsonObject]) -> list[JsonObject]:
    """The rows that join two nodes which exist, with their ids as strings."""
    edges = []
    for row in rows:
        source, target = row.get("fromID"), row.get("toID")
        if source is None or target is None:
            continue
        if type(source) is not str or type(target) is not str:
            source, target = row["fromID"], row["toID"] = _id(source), _id(target)
        if source in nodes and target in nodes:
            edges.append(row)
    return edges


def _from_ova2(value: JsonObject) -> tuple[JsonObject, JsonObject]:
    """An OVA2 file as the two halves of xAIF: the graph, and its layout."""
    nodes, views, schemes, locutions = [], [], [], []
    for row in _rows(value["nodes"]):
        identity = {"nodeID": _id(row.get("id"))}
        slots = {key: row[key] for key in ("descriptors", "cqdesc") if row.get(key)}
        nodes.append(identity | {"text": row.get("text"), "type": row.get("type")} | slots)
        views.append(identity | {key: row[key] for key in _OVA2_VIEW if key in row})
        if str(row.get("scheme") or 0) != "0":
            schemes.append(identity | {"schemeID": str(row["scheme"])})
        if row.get("type") == "L" and str(row.get("participantID") or 0) != "0":
            locutions.append(identity | {"personID": row["participantID"]})
    edges = [
        {
            "fromID": _object(row.get("from")).get("id"),
            "toID": _object(row.get("to")).get("id"),
            "visible": row.get("visible", True),
        }
        for row in _rows(value.get("edges"))
    ]
    participants = [
        {"participantID": row.get("id"), "firstname": row.get("firstname"), "surname": row.get("surname")}
        for row in _rows(value.get("participants"))
    ]
    body = {
        "nodes": nodes,
        "schemefulfillments": schemes,
        "locutions": locutions,
        "participants": participants,
    }
    return body, {"nodes": views, "edges": edges}


def _id(value: object) -> str:
    if type(value) is str:
        return value
    if type(value) is int or (type(value) is float and value.is_integer()):  # as data frames write them
        return str(int(value))
    raise InputError("it is damaged: a node or an edge lacks its id")


def _rows(value: Any) -> list[JsonObject]:
    if type(value) is list and set(map(type, value)) <= {dict}:
        return value
    return as_type(value or [], list[JsonObject])


def _object(value: Any) -> JsonObject:
    return as_type(value, JsonObject) if value else {}
