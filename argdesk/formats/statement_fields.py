"""The fields and short names that Argdown, DOT, GraphML and CSV give to statements and inferences."""

from argdesk.domain.argument import Role, Speaker, State, Statement
from argdesk.domain.case import Case
from argdesk.domain.display_names import kind_name, pin_cite, speaker_label
from argdesk.domain.statement_numbers import numbers_of
from argdesk.formats.losses import CasePart

SUGGESTED = "machine-suggested"
PARTS_WRITTEN = (
    *(
        CasePart.UNREVIEWED,
        CasePart.SPEAKERS,
        CasePart.NAMES,
        CasePart.KINDS,
        CasePart.UNSTATED,
        CasePart.WORDING,
    ),
    *(CasePart.CORRECTIONS, CasePart.PIN_CITES, CasePart.NOTES, CasePart.SCHEMES, CasePart.KEY_MAP),
)
"""What a file holds if it gives every statement's fields and every inference's scheme."""


def short_names(case: Case) -> dict[str, str]:
    """S1, S2 and so on for statements, as in figures; A1, A2 for arguments, in their conclusions' order."""
    order = case.reading_order
    arguments: list[str] = []
    for key in order:
        done = len(arguments)
        arguments += (inference.id for inference in case.reasons.get(key, ()))
        while done < len(arguments):
            arguments += (inference.id for inference in case.reasons.get(arguments[done], ()))
            done += 1
    return numbers_of(case) | {key: f"A{number}" for number, key in enumerate(arguments, 1)}


def statement_fields(case: Case, statement: Statement) -> dict[str, str]:
    """The statement's speaker, pin-cite and so on, by name, without the empty ones.

    As in every format, a statement with no role is a reason.
    """
    attributed = statement.speaker is not Speaker.UNATTRIBUTED or statement.speaker_name
    every = {
        "speaker": speaker_label(case, statement) if attributed else "",
        "cite": pin_cite(case, statement),
        "role": "" if statement.role is Role.REASON else statement.role.value,
        "kind": kind_name(statement.kind_label),
        "unstated": "unstated" if statement.unstated else "",
        "status": status(statement.state),
        "wording": statement.wording,
        "note": statement.note,
    }
    return {name: value for name, value in every.items() if value}


def status(state: State) -> str:
    return SUGGESTED if state is State.SUGGESTED else ""
