"""Open the dialogs that need no answer. Each is imported when it is first wanted."""

from PySide6.QtWidgets import QMenuBar

from argdesk.ui.session import Session


def rejected(session: Session) -> None:
    from argdesk.ui.dialogs.rejected import RejectedDialog

    session.show_dialog(RejectedDialog, lambda: RejectedDialog(session.window, session))


def learning(session: Session) -> None:
    from argdesk.ui.dialogs.learning import LearningDialog

    session.show_dialog(LearningDialog, lambda: LearningDialog(session.window))


def shortcuts(session: Session, menu_bar: QMenuBar) -> None:
    from argdesk.ui.dialogs.shortcuts import ShortcutSheet

    session.show_dialog(ShortcutSheet, lambda: ShortcutSheet(session.window, menu_bar))


def manual(session: Session) -> None:
    from argdesk.ui.dialogs.manual import Manual

    session.show_dialog(Manual, lambda: Manual(session.window))
