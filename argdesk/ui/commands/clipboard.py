"""Copy and paste. Only text goes on the system's clipboard; notes and links stay inside the app."""

import uuid
from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import QMimeData, Qt
from PySide6.QtGui import QGuiApplication

from argdesk.domain.argument import Depth, Role, Speaker, Statement
from argdesk.domain.case import Case
from argdesk.domain.display_names import pin_cite
from argdesk.domain.edits import clipboard
from argdesk.domain.errors import InputError
from argdesk.domain.filters import restrict, without_rejected
from argdesk.domain.hierarchy import Hierarchy
from argdesk.ui.commands import open_files, write_statements
from argdesk.ui.messages import as_sentence, ask, show_error
from argdesk.ui.state.session import Session
from argdesk.workspace.drag_and_drop import plan_drop, topmost
from argdesk.workspace.statement_draft import StatementDraft

_COPY_ID_TYPE = "application/x-argdesk-ticket"
_LONGEST_STATEMENT = 2000
_copied: dict[bytes, Case] = {}


def copy(session: Session) -> None:
    """Copy the selection: as quotations for other programs, and as part of a map for argdesk."""
    case, part = session.live, restrict(session.live, set(session.involved_ids()))
    quoted = [part.statements[key] for key in part.reading_order]
    quoted += (session.as_statement(one) for one in session.selected_passages)
    lines = (f"“{s.text}” ({cite})" if (cite := pin_cite(case, s)) else s.text for s in quoted)
    data = QMimeData()
    data.setText("\n\n".join(lines))
    _copied.clear()
    if part.statements:
        copy_id = uuid.uuid4().bytes
        _copied[copy_id] = part
        data.setData(_COPY_ID_TYPE, copy_id)
    QGuiApplication.clipboard().setMimeData(data)
    session.show_status("Copied")


def insert_part(session: Session, part: Case, target: str | None = None) -> None:
    """Add part of another case with its sources, as a reason for `target` if one is given."""
    case, ids = clipboard.paste(session.case, part)
    if target:
        attack = bool(QGuiApplication.keyboardModifiers() & Qt.KeyboardModifier.ShiftModifier)
        drop = plan_drop(case, topmost(Hierarchy(without_rejected(case)), ids), [], target, attack=attack)
        case = case if drop.refusal else drop.apply(case)
    session.edit("paste", case, select=ids, keep_shown=ids)
    session.reveal_selection()
    if not session.suggester.runner.busy:
        session.suggester.analyse()


def _typed_map(text: str) -> Case | None:
    """Argdown or an indented list as a map of the user's own statements, or None for other text."""
    from argdesk.formats.text_maps import read_text_map

    if not (typed := read_text_map(text)):
        return None
    unattributed = (s for s in typed.case.statements.values() if s.speaker is Speaker.UNATTRIBUTED)
    return typed.case.with_nodes(
        replace(s, speaker=Speaker.ANALYST) for s in unattributed if not s.speaker_name
    )


def _paste_statement(session: Session, text: str) -> None:
    case, key = StatementDraft(text, target=write_statements.selected_target(session)).apply(session.case)
    session.edit("paste", case, select=[key], keep_shown=[key])
    session.reveal_selection()


def paste(session: Session) -> None:
    """Paste what argdesk copied as part of the map. For other text, ask what it should become."""
    data = QGuiApplication.clipboard().mimeData()
    if part := _copied.get(bytes(data.data(_COPY_ID_TYPE).data())) if data else None:
        insert_part(session, part)
        return
    text = QGuiApplication.clipboard().text()
    try:
        typed = _typed_map(text)
    except InputError as error:
        show_error(session.window, "The text could not be pasted as a map.", as_sentence(error))
        return
    if typed and not session.live.statements and not session.case.documents:
        session.begin_blank()
        insert_part(session, typed)
        return
    if not session.has_case or not text.strip():
        open_files.paste_as_case(session)
        return
    uses: dict[str, Callable[[], object]] = {}
    if typed:
        uses["A map"] = lambda: insert_part(session, typed, write_statements.selected_target(session))
    if len(text) <= _LONGEST_STATEMENT:
        uses["A statement"] = lambda: _paste_statement(session, text)
    uses |= {
        "A source of this case": lambda: open_files.paste_as_source(session),
        "A new case": lambda: open_files.paste_as_case(session),
    }
    if choice := ask(session.window, "Paste the text as what?", "", list(uses)):
        uses[choice]()


def has_statements(session: Session) -> bool:
    return bool(_involved_statements(session))


def copy_outline(session: Session) -> None:
    """Copy the selected statements with their reasons, as a formatted outline."""
    from argdesk.export.clipboard_text import as_outline

    tops = _involved_statements(session)
    in_detail = session.map_filter.depth is Depth.ALL or any(one.role is Role.DETAIL for one in tops)
    _copy_rich_text(
        *as_outline(session.case, [one.id for one in tops], Depth.ALL if in_detail else Depth.REASONS)
    )
    session.show_status("Copied as an outline")


def copy_quotation(session: Session) -> None:
    """Copy the selection as formatted quotations, with citations."""
    from argdesk.export.clipboard_text import as_quotations

    case = session.live
    passages = [session.as_statement(one) for one in session.selected_passages]
    _copy_rich_text(*as_quotations(case, [*_involved_statements(session), *passages]))
    session.show_status("Copied with the citation")


def _involved_statements(session: Session) -> list[Statement]:
    case = session.live
    keys = case.statements.keys() & set(session.involved_ids())
    return [case.statements[key] for key in sorted(keys, key=case.reading_order.__getitem__)]


def _copy_rich_text(text: str, html: str) -> None:
    data = QMimeData()
    data.setText(text)
    data.setHtml(html)
    QGuiApplication.clipboard().setMimeData(data)
