"""Adds files, folders and corpora. A case is written whole or not at all, so adding can stop anywhere."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import accumulate
from pathlib import Path

from argdesk.domain.case import Case
from argdesk.domain.errors import InputError
from argdesk.domain.progress import Progress, no_progress
from argdesk.files.inputs import Input, files_in, inputs_in
from argdesk.library.add_log import file_and_line, forget_problems, save_unfinished, unfinished
from argdesk.library.indexing import AddOutcome, IndexedCase, index_case, store_case
from argdesk.library.process_pool import core_count, map_in_processes
from argdesk.library.store import Library


@dataclass
class AddReport:
    """What one call of `add` did."""

    outcomes: Counter[AddOutcome] = field(default_factory=Counter)
    unchanged: int = 0
    """How many were read on an earlier occasion, and so were skipped."""
    duplicates: list[tuple[str, str]] = field(default_factory=list)
    """A file, and the title of the case that it repeats."""
    problems: list[tuple[str, str]] = field(default_factory=list)
    """A file, and why it could not be read."""

    def __str__(self) -> str:
        counts = {
            "updated": self.outcomes[AddOutcome.UPDATED],
            "already in the library": self.outcomes[AddOutcome.DUPLICATE] + self.unchanged,
            "unreadable": len(self.problems),
        }
        added = self.outcomes[AddOutcome.ADDED]
        rest = (f"{count:,} {what}" for what, count in counts.items() if count)
        return ", ".join((f"{added:,} {'case' if added == 1 else 'cases'} added", *rest))


def add(
    library: Library,
    paths: Sequence[Path],
    progress: Progress = no_progress,
    *,
    suggest: bool = True,
    jobs: int | None = None,
) -> AddReport:
    """Add the cases at these paths, reading them in `jobs` processes.

    With `suggest`, the arguments of each judgment are suggested. Maps and records keep their own.
    """
    paths = [path.absolute() for path in paths]
    save_unfinished(library, [*unfinished(library), *paths])
    forget_problems(library, paths)
    files = {path: _size_and_time(path) for path in files_in(paths)}
    ends = dict(zip(files, accumulate(size + 1 for size, _ in files.values()), strict=True))
    report, share = AddReport(), 0.0

    def waiting() -> None:
        progress(share)

    def unread() -> Iterator[Input]:
        for path, stamp in files.items():
            query = "SELECT line FROM readings WHERE path = ? AND stamp = ? AND problem = ''"
            done = set(library.column(query, _storable(path), str(stamp)))
            for source in inputs_in(path):
                waiting()
                if source.line in done:
                    report.unchanged += 1
                else:
                    yield source

    work = partial(_read_and_index, suggest=suggest)
    for source, result in map_in_processes(work, unread(), jobs or core_count(), waiting):
        _write(library, source, str(files[source.path]), result, report)
        reached = ends[source.path] - (1 - source.share) * files[source.path][0]
        share = max(share, reached / ends[next(reversed(ends))])
    save_unfinished(library, [path for path in unfinished(library) if path not in paths])
    return report


def add_case(library: Library, case: Case, name: str, path: Path | None = None) -> AddOutcome:
    """Add a case that is already open. `path` is its file, if it has been saved."""
    indexed = index_case(case, name)
    with library.changing_cases():
        return store_case(library, indexed, _storable(path) if path else "")[1]


def _read_and_index(source: Input, suggest: bool) -> IndexedCase:
    name, opened = source.name_and_case()
    case = opened.case
    if suggest and opened.format is None:
        from argdesk.mining.model import load_model
        from argdesk.mining.suggest import mine

        case = mine(case, load_model())
    return index_case(case, _storable(name))


def _write(
    library: Library, source: Input, stamp: str, result: IndexedCase | InputError, report: AddReport
) -> None:
    case_id, problem, place = None, "", file_and_line(source.path, source.line)
    with library.changing_cases():
        if isinstance(result, InputError):
            problem = _storable(result)
            report.problems.append((_storable(place), problem))
        else:
            case_id, outcome = store_case(library, result, _storable(source.path))
            report.outcomes[outcome] += 1
            if outcome is AddOutcome.DUPLICATE:
                (title,) = library.column("SELECT title FROM cases WHERE id = ?", case_id)
                report.duplicates.append((_storable(place), title))
        logged = (_storable(source.path), source.line, stamp, case_id, problem)
        library.sql.execute("REPLACE INTO readings VALUES (?, ?, ?, ?, ?)", logged)


def _size_and_time(path: Path) -> tuple[int, int]:
    try:
        status = path.stat()
    except OSError:
        return 0, 0
    return status.st_size, status.st_mtime_ns


def _storable(name: object) -> str:
    """A name as text that SQLite accepts, since a file's name need not be valid Unicode."""
    return str(name).encode("utf-8", "backslashreplace").decode()
