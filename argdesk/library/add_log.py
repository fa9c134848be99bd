"""The record of what adding left undone: interrupted runs, and files that could not be read."""

import json
from collections.abc import Iterable, Sequence
from pathlib import Path

from argdesk.library.store import Library


def file_and_line(path: object, line: int) -> str:
    return f"{path}, line {line}" if line else str(path)


def unfinished(library: Library) -> list[Path]:
    """The paths that were being added when the work was interrupted. Adding them again resumes."""
    return [Path(name) for name in json.loads(library.setting("unfinished") or "[]")]


def save_unfinished(library: Library, paths: Iterable[Path]) -> None:
    library.set_setting("unfinished", json.dumps(list(dict.fromkeys(map(str, paths)))).encode())


def problems(library: Library) -> list[tuple[str, str]]:
    """Every file that could not be read when it was last tried, and why."""
    rows = library.sql.execute("SELECT path, line, problem FROM readings WHERE problem != ''")
    return [(file_and_line(path, line), problem) for path, line, problem in rows]


def forget_problems(library: Library, paths: Sequence[Path]) -> None:
    """Clear the problems of these files and folders, which are about to be tried again."""
    given = set(paths)
    for name in library.column("SELECT DISTINCT path FROM readings WHERE problem != ''"):
        if not given.isdisjoint((Path(name), *Path(name).parents)):
            library.sql.execute("DELETE FROM readings WHERE path = ? AND problem != ''", (name,))
