"""Telling a party's brief or skeleton argument from a judgment."""

import re
from collections.abc import Sequence

from argdesk.domain.argument import Speaker
from argdesk.text.courts import Court
from argdesk.text.patterns import lazy_pattern
from argdesk.text.words import words_of

_RULING_TITLE = lazy_pattern(
    r"(?:approved |memorandum (?:and |of )?|reasons for )?"
    r"(?:judgment|opinion(?! of)|order|decision|ruling)\b(?! (?:below|under))"
)
_SIGNED_BY_COUNSEL = lazy_pattern(r"^Respectfully submitted", re.MULTILINE)
_LONGEST_TITLE = 200
_LAST_PAGES = 6000  # characters


def author_of(caption: Sequence[str], text: str, court: Court) -> Speaker | None:
    """The side whose brief this is: unattributed if it does not say, and None for a ruling."""
    sides = court.mentions.keys() - {Speaker.COURT, Speaker.EARLIER_BODY}
    titles = [" ".join(words_of(line)) for line in caption if len(line) < _LONGEST_TITLE]
    if any(_RULING_TITLE.match(title) for title in titles):
        return None
    for title in titles:
        if court.authorship["brief_title"].search(title):
            named = [(found.start(), side) for side in sides if (found := court.mentions[side].search(title))]
            return min(named)[1] if named else Speaker.UNATTRIBUTED
    return Speaker.UNATTRIBUTED if _SIGNED_BY_COUNSEL.search(text, max(0, len(text) - _LAST_PAGES)) else None
