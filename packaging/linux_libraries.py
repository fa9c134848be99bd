"""Keep the shared libraries of the Linux app small. It needs binutils, as PyInstaller does."""

import os
import re
import shutil
import subprocess
import tempfile
from pathlib import Path

from contents import Entry
from icu_data import keep_english

# Every desktop has these, and its own suit its drivers, fonts and printers. With no CUPS, nothing can print.
_FROM_THE_DESKTOP = re.compile(
    r"lib(X11|X11-xcb|cups|dbus-1|fontconfig|freetype|gcc_s|glib-2\.0|gthread-2\.0|stdc\+\+|xcb)\.so"
    r"|lib(lzma|sqlite3|uuid|z|zstd)\.so"
)


def needed(binaries: list[Entry]) -> list[Entry]:
    """Without the desktop's libraries, and those of Qt or the system that nothing else links to."""

    def only_linked(name: str) -> bool:
        return str(Path(name).parent) in (".", "PySide6/Qt/lib") and bool(
            re.match(r"lib(?!python)", Path(name).name)
        )

    unreached = {
        Path(entry[0]).name: entry
        for entry in binaries
        if only_linked(entry[0]) and not _FROM_THE_DESKTOP.match(entry[0])
    }
    kept = reached = [entry for entry in binaries if not only_linked(entry[0])]
    while reached:
        headers = _headers(*(entry[1] for entry in reached))
        names = dict.fromkeys(re.findall(r"NEEDED\s+(\S+)", headers))
        reached = [unreached.pop(name) for name in names if name in unreached]
        kept = kept + reached
    if not any("libxcb-cursor" in entry[0] for entry in kept):
        raise SystemExit(
            "Install the system libraries that docs/installing.md lists, so that they can be bundled."
        )
    return kept


def shrink(app: Path) -> None:
    """Rewrite the libraries in the built folder."""
    fortran: dict[frozenset[str], Path] = {}
    for library in sorted(app.rglob("*.so*")):
        if library.is_symlink() or not library.is_file():
            continue
        if library.name.startswith("libicudata"):
            keep_english(library)
        elif library.name.startswith("libgfortran"):
            # NumPy and SciPy bring three copies. One serves for all that offer the same versions of symbols.
            versions = frozenset(re.findall(r"GFORTRAN_\S+", _headers(library)))
            if (first := fortran.setdefault(versions, library)) != library:
                library.unlink()
                library.symlink_to(os.path.relpath(first, library.parent))
        else:
            _strip(library)


def _headers(*libraries: Path | str) -> str:
    return subprocess.check_output(["objdump", "-p", *libraries], text=True)


def _strip(library: Path) -> None:
    """Drop its debugging symbols, unless that spoils it, as it can one whose headers were rewritten."""
    with tempfile.TemporaryDirectory() as folder:
        stripped = Path(folder, library.name)
        steps = (["strip", "--strip-unneeded", "-o", stripped, library], ["ldd", stripped])
        results = (subprocess.run(step, capture_output=True, check=False) for step in steps)
        if not any(result.returncode or result.stderr for result in results):
            shutil.copyfile(stripped, library)
