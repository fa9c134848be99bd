"""A statement's words as a lawyer quotes them: in quotation marks, with every change marked."""

import re

from argdesk.domain.argument import Statement
from argdesk.domain.case import Case
from argdesk.domain.display_names import quotation
from argdesk.export.text_formatting import one_line

FOOTNOTE_OMITTED = " (footnote omitted)"
_INNER = str.maketrans("“”", "‘’")
_SINGLE = re.compile(r"‘((?:[^‘’]|’(?=\w))*+)’")
_EDGES = ".,;:"


def quoted(case: Case, statement: Statement, *, opens_sentence: bool = True) -> str:
    """The statement in quotation marks, with omissions and a changed capital marked.

    Words that the source does not have, in that order, are returned without quotation marks.
    """
    text = one_line(quotation(case, statement))
    if not (anchor := statement.anchor):
        return text
    document = case.documents[anchor.document]
    original = Statement("", document.quote(anchor.start, anchor.end), anchor)
    source = one_line(quotation(case, original))
    american = document.conventions == "us"
    dots = ". . ." if american else "…"
    marked = _with_cuts(text.split(), source.split(), dots)
    if not marked:
        return text
    sentences = document.sentences_in(anchor.end - 1, anchor.end)
    rest = document.text[anchor.end : sentences[0].end] if sentences else ""
    goes_on = re.search(r"[^\W\d]{2}|^:", rest) or marked.endswith(":")
    if goes_on and not marked.endswith((".", "?", "!", dots)):
        marked = f"{marked.rstrip(_EDGES)} {dots}"
    if opens_sentence and re.match(r"[^\W\d](?![.)])", marked) and marked.split()[0].islower():
        marked = f"[{marked[0].upper()}]{marked[1:]}"
    lost_footnote = american and source != one_line(original.text)
    return in_quotation_marks(marked) + (FOOTNOTE_OMITTED if lost_footnote else "")


def in_quotation_marks(words: str) -> str:
    """The words in double quotation marks, with any marks inside them alternating single and double."""
    words = re.sub(r'(?<![^\s(\[])"', "“", words).replace('"', "”")
    # The parts at odd places are what stands between double marks.
    parts = re.split(r"(?<=“)([^“”]*)(?=”)", words) if "“" in words else [words]
    inner = (_SINGLE.sub(r"“\1”", part) if n % 2 else part.translate(_INNER) for n, part in enumerate(parts))
    return f"“{''.join(inner)}”"


def _with_cuts(words: list[str], source: list[str], dots: str) -> str:
    """The source's words that are kept, with dots for the others; empty if any word is not the source's."""
    if words == source:
        return " ".join(words)
    plain = [word.strip(_EDGES).lower() for word in source]
    wanted = [word.strip(_EDGES).lower() for word in words if word.strip(".…[]")]
    kept: list[str] = []
    at = done = 0
    while done < len(wanted):
        # Of the places that have the next word, the one where most of those after it follow.
        starts = (index for index in range(at, len(plain)) if plain[index] == wanted[done])
        length, start = max(((_shared(plain, i, wanted, done), -i) for i in starts), default=(0, 0))
        if not length:
            return ""
        if kept:
            kept.append(dots)
        kept += source[-start : length - start]
        at, done = length - start, done + length
    if kept and at < len(source):
        kept.append(dots)
    return " ".join(kept)


def _shared(first: list[str], here: int, second: list[str], there: int) -> int:
    """How many words match from index `here` of `first` and index `there` of `second`."""
    length, most = 0, min(len(first) - here, len(second) - there)
    while length < most and first[here + length] == second[there + length]:
        length += 1
    return length
