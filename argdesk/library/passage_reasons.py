"""What a search hit rests on: the statements linked to it in its map, and the authorities cited for it."""

from typing import NamedTuple

from argdesk.domain.argument import Relation, State
from argdesk.library.catalogue import load_case
from argdesk.library.search import Hit
from argdesk.library.store import Library
from argdesk.text.citations.styles import pin_cite_with_judge

_INCOMING = {Relation.SUPPORT: "Rests on", Relation.ATTACK: "Opposed by"}
_OUTGOING = {Relation.SUPPORT: "Supports", Relation.ATTACK: "Opposes"}


class RelatedStatement(NamedTuple):
    text: str
    pin: str
    reviewed: bool
    """Whether the analyst has accepted the link to it."""


class PassageReasons(NamedTuple):
    statements: dict[str, list[RelatedStatement]]
    """The linked statements, under headings such as "Rests on" and "Opposed by"."""
    authorities: dict[str, str]
    """The names, by key, of what the passage and its supporting statements cite."""


def reasons_for_hit(library: Library, hit: Hit) -> PassageReasons:
    related: dict[str, list[RelatedStatement]] = {}
    anchors = [hit.anchor]
    if hit.statement:
        case = load_case(library, hit.case_id)
        links = [
            (_INCOMING[reason.relation], case.statements[link.premise], link)
            for reason in case.reasons.get(hit.statement, ())
            for link in reason.links
        ]
        links += (
            (_OUTGOING[use.relation], case.conclusion_of(use), use.links[use.premises.index(hit.statement)])
            for use in case.uses.get(hit.statement, ())
        )
        for heading, other, link in links:
            related.setdefault(heading, []).append(
                RelatedStatement(other.text, pin_cite_with_judge(case, other), link.state is State.ACCEPTED)
            )
            if heading == _INCOMING[Relation.SUPPORT]:
                anchors.append(other.anchor)
    cited = "SELECT key, name FROM citations WHERE case_id = ? AND document = ? AND end > ? AND start < ?"
    rows = (row for anchor in anchors if anchor for row in library.sql.execute(cited, (hit.case_id, *anchor)))
    return PassageReasons(related, dict(rows))
