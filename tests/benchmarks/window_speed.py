"""The window: launch, opening, gestures, and the longest stall of the event loop during each job."""

import os
import sys
import tempfile
import time
from itertools import pairwise
from pathlib import Path
from statistics import median

from PySide6.QtCore import QEventLoop, QPoint, Qt, QTimer
from PySide6.QtWidgets import QApplication

from argdesk.cli.main import main as argdesk
from argdesk.domain.argument import State
from argdesk.domain.edits.sources import new_case
from argdesk.formats.case_file import encode
from argdesk.ingest.plain_text import document_from_text
from argdesk.ui.commands.open_files import open_file
from argdesk.ui.jobs import JobRunner
from argdesk.ui.state.editor import Pane
from argdesk.ui.window.main_window import MainWindow
from tests.benchmarks.inputs import CORPUS, USUAL_STATEMENTS, USUAL_WORDS, map_of, text_of
from tests.benchmarks.timing import cost, dot_seconds, seconds
from tests.ui.driver import Driver, open_windows

BARE = """
from PySide6.QtWidgets import QApplication, QMainWindow
application = QApplication([]); window = QMainWindow(); window.show(); application.processEvents()
__import__("os")._exit(0)
"""
OURS = """
from PySide6.QtWidgets import QApplication
QApplication.exec = lambda self: (self.processEvents(), __import__("os")._exit(0))
from argdesk.cli.main import main
main([])
"""
KEYS = {
    "accept": "Return",
    "reject": "Del",
    "undo": "Ctrl+Z",
    "another sentence": "I",
    "put the sentences away": "Esc",
    "show everything": "Alt+3",
    "show main reasons": "Alt+2",
    "more suggestions": "]",
}


class Waiter:
    """What the driver needs of pytest-qt. It also notes the longest gap between turns of the event loop."""

    longest, last = 0.0, (0.0, 0.0)

    def note(self):
        """A gap counts for no more than the processor time used in it, so other programs matter little."""
        before, self.last = self.last, (time.perf_counter(), time.process_time())
        self.longest = max(self.longest, min(now - then for now, then in zip(self.last, before, strict=True)))

    def waitUntil(self, condition, timeout=None):
        loop, timer = QEventLoop(), QTimer(interval=1, timerType=Qt.TimerType.PreciseTimer)

        def tick():
            self.note()
            if condition():
                loop.quit()

        timer.timeout.connect(tick)
        timer.start()
        loop.exec()


def new_user():
    window = MainWindow.new()
    window.resize(1600, 920)
    user = Driver(Waiter(), window)
    user.stop_answering()
    user.settle()
    return user


def leave(user):
    user.settle()
    user.session.file.on_disk = user.session.case
    user.window.close()


def painted(action):
    return seconds(lambda: (action(), QApplication.processEvents()))


def gestures(count):
    user = new_user()
    user.load(map_of(count, State.SUGGESTED))
    user.session.suggester.analyse()
    user.settle()
    times = {name: [] for name in ("drag frame", "drop", "accept", "undo")}
    inferences = list(user.session.case.inferences.values())
    for one, other in list(pairwise(inferences))[len(inferences) // 4 :][:11]:
        user.show_parts(one.premises[0], other.target)
        start, end = user.part(one.premises[0]), user.part(other.target)
        user.session.select([one.id], Pane.CANVAS)
        user.carry(start, start + QPoint(0, 30))
        QApplication.processEvents()
        for step in range(1, 9):
            times["drag frame"].append(painted(lambda at=start + (end - start) * step / 8: user.hover(at)))
        times["drop"].append(painted(lambda at=end: user.let_go(at)))
        user.window.canvas.animation.stop()
        times["undo"].append(painted(lambda: user.press("Ctrl+Z")))
        user.window.canvas.animation.stop()
        times["accept"].append(painted(lambda: user.press("Return")))
    leave(user)
    return {name: median(values) for name, values in times.items()}


def job(title, user, start):
    user.qtbot.note()
    user.qtbot.longest, began = 0, time.perf_counter()
    start()
    user.qtbot.note()
    runners = user.window.findChildren(JobRunner)
    user.qtbot.waitUntil(lambda: not any(runner.busy for runner in runners))
    print(
        f"{title:46}{time.perf_counter() - began:7.2f} s, longest stall {1000 * user.qtbot.longest:4.0f} ms"
    )


def export(user, format_name):
    from argdesk.export.export_case import render
    from argdesk.export.options import ExportOptions

    case = user.session.case
    user.session.opener.start(
        lambda progress: render(case, format_name, ExportOptions(suggestions=True), progress), len, print
    )


def main():
    os.environ.setdefault("QT_QPA_PLATFORM", "xcb" if os.environ.get("DISPLAY") else "offscreen")
    bare, ours = (cost([sys.executable, "-c", script], 7).seconds for script in (BARE, OURS))
    print(f"launch: {ours:.2f} s, {ours / bare:.1f}x a bare window ({bare:.2f} s)")
    QApplication.exec = lambda _: 0  # start as a user would, and then take over the event loop
    argdesk([])
    open_windows()[0].close()
    folder = Path(tempfile.mkdtemp(dir=Path.home()))

    case = map_of(1000)
    (folder / "map.argdesk").write_bytes(encode(case))
    user = new_user()
    taken = painted(
        lambda: (
            open_file(user.session, folder / "map.argdesk"),
            user.qtbot.waitUntil(lambda: user.session.has_case),
        )
    )
    dot = dot_seconds(case)
    print(f"open and paint 1,000 statements: {taken:.2f} s, {taken / dot:.1f}x dot ({dot:.2f} s)")
    leave(user)

    small, large = gestures(USUAL_STATEMENTS), gestures(1000)
    for name, usual in small.items():
        print(
            f"{name}: {1000 * usual:.1f} ms at 60, "
            f"{1000 * large[name]:.1f} ms at 1,000: {large[name] / usual:.1f}x"
        )

    cited = " ".join(f"See Ash v Elm [2001] EWCA Civ {number}." for number in range(1, 401))
    for title, words in (("400 citations", cited), ("1 MB", " ".join(text_of(160_000).split()))):
        user = new_user()
        user.load(new_case(document_from_text(words)))
        user.session.citations.find()
        user.settle()
        taken = median(painted(user.window.reader.viewport().update) for _ in range(7))
        print(f"repaint one paragraph of {title}: {1000 * taken:.0f} ms")
        leave(user)

    stalls(folder, (1, 10, 100))
    for name in ("hudoc-garib.docx", "us-scotus-tarrant.pdf"):
        user = new_user()
        path = CORPUS.parents[1] / "samples" / "judgments" / name
        job(f"open and mine {name}", user, lambda user=user, path=path: open_file(user.session, path))
        leave(user)


def stalls(folder, sizes):
    for times in sizes:
        (folder / "judgment.txt").write_text(text_of(times * USUAL_WORDS), encoding="utf-8")
        user = new_user()
        job(
            f"open and mine, {times}x",
            user,
            lambda user=user: open_file(user.session, folder / "judgment.txt"),
        )
        for title, key in KEYS.items():
            job(f"{title}, {times}x", user, lambda user=user, key=key: user.press(key))
        user.session.file.track(folder / "saved.argdesk", "argdesk", None)
        job(f"save, {times}x", user, user.window.menus.actions["save"].trigger)
        for format_name in ("pdf", "docx"):
            job(
                f"export {format_name}, {times}x",
                user,
                lambda user=user, name=format_name: export(user, name),
            )
        leave(user)


if __name__ == "__main__":
    main()
