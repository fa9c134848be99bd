"""Commands that open a dialog. Each dialog is imported when it is first wanted."""

from PySide6.QtWidgets import QMenuBar

from argdesk.ui.state.session import Session


def show_rejected_items(session: Session) -> None:
    from argdesk.ui.dialogs.rejected_items import RejectedDialog

    session.show_dialog(RejectedDialog, lambda: RejectedDialog(session.window, session))


def show_personal_model(session: Session) -> None:
    from argdesk.ui.dialogs.personal_model import PersonalModelDialog

    session.show_dialog(PersonalModelDialog, lambda: PersonalModelDialog(session.window))


def show_shortcuts(session: Session, menu_bar: QMenuBar) -> None:
    from argdesk.ui.dialogs.shortcuts import ShortcutSheet

    session.show_dialog(ShortcutSheet, lambda: ShortcutSheet(session.window, menu_bar))


def show_manual(session: Session) -> None:
    from argdesk.ui.dialogs.manual import ManualDialog

    session.show_dialog(ManualDialog, lambda: ManualDialog(session.window))
