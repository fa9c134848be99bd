"""A case as an AIF graph: its map, with what an imported file held beside it."""

from dataclasses import replace
from itertools import count, filterfalse

import msgspec

from argdesk.domain.argument import Inference, Link, Relation, Statement
from argdesk.domain.case import Case
from argdesk.formats.aif.dialogue import Dialogue, stranded
from argdesk.formats.aif.graph import DEFAULT_SCHEME_IDS, MARK, SCHEME_LISTS, Graph, Row, scheme_name
from argdesk.formats.aif.reading import words_of
from argdesk.formats.json_values import shaped
from argdesk.formats.losses import counted
from argdesk.formats.marks import Mark, differences

_NODES = {Relation.SUPPORT: ("RA", "Default Inference"), Relation.ATTACK: ("CA", "Default Conflict")}


class Kept(msgspec.Struct):
    rest: Graph = msgspec.field(default_factory=Graph)
    drawn: list[Row] = []
    """The edges that became links, for their ids."""
    order: list[str] = []


def kept_in(case: Case) -> Kept:
    return shaped(case.foreign.get("aif", {}), Kept)


class Assembly:
    """`graph` holds copies of the nodes, which the writer of a dialect may change."""

    def __init__(self, case: Case, id_form: str, typed: frozenset[str] = frozenset()) -> None:
        """New ids are `id_form` filled with a number. The `typed` statements become EN nodes."""
        self._case, self._kept = case, kept_in(case)
        self.node_ids = self._assign_ids(id_form)
        self.losses: list[str] = []
        self._nodes: dict[str, Row] = {}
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
        self.graph = self._with_kept(edges)
        self.dialogue = Dialogue(self.graph)
        for key, statement in case.statements.items():
            node = self._nodes[self.node_ids[key]]
            speaker = self.dialogue.speaker(node["nodeID"])
            plain = Statement(key, words_of(node), unstated=node["type"] == "EN", speaker_name=speaker)
            _put_mark(node, differences(statement, plain))

    def _assign_ids(self, id_form: str) -> dict[str, str]:
        imported = set(self._kept.order)
        fresh = filterfalse(imported.__contains__, map(id_form.format, count(1)))
        ids = {}
        nodes: dict[str, Statement | Inference] = self._case.statements | self._case.inferences
        for key, node in nodes.items():
            origin = _imported(node).get("nodeID", "")
            known = origin in imported and (origin == key or self._is_twin(node, origin))
            ids[key] = origin if known else next(fresh)
        return ids

    def _is_twin(self, node: Statement | Inference, origin: str) -> bool:
        first = self._case.inferences.get(origin)
        return (
            isinstance(node, Inference)
            and first is not None
            and node.id not in self._case.reasons
            and node.target not in (first.target, origin)
            and replace(node, id=origin, target=first.target) == first
        )

    def _statement_node(self, statement: Statement, kind: str) -> Row:
        node = _imported(statement)
        text = node["text"] if node and words_of(node) == statement.text else statement.text
        return node | {"nodeID": self.node_ids[statement.id], "text": text, "type": kind}

    def _inference_node(self, inference: Inference) -> Row:
        key, (kind, default_name) = self.node_ids[inference.id], _NODES[inference.relation]
        node = {"nodeID": key} | _imported(inference) | {"nodeID": key}
        if node.get("type") != kind or scheme_name(node) != inference.scheme:
            self._new_schemes.add(key)
            scheme, name = self._case.schemes.get(inference.scheme), inference.scheme or default_name
            scheme_id = (scheme and scheme.aifdb_id) or DEFAULT_SCHEME_IDS[kind]
            node |= {"text": name, "type": kind, "scheme": name, "schemeID": scheme_id}
        if inference.answers:
            answers = (replace(a, attacker=self.node_ids.get(a.attacker, "")) for a in inference.answers)
            inference = replace(inference, answers=tuple(answers))
        links = {
            self.node_ids[link.premise]: mark
            for link in inference.links
            if (mark := differences(link, Link(link.premise)))
        }
        mark = differences(inference, Inference("", (), "", scheme=scheme_name(node)))
        _put_mark(node, mark | ({"links": links} if links else {}))
        return node

    def _with_kept(self, ends: list[tuple[str, str]]) -> Graph:
        rest, nodes = self._kept.rest, self._nodes
        if lost := stranded(rest, nodes):
            self.losses.append(
                f"Left out: {counted(len(lost), 'imported node')} tied to what is no longer in the map."
            )
        nodes.update((node["nodeID"], dict(node)) for node in rest.nodes if node["nodeID"] not in lost)
        ordered = {key: nodes[key] for key in self._kept.order if key in nodes}
        unknown = rest.unknown
        if len(ordered) < len(self._kept.order):
            # We cannot tell whether data that we do not understand repeats what was removed.
            nested = [(node, name) for node in nodes.values() for name in node if _is_opaque(node, name)]
            if nested or any(unknown.values()):
                self.losses.append("Other tools' extra data is left out, as it may repeat what was removed.")
            unknown = {}
            for node, name in nested:
                del node[name]
        drawn = {(edge["fromID"], edge["toID"]): edge for edge in self._kept.drawn}
        edges = [drawn.get(pair) or {"fromID": pair[0], "toID": pair[1]} for pair in ends]
        edges += (edge for edge in rest.edges if edge["fromID"] in nodes and edge["toID"] in nodes)
        return msgspec.structs.replace(
            rest,
            nodes=list((ordered | nodes).values()),
            edges=edges,
            lists={name: [r for r in rows if self._stands(name, r)] for name, rows in rest.lists.items()},
            spans={key: span for key, span in rest.spans.items() if key in nodes},
            unknown=unknown,
        )

    def _stands(self, list_name: str, row: Row) -> bool:
        if list_name in SCHEME_LISTS and str(row.get("nodeID")) in self._new_schemes:
            return False
        return all(str(row[name]) in self._nodes for name in ("nodeID", "selectedID") if row.get(name))


def _imported(node: Statement | Inference) -> Row:
    imported: Row = node.foreign.get("aif", {}).get("node", {})
    return imported


def _is_opaque(node: Row, name: str) -> bool:
    return name != MARK and isinstance(node[name], dict | list)


def _put_mark(node: Row, mark: Mark) -> None:
    if mark:
        node[MARK] = mark
