"""Opening a file as a document."""

from pathlib import Path

from argdesk.domain.document import Document
from argdesk.domain.errors import InputError
from argdesk.domain.progress import Progress, unwatched
from argdesk.ingest.plain import document_from_text
from argdesk.text.decoding import decode

SUFFIXES = (".txt",)


def read_document(path: Path, *, password: str = "", progress: Progress = unwatched) -> Document:
    try:
        data = path.read_bytes()
    except OSError as error:
        raise InputError(f"it cannot be read ({error.strerror})") from error
    document = document_from_text(decode(data), progress)
    if not document.blocks:
        raise InputError("it is empty")
    return document
