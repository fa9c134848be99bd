# The folder app, for Linux, Windows and macOS:  pyinstaller packaging/argdesk.spec

import re
import shutil
import sys
from importlib.metadata import version
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_submodules
from PySide6.QtGui import QImage

HERE = Path(SPECPATH)
ROOT = HERE.parent
sys.path.insert(0, SPECPATH)
from notices import notices

icon = Path(workpath, "argdesk.png")
QImage(str(ROOT / "resources" / "icons" / "argdesk.svg")).save(str(icon))

analysis = Analysis(
    [str(HERE / "launcher.py")],
    pathex=[str(ROOT)],
    datas=[
        *((str(ROOT / name), f"argdesk/{name}") for name in ("resources", "models", "docs")),
        *collect_data_files("chardet"),
        *collect_data_files("nupunkt"),
        *collect_data_files("reporters_db"),
        *collect_data_files("docx", include_py_files=True),
        *collect_data_files("spellchecker", includes=["**/en.json.gz"]),
    ],
    # Commands and readers are imported by name, when first used.
    hiddenimports=[*collect_submodules("argdesk"), *collect_submodules("chardet")],
    # readline is under the GPL, and the second row serves full training alone.
    excludes=[
        *("PIL", "PySide6.QtNetwork", "matplotlib", "mypy", "pytest", "readline", "tkinter"),
        *("argdesk.training.neural", "huggingface_hub", "onnx", "safetensors", "torch"),
    ],
)
# GTK's theme plugin brings all of GTK, and the rest serve remote or embedded screens.
UNWANTED = re.compile(r"qgtk3|lib(gtk|gdk|atk|atspi|cairo|pango|pixman|epoxy|thai|datrie)|vnc|tuio|eglfs|Qt6Network", re.I)
analysis.binaries = [entry for entry in analysis.binaries if not UNWANTED.search(entry[0])]
analysis.datas = [entry for entry in analysis.datas if entry[2] != "SYMLINK" or not UNWANTED.search(entry[0])]
if sys.platform == "linux" and not any("libxcb-cursor" in entry[0] for entry in analysis.binaries):
    raise SystemExit("Install the system libraries that the README lists, so that they can be bundled.")

archive = PYZ(analysis.pure)


def program(name, console):
    picture = None if sys.platform == "linux" else str(icon)
    return EXE(archive, analysis.scripts, exclude_binaries=True, name=name, console=console, icon=picture)


programs = [program("argdesk", console=sys.platform == "linux")]
if sys.platform == "win32":
    # A Windows program has either a window or a console.
    programs.append(program("argdesk-cli", console=True))
folder = COLLECT(*programs, analysis.binaries, analysis.datas, name="argdesk")

target = Path(DISTPATH, "argdesk")
licences = target / "THIRD-PARTY-NOTICES.txt"
licences.write_text(notices(ROOT, (Path(entry[1]) for entry in analysis.binaries)), encoding="utf-8")
if sys.platform == "darwin":
    BUNDLE(
        folder,
        [(licences.name, str(licences), "DATA")],
        name="argdesk.app",
        icon=str(icon),
        version=version("argdesk"),
        info_plist={
            "CFBundleDocumentTypes": [
                {"CFBundleTypeName": "argdesk case", "CFBundleTypeExtensions": ["argdesk"], "CFBundleTypeRole": "Editor"}
            ],
            "NSHighResolutionCapable": True,
        },
    )
else:
    shutil.copytree(HERE / ("linux" if sys.platform == "linux" else "windows"), target, dirs_exist_ok=True)
    shutil.copy(ROOT / "resources" / "icons" / "argdesk.svg", target)
