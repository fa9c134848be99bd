"""What a writer returns: the file, and sentences on what the case has and the format cannot hold."""

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from argdesk.domain.argument import Role, Speaker, State
from argdesk.domain.case import Case
from argdesk.domain.display_names import join_words
from argdesk.domain.statement_numbers import numbers_of


class CasePart(StrEnum):
    """Something that a case may have and a format may lack, in the words that the user is told."""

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


def parts_of(case: Case) -> list[CasePart]:
    statements, inferences = case.statements.values(), case.inferences.values()
    links = [link for inference in inferences for link in inference.links]
    present = {
        CasePart.TEXT: case.documents,
        CasePart.ISSUES: case.issues or any(s.issue for s in statements),
        CasePart.UNREVIEWED: any(s.state is State.SUGGESTED for s in statements)
        or any(link.state is State.SUGGESTED for link in links),
        CasePart.KEY_MAP: any(s.role is not Role.REASON for s in statements),
        CasePart.SPEAKERS: any(s.speaker is not Speaker.UNATTRIBUTED for s in statements),
        CasePart.NAMES: any(d.parties for d in case.documents) or any(s.speaker_name for s in statements),
        CasePart.OWNERS: any(s.owners for s in statements),
        CasePart.KINDS: any(s.kind_label for s in statements),
        CasePart.UNSTATED: any(s.unstated for s in statements),
        CasePart.WORDING: any(s.wording for s in statements),
        CasePart.CORRECTIONS: any(
            s.anchor and s.text != case.documents[s.anchor.document].quote(*s.anchor[1:]) for s in statements
        ),
        CasePart.PIN_CITES: any(s.pin_cite for s in statements),
        CasePart.NOTES: any(s.note for s in statements),
        CasePart.POSITIONS: any(s.position for s in statements),
        CasePart.ORDER: any(s.order is not None for s in statements),
        CasePart.SCHEMES: any(i.scheme for i in inferences),
        CasePart.SCHEME_WORK: any(i.variables or i.answers for i in inferences)
        or any(link.slot is not None for link in links),
        CasePart.ROLES: any(s.belief or s.wigmore_role for s in statements)
        or any(i.qualifier for i in inferences)
        or any(link.role for link in links),
    }
    return [part for part, has in present.items() if has]


def left_out(case: Case, title: str, held: Iterable[CasePart]) -> list[str]:
    """A sentence on the parts of the case that the format `title` does not hold; none if it holds all."""
    lost = _listed(case, held, "or")
    return [f"{title} does not hold {lost}."] if lost else []


def for_argdesk_only(case: Case, others: str, understood: Iterable[CasePart]) -> list[str]:
    """A sentence on the parts of the case that other tools do not understand; none if they do.

    `others` is the clause that says what those tools do with them.
    """
    marked = _listed(case, understood, "and")
    return [f"Only argdesk reads back {marked}; {others}."] if marked else []


def numbers_and_captions_lost(case: Case, format_name: str) -> list[str]:
    """A sentence each on the statement numbers and figure captions that a map in this format loses."""
    losses = []
    if case.numbers and not _numbers_survive(case, format_name):
        losses.append("Statement numbers are left out: opened again, the map may be numbered differently.")
    if case.captions and format_name not in ("txt", "scm"):  # which hold no map
        losses.append("The figure captions that you wrote are left out.")
    return losses


def _numbers_survive(case: Case, format_name: str) -> bool:
    """Whether numbering the reopened map afresh is sure to give the numbers that it has now."""
    if format_name not in ("aif", "xaif", "aml", "standoff"):
        return True  # the others print the numbers, or hold no map
    if format_name == "aml" and len({one.anchor for one in case.statements.values()}) < len(case.statements):
        return False  # those with one place, or none, come back in the order of Araucaria's tree
    order = case.statements if format_name == "aif" else case.reading_order  # AIF has no text to order by
    return numbers_of(case) == {key: f"S{number}" for number, key in enumerate(order, 1)}


def _listed(case: Case, excepted: Iterable[CasePart], conjunction: str) -> str:
    skipped = set(excepted)
    parts = [part.value for part in parts_of(case) if part not in skipped]
    return join_words(parts, conjunction)


class WrittenFile(NamedTuple):
    data: bytes
    losses: tuple[str, ...] = ()
    """What this case has and the file cannot hold, one plain sentence each."""
