"""Collect the licences of everything that the folder app ships."""

import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable
from importlib.metadata import Distribution, distribution
from pathlib import Path

from packaging.requirements import Requirement

_LICENCE_FILE = re.compile(r"licen[cs]e|copying|notice", re.IGNORECASE)
_QT = (
    "Qt and PySide6 are used under the GNU Lesser General Public License, version 3\n"
    "(https://www.gnu.org/licenses/lgpl-3.0.html). They are separate libraries in this folder, and you\n"
    "may replace them. Their source code is at https://download.qt.io/official_releases/."
)


def notices(root: Path, binaries: Iterable[Path]) -> str:
    sections = {
        "Python": _python_licence(),
        "Qt": _QT,
        "Fonts": _read(root / "resources" / "fonts" / "OFL.txt"),
        "Models": _read(root / "models" / "README.md"),
        "The sentence encoder": _read(root / "models" / "encoder-licence.txt"),
    }
    sections |= {f"{one.name} {one.version}": _licence(one) for one in _dependencies("argdesk")}
    sections |= _system_licences(binaries)
    return "".join(f"{'=' * 78}\n{name}\n{'=' * 78}\n\n{text.strip()}\n\n" for name, text in sections.items())


def _read(path: Path) -> str:
    return path.read_text(encoding="utf-8", errors="replace")


def _python_licence() -> str:
    folders = (Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix))
    return _read(next(path for folder in folders if (path := folder / "LICENSE.txt").exists()))


def _dependencies(name: str) -> list[Distribution]:
    found: dict[str, Distribution] = {}
    waiting = [distribution(name)]
    while waiting:
        for requirement in map(Requirement, waiting.pop().requires or ()):
            if not requirement.marker or requirement.marker.evaluate({"extra": ""}):
                one = distribution(requirement.name)
                if found.setdefault(one.name.lower(), one) is one:
                    waiting.append(one)
    return [found[key] for key in sorted(found)]


def _licence(one: Distribution) -> str:
    files = [f for f in one.files or () if f.parts[0].endswith(".dist-info") and _LICENCE_FILE.search(str(f))]
    named = one.metadata.get("License-Expression") or one.metadata.get("License") or ""
    return "\n\n".join([*(_read(Path(str(file.locate()))) for file in files)] or [named])


def _system_licences(binaries: Iterable[Path]) -> dict[str, str]:
    """Of the libraries taken from a Debian or Ubuntu system, such as those of X11."""
    patterns = [f"*/{path.name}" for path in binaries if str(path).startswith(("/lib", "/usr/lib"))]
    if not patterns or not shutil.which("dpkg"):
        return {}
    owners = subprocess.run(["dpkg", "-S", *patterns], capture_output=True, text=True, check=False).stdout
    paths = {Path("/usr/share/doc", line.split(":")[0], "copyright") for line in owners.splitlines()}
    common = [
        Path("/usr/share/common-licenses", name) for name in ("LGPL-2.1", "LGPL-3", "GPL-3", "Apache-2.0")
    ]
    return {p.parent.name: _read(p) for p in sorted(paths) if p.exists()} | {p.name: _read(p) for p in common}
