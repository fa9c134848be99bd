"""The cases that the inputs of `mine` and `convert` name."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from argdesk.domain.errors import InputError
from argdesk.files.opening import OpenedFile, open_content
from argdesk.formats.standoff import Record

_RECORD_FILES = (".jsonl", ".jsonl.xz")


@dataclass(frozen=True)
class Source:
    path: Path
    name: str
    """Its stand-off id, and the stem of its file in a folder of results."""
    record: Record | None = None

    def __str__(self) -> str:
        return str(self.path) if self.record is None else f"{self.path}, record {self.name}"

    def open(self, password: str) -> OpenedFile | Record:
        if self.record is not None:
            return self.record
        content = open_content(self.path, password=password)
        if isinstance(content, OpenedFile):
            return content
        if len(content) > 1:
            raise InputError(f"it holds {len(content)} stand-off records; give it the suffix .jsonl")
        return content[0]


def sources_in(paths: Sequence[Path], failed: Callable[[Path, InputError], None]) -> Iterator[Source]:
    """A source for each file, or for each record of a stand-off file. Other files are not opened yet."""
    for path in dict.fromkeys(paths):
        try:
            content = open_content(path) if path.name.lower().endswith(_RECORD_FILES) else None
        except InputError as error:
            failed(path, error)
            continue
        if isinstance(content, list):
            yield from (Source(path, record["id"], record) for record in content)
        else:
            yield Source(path, path.stem.removesuffix(".xaif"))
