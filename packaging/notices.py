"""Collect the licences of everything that the folder app ships."""

import json
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable
from importlib.metadata import Distribution, distributions, version
from pathlib import Path

_LICENCE_FILE = re.compile(r"licen[cs]e|copying|notice", re.IGNORECASE)
# Their wheels hold no licence, or only the commercial one, which is not the one that argdesk uses.
_QT_WHEELS = ("pyside6", "shiboken6")
_QT = """\
Qt, PySide6 and Shiboken6 {version} are copyright The Qt Company Ltd. and other contributors. They are used
under the GNU Lesser General Public License, version 3, which follows with the licence that it builds on.
They are separate files in this app, and you may replace them.

Their source code is at https://download.qt.io/official_releases/, and the licences of the code that Qt
itself includes are at https://doc.qt.io/qt-6/licenses-used-in-qt.html. On Linux, ICU's data is cut down to
what holds for English and for all languages."""


def notices(root: Path, sources: Iterable[Path]) -> str:
    """The text of the notices. `sources` are the files that went into the app, where the builder has them."""
    shipped = set(sources)
    texts = Path(__file__).with_name("licences")
    sections = {
        "Python": _python_licence(),
        "Qt": _QT.format(version=version("PySide6-Essentials")),
        "GNU Lesser General Public License, version 3": _read(texts / "LGPL-3.0.txt"),
        "GNU General Public License, version 3": _read(texts / "GPL-3.0.txt"),
        "Fonts": _read(*sorted((root / "resources" / "fonts").glob("*.txt"))),
        "Models": _read(
            *sorted((root / "models").glob("*.md")), *sorted((root / "models").glob("*licence*"))
        ),
    }
    sections |= _wheel_licences(shipped) | _conda_licences(shipped) | _debian_licences(shipped)
    return "".join(f"{'=' * 78}\n{name}\n{'=' * 78}\n\n{text.strip()}\n\n" for name, text in sections.items())


def _read(*paths: Path) -> str:
    return "\n\n".join(dict.fromkeys(path.read_text(encoding="utf-8", errors="replace") for path in paths))


def _python_licence() -> str:
    folders = (Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix))
    names = ("LICENSE.txt", "LICENSE_PYTHON.txt")  # the second is conda's
    return _read(next(path for folder in folders for name in names if (path := folder / name).exists()))


def _wheel_licences(shipped: set[Path]) -> dict[str, str]:
    return {
        f"{one.name} {one.version}": _licence(one)
        for one in sorted(distributions(), key=lambda one: one.name.lower())
        if not one.name.lower().startswith(("argdesk", *_QT_WHEELS))
        and any(Path(str(file.locate())) in shipped for file in one.files or ())
    }


def _licence(one: Distribution) -> str:
    files = [
        Path(str(file.locate()))
        for file in one.files or ()
        if _LICENCE_FILE.search(str(file)) and file.suffix not in (".py", ".pyc", ".pyi")
        if file.parts[0].endswith(".dist-info") or len(file.parts) <= 2
    ]
    return _read(*files) or one.metadata.get("License-Expression") or one.metadata.get("License") or ""


def _conda_licences(shipped: set[Path]) -> dict[str, str]:
    """Of the libraries that conda's Python keeps in other packages, such as SQLite."""
    prefix, found = Path(sys.base_prefix), {}
    for record in sorted(prefix.glob("conda-meta/*.json")):
        package = json.loads(_read(record))
        if package["name"] != "python" and any(prefix / file in shipped for file in package["files"]):
            texts = Path(package["extracted_package_dir"], "info", "licenses").rglob("*")
            named = package.get("license", "")
            found[f"{package['name']} {package['version']}"] = _read(*filter(Path.is_file, texts)) or named
    return found


def _debian_licences(shipped: set[Path]) -> dict[str, str]:
    """Of the libraries taken from a Debian or Ubuntu system, such as those of X11."""
    patterns = [f"*/{path.name}" for path in shipped if str(path).startswith(("/lib", "/usr/lib"))]
    if not patterns or not shutil.which("dpkg"):
        return {}
    owners = subprocess.run(["dpkg", "-S", *patterns], capture_output=True, text=True, check=False).stdout
    paths = {Path("/usr/share/doc", line.split(":")[0], "copyright") for line in owners.splitlines()}
    common = [Path("/usr/share/common-licenses", name) for name in ("LGPL-2.1", "Apache-2.0")]
    return {p.parent.name: _read(p) for p in sorted(paths) if p.exists()} | {p.name: _read(p) for p in common}
