"""Copies of unsaved work, kept where only the user can read them."""

import os
import uuid
from pathlib import Path
from typing import NamedTuple

from platformdirs import user_state_path

from argdesk.domain.case import Case
from argdesk.domain.errors import InputError


class Copy(NamedTuple):
    """An ordinary case file, and beside it the path of the file that the work belongs to."""

    path: Path

    @property
    def origin_path(self) -> Path:
        return self.path.with_suffix(".origin")

    def write(self, case: Case, origin: Path | None) -> None:
        from argdesk.formats.native import encode
        from argdesk.workspace.saving import write_atomically

        write_atomically(self.origin_path, os.fsencode(origin or ""), private=True)
        write_atomically(self.path, encode(case), private=True)

    def origin(self) -> Path | None:
        recorded = self.origin_path.read_bytes() if self.origin_path.exists() else b""
        return Path(os.fsdecode(recorded)) if recorded else None

    def remove(self) -> None:
        self.path.unlink(missing_ok=True)
        self.origin_path.unlink(missing_ok=True)


def _folder() -> Path:
    return user_state_path("argdesk", appauthor=False) / "recovery"


def new_copy() -> Copy:
    try:
        _folder().mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise InputError(f"{_folder()} cannot be made: {error.strerror}") from error
    return Copy(_folder() / f"{uuid.uuid4().hex}.argdesk")


def copies() -> list[Copy]:
    return [Copy(path) for path in sorted(_folder().glob("*.argdesk"))]
