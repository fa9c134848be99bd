import lzma
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

import pytest

from argdesk.domain.errors import InputError
from argdesk.library import catalogue, subject_classifier, subject_profiles
from argdesk.library.citation_network import network_of
from argdesk.library.indexing import terms_of_case
from argdesk.library.search import Query, search
from argdesk.library.store import VERSION, open_library
from argdesk.library.term_matrix import stored_terms
from argdesk.library.thesaurus import stored_thesaurus


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no permission bits")
def test_only_its_owner_can_read_a_library_or_its_side_files(empty):
    catalogue.set_subjects(empty, {})
    assert {file.stat().st_mode & 0o777 for file in empty.path.parent.glob("empty.arglib*")} == {0o600}


def test_a_library_of_version_1_opens_whole(tmp_path):
    path = tmp_path / "old.arglib"
    path.write_bytes(lzma.decompress(Path(__file__).with_name("version-1.arglib.xz").read_bytes()))
    with open_library(path) as library:
        assert catalogue.find_case(library, "Marr").subjects == ("Press freedom",)
        assert [hit.source for hit in search(library, Query("watchdog"))] == [
            "Marr v. Veldonia, § 5",
            "Castell v. Veldonia, § 5",
        ]
        assert len(network_of(library).edges) == 3
        case = catalogue.load_case(library, 1)
        assert len(case.statements) == 5
        # Stored hashes are compared with fresh ones, so what a term is must not drift.
        assert stored_terms(library, 1).whole.tobytes() == terms_of_case(case).whole.tobytes()
        assert len(subject_classifier.stored_classifier(library).subjects) == 4
        assert (
            subject_classifier.current_classifier(library).classify(terms_of_case(case))[0].subject
            == "Press freedom"
        )
        assert "Detention" in {profile.name for profile in subject_profiles.profiles_of(library)}
        assert stored_thesaurus(library).lifted(["Detention"], 1) == {"Justice"}


def test_a_newer_library_is_refused_untouched(empty):
    empty.sql.execute(f"PRAGMA user_version = {VERSION + 1}")
    with pytest.raises(InputError, match="newer argdesk"), open_library(empty.path):
        pass


def test_other_files_are_refused_untouched(tmp_path):
    (tmp_path / "text").write_text("A judgment. " * 100)
    with closing(sqlite3.connect(tmp_path / "other")) as other:
        other.execute("CREATE TABLE clients (name)")
    for path in (tmp_path / "text", tmp_path / "other"):
        before = path.read_bytes()
        with pytest.raises(InputError, match="not an argdesk library"), open_library(path, create=True):
            pass
        assert path.read_bytes() == before
    with pytest.raises(InputError, match="no such library"), open_library(tmp_path / "missing"):
        pass


def test_the_words_of_a_removed_case_leave_the_file(library):
    ids = [hit.case_id for hit in search(library, Query("arson"))]
    catalogue.remove(library, ids)
    assert catalogue.filter_choices(library).cases == 21
    assert not any(b"arson" in file.read_bytes() for file in library.path.parent.glob("fiction.arglib*"))


def test_a_subject_is_one_however_it_is_typed(library):
    catalogue.set_subjects(library, {25: ["  press   FREEDOM ", "New"], 1: ["new"]}, drop=["Press freedom"])
    assert (catalogue.subjects_by_case(library)[25], catalogue.subjects_by_case(library)[1]) == (
        {"Press freedom", "New"},
        {"New"},
    )
