"""Finds the bench and where each judge's opinion lies, or else the party whose brief the text is."""

import re
from collections.abc import Container, Mapping, Sequence
from dataclasses import replace
from itertools import pairwise

from argdesk.domain.argument import Speaker
from argdesk.domain.document import Block, BlockKind, Document, Opinion, Stance
from argdesk.text.bylines import Byline, recorded_votes, with_stated_joiners
from argdesk.text.courts import CourtProfile
from argdesk.text.judges import bench_in, distinct_judges, joined_names
from argdesk.text.judges_votes import OpinionText, says_it_dissents, stances_of, states_a_vote
from argdesk.text.opinion_starts import LONGEST_COVER, BylineFinder, in_first_person
from argdesk.text.patterns import LazyPattern, layout_pattern
from argdesk.text.unheaded_opinions import lost_bylines, rehearings
from argdesk.text.words import words_of

_WHOLE_JUDGMENT = 3 * LONGEST_COVER
_COUNSEL_SPEAKS = LazyPattern(r"(?:MRS?|MS|MISS) (?!JUSTICE)[A-Z’' -]{2,40}: ")
_BARE_ORDER = LazyPattern(r"The .{5,300} (?:is|are) (?:denied|granted|dismissed|affirmed)\.")

_RULING_TITLE = LazyPattern(
    r"(?:approved |memorandum (?:and |of )?|reasons for )?"
    r"(?:judgment|opinion(?! of)|order|decision|ruling)\b(?! (?:below|under))"
)
_SIGNED_BY_COUNSEL = LazyPattern(r"^Respectfully submitted", re.MULTILINE)
_LONGEST_TITLE = 200
_LAST_PAGES = 6000  # characters


def with_opinions(document: Document, lines: Sequence[str], body: int, court: CourtProfile) -> Document:
    """The document with its bench and opinions or, if it is a party's, its author.

    `lines` are the texts of the blocks before the footnotes; the caption ends at index `body`.
    """
    bench, after_bench = bench_in(lines[:body])
    document, blocks = replace(document, bench=bench), document.blocks
    finder = BylineFinder(document, lines, bench, court)
    bylines = finder.find(after_bench)
    if not bylines and (author := brief_author(lines[:body], document.text, court)):
        return replace(document, author=author)
    if (start := _unheaded_opinion(document, lines, body, bylines, court)) is not None:
        bylines = {start: Byline(bench if len(bench) == 1 else ())} | bylines
    seriatim = court.name == "uk" and len(bench) != 1
    bylines = dict(sorted((bylines | lost_bylines(blocks, lines, bylines, seriatim=seriatim)).items()))
    resumed = rehearings(lines, bylines)
    bylines = {k: byline for k, byline in sorted((bylines | resumed).items()) if k - 1 not in resumed}
    ends = {
        k: k + 1 if k in finder.bare_votes else _opinion_end(blocks, lines, k, limit, finder.later_remarks)
        for k, limit in pairwise([*bylines, len(lines)])
    }
    # A quoted judge's vote is not the writer's.
    own = [
        "" if block.kind is BlockKind.QUOTATION else line for block, line in zip(blocks, lines, strict=False)
    ]
    texts = {
        k: OpinionText(with_stated_joiners(byline, lines[ends[k] - 1]), " ".join(own[k : ends[k]]))
        for k, byline in bylines.items()
        if k not in resumed
    }
    stances = dict(zip(texts, stances_of(list(texts.values()), bench), strict=True))
    opinions: list[Opinion] = []
    named: list[str] = []
    for index, byline in bylines.items():
        stance, joined_by = stances.get(index, (Stance.MAJORITY, ()))
        last = ends[index] - 1
        joined_by = joined_by or tuple(recorded_votes(lines[last]))
        opinions.append(
            Opinion(blocks[index].start, blocks[last].end, joined_names(byline.judges), stance, joined_by)
        )
        named += (*byline.judges, *joined_by)
    return replace(
        document,
        opinions=tuple(opinions),
        bench=bench or (distinct_judges(named) if all(o.judge for o in opinions) else ()),
    )


def _unheaded_opinion(
    document: Document, lines: Sequence[str], body: int, bylines: Mapping[int, Byline], court: CourtProfile
) -> int | None:
    """The block at which a judge's words begin before any byline; None if what is there is not a judge's."""
    if any(byline.stance is Stance.MAJORITY for byline in bylines.values()):
        return None
    blocks, limit = document.blocks, min(bylines, default=len(lines))
    numbered = [index for index in range(limit) if blocks[index].number]
    headnote = any(layout_pattern("headnote").match(line) for line in lines[: min(limit, body + 3)])
    if headnote or (bylines and bylines[limit].announced):
        titles = (k for k in range(body, limit) if layout_pattern("reasons_title").fullmatch(lines[k]))
        body = next(titles, numbered[0] if numbered else limit if bylines else body)
    if body >= limit:  # an order of one sentence passes for a line of the caption
        orders = (k for k in range(limit) if _BARE_ORDER.match(lines[k]))
        return next(orders, None) if bylines and bylines[limit].separate else None
    text = " ".join(lines[body:limit])
    long = len(text) > _WHOLE_JUDGMENT
    if not bylines:
        likely = (
            document.court
            or document.bench
            or (long and court.name != "general" and (numbered or in_first_person(text)))
        )
        is_opinion = bool(
            (document.court and document.bench)
            or court.shows("ruling", text)
            or says_it_dissents(text)
            or (likely and not court.shows("brief", text))
        )
    else:
        spoken = in_first_person(text) and (len(text) > LONGEST_COVER or states_a_vote(text))
        is_opinion = (
            bylines[limit].separate
            or spoken
            or (bool(numbered) and not headnote and len(text) > LONGEST_COVER / 2)
            or (long and (bool(numbered) or not document.court))
        )
    while body and blocks[body - 1].kind is BlockKind.HEADING:
        body -= 1
    return body if is_opinion else None


def _opinion_end(
    blocks: Sequence[Block], lines: Sequence[str], first: int, limit: int, remarks: Container[int]
) -> int:
    """The block after an opinion's last: the next byline, or what a reporter or a transcriber added."""
    last_number = max((index for index in range(first, limit) if blocks[index].number), default=first)
    for index in range(last_number + 1, limit):
        counsel_speaks = last_number > first and _COUNSEL_SPEAKS.match(lines[index])
        if index in remarks or counsel_speaks or layout_pattern("after_opinion").match(lines[index]):
            return index
    return limit


def brief_author(caption: Sequence[str], text: str, court: CourtProfile) -> Speaker | None:
    """The side whose brief the text is: unattributed if it does not say, and None for a ruling."""
    sides = court.mentions.keys() - {Speaker.COURT, Speaker.EARLIER_BODY}
    titles = [" ".join(words_of(line)) for line in caption if len(line) < _LONGEST_TITLE]
    if any(_RULING_TITLE.match(title) for title in titles):
        return None
    for title in titles:
        if court.authorship["brief_title"].search(title):
            named = [(found.start(), side) for side in sides if (found := court.mentions[side].search(title))]
            return min(named)[1] if named else Speaker.UNATTRIBUTED
    return Speaker.UNATTRIBUTED if _SIGNED_BY_COUNSEL.search(text, max(0, len(text) - _LAST_PAGES)) else None
