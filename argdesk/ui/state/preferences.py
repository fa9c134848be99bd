"""The user's remembered settings: text size, layout, side panes and recent files."""

from pathlib import Path

from PySide6.QtCore import QObject, QSettings, Signal

from argdesk.diagram.layout import Direction

USUAL_TEXT_SIZE = 15
_SIDE_PANES = ("outline", "inspector")
_ROOM_FOR_ONE_SIDE_PANE, _ROOM_FOR_BOTH = 1600, 1800
_MOST_RECENT_FILES = 10


class Preferences(QObject):
    """One window's layout settings. Each change is stored, and the next window starts from it."""

    changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        settings = QSettings()
        self.text_size = int(str(settings.value("text-size", USUAL_TEXT_SIZE)))
        self.direction = next((way for way in Direction if way == settings.value("layout")), None)
        """None for the indented tree."""
        self._chosen = {part: settings.value(f"show-{part}") for part in (*_SIDE_PANES, "minimap")}
        self._width = 0

    @property
    def shown(self) -> dict[str, bool]:
        """Whether each side pane, and the minimap, is visible.

        Until the user chooses, a side pane shows only if it leaves room for the text and the map.
        """
        usual = {
            "inspector": self._width >= _ROOM_FOR_ONE_SIDE_PANE,
            "outline": self._width >= _ROOM_FOR_BOTH,
        }
        return {
            part: chosen == "yes" if chosen else usual.get(part, False)
            for part, chosen in self._chosen.items()
        }

    def set_window_width(self, width: int) -> None:
        before, self._width = self.shown, width
        if self.shown != before:
            self.changed.emit()

    def set_text_size(self, pixels: int) -> None:
        self.text_size = min(32, max(11, pixels))
        self._store("text-size", self.text_size)

    def set_direction(self, direction: Direction | None) -> None:
        self.direction = direction
        self._store("layout", direction.value if direction else "tree")

    def show(self, part: str, shown: bool = True) -> None:
        """Show or hide a side pane or the minimap. In a narrow window, one side pane hides the other."""
        if shown and part in _SIDE_PANES and self._width < _ROOM_FOR_ONE_SIDE_PANE:
            for other in _SIDE_PANES:
                if other != part and self.shown[other]:
                    self.show(other, False)
        self._chosen[part] = "yes" if shown else "no"
        self._store(f"show-{part}", self._chosen[part])

    def _store(self, name: str, value: object) -> None:
        QSettings().setValue(name, value)
        self.changed.emit()


def recent_files() -> list[Path]:
    """The files that were opened or saved last, the latest first."""
    return [Path(line) for line in str(QSettings().value("recent", "")).split("\n") if line]


def add_recent_file(path: Path) -> None:
    paths = list(dict.fromkeys([path, *recent_files()]))[:_MOST_RECENT_FILES]
    QSettings().setValue("recent", "\n".join(map(str, paths)))


def clear_recent_files() -> None:
    QSettings().remove("recent")


def recent_folder() -> Path:
    """The folder that file dialogs start in."""
    return next((path.parent for path in recent_files()), Path.home())
