"""One part of the inspector."""

from PySide6.QtWidgets import QLabel, QSizePolicy, QWidget

from argdesk.ui.session import Session
from argdesk.ui.widgets import label


class Section(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session

    def refresh(self) -> bool:
        """Show what is selected. Returns whether the section has anything to say about it."""
        raise NotImplementedError


def paragraph(text: str = "", role: str = "") -> QLabel:
    """Wrapped text that no long word makes wider than the pane."""
    widget = label(text, role, wrap=True)
    policy = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
    policy.setHeightForWidth(True)
    widget.setSizePolicy(policy)
    return widget
