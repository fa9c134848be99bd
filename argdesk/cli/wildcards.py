"""Wildcards in lists of files. The shells of Windows leave them to the program."""

import argparse
import glob
import stat
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import Any

SHELL_EXPANDS = sys.platform != "win32"


class ExpandWildcards(argparse.Action):
    """The argparse action for a list of paths, which expands `*` and `?` where the shell does not."""

    def __call__(
        self, parser: argparse.ArgumentParser, namespace: argparse.Namespace, values: Any, option: Any = None
    ) -> None:
        paths: Iterable[Path] = values if SHELL_EXPANDS else (p for one in values for p in _matches(one))
        setattr(namespace, self.dest, list(paths))


def _matches(pattern: Path) -> list[Path]:
    """The files that `*` and `?` stand for, in order; with none, the pattern, to be reported as missing."""
    if not {"*", "?"} & set(str(pattern)):
        return [pattern]
    # Square brackets are plain characters, as in "[2031] EWCA Civ*.docx".
    found = map(Path, glob.glob(str(pattern).replace("[", "[[]")))  # noqa: PTH207 (takes absolute patterns)
    return sorted(path for path in found if not _is_hidden(path)) or [pattern]


def _is_hidden(path: Path) -> bool:
    """Whether Windows hides the file, as it does the "~$NAME.docx" beside an open Word document."""
    return bool(getattr(path.lstat(), "st_file_attributes", 0) & stat.FILE_ATTRIBUTE_HIDDEN)
