"""How the analyst likes a window laid out. Each choice is remembered for the next window."""

from PySide6.QtCore import QObject, QSettings, Signal

from argdesk.diagram.layout import Direction

USUAL_TEXT_SIZE = 15
_SIDE_PANES = ("outline", "inspector")
_ROOM_FOR_ONE_SIDE_PANE, _ROOM_FOR_BOTH = 1600, 1800


class Preferences(QObject):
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
        """Until the analyst chooses, a side pane shows only where it leaves room for text and map."""
        usual = {
            "inspector": self._width >= _ROOM_FOR_ONE_SIDE_PANE,
            "outline": self._width >= _ROOM_FOR_BOTH,
        }
        return {
            part: chosen == "yes" if chosen else usual.get(part, False)
            for part, chosen in self._chosen.items()
        }

    def suit_width(self, width: int) -> None:
        before, self._width = self.shown, width
        if self.shown != before:
            self.changed.emit()

    def set_text_size(self, pixels: int) -> None:
        self.text_size = min(32, max(11, pixels))
        self._keep("text-size", self.text_size)

    def set_direction(self, direction: Direction | None) -> None:
        self.direction = direction
        self._keep("layout", direction.value if direction else "tree")

    def show(self, part: str, shown: bool = True) -> None:
        """On a small screen, one side pane gives way to the other."""
        if shown and part in _SIDE_PANES and self._width < _ROOM_FOR_ONE_SIDE_PANE:
            for other in _SIDE_PANES:
                if other != part and self.shown[other]:
                    self.show(other, False)
        self._chosen[part] = "yes" if shown else "no"
        self._keep(f"show-{part}", self._chosen[part])

    def _keep(self, name: str, value: object) -> None:
        QSettings().setValue(name, value)
        self.changed.emit()
