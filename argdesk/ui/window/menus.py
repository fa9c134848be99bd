"""Make Qt's actions and menus from the table of actions, and keep them enabled and checked."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QObject, QPoint, Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu, QMenuBar, QWidget

from argdesk.ui.commands import show_dialogs
from argdesk.ui.commands.open_files import open_file
from argdesk.ui.state.preferences import clear_recent_files, recent_files
from argdesk.ui.state.session import Session
from argdesk.ui.widgets import escape_ampersands
from argdesk.ui.window.actions import MENUS, Action


class Menus(QObject):
    """Fills a menu bar. `actions` holds each `QAction` by its id, for buttons and panes to use."""

    def __init__(self, session: Session, menu_bar: QMenuBar) -> None:
        super().__init__(session)
        self.session = session
        self.actions: dict[str, QAction] = {}
        self.map_actions: list[QAction] = []
        self._table: list[Action] = []
        for title, entries in MENUS.items():
            menu = menu_bar.addMenu(title)
            menu.aboutToShow.connect(self.refresh)
            for entry in entries:
                if isinstance(entry, Action):
                    menu.addAction(self._build(entry))
                elif entry:
                    self._recent = menu.addMenu("Open &recent")
                    self._recent.aboutToShow.connect(self._list_recent)
                else:
                    menu.addSeparator()
        self.actions["shortcuts"].triggered.connect(lambda: show_dialogs.show_shortcuts(session, menu_bar))
        for signal in (session.selection_changed, session.citations.found, session.suggester.analysed):
            signal.connect(self.refresh)

    def refresh(self) -> None:
        for entry in self._table:
            action = self.actions[entry.id]
            action.setEnabled(bool(entry.enabled(self.session)))
            if entry.checked:
                action.setChecked(bool(entry.checked(self.session)))
        history = self.session.history
        for name, title, steps in (("undo", "&Undo", history.done), ("redo", "&Redo", history.undone)):
            self.actions[name].setText(f"{title} {steps[-1].label}" if steps else title)

    def add_context_menu(self, widget: QWidget, groups: Sequence[str]) -> None:
        """Give a widget a context menu, which lists only the actions that are enabled.

        Each of `groups` is a string of action ids. One that starts with a title and a colon is a submenu.
        """

        def pop_up(at: QPoint) -> None:
            menu = QMenu(widget)
            menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
            for group in groups:
                title, _, names = group.rpartition(":")
                enabled = [one for name in names.split() if (one := self.actions[name]).isEnabled()]
                if title and enabled:
                    menu.addMenu(title).addActions(enabled)
                else:
                    menu.addActions(enabled)
                    menu.addSeparator()
            menu.popup(widget.mapToGlobal(at))

        widget.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        widget.customContextMenuRequested.connect(pop_up)

    def _build(self, entry: Action) -> QAction:
        action = QAction(entry.title, self.session.window, checkable=entry.checked is not None)
        keys = (
            QKeySequence.keyBindings(k) if not isinstance(k, str) else [QKeySequence(k)] for k in entry.keys
        )
        # A key that is listed twice would be ambiguous, and do nothing.
        action.setShortcuts(list({key.toString(): key for group in keys for key in group}.values()))
        if entry.on_map:
            action.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
            self.map_actions.append(action)
        action.setIconText(entry.title.replace("&", "").rstrip("…"))
        action.triggered.connect(lambda: self._run(entry))
        self._table.append(entry)
        self.actions[entry.id] = action
        return action

    def _run(self, entry: Action) -> None:
        if self.session.draft:
            self.session.end_draft()
        if entry.run and entry.enabled(self.session):
            entry.run(self.session)
        if entry.checked:
            self.refresh()

    def _list_recent(self) -> None:
        self._recent.clear()
        for path in recent_files():
            self._recent.addAction(escape_ampersands(path.name), partial(open_file, self.session, path))
        self._recent.addSeparator()
        self._recent.addAction("Clear this list", clear_recent_files).setEnabled(bool(recent_files()))
