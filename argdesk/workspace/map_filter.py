"""Which part of the map is on show. It changes nothing in the case."""

from dataclasses import dataclass, field
from enum import StrEnum

from argdesk.diagram.visible_rows import Folds, Previews
from argdesk.domain.argument import Depth, Speaker, State
from argdesk.domain.case import Case, DecidedIssue, Issue
from argdesk.domain.filters import issue_statements, restrict, with_all_premises
from argdesk.domain.hierarchy import Hierarchy


class ReviewFilter(StrEnum):
    EVERYTHING = "Reviewed or not"
    TO_REVIEW = "Still to review"
    ACCEPTED = "Accepted only"


@dataclass(frozen=True)
class MapFilter:
    """The analyst's choice of issue, speakers, review state, depth and folds."""

    issue: Issue | None = None
    conclusion: str | None = None
    """Show only this statement and all that bears on it. It overrides the issue."""
    hidden_speakers: frozenset[Speaker] = frozenset()
    showing: ReviewFilter = ReviewFilter.EVERYTHING
    depth: Depth = Depth.REASONS
    folds: Folds = field(default_factory=dict)
    """The cards that show more or less beneath them than the depth would."""
    previews: Previews = field(default_factory=dict)
    brief_lines: int = 4
    """The most lines of a holding whose reasons are folded away."""
    added: frozenset[str] = frozenset()
    """Statements just worked on, which stay on show although they lie outside the focus."""

    def filtered(self, live: Case) -> Case:
        """The case filtered by speaker and review state, which is what the reader highlights."""
        if self.showing is ReviewFilter.ACCEPTED:
            live = restrict(live, states={State.ACCEPTED})
        elif self.showing is ReviewFilter.TO_REVIEW:
            wanted = {key for key, s in live.statements.items() if s.state is State.SUGGESTED}
            for inference in live.inferences.values():
                if inference.awaits_review:
                    wanted.update(inference.premises, [live.conclusion_of(inference).id])
                    if undercut := live.inferences.get(inference.target):
                        wanted.update(undercut.premises)
            live = restrict(live, wanted)
        if self.hidden_speakers:
            live = restrict(
                live, {k for k, s in live.statements.items() if s.speaker not in self.hidden_speakers}
            )
        return live

    def focused(self, case: Case) -> Case:
        """The case cut to the chosen conclusion, or the chosen issue and its result, for the canvas."""
        if self.conclusion:
            return restrict(case, with_all_premises(case, [self.conclusion]) | self.added)
        if self.issue:
            keys = issue_statements(case, self.issue) | self.added
            if isinstance(self.issue, DecidedIssue):
                hierarchy = Hierarchy(case)
                keys.update(above for holding in self.issue.holdings for above in hierarchy.above(holding))
            return restrict(case, keys)
        return case
