"""A statement that is being typed. It shows on the map, but is no part of the case until it is finished."""

from dataclasses import dataclass, replace

from argdesk.domain.argument import Point, Relation, Role
from argdesk.domain.case import Case
from argdesk.domain.edits.links import connect, join
from argdesk.domain.edits.roles import reorder
from argdesk.domain.edits.statements import add_own, reword
from argdesk.domain.scope import in_force
from argdesk.domain.shape import Shape


@dataclass(frozen=True)
class Draft:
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
        whole, key = add_own(fresh_in or case, words, self.role)
        case = case.having([replace(whole.statements[key], unstated=self.unstated, position=self.position)])
        if self.target in case.inferences and self.relation is Relation.SUPPORT:
            case = join(case, [key], self.target)
        elif case.holds(self.target):
            case = connect(case, [key], self.target, self.relation)
        shape = Shape(in_force(case))
        siblings = shape.beneath(shape.parent(key))
        if self.after in siblings:
            others = [one for one in siblings if one != key]
            before = next(iter(others[others.index(self.after) + 1 :]), None)
            case = reorder(case, [key], siblings, before)
        return case, key


def beneath(key: str, relation: Relation = Relation.SUPPORT) -> Draft:
    return Draft(target=key, relation=relation)


def beside(shape: Shape, key: str) -> Draft:
    """A sibling that bears on the same target in the same way: after an objection, another objection."""
    case, home = shape.case, shape.homes.get(key)
    role = Role.HOLDING if case.statements[key].role is Role.HOLDING else Role.REASON
    if not home or home.answered:
        return Draft(target=home.parent if home else "", after=key, role=role)
    inference = case.inferences[home.link.inference]
    return Draft(target=inference.target, relation=inference.relation, after=key, role=role)
