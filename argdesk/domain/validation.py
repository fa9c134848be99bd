"""The rules that every case obeys. Edits keep them; readers check them."""

from collections.abc import Iterable, Iterator

from argdesk.domain.argument import Inference, State, Statement
from argdesk.domain.case import Case
from argdesk.domain.document import Document
from argdesk.domain.errors import InputError

FARTHEST_POSITION = 10_000_000
"""From the origin, in pixels. Qt counts them in 32 bits, even when zoomed in."""
_DEEPEST_LEVEL = 1000


def check(case: Case) -> None:
    """Raise `InputError` naming the first broken rule."""
    _check_range("the number of suggestions (eagerness)", [case.eagerness], 0, 1)
    _check_range("a confidence", _confidences(case), 0, 1)
    blocks = (block.level for document in case.documents for block in document.blocks)
    _check_range("a heading's level", [*blocks, *(issue.level for issue in case.issues)], 0, _DEEPEST_LEVEL)
    places = (value for statement in case.statements.values() for value in statement.position or ())
    _check_range("a card's position", places, -FARTHEST_POSITION, FARTHEST_POSITION)
    for document in case.documents:
        _check_document(document)
    nodes: dict[str, Statement | Inference] = case.statements | case.inferences
    for key, node in nodes.items():
        if key != node.id or (key in case.statements and key in case.inferences):
            raise InputError(f"the id {key!r} is used twice")
    for statement in case.statements.values():
        _check_statement(case, statement)
    for inference in case.inferences.values():
        _check_inference(case, inference)
    _check_inferences_end_at_statements(case)
    if [issue.place for issue in case.issues] != sorted(issue.place for issue in case.issues):
        raise InputError("its issues are out of order")
    for issue in case.issues:
        if not _in_text(case, issue.document, issue.start, issue.start):
            raise InputError(f"the issue {issue.title!r} lies outside the text")


def _check_range(what: str, values: Iterable[float], least: int, most: int) -> None:
    for value in values:
        if not least <= value <= most:
            raise InputError(f"it gives {what} as {value}, which is not from {least:,} to {most:,}")


def _confidences(case: Case) -> Iterator[float]:
    yield from (statement.confidence or 0 for statement in case.statements.values())
    yield from (link.confidence or 0 for inference in case.inferences.values() for link in inference.links)


def _in_text(case: Case, document: int, start: int, end: int) -> bool:
    return 0 <= document < len(case.documents) and 0 <= start <= end <= len(case.documents[document].text)


def _check_document(document: Document) -> None:
    blocks = [offset for block in document.blocks for offset in (block.start, block.body, block.end)]
    sentences = [offset for sentence in document.sentences for offset in sentence]
    opinions = [offset for opinion in document.opinions for offset in (opinion.start, opinion.end)]
    for offsets in (blocks, sentences, opinions, [page.start for page in document.pages]):
        bounded = [0, *offsets, len(document.text)]
        if bounded != sorted(bounded):
            raise InputError("its paragraphs, sentences, opinions or pages do not fit its text")


def _check_statement(case: Case, statement: Statement) -> None:
    anchor = statement.anchor
    if anchor and (anchor.start == anchor.end or not _in_text(case, *anchor)):
        raise InputError(f"statement {statement.id} lies outside the text")


def _check_inference(case: Case, inference: Inference) -> None:
    premises = inference.premises
    if not premises or len(set(premises)) < len(premises):
        raise InputError(f"inference {inference.id} has no premise, or the same one twice")
    if not case.contains(inference.target) or not all(key in case.statements for key in premises):
        raise InputError(f"inference {inference.id} names a statement that is not there")
    if any(answer.passage and not _in_text(case, *answer.passage) for answer in inference.answers):
        raise InputError(f"an answer of inference {inference.id} lies outside the text")
    target = case.statements.get(inference.target)
    for link in inference.links:
        ends = (case.statements[link.premise], target)
        if link.state is State.ACCEPTED and any(end and end.state is State.SUGGESTED for end in ends):
            raise InputError(f"inference {inference.id} is accepted, but one of its statements is not")


def _check_inferences_end_at_statements(case: Case) -> None:
    reached, targets = 0, list(case.statements)
    while targets:
        aimed = case.reasons.get(targets.pop(), ())
        reached += len(aimed)
        targets += (inference.id for inference in aimed)
    if reached < len(case.inferences):
        raise InputError("some inferences bear only on each other, and on no statement")
