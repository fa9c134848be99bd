"""The parts of an argument map: statements, the inferences between them, and argumentation schemes."""

import re
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, NamedTuple, TypedDict

Foreign = dict[str, Any]
"""Data from another tool's file that we keep but never edit: JSON values under the format's name."""


class State(StrEnum):
    """How far the analyst's review of a statement or a link has come."""

    SUGGESTED = "suggested"
    ACCEPTED = "accepted"
    REJECTED = "rejected"


class Speaker(StrEnum):
    COURT = "court"
    APPLICANT = "applicant"
    RESPONDENT = "respondent"
    THIRD_PARTY = "third-party"
    EARLIER_BODY = "earlier-body"
    SEPARATE_OPINION = "separate-opinion"
    UNATTRIBUTED = "unattributed"
    ANALYST = "analyst"


PARTIES = frozenset({Speaker.APPLICANT, Speaker.RESPONDENT, Speaker.THIRD_PARTY})


class Role(StrEnum):
    """What a statement does in a judgment. All but `DETAIL` make up the key map, the case in outline."""

    OUTCOME = "outcome"
    """The result, or the result that a separate opinion would have reached."""
    HOLDING = "holding"
    """The answer to one issue."""
    REASON = "reason"
    CONTENTION = "contention"
    """A losing argument. The link runs from the court's answer to it."""
    DETAIL = "detail"

    @property
    def is_ruling(self) -> bool:
        return self in (Role.OUTCOME, Role.HOLDING)


class Depth(StrEnum):
    """How much of a map is shown, in the window and in exports."""

    HOLDINGS = "holdings"
    REASONS = "reasons"
    ALL = "all"

    def shows(self, role: Role) -> bool:
        if self is Depth.HOLDINGS:
            return role.is_ruling
        return self is Depth.ALL or role is not Role.DETAIL


class Relation(StrEnum):
    SUPPORT = "support"
    ATTACK = "attack"


class ToulminRole(StrEnum):
    DATA = "data"
    WARRANT = "warrant"
    BACKING = "backing"
    REBUTTAL = "rebuttal"


class Anchor(NamedTuple):
    """A range of one of the case's documents. Anchors sort in reading order."""

    document: int
    start: int
    end: int


class Point(NamedTuple):
    x: float
    y: float


KIND_NAMES = {
    "application": "Application to the facts",
    "precedent": "Precedent",
    "proportionality": "Proportionality",
    "decision": "Decision",
    "legal-basis": "Legal basis",
    "legitimate-aim": "Legitimate aim",
    "uncontested": "Uncontested",
    "distinguishing": "Distinguishing",
    "margin-of-appreciation": "Margin of appreciation",
    "purposive-interpretation": "Purposive interpretation",
}
"""The kinds of reason, each with the name that users see."""

_UNANALYSED_LABEL = "argument-here"


class KindFields(TypedDict, total=False):
    """The fields of a statement that share its `kind_label`. At most one is set, so change them together."""

    kind: str
    imported_label: str
    unanalysed: bool


def kind_fields(label: str) -> KindFields:
    """The fields of a statement whose `kind_label` is this."""
    is_kind, unanalysed = label in KIND_NAMES, label == _UNANALYSED_LABEL
    return {
        "kind": label if is_kind else "",
        "imported_label": "" if is_kind or unanalysed else label,
        "unanalysed": unanalysed,
    }


@dataclass(frozen=True, slots=True)
class Statement:
    """One claim on the map. Most quote a source, at their `anchor`."""

    id: str
    text: str
    """The quotation; it differs from the anchored words only where it was corrected or imported so."""
    anchor: Anchor | None = None
    state: State = State.ACCEPTED
    unstated: bool = False
    """Supplied by the analyst, where the source leaves it implicit."""
    speaker: Speaker = Speaker.UNATTRIBUTED
    speaker_name: str = ""
    """The judge of a separate opinion, or whoever an imported map names."""
    owners: tuple[str, ...] = ()
    """Those who hold the statement, as Araucaria records them."""
    wigmore_role: str = ""
    """The kind of evidence, as AML names it; empty for affirmative testimony, the default."""
    belief: str = ""
    """The analyst's evaluation, such as "Strong belief"."""
    kind: str = ""
    """The kind of reason: a key of `KIND_NAMES`, or empty."""
    imported_label: str = ""
    """What a corpus or an imported map calls it, where that is none of our kinds: "rule", "submission"."""
    unanalysed: bool = False
    """It only marks a passage as holding an argument, which is not yet taken apart."""
    wording: str = ""
    """The analyst's words for the brief."""
    note: str = ""
    """The analyst's private note, which is left out of shared files unless asked for."""
    pin_cite: str = ""
    """Replaces the pin-cite that the anchor gives."""
    confidence: float | None = None
    """How sure the model was of it, from 0 to 1; None when no model proposed it."""
    cues: tuple[str, ...] = ()
    """The words that most made the model propose it."""
    edited: bool = False
    """The analyst changed a detail, so that suggesting again must leave the statement as it is."""
    position: Point | None = None
    """The top left corner of a card that the analyst placed."""
    role: Role = Role.REASON
    """A file that has no roles gives reasons, so that nothing in it is hidden."""
    order: int | None = None
    """Its place among its siblings, where the analyst arranged them. The others follow in reading order."""
    issue: str = ""
    """The analyst's name for the question that a holding answers, in place of the heading over it."""
    foreign: Foreign = field(default_factory=dict)

    @property
    def kind_label(self) -> str:
        """The one word for `kind`, `imported_label` or `unanalysed` that files store and lists show."""
        return _UNANALYSED_LABEL if self.unanalysed else self.kind or self.imported_label


@dataclass(frozen=True, slots=True)
class Link:
    """One premise of an inference."""

    premise: str
    state: State = State.ACCEPTED
    confidence: float | None = None
    slot: int | None = None
    """Which premise of the inference's scheme it fills."""
    role: ToulminRole | None = None
    """The Toulmin role that the analyst gave the premise; None to infer it from the links around it."""


@dataclass(frozen=True, slots=True)
class Answer:
    """The analyst's word on one critical question of an inference's scheme."""

    question: int
    passage: Anchor | None = None
    """The passage that answers it."""
    attacker: str = ""
    """The statement that it was turned into. With neither, the question is marked open."""


@dataclass(frozen=True, slots=True)
class Inference:
    """Linked premises that together support or attack a target. Independent reasons have one each."""

    id: str
    links: tuple[Link, ...]
    target: str
    """A statement, or another inference: attacking one undercuts it."""
    relation: Relation = Relation.SUPPORT
    scheme: str = ""
    """The name of its argumentation scheme; `Case.schemes` defines it, where a definition is known."""
    variables: dict[str, str] = field(default_factory=dict)
    answers: tuple[Answer, ...] = ()
    qualifier: str = ""
    """How strongly the premises bear: Toulmin's "presumably", or Wigmore's force."""
    foreign: Foreign = field(default_factory=dict)

    @property
    def premises(self) -> tuple[str, ...]:
        return tuple(link.premise for link in self.links)

    @property
    def state(self) -> State:
        """Accepted once any link is; rejected only when all are."""
        states = {link.state for link in self.links}
        return next((s for s in (State.ACCEPTED, State.SUGGESTED) if s in states), State.REJECTED)

    @property
    def awaits_review(self) -> bool:
        return any(link.state is State.SUGGESTED for link in self.links)


class LinkRef(NamedTuple):
    """Names one link, by the ids of its inference and its premise."""

    inference: str
    premise: str


Ref = str | LinkRef
"""A statement's id, an inference's id or one link. No id names both a statement and an inference."""


VARIABLE = re.compile(r"\{([^{}]+)\}")


@dataclass(frozen=True, slots=True)
class Scheme:
    """A pattern of reasoning, with the critical questions that test it.

    Its forms and questions may name variables in braces: "{expert} asserts the claim".
    """

    name: str
    premises: tuple[str, ...] = ()
    """The form of each premise slot."""
    conclusion: str = ""
    questions: tuple[str, ...] = ()
    aifdb_id: str = ""

    @property
    def variables(self) -> tuple[str, ...]:
        forms = (*self.premises, self.conclusion, *self.questions)
        return tuple(dict.fromkeys(name for form in forms for name in VARIABLE.findall(form)))
