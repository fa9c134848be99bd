"""Decides which opinion is the court's, from what each judge says of the others and of the result."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from argdesk.domain.document import Stance
from argdesk.text.bylines import Byline
from argdesk.text.judges import LARGEST_BENCH, distinct_judges, surname
from argdesk.text.patterns import LazyPattern

_OPENING, _CLOSE = 900, 2500
"""Characters at each end of an opinion in which a judge says how they vote."""
_SHORTEST_LEAD = 1500
"""An opinion shorter than this, beside a longer one, is not the leading judgment."""
_QUOTED = LazyPattern(r"“[^“”]*”|\"[^\"]*\"")
_APPEAL = (
    r"(?:(?:the|this|these|both|each|his|her|their|its|that|[\w’']+s)\s(?:(?!cross)[\w’']+\s){0,3}?)appeals?"
)
_RESULT = LazyPattern(
    rf"""\b(?:I|[Ww]e)(?:[ ,]+\w+){{0,3}}?[ ,]+(?:would|should)(?:[ ,]+(?!not)\w+){{0,4}}?[ ,]+
            (?:(?P<active>allow|dismiss|refuse)(?:e?d)?\s(?:{_APPEAL}|it\.)|(?P<american>affirm|reverse)
              |(?P<criminal>quash)(?:ed)?\s(?:the|his|her)\sconviction)
      | \b(?:[Tt]he|[Tt]his)\sappeal\s(?:must\s|should\s)?(?:\w+ly\s|therefore\s)?(?P<fate>fail|succeed)s?\b
      | (?<!cross.)\bappeals?\s(?:should|must|ought\sto)(?:[ ,]+(?!not)\w+){{0,4}}?
            [ ,]+be\s(?P<passive>allow|dismiss|refus)ed
      | \b[Tt]he\sappeals?\s(?:is|are|stands?)\s(?:\w+ly\s|therefore\s)?(?P<ordered>allow|dismiss)ed
      | \b(?:judgment|decree|conviction)s?\s(?:[\w’']+\s){{0,8}}?(?:should|must|ought\sto)\s(?:\w+ly\s)?be
            \s(?P<below>affirm|reverse)e?d\b
      | \b[Ww]e\s(?:\w+ly\s|therefore\s)?(?i:(?P<court>affirm|reverse))\b""",
    re.VERBOSE,
)
_DISPOSITION = LazyPattern(r"(?:(Affirmed|AFFIRMED)|Reversed|REVERSED)(?i: and remanded)?\.")
_ORDERS = LazyPattern(rf"{_DISPOSITION.pattern}|\b[Ww]e (?:therefore )?(?i:affirm|reverse|vacate)\b")
_REPORTED = LazyPattern(r"\b(?:submi|argu|contend|says\b|said\b|whether\b|[Ii]f\b|[Hh]ad\b|[Oo]therwise)")
_DISSENT = LazyPattern(
    r"\b(?:I|[Ww]e),? (?:(?!not|the )\w+,? ){0,4}dissent\b"
    r"|\b(?:I am|myself|we are|ourselves) in (?:a|the) minority"
    r"|\b(?:(?:I|[Ww]e) (?:\w+,? ){0,3}(?:disagree|differ|part company)"
    r"|(?:unable to|cannot|do not) (?:agree|share|join))"
    r"(?: \w+){0,5}? (?:the majority|my colleagues|(?:the )?other members of th)"
    r"(?!(?: \w+)? (?:of|in) the Court of| below)"
    r"|\b(?:majority(?: of (?:the (?:court|Court|Board)|your Lordships))?|my (?:Lords|colleagues|brethren))"
    r" (?:takes?|(?:is|are) of) a (?:different|contrary) (?:view|opinion)"
    r"|\bI (?:\w+ ){0,6}a different conclusion from"
    r" (?:the majority(?! (?:of|in|below)\b)|my (?:Lords|colleagues))"
    r"|\b(?:I|[Ww]e) (?:have )?voted against"
    r"|\bI would (?:have )?(?:find|found) (?:no|a) (?:violation|breach) of Article"
    r"|\bI would find no violation|\bI think (?:that )?the (?:Court|majority|judgment) is (?:wrong|mistaken)"
)
_I_DISSENT = LazyPattern(r"\bI (?:\w+ly |must |therefore )*dissent\b")
_THE_MAJORITY = (
    r"the (?:majority(?! (?:of|in|below)\b)|plurality|per curiam|(?:lead|main|principal) opinion"
    r"|[Cc]ourt['’]s (?:opinion|judgment|decision|holding)"
    r"|(?:opinion|judgment) of the [Cc]ourt(?! (?:of|below)\b))"
)
_CONCURS = LazyPattern(
    rf"\bI (?:\w+ )?(?:concur|join|agree)(?: fully| in full)?(?: in| with)? {_THE_MAJORITY}"
    r"|\bI (?:\w+ )?concur in the (?:result|judgment)\b|\bwrite separately\b"
)
_ANSWERS_THE_COURT = LazyPattern(
    r"\b(?:[Tt]he majority|[Mm]y colleagues) (?:today |now )?(?:hold|conclude|affirm|reverse|err|decide)s?\b"
)
_AGREES = LazyPattern(
    r"\b(?:I|[Ww]e)(?:,? (?!not\b|cannot\b|unable\b)\w+){0,3},? (?:agree|concur)\b"
    r"|\bin (?:\w+ ){0,2}agreement with|\b(?:and|but) agree with"
    r"|\b[Ff]or (?:all )?(?:of )?the reasons (?:\w+ ){0,3}(?:given|gives?|set out|stated|explained)\b"
    r"(?! (?:above|below|earlier))"
    r"|\bSo do I\b|\b(?:I|[Ww]e),? (?:too|also),? would\b|\b(?:I|[Ww]e) would also (?:allow|dismiss)"
)
_NAMES_WHOM = LazyPattern(r"[^.]{0,40}?\b(?:with|by)\b[^.]{0,80}")
_READ_IN_DRAFT = LazyPattern(r"\b(?:advantage|benefit|privilege|opportunity) of reading\b|\bread in draft\b")
_SPEAKS_FOR_ALL = LazyPattern(
    r"\b[Tt]his is the (?:\w+ )?judgment of the (?:[Cc]ourt|Board|majority)"
    r"|\ball members of the [Cc]ourt have contributed"
)


class OpinionText(NamedTuple):
    byline: Byline
    text: str


def unquoted(text: str) -> str:
    return _QUOTED.sub("", text)


def says_it_dissents(text: str) -> bool:
    return bool(
        _DISSENT.search(unquoted(text[:_OPENING] + " " + text[-_CLOSE:]))
        or _I_DISSENT.search(unquoted(text[: 2 * _CLOSE]))
    )


def _opens_with(cue: LazyPattern, opinion: OpinionText) -> bool:
    unstated = opinion.byline.stance is Stance.UNKNOWN
    return unstated and bool(cue.search(unquoted(opinion.text[:_OPENING])))


def states_a_vote(text: str) -> bool:
    """Whether the text agrees with another judge, dissents, or says how the appeal should end."""
    return bool(_AGREES.search(text) or _RESULT.search(text) or _DISSENT.search(text))


def stances_of(opinions: Sequence[OpinionText], bench: Sequence[str]) -> list[tuple[Stance, tuple[str, ...]]]:
    """Each opinion's stance, and the judges who join it or write only to agree with it."""
    concurs = [_opens_with(_CONCURS, opinion) for opinion in opinions]
    opinions = [
        each._replace(byline=each.byline._replace(separate=True))
        if concurring or _opens_with(_ANSWERS_THE_COURT, each)
        else each
        for each, concurring in zip(opinions, concurs, strict=True)
    ]
    followed = [_opinion_agreed_with(index, opinions) for index in range(len(opinions))]
    results = [would_allow_appeal(opinion.text) if len(opinions) > 1 else None for opinion in opinions]
    for index, leader in enumerate(followed):
        if leader is not None and results[index] is None:
            results[index] = results[leader]
        elif leader is not None and results[leader] not in (None, results[index]):
            followed[index] = None
    stances = [
        Stance.DISSENTING
        if each.byline.stance is Stance.UNKNOWN and says_it_dissents(each.text)
        else each.byline.stance
        for each in opinions
    ]
    backers = [_surnames(opinion.byline) for opinion in opinions]
    joiners = [list(opinion.byline.joined_by) for opinion in opinions]
    for opinion, leader, stance in zip(opinions, followed, stances, strict=True):
        if leader is not None and stance is not Stance.DISSENTING:
            backers[leader] |= _surnames(opinion.byline)
            if len(opinion.text) < _SHORTEST_LEAD:
                joiners[leader] += opinion.byline.judges
    lead = _leading_opinion(opinions, stances, followed, results, backers, len(bench))
    if lead is not None:
        stances[lead] = Stance.MAJORITY
        # Where the lead does not say how the appeal ends, those who follow it may.
        echoed = {result for result, k in zip(results, followed, strict=True) if k == lead} - {None}
        if results[lead] is None and len(echoed) == 1:
            results[lead] = echoed.pop()
        for index in (k for k, stance in enumerate(stances) if stance is Stance.UNKNOWN):
            leader = followed[index]
            if None not in (results[index], results[lead]):
                stances[index] = Stance.CONCURRING if results[index] == results[lead] else Stance.DISSENTING
            elif leader is not None and stances[leader] is not Stance.UNKNOWN:
                stances[index] = (
                    Stance.DISSENTING if stances[leader] is Stance.DISSENTING else Stance.CONCURRING
                )
    return [
        (Stance.CONCURRING if concurring and stance is Stance.UNKNOWN else stance, distinct_judges(judges))
        for stance, concurring, judges in zip(stances, concurs, joiners, strict=True)
    ]


def _surnames(byline: Byline) -> set[str]:
    return {surname(judge) for judge in (*byline.judges, *byline.joined_by)} or {""}


def would_allow_appeal(text: str) -> bool | None:
    """Whether the judge would allow the appeal; None if the opinion does not say, or says both."""
    if ordered := _DISPOSITION.findall(text[-_OPENING:]):
        return not ordered[0] if len({*map(bool, ordered)}) == 1 else None
    for passage in (text[-_CLOSE:], text[:_OPENING]):
        passage = unquoted(passage)
        stated = [
            found
            for found in _RESULT.finditer(passage)
            if not _REPORTED.search(passage, passage.rfind(". ", 0, found.start()) + 1, found.start())
        ]
        # One who presides may give their own vote, and then the order that outvotes it.
        own = [found for found in stated if found.lastgroup not in ("ordered", "fate")]
        votes = {
            found[found.lastgroup or 0].lower() in ("allow", "reverse", "quash", "succeed")
            for found in own or stated
        }
        if votes:
            return votes.pop() if len(votes) == 1 else None
    return None


def _opinion_agreed_with(index: int, opinions: Sequence[OpinionText]) -> int | None:
    """The index of the opinion that the one at `index` says it agrees with."""
    near = range(max(0, index - LARGEST_BENCH), min(len(opinions), index + LARGEST_BENCH))
    others = [k for k in near if k != index]
    text = opinions[index].text
    for passage in (text[:_OPENING], text[-_OPENING:]) if others else ():
        if not (agrees := _AGREES.search(passage)):
            continue
        # "I have read the speech of Lord Alm. For the reasons that he gives…"
        draft = _READ_IN_DRAFT.search(passage, 0, agrees.start())
        opening = draft.start() if draft else passage.rfind(". ", 0, agrees.start()) + 1
        # A judge may read both sides in draft, and then say whom they follow.
        whom = _NAMES_WHOM.match(passage, agrees.start())
        for about in (whom[0] if whom else "", passage[opening : agrees.end() + 200]):
            if (named := _first_named(about, opinions, others)) is not None:
                return named
        earlier = [k for k in others if k < index and not opinions[k].byline.separate]
        if earlier and (len(text) < _SHORTEST_LEAD or (text.startswith(passage) and agrees.start() < 200)):
            return max(earlier, key=lambda k: len(opinions[k].text))
    return None


def _first_named(words: str, opinions: Sequence[OpinionText], others: Sequence[int]) -> int | None:
    """The index of the opinion whose judge the words name first."""
    lowered = words.lower().replace("’", "'")
    named = [
        (found.start(), k)
        for k in others
        for judge in opinions[k].byline.judges
        if surname(judge) in lowered and (found := re.search(rf"\b{re.escape(surname(judge))}s?\b", lowered))
    ]
    # A Lord or Lady who has no byline wrote the judgment that has none.
    if 0 in others and not opinions[0].byline.judges and (peer := re.search(r"\b(?:lord|lady) ", lowered)):
        known = any(0 <= start - peer.end() <= len("justice ") for start, _ in named)
        named += [] if known else [(peer.start(), 0)]
    return min(named)[1] if named else None


def _leading_opinion(
    opinions: Sequence[OpinionText],
    stances: Sequence[Stance],
    followed: Sequence[int | None],
    results: Sequence[bool | None],
    backers: Sequence[set[str]],
    bench: int,
) -> int | None:
    """The index of the opinion that speaks for the court; None where the text leaves that in doubt."""
    if Stance.MAJORITY in stances:
        return stances.index(Stance.MAJORITY)
    candidates = [k for k, s in enumerate(stances) if s is Stance.UNKNOWN and not opinions[k].byline.separate]
    if len(candidates) <= 1:
        return next(iter(candidates), None)
    most_joined = max(len(opinions[k].byline.joined_by) for k in candidates)
    for index in candidates:
        byline, text = opinions[index]
        # In some courts each side writes as if it had won, and only the signatures tell.
        outvoted = 0 < len(byline.joined_by) < most_joined
        if _SPEAKS_FOR_ALL.search(text, 0, _OPENING) or (_ORDERS.search(text[-_OPENING:]) and not outvoted):
            return index
    # An unheaded first judgment has lost the names of those who joined it, so its votes cannot be counted.
    first = opinions[candidates[0]]
    if not first.byline.judges and followed[candidates[0]] is None and len(first.text) > _SHORTEST_LEAD:
        opposed = (k for k in candidates[1:] if {results[k], results[candidates[0]]} == {True, False})
        rival = max(opposed, key=lambda k: len(backers[k]), default=None)
        if rival is None or len(backers[rival]) <= len(backers[candidates[0]]):
            return candidates[0]
        return rival if len(backers[rival]) > max(2, bench // 2) else None
    voters: dict[str, bool | None] = {}
    for names, result in zip(backers, results, strict=True):
        voters |= dict.fromkeys(names, result) if result is not None else {}
    votes = Counter(voters.values())
    if len(votes) > 1:
        if votes[True] == votes[False]:
            return None
        candidates = [k for k in candidates if results[k] != (votes[True] < votes[False])]
    reasoned = [k for k in candidates if len(opinions[k].text) > _SHORTEST_LEAD] or candidates
    support = {k: len(backers[k]) - (followed[k] is not None) for k in reasoned}
    leaders = [k for k in reasoned if support[k] == max(support.values())]
    # Of two, the first leads by custom. Where more give their own reasons, the order is only by seniority.
    return leaders[0] if len(leaders) == 1 or len(leaders) == len(reasoned) == 2 else None
