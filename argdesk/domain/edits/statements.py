"""Edits that mark, reshape and describe statements."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Unpack

from argdesk.domain.argument import (
    Anchor,
    Inference,
    KindFields,
    Link,
    Point,
    Role,
    Speaker,
    State,
    Statement,
)
from argdesk.domain.case import Case
from argdesk.domain.display_names import quotation
from argdesk.domain.edits.review import accept
from argdesk.domain.filters import restrict


class StatementChanges(KindFields, total=False):
    """The fields of a `Statement` that the analyst sets directly."""

    text: str
    unstated: bool
    speaker: Speaker
    speaker_name: str
    owners: tuple[str, ...]
    wigmore_role: str
    belief: str
    wording: str
    note: str
    pin_cite: str
    role: Role
    issue: str


def mark(case: Case, anchor: Anchor, **changes: Unpack[StatementChanges]) -> tuple[Case, str]:
    """Make a passage an accepted statement, or accept the one that already quotes it. Returns its id too."""
    for statement in case.statements.values():
        if statement.anchor == anchor:
            return accept(case, [statement.id]), statement.id
    statement = replace(Statement(next(case.fresh_ids("s")), _quote(case, anchor), anchor), **changes)
    return case.with_nodes([statement]), statement.id


def add_unstated(case: Case, text: str) -> tuple[Case, str]:
    """Add a statement that the source leaves implicit. Returns its id too."""
    statement = Statement(next(case.fresh_ids("s")), text, unstated=True)
    return case.with_nodes([statement]), statement.id


def add_analyst_statement(case: Case, text: str, role: Role = Role.REASON) -> tuple[Case, str]:
    """Add a statement in the analyst's own words and voice. Returns its id too."""
    statement = Statement(next(case.fresh_ids("s")), text, speaker=Speaker.ANALYST, role=role)
    return case.with_nodes([statement]), statement.id


def reword(case: Case, statement_id: str, words: str) -> Case:
    """Give a statement new words.

    A quotation is kept behind them; a statement with no source just changes.
    """
    statement = case.statements[statement_id]
    if statement.anchor or statement.wording:
        same = words in (statement.text, quotation(case, statement))
        return update_statements(case, [statement_id], wording="" if same else words)
    return update_statements(case, [statement_id], text=words) if words else case


def update_statements(case: Case, statement_ids: Iterable[str], **changes: Unpack[StatementChanges]) -> Case:
    """Set fields such as the speaker, the wording or a corrected quotation. The anchor stays."""
    changed = (replace(case.statements[key], **changes) for key in statement_ids)
    return case.with_nodes(replace(new, edited=True) for new in changed if new != case.statements[new.id])


def place(case: Case, positions: Mapping[str, Point]) -> Case:
    """Fix cards where the analyst put them, and accept their statements."""
    case = case.with_nodes(replace(case.statements[key], position=point) for key, point in positions.items())
    return accept(case, positions)


def tidy(case: Case) -> Case:
    """Hand all cards back to the automatic layout."""
    return case.with_nodes(replace(s, position=None) for s in case.statements.values() if s.position)


def reanchor(case: Case, statement_id: str, anchor: Anchor) -> Case:
    """Make the statement quote another range. Its links and details stay."""
    statement = replace(
        case.statements[statement_id], anchor=anchor, text=_quote(case, anchor), unstated=False
    )
    return accept(case.with_nodes([statement]), [statement_id])


def split(case: Case, statement_id: str, offset: int) -> tuple[Case, str]:
    """Cut a statement in two at an offset strictly inside its words.

    The halves stay linked premises wherever the whole was a premise; the first keeps the reasons for it.
    """
    whole = case.statements[statement_id]
    assert whole.anchor is not None
    document, start, end = whole.anchor
    text = case.documents[document].text
    first = Anchor(document, start, start + len(text[start:offset].rstrip()))
    second = Anchor(document, end - len(text[offset:end].lstrip()), end)
    other = replace(whole, id=next(case.fresh_ids("s")), wording="", note="", position=None, foreign={})
    shared = (
        replace(
            use,
            links=(*use.links, *(replace(k, premise=other.id) for k in use.links if k.premise == whole.id)),
        )
        for use in case.uses.get(whole.id, ())
    )
    return reanchor(reanchor(case.with_nodes([other, *shared]), whole.id, first), other.id, second), other.id


def merge(case: Case, statement_ids: Sequence[str]) -> Case:
    """Join statements of one document into the first, which quotes them all and takes over their links."""
    parts = [case.statements[key] for key in statement_ids]
    anchors = sorted(part.anchor for part in parts if part.anchor)
    kept = replace(
        parts[0],
        wording=" ".join(part.wording for part in parts if part.wording),
        note="\n".join(part.note for part in parts if part.note),
    )
    names = dict.fromkeys(statement_ids, kept.id)
    touched = {i.id: i for key in names for i in (*case.uses.get(key, ()), *case.reasons.get(key, ()))}
    case = case.with_nodes([kept, *(with_ids_replaced(inference, names) for inference in touched.values())])
    case = restrict(case, case.statements.keys() - statement_ids[1:])
    return reanchor(case, kept.id, anchors[0]._replace(end=max(anchor.end for anchor in anchors)))


def with_ids_replaced(inference: Inference, names: Mapping[str, str]) -> Inference:
    """The inference with its statement ids replaced as `names` maps them, old to new."""
    target = names.get(inference.target, inference.target)
    links: dict[str, Link] = {}
    # Where two links become one, the more decided survives.
    for link in sorted(
        inference.links, key=lambda k: (k.state is not State.ACCEPTED, k.state is State.REJECTED)
    ):
        premise = names.get(link.premise, link.premise)
        if premise != target or link.premise == inference.target:
            links.setdefault(premise, replace(link, premise=premise))
    answers = tuple(replace(a, attacker=names.get(a.attacker, a.attacker)) for a in inference.answers)
    return replace(inference, links=tuple(links.values()), target=target, answers=answers)


def _quote(case: Case, anchor: Anchor) -> str:
    return case.documents[anchor.document].quote(anchor.start, anchor.end)
