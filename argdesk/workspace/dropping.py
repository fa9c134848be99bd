"""What a drop on the map will do: the hint and the edit come from one plan."""

from collections.abc import Sequence
from dataclasses import dataclass

from argdesk.domain.argument import LinkRef, Relation
from argdesk.domain.case import Case
from argdesk.domain.edits.links import connect, join, obstacle
from argdesk.domain.edits.statements import tidy


@dataclass(frozen=True)
class Drop:
    premises: tuple[str, ...]
    target: str
    relation: Relation
    joins: bool
    leaving: tuple[LinkRef, ...]
    refusal: str

    @property
    def verb(self) -> str:
        """For the hint and the Undo menu."""
        if self.joins:
            return "link"
        return "support" if self.relation is Relation.SUPPORT else "attack"

    def far_end(self, case: Case) -> list[str]:
        """The conclusion, then any other statement without which the new link could not be drawn."""
        inference = case.inferences.get(self.target)
        return [case.conclusion_of(inference).id, *inference.premises] if inference else [self.target]

    def apply(self, case: Case) -> Case:
        # A card that was placed by hand goes to stand beside its new conclusion.
        case = tidy(case, self.premises)
        if self.joins:
            return join(case, self.premises, self.target, self.leaving)
        return connect(case, self.premises, self.target, self.relation, self.leaving)


def plan(
    case: Case, premises: Sequence[str], leaving: Sequence[LinkRef], target: str, *, attack: bool = False
) -> Drop:
    """`leaving` are the links that the premises give up."""
    joins = target in case.inferences and not attack
    relation = Relation.ATTACK if attack else Relation.SUPPORT
    refusal = obstacle(case, premises, target)
    if target in case.inferences and attack and set(premises) & set(case.inferences[target].premises):
        refusal = "A premise cannot undercut its own inference"
    if joins:
        relation = case.inferences[target].relation
    return Drop(tuple(premises), target, relation, joins, tuple(leaving), refusal)


def links_left(shown: Case, statement_ids: Sequence[str], grabbed: Sequence[LinkRef] = ()) -> list[LinkRef]:
    """The link that each moved premise is drawn at: a `grabbed` repeat's own, else its first.

    Links among the moved statements stay.
    """
    links = {key: LinkRef(shown.uses[key][0].id, key) for key in statement_ids if key in shown.uses}
    links |= {link.premise: link for link in grabbed}
    return [link for link in links.values() if shown.inferences[link.inference].target not in statement_ids]


def tips(shown: Case, statement_ids: Sequence[str]) -> list[str]:
    """Of several dragged statements, those that are not premises of the others: the rest come with them."""
    outer = [
        key
        for key in statement_ids
        if not any(use.target in statement_ids for use in shown.uses.get(key, ()))
    ]
    return outer or list(statement_ids)
