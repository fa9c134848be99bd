"""A case: its sources and the map drawn on them."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import count

from argdesk.domain.argument import Anchor, Foreign, Inference, Link, LinkRef, Ref, Scheme, Statement
from argdesk.domain.document import Document

USUAL_EAGERNESS = 0.5


@dataclass(frozen=True, slots=True)
class Issue:
    """A section of a document, under a heading or named by the analyst.

    It runs until the next issue at the same level or a higher one.
    """

    document: int
    start: int
    title: str
    level: int = 1

    @property
    def place(self) -> tuple[int, int]:
        return self.document, self.start


@dataclass(frozen=True, slots=True)
class DecidedIssue(Issue):
    """A question that the court decided: its holdings, wherever their reasons stand. It is never stored."""

    holdings: tuple[str, ...] = ()


@dataclass(frozen=True)
class Case:
    """Source documents and their map. Never changed in place: `argdesk.domain.edits` returns new cases."""

    documents: tuple[Document, ...] = ()
    statements: dict[str, Statement] = field(default_factory=dict)
    inferences: dict[str, Inference] = field(default_factory=dict)
    issues: tuple[Issue, ...] = ()
    """In reading order."""
    schemes: dict[str, Scheme] = field(default_factory=dict)
    """By name. A case carries its own copies, so that it reads the same on a colleague's machine."""
    eagerness: float = USUAL_EAGERNESS
    """How many suggestions the analyst asked for, from 0 (the surest only) to 1."""
    foreign: Foreign = field(default_factory=dict)
    numbers: dict[str, int] = field(default_factory=dict, compare=False)
    """Each statement's number in exports, by id. That of a deleted statement is never reused."""
    captions: dict[str, tuple[str, ...]] = field(default_factory=dict)
    """Figure captions that the analyst wrote, by the id of the conclusion that the figures show.

    There is one for each of its figures; an empty one leaves the automatic caption.
    """

    @property
    def title(self) -> str:
        return self.documents[0].title if self.documents else ""

    @cached_property
    def reasons(self) -> dict[str, list[Inference]]:
        """The inferences that support or attack each statement or inference, by its id."""
        aimed: dict[str, list[Inference]] = {}
        for inference in self.inferences.values():
            aimed.setdefault(inference.target, []).append(inference)
        return aimed

    @cached_property
    def uses(self) -> dict[str, list[Inference]]:
        """The inferences in which each statement is a premise, by its id."""
        served: dict[str, list[Inference]] = {}
        for inference in self.inferences.values():
            for link in inference.links:
                served.setdefault(link.premise, []).append(inference)
        return served

    @cached_property
    def reading_order(self) -> dict[str, int]:
        """Each statement's rank, in that order; those with no anchor come last, oldest first."""
        last = Anchor(len(self.documents), 0, 0)
        ordered = sorted(self.statements.values(), key=lambda statement: statement.anchor or last)
        return {statement.id: rank for rank, statement in enumerate(ordered)}

    def link(self, ref: LinkRef) -> Link | None:
        inference = self.inferences.get(ref.inference)
        return next((k for k in inference.links if k.premise == ref.premise), None) if inference else None

    def contains(self, ref: Ref) -> bool:
        if isinstance(ref, LinkRef):
            return self.link(ref) is not None
        return ref in self.statements or ref in self.inferences

    def conclusion_of(self, inference: Inference) -> Statement:
        """The statement that the inference finally bears on, through any inference that it undercuts."""
        while inference.target in self.inferences:
            inference = self.inferences[inference.target]
        return self.statements[inference.target]

    def fresh_ids(self, prefix: str) -> Iterator[str]:
        """Ids that the case has never used, such as "s12", "s13" and so on."""
        names = (f"{prefix}{n}" for n in count(len(self.statements) + len(self.inferences) + 1))
        return (
            name
            for name in names
            if not (self.contains(name) or name in self.numbers or name in self.captions)
        )

    def with_nodes(self, nodes: Iterable[Statement | Inference]) -> "Case":
        """The case with these nodes added, or put in the place of those with their ids."""
        statements, inferences = {}, {}
        for node in nodes:
            if isinstance(node, Statement):
                if node != self.statements.get(node.id):
                    statements[node.id] = node
            elif node != self.inferences.get(node.id):
                inferences[node.id] = node
        if not statements and not inferences:
            return self
        return replace(
            self,
            statements=self.statements | statements if statements else self.statements,
            inferences=self.inferences | inferences if inferences else self.inferences,
        )
