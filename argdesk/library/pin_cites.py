"""The pin-cites stored with passages.

Those from an older argdesk are rewritten when a case is first found.
"""

import sqlite3
from collections.abc import Iterator
from contextlib import suppress

from argdesk.domain.argument import Anchor, Statement
from argdesk.domain.case import Case
from argdesk.library.catalogue import load_case, pins_setting
from argdesk.library.store import Library
from argdesk.text.citations.styles import pin_cite_with_judge

# Raise it when a place comes to be cited differently.
_PIN_VERSION = b"2"


def pin_of(case: Case, anchor: Anchor | None, statement: str) -> str:
    """The pin-cite of the statement with this id, or else of the paragraph at `anchor`."""
    return pin_cite_with_judge(case, case.statements.get(statement) or Statement("", "", anchor))


def mark_pins_current(library: Library, case_id: int) -> None:
    library.set_setting(pins_setting(case_id), _PIN_VERSION)


def current_pin(library: Library, case_id: int, passage: int, stored: str) -> str:
    """A passage's pin-cite: the `stored` one, unless its case's pin-cites were out of date."""
    if case_id not in library.new_pins:
        stale = library.setting(pins_setting(case_id)) != _PIN_VERSION
        library.new_pins[case_id] = _update_pins(library, case_id) if stale else {}
    return library.new_pins[case_id].get(passage, stored)


def _update_pins(library: Library, case_id: int) -> dict[int, str]:
    """Rewrite a case's pin-cites. Return those that changed, by passage."""
    pins = dict(_changed_pins(library, case_id))
    # A library that is read-only or busy is cited rightly too, but the work is not kept.
    with suppress(sqlite3.OperationalError), library.transaction():
        rows = ((pin, passage, case_id) for passage, pin in pins.items())
        if library.setting(pins_setting(case_id)) != _PIN_VERSION:
            library.sql.executemany("UPDATE passages SET pin = ? WHERE id = ? AND case_id = ?", rows)
            mark_pins_current(library, case_id)
    return pins


def _changed_pins(library: Library, case_id: int) -> Iterator[tuple[int, str]]:
    case = load_case(library, case_id)
    query = "SELECT id, pin, statement, document, start, end FROM passages WHERE case_id = ?"
    for passage, stored, statement, *place in library.sql.execute(query, (case_id,)).fetchall():
        if (pin := pin_of(case, None if place[0] is None else Anchor(*place), statement)) != stored:
            yield passage, pin
