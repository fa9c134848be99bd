"""Naming what a case has that a format cannot hold."""

from collections.abc import Iterable
from enum import StrEnum

from argdesk.domain.argument import Role, Speaker, State
from argdesk.domain.case import Case


class Part(StrEnum):
    TEXT = "the source text"
    ISSUES = "the issues"
    UNREVIEWED = "the marks on unreviewed suggestions"
    KEY_MAP = "which statements are outcomes, holdings, contentions or detail"
    SPEAKERS = "who speaks"
    NAMES = "the names of parties and judges"
    OWNERS = "owners"
    KINDS = "kinds of reasoning"
    UNSTATED = "the marks on unstated premises"
    WORDING = "your wording"
    CORRECTIONS = "corrected quotations"
    PIN_CITES = "pin-cites that you set"
    NOTES = "notes"
    POSITIONS = "the places of cards"
    ORDER = "the order of branches"
    SCHEMES = "schemes"
    SCHEME_WORK = "scheme slots, variables and answers"
    ROLES = "Toulmin and Wigmore roles and evaluations"


def parts_of(case: Case) -> list[Part]:
    statements, inferences = case.statements.values(), case.inferences.values()
    links = [link for inference in inferences for link in inference.links]
    present = {
        Part.TEXT: case.documents,
        Part.ISSUES: case.issues or any(s.issue for s in statements),
        Part.UNREVIEWED: any(s.state is State.SUGGESTED for s in statements)
        or any(link.state is State.SUGGESTED for link in links),
        Part.KEY_MAP: any(s.role is not Role.REASON for s in statements),
        Part.SPEAKERS: any(s.speaker is not Speaker.UNATTRIBUTED for s in statements),
        Part.NAMES: any(d.parties for d in case.documents) or any(s.speaker_name for s in statements),
        Part.OWNERS: any(s.owners for s in statements),
        Part.KINDS: any(s.kind for s in statements),
        Part.UNSTATED: any(s.unstated for s in statements),
        Part.WORDING: any(s.wording for s in statements),
        Part.CORRECTIONS: any(
            s.anchor and s.text != case.documents[s.anchor.document].quote(*s.anchor[1:]) for s in statements
        ),
        Part.PIN_CITES: any(s.pin_cite for s in statements),
        Part.NOTES: any(s.note for s in statements),
        Part.POSITIONS: any(s.position for s in statements),
        Part.ORDER: any(s.order is not None for s in statements),
        Part.SCHEMES: any(i.scheme for i in inferences),
        Part.SCHEME_WORK: any(i.variables or i.answers for i in inferences)
        or any(link.slot is not None for link in links),
        Part.ROLES: any(s.belief or s.wigmore_role for s in statements)
        or any(i.qualifier for i in inferences)
        or any(link.role for link in links),
    }
    return [part for part, has in present.items() if has]


def left_out(case: Case, title: str, held: Iterable[Part]) -> list[str]:
    """A sentence, if the case has any part but those held."""
    lost = _listed(case, held, "or")
    return [f"{title} does not hold {lost}."] if lost else []


def for_argdesk_only(case: Case, others: str, understood: Iterable[Part]) -> list[str]:
    """A sentence, if the case has any part that only our marks hold."""
    marked = _listed(case, understood, "and")
    return [f"Only argdesk reads back {marked}; {others}."] if marked else []


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}" + ("" if number == 1 else "s")


def _listed(case: Case, excepted: Iterable[Part], conjunction: str) -> str:
    skipped = set(excepted)
    parts = [part.value for part in parts_of(case) if part not in skipped]
    return f" {conjunction} ".join(filter(None, (", ".join(parts[:-1]), *parts[-1:])))
