"""Copy part of the map as formatted text for a draft."""

from PySide6.QtCore import QMimeData
from PySide6.QtGui import QGuiApplication

from argdesk.domain.argument import Depth, Role, Statement
from argdesk.ui.session import Session


def has_statements(session: Session) -> bool:
    return bool(_selected(session))


def copy_outline(session: Session) -> None:
    from argdesk.export.clipboard_text import as_outline

    tops = _selected(session)
    in_detail = session.map_filter.depth is Depth.ALL or any(one.role is Role.DETAIL for one in tops)
    _put(*as_outline(session.case, [one.id for one in tops], Depth.ALL if in_detail else Depth.REASONS))
    session.say("Copied as an outline")


def copy_quotation(session: Session) -> None:
    from argdesk.export.clipboard_text import as_quotations

    case = session.live
    passages = [Statement("", case.documents[a.document].quote(a.start, a.end), a) for a in session.passages]
    _put(*as_quotations(case, [*_selected(session), *passages]))
    session.say("Copied with the citation")


def _selected(session: Session) -> list[Statement]:
    case = session.live
    keys = case.statements.keys() & set(session.involved())
    return [case.statements[key] for key in sorted(keys, key=case.reading_order.__getitem__)]


def _put(text: str, html: str) -> None:
    data = QMimeData()
    data.setText(text)
    data.setHtml(html)
    QGuiApplication.clipboard().setMimeData(data)
