"""What a drop on the map will do: the hint and the edit come from one plan."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from argdesk.domain.argument import LinkRef, Relation, Role
from argdesk.domain.case import Case
from argdesk.domain.edits.links import connect, join, why_not_linkable
from argdesk.domain.edits.review import accept, reject
from argdesk.domain.edits.roles import reorder
from argdesk.domain.edits.statements import update_statements
from argdesk.domain.filters import without_rejected
from argdesk.domain.hierarchy import Hierarchy


@dataclass(frozen=True)
class Drop:
    """The plan for dropping statements on a card or an inference. `apply` makes the edit."""

    premises: tuple[str, ...]
    target: str
    relation: Relation
    joins: bool
    """They become further premises of the target, which is an inference."""
    leaving: tuple[LinkRef, ...]
    """The links that they give up."""
    refusal: str
    """Why the drop is not allowed; empty when it is."""
    answered: bool = False
    """They are losing arguments, and the target answers them."""
    role: Role | None = None
    """What they become in their new place, where that is not what they were."""

    @property
    def verb(self) -> str:
        """For the hint and the Undo menu."""
        if self.joins or self.answered:
            return "link"
        return "support" if self.relation is Relation.SUPPORT else "attack"

    def far_end(self, case: Case) -> list[str]:
        """The conclusion, then any other statement without which the new link could not be drawn."""
        inference = case.inferences.get(self.target)
        return [case.conclusion_of(inference).id, *inference.premises] if inference else [self.target]

    def apply(self, case: Case) -> Case:
        # A card that was placed by hand goes to stand with its new siblings.
        case = case.with_nodes(
            replace(case.statements[key], position=None, order=None) for key in self.premises
        )
        if self.role:
            case = update_statements(case, self.premises, role=self.role)
        if self.joins:
            return join(case, self.premises, self.target, self.leaving)
        if not self.answered:
            return connect(case, self.premises, self.target, self.relation, self.leaving)
        case = reject(case, self.leaving)
        for key in self.premises:
            case = connect(case, [self.target], key, Relation.ATTACK)
        return case


def plan_drop(
    case: Case,
    premises: Sequence[str],
    leaving: Sequence[LinkRef],
    target: str,
    *,
    attack: bool = False,
    newcomers: bool = False,
) -> Drop:
    """What dropping the premises on the target would do.

    `leaving` are the links that the premises give up. `newcomers` come from the text, not from the map.
    """
    joins = target in case.inferences and not attack
    relation = Relation.ATTACK if attack else Relation.SUPPORT
    refusal = why_not_linkable(case, premises, target)
    if target in case.inferences and attack and set(premises) & set(case.inferences[target].premises):
        refusal = "A premise cannot undercut its own inference"
    if joins:
        relation = case.inferences[target].relation
    drop = Drop(tuple(premises), target, relation, joins, tuple(leaving), refusal)
    onto = case.statements[drop.far_end(case)[0]].role
    roles = {case.statements[key].role for key in premises}
    if roles == {Role.CONTENTION} and target in case.statements and (onto.is_ruling or onto is Role.REASON):
        return drop if attack else replace(drop, relation=Relation.ATTACK, answered=True)
    if roles == {Role.OUTCOME} and onto is Role.OUTCOME and drop.verb == "support":
        return replace(drop, role=Role.HOLDING)
    if newcomers and onto is not Role.DETAIL and roles <= {Role.DETAIL, Role.REASON}:
        heads = onto is Role.OUTCOME and len(premises) == 1 and drop.verb == "support"
        return replace(drop, role=Role.HOLDING if heads else Role.REASON)
    return drop


@dataclass(frozen=True)
class Move:
    """A drop between cards of the tree: beneath this parent, and before this child of it or after all."""

    keys: tuple[str, ...]
    parent: str | None
    before: str | None

    def only_reorders(self, hierarchy: Hierarchy) -> bool:
        return all(
            key in hierarchy.case.statements and hierarchy.parent(key) == self.parent for key in self.keys
        )

    def apply(self, case: Case, *, newcomers: bool = False) -> Case:
        hierarchy = Hierarchy(without_rejected(case))
        for key in self.keys:
            if hierarchy.parent(key) != self.parent:
                leaving = links_left(hierarchy, [key])
                if self.parent:
                    case = plan_drop(case, [key], leaving, self.parent, newcomers=newcomers).apply(case)
                else:
                    case = accept(reject(case, leaving), [key])
            if not self.parent and newcomers and case.statements[key].role is Role.DETAIL:
                case = update_statements(case, [key], role=Role.REASON)
        if not self.parent and (newcomers or not self.only_reorders(hierarchy)):
            return case  # a new tree takes its place by the text
        hierarchy = Hierarchy(without_rejected(case))
        siblings = hierarchy.beneath(self.parent)
        return reorder(case, [key for key in self.keys if key in siblings], siblings, self.before)


def links_left(
    hierarchy: Hierarchy, statement_ids: Sequence[str], grabbed: Sequence[LinkRef] = ()
) -> list[LinkRef]:
    """The link that each moved statement is drawn at: a `grabbed` repeat's own, else the one to its parent.

    Links among the moved statements stay.
    """
    placements = {key: hierarchy.placements[key] for key in statement_ids if key in hierarchy.placements}
    links = {
        key: placement.link for key, placement in placements.items() if placement.parent not in statement_ids
    }
    return list((links | {link.premise: link for link in grabbed}).values())


def topmost(hierarchy: Hierarchy, statement_ids: Sequence[str]) -> list[str]:
    """Those of these statements whose parent is not among them. When dragged, they bring the rest along."""
    return [key for key in statement_ids if hierarchy.parent(key) not in statement_ids]
