"""The text field that lies over a card while its statement is typed or reworded."""

from PySide6.QtCore import QEvent, QRectF, Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent, QTextCursor
from PySide6.QtWidgets import QPlainTextEdit

from argdesk.diagram.geometry import Rect
from argdesk.domain.argument import Point, Relation
from argdesk.paint.fonts import font
from argdesk.ui.canvas.camera import Camera
from argdesk.ui.canvas.scene import Scene
from argdesk.ui.commands import write_statements
from argdesk.ui.widgets import is_text_key

_ENTER = (Qt.Key.Key_Return, Qt.Key.Key_Enter)
_OUTLINE_KEYS = (*_ENTER, Qt.Key.Key_Tab, Qt.Key.Key_Backtab, Qt.Key.Key_Escape)
_TEMPORARY_FOCUS_LOSS = (Qt.FocusReason.ActiveWindowFocusReason, Qt.FocusReason.PopupFocusReason)


class CardEditor(QPlainTextEdit):
    def __init__(self, canvas: Camera, scene: Scene) -> None:
        super().__init__(canvas.viewport())
        self.canvas, self.scene, self.session = canvas, scene, scene.session
        self.setProperty("role", "draft")
        self.setAccessibleName("Words of the statement")
        self.setPlaceholderText("Type a statement")
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.document().setDocumentMargin(0)
        self.hide()
        self.textChanged.connect(self._update_draft)
        self.session.draft_toggled.connect(self._begin_or_end)
        canvas.moved.connect(self.follow)

    def follow(self) -> None:
        """Move the field over the text of the draft's card, or hide it if there is no draft."""
        if rect := self._text_rect():
            corner, zoom = self.canvas.to_view(Point(rect.x, rect.y)), self.canvas.zoom
            self.setGeometry(QRectF(corner.x(), corner.y(), rect.width * zoom, rect.height * zoom).toRect())
        elif not self.session.draft and not self.isHidden():
            self._leave()

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent):
            # Not even Ctrl+Enter may accept anything from here.
            if event.type() is QEvent.Type.ShortcutOverride and (
                event.key() in _OUTLINE_KEYS or is_text_key(event)
            ):
                event.accept()
                return True
            if event.type() is QEvent.Type.KeyPress and event.key() in _OUTLINE_KEYS:
                self._run_outline_key(event)
                return True
        return super().event(event)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        if event.reason() not in _TEMPORARY_FOCUS_LOSS:
            self.session.end_draft()

    def _text_rect(self) -> Rect | None:
        card = self.scene.drawing.card(self.session.view.drafted) if self.session.draft else None
        if card and card.content.tree_parts:
            return self.scene.typesetter.tree_card_lines(card.content).words.moved(card.rect.x, card.rect.y)
        return (
            Rect(card.rect.x + 9, card.rect.y + 24, card.rect.width - 18, card.rect.height - 30)
            if card
            else None
        )

    def _begin_or_end(self) -> None:
        if not (draft := self.session.draft):
            self._leave()
            return
        if self.canvas.zoom < 0.7:
            self.canvas.zoom_to(1)
        self.setFont(font(round(self.scene.typesetter.metrics.body * self.canvas.zoom)))
        self.setPlainText(draft.words)
        self.moveCursor(QTextCursor.MoveOperation.End)
        if draft.rewords:
            self.selectAll()
        self.show()
        self.setFocus()
        self._scroll_to_text()

    def _leave(self) -> None:
        if self.hasFocus():
            self.canvas.setFocus()
        self.hide()

    def _update_draft(self) -> None:
        """Pass the text to the session. The map is laid out again only if the card needs another height."""
        words, rect, grown = self.toPlainText(), self._text_rect(), False
        if rect and (card := self.scene.drawing.card(self.session.view.drafted)):
            chosen = self.scene.typesetter.body_font(card.content)
            grown = len(chosen.wrap(f"{words} —", rect.width)) != round(rect.height / chosen.line_height)
        self.session.type_in_draft(words, redraw=grown)
        if grown:
            self._scroll_to_text()

    def _scroll_to_text(self) -> None:
        if rect := self._text_rect():
            self.canvas.scroll_to_show(rect.grown(10), rect, gently=True)
        self.follow()

    def _run_outline_key(self, event: QKeyEvent) -> None:
        session, key = self.session, event.key()
        shifted = event.modifiers() & Qt.KeyboardModifier.ShiftModifier
        if key == Qt.Key.Key_Escape:
            # New words are never thrown away by a slip: Undo takes them back.
            session.end_draft(keep=not (session.draft and session.draft.rewords))
        elif key in _ENTER and not shifted:
            write_statements.continue_beside(session)
        elif key in _ENTER:
            write_statements.continue_beneath(session, Relation.ATTACK)
        elif shifted or key == Qt.Key.Key_Backtab:
            write_statements.continue_one_level_out(session)
        else:
            write_statements.continue_beneath(session, Relation.SUPPORT)
