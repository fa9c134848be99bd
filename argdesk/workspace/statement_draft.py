"""A statement that is being typed. It shows on the map, but is no part of the case until it is finished."""

from dataclasses import dataclass, replace

from argdesk.domain.argument import Point, Relation, Role
from argdesk.domain.case import Case
from argdesk.domain.edits.links import connect, join
from argdesk.domain.edits.roles import reorder
from argdesk.domain.edits.statements import add_analyst_statement, reword
from argdesk.domain.filters import without_rejected
from argdesk.domain.hierarchy import Hierarchy


@dataclass(frozen=True)
class StatementDraft:
    words: str = ""
    rewords: str = ""
    """The statement that it changes; empty for a new one."""
    target: str = ""
    """What a new one bears on: a statement, or an inference to join or undercut. Empty to stand alone."""
    relation: Relation = Relation.SUPPORT
    after: str = ""
    """The sibling that it follows."""
    role: Role = Role.REASON
    unstated: bool = False
    position: Point | None = None

    def apply(self, case: Case, fresh_in: Case | None = None) -> tuple[Case, str]:
        """The case with the statement, and its id, which is also unused in `fresh_in`."""
        words = " ".join(self.words.split())
        if self.rewords in case.statements:
            return reword(case, self.rewords, words), self.rewords
        whole, key = add_analyst_statement(fresh_in or case, words, self.role)
        case = case.with_nodes(
            [replace(whole.statements[key], unstated=self.unstated, position=self.position)]
        )
        if self.target in case.inferences and self.relation is Relation.SUPPORT:
            case = join(case, [key], self.target)
        elif case.contains(self.target):
            case = connect(case, [key], self.target, self.relation)
        hierarchy = Hierarchy(without_rejected(case))
        siblings = hierarchy.beneath(hierarchy.parent(key))
        if self.after in siblings:
            others = [one for one in siblings if one != key]
            before = next(iter(others[others.index(self.after) + 1 :]), None)
            case = reorder(case, [key], siblings, before)
        return case, key


def draft_beneath(key: str, relation: Relation = Relation.SUPPORT) -> StatementDraft:
    return StatementDraft(target=key, relation=relation)


def draft_beside(hierarchy: Hierarchy, key: str) -> StatementDraft:
    """A draft for a sibling of `key`, with the same target and relation."""
    case, placement = hierarchy.case, hierarchy.placements.get(key)
    role = Role.HOLDING if case.statements[key].role is Role.HOLDING else Role.REASON
    if not placement or placement.answered:
        return StatementDraft(target=placement.parent if placement else "", after=key, role=role)
    inference = case.inferences[placement.link.inference]
    return StatementDraft(target=inference.target, relation=inference.relation, after=key, role=role)
