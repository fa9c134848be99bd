"""Remake the pictures in docs/images from the running app:  python -m tests.pictures [NAME...]

It runs on Linux, with no display and an empty home folder. `window` and `dark` show what the bundled model
suggests; the others have maps that are made here. Every case in them is fictional.
"""

import os
import sys
import tempfile
from dataclasses import replace
from pathlib import Path

import numpy as np
import pypdfium2
from PySide6.QtCore import QEvent, QRect, QSettings
from PySide6.QtGui import QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from argdesk.domain.argument import Answer, LinkRef, Relation, Role, Speaker, State, ToulminRole
from argdesk.domain.edits import links, review, schemes, statements
from argdesk.export.export_case import render
from argdesk.export.options import ExportOptions
from argdesk.library import store
from argdesk.reasoning.scheme_catalogue import bundled_schemes
from argdesk.reasoning.wigmore import Evidence
from argdesk.ui import app, theme
from argdesk.ui.dialogs.compare_maps import CompareDialog
from argdesk.ui.dialogs.weak_points_and_disputes import WeakPointsDialog
from argdesk.ui.library.window import LibraryWindow
from tests.appeal import appeal
from tests.benchmarks.window_speed import Waiter, leave, new_user
from tests.library import fiction
from tests.reasoning.maps import drawn
from tests.ui.test_library import Librarian

IMAGES = Path(__file__).resolve().parents[1] / "docs" / "images"
PICTURES = {}


def picture(make):
    """`make` works a new window, and returns an image."""
    PICTURES[make.__name__.replace("_", "-")] = make
    return make


def grab(widget, area=None):
    QTest.qWait(500)  # for cards that glide, and for what waits on a timer
    return widget.grab(area or widget.rect())


def map_and_details(user, height):
    window = user.window
    corner = window.canvas_pane.mapTo(window, window.canvas_pane.rect().topLeft())
    return grab(window, QRect(corner.x(), corner.y(), window.width() - corner.x(), height))


def suggested(user):
    user.choose("example")
    user.qtbot.waitUntil(lambda: bool(user.session.selection))
    QTest.qWait(400)
    user.settle()


def with_scheme():
    """The appeal, with one reason analysed as a precedent and then undercut."""
    precedent = bundled_schemes()["Precedent"]
    case = schemes.fill_slot(
        schemes.set_scheme(appeal(State.ACCEPTED), "test>valid", precedent), "test>valid", 0, "test"
    )
    case = schemes.set_answer(case, "test>valid", 0, Answer(0))
    case, doubt = statements.add_analyst_statement(
        case, "Orchard Mills concerned a notice under a different statute."
    )
    return links.connect(case, [doubt], "test>valid", Relation.ATTACK)


def typed(sketch, words):
    """A map with no source. Each statement has its words, and any other fields."""
    case = drawn(sketch)
    fields = {key: {"text": text, "pin_cite": "", **more} for key, (text, more) in words.items()}
    return case.with_nodes(replace(case.statements[key], **more) for key, more in fields.items())


def first_page(format_name, scale, *, trimmed=False):
    """Of an export of the appeal, with a grey edge."""
    (data,) = render(appeal(State.ACCEPTED), format_name, ExportOptions())
    pixels = pypdfium2.PdfDocument(data)[0].render(scale, rev_byteorder=True).to_numpy()[:, :, :3]
    if trimmed:
        rows, columns = np.nonzero(pixels[: len(pixels) * 7 // 8].min(axis=2) < 250)  # above the page number
        pixels = pixels[rows.min() - 36 : rows.max() + 36, columns.min() - 36 : columns.max() + 36]
    pixels = np.pad(pixels, ((1, 1), (1, 1), (0, 0)), constant_values=200)
    height, width, _ = pixels.shape
    return QImage(pixels.tobytes(), width, height, 3 * width, QImage.Format.Format_RGB888).copy()


def librarian(user):
    if not (path := store.default_library_path()).exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        fiction.build(path.parent, 36, 6).rename(path)
    user.press("Ctrl+Shift+L")
    user.settle()
    LibraryWindow.shown.resize(1280, 720)
    driver = Librarian(Waiter(), LibraryWindow.shown)
    driver.stop_answering()
    driver.settle()
    return driver


@picture
def window(user):
    suggested(user)
    return grab(user.window)


@picture
def dark(user):
    theme.choose("dark")
    suggested(user)
    user.press("F7", "Alt+3")
    for issue in user.session.view.issues[:1]:
        user.session.set_filter(issue=issue)
        user.session.select(issue.holdings[:1])
    return grab(user.window)


@picture
def dragging(user):
    user.load(appeal())
    user.session.select(["no-waiver"])
    user.press("Alt+1", "Right")
    user.click(start := user.words("That finding is not", 8))
    user.carry(start, user.part("may"))
    image = grab(user.window)
    user.press("Esc")
    user.let_go(start)
    return image


@picture
def writing(user):
    user.window.resize(1120, 470)
    user.choose("new-map")
    for words, key in (
        ("The claim is in time.", "Tab"),
        ("Time ran only from the discovery of the defect.", "Tab"),
        ("The builder hid it behind a false ceiling.", "Shift+Tab"),
        ("The defect was discovered in May 2029.", "Shift+Return"),
        ("Cracks were visible in 2024.", "Shift+Return"),
        ("Those were in another wall.", "Tab"),
    ):
        user.type(words)
        user.press(key)
    user.type("Both experts agree that")
    return grab(user.window)


@picture
def view_standard(user):
    user.load(with_scheme())
    user.session.select(["test>valid"])
    user.press("F8")
    QTest.qWait(200)
    bar = user.window.inspector.verticalScrollBar()
    bar.setValue(user.window.inspector.scheme.y())
    return grab(user.window)


@picture
def view_toulmin(user):
    court = {"speaker": Speaker.COURT}
    words = {
        "claim": ("Harry is a British subject.", court),
        "data": ("Harry was born in Bermuda.", court),
        "warrant": ("People born in Bermuda are as a rule British subjects.", court),
        "backing": ("The nationality statutes say so.", court),
        "rebuttal": ("Both his parents were aliens.", {"speaker": Speaker.RESPONDENT}),
    }
    case = typed("data+warrant>claim backing>warrant rebuttal!i1", words)
    case = schemes.update_link(case, LinkRef("i1", "warrant"), role=ToulminRole.WARRANT)
    user.window.resize(1040, 620)
    user.load(schemes.update_inference(case, "i1", qualifier="presumably"))
    user.press("Ctrl+2", "F8")
    user.session.select(["warrant"])
    return map_and_details(user, user.window.canvas_pane.height())


@picture
def view_wigmore(user):
    def prosecution(evidence, belief=""):
        named = {"speaker": Speaker.APPLICANT, "speaker_name": "Prosecution"}
        return {**named, "wigmore_role": evidence, "belief": belief}

    defence = {"speaker": Speaker.RESPONDENT, "speaker_name": "Defence"}
    defence["wigmore_role"] = f"{Evidence.EXPLANATORY}Def"
    words = {
        "a": ("Holt set fire to the barn.", prosecution(Evidence.CIRCUMSTANCE, "Belief")),
        "b": ("Holt was at the barn at midnight.", prosecution(Evidence.CIRCUMSTANCE, "Strong belief")),
        "c": ("A neighbour says that she saw him there.", prosecution("", "Doubt")),
        "d": ("The night was dark and she stood far off.", defence),
        "e": ("His boot prints were found by the door.", prosecution(Evidence.CORROBORATIVE)),
        "f": ("Holt had bought petrol that day.", prosecution(Evidence.CIRCUMSTANCE)),
        "g": ("He bought petrol every week for his boat.", defence),
    }
    user.window.resize(1040, 960)
    user.load(schemes.update_inference(typed("b>a c>b d!c e>b f>a g!i5", words), "i1", qualifier="Strong"))
    user.press("Ctrl+3", "F8")
    user.session.select(["c"])
    return map_and_details(user, user.window.canvas_pane.height())


@picture
def weak_points(user):
    user.load(with_scheme())
    user.choose("weak-points")
    dialog = user.window.findChild(WeakPointsDialog)
    dialog.resize(680, 520)
    return grab(dialog)


@picture
def compare(user):
    user.load(appeal(State.ACCEPTED))
    other = review.reject(appeal(State.ACCEPTED), ["shopfront", LinkRef("choice>knows", "choice")])
    other = links.connect(other, ["choice"], "no-waiver")
    other = statements.update_statements(other, ["may"], speaker=Speaker.EARLIER_BODY)
    other = statements.update_statements(other, ["purpose"], role=Role.REASON)
    dialog = CompareDialog(user.window, user.session, other, "second-reader.argdesk")
    dialog.resize(940, 430)
    dialog.show()
    return grab(dialog)


@picture
def case_note(_user):
    return first_page("note-pdf", 1.7, trimmed=True)


@picture
def exported_page(_user):
    return first_page("pdf", 1.5)


@picture
def library_search(user):
    driver = librarian(user)
    driver.enter("public watchdog")
    return grab(driver.window)


@picture
def library_cases(user):
    driver = librarian(user)
    driver.turn_to(driver.window.cases)
    return grab(driver.window)


@picture
def library_citations(user):
    driver = librarian(user)
    driver.click(driver.row(driver.turn_to(driver.window.citations).ranking, 4))
    driver.settle()
    return grab(driver.window)


@picture
def library_subjects(user):
    theme.choose("dark")
    driver = librarian(user)
    driver.turn_to(driver.window.subjects)
    return grab(driver.window)


@picture
def library_recurring(user):
    driver = librarian(user)
    driver.turn_to(driver.window.recurring)
    return grab(driver.window)


def main(names):
    if sys.platform != "linux":
        sys.exit("Only on Linux does an empty home folder keep your own settings and library out of them")
    if unknown := set(names) - PICTURES.keys():
        sys.exit(f"There is no picture {', '.join(unknown)}; there are: {', '.join(PICTURES)}")
    with tempfile.TemporaryDirectory() as home:
        os.environ.update({f"XDG_{kind}_HOME": home for kind in ("CONFIG", "DATA", "STATE")})
        os.environ.update(HOME=home, QT_QPA_PLATFORM="offscreen")
        app.prepare(application := QApplication([]))
        for name in names or PICTURES:
            QSettings().clear()
            theme.choose("light")
            user = new_user()
            user.window.resize(1366, 738)
            user.settle()
            PICTURES[name](user).save(str(IMAGES / f"{name}.png"))
            print(name, flush=True)
            user.session.end_draft()
            for top in application.topLevelWidgets():
                if top is not user.window:
                    top.close()
            leave(user)
            application.sendPostedEvents(None, QEvent.Type.DeferredDelete)


if __name__ == "__main__":
    main(sys.argv[1:])
