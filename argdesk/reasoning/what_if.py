"""What follows when the analyst supposes that some statements fall."""

from functools import partial

from argdesk.domain.argument import Relation, Role
from argdesk.reasoning.acceptability import Standing, Verdict
from argdesk.reasoning.explanations import cite_and_opening, listed

_CHANGES = {
    Verdict.DEFEATED: "Would fall",
    Verdict.UNDECIDED: "Would be undecided",
    Verdict.STANDS: "Would stand",
}
_RULINGS = {Role.OUTCOME: "the result ", Role.HOLDING: "the holding "}


def resting_on(supposed: Standing) -> set[str]:
    """The statements that the fallen ones are reasons for, however remotely, whether or not they fall too."""
    case, found = supposed.case, set[str]()
    waiting = [key for key in supposed.fallen if key in case.statements]
    while waiting:
        for use in case.uses.get(waiting.pop(), ()):
            while use.relation is Relation.SUPPORT and use.target in case.inferences:
                use = case.inferences[use.target]
            if use.relation is Relation.SUPPORT and use.target not in found:
                found.add(use.target)
                waiting.append(use.target)
    return found - supposed.fallen


def consequences(supposed: Standing, actual: Standing) -> str:
    """What would change from `actual` to `supposed`, as text.

    It has a line for the supposition, one for each change of verdict, and one for what only loses a reason.
    """
    case = supposed.case
    fallen = [key for key in case.reading_order if key in supposed.fallen]
    opening = (
        f"What if {listed(map(partial(cite_and_opening, case), fallen))} fell?"
        if fallen
        else "Taking one side of a dispute."
    )
    changed = supposed.changes_from(actual)
    groups = {
        words: [key for key in changed if supposed.verdicts[key] is verdict]
        for verdict, words in _CHANGES.items()
    }
    groups["Rests on it, but has other reasons"] = [
        key for key in resting_on(supposed).difference(changed) if supposed.verdicts[key] is Verdict.STANDS
    ]

    def named(keys: list[str]) -> str:
        # Among equals, conclusions matter most, and they come last in the text.
        ranked = sorted(
            keys, key=lambda k: (list(Role).index(case.statements[k].role), -case.reading_order[k])
        )
        return listed(
            (_RULINGS.get(case.statements[k].role, "") + cite_and_opening(case, k) for k in ranked), most=2
        )

    lines = [f"{words} ({len(keys)}): {named(keys)}." for words, keys in groups.items() if keys]
    return "\n".join([opening, *(lines or ["Nothing else would change."])])
