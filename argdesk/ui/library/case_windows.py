"""From the library to a case's window: open a case at a passage, or bring a passage into a map."""

import re
import time
from collections.abc import Iterable
from pathlib import Path

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QWidget

from argdesk.domain.argument import Anchor
from argdesk.domain.case import Case
from argdesk.domain.progress import Progress
from argdesk.library.catalogue import load_case, saved_file_of
from argdesk.library.search import Hit, excerpt
from argdesk.library.store import Library
from argdesk.text.spans import paragraph_by_number
from argdesk.ui.canvas.view import target_on_screen
from argdesk.ui.commands import clipboard, open_files
from argdesk.ui.library.jobs import run_library_job
from argdesk.ui.messages import show_error
from argdesk.ui.state.session import Session


def record_window_use(widget: QWidget | None) -> None:
    """Note the time on the widget's window, by which `current_session` finds the last one used."""
    if widget:
        widget.window().setProperty("used", time.monotonic())


def current_session() -> Session | None:
    """The session with a case whose window was used last; None if no case is open."""
    return _last_used(session for session in Session.all_open if session.has_case)


def open_case(owner: QWidget, case_id: int, at: Anchor | str | None = None) -> None:
    """Open a library case in a window, at a passage or at the paragraph that a pin-cite names."""

    def work(library: Library, _: Progress) -> tuple[Case, Path | None]:
        case = load_case(library, case_id)
        return case, saved_file_of(library, case_id, case)

    def done(found: tuple[Case, Path | None]) -> None:
        case, saved = found
        anchor = _paragraph_at(case, at) if isinstance(at, str) else at
        session = current_session() or next(iter(Session.all_open), None) or Session.new()
        if saved is None or any(other.file.path == saved for other in Session.all_open):
            open_files.show_case(session, case, anchor)
            return
        # The user's own file has the notes and the later work that the library's copy lacks.
        target = session.unused_or_new()
        target.loaded.connect(
            lambda: open_files.show_case(target, target.case, anchor),
            Qt.ConnectionType.SingleShotConnection,
        )
        open_files.open_file(target, saved)

    run_library_job(owner, work, done, "The case could not be opened.")


def add_to_map(owner: QWidget, hit: Hit, on_screen: QPoint | None = None) -> None:
    """Add a passage to the map in the window under `on_screen`, or with no point to the current map."""
    session = current_session() if on_screen is None else session_at(owner, on_screen)
    if session:
        run_library_job(
            owner,
            lambda library, _: excerpt(library, hit),
            lambda passage_case: _paste(session, passage_case, on_screen),
            "The passage could not be added.",
        )
    elif on_screen is None:
        show_error(owner.window(), "No map is open.", "Open the case that you are working on, and try again.")


def session_at(owner: QWidget, on_screen: QPoint) -> Session | None:
    """The session whose window is under a point; None if the owner's window, in front, covers the point."""
    if owner.window().frameGeometry().contains(on_screen):
        return None
    return _last_used(
        s for s in Session.all_open if s.window.geometry().contains(on_screen) and not s.window.isMinimized()
    )


def _last_used(sessions: Iterable[Session]) -> Session | None:
    return max(sessions, key=lambda session: session.window.property("used") or 0, default=None)


def _paste(session: Session, passage_case: Case, on_screen: QPoint | None) -> None:
    if session in Session.all_open:
        target = None if on_screen is None else target_on_screen(session.window, on_screen)
        clipboard.insert_part(session, passage_case, target)
        session.bring_forward()


def _paragraph_at(case: Case, pin: str) -> Anchor | None:
    number = re.match(r"(?:§+|¶+|para\D*|\[) ?(\d+)", pin, re.IGNORECASE)
    span = paragraph_by_number(case.documents[0], number[1]) if number and case.documents else None
    return Anchor(0, *span) if span else None
