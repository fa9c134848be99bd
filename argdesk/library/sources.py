"""The cases in files, folders and stand-off corpora, one piece at a time."""

import io
import lzma
import os
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import NamedTuple, Protocol

from argdesk.domain.case import Case
from argdesk.domain.errors import InputError
from argdesk.files.opening import MAP_SUFFIXES
from argdesk.formats import standoff
from argdesk.formats.file_bytes import MAX_BYTES, as_text, read_bytes
from argdesk.formats.json_parsing import parse
from argdesk.ingest.file_reader import SUFFIXES
from argdesk.library.add_log import file_and_line

_CORPORA = (".jsonl", ".jsonl.xz")
# An old Word file is taken up only to be listed as unreadable, so that its absence is noticed.
_WANTED = (
    *SUFFIXES,
    *(suffix for suffix in MAP_SUFFIXES if suffix != ".scm"),
    *_CORPORA,
    ".doc",
)


class Opened(Protocol):
    @property
    def case(self) -> Case: ...
    @property
    def format(self) -> str | None:
        """None for a judgment, which has no map yet."""


Opener = Callable[[Path], Opened]
"""Opens any one file. It is sent to other processes, so it is a function of a module."""


class Piece(NamedTuple):
    """A file, or one line of a corpus."""

    path: Path
    line: int = 0
    record: bytes = b""
    share: float = 1.0
    """How far through its file it ends."""
    problem: str = ""

    @property
    def place(self) -> str:
        return file_and_line(self.path, self.line)


class Read(NamedTuple):
    name: str
    case: Case
    is_judgment: bool


def files_in(paths: Iterable[Path]) -> list[Path]:
    """Those given, and those of a known kind anywhere in the folders given. Hidden ones are passed over."""
    files: list[Path] = []

    def unlistable(error: OSError) -> None:
        files.append(Path(error.filename))

    for path in paths:
        if not path.is_dir():
            files.append(path)
            continue
        for folder, folders, names in os.walk(path, onerror=unlistable):
            folders[:] = sorted(name for name in folders if not name.startswith("."))
            wanted = (
                name for name in names if name.lower().endswith(_WANTED) and not name.startswith((".", "~$"))
            )
            files += (Path(folder, name) for name in sorted(wanted))
    return list(dict.fromkeys(files))


def pieces_of(path: Path) -> Iterator[Piece]:
    if not path.name.lower().endswith(_CORPORA):
        yield Piece(path)
        return
    try:
        yield from _records(path)
    except InputError as error:
        yield Piece(path, problem=str(error))
    except (lzma.LZMAError, EOFError, OSError):
        yield Piece(path, problem="it is damaged or incomplete")


def read_piece(piece: Piece, opener: Opener) -> Read:
    if piece.problem:
        raise InputError(piece.problem)
    if not piece.line:
        opened = opener(piece.path)
        return Read(piece.path.stem, opened.case, opened.format is None)
    record = parse(as_text(piece.record))
    if not standoff.recognises(record):
        raise InputError('it is not a stand-off record: it has no "text"')
    if not record["text"].strip():
        raise InputError("its text is empty")
    return Read(str(record.get("id", piece.line)), standoff.case_of(record), False)


def _records(path: Path) -> Iterator[Piece]:
    """Line by line, so that a corpus is never in memory whole."""
    head = read_bytes(path, head=4096)
    if not head.strip():
        raise InputError("it is empty")
    size = path.stat().st_size
    with path.open("rb") as file:
        lines: io.BufferedIOBase = lzma.open(file) if path.suffix.lower() == ".xz" else file  # noqa: SIM115
        if b"\0" in head:  # UTF-16, whose lines cannot be told apart as bytes
            lines = io.BytesIO(as_text(read_bytes(path)).encode())
        for number, line in enumerate(iter(lambda: lines.readline(MAX_BYTES), b""), 1):
            if line.strip():
                yield Piece(path, number, line, file.tell() / size)
