"""Copy and paste. Only quotations go on the system's clipboard; notes and links stay inside the app."""

import uuid
from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import QMimeData, Qt
from PySide6.QtGui import QGuiApplication

from argdesk.domain.argument import Speaker, Statement
from argdesk.domain.case import Case
from argdesk.domain.display_names import pin_cite
from argdesk.domain.edits import clipboard
from argdesk.domain.errors import InputError
from argdesk.domain.filters import restrict, without_rejected
from argdesk.domain.hierarchy import Hierarchy
from argdesk.ui.commands import opening, writing
from argdesk.ui.messages import ask, sentence, tell
from argdesk.ui.session import Session
from argdesk.workspace.drag_and_drop import plan_drop, topmost
from argdesk.workspace.statement_draft import StatementDraft

_TICKET = "application/x-argdesk-ticket"
_LONGEST_STATEMENT = 2000
_copied: dict[bytes, Case] = {}


def copy(session: Session) -> None:
    case, part = session.live, restrict(session.live, set(session.involved()))
    quoted = [part.statements[key] for key in part.reading_order]
    quoted += (Statement("", case.documents[a.document].quote(a.start, a.end), a) for a in session.passages)
    lines = (f"“{s.text}” ({cite})" if (cite := pin_cite(case, s)) else s.text for s in quoted)
    data = QMimeData()
    data.setText("\n\n".join(lines))
    _copied.clear()
    if part.statements:
        ticket = uuid.uuid4().bytes
        _copied[ticket] = part
        data.setData(_TICKET, ticket)
    QGuiApplication.clipboard().setMimeData(data)
    session.say("Copied")


def bring_in(session: Session, part: Case, target: str | None = None) -> None:
    """Add part of another case with its sources, as a reason for the target if there is one."""
    case, ids = clipboard.paste(session.case, part)
    if target:
        attack = bool(QGuiApplication.keyboardModifiers() & Qt.KeyboardModifier.ShiftModifier)
        drop = plan_drop(case, topmost(Hierarchy(without_rejected(case)), ids), [], target, attack=attack)
        case = case if drop.refusal else drop.apply(case)
    session.edit("paste", case, select=ids, touched=ids)
    session.reveal()
    if not session.suggester.runner.busy:
        session.suggester.read()


def _typed_map(text: str) -> Case | None:
    """Argdown or an indented list, as the analyst's own statements."""
    from argdesk.formats.text_maps import read_text_map

    if not (typed := read_text_map(text)):
        return None
    unattributed = (s for s in typed.case.statements.values() if s.speaker is Speaker.UNATTRIBUTED)
    return typed.case.with_nodes(
        replace(s, speaker=Speaker.ANALYST) for s in unattributed if not s.speaker_name
    )


def _paste_statement(session: Session, text: str) -> None:
    case, key = StatementDraft(text, target=writing.target(session)).apply(session.case)
    session.edit("paste", case, select=[key], touched=[key])
    session.reveal()


def paste(session: Session) -> None:
    data = QGuiApplication.clipboard().mimeData()
    if part := _copied.get(bytes(data.data(_TICKET).data())) if data else None:
        bring_in(session, part)
        return
    text = QGuiApplication.clipboard().text()
    try:
        typed = _typed_map(text)
    except InputError as error:
        tell(session.window, "The text could not be pasted as a map.", sentence(error))
        return
    if typed and not session.live.statements and not session.case.documents:
        session.begin_blank()
        bring_in(session, typed)
        return
    if not session.has_case or not text.strip():
        opening.paste_as_case(session)
        return
    uses: dict[str, Callable[[], object]] = {}
    if typed:
        uses["A map"] = lambda: bring_in(session, typed, writing.target(session))
    if len(text) <= _LONGEST_STATEMENT:
        uses["A statement"] = lambda: _paste_statement(session, text)
    uses |= {
        "A source of this case": lambda: opening.paste_as_source(session),
        "A new case": lambda: opening.paste_as_case(session),
    }
    if choice := ask(session.window, "Paste the text as what?", "", list(uses)):
        uses[choice]()
