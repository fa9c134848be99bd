import lzma
import os
import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from dataclasses import replace

import pytest

from argdesk.domain.errors import InputError
from argdesk.domain.filters import restrict
from argdesk.domain.progress import Cancelled
from argdesk.formats import case_file, standoff
from argdesk.library import add_cases, add_log, catalogue
from argdesk.library.indexing import AddOutcome
from argdesk.library.process_pool import map_in_processes
from argdesk.library.search import Query, SearchScope, search
from argdesk.library.store import open_library
from tests.library import fiction


@pytest.fixture
def add(monkeypatch, empty):
    """In this process, which is quicker."""

    def here(work, tasks, _jobs, waiting):
        for task in tasks:
            waiting()
            try:
                yield task, work(task)
            except InputError as error:
                yield task, error

    monkeypatch.setattr(add_cases, "map_in_processes", here)
    return lambda *paths, **options: add_cases.add(empty, paths, suggest=False, **options)


def test_a_folder_is_added_past_duplicates_and_unreadable_files(add, empty, tmp_path):
    folder = tmp_path / "cases"
    (folder / "old").mkdir(parents=True)
    (folder / "a.txt").write_text(fiction.judgment(0), encoding="utf-8")
    (folder / "broken.pdf").write_bytes(b"%PDF-1.4 nothing")
    (folder / "photo.jpg").write_bytes(b"\xff\xd8\xff")
    (folder / "old" / "B.TXT").write_text(fiction.judgment(1), encoding="cp1252")
    (folder / "old" / "copy.txt").write_text(fiction.judgment(0), encoding="utf-16", newline="\r\n")
    report = add(folder, tmp_path / "gone.txt")
    assert str(report) == "2 cases added, 1 already in the library, 2 unreadable"
    assert report.duplicates == [(str(folder / "old" / "copy.txt"), "Marr v. Veldonia")]
    assert [place for place, _ in add_log.problems(empty)] == [
        str(folder / "broken.pdf"),
        str(tmp_path / "gone.txt"),
    ]

    (folder / "broken.pdf").unlink()
    assert str(add(folder)) == "0 cases added, 3 already in the library"
    assert [place for place, _ in add_log.problems(empty)] == [str(tmp_path / "gone.txt")]


@pytest.mark.parametrize(
    ("name", "encoding"), [("c.jsonl", "utf-8-sig"), ("c.JSONL", "utf-16"), ("c.jsonl.xz", "utf-8")]
)
def test_a_corpus_gives_its_subjects_and_citations_and_names_its_bad_lines(
    add, empty, tmp_path, name, encoding
):
    records = [
        {
            "id": "62005CJ0174",
            "text": "Aldicarb is banned.",
            "subjects": ["Agriculture"],
            "cites": ["61990CJ0006"],
        },
        {"id": "x", "text": "Aid is unlawful.", "subjects": "not a list"},
    ]
    text = fiction.write_corpus(tmp_path / "plain", records).read_text() + "\n{cut short"
    data = text.replace("\n", "\r\n").encode(encoding)
    (tmp_path / name).write_bytes(lzma.compress(data) if name.endswith("xz") else data)
    report = add(tmp_path / name)
    assert [place.rpartition(", ")[2] for place, _ in report.problems] == ["line 2", "line 4"]
    (case,) = catalogue.listings(empty).values()
    assert (case.title, case.year, case.subjects) == ("Case C-174/05", 2005, ("Agriculture",))
    assert empty.column("SELECT key FROM citations") == ["eu:C-6/90"]


def test_a_colleagues_map_of_the_same_text_is_kept_beside_ones_own(add, empty, tmp_path):
    case = standoff.case_of(fiction.record(0))
    for name, outcome, kept in (
        ("mine", "added", "s0"),
        ("theirs", "added", "s1"),
        ("mine", "updated", "s2"),
    ):
        (tmp_path / f"{name}.argdesk").write_bytes(case_file.encode(restrict(case, {kept})))
        assert add(tmp_path / f"{name}.argdesk").outcomes == {outcome: 1}
    assert [hit.statement for hit in search(empty, Query(within=SearchScope.REVIEWED))] == ["s2", "s1"]


def test_what_a_record_marks_as_suggested_is_not_shown_as_reviewed(add, empty, tmp_path):
    record = fiction.record(0)
    record["statements"][1]["suggested"] = True
    add(fiction.write_corpus(tmp_path / "c.jsonl", [record]))
    assert [hit.status for hit in search(empty, Query("watchdog"))] == ["suggested"]
    assert [one.awaits_review for one in catalogue.load_case(empty, 1).inferences.values()] == [True, False]


def test_cancelled_adding_resumes_where_it_stopped(add, empty, tmp_path):
    corpus = fiction.write_corpus(tmp_path / "c.jsonl", map(fiction.record, range(6)))

    def stop_after_two(_):
        if catalogue.filter_choices(empty).cases == 2:
            raise Cancelled

    with pytest.raises(Cancelled):
        add(corpus, progress=stop_after_two)
    assert add_log.unfinished(empty) == [corpus]
    report = add(corpus)
    assert (report.outcomes, report.unchanged, add_log.unfinished(empty)) == ({AddOutcome.ADDED: 4}, 2, [])


def test_a_reviewed_map_replaces_the_bare_text_and_its_notes_stay_out(add, empty, tmp_path):
    (tmp_path / "a.txt").write_text(fiction.judgment(0), encoding="utf-8")
    add(tmp_path / "a.txt")
    catalogue.set_subjects(empty, {1: ["Mine"]})
    case = standoff.case_of(fiction.record(0))
    case = case.with_nodes([replace(case.statements["s1"], note="client admits zebra")])
    (tmp_path / "a.argdesk").write_bytes(case_file.encode(case))
    assert add(tmp_path / "a.argdesk").outcomes == {AddOutcome.UPDATED: 1}
    assert (
        len(search(empty, Query("watchdog")))
        == len(search(empty, Query("watchdog", within=SearchScope.REVIEWED)))
        == 1
    )
    assert catalogue.subjects_by_case(empty) == {1: {"Mine", "Press freedom"}}
    assert not any(one.note for one in catalogue.load_case(empty, 1).statements.values())
    assert not search(empty, Query("zebra"))
    assert catalogue.saved_file_of(empty, 1, case) == (tmp_path / "a.argdesk").resolve()


def test_killing_an_import_leaves_the_library_whole(tmp_path):
    corpus, path = (
        fiction.write_corpus(tmp_path / "c.jsonl", map(fiction.record, range(300))),
        tmp_path / "k.arglib",
    )
    with open_library(path, create=True) as library:
        command = [
            sys.executable,
            "-m",
            "argdesk",
            "library",
            "add",
            corpus,
            "--library",
            path,
            "--jobs",
            "1",
        ]
        process = subprocess.Popen(command, stdout=subprocess.PIPE)
        while process.poll() is None and catalogue.filter_choices(library).cases < 10:
            time.sleep(0.005)
        process.kill()
        # The output ends only when the worker, which shares it, has ended too.
        process.communicate(timeout=60)
    with closing(sqlite3.connect(path)) as raw:
        assert raw.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        raw.execute("INSERT INTO words (words, rank) VALUES ('integrity-check', 1)")
    with open_library(path) as library:
        ids = catalogue.case_ids(library)
        assert 10 <= len(ids) < 300
        assert len(search(library, Query("accordingly", within=SearchScope.REVIEWED, limit=300))) == len(ids)
        assert add_log.unfinished(library) == [corpus]


def test_a_worker_that_dies_costs_only_its_own_task():
    outcomes = dict(map_in_processes(os._exit, [3, 4], 1, lambda: None))
    assert [str(error) for error in outcomes.values()] == ["reading it crashed, or ran out of memory"] * 2
    assert dict(map_in_processes(abs, [-1, -2, -3], 2, lambda: None)) == {-1: 1, -2: 2, -3: 3}
