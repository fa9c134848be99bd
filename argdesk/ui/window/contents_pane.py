"""The left-hand pane: the issues and headings with their review progress, and the filters."""

from collections import Counter
from collections.abc import Mapping

from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtGui import QAction, QShowEvent
from PySide6.QtWidgets import QCheckBox, QSlider, QTreeWidgetItem, QWidget

from argdesk.domain.argument import Anchor, Speaker, State
from argdesk.domain.case import DecidedIssue, Issue
from argdesk.domain.display_names import party_name, source_name
from argdesk.domain.filters import issue_range
from argdesk.text.letter_case import readable_title
from argdesk.ui import theme
from argdesk.ui.drop_downs import DropDown
from argdesk.ui.state.session import Session
from argdesk.ui.widgets import as_tooltip, button, column, dot_icon, escape_ampersands, label, row
from argdesk.ui.window.issue_tree import IssueTree
from argdesk.workspace.map_filter import ReviewFilter
from argdesk.workspace.short_descriptions import excerpt

_NOTCHES = 10


class ContentsPane(QWidget):
    def __init__(self, session: Session, actions: Mapping[str, QAction]) -> None:
        super().__init__()
        self.session = session
        self.items: dict[Issue | None, QTreeWidgetItem] = {}
        self._listed: object = None
        self.tree = IssueTree()
        self.tree.itemSelectionChanged.connect(self._choose_issue)
        self.speakers = {speaker: QCheckBox() for speaker in Speaker}
        for box in self.speakers.values():
            box.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            box.setMinimumWidth(60)
            box.clicked.connect(self._choose_speakers)
        self.review_filter = DropDown("Which statements to show")
        self.review_filter.addItems([showing.value for showing in ReviewFilter])
        self.review_filter.textActivated.connect(lambda text: session.set_filter(showing=ReviewFilter(text)))
        self.slider = SuggestionSlider(session, actions)
        self.rejected = button("Rejected items…", actions["rejected"].trigger, "link")
        self.setAttribute(Qt.WidgetAttribute.WA_StyledBackground)
        self.setProperty("role", "side")
        self.setMinimumWidth(150)
        filters = column(
            label("SHOW", "caption"),
            *self.speakers.values(),
            2,
            self.review_filter,
            8,
            label("SUGGESTIONS", "caption"),
            row(label("Fewer", "muted"), self.slider, label("More", "muted")),
            self.rejected,
            spacing=4,
        )
        filters.setContentsMargins(8, 6, 8, 4)
        heading = row(8, label("ISSUES", "caption"))
        self.setLayout(column(6, heading, self.tree, filters, margin=4))
        # The counts can wait until the edit itself has been shown.
        self._refresh_timer = QTimer(self, singleShot=True, interval=40)
        self._refresh_timer.timeout.connect(self._refresh)
        session.changed.connect(self._refresh_timer.start)
        session.loaded.connect(self._refresh)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() is QEvent.Type.PaletteChange:
            self._refresh_timer.start()

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()
        self._refresh_timer.start()  # once it has its width

    def _choose_issue(self) -> None:
        for issue in [issue for issue, item in self.items.items() if item.isSelected()]:
            if issue and self.session.view.issues and not isinstance(issue, DecidedIssue):
                self.session.show_in_reader(Anchor(issue.document, issue.start, issue.start + 1), to_top=True)
                return
            self.session.set_filter(
                issue=issue, conclusion=None, folds={} if issue else self.session.map_filter.folds
            )
            if isinstance(issue, DecidedIssue):
                self.session.select(issue.holdings[:1])
        self._refresh_timer.start()

    def _choose_speakers(self) -> None:
        self.session.set_filter(
            hidden_speakers=frozenset(s for s, box in self.speakers.items() if not box.isChecked())
        )

    def _refresh(self) -> None:
        session, case, palette = self.session, self.session.case, theme.colours()
        if not self.isVisible():
            return
        self.tree.blockSignals(True)
        sources = [source_name(case, index) for index in range(len(case.documents))]
        decided = {issue: self._title(issue) for issue in session.view.issues}
        if self._listed != (case.issues, sources, decided):
            self._listed = case.issues, sources, decided
            self._list_issues(sources, decided)
        for issue, item in self.items.items():
            if isinstance(issue, DecidedIssue):
                states = [case.statements[key].state for key in issue.holdings]
                self.tree.show_progress(item, states.count(State.ACCEPTED), len(states))
            elif not issue or not decided:
                self.tree.show_progress(
                    item, *session.view.tally.count(issue_range(case, issue) if issue else None)
                )
        if not (current := self.items[session.map_filter.issue]).isSelected():
            self.tree.setCurrentItem(current)
        self.tree.blockSignals(False)

        counts = Counter(statement.speaker for statement in session.live.statements.values())
        for speaker, box in self.speakers.items():
            name = party_name(case, speaker)
            box.setText(
                escape_ampersands(
                    box.fontMetrics().elidedText(name, Qt.TextElideMode.ElideRight, self.width() - 70)
                )
            )
            box.setToolTip(as_tooltip(name))
            box.setIcon(dot_icon(palette.speakers[speaker]))
            box.setChecked(speaker not in session.map_filter.hidden_speakers)
            box.setVisible(speaker in counts or not box.isChecked())
        self.review_filter.setCurrentText(session.map_filter.showing.value)

    def _title(self, issue: DecidedIssue) -> str:
        holding = self.session.case.statements[issue.holdings[0]]
        return issue.title or excerpt(holding.wording or holding.text, 120)

    def _list_issues(self, sources: list[str], decided: dict[DecidedIssue, str]) -> None:
        """Fill the tree with the decided issues, then the headings of each source."""
        self.tree.clear()
        self.items = {None: QTreeWidgetItem(self.tree, ["Whole case"])}
        for question, title in decided.items():
            self.items[question] = QTreeWidgetItem(self.tree, [title])
            self.items[question].setToolTip(0, as_tooltip(title))
        root = self.tree.invisibleRootItem()
        if decided and self.session.case.issues:
            root = QTreeWidgetItem(self.tree, ["Headings of the text"])
            root.setFlags(Qt.ItemFlag.ItemIsEnabled)
            root.setExpanded(True)
        open_issues: list[Issue] = []
        source_items: dict[int, QTreeWidgetItem] = {}
        for issue in self.session.case.issues:
            while open_issues and (
                open_issues[-1].level >= issue.level or open_issues[-1].document != issue.document
            ):
                open_issues.pop()
            if len(sources) > 1 and issue.document not in source_items:
                source_items[issue.document] = QTreeWidgetItem(root, [sources[issue.document]])
                source_items[issue.document].setFlags(Qt.ItemFlag.ItemIsEnabled)
            top = source_items.get(issue.document) or root
            item = QTreeWidgetItem(
                self.items[open_issues[-1]] if open_issues else top, [readable_title(issue.title)]
            )
            item.setToolTip(0, as_tooltip(issue.title))
            self.items[issue] = item
            open_issues.append(issue)
        for source_item in source_items.values():
            source_item.setExpanded(True)
        # A lone heading, such as the judge's name, would hide all the others.
        if root.childCount() == 1 and (only := root.child(0)):
            only.setExpanded(True)


class SuggestionSlider(QSlider):
    """The slider that asks for fewer or more suggestions."""

    def __init__(self, session: Session, actions: Mapping[str, QAction]) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self.session = session
        self.setRange(0, _NOTCHES)
        self.setPageStep(1)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAccessibleName("Fewer or more suggestions")
        self.valueChanged.connect(lambda notch: session.suggester.suggest(notch / _NOTCHES))
        actions["fewer"].triggered.connect(lambda: self.setValue(self.value() - 1))
        actions["more"].triggered.connect(lambda: self.setValue(self.value() + 1))
        session.changed.connect(self._refresh)
        # Queued, so that a finished job has delivered its case; a cancelled one puts the slider back.
        session.suggester.runner.busy_changed.connect(self._refresh, Qt.ConnectionType.QueuedConnection)

    def _refresh(self) -> None:
        case = self.session.case
        self.setEnabled(bool(case.documents))
        if not self.session.suggester.runner.busy and not self.isSliderDown():
            self.blockSignals(True)
            self.setValue(round(case.eagerness * _NOTCHES))
            self.blockSignals(False)
