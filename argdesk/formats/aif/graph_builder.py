"""Turning a case into an AIF graph, together with whatever else its imported AIF file held."""

from dataclasses import replace
from itertools import count, filterfalse

import msgspec

from argdesk.domain.argument import Inference, Relation, Statement
from argdesk.domain.case import Case
from argdesk.domain.display_names import counted
from argdesk.formats.aif.dialogue import orphaned_nodes
from argdesk.formats.aif.graph import (
    DEFAULT_SCHEME_IDS,
    MARK,
    SCHEME_LISTS,
    AifGraph,
    JsonObject,
    scheme_name,
)
from argdesk.formats.aif.imported_data import imported_graph, imported_node, imported_speaker
from argdesk.formats.aif.reader import words_of
from argdesk.formats.marks import Mark, mark_of

_NODES = {Relation.SUPPORT: ("RA", "Default Inference"), Relation.ATTACK: ("CA", "Default Conflict")}


class GraphBuilder:
    """Builds `graph` from a case. Its nodes and edges may be shared with the case: do not change them."""

    def __init__(self, case: Case, id_form: str, typed: frozenset[str] = frozenset()) -> None:
        """New ids are `id_form` filled with a number. The `typed` statements become EN nodes."""
        self._case, self._imported = case, imported_graph(case)
        self.node_ids = self._assign_ids(id_form)
        self.losses: list[str] = []
        self.marked = False
        """Whether any node carries a mark of ours."""
        self.names_in_dialogue = not any(document.parties for document in case.documents)
        """Whether the file's own dialogue names all the speakers that have names."""
        self._nodes: dict[str, JsonObject] = {}
        self._new_schemes: set[str] = set()
        edges: list[tuple[str, str]] = []
        for key, statement in case.statements.items():
            self._nodes[self.node_ids[key]] = self._statement_node(statement, "EN" if key in typed else "I")
        for inference in case.inferences.values():
            key = self.node_ids[inference.id]
            if key not in self._nodes:
                self._nodes[key] = self._inference_node(inference)
                edges += ((self.node_ids[link.premise], key) for link in inference.links)
            edges.append((key, self.node_ids[inference.target]))
        self.graph = self._with_imported(edges)

    def _assign_ids(self, id_form: str) -> dict[str, str]:
        imported = set(self._imported.order)
        fresh = filterfalse(imported.__contains__, map(id_form.format, count(1)))
        ids = {}
        nodes: dict[str, Statement | Inference] = self._case.statements | self._case.inferences
        for key, node in nodes.items():
            origin = imported_node(node).get("nodeID", "")
            known = origin in imported and (origin == key or self._is_copy_of(node, origin))
            ids[key] = origin if known else next(fresh)
        return ids

    def _is_copy_of(self, node: Statement | Inference, origin: str) -> bool:
        """Whether an inference is an unchanged copy of `origin`, made for a node with several targets."""
        first = self._case.inferences.get(origin)
        return (
            isinstance(node, Inference)
            and first is not None
            and node.id not in self._case.reasons
            and node.target not in (first.target, origin)
            and replace(node, id=origin, target=first.target) == first
        )

    def _statement_node(self, statement: Statement, kind: str) -> JsonObject:
        key, node = self.node_ids[statement.id], imported_node(statement)
        speaker = imported_speaker(statement) if node.get("nodeID") == key else ""
        self.names_in_dialogue &= statement.speaker_name == speaker
        text = node["text"] if node and words_of(node["text"]) == statement.text else statement.text
        mark = mark_of(statement, text=words_of(text), unstated=kind == "EN", speaker_name=speaker)
        return self._marked(node | {"nodeID": key, "text": text, "type": kind}, mark)

    def _inference_node(self, inference: Inference) -> JsonObject:
        key, (kind, default_name) = self.node_ids[inference.id], _NODES[inference.relation]
        node = imported_node(inference) | {"nodeID": key}
        if node.get("type") != kind or scheme_name(node) != inference.scheme:
            self._new_schemes.add(key)
            scheme, name = self._case.schemes.get(inference.scheme), inference.scheme or default_name
            scheme_id = (scheme and scheme.aifdb_id) or DEFAULT_SCHEME_IDS[kind]
            node |= {"text": name, "type": kind, "scheme": name, "schemeID": scheme_id}
        if inference.answers:
            answers = (replace(a, attacker=self.node_ids.get(a.attacker, "")) for a in inference.answers)
            inference = replace(inference, answers=tuple(answers))
        links = {self.node_ids[link.premise]: mark for link in inference.links if (mark := mark_of(link))}
        mark = mark_of(inference, scheme=scheme_name(node))
        return self._marked(node, mark | {"links": links} if links else mark)

    def _marked(self, node: JsonObject, mark: Mark) -> JsonObject:
        self.marked |= bool(mark)
        return node | {MARK: mark} if mark else node

    def _with_imported(self, ends: list[tuple[str, str]]) -> AifGraph:
        """The whole graph: the map's nodes and these edges, with the imported ones that are not on it."""
        rest = self._imported.rest
        nodes = self._nodes | {node["nodeID"]: node for node in rest.nodes}
        if not all(map(nodes.__contains__, self._imported.order)):
            rest, nodes = self._pruned(rest)
        ordered = [nodes.pop(key) for key in self._imported.order if key in nodes]
        drawn = {(edge["fromID"], edge["toID"]): edge for edge in self._imported.drawn}
        edges = [drawn.get(pair) or {"fromID": pair[0], "toID": pair[1]} for pair in ends]
        lists = rest.lists | {
            name: [row for row in rest.lists[name] if str(row.get("nodeID")) not in self._new_schemes]
            for name in SCHEME_LISTS
            if name in rest.lists
        }
        return msgspec.structs.replace(
            rest, nodes=[*ordered, *nodes.values()], edges=edges + rest.edges, lists=lists
        )

    def _pruned(self, rest: AifGraph) -> tuple[AifGraph, dict[str, JsonObject]]:
        """The imported graph, and every node by id, without what could repeat a node that was removed."""
        if lost := orphaned_nodes(rest, self._nodes):
            self.losses.append(
                f"Left out: {counted(len(lost), 'imported node')} tied to what is no longer in the map."
            )
        nodes = self._nodes | {node["nodeID"]: node for node in rest.nodes if node["nodeID"] not in lost}
        understood = {key: _without_opaque(node) for key, node in nodes.items()}
        if understood != nodes or any(rest.unknown.values()):
            self.losses.append("Other tools' extra data is left out, as it may repeat what was removed.")
        pruned = msgspec.structs.replace(
            rest,
            edges=[edge for edge in rest.edges if edge["fromID"] in nodes and edge["toID"] in nodes],
            lists={
                name: [row for row in rows if _names_only(row, nodes)] for name, rows in rest.lists.items()
            },
            spans={key: span for key, span in rest.spans.items() if key in nodes},
            unknown={},
        )
        return pruned, understood


def _names_only(row: JsonObject, nodes: dict[str, JsonObject]) -> bool:
    """Whether every node that a row of a list refers to is among these."""
    return all(
        str(row[name]) in nodes for name in ("nodeID", "selectedID") if row.get(name) not in (None, "")
    )


def _without_opaque(node: JsonObject) -> JsonObject:
    """The node without other tools' lists and objects, whose contents we cannot judge."""
    return {name: value for name, value in node.items() if name == MARK or not isinstance(value, dict | list)}
