"""How a reader's drafts become a document."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from argdesk.domain.document import BlockKind, Document
from argdesk.domain.errors import InputError
from argdesk.domain.progress import Progress
from argdesk.ingest.draft import Draft
from argdesk.ingest.limits import MAX_CHARACTERS
from argdesk.ingest.reports import without_report_marks
from argdesk.text.bylines import parted_at_bylines
from argdesk.text.cleaning import clean
from argdesk.text.hyphens import LineJoiner
from argdesk.text.structure import Extent, structured
from argdesk.text.unwrapping import LONE_MARKER, paragraph_spans


def check_length(characters: int) -> None:
    if characters > MAX_CHARACTERS:
        raise InputError(f"its text is too long (over {MAX_CHARACTERS:,} characters)")


def assemble(drafts: Sequence[Draft], progress: Progress, *, verbatim: bool = False) -> Document:
    """Drafts that are footnotes come last. Unless `verbatim`, a law report's own marks leave the text."""
    check_length(sum(len(draft.text) for draft in drafts))
    texts: list[str] = []
    extents, pages, start = [], [], 0
    tidied = list(_tidied(drafts))
    for draft in _with_markers_joined(tidied if verbatim else without_report_marks(tidied)):
        texts.append(draft.text)
        extents.append(Extent(start, start + len(draft.text), draft.kind, draft.level, draft.bold))
        pages += [page._replace(start=start + min(page.start, len(draft.text))) for page in draft.pages]
        start += len(draft.text) + 2
    return replace(structured("\n\n".join(texts), extents, progress), pages=tuple(pages))


def _with_markers_joined(drafts: Sequence[Draft]) -> list[Draft]:
    """Some publishers set each number in a table's cell, beside its paragraph."""
    joined: list[Draft] = []
    for draft in drafts:
        above = joined[-1] if joined else None
        lone = (
            above
            and above.kind is not BlockKind.HEADING
            and LONE_MARKER.fullmatch(above.text)
            and not LONE_MARKER.fullmatch(draft.text)
        )
        if above and lone and draft.kind is not BlockKind.FOOTNOTE and not draft.pages:
            joined[-1] = draft._replace(text=f"{above.text} {draft.text}", pages=above.pages)
        else:
            joined.append(draft)
    return joined


def _tidied(drafts: Sequence[Draft]) -> Iterator[Draft]:
    texts = [clean(draft.text).strip("\n") for draft in drafts]
    joiner = LineJoiner("\n\n".join(texts))
    for draft, text in zip(drafts, texts, strict=True):
        divisible = "\n" in text and draft.kind in (BlockKind.PARAGRAPH, BlockKind.QUOTATION)
        for start, end in paragraph_spans(text) if divisible else [(0, len(text))]:
            joined = joiner.join(text[start:end])
            for part in parted_at_bylines(joined) if divisible else [joined]:
                if part:
                    yield draft._replace(text=part)
