"""Mouse and keys in the reader: select sentences or words, resize a statement, begin a drag."""

from bisect import bisect_right
from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, QPointF, Qt, QTimer
from PySide6.QtGui import QContextMenuEvent, QFocusEvent, QHelpEvent, QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QApplication, QToolTip

from argdesk.domain.argument import Anchor
from argdesk.domain.document import Span
from argdesk.domain.edits.statements import reanchor
from argdesk.text.spans import sentence_at, whole_words, word_at, word_before
from argdesk.ui.canvas.drag import Drag
from argdesk.ui.reader.view import Reader
from argdesk.ui.state.editor import Pane, overlapping_statements
from argdesk.ui.widgets import as_tooltip
from argdesk.workspace.history import Selected

_SHIFT, _CONTROL = Qt.KeyboardModifier.ShiftModifier, Qt.KeyboardModifier.ControlModifier


class ReaderInput(QObject):
    """An event filter that turns the reader's mouse and key events into selections and edits."""

    def __init__(self, reader: Reader, drag: Drag, look_up: Callable[[], object]) -> None:
        """`look_up` is called when a citation is double-clicked."""
        super().__init__(reader)
        self.reader, self.session, self.drag = reader, reader.session, drag
        self._look_up = look_up
        self._pressed_at: QPointF | None = None
        self._now_at = QPointF()
        self._dragging_selection = self._moving = False
        self._extend: Callable[[Span], None] = self._select_words
        self._fixed_end = 0
        """The end of a range that stays while the other follows the pointer or the keys."""
        self._kept_selection: tuple[Selected, ...] = ()
        self._scroll_timer = QTimer(self, interval=30)
        self._scroll_timer.timeout.connect(self._scroll_past_edge)
        reader.viewport().setMouseTracking(True)
        reader.viewport().installEventFilter(self)
        reader.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QFocusEvent):
            self.reader.viewport().update()
        if isinstance(event, QKeyEvent) and event.type() is QEvent.Type.KeyPress:
            return bool(self.reader.document.blocks) and self._handle_key(event)
        if not isinstance(event, QMouseEvent | QContextMenuEvent | QHelpEvent) or watched is self.reader:
            return False
        if not self.reader.document.blocks:
            return False
        if isinstance(event, QHelpEvent):
            self._show_tooltip(event)
            return True
        if isinstance(event, QContextMenuEvent):
            self._select_for_menu(event.pos().toPointF())
            return False
        if event.type() is QEvent.Type.MouseMove:
            self._moved(event)
        elif event.button() is Qt.MouseButton.LeftButton:
            {
                QEvent.Type.MouseButtonPress: self._press,
                QEvent.Type.MouseButtonRelease: self._release,
                QEvent.Type.MouseButtonDblClick: self._double_click,
            }[event.type()](event)
        return True

    def _anchor(self, span: Span) -> Anchor:
        return Anchor(self.reader.source, *span)

    def _pick_at(self, offset: int) -> Selected | None:
        """The innermost statement there, or else the sentence."""
        if found := overlapping_statements(
            self.session.marked, Anchor(self.reader.source, offset - 1, offset + 1)
        ):
            return found[-1][1].id
        sentence = sentence_at(self.reader.document, offset)
        return self._anchor(sentence) if sentence else None

    def _picks_in(self, start: int, end: int) -> list[Selected]:
        """Each sentence of a range, as the statements in it if it has any."""
        picks: list[Selected] = []
        for sentence in map(self._anchor, self.reader.document.sentences_in(start, end)):
            inside = sorted(overlapping_statements(self.session.marked, sentence), key=lambda pair: pair[0])
            picks += [statement.id for _, statement in inside] or [sentence]
        return picks

    def _selected_at(self, position: QPointF) -> str | Anchor | None:
        for pick in self.session.selected_premises:
            anchor = pick if isinstance(pick, Anchor) else self.session.live.statements[pick].anchor
            if anchor and anchor.document == self.reader.source:
                rects = self.reader.rects(anchor.start, anchor.end)
                if any(rect.contains(position) for rect in rects):
                    return pick
        return None

    def _handle_at(self, position: QPointF) -> int | None:
        return next((i for i, handle in enumerate(self.reader.handles()) if handle.contains(position)), None)

    def _put_caret(self, offset: int) -> None:
        document = self.reader.document
        # A click on a word's last letter lands in the gap after it.
        after_word = not document.text[offset : offset + 1].strip()
        self.session.caret = self._anchor((word_before if after_word else word_at)(document, offset))

    def _press(self, event: QMouseEvent) -> None:
        position, statement = event.position(), self.session.selected_statement
        self._pressed_at, self._moving = position, False
        self._kept_selection = self.session.selection if event.modifiers() & _CONTROL else ()
        handle = self._handle_at(position)
        self._dragging_selection = handle is None and self._selected_at(position) is not None
        if handle is not None and statement and statement.anchor:
            self._fixed_end, self._extend = (
                statement.anchor.start if handle else statement.anchor.end,
                self._resize_statement,
            )
        else:
            self._fixed_end, self._extend = self.reader.offset_at(position), self._select_words

    def _moved(self, event: QMouseEvent) -> None:
        self._now_at = position = event.position()
        if self._pressed_at is None:
            self._show_cursor(position)
            return
        if not self._moving:
            if (position - self._pressed_at).manhattanLength() < QApplication.startDragDistance():
                return
            self._moving = True
            if self._dragging_selection:
                self.drag.begin(self.session.selected_premises)
            else:
                self._scroll_timer.start()
        if self._dragging_selection:
            self.drag.move(event)
        else:
            self._extend_to(self.reader.offset_at(position))

    def _release(self, event: QMouseEvent) -> None:
        reader, session = self.reader, self.session
        if self._pressed_at is None:
            return
        self._pressed_at = None
        self._scroll_timer.stop()
        if not self._moving:
            self._click(reader.offset_at(event.position()), event.modifiers())
        elif self._dragging_selection:
            self.drag.drop(event)
        elif (span := reader.resized_span) and (statement := session.selected_statement):
            reader.resized_span = None
            session.edit("resize", reanchor(session.case, statement.id, self._anchor(span)))

    def _click(self, offset: int, modifiers: Qt.KeyboardModifier) -> None:
        caret, pick = self.session.caret, self._pick_at(offset)
        if modifiers & _SHIFT and caret and caret.document == self.reader.source:
            self.session.select(self._picks_in(min(caret.start, offset), max(caret.end, offset)), Pane.READER)
            return
        self._put_caret(offset)
        if pick and modifiers & _CONTROL:
            self.session.toggle_selected(pick, Pane.READER)
        else:
            self.session.select([pick] if pick else [], Pane.READER)

    def _double_click(self, event: QMouseEvent) -> None:
        """Look up a citation, or else select words, even inside a statement that a plain drag would move."""
        if not event.modifiers() and self.session.citations.at_caret():
            self._look_up()
            return
        self._press(event)
        if event.modifiers():
            return
        word = word_at(self.reader.document, self.reader.offset_at(event.position()))
        self._dragging_selection, self._moving, self._fixed_end, self._extend = (
            False,
            True,
            word.start,
            self._select_words,
        )
        self._extend_to(word.end)

    def _extend_to(self, offset: int) -> None:
        if span := whole_words(
            self.reader.document, min(self._fixed_end, offset), max(self._fixed_end, offset)
        ):
            self._extend(span)

    def _select_words(self, span: Span) -> None:
        if self.session.selection != (*self._kept_selection, self._anchor(span)):
            self._put_caret(span.start)
            self.session.select([*self._kept_selection, self._anchor(span)], Pane.READER)

    def _resize_statement(self, span: Span) -> None:
        self.reader.resized_span = span
        self.reader.viewport().update()

    def _scroll_past_edge(self) -> None:
        y, bar = self._now_at.y(), self.reader.verticalScrollBar()
        if beyond := round(min(0, y) + max(0, y - self.reader.viewport().height())):
            bar.setValue(bar.value() + max(-60, min(60, beyond)))
            self._extend_to(self.reader.offset_at(self._now_at))

    def _show_cursor(self, position: QPointF) -> None:
        if self._handle_at(position) is not None:
            shape = Qt.CursorShape.SizeHorCursor
        else:
            shape = (
                Qt.CursorShape.OpenHandCursor if self._selected_at(position) else Qt.CursorShape.IBeamCursor
            )
        self.reader.viewport().setCursor(shape)

    def _show_tooltip(self, event: QHelpEvent) -> None:
        offset = self.reader.offset_at(event.pos().toPointF())
        cited = self.session.citations.within(self._anchor(Span(offset, offset + 1)))
        tip = as_tooltip(cited[0].name) + "Double-click to look it up in your library." if cited else ""
        QToolTip.showText(event.globalPos(), tip, self.reader)

    def _select_for_menu(self, position: QPointF) -> None:
        offset = self.reader.offset_at(position)
        if self._selected_at(position):
            self._put_caret(offset)
            self.session.select(self.session.selection, Pane.READER)
        else:
            self._click(offset, Qt.KeyboardModifier.NoModifier)

    def _handle_key(self, event: QKeyEvent) -> bool:
        reader, caret, key = self.reader, self.session.caret, event.key()
        if not caret or caret.document != reader.source or not reader.rects(caret.start, caret.end):
            caret = self._anchor(word_at(reader.document, reader.offset_at(QPointF(0, 20))))
        if key in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            self._step_sentence(caret, 1 if key == Qt.Key.Key_Down else -1, bool(event.modifiers() & _SHIFT))
        elif key in (Qt.Key.Key_Left, Qt.Key.Key_Right):
            self._step_word(caret, key == Qt.Key.Key_Right, bool(event.modifiers() & _SHIFT))
        elif key in (Qt.Key.Key_Home, Qt.Key.Key_End):
            bar = reader.verticalScrollBar()
            bar.setValue(bar.maximum() if key == Qt.Key.Key_End else 0)
        else:
            return False
        return True

    def _step_sentence(self, caret: Anchor, step: int, adding: bool) -> None:
        sentences = self.reader.document.sentences
        index = bisect_right(sentences, caret.start, key=lambda sentence: sentence.start) - 1
        index += step if self.session.selection or index < 0 else 0
        if 0 <= index < len(sentences):
            self._put_caret(sentences[index].start)
            kept = self.session.selection if adding else ()
            self.session.select([*kept, *self._picks_in(*sentences[index])], Pane.READER)
            self.session.show_in_reader(self._anchor(sentences[index]))

    def _step_word(self, caret: Anchor, forward: bool, extending: bool) -> None:
        document = self.reader.document
        word = word_at(document, caret.end) if forward else word_before(document, caret.start)
        if word.start == word.end:
            return
        if extending:
            last = self.session.selected_passages[-1] if self.session.selected_passages else None
            # The caret rides on the moving end of a selection of words; the other end is fixed.
            if not last or not (
                caret.end == last.end or (caret.start == last.start and self._fixed_end == last.end)
            ):
                last = caret
            at_end = caret.end == last.end and (forward or caret.start != last.start)
            span = Span(last.start, word.end) if at_end else Span(word.start, last.end)
            self._fixed_end = span.start if at_end else span.end
            self.session.caret = self._anchor(word)
            self.session.select([self._anchor(span)], Pane.READER)
        else:
            self.session.caret = self._anchor(word)
            pick = self._pick_at(word.start + 1)
            self.session.select([pick if isinstance(pick, str) else self._anchor(word)], Pane.READER)
        self.session.show_in_reader(self._anchor(word))
