"""An AIF graph as a case. Statements and inferences take their node's id; all else is kept as foreign."""

import html
import re
from collections import deque
from collections.abc import Callable
from dataclasses import replace

import msgspec

from argdesk.domain.argument import Anchor, Foreign, Inference, Link, Relation, Statement
from argdesk.domain.case import Case
from argdesk.domain.display_names import counted, pin_cite
from argdesk.domain.document import Document, Span
from argdesk.domain.edits.sources import add_document
from argdesk.domain.errors import InputError
from argdesk.formats import marks
from argdesk.formats.aif import dialects
from argdesk.formats.aif.dialogue import Dialogue
from argdesk.formats.aif.graph import MARK, STATEMENT_TYPES, AifGraph, JsonObject, scheme_name
from argdesk.formats.aif.imported_data import ImportedGraph, foreign_of
from argdesk.formats.anchoring import PassageFinder
from argdesk.formats.joined_text import JoinedText
from argdesk.formats.json_parsing import as_type
from argdesk.formats.marks import Mark

MOST_LINKS = 300_000

_RELATIONS = {"RA": Relation.SUPPORT, "CA": Relation.ATTACK}
_ENTITY = re.compile(r"&#?\w{1,8};")


def read(
    value: JsonObject,
    source: Callable[[], Document | None] = lambda: None,
    notice: Callable[[str], None] = lambda _: None,
) -> Case:
    """The case in a parsed AIF file of any dialect.

    `source` gives the text that lies beside the file, and is called only if the file holds none. `notice` is
    given a sentence for anything that is left out.
    """
    graph, text, mark, loose_edges = dialects.parse(value)
    if loose_edges:
        notice(f"Left out: {counted(loose_edges, 'link')} to or from a node that the file does not hold.")
    case, text_fits = marks.unmapped_case(mark, text), marks.text_matches(mark, text)
    dialogue, joined = Dialogue(graph), JoinedText(case.documents)
    statements = {}
    for node in graph.nodes:
        if node["type"] in STATEMENT_TYPES:
            key = node["nodeID"]
            span = graph.spans and (graph.spans.get(key) or graph.spans.get(dialogue.locution_id(key)))
            anchor = joined.anchor(*_trimmed(text, *span)) if span else None
            statements[key] = _statement(node, anchor, dialogue.speaker(key), text_fits)
    inferences = _inferences(graph, statements)
    case = replace(
        case,
        statements=statements,
        inferences=inferences,
        foreign=_imported_data(graph, statements, inferences),
    )
    if statements and not case.documents and (document := source()):
        case = _anchored(case, document, dialogue)
    return marks.finish_reading(case, mark, text_fits=text_fits)


def words_of(text: str) -> str:
    """A node's text without the stray spaces and HTML entities that AIFdb leaves in it."""
    return (_ENTITY.sub(lambda match: html.unescape(match[0]), text) if "&" in text else text).strip()


def _trimmed(text: str, start: int, end: int) -> Span:
    words = text[start:end]
    return Span(end - len(words.lstrip()), start + len(words.rstrip()))


def _statement(node: JsonObject, anchor: Anchor | None, speaker: str, text_fits: bool) -> Statement:
    plain = Statement(
        node["nodeID"],
        words_of(node["text"]),
        anchor,
        unstated=node["type"] == "EN",
        speaker_name=speaker,
        foreign=foreign_of(node, speaker),
    )
    if MARK not in node:
        return plain
    outdated = {"anchor": not text_fits, "text": as_type(node[MARK], Mark).get("text") != node["text"]}
    return marks.apply_mark(plain, {name: v for name, v in node.pop(MARK).items() if not outdated.get(name)})


def _inferences(graph: AifGraph, statements: dict[str, Statement]) -> dict[str, Inference]:
    """An RA or CA is an inference if it has a statement as premise and finally bears on a statement."""
    relations = {node["nodeID"]: node for node in graph.nodes if node["type"] in _RELATIONS}
    premises: dict[str, dict[str, None]] = {}
    aimed_at: dict[str, dict[str, None]] = {}
    for edge in graph.edges:
        source, target = edge["fromID"], edge["toID"]
        if source in statements and target in relations:
            premises.setdefault(target, {})[source] = None
        elif source in relations and source != target:
            aimed_at.setdefault(target, {})[source] = None
    targets: dict[str, list[str]] = {}
    waiting = deque(statements)
    while waiting:
        target = waiting.popleft()
        for key in aimed_at.get(target, ()):
            if key in premises:
                if key not in targets:
                    waiting.append(key)
                targets.setdefault(key, []).append(target)
    if sum(len(premises[key]) * len(targets[key]) for key in targets) > MOST_LINKS:
        raise InputError(f"it has more than {MOST_LINKS:,} links, the most that a map may have")

    inferences = {}
    every_id = {node["nodeID"] for node in graph.nodes} if any(t[1:] for t in targets.values()) else ()
    for key, node in relations.items():
        if key in targets:
            inferences[key] = first = _inference(node, premises[key], targets[key][0])
            # A node with several targets is an inference for each, and one node again when written.
            for number, target in enumerate(targets[key][1:], 2):
                copy_id = f"{key}/{number}"
                while copy_id in every_id:
                    copy_id += "'"
                inferences[copy_id] = replace(first, id=copy_id, target=target)
    return inferences


def _inference(node: JsonObject, premises: dict[str, None], target: str) -> Inference:
    mark = as_type(node.pop(MARK), Mark) if MARK in node else {}
    link_marks = as_type(mark["links"], dict[str, Mark]) if "links" in mark else {}
    plain = Inference(
        node["nodeID"],
        tuple(marks.apply_mark(Link(key), link_marks.get(key, {})) for key in premises),
        target,
        _RELATIONS[node["type"]],
        scheme_name(node),
        foreign=foreign_of(node),
    )
    return marks.apply_mark(plain, mark)


def _imported_data(
    graph: AifGraph, statements: dict[str, Statement], inferences: dict[str, Inference]
) -> Foreign:
    mapped = statements.keys() | inferences
    drawn: list[JsonObject] = []
    others: list[JsonObject] = []
    for edge in graph.edges:
        source, target = edge["fromID"], edge["toID"]
        is_link = (
            source in mapped
            and target in mapped
            and source != target
            and (source in inferences or target in inferences)
        )
        (drawn if is_link else others).append(edge)
    rest = msgspec.structs.replace(
        graph,
        nodes=[node for node in graph.nodes if node["nodeID"] not in mapped],
        edges=others,
        spans={key: span for key, span in graph.spans.items() if key not in statements},
    )
    return ImportedGraph(rest, drawn, [node["nodeID"] for node in graph.nodes]).as_foreign()


def _anchored(case: Case, document: Document, dialogue: Dialogue) -> Case:
    """The case with its statements anchored in the document; unchanged if none of them is found there."""
    finder, near = PassageFinder(document.text), 0
    sourced = add_document(case, document)
    found = []
    for key, statement in case.statements.items():
        if not statement.unstated and (
            span := finder.find(statement.text, near) or finder.find(dialogue.words(key), near)
        ):
            near = span.end
            anchored = replace(statement, anchor=Anchor(0, *span), pin_cite="")
            cite = "" if statement.pin_cite == pin_cite(sourced, anchored) else statement.pin_cite
            found.append(replace(anchored, pin_cite=cite))
    return sourced.with_nodes(found) if found else case
