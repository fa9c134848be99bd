import errno
import os
import stat
import subprocess
import sys

import pytest

from argdesk.domain.errors import InputError
from argdesk.files.opening import open_case
from argdesk.files.saving import write_atomically, write_pages
from argdesk.files.temporary_files import remove_abandoned

posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX permissions and links")


@pytest.fixture
def old(tmp_path):
    path = tmp_path / "case.argdesk"
    path.write_bytes(b"old")
    return path


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def test_a_file_is_replaced_with_nothing_left_over(old):
    write_atomically(old, b"new")
    assert contents(old.parent) == {old.name: b"new"}


@posix
def test_permissions_and_links_are_kept(old):
    old.chmod(0o640)
    link = old.with_name("link.argdesk")
    link.symlink_to(old)
    write_atomically(link, b"new")
    assert link.is_symlink() and old.read_bytes() == b"new" and stat.S_IMODE(old.stat().st_mode) == 0o640


@posix
def test_a_private_file_is_the_users_alone(old):
    old.chmod(0o644)
    write_atomically(old, b"new", private=True)
    assert stat.S_IMODE(old.stat().st_mode) == 0o600


def test_a_read_only_file_is_refused(old):
    old.chmod(0o444)
    with pytest.raises(InputError, match="read-only"):
        write_atomically(old, b"new")
    assert contents(old.parent) == {old.name: b"old"}


@pytest.mark.parametrize(
    ("name", "cause"), [(".", "is a folder"), ("absent/a", "does not exist"), ("n" * 300, "cannot be saved")]
)
def test_an_impossible_place_is_named(tmp_path, name, cause):
    with pytest.raises(InputError, match=cause):
        write_atomically(tmp_path / name, b"new")
    assert contents(tmp_path) == {}


def test_a_full_disk_leaves_every_old_page_whole(tmp_path, monkeypatch):
    def fill_at_second_page(_descriptor, outcomes=iter([False, True])):  # noqa: B008
        if next(outcomes):
            raise OSError(errno.ENOSPC, "No space left on device")

    (tmp_path / "map-1.svg").write_bytes(b"old")
    monkeypatch.setattr(os, "fsync", fill_at_second_page)
    with pytest.raises(InputError, match="disk is full"):
        write_pages(tmp_path / "map.svg", [b"one", b"two"])
    assert contents(tmp_path) == {"map-1.svg": b"old"}


def test_only_several_pages_are_numbered(tmp_path):
    assert write_pages(tmp_path / "a.svg", [b"only"]) == [tmp_path / "a.svg"]
    write_pages(tmp_path / "b.v2.svg", [b"one", b"two"])
    assert contents(tmp_path) == {"a.svg": b"only", "b.v2-1.svg": b"one", "b.v2-2.svg": b"two"}


DYING = """
import os, sys
from pathlib import Path
from argdesk.files.saving import write_pages
os.fsync = lambda _, left=[1]: left.pop() if left else os._exit(9)
write_pages(Path(sys.argv[1]), [b"private", b"notes"])
"""


@posix
@pytest.mark.parametrize("then", [open_case, lambda path: write_atomically(path, b"new")])
def test_drafts_that_a_crash_left_go_at_the_next_open_or_save(tmp_path, then):
    (path := tmp_path / "judgment.txt").write_text("The appeal fails.")
    assert subprocess.run([sys.executable, "-c", DYING, tmp_path / "map.svg"]).returncode == 9
    assert len(contents(tmp_path)) == 3
    then(path)
    assert list(contents(tmp_path)) == [path.name]


def test_the_drafts_of_a_save_in_progress_stay(tmp_path, monkeypatch):
    monkeypatch.setattr(os, "fsync", lambda _: remove_abandoned(tmp_path))
    write_pages(tmp_path / "map.svg", [b"one", b"two"])
    assert contents(tmp_path) == {"map-1.svg": b"one", "map-2.svg": b"two"}
