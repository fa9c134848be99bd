# The folder app, and on Windows its installer:  pyinstaller packaging/argdesk.spec

import shutil
import subprocess
import sys
from pathlib import Path

from PIL import Image
from PyInstaller.utils.hooks import collect_submodules
from PySide6.QtGui import QImage

HERE = Path(SPECPATH)
sys.path[:0] = [str(HERE), str(HERE.parent)]
import argdesk  # turns telemetry off, for PyInstaller imports the libraries that it looks at
import contents
import linux_libraries
from notices import notices

VERSION = contents.PROJECT["project"]["version"]

drawing, icon = contents.ROOT / "resources" / "icons" / "argdesk.svg", Path(workpath, "argdesk.png")
QImage(str(drawing)).save(str(icon))

modules, training_modules = contents.own_modules()
analysis = Analysis(
    [str(HERE / "launcher.py")],
    pathex=[str(contents.ROOT)],
    datas=contents.data_files(),
    hiddenimports=[*modules, *collect_submodules("chardet")],  # chardet's are compiled, and hide their imports
    excludes=[*contents.LEFT_OUT, *training_modules],
    runtime_hooks=[str(HERE / "stand_ins.py")],
    optimize=2,  # SciPy's and scikit-learn's docstrings alone take megabytes
)
# This hook would import nltk, SciPy and scikit-learn at every start, to point at data that we do not use.
scripts = [entry for entry in analysis.scripts if entry[0] != "pyi_rth_nltk"]
binaries = contents.in_use(analysis.binaries)
if sys.platform == "linux":
    binaries = linux_libraries.needed(binaries)
datas = contents.without_broken_links(contents.in_use(analysis.datas), binaries)
archive = PYZ(analysis.pure)


def program(name, console):
    picture = None if sys.platform == "linux" else str(icon)
    optimised = [("O", None, "OPTION")] * 2
    return EXE(archive, scripts, optimised, exclude_binaries=True, name=name, console=console, icon=picture)


programs = [program("argdesk", console=sys.platform == "linux")]
if sys.platform == "win32":
    # A Windows program has either a window or a console.
    programs.append(program("argdesk-cli", console=True))
folder = COLLECT(*programs, binaries, datas, name="argdesk")

target = Path(DISTPATH, "argdesk").absolute()
licences = target / "THIRD-PARTY-NOTICES.txt"
sources = (Path(entry[1]) for entry in (*analysis.pure, *binaries) if entry[1])
licences.write_text(notices(contents.ROOT, sources), encoding="utf-8")
for picture in target.glob("_internal/argdesk/docs/**/*.png"):
    Image.open(picture).convert("RGB").quantize(dither=Image.Dither.NONE).save(picture, optimize=True)
if sys.platform == "linux":
    linux_libraries.shrink(target)
    shutil.copytree(HERE / "linux", target, dirs_exist_ok=True)
    shutil.copy(drawing, target)
elif sys.platform == "win32":
    Image.open(icon).save(target / "argdesk.ico")
    if makensis := shutil.which("makensis") or shutil.which("makensis", path=r"C:\Program Files (x86)\NSIS"):
        subprocess.run([makensis, "/V2", f"/DAPP={target}", HERE / "windows" / "installer.nsi"], check=True)
    else:
        print("NSIS is not installed, so only the folder is built.")
else:
    BUNDLE(
        folder,
        [(licences.name, str(licences), "DATA")],
        name="argdesk.app",
        icon=str(icon),
        version=VERSION,
        info_plist={
            "CFBundleDocumentTypes": [
                {"CFBundleTypeName": "argdesk case", "CFBundleTypeExtensions": ["argdesk"], "CFBundleTypeRole": "Editor"}
            ],
            "NSHighResolutionCapable": True,
        },
    )
