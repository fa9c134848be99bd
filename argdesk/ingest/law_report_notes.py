"""Finds the footnotes of a law report that was saved as text, where their marks are no longer raised."""

from collections.abc import Sequence

from argdesk.domain.document import BlockKind
from argdesk.ingest.raw_paragraphs import RawParagraph
from argdesk.text.footnotes import printed_mark
from argdesk.text.patterns import LazyPattern

_NOTE_IN_BODY = LazyPattern(r"FN(\d{1,3})\. ")
_MARK_WITH_LETTERS = LazyPattern(r" ?\[?FN(\d{1,3})\b\]?")
_BARE_MARK = LazyPattern(r"(?:(?<=[a-z)”\"’][.,;:”\"])|(?<=[a-z]{3}))(\d{1,3})(?= |$)")
_CLOSING_LINES = 3


def with_report_notes(paragraphs: Sequence[RawParagraph]) -> Sequence[RawParagraph]:
    """The paragraphs with their notes last and marked as ours are, and without the publisher's last words."""
    body = [each for each in paragraphs if each.kind is not BlockKind.FOOTNOTE]
    notes = paragraphs[len(body) :]
    closing = range(max(1, len(body) - _CLOSING_LINES), len(body))
    body = body[: next((k for k in closing if body[k].text.startswith("End of Document")), len(body))]
    # Pages lie at offsets that a longer mark would move.
    if notes or any(each.pages for each in body):
        return [*body, *notes]
    return _with_bare_marks(_with_notes_last(body))


def _with_notes_last(paragraphs: list[RawParagraph]) -> list[RawParagraph]:
    """Westlaw's older downloads set "FN1. The note" under the paragraph that has "FN1"."""
    notes = {
        index: RawParagraph(f"{printed_mark(found[1])} {each.text[found.end() :]}", BlockKind.FOOTNOTE)
        for index, each in enumerate(paragraphs)
        if each.text.startswith("FN") and (found := _NOTE_IN_BODY.match(each.text))
    }
    if not notes:
        return paragraphs
    body = (each for index, each in enumerate(paragraphs) if index not in notes)
    marked = (each._replace(text=_MARK_WITH_LETTERS.sub(printed_mark(r"\1"), each.text)) for each in body)
    return [*marked, *notes.values()]


def _with_bare_marks(paragraphs: list[RawParagraph]) -> list[RawParagraph]:
    """Above a list headed "Footnotes", read "the quay.1" as a mark wherever its number is the next."""
    heading = next((k for k, each in enumerate(paragraphs) if each.text == "Footnotes"), 0)
    marked, count = [], 0
    for paragraph in paragraphs[:heading]:
        text, done = "", 0
        for found in _BARE_MARK.finditer(paragraph.text):
            if int(found[1]) == count + 1:
                text += paragraph.text[done : found.start()] + printed_mark(found[1])
                count, done = count + 1, found.end()
        marked.append(paragraph._replace(text=text + paragraph.text[done:]))
    return [*marked, *paragraphs[heading:]]
