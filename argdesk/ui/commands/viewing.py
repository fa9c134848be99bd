"""Move about the case, and choose what is on show."""

from typing import TYPE_CHECKING

from PySide6.QtWidgets import QApplication

from argdesk.domain.argument import Anchor
from argdesk.text.finding import paragraph
from argdesk.ui.desk import Desk
from argdesk.ui.library import actions as library
from argdesk.ui.messages import ask_fields

if TYPE_CHECKING:
    from argdesk.ui.window import Window


def find(window: "Window") -> None:
    window.toolbar.finder.setFocus()
    window.toolbar.finder.selectAll()


def go_to_paragraph(window: "Window") -> None:
    desk, reader = window.desk, window.reader
    if not (typed := ask_fields(window, "Go to paragraph", {"Paragraph number": ""})):
        return
    if span := paragraph(reader.document, typed[0]):
        desk.caret = Anchor(reader.source, span.start, span.start)
        reader.go_to(Anchor(reader.source, *span), to_top=True)
        reader.setFocus()
    else:
        desk.said.emit(f"This text has no paragraph {typed[0]}")


def look_up(window: "Window") -> None:
    if citation := window.reader.authorities.at_caret():
        library.follow_citation(window, citation)


def focus(desk: Desk) -> None:
    """On the selected conclusion and its reasons; or back again."""
    selection = desk.selection
    desk.look(conclusion=None if desk.lens.conclusion else desk.involved()[0])
    desk.select(selection)


def foldable(desk: Desk) -> frozenset[str]:
    return frozenset(
        key
        for key in (desk.involved()[:1] if desk.inference_ids else desk.involved())
        if key in desk.shown.reasons
    )


def fold(desk: Desk) -> None:
    chosen, collapsed = foldable(desk), desk.lens.collapsed
    desk.look(collapsed=collapsed - chosen if chosen <= collapsed else collapsed | chosen)


def back_out(window: "Window") -> None:
    """Escape leaves a field, then drops the selection, then the focus on a conclusion."""
    desk, focused = window.desk, QApplication.focusWidget()
    if focused is window.toolbar.finder:
        window.toolbar.finder.clear()
        window.reader.setFocus()
    elif focused not in (window.reader, window.canvas):
        window.canvas.setFocus()
    elif desk.selection:
        desk.select([])
    elif desk.lens.conclusion:
        focus(desk)


def next_pane(window: "Window") -> None:
    details = window.inspector.details.speaker
    panes = [
        pane for pane in (window.outline.tree, window.reader, window.canvas, details) if pane.isVisible()
    ]
    current = next((index for index, pane in enumerate(panes) if pane.hasFocus()), -1)
    panes[(current + 1) % len(panes)].setFocus()


def toggle_minimap(window: "Window") -> None:
    window.canvas.minimap.set_shown(window.canvas.minimap.isHidden())
