"""Add files, folders and corpora. A case is written whole or not at all, so adding can stop anywhere."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import accumulate
from pathlib import Path

from argdesk.domain.case import Case
from argdesk.domain.errors import InputError
from argdesk.domain.progress import Progress, no_progress
from argdesk.library.entries import Entry, Outcome, entry_of, put
from argdesk.library.readings import forget_problems, keep_unfinished, unfinished
from argdesk.library.sources import Opener, Piece, files_in, pieces_of, read_piece
from argdesk.library.store import Library
from argdesk.library.workers import core_count, spread


@dataclass
class Report:
    outcomes: Counter[Outcome] = field(default_factory=Counter)
    unchanged: int = 0
    """Read on an earlier occasion, and not read again."""
    duplicates: list[tuple[str, str]] = field(default_factory=list)
    """A file, and the title of the case that it repeats."""
    problems: list[tuple[str, str]] = field(default_factory=list)
    """A file, and why it could not be read."""

    def __str__(self) -> str:
        counts = {
            "updated": self.outcomes[Outcome.UPDATED],
            "already in the library": self.outcomes[Outcome.DUPLICATE] + self.unchanged,
            "unreadable": len(self.problems),
        }
        added = self.outcomes[Outcome.ADDED]
        rest = (f"{count:,} {what}" for what, count in counts.items() if count)
        return ", ".join((f"{added:,} {'case' if added == 1 else 'cases'} added", *rest))


def add(
    library: Library,
    paths: Sequence[Path],
    opener: Opener,
    progress: Progress = no_progress,
    *,
    suggest: bool = True,
    jobs: int | None = None,
) -> Report:
    """With `suggest`, the arguments of each judgment are suggested. Maps and records keep their own."""
    paths = [path.absolute() for path in paths]
    keep_unfinished(library, [*unfinished(library), *paths])
    forget_problems(library, paths)
    files = {path: _stamp(path) for path in files_in(paths)}
    ends = dict(zip(files, accumulate(size + 1 for size, _ in files.values()), strict=True))
    report, share = Report(), 0.0

    def waiting() -> None:
        progress(share)

    def unread() -> Iterator[Piece]:
        for path, stamp in files.items():
            query = "SELECT line FROM readings WHERE path = ? AND stamp = ? AND problem = ''"
            done = set(library.column(query, _text(path), str(stamp)))
            for piece in pieces_of(path):
                waiting()
                if piece.line in done:
                    report.unchanged += 1
                else:
                    yield piece

    work = partial(_prepare, opener=opener, suggest=suggest)
    for piece, result in spread(work, unread(), jobs or core_count(), waiting):
        _write(library, piece, str(files[piece.path]), result, report)
        reached = ends[piece.path] - (1 - piece.share) * files[piece.path][0]
        share = max(share, reached / ends[next(reversed(ends))])
    keep_unfinished(library, [path for path in unfinished(library) if path not in paths])
    return report


def add_case(library: Library, case: Case, name: str, path: Path | None = None) -> Outcome:
    """A case that is already open."""
    entry = entry_of(case, name)
    with library.changing_cases():
        return put(library, entry, _text(path) if path else "")[1]


def _prepare(piece: Piece, opener: Opener, suggest: bool) -> Entry:
    name, case, is_judgment = read_piece(piece, opener)
    if suggest and is_judgment:
        from argdesk.mining.model import load_model
        from argdesk.mining.suggest import mine

        case = mine(case, load_model())
    return entry_of(case, _text(name))


def _write(library: Library, piece: Piece, stamp: str, result: Entry | InputError, report: Report) -> None:
    case_id, problem = None, ""
    with library.changing_cases():
        if isinstance(result, InputError):
            problem = _text(result)
            report.problems.append((_text(piece.place), problem))
        else:
            case_id, outcome = put(library, result, _text(piece.path))
            report.outcomes[outcome] += 1
            if outcome is Outcome.DUPLICATE:
                (title,) = library.column("SELECT title FROM cases WHERE id = ?", case_id)
                report.duplicates.append((_text(piece.place), title))
        reading = (_text(piece.path), piece.line, stamp, case_id, problem)
        library.sql.execute("REPLACE INTO readings VALUES (?, ?, ?, ?, ?)", reading)


def _stamp(path: Path) -> tuple[int, int]:
    try:
        status = path.stat()
    except OSError:
        return 0, 0
    return status.st_size, status.st_mtime_ns


def _text(name: object) -> str:
    """A file's name need not be valid Unicode, which SQLite's text must be."""
    return str(name).encode("utf-8", "backslashreplace").decode()
