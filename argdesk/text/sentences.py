"""Splits legal text into sentences, and tells prose from citations and captions.

nupunkt knows the abbreviations, and the rules here know citations and quotations.
"""

import re
from bisect import bisect_left
from collections.abc import Iterator
from functools import cached_property

from argdesk.domain.document import BlockKind, Document, Span
from argdesk.text.patterns import CLOSING_QUOTES, LIST_MARKER, OPENING_QUOTES, layout_words

# Where a law report's page begins: "*707" or "614*614".
_REPORT_PAGES = r"(?:\d{0,5}\*\d{1,5}[ ]+){0,3}"
_LEADING_PAGE_NUMBER = re.compile(rf" *{_REPORT_PAGES}")
_STOP = re.compile(
    rf"""(?P<stop>[.?!…]) (?P<closers>(?:[{CLOSING_QUOTES})\]]|\ [”’](?=[\ )])){{0,5}})
         (?P<note>(?:\[[^\[\]]{{0,20}}(?:\[[\d*]{{1,4}}\])?\]){{1,3}} | (?<=[a-z)”"’]\.)\d{{1,3}}
                 | (?<=[”"’)])\d{{1,3}} | [⁰¹²³⁴-⁹]{{1,3}})?
         \ +{_REPORT_PAGES} (?=\S)""",
    re.VERBOSE,
)
_ANY_STOP = re.compile(r"[.?!…]")
_NEXT_WORD = re.compile(rf"(?:[{OPENING_QUOTES}(\[] ?){{0,4}}(?P<word>[^\W_]+(?:\][a-z]+)?|§|¶)?")
_BRACKETS = re.compile(r"\((?:[^()]{0,600}\([^()]{0,200}\)){0,6}[^()]{0,600}\)|\[[^\[\]]{0,300}\]")
_FIRST_PERSON = re.compile(r"I (?!(?:of|and|or|to|in|at|is|was|provides|states|says|reads)\b)[a-z]")
"""The pronoun, as against the numeral of "Art. I of the Convention"."""
_COMPANY = ("ltd", "inc", "co", "corp", "plc")
_OPENS_AFTER_COMPANY = re.compile(r"(?:A|No|My|Some|One) [a-z]|M(?:rs?|s)\.? [A-Z]")
"""Words that after another abbreviation may go on with a citation, as in "Exh. A shows"."""
_DOTTED = re.compile(r"(?:[A-Za-z]{1,4}\.-?)+[A-Za-z]{1,4}|[A-Za-z]")

_LEADS_TO_AUTHORITY = re.compile(r"\W*(?:(?:But )?(?:[Ss]ee|[Cc]f)|Id|Ibid|Accord|Compare|E\.g)\b")
_PLAIN_WORD = re.compile(
    r"(?<![\w'’])(?!(?:the|and|for|quoting|citing|paras?|supra|emphasis|added|omitted)\b)[a-z]{3,}"
)
_LEAST_SHARE, _ENOUGH_WORDS = 0.1, 4
_SHOUTED_WORDS = 10


class _Punkt:
    """Where nupunkt ends one paragraph's sentences.

    It is slow, so it runs only if the rules leave a doubt.
    """

    def __init__(self, paragraph: str) -> None:
        self._paragraph = paragraph

    @cached_property
    def _ends(self) -> list[int]:
        import nupunkt

        return [end for _, end in nupunkt.sentence_spans(self._paragraph)]

    def ends_at(self, stop: re.Match[str]) -> bool:
        end = self._ends[bisect_left(self._ends, stop.start(), hi=len(self._ends) - 1)]
        return end <= max(stop.end("closers"), stop.end("note"))


def sentence_spans(paragraph: str) -> Iterator[Span]:
    """The sentences of one line of text. A list marker or a report's page number is part of none."""
    start, last = _first_word(paragraph), len(paragraph.rstrip())
    stops = list(_STOP.finditer(paragraph, start))
    if stops:
        punkt = _Punkt(paragraph)
        asides = (found for found in _BRACKETS.finditer(paragraph) if _ANY_STOP.search(found[0]))
        bracketed = {at for found in asides for at in _stops_inside(found, stops)}
        for stop in stops:
            end = max(stop.end("closers"), stop.end("note"))
            if stop.start() in bracketed or not any(
                map(str.isalpha, paragraph[start : min(stop.start(), start + 400)])
            ):
                continue
            if _ends_here(stop, punkt):
                yield Span(start, end)
                start = stop.end()
    if start < last:
        yield Span(start, last)


def _stops_inside(brackets: re.Match[str], stops: list[re.Match[str]]) -> Iterator[int]:
    """The stops within an aside. Brackets that hold whole sentences are split like other text."""
    if len(brackets[0]) > 300 and brackets[0][1].isupper() and brackets[0][-2] == ".":
        return
    for index in range(bisect_left(stops, brackets.start(), key=re.Match.start), len(stops)):
        if stops[index].end("closers") >= brackets.end():
            return
        yield stops[index].start()


def _first_word(paragraph: str) -> int:
    """The offset of a paragraph's first word, after any page number or list marker."""
    lead = _LEADING_PAGE_NUMBER.match(paragraph)
    start = lead.end() if lead else 0
    marker = LIST_MARKER.match(paragraph, start)
    # An initial is no marker, and neither is the "v." between two parties.
    if marker and (rest := paragraph[marker.end() :].lstrip()) and not re.fullmatch(r"[A-Zv]\.", marker[0]):
        return len(paragraph) - len(rest)
    return start


def _ends_here(stop: re.Match[str], punkt: _Punkt) -> bool:
    paragraph = stop.string
    following = _NEXT_WORD.match(paragraph, stop.end())
    if not following or not following["word"] or following["word"][0].islower():
        return False
    word, opens = following["word"].replace("]", ""), paragraph[stop.end()]
    before = paragraph[max(0, stop.start() - 40) : stop.start()]
    token = before.rpartition(" ")[2].lstrip(f"{OPENING_QUOTES}([")
    starts_sentence = word in layout_words("sentence_openers")
    if stop["stop"] == "…" or before.endswith(("..", ". .")):
        closed = stop["closers"] or before.endswith((". . . ", "..."))
        return (
            word[0].isupper() and opens != "(" and bool(starts_sentence or stop["closers"]) and bool(closed)
        )
    if not token and before.endswith(". "):
        return word[0].isupper() and (bool(stop["closers"]) or before.endswith(". . . "))
    if opens == "(" and not _is_sentence_in_brackets(paragraph, stop.end()):
        return False
    if stop["note"] and not stop["note"].isdigit():
        return True
    if stop["stop"] != ".":
        return word[0].isupper() and token != "Yahoo"
    if stop["closers"]:
        return word[0].isupper() or stop["closers"][-1] not in ")]" or punkt.ends_at(stop)
    starts_sentence |= word == "I" and bool(_FIRST_PERSON.match(paragraph, stop.end()))
    starts_sentence |= token.lower() in _COMPANY and bool(_OPENS_AFTER_COMPANY.match(paragraph, stop.end()))
    ends = _full_stop_ends(token, word, starts_sentence)
    return not stop["note"] and punkt.ends_at(stop) if ends is None else ends


def _full_stop_ends(token: str, word: str, starts_sentence: bool) -> bool | None:
    """Whether the full stop between `token` and `word` ends a sentence; None if no word list can tell."""
    lowered = token.lower()
    if lowered in layout_words("before_name") and token not in ("V", "MS", "MR"):
        return False
    if lowered in layout_words("before_number"):
        return starts_sentence and word != "I"
    if _DOTTED.fullmatch(token) or lowered in layout_words("abbreviations"):
        return starts_sentence or (lowered in ("id", "ibid", "etc") and word[0].isupper())
    if not token[:1].isupper() or (token.isupper() and word[0].isupper() and not word.isupper()):
        return True
    return starts_sentence or None


def _is_sentence_in_brackets(paragraph: str, start: int) -> bool:
    """Whether the bracket at `start` stands alone, as "(See above.)" does and "(emphasis added)" does not."""
    found = _BRACKETS.match(paragraph, start)
    if not found:
        return True
    if LIST_MARKER.match(paragraph, start):
        return paragraph[found.end() : found.end() + 2].strip().isupper()
    return not found[0][1].isdigit() and found[0].rstrip(f"{CLOSING_QUOTES})]").endswith((".", "?"))


def segments(document: Document) -> list[Span]:
    """The whole text in pieces: its sentences, and the headings, numbers and markers between them."""
    pieces = []
    for block in document.blocks:
        cuts = [block.start, block.body]
        if block.kind is BlockKind.HEADING and (marker := LIST_MARKER.match(document.text, block.body)):
            cuts.append(marker.end())
        for sentence in document.sentences_in(block.start, block.end):
            cuts += sentence
        for start, end in zip(cuts, [*cuts[1:], block.end], strict=True):
            if piece := document.text[start:end].strip():
                first = document.text.index(piece[0], start)
                pieces.append(Span(first, first + len(piece)))
    return pieces


def is_prose(sentence: str) -> bool:
    """Whether a sentence says something, and is not a bare citation, a name or a line of a table."""
    if _LEADS_TO_AUTHORITY.match(sentence):
        return False
    words = sentence.count(" ") + 1
    if sentence.isupper() and words >= _SHOUTED_WORDS:
        sentence = sentence.lower()
    return len(_PLAIN_WORD.findall(sentence)) >= min(_LEAST_SHARE * words, _ENOUGH_WORDS)


def is_running_text(paragraph: str) -> bool:
    """Whether a paragraph reads as sentences, and not as a line of a caption."""
    words = paragraph[:1000].split()
    return 2 * sum(map(str.islower, words)) > len(words) > 12 and paragraph[0] not in "(‘‛"
