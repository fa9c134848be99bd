"""Places where one sentence may divide into a conclusion and its reason."""

import re
from enum import IntEnum
from typing import NamedTuple

from argdesk.domain.document import Span

_SHORTEST_CLAUSE = 25
_EDGE = " \t\r\n\xa0,;:–—-"


class Joint(IntEnum):
    CITATION = 0
    BECAUSE = 1
    SINCE = 2
    AS = 3
    THEREFORE = 4
    COLON = 5
    SEMICOLON = 6
    LIST = 7
    FRONTED = 8
    """The reason comes first: "Since it was late, it fails"."""


_JOINTS = re.compile(
    r"""(?P<CITATION>(?=\((?:see|cf|e\.g|eur\.|no\.\s\d|ibid|mutatis|judgments?\sof)))
      | \s(?: (?P<BECAUSE>because\s(?!of\b))
            | (?P<SINCE>since\s(?!\d|then)|given\sthat\s|inasmuch\sas\s
                     |on\sthe\sgrounds?\sthat\s|in\sthat\s(?=the|it|he|she))
            | (?P<AS>(?<=,\s)(?:as|for)\s(?=(?:the|it|he|she|they|there|this)\s))
            | (?P<THEREFORE>(?:and,?\s(?:that\s)?(?:(?:it|he|she|they|is|was|must)\s){0,2}
                             (?:therefore|thus|accordingly|consequently)|so\sthat|with\sthe\sresult\sthat)\b)
            | (?P<LIST>(?=\((?:a|i|1)\)\s.{25,400}\((?:b|ii|2)\)\s)) )
      | (?P<COLON>:\s) | (?P<SEMICOLON>;\s)""",
    re.VERBOSE | re.IGNORECASE,
)
_FRONTED = re.compile(
    r"(?:Since|Because|Given that|As(?= (?:the|it|there|no)\b)|Having regard to|In view of)\s.{25,400}?,\s"
    r"(?=(?:the (?:Court|Commission)|it|there|we|I)\s)"
)
_NEXT_ITEM = re.compile(r"[;,]\s(?:(?:and|or)\s)?(?=\((?:[b-h]|ii|iii|iv|[2-9])\)\s)")


class Cut(NamedTuple):
    joint: Joint
    conclusion: Span
    reasons: tuple[Span, ...]


def cuts_in(text: str, sentence: Span) -> list[Cut]:
    """Every way to divide the sentence that leaves a readable clause on each side."""
    start, end = sentence
    joints = [(Joint[str(m.lastgroup)], m.start(), m.end()) for m in _JOINTS.finditer(text, start, end)]
    if fronted := _FRONTED.match(text, start, end):
        joints.append((Joint.FRONTED, fronted.end(), fronted.end()))
    cuts = []
    for joint, left_end, right_start in joints:
        if text.count("(", start, left_end) > text.count(")", start, left_end) or _in_quotes(
            text[start:left_end]
        ):
            continue
        if joint is Joint.THEREFORE:
            right_start = left_end
        left, right = _trimmed(text, start, left_end), _trimmed(text, right_start, end)
        conclusion, reason = (right, left) if joint in (Joint.THEREFORE, Joint.FRONTED) else (left, right)
        reasons = _items(text, reason) if joint is Joint.LIST else (reason,)
        if all(span.end - span.start >= _SHORTEST_CLAUSE for span in (conclusion, *reasons)):
            cuts.append(Cut(joint, conclusion, reasons))
    return cuts


def _in_quotes(before: str) -> bool:
    return before.count('"') % 2 == 1 or before.count("“") > before.count("”")


def _items(text: str, span: Span) -> tuple[Span, ...]:
    breaks = [offset for found in _NEXT_ITEM.finditer(text, *span) for offset in found.span()]
    edges = [span.start, *breaks, span.end]
    return tuple(_trimmed(text, start, end) for start, end in zip(edges[::2], edges[1::2], strict=True))


def _trimmed(text: str, start: int, end: int) -> Span:
    words = text[start:end]
    return Span(end - len(words.lstrip(_EDGE)), start + len(words.rstrip(_EDGE)))
