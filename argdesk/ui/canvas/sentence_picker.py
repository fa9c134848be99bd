"""A short list of sentences to pick from, beneath a card. The reader previews the current one."""

from PySide6.QtCore import QEvent, QObject, QSize, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame, QListWidget, QListWidgetItem

from argdesk.domain.argument import Anchor, Point
from argdesk.domain.display_names import pin_cite, quotation
from argdesk.ui.canvas.camera import Camera
from argdesk.ui.canvas.scene import Scene
from argdesk.ui.state.session import SentenceChoices
from argdesk.ui.widgets import column, label, row
from argdesk.workspace.short_descriptions import excerpt

_MOST_SENTENCES, _LONGEST_EXCERPT = 9, 330
_STEPS: dict[int, int] = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}


class SentencePicker(QFrame):
    def __init__(self, canvas: Camera, scene: Scene) -> None:
        super().__init__(canvas.viewport())
        self.canvas, self.scene, self.session = canvas, scene, scene.session
        self.choices: SentenceChoices | None = None
        self.title, self.list = label("", "caption"), QListWidget()
        self.setProperty("role", "choices")
        self.list.setAccessibleName("Sentences to choose among")
        self.list.setWordWrap(True)
        self.list.setMouseTracking(True)
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.list.installEventFilter(self)
        self.list.currentRowChanged.connect(self._preview)
        self.list.itemEntered.connect(self.list.setCurrentItem)
        self.list.itemClicked.connect(lambda item: self._choose(self.list.row(item)))
        keys = label("Its number or Enter chooses  ·  Esc closes", "muted")
        self.setLayout(column(row(2, self.title, None, keys, 2), self.list, margin=8))
        self.hide()
        self.session.sentences_offered.connect(self._open)
        self.session.changed.connect(self._close)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() is QEvent.Type.FocusOut:
            self._close()
        if not isinstance(event, QKeyEvent):
            return False
        event.accept()
        if event.type() is QEvent.Type.KeyPress:
            self._handle_key(event.key())
        return True

    def _handle_key(self, key: int) -> None:
        if key in _STEPS:
            self.list.setCurrentRow((self.list.currentRow() + _STEPS[key]) % self.list.count())
        elif key in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._choose(self.list.currentRow())
        elif 0 <= key - Qt.Key.Key_1 < self.list.count():
            self._choose(key - Qt.Key.Key_1)
        elif key == Qt.Key.Key_Escape:
            self._close()
            self.session.reveal_selection()

    def _open(self, choices: SentenceChoices) -> None:
        if not (card := self.scene.rect_of(choices.card)):
            return
        canvas, view = self.canvas, self.canvas.viewport()
        left = max(8, min(round(canvas.to_view(Point(card.x, card.y)).x()), view.width() - 560))
        width = min(view.width() - left - 10, 1000)
        self.choices = None
        self.title.setText(choices.title.upper())
        self.list.clear()
        height = 46
        for number, anchor in enumerate(choices.sentences[:_MOST_SENTENCES], 1):
            item = QListWidgetItem(f"{number}.  {self._item_text(anchor)}", self.list)
            box = self.list.fontMetrics().boundingRect(
                0, 0, width - 50, 0, Qt.TextFlag.TextWordWrap, item.text()
            )
            item.setSizeHint(QSize(0, box.height() + 12))
            height += box.height() + 12
        height = min(height, view.height() - round(card.height * canvas.zoom) - 24)
        needed = card._replace(height=card.height + (height + 8) / canvas.zoom)
        canvas.scroll_to_show(needed, card, gently=True)
        top = round(canvas.to_view(Point(card.x, card.bottom)).y()) + 5
        self.setGeometry(left, min(top, view.height() - height - 2), width, height)
        self.choices = choices
        self.show()
        self.list.setFocus()
        self.list.setCurrentRow(0)
        self._preview(0)

    def _item_text(self, anchor: Anchor) -> str:
        case = self.session.case
        sentence = self.session.as_statement(anchor)
        return f"{excerpt(quotation(case, sentence), _LONGEST_EXCERPT)}  {pin_cite(case, sentence)}"

    def _preview(self, index: int) -> None:
        if self.choices and index >= 0:
            self.session.preview(self.choices.sentences[index])

    def _choose(self, index: int) -> None:
        if choices := self.choices:
            self._close()
            choices.choose(choices.sentences[index])

    def _close(self) -> None:
        if self.choices:
            self.choices = None
            if self.list.hasFocus():
                self.canvas.setFocus()
            self.hide()
            self.session.preview(None)
