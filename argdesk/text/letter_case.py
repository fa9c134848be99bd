"""Turns names and headings that are printed in capitals into ordinary case, for display."""

import re

from argdesk.domain.case_names import from_capitals
from argdesk.text.patterns import LazyPattern

_LABEL = LazyPattern(r"\(?(?:[IVXL]+|[ivxl]+|[A-Za-zα-ω]|\d+(?:\.\d+)*)[.)]\s+(?!v\.? )")
# Every issue of a Strasbourg judgment opens so, and the part that tells them apart would be cut off.
_BOILERPLATE = LazyPattern(r"^(?:the )?alleged (?:violations?|breach(?:es)?) of (?=\S)", re.IGNORECASE)


def in_ordinary_case(name: str) -> str:
    """A name with the words that are in capitals in ordinary case: "McCONNELL" gives "McConnell"."""
    cased = re.sub(
        r"(?:(?<=Mc)|(?<=Mac)|(?<=[LD]e)|(?<=[LD]a)|(?<=Di)|\b)[^\W\d_a-z]{2,}\b",
        lambda word: word[0].capitalize(),
        name,
    )
    return (
        re.sub(r"\bMc[a-z]", lambda start: f"Mc{start[0][2].upper()}", cased)
        .replace(" Of ", " of ")
        .replace(" The ", " the ")
    )


def without_heading_number(heading: str) -> str:
    """The heading without its "II." or "(a)"."""
    return heading[match.end() :] if (match := _LABEL.match(heading)) else heading


def readable_title(heading: str) -> str:
    """A heading in ordinary case, with its number but without "Alleged violation of" or a closing colon."""
    label = match[0] if (match := _LABEL.match(heading)) else ""
    words = _BOILERPLATE.sub("", heading[len(label) :], count=1).rstrip(": ")
    if re.sub(r" (?:v\.?|and|No\.)(?= )", " ", words).isupper():
        words = from_capitals(words)
    return label + words[:1].upper() + words[1:]
