"""One analyst's session, in order. Nothing here depends on exactly what the model suggests."""

import json
import os
import re
import stat
import subprocess
import sys
import time
from pathlib import Path

import docx
import pypdfium2
import pytest
from built_app import registered, titles, uninstall, wait_for

LARGEST = 300_000_000
START_MENU = r"%APPDATA%\Microsoft\Windows\Start Menu\Programs\argdesk.lnk"


def records(text):
    return [json.loads(line) for line in text.splitlines() if line.startswith("{")]


@pytest.fixture(scope="module")
def mined(app):
    """A record for each judgment, from two worker processes."""
    inputs = ["cases/*"] if sys.platform == "win32" else ["cases/appeal.docx", "cases/judgment.pdf"]
    app.run("mine", *inputs, "-o", "mined.jsonl", "--jobs", "2")
    return records((app.work / "mined.jsonl").read_text(encoding="utf-8"))


@pytest.fixture(scope="module")
def maps(app, mined):
    """The two cases, with every suggestion accepted."""
    for record in mined:
        for part in (*record["statements"], *record["arguments"]):
            part.pop("suggested", None)
    (app.work / "accepted.jsonl").write_text("\n".join(map(json.dumps, mined)), encoding="utf-8")
    app.run("convert", "accepted.jsonl", "maps/", "--jobs", "1")
    return ["maps/appeal.argdesk", "maps/judgment.argdesk"]


def test_it_is_small_and_has_its_notices(app):
    files = [path for path in app.folder.rglob("*") if path.is_file() and not path.is_symlink()]
    assert sum(path.stat().st_size for path in files) <= LARGEST
    notices = next(path for path in files if path.name == "THIRD-PARTY-NOTICES.txt").read_text(
        encoding="utf-8"
    )
    assert re.search(r"GNU LESSER GENERAL PUBLIC LICENSE\s+Version 3", notices)
    assert all(re.search(rf"^{name} \d", notices, re.MULTILINE) for name in ("numpy", "onnxruntime", "pypdf"))
    assert "Qt Commercial License" not in notices
    assert not {"gensim", "torch", "onnx"} & {
        path.name for file in files for path in file.parents[: -len(app.folder.parts)]
    }


def test_it_mines_a_word_file_and_a_pdf(mined):
    assert [record["id"] for record in mined] == ["appeal", "judgment"]
    assert all(len(record["statements"]) >= 5 and record["arguments"] for record in mined)


def test_it_writes_every_format(app, maps):
    formats = re.search(r"--to FORMAT\s+one of (.+?)\n  -", app.run("convert", "--help"), re.DOTALL)[1]
    formats = re.sub(r"\s", "", formats).split(",")
    assert {"aml", "html", "note", "pdf", "png"} <= set(formats)
    for name in formats:
        assert "boxes" not in app.run("convert", maps[0], f"written/{name}/", "--to", name)
        written = sorted((app.work / "written" / name).iterdir())
        assert written and all(path.stat().st_size for path in written), name
        if written[0].suffix == ".pdf":
            with pypdfium2.PdfDocument(written[0]) as pdf:
                assert "notice" in " ".join(page.get_textpage().get_text_range() for page in pdf), name
        elif written[0].suffix == ".docx":
            assert "notice" in docx.Document(written[0]).element.xml, name
    page = (app.work / "written/html/appeal.html").read_text(encoding="utf-8")
    assert "<style" in page and "<script" in page


def test_it_reads_back_weighs_and_compares(app, maps):
    for name in ("copy.aml", "copy.xaif.json"):
        app.run("convert", maps[0], name)
        assert "agreement" in json.loads(app.run("compare", maps[0], name, "--json"))
    assert json.loads(app.run("status", maps[0], "--json"))
    app.run("status", maps[0], "--weak-points")


def test_it_reads_old_encodings_and_american_citations(app):
    text = (
        "1. The café’s claim is barred. See Oak v. Elm, 501 U.S. 9001, 9005 (2031). We “affirm” the décret.\n"
    )
    (app.work / "old.txt").write_bytes(text.encode("cp1252"))
    app.run("convert", "old.txt", "new.txt")
    assert "café’s" in (app.work / "new.txt").read_text(encoding="utf-8")
    other = ("--library", "american.arglib")
    app.run("library", "add", "old.txt", "--no-suggestions", *other)
    assert "9001" in app.run("library", "network", *other)


@pytest.mark.skipif(sys.platform == "linux", reason="a Linux system need not have such a font")
def test_a_figure_finds_the_systems_fonts(app):
    record = {"id": "chinese", "text": "上诉被驳回。", "statements": [{"start": 0, "end": 6}]}
    (app.work / "chinese.jsonl").write_text(json.dumps(record))
    assert "boxes" not in app.run("convert", "chinese.jsonl", "chinese.pdf")
    with pypdfium2.PdfDocument(app.work / "chinese.pdf") as pdf:
        assert "上诉" in pdf[0].get_textpage().get_text_range()


def test_it_uses_the_library(app, maps):
    def library(*words):
        return records(app.run("library", *words, "--json"))

    assert library("add", *maps, "--jobs", "2")[0]["added"] == 2
    assert list(app.home.rglob("library.*"))
    assert library("search", "notices")
    assert library("search", "the landlord knew of the breach", "--like")
    assert library("keywords", "#1")
    assert library("cluster", "--groups", "2", "--picture", "clusters.png")
    for ranking in ("betweenness", "pagerank"):
        assert library("network", "--by", ranking)
    library("network", "--communities")
    library("collocations", "notice")
    library("label", "#1", "--add", "Leases")
    library("label", "#2", "--add", "Rights")
    library("profiles", "--draft")
    assert library("classify", "cases/appeal.docx")


def test_it_trains_and_uses_a_personal_model(app, maps):
    app.run("train", *maps, "-o", "personal")
    app.run("mine", "cases/appeal.docx", "-o", "personal.jsonl", "--model", "personal")
    assert records((app.work / "personal.jsonl").read_text(encoding="utf-8"))[0]["statements"]
    assert records(app.run("evaluate", "accepted.jsonl", "--model", "personal"))
    assert '"train" extra' in app.run("train", "accepted.jsonl", "-o", "full", status=1)


def test_the_window_opens_a_saved_case(app, maps):
    lock = app.work / "maps/.appeal.argdesk.lock"
    with app.window(maps[0]):
        wait_for(lock.exists)
        if sys.platform == "win32":
            wait_for(lambda: lock.stat().st_file_attributes & stat.FILE_ATTRIBUTE_HIDDEN)


@pytest.mark.skipif(sys.platform == "darwin", reason="macOS does not list another program's windows")
def test_one_window_opens_a_word_file(app):
    with app.window("cases/appeal.docx") as process:
        wait_for(lambda: any(re.search("appeal|Wrenfield", title) for title in titles(process)))
        time.sleep(10)  # for the suggestions; a fault would show as a second window
        assert len(titles(process)) == 1


def test_no_telemetry_was_kept(app, mined):
    """Left on, that of newer releases of onnxruntime keeps an identifier in the home folder."""
    kept = [str(path.relative_to(app.home)) for path in app.home.rglob("*")]
    assert not [name for name in kept if re.search("microsoft|onnx", name, re.IGNORECASE)]


def test_the_installer_registers_upgrades_and_leaves_the_users_work(app, installer, maps):
    if not installer:
        pytest.skip("needs Windows' installer")
    shortcut = Path(os.path.expandvars(START_MENU))
    file_type = registered(r"Software\Classes\.argdesk")
    command = registered(rf"Software\Classes\{file_type}\shell\open\command")
    assert shortcut.exists() and command == f'"{app.window_program}" "%1"'

    own, outdated = app.folder / "saved here.argdesk", app.folder / "_internal" / "outdated.dll"
    own.write_text("work")
    outdated.write_text("")
    with app.window(maps[1]):
        wait_for((app.work / "maps/.judgment.argdesk.lock").exists)
        assert subprocess.run([installer, "/S"], check=False).returncode == 2 and outdated.exists()
    subprocess.run([installer, "/S"], check=True)
    assert not outdated.exists() and app.run("status", maps[0])

    before = set(app.home.rglob("*"))
    uninstall(app.folder)
    assert list(app.folder.iterdir()) == [own] and set(app.home.rglob("*")) == before
    assert not shortcut.exists() and not registered(r"Software\Classes\.argdesk")
    own.unlink()
    app.folder.rmdir()
