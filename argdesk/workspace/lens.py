"""Which part of the map is on show. It changes nothing in the case."""

from dataclasses import dataclass
from enum import StrEnum

from argdesk.domain.argument import Speaker, State
from argdesk.domain.case import Case, Issue
from argdesk.domain.scope import ancestry, issue_statements, restrict


class Showing(StrEnum):
    EVERYTHING = "Everything"
    TO_REVIEW = "Still to review"
    ACCEPTED = "Accepted only"


@dataclass(frozen=True)
class Lens:
    issue: Issue | None = None
    conclusion: str | None = None
    """Only this statement and its ancestry; it overrides the issue."""
    hidden_speakers: frozenset[Speaker] = frozenset()
    showing: Showing = Showing.EVERYTHING
    collapsed: frozenset[str] = frozenset()
    added: frozenset[str] = frozenset()
    """Statements just worked on, which stay on show although they lie outside the focus."""

    def filtered(self, live: Case) -> Case:
        """By speaker and state: what the reader highlights."""
        if self.showing is Showing.ACCEPTED:
            live = restrict(live, states={State.ACCEPTED})
        elif self.showing is Showing.TO_REVIEW:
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
        """By issue or conclusion: what the canvas draws of the filtered map."""
        if self.conclusion:
            return restrict(case, ancestry(case, [self.conclusion]) | self.added)
        if self.issue:
            return restrict(case, issue_statements(case, self.issue) | self.added)
        return case
