"""What goes into the folder app and what stays out, by rule, so that a new module or file needs no entry."""

import re
import tomllib
from collections.abc import Iterable
from importlib.metadata import packages_distributions
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name
from PyInstaller.utils.hooks import collect_data_files

ROOT = Path(__file__).resolve().parents[1]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
Entry = tuple[str, str, str]
"""As PyInstaller lists a file: its name in the app, its source and its kind."""

# gensim is also under the LGPL, and a frozen copy could not be replaced.
FULL_TRAINING = ("gensim", "huggingface_hub", "onnx", "safetensors", "tokenizers", "torch")
LEFT_OUT = (
    *FULL_TRAINING,
    "readline",  # under the GPL
    *("PIL", "matplotlib", "mypy", "pandas", "pytest", "setuptools", "sympy", "tkinter"),
    *("PySide6.QtDBus", "PySide6.QtNetwork", "distutils", "numpy.distutils", "pydoc_data"),
    *("lxml.isoschematron", "lxml.objectify", "nltk.app", "nltk.draw", "nltk.test", "nltk.twitter"),
    *(
        "lxml.html.diff",
        "lxml.html._difflib",
        "scipy.io",
        "sklearn.datasets",
        "sklearn.utils.estimator_checks",
    ),
    *(
        f"narwhals._{frames}"
        for frames in ("arrow", "dask", "duckdb", "ibis", "pandas_like", "polars", "spark_like")
    ),
    *("scipy.fft._pocketfft.pypocketfft", "scipy.optimize._highspy", "ssl", "_ssl"),  # see stand_ins.py
    "_hashlib",  # Python has its own hashes, and this module brings all of OpenSSL
)

_IMPORTS_TRAINING = re.compile(rf"^(import|from) ({'|'.join(FULL_TRAINING)})\b", re.MULTILINE)
_UNUSED_PATTERNS = (
    # What serves only a library's own developers.
    r"/(tests?|testing|datasets|include|tools|transformers)/|\.(c|h|[ch]pp|pxd|pxi|pyi|pyx|tp|a|lib|build|typed)$",
    r"\.dist-info/(?!METADATA$)",
    r"^nltk_data/",  # whatever the builder happens to have downloaded
    r"^(docx/templates/default-docx-template|lxml/isoschematron|skfuzzy/image)/|^reporters_db/.*\.csv$",
    r"^scipy/stats/_sobol_direction|^onnxruntime/[^/]+$",  # the second is in our notices
    r"^spellchecker/resources/(?!en\.)",
    r"^onnxruntime/capi/(lib)?onnxruntime[\d.]*\.(so[\d.]*|dll|dylib)$",  # Python's module has its own copy
    r"^PySide6/.*translations/|opengl32sw|Qt6?Network|/QtNetwork\.framework",
    # Qt's plugins for embedded or remote screens, for OpenGL, for GTK, and for kinds of picture that we lack.
    r"/plugins/(egldeviceintegrations|generic|networkinformation|tls|wayland-graphics[\w-]*|xcbglintegrations)/",
    r"/plugins/\w+/(lib)?q(direct2d|eglfs|gtk3|linuxfb|minimal(egl)?|vkkhrdisplay|vnc)\.",
    r"/plugins/imageformats/(?!(lib)?qsvg\.)",
    r"^(api-ms-win-.*|ucrtbase)\.dll$",  # part of Windows since version 10
)
_UNUSED = re.compile("|".join(_UNUSED_PATTERNS), re.IGNORECASE)


def own_modules() -> tuple[list[str], list[str]]:
    """Those to ship, and those that need the libraries of full training. Many are imported only by name."""
    files = sorted((ROOT / "argdesk").rglob("*.py"))
    training = {file for file in files if _IMPORTS_TRAINING.search(file.read_text(encoding="utf-8"))}
    for package in {file.with_name("__init__.py") for file in training}:
        if set(package.parent.rglob("*.py")) - training <= {package}:
            training.add(package)

    def name(file: Path) -> str:
        return ".".join(file.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")

    return [name(file) for file in files if file not in training], sorted(map(name, training))


def data_files() -> list[tuple[str, str]]:
    """Each with its folder in the app: all that the wheel holds, and the data of required libraries."""
    wheel = PROJECT["tool"]["hatch"]["build"]["targets"]["wheel"]
    found = [
        (str(file), str(folder / file.parent.relative_to(ROOT / source)))
        for source, folder in wheel["sources"].items()
        for file in (ROOT / source).rglob("*")
        if file.is_file() and not any(file.is_relative_to(ROOT / name) for name in wheel["exclude"])
    ]
    found += [
        (str(file), str(file.parent.relative_to(ROOT)))
        for file in (ROOT / "argdesk").rglob("*")
        if file.is_file() and file.suffix not in (".py", ".pyc")
    ]
    required = {canonicalize_name(Requirement(line).name) for line in PROJECT["project"]["dependencies"]}
    for package, owners in packages_distributions().items():
        wanted = package.isidentifier() and package not in (*LEFT_OUT, "PySide6", "Shiboken", "__pycache__")
        if wanted and required & set(map(canonicalize_name, owners)):
            # python-docx finds its templates by a path that runs through the folders of its modules.
            found += collect_data_files(package, include_py_files=package == "docx")
    return found


def in_use(entries: Iterable[Entry]) -> list[Entry]:
    """Without the libraries' files that argdesk never reads."""
    named = ((entry[0].replace("\\", "/"), entry) for entry in entries)
    return [entry for name, entry in named if name.startswith("argdesk/") or not _UNUSED.search(name)]


def without_broken_links(entries: list[Entry], others: list[Entry]) -> list[Entry]:
    """Without the symbolic links to files that neither list holds."""
    kept = {Path(name) for name, _, kind in (*entries, *others) if kind != "SYMLINK"}
    kept |= {folder for path in kept for folder in path.parents}
    names = {path.name for path in kept} | {"Current"}  # a macOS framework links to its current version
    return [entry for entry in entries if entry[2] != "SYMLINK" or Path(entry[1]).name in names]
