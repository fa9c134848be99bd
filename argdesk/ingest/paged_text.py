"""Running heads and page numbers in plain text that has a form feed between its pages."""

import re
from collections.abc import Sequence
from itertools import accumulate

from argdesk.domain.document import Document, Page
from argdesk.ingest.pdf.headers_and_footers import without_headers_and_footers
from argdesk.ingest.pdf.lines import Line, PageContent, Word
from argdesk.text.patterns import ends_sentence

_TYPE_SIZE, _LINE_HEIGHT, _LETTER_WIDTH = 10.0, 12.0, 6.0
_SHORTEST_PAGE = 24  # lines
_NOT_LETTERS = re.compile(r"[\W_]+")


def without_running_heads(pages: Sequence[str]) -> tuple[list[str], list[str]]:
    """Return each page's text without heads and feet, ready to be joined, and each page's printed number."""
    rows = [page.strip("\n").split("\n") for page in pages]
    contents = [PageContent(0.0, _LINE_HEIGHT * max(len(each) + 1, _SHORTEST_PAGE), []) for each in rows]
    lines = [_as_pdf_lines(each, content) for each, content in zip(rows, contents, strict=True)]
    bodies = without_headers_and_footers(contents, lines)
    texts = []
    for page, every, body in zip(rows, lines, bodies, strict=True):
        dropped = {line.words[0].order for line in every} - {line.words[0].order for line in body.lines}
        text = "\n".join(row for index, row in enumerate(page) if index not in dropped).strip("\n").rstrip()
        ending = "\n\n" if ends_sentence(text) else "\n"
        texts.append(text + ending if text else "")
    return texts, [body.label for body in bodies]


def _as_pdf_lines(rows: Sequence[str], content: PageContent) -> list[Line]:
    """Give rows of text positions, so that the rules for PDFs apply.

    The last two stand at the page's foot.
    """
    lines = []
    for index, row in enumerate(rows):
        at_foot = index > 0 and index >= len(rows) - 2
        baseline = (
            content.height - _LINE_HEIGHT * (len(rows) - index) if at_foot else _LINE_HEIGHT * (index + 1)
        )
        words = [
            Word(
                found[0],
                _LETTER_WIDTH * found.start(),
                _LETTER_WIDTH * found.end(),
                baseline,
                _TYPE_SIZE,
                index,
            )
            for found in re.finditer(r"\S+", row)
        ]
        if words:
            lines.append(Line(" ".join(row.split()), words, baseline, _TYPE_SIZE))
    return lines


def page_starts(document: Document, texts: Sequence[str], labels: Sequence[str]) -> tuple[Page, ...]:
    """Where each page's text begins in the document made of them, found by counting letters and digits."""
    counts = [len(_NOT_LETTERS.sub("", text)) for text in texts]
    waiting = [
        (start, label)
        for start, label, count in zip(accumulate([0, *counts]), labels, counts, strict=False)
        if count
    ][::-1]
    pages, seen = [], 0
    for word in re.finditer(r"[^\W_]+", document.text):
        while waiting and waiting[-1][0] < seen + len(word[0]):
            start, label = waiting.pop()
            # A page that opens with a bracket or a quotation mark begins there.
            opening = (
                max(document.text.rfind(space, max(0, word.start() - 5), word.start()) for space in " \n") + 1
            )
            pages.append(Page(word.start() + start - seen if start > seen or not opening else opening, label))
        seen += len(word[0])
    return tuple(pages)
