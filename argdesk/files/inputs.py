"""The cases that a list of paths names: files, the files in folders, and each record of a corpus."""

import io
import lzma
import os
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from argdesk.domain.errors import InputError
from argdesk.files.opening import CORPUS_SUFFIXES, MAP_SUFFIXES, OpenedFile, open_content
from argdesk.formats import file_bytes, standoff
from argdesk.formats.file_bytes import as_text, read_bytes
from argdesk.formats.json_parsing import parse
from argdesk.formats.standoff import Record
from argdesk.ingest.file_reader import SUFFIXES

# An old Word file is taken up only to be listed as unreadable, so that its absence is noticed.
_WANTED_IN_FOLDERS = (*SUFFIXES, *(suffix for suffix in MAP_SUFFIXES if suffix != ".scm"), ".doc")


class Input(NamedTuple):
    """A file, or one line of a corpus. It is not parsed yet, so it is cheap to send to another process."""

    path: Path
    line: int = 0
    """Its number in the corpus, from 1; 0 for a whole file."""
    data: bytes = b""
    """The line itself."""
    share: float = 1.0
    """How far through its file it ends."""
    problem: str = ""
    """Why it cannot be opened, where that is known already."""

    def open(self, password: str = "") -> OpenedFile | list[Record]:
        """Its case, or its stand-off records: one for a line, and any number for a whole file."""
        if self.problem:
            raise InputError(self.problem)
        return [self.record()] if self.line else open_content(self.path, password=password)

    def record(self) -> Record:
        """The stand-off record on its line."""
        record: Record = parse(self.data)
        if not standoff.recognises(record):
            raise InputError('it is not a stand-off record: it has no "text"')
        return record

    def name_and_case(self) -> tuple[str, OpenedFile]:
        """The record's id or the file's stem, and the case; of a file with several records, the first."""
        content = self.open()
        if isinstance(content, OpenedFile):
            return self.path.stem, content
        record = content[0]
        if self.line and not record["text"].strip():
            raise InputError("its text is empty")
        name = str(record.get("id", self.line)) if self.line else self.path.stem
        return name, OpenedFile(standoff.case_of(record), "standoff")


def files_in(paths: Iterable[Path]) -> list[Path]:
    """The files given, and those of a known kind anywhere in the folders given, unless they are hidden."""
    files: list[Path] = []

    def unlistable(error: OSError) -> None:
        files.append(Path(error.filename))

    for path in paths:
        if not path.is_dir():
            files.append(path)
            continue
        for folder, folders, names in os.walk(path, onerror=unlistable):
            folders[:] = sorted(name for name in folders if not name.startswith("."))
            shown = (name for name in names if not name.startswith((".", "~$")))
            files += (
                Path(folder, name) for name in sorted(shown) if name.lower().endswith(_WANTED_IN_FOLDERS)
            )
    return list(dict.fromkeys(files))


def inputs_in(path: Path, *, limit_size: bool = False) -> Iterator[Input]:
    """An input for each line of a corpus, or else one for the file. Failures come as an input's `problem`.

    A corpus is read line by line, and may be of any size. To keep all its inputs, ask to `limit_size`.
    """
    if not path.name.lower().endswith(CORPUS_SUFFIXES):
        yield Input(path)
        return
    try:
        yield from _lines_of(path, limit_size)
    except InputError as error:
        yield Input(path, problem=str(error))
    except (lzma.LZMAError, EOFError, OSError):
        yield Input(path, problem="it is damaged or incomplete")


def _lines_of(path: Path, limit_size: bool) -> Iterator[Input]:
    head = read_bytes(path, head=4096)
    if not head.strip():
        raise InputError("it is empty")
    size, most = path.stat().st_size, file_bytes.MAX_BYTES
    with path.open("rb") as file:
        lines: io.BufferedIOBase = lzma.open(file) if path.suffix.lower() == ".xz" else file  # noqa: SIM115
        if b"\0" in head:  # UTF-16, whose lines cannot be told apart as bytes
            lines = io.BytesIO(as_text(read_bytes(path)).encode())
        for number, line in enumerate(iter(lambda: lines.readline(most), b""), 1):
            if limit_size and lines.tell() > most:
                raise file_bytes.too_large(most)
            if line.strip():
                yield Input(path, number, line, file.tell() / size)
