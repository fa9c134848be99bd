"""Which attacks cannot defeat the deciding court. docs/what-stands.md gives the rules."""

from typing import NamedTuple

from argdesk.domain.argument import PARTIES, Inference, Relation, Speaker, Statement
from argdesk.domain.case import Case

OVERRULED = PARTIES | {Speaker.EARLIER_BODY, Speaker.SEPARATE_OPINION}


class SetAside(NamedTuple):
    """Attacks on the court's reasoning, listed under the statement or inference that they are aimed at."""

    overruled: dict[str, list[str]]
    """Those of a party, an earlier body or a separate opinion in the same source."""
    challenges: dict[str, list[str]]
    """The analyst's own, those from another source, and any other on the court's result or holdings."""


def court_statements(case: Case) -> list[Statement]:
    return [statement for statement in case.statements.values() if statement.speaker is Speaker.COURT]


def set_aside(case: Case) -> SetAside:
    """The attacks that do not count when a map is weighed as the court decided it."""
    found = SetAside({}, {})
    rulings = {statement.id for statement in court_statements(case) if statement.role.is_ruling}
    for key, source in _court_reasoning(case).items():
        for attack in case.reasons.get(key, ()):
            if attack.relation is Relation.ATTACK:
                premises = _premises(case, attack)
                if any(_is_outside(premise, source) for premise in premises):
                    found.challenges.setdefault(key, []).append(attack.id)
                elif any(premise.speaker in OVERRULED for premise in premises):
                    found.overruled.setdefault(key, []).append(attack.id)
                elif key in rulings:
                    found.challenges.setdefault(key, []).append(attack.id)
    return found


def _court_reasoning(case: Case) -> dict[str, int | None]:
    """The court's statements, its answers to others and all that they rest on, each with its source."""
    sources = {s.id: s.anchor.document if s.anchor else None for s in court_statements(case)}
    for key, source in list(sources.items()):
        for use in case.uses.get(key, ()):
            if use.relation is Relation.ATTACK and not any(
                premise.speaker in OVERRULED or _is_outside(premise, source)
                for premise in _premises(case, use)
            ):
                sources[use.id] = source
    waiting = list(sources)
    while waiting:
        source = sources[key := waiting.pop()]
        beneath = [one.id for one in case.reasons.get(key, ()) if one.relation is Relation.SUPPORT]
        if key in case.inferences:
            beneath += (s.id for s in _premises(case, case.inferences[key]) if not _is_outside(s, source))
        for other in beneath:
            if other not in sources:
                sources[other] = source
                waiting.append(other)
    return sources


def _premises(case: Case, inference: Inference) -> list[Statement]:
    return [case.statements[key] for key in inference.premises]


def _is_outside(statement: Statement, source: int | None) -> bool:
    """Whether it is the analyst's, or another source's. A court that is quoted from no text has no source."""
    if statement.speaker is Speaker.ANALYST:
        return True
    if source is None:
        return False
    if statement.anchor:
        return statement.anchor.document != source
    return statement.speaker is Speaker.UNATTRIBUTED and not statement.unstated
