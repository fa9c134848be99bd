"""How the analyst likes a window laid out. Each choice is remembered for the next window."""

from PySide6.QtCore import QObject, QSettings, Signal

from argdesk.diagram.layout import Direction

USUAL_TEXT_SIZE = 15
_SHOWN_AT_FIRST = {"outline": True, "inspector": True, "minimap": True}


class Preferences(QObject):
    changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        settings = QSettings()
        self.text_size = int(str(settings.value("text-size", USUAL_TEXT_SIZE)))
        self.direction = Direction(str(settings.value("direction", Direction.LEFT_TO_RIGHT.value)))
        self.shown = {
            part: settings.value(f"{part}-hidden", "no" if usually else "yes") != "yes"
            for part, usually in _SHOWN_AT_FIRST.items()
        }

    def set_text_size(self, pixels: int) -> None:
        self.text_size = min(32, max(11, pixels))
        self._keep("text-size", self.text_size)

    def set_direction(self, direction: Direction) -> None:
        self.direction = direction
        self._keep("direction", direction.value)

    def show(self, part: str, shown: bool = True) -> None:
        self.shown[part] = shown
        self._keep(f"{part}-hidden", "no" if shown else "yes")

    def _keep(self, name: str, value: object) -> None:
        QSettings().setValue(name, value)
        self.changed.emit()
