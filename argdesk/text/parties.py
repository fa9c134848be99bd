"""Which side each named party or advocate is on, as far as the text says."""

import re
from collections import defaultdict

from argdesk.domain.argument import Speaker
from argdesk.domain.document import Document
from argdesk.text.courts import Court
from argdesk.text.words import words_of

PARTIES = (Speaker.APPLICANT, Speaker.RESPONDENT, Speaker.THIRD_PARTY)

_TITLE_BLOCKS = 60
_SIDES = "appellant|applicant|claimant|plaintiff|petitioner|respondent|defendant|appellee|interven[eo]r"
_ROLE = f"(?i:(?:{_SIDES})s?)"
_NAME = r"[A-Z][\w'’-]+(?: [A-Z][\w'’-]+){0,3}"
_ADVOCATE = rf"(?:Mr|Mrs|Ms|Miss|Sir|Lord|Shri|Dr)\.? (?:[A-Z]\. ?)*(?P<name>{_NAME})"
_ACTING = re.compile(
    rf"{_ADVOCATE}[ ,(]+(?:(?:who|the|learned|senior|leading|counsel|appear\w+|acting) )*"
    rf"(?:for|on behalf of) (?:the )?(?P<side>{_ROLE}|{_NAME})"
)
_ROLE_LINE = re.compile(
    rf"(?P<name>[^()]{{0,200}}?)[\s(,.…-]*\b(?P<role>{_ROLE})(?:\)|[-–/,.\s]*$| (?:at|in) |[-–/])"
)
_DESCRIPTION = re.compile(r"established|represented|residing|acting")
_OTHER_SIDE = re.compile(r"other part(?:y|ies) to the", re.IGNORECASE)
_NOT_NAMES = frozenset(
    {
        "the",
        "and",
        "of",
        "for",
        "v",
        "others",
        "another",
        "court",
        "case",
        "qc",
        "kc",
        "in",
        "on",
        "mr",
        "by",
        "to",
        "a",
    }
)


def sides_of(document: Document, court: Court) -> dict[str, Speaker]:
    """Words of names, in lower case, that belong to one side only."""
    claims: dict[str, set[Speaker]] = defaultdict(set)

    def assign(name: str, side: Speaker | None) -> None:
        for word in name.split():
            if side and word.lstrip('(‘“"')[:1].isupper():
                for token in set(filter(str.isalpha, words_of(word))) - _NOT_NAMES:
                    claims[token].add(side)

    def side_named(words: str) -> Speaker | None:
        known = (next(iter(claims[w])) for w in words_of(words) if len(claims.get(w, ())) == 1)
        return next(
            (side for side in PARTIES if court.mentions[side].search(words.lower())), next(known, None)
        )

    waiting: list[str] = []
    opposing = False
    for block in document.blocks[:_TITLE_BLOCKS]:
        line = document.quote(block.start, block.end)
        if block.number and len(line) > 200:
            break
        opposing |= bool(_OTHER_SIDE.search(line))
        entries = [entry for piece in re.split(r" v\.? ", line) if (entry := _ROLE_LINE.match(piece))]
        for entry in entries:
            side = side_named(entry["role"])
            # An appeal lists its respondents under the roles that they had below.
            side = Speaker.RESPONDENT if opposing and side is Speaker.APPLICANT else side
            for name in [entry["name"]] if entry["name"].strip() else waiting:
                assign(_DESCRIPTION.split(name)[0], side)
        listed = _DESCRIPTION.search(line) and not entries
        waiting = [*waiting, line] if listed else [] if entries else [line]
    for found in _ACTING.finditer(document.text):
        assign(found["name"], side_named(found["side"]))
    return {word: next(iter(sides)) for word, sides in claims.items() if len(sides) == 1}
