"""One mention of an authority."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from argdesk.domain.document import Span


class Kind(StrEnum):
    """In the order of a table of authorities."""

    STRASBOURG = "strasbourg"
    LUXEMBOURG = "luxembourg"
    UK = "uk"
    US = "us"
    OTHER_CASE = "case"
    PROVISION = "provision"


class Authority(NamedTuple):
    keys: tuple[str, ...]
    """Every way in which the text identifies it, the surest first."""
    name: str
    kind: Kind


class Mention(NamedTuple):
    """A citation while it is being read. Its offsets are those of the flattened text."""

    start: int
    end: int
    authority: Authority
    pin: str = ""
    short: bool = False


@dataclass(frozen=True, slots=True)
class Citation:
    span: Span
    sentence: Span
    """The citing sentence, or the heading that the citation stands in."""
    key: str
    """The same however the authority is written: `echr:9815/82`, `eu:C-6/90`, `TFEU|Article 107`."""
    name: str
    kind: Kind
    pin: str = ""
    short: bool = False
    """It leans on another mention: "ibid.", "cited above", or an article without its instrument."""
    parallels: tuple[str, ...] = ()
    """The keys of the other reports of the same case."""

    @property
    def is_identified(self) -> bool:
        """False for a provision of an instrument that the text never names."""
        return not self.key.startswith("|")
