"""The part of a case that a filter shows. It needs no Qt, so a worker can prepare it."""

from dataclasses import replace
from functools import cached_property

from argdesk.diagram.visible_rows import VisibleRows
from argdesk.domain.case import Case, DecidedIssue, Issue
from argdesk.domain.filters import restrict, without_rejected
from argdesk.domain.hierarchy import Hierarchy
from argdesk.text.issues import decided_issues
from argdesk.workspace.map_filter import MapFilter
from argdesk.workspace.review_items import ReviewCounts
from argdesk.workspace.statement_draft import StatementDraft


class VisibleMap:
    """A case, its hierarchy and issues, and the rows that a filter shows of it."""

    def __init__(
        self,
        case: Case,
        map_filter: MapFilter,
        draft: StatementDraft | None = None,
        before: "VisibleMap | None" = None,
    ) -> None:
        """A `draft` is shown as if it were finished. Work is reused from `before` if it has the same case."""
        same = before if before and before.case is case else None
        self.case: Case = case
        self.live: Case = same.live if same else without_rejected(case)
        """What is not rejected."""
        self.hierarchy: Hierarchy = same.hierarchy if same else Hierarchy(self.live)
        self.issues: list[DecidedIssue] = same.issues if same else decided_issues(self.hierarchy)
        self.tally: ReviewCounts = same.tally if same else ReviewCounts(self.live)
        self.map_filter = map_filter = replace(
            map_filter,
            issue=self._issue_now(map_filter.issue) if map_filter.issue else None,
            conclusion=map_filter.conclusion if map_filter.conclusion in self.live.statements else None,
        )
        """The filter, less any issue or conclusion that the case no longer has."""
        self.marked = map_filter.filtered(self.live)
        """What the reader highlights."""
        drawn, self.drafted = draft.apply(self.marked, case) if draft else (self.marked, "")
        drawn = replace(map_filter, added=map_filter.added | {self.drafted}).focused(drawn)
        hierarchy = self.hierarchy if drawn is self.live else Hierarchy(drawn)
        known = same.rows if same and same.rows.hierarchy is hierarchy else None
        wanted = (map_filter.depth, map_filter.folds, map_filter.previews)
        unchanged = known and same and (same.map_filter.depth, known.folds, known.previews) == wanted
        self.rows: VisibleRows = known if known and unchanged else VisibleRows(hierarchy, *wanted)
        if self.drafted and self.drafted not in self.rows.by_ref:
            self.rows = VisibleRows(
                hierarchy, map_filter.depth, self.rows.folds_revealing([self.drafted]), map_filter.previews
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
        """The issue of the present case that an earlier version's issue has become, if any."""
        if isinstance(issue, DecidedIssue):
            return next((one for one in self.issues if set(one.holdings) & set(issue.holdings)), None)
        return next((one for one in self.case.issues if one.place == issue.place), None)
