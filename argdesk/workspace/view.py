"""A case as seen through a lens. It needs no Qt, so a worker can prepare it."""

from dataclasses import replace
from functools import cached_property

from argdesk.diagram.visible_rows import VisibleRows
from argdesk.domain.case import Case, DecidedIssue, Issue
from argdesk.domain.scope import in_force, restrict
from argdesk.domain.shape import Shape
from argdesk.text.issues import decided_issues
from argdesk.workspace.agenda import Tally
from argdesk.workspace.lens import Lens
from argdesk.workspace.writing import Draft


class View:
    def __init__(
        self, case: Case, lens: Lens, draft: Draft | None = None, before: "View | None" = None
    ) -> None:
        """What `before` worked out about the same case is kept."""
        same = before if before and before.case is case else None
        self.case: Case = case
        self.live: Case = same.live if same else in_force(case)
        """What is not rejected."""
        self.shape: Shape = same.shape if same else Shape(self.live)
        self.issues: list[DecidedIssue] = same.issues if same else decided_issues(self.shape)
        self.tally: Tally = same.tally if same else Tally(self.live)
        self.lens = lens = replace(
            lens,
            issue=self._issue_now(lens.issue) if lens.issue else None,
            conclusion=lens.conclusion if lens.conclusion in self.live.statements else None,
        )
        """Without any focus on what the case no longer has."""
        self.marked = lens.filtered(self.live)
        """What the reader highlights."""
        drawn, self.drafted = draft.apply(self.marked, case) if draft else (self.marked, "")
        drawn = replace(lens, added=lens.added | {self.drafted}).focused(drawn)
        shape = self.shape if drawn is self.live else Shape(drawn)
        known = same.rows if same and same.rows.shape is shape else None
        wanted = (lens.depth, lens.folds, lens.previews)
        unchanged = known and same and (same.lens.depth, known.folds, known.previews) == wanted
        self.rows: VisibleRows = known if known and unchanged else VisibleRows(shape, *wanted)
        if self.drafted and self.drafted not in self.rows.by_ref:
            self.rows = VisibleRows(
                shape, lens.depth, self.rows.folds_revealing([self.drafted]), lens.previews
            )

    @cached_property
    def shown(self) -> Case:
        """What is on the canvas, and not folded away."""
        case, rows = self.rows.case, self.rows.by_ref
        return (
            case
            if all(key in rows for key in case.statements)
            else restrict(case, {key for key in case.statements if key in rows})
        )

    def _issue_now(self, issue: Issue) -> Issue | None:
        if isinstance(issue, DecidedIssue):
            return next((one for one in self.issues if set(one.holdings) & set(issue.holdings)), None)
        return next((one for one in self.case.issues if one.place == issue.place), None)
