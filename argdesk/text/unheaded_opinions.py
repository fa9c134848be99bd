"""Finds where the author changes though no byline says so: a judge who lost theirs, and a rehearing."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise

from argdesk.domain.document import Block, BlockKind, Stance
from argdesk.text.bylines import Byline, byline_in, recorded_votes
from argdesk.text.judges import surname
from argdesk.text.judges_votes import unquoted, would_allow_appeal
from argdesk.text.opinion_starts import speaks_alone
from argdesk.text.patterns import LazyPattern

_FIRST_WORDS = 250  # characters
_LAST_ORDERS = 6
"""Paragraphs, on costs and the like, that may follow a judge's vote."""
_STANDS_APART = (
    r"(?:I (?:\w+ly |must |therefore |also )*(?:dissent\b|concur (?:in|with) (?:part|the (?:result|judgment"
    r"|majority|[Cc]ourt['’]s))|write separately|join the (?:majority|[Cc]ourt['’]s))"
    r"|We (?:must )?respectfully dissent\b)"
)
_OWN_VOTE = LazyPattern(rf"\b{_STANDS_APART}")
_OPENS_WITH_VOTE = LazyPattern(
    rf"(?:(?:Respectfully|With (?:\w+ ){{0,2}}respect|Because [^.]{{5,200}}), )?{_STANDS_APART}"
    r"|I (?:\w+ )?(?:agree|disagree|cannot agree) with the majority(?! (?:of|in|below)\b)"
    r"|I am unable to (?:agree with|join) the (?:majority|decision in this case)"
)
_OWN_VIEW = LazyPattern(
    r"\bI (?:think|believe|would|agree|disagree|cannot|do not|am (?:of|unable|not))\b"
    r"|\b[Ii]n my (?:view|opinion|judgment)\b"
)
_SPEAKS_IN_PLURAL = LazyPattern(r"(?:^|\. )We [a-z]")
_SIGNS_OFF = LazyPattern(r"\bI (?:\w+ ){0,2}(?:dissent|concur)\b[^.]{0,60}\.$")
_RULES_IN_PLURAL = LazyPattern(r"\b[Ww]e (?:\w+ )?(?:hold|affirm|reverse|conclude|vacate)\b")
_LAST_WORDS = LazyPattern(
    r"(?i)(?:(?:the )?(?:judgments?|orders?|decree|petition|appeal) (?:is |are )?)?"
    r"(?:affirmed|reversed|vacated|dismissed|denied)(?:[,;]? (?:and|in|part|with|costs|\w+ed))*\.?"
    r"|(?:it is )?so ordered\.?"
)
_CLOSING_VOTE = LazyPattern(
    r"\b(?:I|[Ww]e) would (?:\w+ ){0,3}(?:allow|dismiss)|\bI would .* and (?:allow|dismiss)"
)
_OF_A_COLLEAGUE = LazyPattern(
    r"\(dissenting\)|\b[Mm]y colleagues?\b|\bthe Chief Justice\b|\b(?:Lord|Lady|Justice) [A-Z]\w+ has \w+"
    r"|\b(?:I|[Ww]e) [\w ]{0,30}agree\w* with [\w ]{0,30}(?:Lord|Lady|Justice|the majority\b(?! of| in))"
)
_ANNEXED = LazyPattern(r"(?s).*\bopinions?\b.{0,200} annexed to (?:this|the present) judgment\b")
_SHORTEST_OPINION = 60  # characters
_FOLLOWS_A_COLLEAGUE = LazyPattern(
    r"I (?:\w+ )?(?:agree|adopt)\b[^.]{0,120}?\b(?:Lord|Lady) (?:Justice )?(?P<name>[A-Z][a-z]+)"
)
_ON_REHEARING = LazyPattern(
    r"(?i)(?:(?:supplemental |additional )?opinion |order )?(?:up)?on (?:[\w’']+ ){0,4}rehearing[.:]?"
)


def lost_bylines(
    blocks: Sequence[Block], lines: Sequence[str], bylines: Mapping[int, Byline], *, seriatim: bool
) -> dict[int, Byline]:
    """A nameless byline, by block, wherever another judge begins inside what would be the court's opinion."""
    first, limit = [*bylines, len(lines), len(lines)][:2]
    if not bylines or bylines[first].separate:
        return {}
    if (annexed := _annexed_opinion(lines, first, limit)) is not None:
        return {annexed: Byline(separate=True)}
    own = [
        index
        for index, line in enumerate(lines[first + 1 : limit], first + 1)
        if ("I " in line or " my " in line or "respectfully" in line)
        and blocks[index].kind is BlockKind.PARAGRAPH
        and not lines[index - 1].endswith(":")
    ]
    if not own:
        return {}
    words = {index: lines[index][blocks[index].body - blocks[index].start :].lstrip() for index in own}
    starts = list(_after_the_court(lines, words, first, limit))
    if not starts and seriatim and not bylines[first].judges:
        named = {surname(judge) for byline in bylines.values() for judge in byline.judges}
        starts = list(_after_a_vote(lines, words, first, named))
    return dict.fromkeys(starts, Byline(separate=True))


def may_be_another_judges(order: str, after: Sequence[str]) -> bool:
    """Whether the sentences after an order follow the court's last words, or a vote and speak of a colleague.

    A vote alone is no sign, since one judge may go on to a second appeal.
    """
    if _LAST_WORDS.fullmatch(order):
        return True
    return bool(_CLOSING_VOTE.search(order)) and any(_OF_A_COLLEAGUE.search(unquoted(one)) for one in after)


def _annexed_opinion(lines: Sequence[str], first: int, limit: int) -> int | None:
    """The first block of prose after the notice that separate opinions are annexed, and after their list."""
    notices = (k for k in range(first, limit) if " annexed to " in lines[k] and _ANNEXED.match(lines[k]))
    after = range(next(notices, limit) + 1, limit)
    prose = (k for k in after if len(lines[k]) > _SHORTEST_OPINION and " opinion of " not in lines[k][:60])
    return next(prose, None)


def _after_the_court(lines: Sequence[str], words: Mapping[int, str], first: int, limit: int) -> Iterator[int]:
    """The blocks at which a judge begins to speak as "I", after the court has ruled."""
    if "dissent" in lines[first].lower():
        return
    voted = next((index for index, line in words.items() if _stands_apart(line)), limit)
    orders = [
        k for k in range(first, limit) if len(lines[k]) < _FIRST_WORDS and _LAST_WORDS.fullmatch(lines[k])
    ]
    start = _after_the_order(
        lines, words, first, [index for index in orders if index < voted], voted, limit - 1
    )
    # While the order is still to come, the court is quoting.
    if start is None and voted < limit and (not orders or orders[0] < voted):
        ruled = orders or any(map(_RULES_IN_PLURAL.search, lines[first:voted]))
        start = voted if ruled and _OPENS_WITH_VOTE.match(words[voted]) else None
    if start is None:
        return
    yield start
    for index, line in words.items():
        follows = start + 1 < index < limit - 1 and _SIGNS_OFF.search(lines[index - 1][-_FIRST_WORDS:])
        if follows and _OPENS_WITH_VOTE.match(line):
            yield index


def _after_the_order(
    lines: Sequence[str], words: Mapping[int, str], first: int, orders: Sequence[int], voted: int, last: int
) -> int | None:
    """The block after the court's order and signatures, if one judge's own views follow them."""
    after = {index: line for index, line in words.items() if orders and index > orders[0]}
    views = [index for index, line in after.items() for _ in _OWN_VIEW.finditer(unquoted(line))]
    if voted in after:
        # The court's notes may lie between its order and a judge who opens with their vote.
        opens = _OPENS_WITH_VOTE.match(after[voted]) and voted < last and min([*views, voted]) == voted
        if opens:
            return None
    elif len(views) < 2 or not any(map(_SPEAKS_IN_PLURAL.search, lines[first : orders[0]])):
        return None
    spoken = min([*views, voted])
    start = max(index for index in orders if index < spoken) + 1
    while start < spoken and (recorded_votes(lines[start]) or " took no part " in lines[start]):
        start += 1
    return start


def _stands_apart(line: str) -> bool:
    cued = "dissent" in line or "I concur" in line or "I write" in line or "I join" in line
    return bool(_OPENS_WITH_VOTE.match(line) or (cued and _OWN_VOTE.search(unquoted(line))))


def _after_a_vote(
    lines: Sequence[str], words: Mapping[int, str], first: int, named: set[str]
) -> Iterator[int]:
    """The blocks that follow one judge's vote, and agree with a colleague or vote the other way."""
    for index, line in words.items():
        if not line.startswith("I "):
            continue
        follows = _FOLLOWS_A_COLLEAGUE.match(line)
        # The writer of the first judgment may add a word on those that come after it, under their names.
        if follows and named.isdisjoint({follows["name"].lower(), follows["name"].lower().removesuffix("s")}):
            before = lines[max(first, index - _LAST_ORDERS) : index]
            begins = any("I would" in each and would_allow_appeal(each) is not None for each in before)
        else:
            above = lines[index - 1]
            begins = "I would" in above and {would_allow_appeal(above), would_allow_appeal(line)} == {
                True,
                False,
            }
        if begins:
            first = index
            yield index


def rehearings(lines: Sequence[str], bylines: Mapping[int, Byline]) -> dict[int, Byline]:
    """A byline, by block, for each heading under which the court speaks again after a separate opinion."""
    found: dict[int, Byline] = {}
    starts = [*bylines, len(lines)]
    for at, (start, limit) in enumerate(pairwise(starts)):
        inside = range(start + 1, min(limit, len(lines) - 1)) if at and bylines[start].separate else ()
        heading = next((index for index in inside if _ON_REHEARING.fullmatch(lines[index])), None)
        if heading is None:
            continue
        author = byline_in(lines[heading + 1]) or Byline()
        text = " ".join(lines[heading + 1 : starts[at + 2] if limit == heading + 1 else limit])
        is_another = not author.judges or author.judges != bylines[start].judges
        if is_another and not author.separate and not speaks_alone(text):
            found[heading] = Byline(author.judges, Stance.MAJORITY)
    return found
