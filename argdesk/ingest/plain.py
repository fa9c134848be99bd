"""Plain text, from a file or the clipboard."""

import re
from itertools import groupby

from argdesk.domain.document import Document
from argdesk.domain.progress import Progress, unwatched
from argdesk.ingest.drafts import Draft, assemble, check_length
from argdesk.text.cleaning import clean
from argdesk.text.conventions import ends_sentence

_LINE_NUMBER = re.compile(r"[ \t]*(\d\d?)(?:[ \t]|$)")
_SHORTEST_PAGE = 20  # lines


def document_from_text(text: str, progress: Progress = unwatched) -> Document:
    check_length(len(text))
    return assemble([Draft(_without_line_numbers(clean(text)))], progress)


def _without_line_numbers(text: str) -> str:
    """Text copied from a pleading counts its lines from 1 on every page, in the middle of sentences."""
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
