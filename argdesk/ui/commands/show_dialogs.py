"""Commands that open a dialog. Each dialog is imported when it is first wanted."""

from dataclasses import replace

from PySide6.QtWidgets import QMenuBar

from argdesk.ui.commands.issues_and_sources import ask_for_details
from argdesk.ui.dialogs.save_file import suggested_path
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


def show_export(session: Session) -> None:
    """Open the Export dialog on the selection. Statement numbers and captions come back to the case."""
    from argdesk.ui.exporting.dialog import ExportDialog

    selection = session.involved_ids() or (
        [session.map_filter.conclusion] if session.map_filter.conclusion else []
    )
    dialog = ExportDialog(
        session.window,
        session.case,
        selection,
        session.map_filter.issue,
        suggested_path(session),
        session.reasoning.notation,
    )

    def describe_judgment() -> None:
        ask_for_details(session, 0, dialog)
        dialog.set_documents(session.case.documents)

    dialog.details_requested.connect(describe_judgment)
    dialog.exported.connect(session.show_status)
    dialog.numbered.connect(session.file.keep_numbers)
    dialog.captioned.connect(
        lambda captions: session.edit("edit captions", replace(session.case, captions=captions))
    )
    dialog.open()


def show_weak_points(session: Session) -> None:
    from argdesk.ui.dialogs.weak_points_and_disputes import WeakPointsDialog

    session.show_dialog(WeakPointsDialog, lambda: WeakPointsDialog(session.window, session))


def show_disputes(session: Session) -> None:
    from argdesk.ui.dialogs.weak_points_and_disputes import DisputesDialog

    session.show_dialog(DisputesDialog, lambda: DisputesDialog(session.window, session))
