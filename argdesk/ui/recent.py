"""The files that were opened or saved last, and the folder that file dialogs start in."""

from pathlib import Path

from PySide6.QtCore import QSettings

_MOST = 10


def files() -> list[Path]:
    return [Path(line) for line in str(QSettings().value("recent", "")).split("\n") if line]


def remember(path: Path) -> None:
    paths = list(dict.fromkeys([path, *files()]))[:_MOST]
    QSettings().setValue("recent", "\n".join(map(str, paths)))


def forget_all() -> None:
    QSettings().remove("recent")


def folder() -> Path:
    return next((path.parent for path in files()), Path.home())
