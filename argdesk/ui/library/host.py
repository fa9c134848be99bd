"""What the library's pages may ask of the window that holds them."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QMainWindow

from argdesk.library.catalogue import Slice
from argdesk.ui.notices import Notices


class Host(QMainWindow):
    facets_changed = Signal(object)
    notices: Notices

    @property
    def part(self) -> Slice:
        raise NotImplementedError

    def look_for(self, words: str, *, alike: bool = False) -> None:
        raise NotImplementedError

    def show_case(self, case_id: int) -> None:
        raise NotImplementedError

    def show_authority(self, key: str, name: str) -> None:
        raise NotImplementedError

    def reload(self) -> None:
        raise NotImplementedError

    def count(self) -> None:
        raise NotImplementedError
