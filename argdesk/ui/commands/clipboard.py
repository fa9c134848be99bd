"""Copy and paste. Only quotations go on the system's clipboard; notes and links stay inside the app."""

import uuid
from typing import TYPE_CHECKING

from PySide6.QtCore import QMimeData, QPoint, Qt
from PySide6.QtGui import QGuiApplication

from argdesk.domain.argument import Statement
from argdesk.domain.case import Case
from argdesk.domain.edits import clipboard
from argdesk.domain.naming import pin_cite
from argdesk.domain.scope import restrict
from argdesk.ui.commands import mapping, opening
from argdesk.ui.desk import Desk
from argdesk.ui.messages import ask
from argdesk.workspace.dropping import plan, tips

if TYPE_CHECKING:
    from argdesk.ui.window import Window

_TICKET = "application/x-argdesk-ticket"
_LONGEST_STATEMENT = 2000
_copied: dict[bytes, Case] = {}


def copy(desk: Desk) -> None:
    case, part = desk.live, restrict(desk.live, set(desk.involved()))
    quoted = [part.statements[key] for key in part.reading_order]
    quoted += (Statement("", case.documents[a.document].quote(a.start, a.end), a) for a in desk.passages)
    lines = (f"“{s.text}” ({cite})" if (cite := pin_cite(case, s)) else s.text for s in quoted)
    data = QMimeData()
    data.setText("\n\n".join(lines))
    _copied.clear()
    if part.statements:
        ticket = uuid.uuid4().bytes
        _copied[ticket] = part
        data.setData(_TICKET, ticket)
    QGuiApplication.clipboard().setMimeData(data)
    desk.said.emit("Copied")


def bring_in(window: "Window", part: Case, on_screen: QPoint | None) -> None:
    desk, view = window.desk, window.canvas.viewport()
    case, ids = clipboard.paste(desk.case, part)
    target = None
    if on_screen is not None and view.rect().contains(at := view.mapFromGlobal(on_screen)):
        target = window.canvas.target_at(window.canvas.to_plane(at.toPointF()))
    if target:
        attack = bool(QGuiApplication.keyboardModifiers() & Qt.KeyboardModifier.ShiftModifier)
        drop = plan(case, tips(case, ids), [], target, attack=attack)
        case = case if drop.refusal else drop.apply(case)
    desk.edit("paste", case, select=ids, touched=ids)
    desk.sought.emit(None)
    if not window.suggester.runner.busy:
        window.suggester.read()


def paste(window: "Window") -> None:
    data = QGuiApplication.clipboard().mimeData()
    if part := _copied.get(bytes(data.data(_TICKET).data())) if data else None:
        window.bring_in(part)
        return
    text = QGuiApplication.clipboard().text()
    if not window.has_case or not text.strip():
        opening.paste_as_case(window)
        return
    uses = {
        "A statement": lambda: mapping.add_unstated_premise(window, " ".join(text.split())),
        "A source of this case": lambda: opening.paste_as_source(window),
        "A new case": lambda: opening.paste_as_case(window),
    }
    if choice := ask(window, "Paste the text as what?", "", list(uses)[len(text) > _LONGEST_STATEMENT :]):
        uses[choice]()
