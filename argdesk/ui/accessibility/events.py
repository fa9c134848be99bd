"""Tell screen readers and other assistive tools what changes in a window."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer
from PySide6.QtGui import (
    QAccessible,
    QAccessibleAnnouncementEvent,
    QAccessibleEvent,
    QAccessibleStateChangeEvent,
)
from PySide6.QtWidgets import QApplication

from argdesk.domain.argument import Ref
from argdesk.ui.accessibility.map_tree import AccessibleCard, AccessibleMap
from argdesk.ui.accessibility.reader_text import AccessibleText
from argdesk.ui.canvas.view import Canvas
from argdesk.ui.inspector.selection_summary import SelectionDescription
from argdesk.ui.reader.view import Reader

_Event = QAccessible.Event


def send(event: QAccessibleEvent) -> None:
    """Pass an event to the assistive tools that are running."""
    QAccessible.updateAccessibility(event)


class AccessibilityEvents(QObject):
    """Exposes a window's reader and map, and sends their changes. Made only once a tool is running."""

    def __init__(
        self, reader: Reader, canvas: Canvas, description: Callable[[], SelectionDescription]
    ) -> None:
        super().__init__(canvas)
        self.text, self.tree = AccessibleText(reader), AccessibleMap(canvas)
        self.session, self._describe = canvas.session, description
        self._view = self.session.view
        self._selected: list[Ref] = []
        self._focused: Ref | None = None
        self._notices: dict[str, str] = {}
        # In the next turn, so that a gesture is told once, and no card is deleted while a tool acts on it.
        self.later = QTimer(self, singleShot=True, interval=0)
        self.later.timeout.connect(self._send_changes)
        self.session.selection_changed.connect(self._schedule)
        self.session.status_message.connect(self._announce)
        self.session.notice_posted.connect(self._announce_notice)
        QApplication.instance().focusChanged.connect(self._schedule)  # type: ignore[union-attr]
        self._schedule()

    def _schedule(self) -> None:
        self.later.start()

    def _announce(self, text: str) -> None:
        if text:
            send(QAccessibleAnnouncementEvent(self.tree.canvas, text))

    def _announce_notice(self, topic: str, text: str, _offer: object) -> None:
        if self._notices.get(topic) != text:
            self._notices[topic] = text
            self._announce(text)

    def _send_changes(self) -> None:
        tree, description = self.tree, self._describe()
        self.text.setAccessibleDescription(". ".join(filter(None, (description.heading, description.facts))))
        if self._view is not self.session.view:
            self._send_card_changes()
        selected, focused = tree.selected(), tree.focused()
        for ref in set(self._selected).difference(selected) & tree.rows.keys():
            send(QAccessibleEvent(tree.card(ref), _Event.SelectionRemove))
        for ref in set(selected).difference(self._selected):
            send(QAccessibleEvent(tree.card(ref), _Event.SelectionAdd))
        if focused != self._focused and tree.canvas.hasFocus():
            send(QAccessibleEvent(tree.card(focused) if focused else tree, _Event.Focus))
        if selected != self._selected and (
            self.session.selected_inference_ids or self.session.selected_links
        ):
            self._announce(f"{description.heading}. {description.words}")
        self._selected, self._focused = selected, focused

    def _send_card_changes(self) -> None:
        """Send the changes to cards that a tool has asked about, and the arrival of their children."""
        tree, before, self._view = self.tree, self._view.rows.by_ref, self.session.view
        for ref, card in list(tree.cards.items()):
            if card.isValid():
                self._send_changes_of(card)
            else:
                send(QAccessibleEvent(card, _Event.ObjectDestroyed))
                tree.forget(ref)
        if tree.rows is before or list(tree.rows) == list(before):
            return
        for ref, row in tree.rows.items():
            if ref not in before and row.parent and row.parent.ref in before and row.parent.ref in tree.cards:
                send(QAccessibleEvent(tree.card(ref), _Event.ObjectCreated))
        send(QAccessibleEvent(tree, _Event.ObjectReorder))

    def _send_changes_of(self, card: AccessibleCard) -> None:
        (name, description, unfolded), card.announced = card.announced, card.announcement()
        if name != card.announced[0]:
            send(QAccessibleEvent(card, _Event.NameChanged))
        if description != card.announced[1]:
            send(QAccessibleEvent(card, _Event.DescriptionChanged))
        if unfolded != card.announced[2]:
            changed = QAccessible.State()
            changed.expanded = changed.collapsed = True
            send(QAccessibleStateChangeEvent(card, changed))
