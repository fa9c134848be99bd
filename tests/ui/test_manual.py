import re

from PySide6.QtCore import QUrl
from PySide6.QtGui import QTextCursor

from argdesk.bundled import MANUAL
from argdesk.ui.dialogs.manual import ManualDialog


def links(page):
    return re.findall(r"\]\(([^)]+)\)", page.read_text(encoding="utf-8"))


def words(text):
    return re.sub(r"\W|_", "", text.lower())


def headings_in_sight(view):
    blocks = map(view.document().findBlockByNumber, range(view.document().blockCount()))
    return [
        words(block.text())
        for block in blocks
        if block.blockFormat().headingLevel()
        and view.viewport().rect().intersects(view.cursorRect(QTextCursor(block)))
    ]


def opened(user):
    user.choose("manual")
    return user.window.findChild(ManualDialog)


def test_help_opens_at_the_guide_and_lists_the_manual_alone(user):
    dialog = opened(user)
    assert dialog.page.toPlainText().startswith("Mapping a judgment")
    listed = [dialog.contents.item(row).text() for row in range(dialog.contents.count())]
    titles = [page.read_text(encoding="utf-8").splitlines()[0][2:] for page in MANUAL.glob("*.md")]
    assert sorted(listed) == sorted(titles)


def test_every_link_in_help_leads_to_its_page_and_heading(user):
    dialog = opened(user)
    view = dialog.page
    for page in MANUAL.glob("*.md"):
        for link in links(page):
            if link.endswith(".png"):
                continue
            name, _, heading = link.partition("#")
            view.anchorClicked.emit(QUrl(page.name))
            view.anchorClicked.emit(QUrl(link))
            title = (MANUAL / (name or page.name)).read_text(encoding="utf-8").splitlines()[0][2:]
            assert view.toPlainText().startswith(title), (page.name, link)
            assert words(heading or title) in headings_in_sight(view), (page.name, link)


def test_every_link_in_the_docs_leads_to_a_file():
    for page in (*MANUAL.rglob("*.md"), *MANUAL.parent.glob("*.md"), MANUAL.parent / "models" / "README.md"):
        for link in links(page):
            assert link.startswith("http") or (page.parent / link.partition("#")[0]).exists(), (page, link)
