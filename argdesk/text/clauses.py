"""Places where one sentence may divide into a conclusion and its reason."""

import re
from enum import IntEnum
from typing import NamedTuple

from argdesk.domain.document import Span

_SHORTEST_CLAUSE, _LONGEST_SENTENCE = 25, 3000
_EDGE = " \t\r\n\xa0,;:–—-"


class Connective(IntEnum):
    """The word or mark at which a sentence divides."""

    CITATION = 0
    BECAUSE = 1
    SINCE = 2
    THEREFORE = 3
    """Has the reason before it and the conclusion after."""
    COLON = 4
    SEMICOLON = 5
    LIST = 6


_CONNECTIVES = re.compile(
    r"""(?P<CITATION>(?=\((?:see|cf|e\.g|eur\.|no\.\s\d|ibid|mutatis|judgments?\sof)))
      | \s(?: (?P<BECAUSE>(?<!\snot\s)(?<!\sbut\s)(?<!ly\s)(?<!just\s)because\s(?!of\b))
            | (?P<SINCE>(?<!passed\s)(?<!elapsed\s)(?<!ever\s)(?<!years\s)(?<!months\s)since\s(?!\d|then)
                     |given\sthat\s|inasmuch\sas\s
                     |on\sthe\sgrounds?\sthat\s|in\sthat\s(?=the|it|he|she))
            | (?P<THEREFORE>(?:and,?(?:\sthat)?|so\sthat|with\sthe\sresult\sthat)\s
                  (?:(?<=so\sthat\s)|(?<=result\sthat\s)
                    |(?=(?:therefore|thus|accordingly|consequently),?\s(?:the|it|he|she|they|there)\s)
                    |(?=(?:the|it|he|she|they|there)\s(?:\w+\s){0,2}(?:therefore|thus|accordingly)\b)))
            | (?P<LIST>(?=\((?:a|i|1)\)\s.{25,400}\((?:b|ii|2)\)\s)) )
      | (?P<COLON>:\s) | (?P<SEMICOLON>;\s)""",
    re.VERBOSE | re.IGNORECASE,
)
_REASON_FIRST = re.compile(
    r"(?:\w+, )?(?:[Bb]ecause(?! of\b)|[Ss]ince(?! \d| then| that (?:time|date))|[Gg]iven that) "
    r"(?P<reason>[^;:]+?), (?=(?:we|I|it|they|there|he|she|the Court) [a-z])"
)
_NEXT_ITEM = re.compile(r"[;,]\s(?:(?:and|or)\s)?(?=\((?:[b-h]|ii|iii|iv|[2-9])\)\s)")


class ClauseSplit(NamedTuple):
    """One way to divide a sentence. The spans are offsets into the whole text."""

    connective: Connective
    conclusion: Span
    reasons: tuple[Span, ...]


def clause_splits(text: str, sentence: Span) -> list[ClauseSplit]:
    """Every way to divide the sentence of `text` that leaves a readable clause on each side."""
    start, end = sentence
    if end - start > _LONGEST_SENTENCE:
        return []
    cuts = []
    for found in _CONNECTIVES.finditer(text, start, end):
        connective, (left_end, right_start) = Connective[str(found.lastgroup)], found.span()
        if text.count("(", start, left_end) > text.count(")", start, left_end) or _in_quotes(
            text[start:left_end]
        ):
            continue
        if connective is Connective.CITATION and not _closes_sentence(text[right_start:end]):
            continue
        left, right = _trimmed(text, start, left_end), _trimmed(text, right_start, end)
        conclusion, reason = (right, left) if connective is Connective.THEREFORE else (left, right)
        reasons = _items(text, reason) if connective is Connective.LIST else (reason,)
        cuts.append(ClauseSplit(connective, conclusion, reasons))
    if (opening := _REASON_FIRST.match(text, start, end)) and not _in_quotes(opening[0]):
        reason = Span(*opening.span("reason"))
        cuts.append(ClauseSplit(Connective.SINCE, _trimmed(text, opening.end(), end), (reason,)))
    return [
        cut
        for cut in cuts
        if all(span.end - span.start >= _SHORTEST_CLAUSE for span in (cut.conclusion, *cut.reasons))
    ]


def _closes_sentence(bracketed: str) -> bool:
    """Whether only punctuation follows the bracket that this opens."""
    depth = 0
    for bracket in re.finditer(r"[()]", bracketed):
        depth += 1 if bracket[0] == "(" else -1
        if depth == 0:
            return not any(map(str.isalpha, bracketed[bracket.end() :]))
    return True


def _in_quotes(before: str) -> bool:
    return before.count('"') % 2 == 1 or before.count("“") > before.count("”")


def _items(text: str, span: Span) -> tuple[Span, ...]:
    breaks = [offset for found in _NEXT_ITEM.finditer(text, *span) for offset in found.span()]
    edges = [span.start, *breaks, span.end]
    return tuple(_trimmed(text, start, end) for start, end in zip(edges[::2], edges[1::2], strict=True))


def _trimmed(text: str, start: int, end: int) -> Span:
    words = text[start:end]
    return Span(end - len(words.lstrip(_EDGE)), start + len(words.rstrip(_EDGE)))
