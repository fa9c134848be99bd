"""Removes what a law report adds to a judgment: star pages, and the marks that point to its headnotes."""

import re
from collections.abc import Callable, Sequence
from itertools import pairwise

from argdesk.domain.document import BlockKind, Page
from argdesk.ingest.raw_paragraphs import RawParagraph
from argdesk.text.front_matter import headnote_range
from argdesk.text.patterns import LazyPattern, ends_sentence
from argdesk.text.sentences import is_running_text

# Westlaw prints "*412", Lexis "[*412]" and Google Scholar "412*412". More stars mark a parallel report.
_STAR = re.compile(
    r"(?:\[(?=\*+\d+\])|(?<![\w*\[(])(?P<twice>\d{1,5})?)(?P<stars>\*{1,4})(?P<page>\d{1,5})"
    r"(?:(?<=\d)\]|(?![\d,.)*]\S|[\d,.)*]|-\d)) ?"
)
# FindLaw prints "[912 U.S. 411, 412]", Justia "Page 912 U. S. 412" on a line of its own, and New York's
# reporter "{**34 NY3d at 412}".
_NAMED_PAGE = LazyPattern(
    r"(?:\[\d{1,3} U\. ?S\. \d{1,4}, +|^Page \d{1,3} [A-Z][\w. ]{2,12}? |\{\*\*\d{1,3} [\w ]{3,8} at )"
    r"(?P<stars>)(?P<page>\d{1,4})(?:[\]}]|$) ?"
)
_CITES_PAGE = re.compile(r"(?:\bat|\d[-–,]|\() ?$")
_HEADNOTE_MARKS = re.compile(r"^(?:\[\d{1,3}(?:[,–-] ?\d{1,3})*\] ?)+(?=\S)")
_LEXIS_MARK = re.compile(
    r"\b(?:HN\d{1,3}\b ?(?:\[ ?\] ?)?|LEdHN\[(\w{1,4})\] ?(?:\[ ?\] ?)?(?:\[\1\] ?)?"
    r"|CA\((\w{1,4})\) ?(?:\[ ?\] ?)?(?:\(\2\) ?)?)"
)
"""Lexis's own, the Lawyers' Edition's and the California reports'. An arrow leaves the empty brackets."""
_WIDEST_STEP = 3
_CAPTION_LINES = 6

_Marks = list[re.Match[str]]


def without_report_marks(paragraphs: Sequence[RawParagraph]) -> Sequence[RawParagraph]:
    """The paragraphs without those marks, and with the report's pages in place of any that they had."""
    return _without_headnote_marks(_with_star_pages(paragraphs))


def _with_star_pages(paragraphs: Sequence[RawParagraph]) -> Sequence[RawParagraph]:
    stars = _page_marks(paragraphs, _stars)
    # A court may also bracket a citation, so the named forms count only in a series of their own.
    named = _page_marks(paragraphs, _named_pages)
    if len(pages := _pages_of(named, "")) > 1 and _are_in_turn(pages):
        stars, series = _page_marks(paragraphs, _named_pages_and_stars), ""
    else:
        series = min((each["stars"] for found in stars.values() for each in found), default="")
        pages = _pages_of(stars, series)
        if not (_are_in_turn(pages) or _follows_first_page(pages, paragraphs)):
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


def _page_marks(paragraphs: Sequence[RawParagraph], marks_in: Callable[[str], _Marks]) -> dict[int, _Marks]:
    return {
        index: found
        for index, paragraph in enumerate(paragraphs)
        if paragraph.kind is not BlockKind.FOOTNOTE and (found := marks_in(paragraph.text))
    }


def _stars(text: str) -> _Marks:
    return list(filter(_begins_page, _STAR.finditer(text))) if "*" in text else []


def _named_pages(text: str) -> _Marks:
    may_have = text.startswith("Page ") or "{*" in text or ("[" in text and " U." in text)
    return list(_NAMED_PAGE.finditer(text)) if may_have else []


def _named_pages_and_stars(text: str) -> _Marks:
    stars = (star for star in _stars(text) if not text.endswith("{", 0, star.start()))
    return sorted([*_named_pages(text), *stars], key=re.Match.start)


def _pages_of(marks: dict[int, _Marks], series: str) -> list[int]:
    return [int(each["page"]) for found in marks.values() for each in found if each["stars"] == series]


def _are_in_turn(pages: list[int]) -> bool:
    steps = [0 < b - a <= _WIDEST_STEP for a, b in pairwise(pages)]
    return bool(steps) and sum(steps) >= 0.7 * len(steps)


def _follows_first_page(pages: list[int], paragraphs: Sequence[RawParagraph]) -> bool:
    """Whether a short opinion turns only one page: that after the one which its caption cites."""
    caption = "\n".join(paragraph.text[:200] for paragraph in paragraphs[:_CAPTION_LINES])
    return len(pages) == 1 and bool(re.search(rf"\d [A-Z][\w. ]{{1,15}} {pages[0] - 1}\b", caption))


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
    """Drop empty paragraphs. A page that began in one begins at the next, which may finish a sentence."""
    kept: list[RawParagraph] = []
    waiting: tuple[Page, ...] = ()
    for paragraph in paragraphs:
        if waiting and kept and paragraph.text[:1].islower() and not ends_sentence(kept[-1].text):
            above = kept[-1]
            shift = len(above.text) + 1
            pages = (page._replace(start=page.start + shift) for page in (*waiting, *paragraph.pages))
            kept[-1] = above._replace(text=f"{above.text} {paragraph.text}", pages=(*above.pages, *pages))
        elif paragraph.text:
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
