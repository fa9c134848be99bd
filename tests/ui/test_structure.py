"""The shape of the window's code."""

import ast
import re
from pathlib import Path

import networkx

import argdesk.ui

FOLDER = Path(argdesk.ui.__file__).parent
SOURCES = {
    ".".join(path.relative_to(FOLDER.parents[1]).with_suffix("").parts): path.read_text(encoding="utf-8")
    for path in FOLDER.rglob("*.py")
}


def imports():
    """Those inside functions and those for type checking count too."""
    graph = networkx.DiGraph()
    for module, source in SOURCES.items():
        for node in ast.walk(ast.parse(source)):
            if isinstance(node, ast.ImportFrom):
                named = {node.module, *(f"{node.module}.{one.name}" for one in node.names)}
                graph.add_edges_from((module, other) for other in named & SOURCES.keys())
    return graph


def test_no_modules_import_each_other_in_a_circle():
    assert [part for part in networkx.strongly_connected_components(imports()) if len(part) > 1] == []


def test_only_the_application_imports_the_window():
    assert set(imports().predecessors("argdesk.ui.window.main_window")) == {"argdesk.ui.app"}


def test_nobody_emits_the_signals_of_another_or_searches_for_state():
    stray = re.compile(r"findChild\(|\w+\.\w+\.\w+\.emit\(|(?<![\w.])(?!self\.)\w+\.\w+\.emit\(")
    assert [module for module, source in SOURCES.items() if stray.search(source)] == []
