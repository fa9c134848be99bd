"""One part of the inspector."""

from PySide6.QtWidgets import QWidget

from argdesk.ui.state.session import Session


class Section(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session

    def refresh(self) -> bool:
        """Show what is selected. Returns whether the section has anything to say about it."""
        raise NotImplementedError
