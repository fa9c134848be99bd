"""Plain text, from a file or the clipboard."""

from argdesk.domain.document import Document
from argdesk.domain.progress import Progress, unwatched
from argdesk.text.cleaning import clean
from argdesk.text.hyphens import LineJoiner
from argdesk.text.structure import Extent, structured
from argdesk.text.unwrapping import paragraph_spans


def document_from_text(text: str, progress: Progress = unwatched) -> Document:
    text = clean(text)
    joiner = LineJoiner(text)
    paragraphs = [joiner.join(text[start:end]) for start, end in paragraph_spans(text)]
    extents, start = [], 0
    for paragraph in paragraphs:
        extents.append(Extent(start, start + len(paragraph)))
        start += len(paragraph) + 2
    return structured("\n\n".join(paragraphs), extents, progress)
