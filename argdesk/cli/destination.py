"""Where the results of `mine` and `convert` go, and in which format."""

import os
import re
from collections.abc import Iterable, Sequence
from pathlib import Path

from argdesk.domain.errors import InputError
from argdesk.export.file_formats import FORMATS, format_for
from argdesk.files.overwrite_check import reason_to_keep
from argdesk.files.saving import page_paths, write_pages
from argdesk.formats import NATIVE

_NOT_IN_FILE_NAMES = re.compile(r'[\x00-\x1f<>:"/\\|?*]|^\.|^(?=(?i:con|prn|aux|nul|com\d|lpt\d)(?:\.|$))')
_LONGEST_STEM = 200


class Destination:
    """The file or folder that OUT names, and the format to write there."""

    def __init__(
        self, out: str, to: str | None, *, several: bool, inputs: Iterable[Path], force: bool
    ) -> None:
        self.path, self._force = Path(out), force
        named = by_suffix.name if (by_suffix := format_for(self.path)) else None
        is_folder = os.path.isdir(out) or out.endswith(("/", os.sep))  # noqa: PTH112 (never raises)
        self.is_folder = is_folder or (several and named is None)
        format_name = to or (NATIVE if self.is_folder else named)
        if format_name is None:
            known = " ".join(dict.fromkeys(format.suffix for format in FORMATS.values()))
            raise InputError(f"{out}: its suffix names no format; use --to, or one of {known}")
        if several and not self.is_folder and format_name != "standoff":
            raise InputError(f"{out}: it holds one case; several go to a folder (with --to) or to a .jsonl")
        # "--to note" serves for both of its formats.
        as_pdf = named == "pdf" and not self.is_folder and f"{format_name}-pdf" in FORMATS
        self.format = f"{format_name}-pdf" if as_pdf else format_name
        self._taken = {identity: "is an input" for path in inputs if (identity := _identity(path))}

    def distinct(self, names: Sequence[str]) -> list[str]:
        """The names, made to differ even where letter case does not count. A repeat becomes "NAME (2)"."""
        if self.is_folder:
            names = [_NOT_IN_FILE_NAMES.sub("_", name) or "_" for name in names]
            names = [os.fsencode(name)[:_LONGEST_STEM].decode(errors="ignore") for name in names]
        fold = str.casefold if self.is_folder else str
        given, repeats, result = set(map(fold, names)), dict[str, int](), []
        for name in names:
            key = fold(name)
            number = repeats[key] = repeats.get(key, 0) + 1
            while number > 1 and fold(f"{name} ({number})") in given:
                number = repeats[key] = number + 1
            result.append(name if number == 1 else f"{name} ({number})")
        return result

    def path_for(self, name: str) -> Path:
        return self.path / f"{name}{FORMATS[self.format].suffix}" if self.is_folder else self.path

    def write(self, path: Path, pages: Sequence[bytes]) -> list[Path]:
        """Write the pages and return their paths. No input or earlier result is ever replaced."""
        for page, data in zip(page_paths(path, len(pages)), pages, strict=True):
            if reason := self._taken.get(_identity(page) or (0, 0)):
                raise InputError(f"it is not saved, because {page.name} {reason}; choose another name")
            if not self._force:
                check_replaceable(page, data, "it" if page == path else page.name)
        if self.is_folder:
            try:
                self.path.mkdir(parents=True, exist_ok=True)
            except OSError as error:
                raise InputError(f"its folder cannot be made: {(error.strerror or '').lower()}") from error
        written = write_pages(path, pages)
        self._taken |= {identity: "holds another result" for page in written if (identity := _identity(page))}
        return written


def check_replaceable(path: Path, data: bytes, subject: str = "it") -> None:
    """Raise `InputError` if writing `data` to `path` would destroy somebody's work."""
    if reason := reason_to_keep(path, data):
        raise InputError(f"{subject} is not replaced, because {reason}; choose another name, or use --force")


def _identity(path: Path) -> tuple[int, int | str] | None:
    """A key that is the same for every name of one file; None if there is no such file."""
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_dev, status.st_ino or os.path.normcase(os.path.realpath(path))
