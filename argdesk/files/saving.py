"""Writing files so that a failure leaves the old ones whole, and telling whether a file has changed."""

import errno
import os
import re
import shutil
from collections.abc import Mapping, Sequence
from contextlib import ExitStack, suppress
from pathlib import Path

from argdesk.domain.errors import InputError
from argdesk.files.temporary_files import marked_in_use, remove_abandoned, temporary_names

_SYNCS_AT_ONCE = 16
_CAUSES = {
    errno.ENOSPC: "the disk is full",
    errno.EDQUOT: "your share of the disk is used up",
    errno.EFBIG: "it is larger than this disk allows",
    errno.EROFS: "the disk is read-only",
    errno.EACCES: "you may not write to that folder, or another program has the file open",
    errno.EPERM: "you may not write to that folder",
    errno.ENOENT: "its folder does not exist",
    errno.ENOTDIR: "its folder does not exist",
    errno.ENAMETOOLONG: "its name is too long",
}


FileStamp = tuple[int, int]
"""When a file was last written, and its size."""


def stamp_of(path: Path) -> FileStamp | None:
    """None for a file that is not there."""
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size


def write_atomically(path: Path, data: bytes, *, private: bool = False) -> None:
    """Replace the file in one step. A `private` file is readable by the user only."""
    write_files({Path(path): data}, private=private)


def page_paths(path: Path, count: int) -> list[Path]:
    """The file itself for one page; NAME-1.svg, NAME-2.svg and so on for several."""
    return [path] if count == 1 else [path.with_stem(f"{path.stem}-{n}") for n in range(1, count + 1)]


def write_pages(path: Path, pages: Sequence[bytes]) -> list[Path]:
    """Write a file for each page, and return their paths. None is replaced until all are on the disk."""
    paths = page_paths(Path(path), len(pages))
    write_files(dict(zip(paths, pages, strict=True)))
    return paths


def stale_pages_notice(path: Path, written: Sequence[Path]) -> str:
    """A sentence naming files that look like pages of this export but are older; else empty."""
    page = re.compile(rf"{re.escape(path.stem)}(?:-([1-9]\d*))?{re.escape(path.suffix)}")
    names = {one.name for one in written}
    try:
        others = [found for one in path.parent.iterdir() if (found := page.fullmatch(one.name))]
    except OSError:
        return ""
    stale = [
        found[0] for found in sorted(others, key=lambda found: int(found[1] or 0)) if found[0] not in names
    ]
    listed = ", ".join(stale if len(stale) < 4 else [*stale[:2], "…", stale[-1]])
    return f"Not part of this export, and left from before: {listed}." if stale else ""


def write_files(files: Mapping[Path, bytes], *, private: bool = False) -> None:
    """Write several files. None is replaced until all are on the disk, and the first is replaced last."""
    targets = {Path(os.path.realpath(path)): data for path, data in files.items()}
    temporaries: dict[Path, Path] = {}
    for folder in {target.parent for target in targets}:
        remove_abandoned(folder)
    try:
        with ExitStack() as lock:
            for (target, data), name in zip(targets.items(), temporary_names(), strict=False):
                _refuse_unwritable(target)
                temporaries[temporary := target.parent / name] = target
                _write_temporary(temporary, target, data, private, lock if len(temporaries) == 1 else None)
            _sync_together(list(temporaries)[1:])
            for temporary, target in reversed(temporaries.items()):
                temporary.replace(target)
    except OSError as error:
        cause = _CAUSES.get(error.errno or 0) or (error.strerror or str(error)).lower()
        raise InputError(f"it cannot be saved: {cause}") from error
    finally:
        for temporary in temporaries:
            with suppress(OSError):
                temporary.unlink()


def _sync_together(temporaries: list[Path]) -> None:
    """Flush files to the disk in parallel: one by one, a thousand pages take longer than drawing them."""

    def sync(share: list[Path]) -> None:
        for temporary in share:
            with temporary.open("r+b", buffering=0) as file:
                os.fsync(file.fileno())

    if temporaries:
        from concurrent.futures import ThreadPoolExecutor

        with ThreadPoolExecutor(_SYNCS_AT_ONCE) as pool:
            list(pool.map(sync, (temporaries[first::_SYNCS_AT_ONCE] for first in range(_SYNCS_AT_ONCE))))


def _refuse_unwritable(target: Path) -> None:
    if not target.exists():
        return
    if not target.is_file():
        raise InputError(f"it cannot be saved: that name is a {'folder' if target.is_dir() else 'device'}")
    # Replacing needs only the folder's permission, and an administrator passes every access test.
    if not os.access(target, os.W_OK) or not target.stat().st_mode & 0o222:
        raise InputError("it cannot be saved: the file is read-only")


def _write_temporary(
    temporary: Path, target: Path, data: bytes, private: bool, lock: ExitStack | None
) -> None:
    inherits = target.exists() and not private
    # The temporary copy of a restricted file must never be readable by others, even briefly.
    mode = 0o600 if private or inherits else 0o666
    with open(temporary, "xb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
        if lock:
            lock.enter_context(marked_in_use(file.fileno()))
        file.write(data)
        if lock:  # the first file; the others reach the disk together
            file.flush()
            os.fsync(file.fileno())
    if inherits:
        # Some network shares and memory sticks keep no owners or permissions.
        with suppress(OSError, AttributeError):
            os.chown(temporary, -1, target.stat().st_gid)
        with suppress(OSError):
            shutil.copymode(target, temporary)
