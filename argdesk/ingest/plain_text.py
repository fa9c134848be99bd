"""Reads plain text, from a file, the clipboard or a corpus."""

import re
from dataclasses import replace
from itertools import groupby

from argdesk.domain.document import Document
from argdesk.domain.progress import Progress, no_progress
from argdesk.ingest.document_builder import build_document
from argdesk.ingest.limits import check_length
from argdesk.ingest.raw_paragraphs import RawParagraph
from argdesk.text.cleaning import clean
from argdesk.text.patterns import ends_sentence

_LINE_NUMBER = re.compile(r"[ \t]*(\d\d?)(?:[ \t]|$)")
_SHORTEST_PAGE = 20  # lines


def document_from_text(text: str, progress: Progress = no_progress) -> Document:
    """The document for a corpus's text. Star pages and running heads stay, since labels count on them."""
    check_length(len(text))
    return build_document([RawParagraph(_without_line_numbers(clean(text)))], progress, verbatim=True)


def read_text(text: str, progress: Progress = no_progress) -> Document:
    """The document for a file or the clipboard. Running heads and star pages leave it, and give its pages."""
    check_length(len(text))
    texts = [_without_line_numbers(clean(page)) for page in text.rstrip().split("\f")]
    if len(texts) == 1:
        return build_document([RawParagraph(texts[0])], progress)
    from argdesk.ingest.paged_text import page_starts, without_running_heads  # loads rules made for PDFs

    texts, labels = without_running_heads(texts)
    document = build_document([RawParagraph("".join(texts))], progress)
    return document if document.pages else replace(document, pages=page_starts(document, texts, labels))


def _without_line_numbers(text: str) -> str:
    """The text without a pleading's line numbers, which count from 1 on every page and break sentences."""
    lines = text.split("\n")
    filled = [index for index, line in enumerate(lines) if line.strip()]
    numbered = [
        (at, index, found) for at, index in enumerate(filled) if (found := _LINE_NUMBER.match(lines[index]))
    ]
    is_pleading = False
    for _, group in groupby(numbered, key=lambda each: each[0] - int(each[2][1])):
        page = [(index, int(found[1]), lines[index][found.end() :]) for _, index, found in group]
        written = [rest.strip() for *_, rest in page if rest.strip()]
        broken = sum(rest[0].islower() or not ends_sentence(rest) for rest in written)
        is_pleading = is_pleading or (
            page[0][1] == 1 and len(page) >= _SHORTEST_PAGE and 2 * broken > len(written)
        )
        if is_pleading and page[0][1] == 1 and len(page) > 1:
            for index, _, rest in page:
                lines[index] = rest
    return "\n".join(lines)
