"""Writing the text of a case, with its paragraph numbers and footnotes."""

from argdesk.domain.case import Case
from argdesk.domain.errors import InputError
from argdesk.formats.joined_text import JoinedText
from argdesk.formats.losses import WrittenFile


def write(case: Case) -> WrittenFile:
    if not case.documents:
        raise InputError("it has no source text")
    text = JoinedText(case.documents).text
    losses = ("A text file holds the source only, and none of the map.",) if case.statements else ()
    return WrittenFile(text.encode() + (b"" if text.endswith("\n") else b"\n"), losses)
