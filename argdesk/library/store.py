"""The library file: opening it, its version, and its settings."""

import os
import secrets
import sqlite3
import threading
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from functools import wraps
from pathlib import Path
from typing import Any, TypeVar

import platformdirs

from argdesk.bundled import RESOURCES
from argdesk.domain.errors import InputError

T = TypeVar("T")

VERSION = 2
SUFFIX = ".arglib"
_APPLICATION_ID = int.from_bytes(b"argd")
_BUSY_TIMEOUT_SECONDS = 30
_CAUSES = {
    "SQLITE_NOTADB": "it is not an argdesk library",
    "SQLITE_CORRUPT": "it is damaged; restore it from a backup, or add the cases to a new library",
    "SQLITE_FULL": "the disk is full",
    "SQLITE_READONLY": "it is read-only",
    "SQLITE_BUSY": "another program is writing to it; try again when that has finished",
    "SQLITE_CANTOPEN": "it cannot be opened",
    "SQLITE_IOERR": "its disk cannot be read or written",
}


class LibraryError(InputError):
    """A fault of the library's own file, and not of something that was given to it."""


class Library:
    """An open library: one SQLite connection, for one thread. Readers go on while another writes."""

    def __init__(self, path: Path, connection: sqlite3.Connection) -> None:
        self.path, self.sql = path, connection
        # By case and passage, the pin-cites that differ from those in rows already read.
        self.new_pins: dict[int, dict[int, str]] = {}

    def column(self, query: str, *values: object) -> list[Any]:
        """Run an SQL query, and return the first value of each row."""
        return [row[0] for row in self.sql.execute(query, values)]

    def setting(self, name: str) -> bytes | None:
        return next(iter(self.column("SELECT value FROM settings WHERE name = ?", name)), None)

    def set_setting(self, name: str, value: bytes | None) -> None:
        """Store a named value in the library; None deletes it."""
        if value is None:
            self.sql.execute("DELETE FROM settings WHERE name = ?", (name,))
        else:
            self.sql.execute("REPLACE INTO settings VALUES (?, ?)", (name, value))

    @property
    def version(self) -> int:
        return int(self.column("PRAGMA user_version")[0])

    def upgrade(self) -> None:
        """Bring the file to the current version.

        Opening does not, so that a read-only old one can be read.
        """
        if self.version < VERSION:
            with self.transaction():
                # Another connection may have got here first.
                if self.version < VERSION:
                    self.run_script("version-2.sql")
                    self.sql.execute(f"PRAGMA user_version = {VERSION}")

    def run_script(self, name: str) -> None:
        """Run a file of `resources/library` by statements, as `executescript` would end a transaction."""
        for statement in (RESOURCES / "library" / name).read_text(encoding="utf-8").split(";\n"):
            self.sql.execute(statement)

    @contextmanager
    def changing_cases(self) -> Iterator[None]:
        """A transaction that changes the cases, and so clears whatever `cached_until_cases_change` holds."""
        self.upgrade()
        with self.transaction():
            yield
            self.set_setting("revision", secrets.token_bytes(8))

    @contextmanager
    def snapshot(self) -> Iterator[None]:
        """Read one unchanging view of the file, whatever is added meanwhile."""
        self.sql.execute("SAVEPOINT reading")
        try:
            yield
        finally:
            self.sql.execute("RELEASE reading")

    @contextmanager
    def transaction(self) -> Iterator[None]:
        self.sql.execute("BEGIN IMMEDIATE")
        with self.sql:
            yield


def default_library_path() -> Path:
    return platformdirs.user_data_path("argdesk", appauthor=False) / f"library{SUFFIX}"


@contextmanager
def open_library(path: Path, *, create: bool = False) -> Iterator[Library]:
    """Open a library for the length of a `with` block. Faults of its file raise `LibraryError`."""
    try:
        if create and not path.exists():
            path.parent.mkdir(parents=True, exist_ok=True)
            # SQLite gives its side files the permissions of this one.
            os.close(os.open(path, os.O_CREAT | os.O_WRONLY, 0o600))
    except OSError as error:
        raise LibraryError(f"it cannot be created ({(error.strerror or '').lower()})") from error
    if not path.is_file():
        raise LibraryError("it is a folder, not a library" if path.is_dir() else "there is no such library")
    try:
        with closing(
            sqlite3.connect(path, timeout=_BUSY_TIMEOUT_SECONDS, isolation_level=None)
        ) as connection:
            library = Library(path, connection)
            _prepare(library)
            yield library
    except sqlite3.DatabaseError as error:
        code = "_".join(getattr(error, "sqlite_errorname", "").split("_")[:2])
        if code not in _CAUSES:
            raise
        raise LibraryError(_CAUSES[code]) from error


def cached_until_cases_change(build: Callable[[Library], T]) -> Callable[[Library], T]:
    """Decorate a function that builds something from all the cases, to reuse its last result."""
    kept: dict[object, T] = {}
    lock = threading.Lock()

    @wraps(build)
    def current(library: Library) -> T:
        with lock, library.snapshot():
            revision = library.path, library.setting("revision")
            if revision not in kept:
                kept.clear()
                kept[revision] = build(library)
            return kept[revision]

    return current


def _prepare(library: Library) -> None:
    if not library.column("SELECT name FROM sqlite_master LIMIT 1"):
        _create_tables(library)
    if library.column("PRAGMA application_id") != [_APPLICATION_ID]:
        raise LibraryError(_CAUSES["SQLITE_NOTADB"])
    if library.version > VERSION:
        raise LibraryError("it was written by a newer argdesk; update argdesk to open it")
    # Removed text is overwritten, for it may be privileged.
    library.sql.executescript(
        "PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON; PRAGMA synchronous = NORMAL"
    )


def _create_tables(library: Library) -> None:
    library.path.chmod(0o600)
    library.sql.execute("PRAGMA journal_mode = WAL")
    with library.transaction():
        # Another connection may have got here first.
        if not library.column("SELECT name FROM sqlite_master LIMIT 1"):
            library.run_script("schema.sql")
            library.run_script("version-2.sql")
            library.sql.execute(f"PRAGMA application_id = {_APPLICATION_ID}")
            library.sql.execute(f"PRAGMA user_version = {VERSION}")
