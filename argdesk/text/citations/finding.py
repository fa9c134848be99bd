"""Find every citation in a document."""

from argdesk.domain.document import Document, Span
from argdesk.domain.progress import Progress, no_progress
from argdesk.text.citations.citation import Citation, Mention
from argdesk.text.citations.flat_text import FlatText
from argdesk.text.citations.full_forms import full_forms
from argdesk.text.citations.provisions import provisions
from argdesk.text.citations.short_forms import with_ibids, with_short_forms


def find_citations(document: Document, progress: Progress = no_progress) -> list[Citation]:
    """In reading order, and without overlaps. A case's own caption counts, as a citation of itself."""
    flat = FlatText(document)
    progress(0.1)
    cases = full_forms(flat.text)
    progress(0.4)
    cases = with_short_forms(flat.text, cases)
    progress(0.7)
    mentions = with_ibids(flat.text, sorted([*cases, *provisions(flat.text, cases)]))
    progress(0.9)
    return [_citation(document, flat.original(one.start, one.end), one) for one in mentions]


def _citation(document: Document, span: Span, mention: Mention) -> Citation:
    block = document.block_index(span.start)
    around = document.sentences_in(*span) or document.blocks[block : block + 1]
    sentence = Span(min(span.start, around[0].start), max(span.end, around[-1].end)) if around else span
    return Citation(span, sentence, mention.authority, mention.pin, mention.short, mention.history)
