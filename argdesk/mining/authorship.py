"""Whose voice the text speaks in when it reports nobody else: the court's, one judge's, or a party's."""

from collections.abc import Iterator
from itertools import islice

import numpy as np

from argdesk.domain.argument import Speaker
from argdesk.domain.document import BlockKind
from argdesk.mining.ngrams import Array
from argdesk.mining.reading import Reading
from argdesk.text.parties import PARTIES
from argdesk.text.reported_speech import Voice
from argdesk.text.sections import Part
from argdesk.text.words import words_of

_TITLE_BLOCKS = 40
_LONGEST_TITLE = 200
_FIRST_PERSON = frozenset({"i", "we", "my", "our", "myself", "respectfully"})


def authors_of(reading: Reading) -> list[Speaker]:
    """For each sentence. The court is named only on evidence that this is its ruling."""
    ordered = reading.parts == Part.ORDER
    if not ordered.any() and (party := _briefing_party(reading)):
        return [party] * len(reading)
    own = ~reading.quoted & np.isin(reading.voices, (Voice.NONE, Voice.AUTHOR))
    own &= ~np.isin(reading.parts, (Part.FACTS, Part.LAW, Part.FOOTNOTE))
    personal = own & np.array([not _FIRST_PERSON.isdisjoint(words) for words in reading.words], bool)
    assessed = reading.court.firm and (reading.parts == Part.REASONING).any()
    ruled = ordered.any() or (
        not _shows(reading, "brief", personal)
        and (assessed or reading.opinions.any() or _shows(reading, "ruling", own))
    )
    authors = [Speaker.COURT if ruled else Speaker.UNATTRIBUTED] * len(reading)
    # A court with a house style has the floor until it makes its order.
    open_floor = np.cumsum(ordered) > 0 if reading.court.firm and ordered.any() else True
    for start, sign, end in _unheaded_dissents(reading, own, personal & open_floor & ~reading.separate):
        authors[start:end] = [Speaker.UNATTRIBUTED] * (sign - start) + [Speaker.SEPARATE_OPINION] * (
            end - sign
        )
    for index in np.flatnonzero(reading.separate):
        authors[index] = Speaker.SEPARATE_OPINION
    if len(set(authors)) > 1:
        for index in np.flatnonzero(reading.parts == Part.FOOTNOTE):
            authors[index] = Speaker.UNATTRIBUTED
    return authors


def _unheaded_dissents(reading: Reading, own: Array, personal: Array) -> Iterator[tuple[int, int, int]]:
    """Where each may begin, where it shows itself, and where it ends."""
    here = np.arange(len(reading))
    for opinion in np.unique(reading.opinions[personal]):
        inside = reading.opinions == opinion
        for sign in islice(_showing(reading, "dissent", personal & inside), 1):
            before = inside & (here < sign)
            ruled = [k for k in _showing(reading, "ruling", own & before) if "i" not in reading.words[k]]
            ruled += here[before & (reading.parts == Part.ORDER)].tolist()
            yield max(ruled, default=here[inside][0] - 1) + 1, sign, here[inside][-1] + 1


def _shows(reading: Reading, sign: str, among: Array) -> bool:
    return next(_showing(reading, sign, among), None) is not None


def _showing(reading: Reading, sign: str, among: Array) -> Iterator[int]:
    """The sentences that show a sign of authorship before any quotation mark."""
    pattern = reading.court.authorship[sign]
    return (
        k
        for k in np.flatnonzero(among).tolist()
        if pattern.search(" ".join(reading.words[k]).partition('"')[0])
    )


def _briefing_party(reading: Reading) -> Speaker | None:
    document = reading.document
    for block in document.blocks[:_TITLE_BLOCKS]:
        line = document.text[block.start : block.end]
        if len(line) < _LONGEST_TITLE and (
            block.kind is BlockKind.HEADING or line.isupper() or line.istitle()
        ):
            title = " ".join(words_of(line))
            if reading.court.authorship["brief_title"].search(title):
                named = [
                    (m.start(), side) for side in PARTIES if (m := reading.court.mentions[side].search(title))
                ]
                return min(named)[1] if named else Speaker.UNATTRIBUTED
    return None
