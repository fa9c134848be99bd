"""The shape of the window's code."""

import re
from pathlib import Path

import argdesk.ui

FOLDER = Path(argdesk.ui.__file__).parent
SOURCES = {
    ".".join(path.relative_to(FOLDER.parents[1]).with_suffix("").parts): path.read_text(encoding="utf-8")
    for path in FOLDER.rglob("*.py")
}


def test_only_the_application_imports_the_window():
    imports_it = re.compile(r"^\s*(from|import) .*\bmain_window\b", re.MULTILINE)
    assert [module for module, source in SOURCES.items() if imports_it.search(source)] == ["argdesk.ui.app"]


def test_nobody_emits_the_signals_of_another_or_searches_for_state():
    stray = re.compile(r"findChild\(|\w+\.\w+\.\w+\.emit\(|(?<![\w.])(?!self\.)\w+\.\w+\.emit\(")
    assert [module for module, source in SOURCES.items() if stray.search(source)] == []
