"""The cases that a library holds: listing, choosing, loading, labelling and removing them."""

import json
import unicodedata
import zlib
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from argdesk.domain.case import Case
from argdesk.domain.errors import InputError
from argdesk.library.store import Library


class CaseListing(NamedTuple):
    """A case's row in a list. `reviewed` and `suggested` count its statements."""

    id: int
    name: str
    title: str
    court: str
    year: int | None
    path: str
    reviewed: int
    suggested: int
    subjects: tuple[str, ...]


class FilterChoices(NamedTuple):
    """The number of cases, and the values that a filter can choose from."""

    cases: int
    subjects: list[str]
    courts: list[str]
    years: list[int]


@dataclass(frozen=True)
class CaseFilter:
    """Picks cases by subject, court and years. An empty field allows any."""

    subject: str = ""
    court: str = ""
    since: int | None = None
    until: int | None = None

    def condition(self) -> tuple[str, list[object]]:
        """An SQL condition on the table `cases`, and the values for its placeholders."""
        tests: dict[str, object] = {
            "cases.id IN (SELECT case_id FROM subjects WHERE subject = ? COLLATE NOCASE)": self.subject,
            "instr(lower(cases.court), lower(?))": self.court,
            "cases.year >= ?": self.since,
            "cases.year <= ?": self.until,
        }
        return " AND ".join(("1", *filter(tests.get, tests))), list(filter(None, tests.values()))


ALL_CASES = CaseFilter()


def case_ids(library: Library, case_filter: CaseFilter = ALL_CASES) -> list[int]:
    condition, values = case_filter.condition()
    return library.column(f"SELECT id FROM cases WHERE {condition} ORDER BY id", *values)


def listings(library: Library, case_filter: CaseFilter = ALL_CASES) -> dict[int, CaseListing]:
    """The cases that pass the filter, by id, in the order of their titles."""
    condition, values = case_filter.condition()
    rows = library.sql.execute(
        f"""SELECT id, name, title, court, year, path, reviewed, suggested,
               (SELECT json_group_array(subject) FROM subjects WHERE case_id = cases.id)
            FROM cases WHERE {condition} ORDER BY title COLLATE NOCASE""",
        values,
    )
    return {row[0]: CaseListing._make((*row[:-1], tuple(json.loads(row[-1])))) for row in rows}


def filter_choices(library: Library) -> FilterChoices:
    return FilterChoices(
        library.column("SELECT count(*) FROM cases")[0],
        library.column("SELECT DISTINCT subject FROM subjects ORDER BY subject COLLATE NOCASE"),
        library.column("SELECT min(court) FROM cases WHERE court != '' GROUP BY lower(court)"),
        library.column("SELECT DISTINCT year FROM cases WHERE year ORDER BY year"),
    )


def find_case(library: Library, wanted: str) -> CaseListing:
    """The one case with this id, name or title, or else with these words in its title."""
    cases, words = listings(library).values(), wanted.casefold()
    found = [one for one in cases if words in (one.name.casefold(), one.title.casefold(), f"#{one.id}")]
    found = found or [one for one in cases if words in one.title.casefold()]
    if len(found) == 1:
        return found[0]
    choices = "; ".join(f"#{one.id} {one.title}" for one in found[:5])
    raise InputError(f"“{wanted}” could be {choices}" if found else f"no case is called “{wanted}”")


def load_case(library: Library, case_id: int) -> Case:
    from argdesk.formats import case_file

    packed = library.column("SELECT packed FROM contents WHERE case_id = ?", case_id)
    if not packed:
        raise InputError("that case is no longer in the library")
    return case_file.decode(zlib.decompress(packed[0]))


def load_with_title(library: Library, case_id: int) -> Case:
    """The stored case, under the title that the user gave it in the library, if any."""
    case = load_case(library, case_id)
    query = "SELECT title FROM cases WHERE id = ? AND id IN renamed"
    if case.documents and library.version > 1 and (titles := library.column(query, case_id)):
        return with_title(case, titles[0])
    return case


def with_title(case: Case, title: str) -> Case:
    """The case with this title on its first source."""
    return replace(case, documents=(replace(case.documents[0], title=title), *case.documents[1:]))


def rename(library: Library, case_id: int, title: str) -> None:
    if not normalise_typed(title):
        raise InputError("a case needs a title")
    with library.changing_cases():
        library.sql.execute("UPDATE cases SET title = ? WHERE id = ?", (normalise_typed(title), case_id))
        library.sql.execute("REPLACE INTO renamed SELECT id FROM cases WHERE id = ?", (case_id,))


def saved_file_of(library: Library, case_id: int, held: Case) -> Path | None:
    """The .argdesk file that a case was added from, if it is still there with the same sources as `held`."""
    from argdesk.formats import case_file
    from argdesk.formats.file_bytes import read_bytes

    path = Path("".join(library.column("SELECT path FROM cases WHERE id = ?", case_id)))
    try:
        saved = case_file.decode(read_bytes(path)) if path.suffix.lower() == ".argdesk" else None
    except InputError:
        return None
    same = saved and [d.text for d in saved.documents[: len(held.documents)]] == [
        d.text for d in held.documents
    ]
    return path.resolve() if same else None


def case_texts(library: Library, ids: Iterable[int]) -> Iterator[str]:
    """Each case's text; for a map without one, its statements."""
    for case_id in ids:
        yield "\n\n".join(
            library.column(
                """SELECT text FROM passages WHERE case_id = ? AND (statement = '' OR document IS NULL)
                   ORDER BY id""",
                case_id,
            )
        )


def normalise_typed(typed: str) -> str:
    """Typed words with single spaces and composed accents, so that those which look alike are equal."""
    return unicodedata.normalize("NFC", " ".join(typed.split()))


def subjects_by_case(library: Library) -> dict[int, set[str]]:
    """The subjects of each case that has any."""
    found: dict[int, set[str]] = {}
    for case_id, subject in library.sql.execute("SELECT case_id, subject FROM subjects"):
        found.setdefault(case_id, set()).add(subject)
    return found


def set_subjects(library: Library, subjects: Mapping[int, Iterable[str]], drop: Iterable[str] = ()) -> None:
    """Give each case, by id, these subjects, after taking from it those in `drop`."""
    dropped = [normalise_typed(name) for name in drop]
    with library.transaction():
        for case_id, added in subjects.items():
            query = "DELETE FROM subjects WHERE subject = ? COLLATE NOCASE AND case_id = ?"
            library.sql.executemany(query, ((name, case_id) for name in dropped))
            insert_subjects(library, case_id, added)


def insert_subjects(library: Library, case_id: int, subjects: Iterable[str]) -> None:
    """Add subjects to a case, inside the caller's transaction.

    Letter case and spacing make no new subject.
    """
    library.sql.executemany(
        """REPLACE INTO subjects
           SELECT id, coalesce((SELECT subject FROM subjects WHERE subject = :name COLLATE NOCASE), :name)
           FROM cases WHERE id = :case""",
        ({"name": name, "case": case_id} for name in map(normalise_typed, subjects) if name),
    )


def remove(library: Library, ids: Iterable[int]) -> None:
    """Delete cases, and erase their words from the library's file. Their own files are untouched."""
    with library.changing_cases():
        for case_id in ids:
            drop_passages(library, case_id)
            library.sql.execute("DELETE FROM cases WHERE id = ?", (case_id,))
        # Until it is rewritten, the index keeps deleted words.
        library.sql.execute("INSERT INTO words (words) VALUES ('optimize')")
    library.sql.execute("PRAGMA wal_checkpoint(TRUNCATE)")


def pins_setting(case_id: int) -> str:
    """The name of the setting that holds the version of a case's stored pin-cites."""
    return f"pins {case_id}"


def drop_passages(library: Library, case_id: int) -> None:
    """Delete a case's passages and their entries in the search index, inside the caller's transaction."""
    library.set_setting(pins_setting(case_id), None)
    library.new_pins.pop(case_id, None)
    library.sql.execute(
        "INSERT INTO words (words, rowid, text) SELECT 'delete', id, text FROM passages WHERE case_id = ?",
        (case_id,),
    )
    library.sql.execute("DELETE FROM passages WHERE case_id = ?", (case_id,))
