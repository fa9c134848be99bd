"""Copies of unsaved work, kept where only the user can read them."""

import os
import uuid
from pathlib import Path
from typing import NamedTuple

from platformdirs import user_state_path

from argdesk.domain.case import Case
from argdesk.domain.errors import InputError
from argdesk.files.saving import FileStamp, write_atomically
from argdesk.files.temporary_files import remove_abandoned


class OriginalFile(NamedTuple):
    """The file that unsaved work belongs to."""

    path: Path
    stamp: FileStamp | None
    """As it was when the work began; None if that is not known."""


class RecoveryCopy(NamedTuple):
    """An ordinary case file of unsaved work, and beside it a note of its original file."""

    path: Path

    @property
    def origin_path(self) -> Path:
        return self.path.with_suffix(".origin")

    def write(self, case: Case, origin: OriginalFile | None) -> None:
        from argdesk.formats.case_file import encode

        fields = (origin.path, *(origin.stamp or ())) if origin else ()
        write_atomically(self.origin_path, os.fsencode("\0".join(map(str, fields))), private=True)
        write_atomically(self.path, encode(case), private=True)

    def origin(self) -> OriginalFile | None:
        recorded = self.origin_path.read_bytes() if self.origin_path.exists() else b""
        path, *numbers = os.fsdecode(recorded).split("\0")
        return (
            OriginalFile(Path(path), (int(numbers[0]), int(numbers[1])) if numbers else None)
            if path
            else None
        )

    def remove(self) -> None:
        self.path.unlink(missing_ok=True)
        self.origin_path.unlink(missing_ok=True)


def _folder() -> Path:
    return user_state_path("argdesk", appauthor=False) / "recovery"


def new_copy() -> RecoveryCopy:
    try:
        _folder().mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise InputError(f"{_folder()} cannot be made: {error.strerror}") from error
    return RecoveryCopy(_folder() / f"{uuid.uuid4().hex}.argdesk")


def copies() -> list[RecoveryCopy]:
    remove_abandoned(_folder())
    return [RecoveryCopy(path) for path in sorted(_folder().glob("*.argdesk"))]
