"""Work a window as a person does. Events go to the native window, which routes them, shortcuts and all."""

from PySide6.QtCore import QPoint, Qt, QTimer
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QFileDialog,
    QLabel,
    QLineEdit,
    QMenu,
    QMessageBox,
)

from argdesk.diagram.geometry import enclosing
from argdesk.domain.argument import Point
from argdesk.ui.canvas.card_buttons import buttons_of
from argdesk.ui.jobs import JobRunner
from argdesk.ui.state.session import Session

NONE = Qt.KeyboardModifier.NoModifier
SHIFT = Qt.KeyboardModifier.ShiftModifier
CTRL = Qt.KeyboardModifier.ControlModifier
LEFT = Qt.MouseButton.LeftButton


def open_windows():
    return [session.window for session in Session.all_open]


class Driver:
    def __init__(self, qtbot, window):
        self.qtbot, self.window, self.session = qtbot, window, window.session
        self.actions = 0
        """Clicks, drags and keystrokes so far."""
        self._answers, self._answering, self._failure = [], [], None
        self._agreed = None
        self._poll = QTimer(interval=5)
        self._poll.timeout.connect(self._answer_next)
        self._watchdog = QTimer(interval=3000)
        self._watchdog.timeout.connect(self._end_unexpected_question)
        self._watchdog.start()
        self._unanswered = None
        self.activate()

    def activate(self):
        self.window.activateWindow()
        self.qtbot.waitUntil(self.window.isActiveWindow)

    def lay_out_side_by_side(self):
        self.choose("left-to-right")

    def load(self, case):
        """Start from a saved case."""
        self.session.load(case)
        self.window.session.file.track(None, None, case)
        self.settle()
        self.window.canvas.scroll_to_start()

    def settle(self):
        """Wait for every job, and for every expected dialog."""

        def idle():
            return self._failure or not (
                self._answers or any(r.busy for r in self.window.findChildren(JobRunner))
            )

        QApplication.processEvents()
        self.qtbot.waitUntil(lambda: bool(idle()), timeout=60_000)
        QApplication.processEvents()
        if self._failure:
            raise self._failure

    # Places, in the window's coordinates

    def centre(self, widget):
        return widget.mapTo(self.window, widget.rect().center())

    def on_canvas(self, x, y):
        canvas = self.window.canvas
        return canvas.viewport().mapTo(self.window, canvas.to_view(Point(x, y)).toPoint())

    def part(self, ref):
        """The middle of a card or a junction."""
        return self.on_canvas(*self.window.canvas.scene.rect_of(ref).centre)

    def chip(self, ref, does):
        scene = self.window.canvas.scene
        card = scene.drawing.cards[ref]
        box = next(
            box for chip, box in scene.typesetter.tree_card_lines(card.content).chips if chip.action is does
        )
        return self.on_canvas(*box.moved(card.rect.x, card.rect.y).centre)

    def click_on_card(self, ref, title):
        """One of the buttons that a card shows under the pointer."""
        self.hover(self.part(ref))
        buttons = buttons_of(self.window.canvas.hovered_card())
        at = self.on_canvas(*next(box for button, box in buttons if button.title.startswith(title)).centre)
        self.hover(at)
        self.click(at)

    def show_parts(self, *refs):
        canvas = self.window.canvas
        whole = enclosing(canvas.scene.rect_of(ref) for ref in refs).grown(60)
        canvas.zoom_to(
            min(1, canvas.viewport().width() / whole.width, canvas.viewport().height() / whole.height)
        )
        canvas.centre_on(whole.centre)

    def empty_canvas(self):
        view = self.window.canvas.viewport()
        return view.mapTo(self.window, QPoint(view.width() // 2, view.height() - 120))

    def words(self, words, letter=1):
        """A letter of the first place where the reader has these words."""
        reader = self.window.reader
        at = reader.document.text.index(words) + letter % len(words)
        return reader.viewport().mapTo(self.window, reader.rects(at, at + 1)[0].center().toPoint())

    # The mouse

    def _mouse(self, action, at, modifiers=NONE, button=LEFT):
        QTest.mouseEvent(action, self.window.windowHandle(), button, modifiers, at)

    def click(self, at, modifiers=NONE):
        self.actions += 1
        self._mouse(
            QTest.MouseAction.MouseClick, at if isinstance(at, QPoint) else self.centre(at), modifiers
        )

    def double_click(self, at):
        self._mouse(QTest.MouseAction.MouseDClick, at)

    def hover(self, at, modifiers=NONE):
        self._mouse(QTest.MouseAction.MouseMove, at, modifiers, Qt.MouseButton.NoButton)

    def carry(self, start, end, modifiers=NONE):
        """Press and move, and keep holding."""
        self.actions += 1
        self._mouse(QTest.MouseAction.MousePress, start)
        for step in range(1, 5):
            self.hover(start + (end - start) * step / 4, modifiers)

    def let_go(self, at, modifiers=NONE):
        self._mouse(QTest.MouseAction.MouseRelease, at, modifiers)

    def drag(self, start, end, modifiers=NONE):
        self.carry(start, end, modifiers)
        self.let_go(end, modifiers)

    # Keys and menus

    def press(self, *keys):
        for key in keys:
            self.actions += 1
            combination = QKeySequence(key)[0]
            QTest.keyClick(self.window.windowHandle(), combination.key(), combination.keyboardModifiers())
            QApplication.processEvents()

    def type(self, text):
        QTest.keyClicks(QApplication.focusWidget(), text)

    def type_keys(self, text):
        """Through the window, so that any letter could set off a shortcut."""
        for letter in text:
            QTest.keyClick(self.window.windowHandle(), letter, SHIFT if letter.isupper() else NONE)

    def choose(self, action_id):
        """Click an entry of the menu bar's menus."""
        action, bar = self.window.menus.actions[action_id], self.window.menuBar()
        menu = next(menu for menu in bar.findChildren(QMenu) if action in menu.actions())
        QTest.mouseClick(bar, LEFT, pos=bar.actionGeometry(menu.menuAction()).center())
        assert menu.isVisible() and action.isEnabled()
        QTest.mouseClick(menu, LEFT, pos=menu.actionGeometry(action).center())
        if self.window.isVisible() and not QApplication.activeModalWidget():
            self.activate()  # no window manager gives the focus back

    # Dialogs. Say what to do with one before the action that opens it.

    def expect(self, answer):
        self._answers.append(answer)
        self._poll.start()

    def expect_button(self, caption):
        """Returns a list that receives the dialog's words."""
        said = []

        def answer(dialog):
            said.append(" ".join(label.text() for label in dialog.findChildren(QLabel)))
            click_button(dialog, caption)

        self.expect(answer)
        return said

    def agree_to(self, caption):
        """Press this button of any further dialog that has it."""
        self._agreed = caption

    def expect_typing(self, *texts):
        """Fill the dialog's fields, or its file name, in order, and press Enter."""

        def answer(dialog):
            for line, text in zip(dialog.findChildren(QLineEdit), texts, strict=False):
                line.selectAll()
                QTest.keyClicks(line, str(text))
                if completer := line.completer():
                    completer.popup().hide()
            QTest.keyClick(dialog.findChild(QLineEdit), Qt.Key.Key_Return)

        self.expect(answer)

    def stop_answering(self):
        self._poll.stop()
        self._watchdog.stop()

    def _end_unexpected_question(self):
        """Or the test would wait for ever."""
        dialog, before = QApplication.activeModalWidget(), self._unanswered
        self._unanswered = dialog if isinstance(dialog, QMessageBox | QFileDialog) else None
        if before is not None and dialog is before:
            words = [label.text() for label in dialog.findChildren(QLabel)]
            dialog.done(0)
            raise AssertionError(f"Nobody expected this dialog: {words}")

    def _answer_next(self):
        dialog = QApplication.activeModalWidget()
        if dialog and self._agreed and not self._answers and dialog not in self._answering:
            self.expect_button(self._agreed)
        if dialog and self._answers and dialog not in self._answering:
            # From a timer of its own: an answer may open the next dialog, and the poll must go on meanwhile.
            self._answering.append(dialog)
            answer = self._answers.pop(0)
            QTimer.singleShot(0, lambda: self._run_answer(answer, dialog))

    def _run_answer(self, answer, dialog):
        try:
            answer(dialog)
        except Exception as error:
            self._failure = error
            dialog.reject()
        self.window.activateWindow()


def click_button(dialog, caption):
    buttons = {button.text().replace("&", ""): button for button in dialog.findChildren(QAbstractButton)}
    QTest.mouseClick(buttons[caption], LEFT)
