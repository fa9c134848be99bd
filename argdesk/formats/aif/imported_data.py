"""What a case keeps of an imported AIF file. These names are stored in `.argdesk` files."""

from typing import TypedDict

import msgspec

from argdesk.domain.argument import Foreign, Inference, Statement
from argdesk.domain.case import Case
from argdesk.domain.errors import InputError
from argdesk.formats.aif.graph import AifGraph, JsonObject
from argdesk.formats.json_parsing import as_type


class ImportedGraph(msgspec.Struct):
    """What a case keeps of an AIF file besides its map, to write it back."""

    rest: AifGraph
    """The graph, less what became statements, inferences and links."""
    drawn: list[JsonObject]
    """The edges that became links, for their ids."""
    order: list[str]
    """The id of every node."""

    def as_foreign(self) -> Foreign:
        return {"aif": {"rest": msgspec.structs.asdict(self.rest), "drawn": self.drawn, "order": self.order}}


class _Node(TypedDict):
    nodeID: str
    text: str
    type: str


class _Edge(TypedDict):
    fromID: str
    toID: str


class _KeptOnNode(TypedDict):
    node: _Node
    speaker: str


def imported_graph(case: Case) -> ImportedGraph:
    kept = case.foreign.get("aif")
    return (
        ImportedGraph(AifGraph(**kept["rest"]), kept["drawn"], kept["order"])
        if kept
        else ImportedGraph(AifGraph(), [], [])
    )


def foreign_of(node: JsonObject, speaker: str = "") -> Foreign:
    return {"aif": {"node": node, "speaker": speaker}}


def imported_node(item: Statement | Inference) -> JsonObject:
    node: JsonObject = item.foreign["aif"]["node"] if "aif" in item.foreign else {}
    return node


def imported_speaker(statement: Statement) -> str:
    """The speaker that the imported file's dialogue gave the statement; empty if it gave none."""
    return str(statement.foreign["aif"]["speaker"]) if "aif" in statement.foreign else ""


def check_imported_data(case: Case) -> None:
    """Raise `InputError` if the AIF data in a saved case is damaged, so that writers can trust it."""
    if "aif" in case.foreign:
        kept = as_type(case.foreign["aif"], ImportedGraph)
        as_type(kept.rest.nodes, list[_Node])
        as_type([*kept.rest.edges, *kept.drawn], list[_Edge])
        if not {edge[end] for edge in kept.rest.edges for end in ("fromID", "toID")} <= set(kept.order):
            raise InputError("it is damaged: an imported edge names a node that was never there")
    items: list[Statement | Inference] = [*case.statements.values(), *case.inferences.values()]
    as_type([item.foreign["aif"] for item in items if "aif" in item.foreign], list[_KeptOnNode])
