"""Where the results of `mine` and `convert` go, and in which format."""

import os
import re
from collections.abc import Iterable, Sequence
from pathlib import Path

from argdesk.domain.argument import State
from argdesk.domain.errors import InputError
from argdesk.export import writers
from argdesk.formats import NATIVE, native, registry
from argdesk.formats.json_values import parse
from argdesk.formats.source_file import read_bytes
from argdesk.workspace.saving import page_paths, write_pages

SUFFIXES = {name: format.suffix for name, format in registry.FORMATS.items()} | writers.FORMATS

_NOT_IN_FILE_NAMES = re.compile(r'[\x00-\x1f<>:"/\\|?*]|^\.|^(?=(?i:con|prn|aux|nul|com\d|lpt\d)(?:\.|$))')
_LONGEST_STEM = 200


class Destination:
    def __init__(self, out: str, to: str | None, *, several: bool, inputs: Iterable[Path]) -> None:
        self.path = Path(out)
        named = _format_named_by(self.path)
        is_folder = os.path.isdir(out) or out.endswith(("/", os.sep))  # noqa: PTH112 (never raises)
        self.is_folder = is_folder or (several and named is None)
        format_name = to or (NATIVE if self.is_folder else named)
        if format_name is None:
            known = " ".join(dict.fromkeys(SUFFIXES.values()))
            raise InputError(f"{out}: its suffix names no format; use --to, or one of {known}")
        if several and not self.is_folder and format_name != "standoff":
            raise InputError(f"{out}: it holds one case; several go to a folder (with --to) or to a .jsonl")
        self.format = format_name
        self._taken = {identity: "is an input" for path in inputs if (identity := _identity(path))}

    def distinct(self, names: Sequence[str]) -> list[str]:
        """Names that differ even where letter case does not count. A repeat becomes "NAME (2)"."""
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
        return self.path / f"{name}{SUFFIXES[self.format]}" if self.is_folder else self.path

    def write(self, path: Path, pages: Sequence[bytes]) -> list[Path]:
        for page in page_paths(path, len(pages)):
            if reason := self._taken.get(_identity(page) or (0, 0)):
                raise InputError(f"it is not saved, because {page.name} {reason}; choose another name")
        if self.is_folder:
            try:
                self.path.mkdir(parents=True, exist_ok=True)
            except OSError as error:
                raise InputError(f"its folder cannot be made: {(error.strerror or '').lower()}") from error
        written = write_pages(path, pages)
        self._taken |= {identity: "holds another result" for page in written if (identity := _identity(page))}
        return written


def _format_named_by(path: Path) -> str | None:
    if format := registry.format_for(path):
        return format.name
    return next((name for name, suffix in writers.FORMATS.items() if path.suffix.lower() == suffix), None)


def _identity(path: Path) -> tuple[int, int | str] | None:
    """The same for every name of one file. Where a drive numbers no files, the real path stands in."""
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_dev, status.st_ino or os.path.normcase(os.path.realpath(path))


def refuse_reviewed(path: Path) -> None:
    """Running the same command again must not wipe out the work done on its first result."""
    try:
        value = parse(read_bytes(path)) if os.path.isfile(path) else None  # noqa: PTH113 (never raises)
    except InputError:
        return
    if not native.recognises(value):
        return
    case = native.case_of(value)
    if any(s.state is not State.SUGGESTED or s.edited for s in case.statements.values()) or any(
        link.state is not State.SUGGESTED
        for inference in case.inferences.values()
        for link in inference.links
    ):
        raise InputError("it is not replaced, because it holds reviewed work; choose another name")
