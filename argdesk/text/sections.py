"""The parts of a judgment: facts, quoted law, submissions, reasoning, the order and separate opinions."""

import re
from dataclasses import dataclass, replace
from enum import IntEnum
from itertools import pairwise

from argdesk.domain.document import Block, BlockKind, Document, Stance
from argdesk.text.courts import CourtProfile

_LONGEST_HEADING = 300
_HEADING_NUMBER = re.compile(r"^(?:[-–—•\s]|\(?(?:[ivx]+|[a-zα-ω]|\d+(?:\.\d+)*)[.)]|\d+\s)+")


class Part(IntEnum):
    """A kind of section."""

    UNKNOWN = 0
    FRONT = 1
    FACTS = 2
    LAW = 3
    MERITS = 4
    """Where the case is argued, with no heading to say by whom."""
    SUBMISSIONS = 5
    REASONING = 6
    COSTS = 7
    ORDER = 8
    FOOTNOTE = 9


BACKGROUND = (Part.FRONT, Part.FACTS, Part.LAW)
_ARGUED = (Part.MERITS, Part.SUBMISSIONS, Part.REASONING, Part.COSTS)


@dataclass(frozen=True, slots=True)
class Section:
    """The stretch of a judgment from one heading to the next."""

    part: Part = Part.UNKNOWN
    heading: str = ""
    """The nearest heading above, in lower case and without its number."""
    headings_above: int = 0
    issue: int = 0
    """Counts up wherever the judgment turns to another complaint or ground."""
    separate: bool = False
    house_style: bool = False
    """The court's headings follow a house style, so that `part` can be relied on."""


def sections_of(document: Document, court: CourtProfile) -> list[Section]:
    """The section that each block lies in."""
    lines = [document.quote(b.start, min(b.end, b.start + _LONGEST_HEADING)) for b in document.blocks]
    titles = [
        _HEADING_NUMBER.sub("", line.lower().replace("’", "'").replace("‑", "-")).rstrip(".: ")
        for line in lines
    ]
    named = [_named_part(block, title, court) for block, title in zip(document.blocks, titles, strict=True)]
    merits_heading = next(
        (
            k
            for k, title in enumerate(titles)
            if court.merits_heading and court.merits_heading.fullmatch(title)
        ),
        None,
    )
    if merits_heading is not None:
        named[: merits_heading + 1] = [
            *(None if part in _ARGUED else part for part in named[:merits_heading]),
            Part.MERITS,
        ]
    # A house style is trusted only when its heading for the argued part is there to end the facts.
    house_style = court.house_style and (
        merits_heading is not None if court.merits_heading else bool({*named} & {*_ARGUED} - {Part.COSTS})
    )
    opinions = {document.block_index(opinion.start): opinion for opinion in document.opinions}
    decided = any(opinion.stance is Stance.MAJORITY for opinion in document.opinions)
    current, level = Section(Part.FRONT if house_style else Part.UNKNOWN, house_style=house_style), 0
    sections = []
    for index, (block, name) in enumerate(zip(document.blocks, named, strict=True)):
        if opinion := opinions.get(index):
            separate = opinion.stance is not Stance.MAJORITY and (
                decided or opinion.stance is not Stance.UNKNOWN
            )
            current = replace(current, separate=separate)
            # A house style governs the court's own judgment, and no other.
            if separate or not house_style:
                current = replace(
                    current,
                    part=Part.UNKNOWN,
                    heading="",
                    headings_above=current.headings_above + 1,
                    issue=current.issue + 1,
                    house_style=False,
                )
        if block.kind is BlockKind.HEADING or name is not None:
            part = _next_part(current.part, name, current.house_style, block.level > level)
            level = block.level if part is name else level
            turns = name is Part.MERITS or (part is Part.SUBMISSIONS and current.part is Part.REASONING)
            current = replace(
                current,
                part=part,
                heading=titles[index],
                headings_above=current.headings_above + 1,
                issue=current.issue + turns,
            )
        sections.append(replace(current, part=Part.FOOTNOTE) if block.kind is BlockKind.FOOTNOTE else current)
    return _without_endless_background(sections)


def _without_endless_background(sections: list[Section]) -> list[Section]:
    """Make unknown the facts or law that no heading ends: that heading was lost, so they may be anything."""
    ended = {
        earlier.headings_above
        for earlier, later in pairwise(sections)
        if later.headings_above > earlier.headings_above and not later.separate
    }
    return [
        replace(section, part=Part.UNKNOWN)
        if section.part in BACKGROUND and section.headings_above not in ended
        else section
        for section in sections
    ]


def _named_part(block: Block, title: str, court: CourtProfile) -> Part | None:
    """The part that a block's opening words begin; None if they name none."""
    tables = (court.openings, court.headings) if block.kind is BlockKind.HEADING else (court.openings,)
    if block.kind in (BlockKind.QUOTATION, BlockKind.FOOTNOTE):
        return None
    names = (name for table in tables for name, pattern in table.items() if pattern.match(title))
    return next((Part[name.upper()] for name in names), None)


def _next_part(current: Part, named: Part | None, house_style: bool, deeper: bool) -> Part:
    """The part that follows a heading. `named` is the one that it names, and `deeper` marks a subheading."""
    if named is None and current in (Part.SUBMISSIONS, Part.REASONING):
        return current if deeper else Part.MERITS if house_style else Part.UNKNOWN
    if not house_style:
        return Part.UNKNOWN if named is None else named
    if named is None or (named in BACKGROUND and current in _ARGUED):
        return current
    return current if current is Part.COSTS and named in (Part.SUBMISSIONS, Part.REASONING) else named
