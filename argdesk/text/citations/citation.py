"""The types of this package: an authority, and a citation of it."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from argdesk.domain.document import Span


class AuthorityKind(StrEnum):
    """The groups of a table of authorities, in its order."""

    STRASBOURG = "strasbourg"
    LUXEMBOURG = "luxembourg"
    UK = "uk"
    US = "us"
    OTHER_CASE = "case"
    PROVISION = "provision"


class Authority(NamedTuple):
    """A case or provision that is cited."""

    keys: tuple[str, ...]
    """A key for every way in which the text identifies it, the most reliable first."""
    title: str
    """A case's parties, or the whole name of a provision. Empty where the text gives numbers alone."""
    kind: AuthorityKind
    numbers: str = ""
    """What follows the parties: reports, court, date and history."""
    lacks: tuple[str, ...] = ()
    """What the numbers need to be complete: "report", "court", "year" or "date"."""

    @property
    def name(self) -> str:
        return (self.title + self.numbers).lstrip(", ")


class Mention(NamedTuple):
    """A citation that is still being resolved, with offsets into the normalised text. See `Citation`."""

    start: int
    end: int
    authority: Authority
    pin: str = ""
    short: bool = False
    history: bool = False


@dataclass(frozen=True, slots=True)
class Citation:
    """One place where a document cites an authority. `pin` is the page or paragraph cited."""

    span: Span
    sentence: Span
    """The citing sentence, or the heading that the citation stands in."""
    authority: Authority
    pin: str = ""
    short: bool = False
    """It depends on another citation: "ibid.", "cited above", or an article without its instrument."""
    history: bool = False
    """It follows "aff'd" or "cert. denied", and is part of the name of the case before it."""

    @property
    def key(self) -> str:
        """The authority's main key, the same however it is written: `echr:9815/82`, `TFEU|Article 107`."""
        return self.authority.keys[0]

    @property
    def parallels(self) -> tuple[str, ...]:
        """The keys of the other reports of the same case."""
        return self.authority.keys[1:]

    @property
    def name(self) -> str:
        return self.authority.name

    @property
    def kind(self) -> AuthorityKind:
        return self.authority.kind

    @property
    def is_identified(self) -> bool:
        """False for a provision of an instrument that the text never names."""
        return not self.key.startswith("|")
