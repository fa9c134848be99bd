"""Writing the flat AIF of AIFdb."""

import time
from dataclasses import replace
from itertools import count

import msgspec

from argdesk.domain.argument import Statement
from argdesk.domain.case import Case
from argdesk.domain.display_names import pin_cite, speaker_label
from argdesk.formats import migration
from argdesk.formats.aif.graph import MARK, AifGraph, JsonObject
from argdesk.formats.aif.graph_builder import GraphBuilder
from argdesk.formats.losses import CasePart, WrittenFile, for_argdesk_only
from argdesk.formats.marks import case_mark

NOT_SHOWN = "OVA and AIFdb do not show them, and drop them on saving"


def write(case: Case) -> WrittenFile:
    builder = GraphBuilder(_without_text(case), "{}")
    graph = builder.graph
    # Readers tell this dialect by its `locutions`, so the list is there even when empty.
    value: JsonObject = (
        {"nodes": _completed(graph), "edges": _numbered(graph), "locutions": []} | graph.lists | graph.unknown
    )
    mark = case_mark(replace(case, documents=(), issues=()) if case.documents else case, "")
    if case.documents and case.documents[0].parties:
        mark[migration.PARTY_NAMES_KEY] = case.documents[0].parties
    if builder.marked or len(mark) > 1:
        value[MARK] = mark

    losses = builder.losses
    if case.documents:
        losses.append("AIF does not hold the source text or its issues; each statement keeps its pin-cite.")
    if any(answer.passage for inference in case.inferences.values() for answer in inference.answers):
        losses.append("AIF does not hold the passages that answer critical questions.")
    if graph.views:
        losses.append("AIF does not hold the layout of the map in OVA.")
    if builder.marked:
        losses += for_argdesk_only(case, NOT_SHOWN, understood_by_others(builder))
    return WrittenFile(msgspec.json.encode(value) + b"\n", tuple(losses))


def understood_by_others(builder: GraphBuilder) -> list[CasePart]:
    """The parts of a case that other AIF tools read without our marks."""
    parts = [CasePart.TEXT, CasePart.ISSUES, CasePart.CORRECTIONS, CasePart.SCHEMES]
    return [*parts, CasePart.NAMES] if builder.names_in_dialogue else parts


def _without_text(case: Case) -> Case:
    if not case.documents:
        return case
    cited = (
        replace(s, anchor=None, pin_cite=pin_cite(case, s), speaker_name=s.speaker_name or _party(case, s))
        for s in case.statements.values()
        if s.anchor
    )
    answered = (
        replace(inference, answers=tuple(answer for answer in inference.answers if not answer.passage))
        for inference in case.inferences.values()
        if inference.answers
    )
    return case.with_nodes([*cited, *answered])


def _party(case: Case, statement: Statement) -> str:
    """The name of a party to a later source, for the file's mark holds only those of the first."""
    source = statement.anchor.document if statement.anchor else 0
    named = any(statement.speaker in case.documents[index].parties for index in (0, source))
    return speaker_label(case, statement) if source and named else ""


def _completed(graph: AifGraph) -> list[JsonObject]:
    """The nodes, each with the timestamp and the scheme name that AIFdb expects."""
    now = time.strftime("%Y-%m-%d %H:%M:%S", time.gmtime())
    nodes = [node if "timestamp" in node else node | {"timestamp": now} for node in graph.nodes]
    rows = graph.lists.get("schemefulfillments", ())
    schemes = {
        str(row.get("nodeID")): str(row["schemeID"]) for row in rows if str(row.get("schemeID") or 0) != "0"
    }
    if not schemes:
        return nodes
    return [
        node | {"scheme": node["text"], "schemeID": schemes[node["nodeID"]]}
        if node["nodeID"] in schemes and "schemeID" not in node
        else node
        for node in nodes
    ]


def _numbered(graph: AifGraph) -> list[JsonObject]:
    """The edges, each with the ids that AIFdb expects."""
    if all("formEdgeID" in edge and type(edge.get("edgeID")) is str for edge in graph.edges):
        return graph.edges
    taken = {str(edge.get("edgeID")) for edge in graph.edges}
    fresh = (str(number) for number in count(1) if str(number) not in taken)
    return [
        edge | {"edgeID": str(edge.get("edgeID") or next(fresh)), "formEdgeID": edge.get("formEdgeID")}
        for edge in graph.edges
    ]
