"""Open the dialogs that need no answer. Each is imported when it is first wanted."""

from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog

if TYPE_CHECKING:
    from argdesk.ui.window import Window


def rejected(window: "Window") -> None:
    from argdesk.ui.dialogs.rejected import RejectedDialog

    show(window.findChild(RejectedDialog) or RejectedDialog(window, window.desk))


def learning(window: "Window") -> None:
    from argdesk.ui.dialogs.learning import LearningDialog

    show(window.findChild(LearningDialog) or LearningDialog(window))


def shortcuts(window: "Window") -> None:
    from argdesk.ui.dialogs.shortcuts import ShortcutSheet

    show(window.findChild(ShortcutSheet) or ShortcutSheet(window, window.menuBar()))


def manual(window: "Window") -> None:
    from argdesk.ui.dialogs.manual import Manual

    show(window.findChild(Manual) or Manual(window))


def show(dialog: QDialog) -> None:
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.show()
    dialog.raise_()
    dialog.activateWindow()
