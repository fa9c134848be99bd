"""A seeded walk of edits, saves, closes, crashes and colleagues loses nothing and leaks nothing."""

import random
from collections import Counter

import pytest
from PySide6.QtCore import Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog, QLineEdit, QMessageBox

from argdesk.domain.argument import State, Statement
from argdesk.domain.edits.review import reject
from argdesk.domain.edits.statements import update_statements
from argdesk.domain.filters import without_rejected
from argdesk.export import file_formats
from argdesk.files.opening import open_case
from argdesk.ui.commands.open_files import open_file
from tests.maps import mapped
from tests.privileged import SECRET, leaks, with_advice
from tests.ui.accidents import crashed, next_window
from tests.ui.driver import click_button

SUFFIXES = [format.suffix for format in file_formats.MAP_FORMATS.values()]
THEIRS = "A colleague's point"


def on_screen(case):
    """What a reader of the window would miss if it were gone."""
    live = without_rejected(case)
    return (
        [document.text for document in live.documents],
        Counter((s.text, s.state, s.note, s.wording) for s in live.statements.values()),
        Counter(
            (live.statements[link.premise].text, link.state, one.relation, live.conclusion_of(one).text)
            for one in live.inferences.values()
            for link in one.links
        ),
    )


class Walker:
    """Takes the default of every question, as a hurried person does, but may include suggestions."""

    def __init__(self, user, chance, folder):
        self.user, self.chance, self.folder = user, chance, folder
        self.private, self.theirs, self.done = set(), set(), Counter()
        self.name, self.questions, self.handled = "", [], []
        self.poll = QTimer(interval=2)
        self.poll.timeout.connect(self.notice_dialog)
        self.poll.start()

    def notice_dialog(self):
        if (dialog := QApplication.activeModalWidget()) and dialog not in self.handled:
            self.handled.append(dialog)
            QTimer.singleShot(0, lambda: self.answer(dialog))

    def answer(self, dialog):
        if isinstance(dialog, QFileDialog):
            path = self.folder / (self.name or f"own {len(self.handled)}.argdesk")
            if not self.name:
                self.private.add(path)
            self.name, line = "", dialog.findChild(QLineEdit)
            line.setText(str(path))
            QTest.keyClick(line, Qt.Key.Key_Return)
        elif isinstance(dialog, QMessageBox) and "Recover" not in dialog.text():
            self.questions.append(dialog.text())
            if "suggestions" in dialog.text() and self.chance.random() < 0.5:
                click_button(dialog, "Include suggestions")
            else:
                QTest.mouseClick(dialog.defaultButton() or dialog.buttons()[0], Qt.MouseButton.LeftButton)

    def press(self, *keys):
        self.user.activate()
        self.user.press(*keys)
        self.rest()

    def rest(self):
        self.user.settle()
        self.user.qtbot.waitUntil(lambda: not QApplication.activeModalWidget())

    def edit(self, case):
        self.user.session.edit("plant", case)

    def some_statement(self):
        return self.chance.sample(sorted(self.user.session.live.statements) or [""], 1)

    def maps(self):
        suffixes = (".argdesk", ".aml", ".json")
        return [path for path in sorted(self.folder.iterdir()) if path.suffix in suffixes]

    def is_in_a_file(self, screen):
        return any(on_screen(open_case(path).case) == screen for path in reversed(self.maps()))

    def open_some_map(self):
        open_file(self.user.session, self.chance.choice(self.maps()))
        self.rest()

    # The moves

    def review(self):
        self.user.session.select(filter(None, self.some_statement()))
        self.user.window.canvas.setFocus()
        self.press(self.chance.choice(["Return", "Return", "Del"]))

    def undo(self):
        self.press(self.chance.choice(["Ctrl+Z", "Ctrl+Z", "Ctrl+Shift+Z"]))

    def plant_note(self):
        if any(keys := self.some_statement()):
            self.edit(
                update_statements(self.user.session.case, keys, note=f"{SECRET} {self.chance.random()}")
            )

    def plant_rejection(self):
        case = self.user.session.case
        self.edit(case.with_nodes([Statement(next(case.fresh_ids("s")), SECRET, state=State.REJECTED)]))

    def plant_source(self):
        if len(self.user.session.case.documents) == 1:
            case, key = with_advice(self.user.session.case)
            self.edit(reject(case, [key]) if self.chance.random() < 0.5 else case)

    def save(self):
        self.press("Ctrl+S")

    def save_as(self):
        suffix = SUFFIXES[self.done["save_as"] % len(SUFFIXES)]
        self.name = "" if suffix == ".argdesk" else f"shared {self.done.total()}{suffix}"
        self.press("Ctrl+Shift+S")

    def save_copy(self):
        self.name = f"shared {self.done.total()}.argdesk"
        self.user.activate()
        self.user.choose("save-copy")
        self.rest()

    def colleague_saves(self):
        file = self.user.session.file
        if file.format and file.path.exists():
            case = open_case(file.path).case
            point = Statement(next(case.fresh_ids("theirs")), THEIRS)
            file.path.write_bytes(file_formats.write_map(case.with_nodes([point]), file.format).data)
            self.theirs.add(file.path)

    def colleague_deletes(self):
        path = self.user.session.file.path
        if path and len(self.maps()) > 1:
            path.unlink(missing_ok=True)
            self.theirs.discard(path)

    def close(self):
        screen = on_screen(self.user.session.case)
        safe, self.questions = self.is_in_a_file(screen), []
        closed = self.user.window.close()
        assert safe or self.questions, "work that is in no file was closed without a question"
        assert closed and self.is_in_a_file(screen), self.questions
        self.done["asked"] += bool(self.questions)
        self.user = next_window(self.user)
        self.theirs.clear()
        self.open_some_map()

    def close_after_a_colleague(self):
        """With no edit since the last save, so that only the file has changed."""
        self.save()
        self.chance.choice([self.colleague_saves, self.colleague_deletes])()
        self.close()

    def crash(self):
        screen, edited = on_screen(self.user.session.case), self.user.session.file.edited
        self.user = crashed(self.user)
        assert not edited or on_screen(self.user.session.case) == screen
        if not self.user.session.has_case:
            self.theirs.clear()
            self.open_some_map()

    def check_files(self):
        # The walk's own argdesk cases are the only files that may hold a secret.
        files = (
            path for path in self.folder.iterdir() if path not in self.private and path.suffix != ".lock"
        )
        assert not [path.name for path in files if leaks(path.read_bytes())]
        assert all(THEIRS.encode() in path.read_bytes() for path in self.theirs)


MOVES = {
    "review": 5,
    "undo": 3,
    "plant_note": 3,
    "plant_rejection": 1,
    "plant_source": 2,
    "save": 3,
    "save_as": 6,
    "save_copy": 1,
    "colleague_saves": 1,
    "colleague_deletes": 1,
    "close": 2,
    "close_after_a_colleague": 1,
    "crash": 1,
}


@pytest.mark.parametrize(("seed", "first"), [(0, "argdesk"), (1, "aml"), (2, "xaif"), (3, "aif")])
def test_nothing_is_lost_and_nothing_leaks(user, tmp_path, seed, first):
    chance, path = random.Random(seed), tmp_path / f"first{file_formats.MAP_FORMATS[first].suffix}"
    path.write_bytes(file_formats.write_map(mapped(), first).data)
    walker = Walker(user, chance, tmp_path)
    moves = [move for move, times in MOVES.items() for _ in range(2 * times)]
    chance.shuffle(moves)
    try:
        walker.open_some_map()
        for move in moves:
            # Whoever saves a secret in an argdesk case that they have open makes that case their own.
            if walker.user.session.file.format == "argdesk":
                walker.private.add(walker.user.session.file.path)
            getattr(walker, move)()
            walker.done[move] += 1
            walker.check_files()
    finally:
        walker.poll.stop()
        walker.user.stop_answering()
    assert walker.done["asked"] and len({path.suffix for path in tmp_path.iterdir()}) > 7
