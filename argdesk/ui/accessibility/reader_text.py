"""The reader's text, caret and selection for assistive tools.

PySide leaves selections and lines out of `QAccessibleTextInterface`, so Python cannot implement it. Instead
a text widget that paints nothing lies over the reader with the same lines, and Qt exposes that.
"""

import re

from PySide6.QtCore import QEvent, QPointF, QRectF, QSizeF, Qt, QTimer, Slot
from PySide6.QtGui import (
    QAbstractTextDocumentLayout,
    QFont,
    QPainter,
    QTextBlock,
    QTextCursor,
    QTextDocument,
    QTextFrame,
    QTextLayout,
    QTextOption,
)
from PySide6.QtWidgets import QFrame, QTextEdit

from argdesk.domain.argument import Anchor
from argdesk.domain.document import Document
from argdesk.paint.fonts import SERIF, font
from argdesk.text.encodings import Utf16Offsets
from argdesk.ui.reader.view import Reader
from argdesk.ui.state.editor import Pane

# With the two marks that would open or close a frame in a QTextDocument.
_BREAKS = re.compile(r"[^\S ]|[\ufdd0\ufdd1]")
_COLLAPSED = re.compile("[\u200b\u2060]+")
_LEFT_TO_READER = {
    *(QEvent.Type.KeyPress, QEvent.Type.KeyRelease, QEvent.Type.ShortcutOverride),
    *(QEvent.Type.ContextMenu, QEvent.Type.InputMethod),
}


class _ReaderLineLayout(QAbstractTextDocumentLayout):
    """Gives each paragraph the lines and position that it has in the reader, when first asked."""

    def __init__(self, document: QTextDocument, reader: Reader) -> None:
        super().__init__(document)
        self.reader, self._laid_out = reader, set[int]()
        self._source_layout: object = None

    def follow(self) -> None:
        """Lay out the visible paragraphs, and forget the others, whose positions may have changed."""
        reader, document = self.reader, self.document()
        kept = set(reader.visible_blocks) if self._source_layout is reader.text_layout else set()
        for index in self._laid_out - kept:
            if (block := document.findBlockByNumber(index)).isValid():
                block.layout().clearLayout()
        self._laid_out, self._source_layout = self._laid_out & kept, reader.text_layout
        for index in reader.visible_blocks:
            self.blockBoundingRect(document.findBlockByNumber(index))
        self.documentSizeChanged.emit(self.documentSize())

    def blockBoundingRect(self, block: QTextBlock) -> QRectF:
        shown, index = self.reader.text_layout, block.blockNumber()
        if not 0 <= index < len(shown.blocks) or self.document().blockCount() != len(shown.blocks):
            return QRectF()
        layout = block.layout()
        if not layout.lineCount():
            self._break_lines(index, layout, block.text())
            self._laid_out.add(index)
        layout.setPosition(QPointF(0, shown.tops[index]))
        return QRectF(0, shown.tops[index], self.documentSize().width(), layout.boundingRect().bottom())

    def hitTest(self, point: QPointF, accuracy: Qt.HitTestAccuracy) -> int:  # type: ignore[override]
        shown = self.reader.text_layout
        return self.position_of(shown.offset_at(point.x(), point.y())) if shown.blocks else -1

    def position_of(self, offset: int) -> int:
        """Qt's position for an offset of the source."""
        shown = self.reader.text_layout
        index = shown.block_index(offset)
        block, source = self.document().findBlockByNumber(index), shown.blocks[index]
        inside = max(0, min(offset, source.end) - source.start)
        return block.position() + Utf16Offsets(block.text()).units(inside)

    def offset_of(self, position: int) -> int:
        """The offset of the source for a position of Qt's."""
        block = self.document().findBlock(position)
        start = self.reader.text_layout.blocks[block.blockNumber()].start
        return start + Utf16Offsets(block.text()).points(position - block.position())

    def documentSize(self) -> QSizeF:
        view = self.reader.viewport()
        return QSizeF(view.width(), view.height() + self.reader.verticalScrollBar().maximum())

    def frameBoundingRect(self, frame: QTextFrame) -> QRectF:
        return QRectF(QPointF(), self.documentSize())

    def pageCount(self) -> int:
        return 1

    def documentChanged(self, start: int, removed: int, added: int) -> None:
        """Nothing is laid out until it is asked for."""

    def draw(self, painter: QPainter, context: QAbstractTextDocumentLayout.PaintContext) -> None:
        """The reader paints the text."""

    def _break_lines(self, index: int, layout: QTextLayout, text: str) -> None:
        shown = self.reader.text_layout
        model = shown.block(index)
        # A paragraph's number hangs in the margin, before its first line.
        number = Utf16Offsets(text).units(model.start - shown.blocks[index].start)
        formats = [_font_range(0, layout_length := Utf16Offsets(text).units(len(text)), model.layout.font())]
        narrow = QFont(model.layout.font())
        narrow.setLetterSpacing(QFont.SpacingType.PercentageSpacing, 1)
        for run in _COLLAPSED.finditer(model.layout.text()):
            formats.append(_font_range(number + model.offsets.units(run.start()), len(run[0]), narrow))
        for part in model.layout.formats():
            part.start += number
            formats.append(part)
        layout.setFormats(formats)
        layout.beginLayout()
        while (line := layout.createLine()).isValid():
            same = model.layout.lineAt(min(line.lineNumber(), model.layout.lineCount() - 1))
            end = number + same.textStart() + same.textLength()
            line.setNumColumns(max(1, (end if end > line.textStart() else layout_length) - line.textStart()))
            hanging = 0 if line.lineNumber() else line.cursorToX(number)[0]  # type: ignore[index]
            line.setPosition(same.position() - QPointF(hanging, 0))
        layout.endLayout()


def _font_range(start: int, length: int, text_font: QFont) -> QTextLayout.FormatRange:
    part = QTextLayout.FormatRange()
    part.start, part.length = start, length
    part.format.setFont(text_font)
    return part


class AccessibleText(QTextEdit):
    """An invisible copy of the reader's text. It holds the keyboard, and passes each key to the reader."""

    def __init__(self, reader: Reader) -> None:
        super().__init__(reader.viewport())
        self.reader, self.session = reader, reader.session
        self._blocks: object = None
        self._mirrored: tuple[object, Anchor | None] = ((), None)
        """The selection and the caret that the cursor stands for."""
        self._syncing = False
        self.setReadOnly(True)
        self.setUndoRedoEnabled(False)
        self.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByKeyboard)
        self.setWordWrapMode(QTextOption.WrapMode.WrapAnywhere)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.viewport().setAutoFillBackground(False)
        self.setAccessibleName(reader.accessibleName())
        reader.setAccessibleName("")
        self.lines = _ReaderLineLayout(self.document(), reader)
        self.document().setDocumentLayout(self.lines)
        self._follow_reader()
        self.show()
        had_focus = reader.hasFocus()
        reader.setFocusProxy(self)
        if had_focus:
            self.setFocus()
        reader.scrolled.connect(self._follow_reader)
        self.session.selection_changed.connect(self._follow_session)
        self.session.passage_requested.connect(self._follow_session)
        self.cursorPositionChanged.connect(self._apply_cursor)
        self.selectionChanged.connect(self._apply_cursor)

    def event(self, event: QEvent) -> bool:
        if event.type() in _LEFT_TO_READER:
            event.ignore()
            return False
        if event.type() in (QEvent.Type.FocusIn, QEvent.Type.FocusOut):
            self.reader.viewport().update()
            # After Qt has told of the focus, so that the pane is named before its selection is spoken.
            QTimer.singleShot(0, self, self._follow_session)
        return super().event(event)

    def _follow_reader(self) -> None:
        reader, was_syncing = self.reader, self._syncing
        self._syncing = True
        self.setGeometry(reader.viewport().rect())
        if (text_font := font(reader.text_size, family=SERIF)) != self.document().defaultFont():
            self.document().setDefaultFont(text_font)
        if is_new := reader.document.blocks is not self._blocks:
            self._blocks, self._mirrored, text = reader.document.blocks, ((), None), reader.document.text
            paragraphs = (_BREAKS.sub(" ", text[b.start : b.end]) for b in reader.text_layout.blocks)
            self.setPlainText("\n".join(paragraphs))
        self.lines.follow()
        self.verticalScrollBar().setValue(reader.verticalScrollBar().value())
        self._syncing = was_syncing
        if is_new:
            self._follow_session()

    def _follow_session(self) -> None:
        """Put the cursor on the session's selection, or on the caret's word if only that has moved.

        It does nothing while the keyboard is elsewhere, or a screen reader would speak each card twice.
        """
        if not self.hasFocus():
            return
        session, reader = self.session, self.reader
        anchors = [*session.selected_passages, *(s.anchor for s in session.selected_statements if s.anchor)]
        anchors = anchors or [
            a for key in session.involved_ids()[:1] if (a := session.live.statements[key].anchor)
        ]
        before, now = self._mirrored, (anchors, session.caret)
        if self._syncing or now == before or session.document.blocks is not self._blocks:
            return
        self._mirrored = now
        here = [one for one in anchors if one.document == reader.source]
        caret = session.caret if session.caret and session.caret.document == reader.source else None
        if caret and caret != before[1] and (anchors == before[0] or not here):
            here = [caret]
        cursor = self.textCursor()
        cursor.clearSelection()
        if here and self._blocks:
            start, end = _last_run(here, reader.document)
            cursor.setPosition(self.lines.position_of(end))
            cursor.setPosition(self.lines.position_of(start), QTextCursor.MoveMode.KeepAnchor)
        self._syncing = True
        self.setTextCursor(cursor)
        self.verticalScrollBar().setValue(reader.verticalScrollBar().value())
        self._syncing = False

    def _apply_cursor(self) -> None:
        """Give the session the caret or selection that an assistive tool has just set."""
        if self._syncing or not self._blocks:
            return
        session, cursor = self.session, self.textCursor()
        ends = map(self.lines.offset_of, (cursor.selectionStart(), cursor.selectionEnd()))
        chosen = Anchor(self.reader.source, *ends)
        self._syncing = True
        session.caret = chosen._replace(end=chosen.start)
        session.select([chosen] if session.document.quote(*chosen[1:]) else [], Pane.READER)
        session.show_in_reader(chosen)
        self._mirrored = session.selected_passages, session.caret
        self._syncing = False

    @Slot(QRectF)
    def _q_ensureVisible(self, area: QRectF) -> None:
        """Qt calls this by name when a tool asks to see a range."""
        if self._blocks:
            at = self.reader.text_layout.offset_at(area.left(), area.top() + 4)
            self.session.show_in_reader(Anchor(self.reader.source, at, at + 1))


def _last_run(anchors: list[Anchor], document: Document) -> tuple[int, int]:
    """The start and end of the last anchor, with any that adjoin it. Qt exposes only one selection."""

    def adjoin(end: int, start: int) -> bool:
        return end >= start or not document.sentences_in(end, start) or not document.quote(end, start)

    start, end = anchors[-1][1:]
    for one in sorted(anchors):
        if one.end > end and adjoin(end, one.start):
            end = one.end
    for one in sorted(anchors, reverse=True):
        if one.start < start and adjoin(one.end, start):
            start = one.start
    return start, end
