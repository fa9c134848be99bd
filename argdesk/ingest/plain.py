"""Plain text, from a file or the clipboard."""

from argdesk.domain.document import Document
from argdesk.domain.progress import Progress, unwatched
from argdesk.ingest.drafts import Draft, assemble


def document_from_text(text: str, progress: Progress = unwatched) -> Document:
    return assemble([Draft(text)], progress)
