"""The reader widget, which paints one source with the court's paragraph numbers in the margin."""

from bisect import bisect_left

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractScrollArea, QFrame

from argdesk.domain.argument import Anchor
from argdesk.domain.case import DecidedIssue
from argdesk.domain.document import Document, Span
from argdesk.domain.filters import issue_range
from argdesk.paint.fonts import font
from argdesk.ui import theme
from argdesk.ui.reader.highlights import Highlighter, tint
from argdesk.ui.reader.text_layout import TextLayout, margin_numbers
from argdesk.ui.state.editor import Pane
from argdesk.ui.state.session import NO_TEXT, Session
from argdesk.ui.theme import paint_focus_line


class Reader(QAbstractScrollArea):
    laid_out = Signal()
    """Another document is shown, or the same one has been laid out again."""
    scrolled = Signal()
    """It has scrolled, or other lines have become visible."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self.text_layout = self._new_layout(NO_TEXT)
        self.resized_span: Span | None = None
        """The range that the selected statement's handle is being dragged to."""
        self.visible_blocks = range(0)
        """The indices of the blocks in the viewport."""
        self._position: tuple[int, float] = (0, 0)
        self._scrolling = False
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setAccessibleName("Text of the judgment")
        self.setMinimumWidth(260)
        session.changed.connect(self._follow_source)
        session.passage_requested.connect(self._go_to)
        session.matches_changed.connect(self.viewport().update)
        session.citations.found.connect(self._lay_out_again)
        session.preferences.changed.connect(self._lay_out_again)
        session.selection_changed.connect(self.viewport().update)
        session.reveal_requested.connect(self._reveal_selection)
        session.map_focus_changed.connect(self._go_to_issue)

    @property
    def document(self) -> Document:
        return self.text_layout.document

    @property
    def source(self) -> int:
        return self.session.source

    @property
    def text_size(self) -> int:
        return self.session.preferences.text_size

    def _follow_source(self) -> None:
        document = self.session.document
        if document.blocks is not self.document.blocks:
            self.text_layout = self._new_layout(document)
            self._scroll_to(0, 0)
            self.laid_out.emit()
        self.viewport().update()

    def _go_to(self, anchor: Anchor, to_top: bool) -> None:
        """Scroll to a range, unless it is visible already."""
        self._follow_source()
        if not self.document.blocks:
            return
        index, height = self.text_layout.block_index(anchor.start), self.viewport().height()
        for earlier in range(max(0, index - 12), index):
            self.text_layout.block(earlier)
        self._keep_position()
        rects = list(
            self.text_layout.rects(anchor.start, anchor.end, self.text_layout.lay_out_from(index, 3 * height))
        )
        top, bottom = (
            rects[0].top() - self.text_layout.tops[index],
            rects[-1].bottom() - self.text_layout.tops[index],
        )
        scrolled = self.verticalScrollBar().value() - self.text_layout.tops[index]
        if to_top:
            self._scroll_to(index, top - 14)
        elif top < scrolled or bottom > scrolled + height:
            # Reasons mostly come before what they lead to.
            above = max(30, (height - (bottom - top)) * 0.6)
            # At the end of the text, show more of them and not a blank.
            rest = self.text_layout.tops[-1] - self.text_layout.tops[index] - top
            self._scroll_to(index, top - max(above, height - rest - 24))

    def offset_at(self, position: QPointF) -> int:
        return self.text_layout.offset_at(position.x(), position.y() + self.verticalScrollBar().value())

    def rects(self, start: int, end: int) -> list[QRectF]:
        """Where a range shows in the viewport."""
        scrolled = self.verticalScrollBar().value()
        return [
            rect.translated(0, -scrolled) for rect in self.text_layout.rects(start, end, self.visible_blocks)
        ]

    def handles(self) -> list[QRectF]:
        """The grips at the start and the end of the selected statement."""
        statement = self.session.selected_statement
        if not statement or not statement.anchor or statement.anchor.document != self.source:
            return []
        start, end = self.resized_span or statement.anchor[1:]
        away = [QRectF(-99, -99, 0, 0)]
        first, last = (self.rects(start, start + 1) or away)[0], (self.rects(end - 1, end) or away)[-1]
        return [
            QRectF(first.left() - 7, first.top(), 10, first.height()),
            QRectF(last.right() - 3, last.top(), 10, last.height()),
        ]

    def scrollContentsBy(self, dx: int, dy: int) -> None:
        if not self._scrolling and self.document.blocks:
            y = self.verticalScrollBar().value()
            index = self.text_layout.index_at(y)
            self._scroll_to(index, y - self.text_layout.tops[index])

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() != event.oldSize().width():
            self._lay_out_again()
        else:
            self._keep_position()

    def changeEvent(self, event: QEvent) -> None:
        if (
            event.type() is QEvent.Type.PaletteChange
            and self.text_layout.link_colour != theme.colours().accent
        ):
            self._lay_out_again()
        super().changeEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        palette, blocks, text_layout = theme.colours(), self.visible_blocks, self.text_layout
        with QPainter(self.viewport()) as painter:
            painter.fillRect(event.rect(), QColor(palette.paper))
            if not blocks:
                return
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            highlighter = Highlighter(painter, text_layout, blocks, palette)
            painter.save()
            painter.translate(0, -self.verticalScrollBar().value())
            self._paint_highlights(highlighter)
            for index in blocks:
                self._paint_block(painter, index)
            painter.restore()
            self._paint_margin(painter)
            highlighter.handles(self.handles())
            paint_focus_line(painter, self)
            caret = self.session.caret
            if (
                caret
                and caret.document == self.source
                and self.hasFocus()
                and self.session.selected_statement
            ):
                for rect in self.rects(caret.start, caret.start):
                    painter.fillRect(
                        QRectF(rect.left() - 2, rect.top() + 3, 1, rect.height() - 6), QColor(palette.ink)
                    )

    def _paint_highlights(self, highlighter: Highlighter) -> None:
        blocks = self.text_layout.blocks
        part = Anchor(self.source, blocks[self.visible_blocks[0]].start, blocks[self.visible_blocks[-1]].end)
        highlighter.statements(self.session.marked, part, set(self.session.involved_ids()))
        passages = [Span(a.start, a.end) for a in self.session.selected_passages if a.document == self.source]
        if (offered := self.session.previewed) and offered.document == self.source:
            highlighter.matches([Span(offered.start, offered.end)], None)
        highlighter.selection([self.resized_span] if self.resized_span else passages)
        low, high = (
            bisect_left(self.session.search.matches, (self.source, at)) for at in (part.start, part.end)
        )
        current = Span(*self.session.search.current[1:]) if self.session.search.current else None
        highlighter.matches((Span(*match[1:]) for match in self.session.search.matches[low:high]), current)

    def _paint_block(self, painter: QPainter, index: int) -> None:
        palette, text_layout, block = theme.colours(), self.text_layout, self.text_layout.blocks[index]
        top, typeset, issue = text_layout.tops[index], text_layout.block(index), self.session.map_filter.issue
        focus = (
            issue_range(self.session.case, issue)
            if issue and not isinstance(issue, DecidedIssue) and issue.document == self.source
            else None
        )
        outside = focus and not (focus.start < block.end and block.start < focus.end)
        painter.setPen(tint(palette.ink, 0.55 if outside else 1))
        typeset.layout.draw(painter, QPointF(0, top))

    def margin(self) -> list[tuple[float, str]]:
        """The numbers in the margin, each with the height of its line in the viewport."""
        return margin_numbers(self.text_layout, self.visible_blocks, self.verticalScrollBar().value())

    def _paint_margin(self, painter: QPainter) -> None:
        painter.setFont(font(max(10, self.text_size - 4)))
        painter.setPen(QColor(theme.colours().muted))
        for top, number in self.margin():
            box = QRectF(0, top + 2, self.text_layout.left - 13, self.text_layout.line_height)
            painter.drawText(box, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter, number)

    def _new_layout(self, document: Document) -> TextLayout:
        def links(start: int, end: int) -> list[Span]:
            return [one.span for one in self.session.citations.within(Anchor(self.source, start, end))]

        return TextLayout(document, self.viewport().width(), self.text_size, links, theme.colours().accent)

    def _lay_out_again(self) -> None:
        """Lay the text out at the present width and size, keeping the top line at the top."""
        old, at = self.text_layout, self.session.reading_offset
        self.text_layout = new = self._new_layout(self.document)
        if self.verticalScrollBar().value() and (old.line_width, old.pixels) != (new.line_width, new.pixels):
            index = new.block_index(at)
            self._position = index, next(new.rects(at, at)).top() - new.tops[index]
        self._keep_position()
        self.session.reading_offset = at
        self.laid_out.emit()

    def _keep_position(self) -> None:
        self._scroll_to(*self._position)

    def _scroll_to(self, index: int, below: float) -> None:
        """Scroll to `below` pixels under the top of block `index`, and lay out what is then visible."""
        text_layout, bar, height = self.text_layout, self.verticalScrollBar(), self.viewport().height()
        while below < 0 and index > 0:
            index -= 1
            text_layout.block(index)
            below += text_layout.tops[index + 1] - text_layout.tops[index]
        text_layout.lay_out_from(index, below + height)
        self._scrolling = True
        bar.setRange(0, max(0, round(text_layout.tops[-1] - 0.6 * height)))
        bar.setPageStep(height - text_layout.line_height)
        bar.setSingleStep(text_layout.line_height)
        bar.setValue(round(text_layout.tops[index] + below) if index or below > 0 else 0)
        self._scrolling = False
        first = max(0, text_layout.index_at(bar.value()))
        self._position = first, bar.value() - text_layout.tops[first]
        self.visible_blocks = text_layout.lay_out_from(first, self._position[1] + height)
        self.session.reading_offset = self.offset_at(QPointF(0, 20)) if self.visible_blocks else 0
        self.viewport().update()
        self.scrolled.emit()

    def _reveal_selection(self, origin: object) -> None:
        statements = self.session.live.statements
        anchors = [
            a for key in self.session.involved_ids() if (a := statements[key].anchor)
        ] or self.session.selected_passages
        if origin is Pane.READER or not anchors:
            return
        core = anchors[0]
        # With an argument, show the premises that stand close enough to fit beside its conclusion.
        room = (
            self.viewport().height()
            / self.text_layout.line_height
            * self.text_layout.line_width
            / self.text_size
            * 1.3
        )
        near = [core]
        for anchor in sorted(anchors, key=lambda other: abs(other.start - core.start)):
            if (
                anchor.document == core.document
                and max(a.end for a in (*near, anchor)) - min(*near, anchor).start < room
            ):
                near = [min(*near, anchor), max(*near, anchor, key=lambda other: other.end)]
        self.session.show_in_reader(Anchor(core.document, near[0].start, near[-1].end))

    def _go_to_issue(self) -> None:
        if (issue := self.session.map_filter.issue) and not isinstance(issue, DecidedIssue):
            self.session.show_in_reader(Anchor(issue.document, issue.start, issue.start + 1), to_top=True)
