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
from argdesk.library.catalogue import load_case, origin_of
from argdesk.library.search import Hit, excerpt
from argdesk.library.store import Library
from argdesk.text.finding import paragraph
from argdesk.ui.commands import opening
from argdesk.ui.library.visits import errand
from argdesk.ui.messages import tell
from argdesk.ui.window import Window


def note_use(widget: QWidget | None) -> None:
    if widget:
        widget.window().setProperty("used", time.monotonic())


def current_window() -> Window | None:
    """The one that was last in use, of those with a case."""
    return _last_used(window for window in Window.all_open if window.has_case)


def open_case(owner: QWidget, case_id: int, at: Anchor | str | None = None) -> None:
    """At a passage, or at the paragraph that a pin-cite names."""

    def work(library: Library, _: Progress) -> tuple[Case, Path | None]:
        case = load_case(library, case_id)
        return case, origin_of(library, case_id, case)

    def done(found: tuple[Case, Path | None]) -> None:
        case, saved = found
        anchor = _paragraph_at(case, at) if isinstance(at, str) else at
        window = current_window() or next(iter(Window.all_open), None) or Window.new()
        if saved is None or any(other.filing.path == saved for other in Window.all_open):
            opening.show_case(window, case, anchor)
            return
        # The user's own file has the notes and the later work that the library's copy lacks.
        target = window.vacant()
        target.desk.loaded.connect(
            lambda: opening.show_case(target, target.desk.case, anchor),
            Qt.ConnectionType.SingleShotConnection,
        )
        opening.open_file(target, saved)

    errand(owner, work, done, "The case could not be opened.")


def bring_in(owner: QWidget, hit: Hit, on_screen: QPoint | None = None) -> None:
    """Into the window under the point, or else the current one."""
    window = current_window() if on_screen is None else window_at(owner, on_screen)
    if window:
        errand(
            owner,
            lambda library, _: excerpt(library, hit),
            lambda part: _paste(window, part, on_screen),
            "The passage could not be added.",
        )
    elif on_screen is None:
        tell(owner.window(), "No map is open.", "Open the case that you are working on, and try again.")


def window_at(owner: QWidget, on_screen: QPoint) -> Window | None:
    """The case's window under a point, unless the owner's, which is in front, hides it."""
    if owner.window().frameGeometry().contains(on_screen):
        return None
    return _last_used(w for w in Window.all_open if w.geometry().contains(on_screen) and not w.isMinimized())


def _last_used(windows: Iterable[Window]) -> Window | None:
    return max(windows, key=lambda window: window.property("used") or 0, default=None)


def _paste(window: Window, part: Case, on_screen: QPoint | None) -> None:
    if window in Window.all_open:
        window.bring_in(part, on_screen)
        window.raise_()
        window.activateWindow()


def _paragraph_at(case: Case, pin: str) -> Anchor | None:
    number = re.match(r"(?:§+|¶+|para\D*|\[) ?(\d+)", pin, re.IGNORECASE)
    span = paragraph(case.documents[0], number[1]) if number and case.documents else None
    return Anchor(0, *span) if span else None
