"""Sentences that explain verdicts and disputes."""

import re
from collections.abc import Callable, Iterable

from argdesk.domain.argument import Relation
from argdesk.domain.case import Case
from argdesk.domain.display_names import join_words, pin_cite
from argdesk.reasoning.acceptability import Standing, Verdict
from argdesk.reasoning.disputes import Dispute, Position

CAUTION = "This describes the map as drawn. It is not a legal opinion."

Namer = Callable[[str], str]
"""What a statement is called in a sentence, given its id."""

_MOST_NAMED, _OPENING_WORDS = 3, 5
# Only verbs that vouch for what follows, and no negation: "cannot find that" is part of the point.
_LEAD_IN = re.compile(
    r"(?:(?!(?:not|cannot|never|no|nor|neither|wrongly)\b)\w+,? ){1,4}"
    r"(?:note|observe|reiterate|recall|consider|find|found|hold|held|follow|conclude|argue|submit|maintain)"
    r"(?:s|d|ed|ted)? that ",
    re.IGNORECASE,
)


def opening_of(case: Case, key: str) -> str:
    """A statement's first words, in quotation marks, after any lead-in like "The Court notes that"."""
    statement = case.statements[key]
    text = (statement.wording or statement.text)[:200]
    lead_in = _LEAD_IN.match(text)
    words = text[lead_in.end() if lead_in else 0 :].split()
    shown = " ".join(words[:_OPENING_WORDS]).rstrip(".,;:")
    shown = ("…" if lead_in else "") + shown + ("…" if len(words) > _OPENING_WORDS else "")
    # The analyst's own words are no quotation.
    return f"[{shown}]" if statement.wording or statement.unstated else f"“{shown}”"


def cite_and_opening(case: Case, key: str) -> str:
    """A statement's pin-cite and first words, which tell apart those of one paragraph."""
    return f"{pin_cite(case, case.statements[key])} {opening_of(case, key)}".strip()


def listed(names: Iterable[str], last: str = "and", most: int = _MOST_NAMED) -> str:
    """The names as "A, B and C", without repeats; beyond `most`, the rest are counted."""
    names = list(dict.fromkeys(names))
    if len(names) > most + 1:
        names[most:] = [f"{len(names) - most} others"]
    return join_words(names, last)


def position_words(case: Case, position: Position) -> str:
    names = listed((cite_and_opening(case, key) for key in position.standing), most=6)
    return f"Hold {names}." if names else "Let the attacks fail; nothing more then stands."


def dispute_note(dispute: Dispute) -> str:
    if not dispute.complete:
        return "The search stopped at its limit; there may be more positions."
    return "" if dispute.positions else "No position answers every attack on it."


def explain_verdict(standing: Standing, key: str, name: Namer | None = None) -> str:
    """Why a statement or an inference has its verdict. It opens with the verdict, and has no full stop."""
    case, needs, verdicts = standing.case, standing.needs[key], standing.verdicts
    verdict, is_step = verdicts[key], key in case.inferences

    def cite(other: str) -> str:
        """Its opening words, where a pin-cite would not tell it from the statement in hand."""
        here = "" if is_step else pin_cite(case, case.statements[key])
        there = pin_cite(case, case.statements[other])
        return opening_of(case, other) if there in ("", here) else there

    def named(keys: Iterable[str]) -> str:
        return listed(map(name or cite, keys))

    def having(keys: Iterable[str], wanted: Verdict) -> list[str]:
        return [one for one in keys if verdicts[one] is wanted]

    def premises(steps: Iterable[str]) -> list[str]:
        return [premise for step in steps for premise in standing.needs[step].premises]

    if verdict is Verdict.STANDS:
        if challenges := standing.challenges(key):
            return f"Challenged by {named(premises(challenges))}"
        if overruled := standing.overruled(key):
            return f"Stands as decided, against {named(premises(overruled))}"
        if failed := [*needs.attacks, *(one for aimed in standing.set_aside for one in aimed.get(key, ()))]:
            return f"Stands: the attack from {named(premises(failed))} fails"
        if not is_step and not needs.supports and key in case.reasons:
            return "Stands as decided, though no reason for it on the map holds"
        if is_step:
            return "Stands: nothing on the map attacks it or defeats a premise"
        if not needs.supports:
            return "Stands: nothing on the map attacks it"
        return f"Stands on {named(premises(having(needs.supports, verdict)))}"

    defeated = verdict is Verdict.DEFEATED
    if attacks := having(needs.attacks, Verdict.STANDS if defeated else verdict):
        attackers = named(premises(attacks))
        if defeated:
            return f"{'Undercut' if is_step else 'Defeated'} by {attackers}"
        return f"Undecided: the attack from {attackers} is not resolved"
    if key in standing.fallen:
        return "Assumed to fall"
    steps = [key] if having(needs.premises, verdict) else having(needs.supports, verdict)
    if weak := having(premises(steps), verdict):
        return f"Falls with {named(weak)}" if defeated else f"Undecided: it depends on {named(weak)}"
    aimed = (other for step in steps for other in case.reasons.get(step, ()))
    undercuts = having(
        (i.id for i in aimed if i.relation is Relation.ATTACK), Verdict.STANDS if defeated else verdict
    )
    trouble = f"undercut by {named(premises(undercuts))}" if undercuts else "without backing that stands"
    return f"Falls: its support is {trouble}" if defeated else f"Undecided: its support may be {trouble}"
