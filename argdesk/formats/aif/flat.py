"""Writing the flat AIF of AIFdb."""

from dataclasses import replace
from datetime import UTC, datetime
from itertools import count

import msgspec

from argdesk.domain.case import Case
from argdesk.domain.naming import pin_cite
from argdesk.formats.aif.assembling import Assembly
from argdesk.formats.aif.graph import MARK, Graph, Row
from argdesk.formats.losses import Part, for_argdesk_only
from argdesk.formats.marks import case_mark
from argdesk.formats.written import Written

NOT_SHOWN = "OVA and AIFdb do not show them, and drop them on saving"


def write(case: Case) -> Written:
    assembly = Assembly(_without_text(case), "{}")
    graph = assembly.graph
    scheme_ids = {
        str(row.get("nodeID")): row.get("schemeID") for row in graph.lists.get("schemefulfillments", ())
    }
    now = datetime.now(UTC).strftime("%Y-%m-%d %H:%M:%S")
    for node in graph.nodes:
        node.setdefault("timestamp", now)
        if str(scheme_ids.get(node["nodeID"]) or 0) != "0" and "schemeID" not in node:
            node |= {"scheme": node["text"], "schemeID": str(scheme_ids[node["nodeID"]])}
    # Readers tell this dialect by its `locutions`, so the list is there even when empty.
    value: Row = (
        {"nodes": graph.nodes, "edges": _numbered(graph), "locutions": []} | graph.lists | graph.unknown
    )
    mark = case_mark(replace(case, documents=(), issues=()), "")
    marked = any(MARK in node for node in graph.nodes)
    if marked or len(mark) > 1:
        value[MARK] = mark

    losses = assembly.losses
    if case.documents:
        losses.append("AIF does not hold the source text or its issues; each statement keeps its pin-cite.")
    if any(answer.passage for inference in case.inferences.values() for answer in inference.answers):
        losses.append("AIF does not hold the passages that answer critical questions.")
    if graph.views:
        losses.append("AIF does not hold the layout of the map in OVA.")
    if marked:
        losses += for_argdesk_only(case, NOT_SHOWN, understood_by_others(case, assembly))
    return Written(msgspec.json.encode(value) + b"\n", tuple(losses))


def understood_by_others(case: Case, assembly: Assembly) -> list[Part]:
    named_by_dialogue = not case.party_names and all(
        statement.speaker_name == assembly.dialogue.speaker(assembly.node_ids[key])
        for key, statement in case.statements.items()
    )
    return [
        Part.TEXT,
        Part.ISSUES,
        Part.CORRECTIONS,
        Part.SCHEMES,
        *([Part.NAMES] if named_by_dialogue else []),
    ]


def _without_text(case: Case) -> Case:
    if not case.documents:
        return case
    cited = (
        replace(s, anchor=None, pin_cite=pin_cite(case, s)) for s in case.statements.values() if s.anchor
    )
    answered = (
        replace(inference, answers=tuple(answer for answer in inference.answers if not answer.passage))
        for inference in case.inferences.values()
        if inference.answers
    )
    return case.having([*cited, *answered])


def _numbered(graph: Graph) -> list[Row]:
    taken = {str(edge.get("edgeID")) for edge in graph.edges}
    fresh = (str(number) for number in count(1) if str(number) not in taken)
    return [
        {"edgeID": "", **edge, "formEdgeID": edge.get("formEdgeID")}
        | {"edgeID": str(edge.get("edgeID") or next(fresh))}
        for edge in graph.edges
    ]
