"""Where two maps of one text differ, and the edit that takes over the other's choice."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from enum import StrEnum
from functools import partial
from typing import NamedTuple, Unpack

from argdesk.domain.argument import Anchor, Inference, LinkRef, Relation, State, Statement, kind_fields
from argdesk.domain.case import Case
from argdesk.domain.display_names import kind_name, speaker_label
from argdesk.domain.edits.links import connect, join, set_relation
from argdesk.domain.edits.review import reject
from argdesk.domain.edits.schemes import set_scheme, update_inference, update_link
from argdesk.domain.edits.statements import StatementChanges, mark, reanchor, update_statements
from argdesk.domain.filters import without_rejected
from argdesk.reasoning.explanations import cite_and_opening, listed
from argdesk.reasoning.statement_pairs import on_text_of, pair_up, same_words


class Topic(StrEnum):
    STATEMENT = "Statement"
    EXTENT = "Words marked"
    SPEAKER = "Speaker"
    KIND = "Kind of reason"
    ARGUMENT = "Argument"
    SCHEME = "Scheme"


class Difference(NamedTuple):
    """One point on which two maps differ, with each side in words."""

    topic: Topic
    mine: str
    """Empty where my map has nothing; likewise `theirs`."""
    theirs: str
    anchor: Anchor | None
    own: str | None
    """The id of my statement or inference, if I have one."""
    take: Callable[[Case], Case]
    """The edit that adopts their choice. It applies to my whole case, not just the part compared."""


class Comparison:
    """Two maps of one text. `pairs` gives my id for each of their nodes that I have too."""

    def __init__(self, mine: Case, theirs: Case) -> None:
        """Raises `InputError` when the maps are of different texts."""
        self.mine, self.theirs = mine, on_text_of(mine, theirs)
        self.pairs = pair_up(mine, self.theirs)

    def differences(self) -> list[Difference]:
        """In reading order."""
        last, topics = Anchor(len(self.mine.documents), 0, 0), list(Topic)
        found = [*self._in_statements(), *self._in_arguments()]
        return sorted(found, key=lambda one: (one.anchor or last, topics.index(one.topic)))

    def _in_statements(self) -> Iterator[Difference]:
        paired = set(self.pairs.values())
        for own in self.mine.statements.values():
            if own.id not in paired:
                yield Difference(
                    Topic.STATEMENT, own.text, "", own.anchor, own.id, partial(reject, refs=[own.id])
                )
        for other in self.theirs.statements.values():
            if other.id in self.pairs:
                yield from self._in_details(self.mine.statements[self.pairs[other.id]], other)
            else:
                yield Difference(
                    Topic.STATEMENT, "", other.text, other.anchor, None, partial(self._take, key=other.id)
                )

    def _in_details(self, own: Statement, other: Statement) -> Iterator[Difference]:
        about = cite_and_opening(self.mine, own.id)

        def detail(topic: Topic, mine: str, theirs: str, **changes: Unpack[StatementChanges]) -> Difference:
            take = partial(update_statements, statement_ids=[own.id], **changes)
            return Difference(topic, f"{mine}: {about}", f"{theirs}: {about}", own.anchor, own.id, take)

        if other.anchor and own.anchor != other.anchor and not same_words(own, other):
            take = partial(reanchor, statement_id=own.id, anchor=other.anchor)
            yield Difference(Topic.EXTENT, own.text, other.text, own.anchor, own.id, take)
        if (own.speaker, own.speaker_name) != (other.speaker, other.speaker_name):
            names = speaker_label(self.mine, own), speaker_label(self.theirs, other)
            yield detail(Topic.SPEAKER, *names, speaker=other.speaker, speaker_name=other.speaker_name)
        if own.kind_label != other.kind_label:
            yield detail(
                Topic.KIND,
                kind_name(own.kind_label) or "Not set",
                kind_name(other.kind_label) or "Not set",
                **kind_fields(other.kind_label),
            )

    def _in_arguments(self) -> Iterator[Difference]:
        paired = set(self.pairs.values())
        unpaired = {key: own for key, own in self.mine.inferences.items() if key not in paired}
        alike: dict[object, list[str]] = {}
        for one in reversed(unpaired.values()):
            for ends in (frozenset(one.premises), *((key, one.target) for key in one.premises)):
                alike.setdefault(ends, []).append(one.id)
        for other in self.theirs.inferences.values():
            if other.id not in self.pairs:
                counterpart = self._counterpart(other, unpaired, alike)
                own = unpaired.pop(counterpart) if counterpart else None
                yield self._argument(own, other, partial(self._take_argument, own=own, other=other))
            elif (own := self.mine.inferences[self.pairs[other.id]]).scheme != other.scheme:
                about = _argument_words(self.mine, own)
                yield self._argument(
                    own, other, partial(self._take_scheme, key=own.id, other=other)
                )._replace(
                    topic=Topic.SCHEME,
                    mine=f"{own.scheme or 'No scheme'}: {about}",
                    theirs=f"{other.scheme or 'No scheme'}: {about}",
                )
        for own in unpaired.values():
            yield self._argument(own, None, partial(reject, refs=[own.id]))

    def _counterpart(
        self, other: Inference, unpaired: dict[str, Inference], alike: dict[object, list[str]]
    ) -> str | None:
        """My own use of the same premises: for the same target, or else all of them for another."""
        premises, target = [self.pairs.get(key) for key in other.premises], self.pairs.get(other.target)
        for ends in (*((key, target) for key in premises), frozenset(premises)):
            counterparts = alike.get(ends, [])
            while counterparts:
                if (counterpart := counterparts.pop()) in unpaired:
                    return counterpart
        return None

    def _argument(
        self, own: Inference | None, other: Inference | None, take: Callable[[Case], Case]
    ) -> Difference:
        sides = [(case, one) for case, one in ((self.mine, own), (self.theirs, other)) if one]
        anchor = sides[0][0].conclusion_of(sides[0][1]).anchor
        words = (
            _argument_words(self.mine, own) if own else "",
            _argument_words(self.theirs, other) if other else "",
        )
        return Difference(Topic.ARGUMENT, *words, anchor, own.id if own else None, take)

    def _take(self, case: Case, key: str) -> Case:
        return self._bring(case, key, dict(self.pairs))

    def _take_argument(self, case: Case, own: Inference | None, other: Inference) -> Case:
        names = dict(self.pairs)
        if not own or own.target != names.get(other.target):
            return self._bring(reject(case, [own.id] if own else []), other.id, names)
        # Mine is changed in place, so that it keeps its undercuts.
        for key in other.premises:
            case = self._bring(case, key, names)
        wanted = [names[key] for key in other.premises]
        case = join(case, wanted, own.id, [LinkRef(own.id, key) for key in own.premises if key not in wanted])
        return set_relation(case, own.id, other.relation)

    def _bring(self, case: Case, key: str, names: dict[str, str]) -> Case:
        """Add one of their statements or inferences, with what it needs; `names` gains my ids for them."""
        steps = []
        while key not in names and key in self.theirs.inferences:
            steps.append(self.theirs.inferences[key])
            key = steps[-1].target
        for needed in (key, *(premise for step in steps for premise in step.premises)):
            if needed not in names:
                case, names[needed] = _with_statement(case, self.theirs.statements[needed])
        for step in reversed(steps):
            premises, target = [names[premise] for premise in step.premises], names[step.target]
            case = connect(case, premises, target, step.relation)
            names[step.id] = next(
                one.id
                for one in without_rejected(case).reasons[target]
                if one.relation is step.relation and set(one.premises) == set(premises)
            )
            case = self._take_scheme(case, names[step.id], step, names) if step.scheme else case
        return case

    def _take_scheme(
        self, case: Case, key: str, other: Inference, names: dict[str, str] | None = None
    ) -> Case:
        scheme = self.theirs.schemes.get(other.scheme)
        case = update_inference(set_scheme(case, key, scheme), key, scheme=other.scheme)
        if scheme and case.schemes[scheme.name] == scheme:
            case = update_inference(case, key, variables=other.variables)
            for link in other.links:
                case = update_link(case, LinkRef(key, (names or self.pairs)[link.premise]), slot=link.slot)
        return case


def _with_statement(case: Case, other: Statement) -> tuple[Case, str]:
    """Add a copy of their statement, without their private note, and return its id too."""
    if other.anchor:
        case, key = mark(case, other.anchor)
        return update_statements(
            case,
            [key],
            speaker=other.speaker,
            speaker_name=other.speaker_name,
            **kind_fields(other.kind_label),
        ), key
    key = next(case.fresh_ids("s"))
    return case.with_nodes(
        [replace(other, id=key, state=State.ACCEPTED, note="", position=None, foreign={})]
    ), key


def _argument_words(case: Case, inference: Inference) -> str:
    premises = sorted(inference.premises, key=case.reading_order.__getitem__)
    verb = "for" if inference.relation is Relation.SUPPORT else "against"
    whose = "an argument about " if inference.target in case.inferences else ""
    names = listed((cite_and_opening(case, key) for key in premises), most=8)
    return f"{names}\n→ {verb} {whose}{cite_and_opening(case, case.conclusion_of(inference).id)}"
