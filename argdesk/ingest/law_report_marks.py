"""Removes what a law report adds to a judgment: star pages, and the marks that point to its headnotes."""

import re
from collections.abc import Sequence
from itertools import pairwise

from argdesk.domain.document import BlockKind, Page
from argdesk.ingest.raw_paragraphs import RawParagraph
from argdesk.text.front_matter import headnote_range
from argdesk.text.sentences import is_running_text

# Westlaw prints "*412", Lexis "[*412]" and Google Scholar "412*412". More stars mark a parallel report.
_STAR = re.compile(
    r"(?:\[(?=\*+\d+\])|(?<![\w*\[(])(?P<twice>\d{1,5})?)(?P<stars>\*{1,4})(?P<page>\d{1,5})"
    r"(?:(?<=\d)\]|(?![\d,.)*]\S|[\d,.)*]|-\d)) ?"
)
_CITES_PAGE = re.compile(r"(?:\bat|\d[-–,]|\() ?$")
_HEADNOTE_MARKS = re.compile(r"^(?:\[\d{1,3}(?:[,–-] ?\d{1,3})*\] ?)+(?=\S)")
_LEXIS_MARK = re.compile(
    r"\b(?:HN\d{1,3}\b ?(?:\[ ?\] ?)?|LEdHN\[(\w{1,4})\] ?(?:\[ ?\] ?)?(?:\[\1\] ?)?"
    r"|CA\((\w{1,4})\) ?(?:\[ ?\] ?)?(?:\(\2\) ?)?)"
)
"""Lexis's own, the Lawyers' Edition's and the California reports'. An arrow leaves the empty brackets."""
_WIDEST_STEP = 3


def without_report_marks(paragraphs: Sequence[RawParagraph]) -> Sequence[RawParagraph]:
    """The paragraphs without those marks, and with the report's pages in place of any that they had."""
    return _without_headnote_marks(_with_star_pages(paragraphs))


def _with_star_pages(paragraphs: Sequence[RawParagraph]) -> Sequence[RawParagraph]:
    stars = {
        index: found
        for index, paragraph in enumerate(paragraphs)
        if "*" in paragraph.text and paragraph.kind is not BlockKind.FOOTNOTE
        if (found := [each for each in _STAR.finditer(paragraph.text) if _begins_page(each)])
    }
    every = [each for found in stars.values() for each in found]
    series = min((each["stars"] for each in every), default="")
    pages = [int(each["page"]) for each in every if each["stars"] == series]
    steps = [0 < b - a <= _WIDEST_STEP for a, b in pairwise(pages)]
    if not steps or sum(steps) < 0.7 * len(steps):
        return paragraphs
    recognised = any(page.recognised for paragraph in paragraphs for page in paragraph.pages)
    paged = [
        _with_pages_from_stars(paragraph, stars.get(index, ()), series, recognised)
        for index, paragraph in enumerate(paragraphs)
    ]
    first = next(index for index, paragraph in enumerate(paged) if paragraph.pages)
    before = [
        *(paragraph.text for paragraph in paged[:first]),
        paged[first].text[: paged[first].pages[0].start],
    ]
    if pages[0] > 1 and (before[-1] or any(map(is_running_text, before))):
        paged[0] = paged[0]._replace(pages=(Page(0, str(pages[0] - 1), recognised), *paged[0].pages))
    return _without_empty(paged)


def _begins_page(star: re.Match[str]) -> bool:
    """Whether a star marks a page of this report, and does not cite another's: "2011 WL 12, at *3"."""
    before = star.string[max(0, star.start() - 6) : star.start()]
    return star["twice"] in (None, star["page"]) and not (
        _CITES_PAGE.search(before) and len(star["page"]) < 3
    )


def _with_pages_from_stars(
    paragraph: RawParagraph, stars: Sequence[re.Match[str]], series: str, recognised: bool
) -> RawParagraph:
    text, pages, done = "", [], 0
    for star in stars:
        text += paragraph.text[done : star.start()]
        if text and not text.endswith(" ") and star[0].endswith(" "):
            text += " "
        done = star.end()
        if star["stars"] == series:
            pages.append(Page(len(text), star["page"], recognised))
    return paragraph._replace(text=(text + paragraph.text[done:]).rstrip(), pages=tuple(pages))


def _without_empty(paragraphs: Sequence[RawParagraph]) -> list[RawParagraph]:
    """Drop empty paragraphs. A page that began in one begins at the next."""
    kept: list[RawParagraph] = []
    waiting: tuple[Page, ...] = ()
    for paragraph in paragraphs:
        if paragraph.text:
            kept.append(paragraph._replace(pages=(*waiting, *paragraph.pages)))
        waiting = () if paragraph.text else (*waiting, *paragraph.pages)
    return kept


def _without_headnote_marks(paragraphs: Sequence[RawParagraph]) -> Sequence[RawParagraph]:
    """Remove marks such as West's "[1] [2]", which would be taken for the court's paragraph numbers."""
    headnote = headnote_range([paragraph.text for paragraph in paragraphs])
    titles = {
        paragraphs[index].text.lower()[:5]
        for index in headnote
        if "headnote" in paragraphs[index].text[:25].lower()
    }
    if not titles:
        return paragraphs
    marks = _HEADNOTE_MARKS if "west " in titles else _LEXIS_MARK
    body = (
        paragraph
        if paragraph.kind is BlockKind.FOOTNOTE and marks is _HEADNOTE_MARKS
        else _without(marks, paragraph)
        for paragraph in paragraphs[headnote.stop :]
    )
    return [*paragraphs[: headnote.stop], *_without_empty(list(body))]


def _without(marks: re.Pattern[str], paragraph: RawParagraph) -> RawParagraph:
    pages = (
        page._replace(start=len(marks.sub("", paragraph.text[: page.start] + "x")) - 1)
        for page in paragraph.pages
    )
    return paragraph._replace(text=marks.sub("", paragraph.text).rstrip(), pages=tuple(pages))
