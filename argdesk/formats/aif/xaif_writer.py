"""Writing xAIF as OVA3 loads it."""

import zlib

import msgspec

from argdesk.domain.case import Case
from argdesk.domain.document import Span
from argdesk.formats.aif import highlights
from argdesk.formats.aif.aifdb_writer import NOT_SHOWN, understood_by_others
from argdesk.formats.aif.graph import DEFAULT_SCHEME_IDS, LISTS, MARK, PLACEHOLDER, AifGraph, JsonObject
from argdesk.formats.aif.graph_builder import GraphBuilder
from argdesk.formats.aif.ova_layout import views_of
from argdesk.formats.joined_text import JoinedText
from argdesk.formats.losses import CasePart, WrittenFile, for_argdesk_only
from argdesk.formats.marks import case_mark


def write(case: Case) -> WrittenFile:
    joined = JoinedText(case.documents)
    # OVA3 warns of each I node that has no highlight in the text, but not of an EN node.
    typed = frozenset(
        key for key, s in case.statements.items() if not s.anchor and (s.unstated or joined.text)
    )
    # OVA3 ends its ids with a session number. Ours follows from the text, so that a map writes alike twice.
    id_form = f"{{}}_1{zlib.crc32(joined.text.encode(errors='replace')):017}"
    builder = GraphBuilder(case, id_form, typed)
    graph = builder.graph
    if not graph.nodes:
        graph.nodes = [{"nodeID": id_form.format(1)} | PLACEHOLDER]
    spans = [
        (key, Span(start, end))
        for key, (start, end) in graph.spans.items()
        if 0 <= start < end <= len(joined.text)
    ]
    spans += (
        (builder.node_ids[key], joined.span(s.anchor)) for key, s in case.statements.items() if s.anchor
    )
    ends = [{"fromID": edge["fromID"], "toID": edge["toID"]} for edge in graph.edges]
    views, hidden = views_of(graph), set(map(tuple, graph.hidden_edges))
    value: JsonObject = {
        "AIF": {
            "nodes": graph.nodes,
            "edges": [{"edgeID": number} | pair for number, pair in enumerate(ends, 1)],
            **{name: [_with_string_ids(row) for row in graph.lists.get(name, ())] for name in LISTS},
        },
        "text": highlights.write(joined.text, spans),
        "OVA": {"firstname": "", "surname": "", "url": ""}
        | graph.analysis
        | {
            "nodes": list(views.values()),
            "edges": [
                pair | {"visible": (a, b) not in hidden and views[a]["visible"] and views[b]["visible"]}
                for pair in ends
                for a, b in [pair.values()]
            ],
        },
        MARK: case_mark(case, joined.text),
    }
    value["AIF"]["schemefulfillments"] += _missing_schemes(graph)
    losses = for_argdesk_only(case, NOT_SHOWN, [*understood_by_others(builder), CasePart.UNSTATED])
    return WrittenFile(msgspec.json.encode(value | graph.unknown) + b"\n", (*builder.losses, *losses))


def _with_string_ids(row: JsonObject) -> JsonObject:
    return row | {
        name: str(row[name]) for name in ("nodeID", "schemeID", "selectedID") if type(row.get(name)) is int
    }


def _missing_schemes(graph: AifGraph) -> list[JsonObject]:
    listed = {str(row.get("nodeID")) for row in graph.lists.get("schemefulfillments", ())}
    return [
        {"nodeID": node["nodeID"], "schemeID": str(node.get("schemeID") or DEFAULT_SCHEME_IDS[node["type"]])}
        for node in graph.nodes
        if node["type"] in DEFAULT_SCHEME_IDS and node["nodeID"] not in listed
    ]
