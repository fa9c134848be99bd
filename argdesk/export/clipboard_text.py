"""Text to paste into a draft: a branch as an outline, and statements as quotations with their citations."""

from collections.abc import Iterable, Sequence
from html import escape
from typing import NamedTuple

from argdesk.domain.argument import PARTIES, Depth, Speaker, State, Statement
from argdesk.domain.case import Case
from argdesk.domain.display_names import speaker_label
from argdesk.domain.filters import without_rejected
from argdesk.domain.hierarchy import Hierarchy
from argdesk.export.extract import SUGGESTIONS_WARNING, extract_of
from argdesk.export.options import ExportOptions
from argdesk.export.outline import Outline
from argdesk.export.quoting import quoted
from argdesk.export.text_formatting import Run, one_line
from argdesk.text.citations.styles import FullCite, cite_in_full, full_citation

_STEP = 24  # points of indent
_DEEPEST = 8


class ClipboardText(NamedTuple):
    """The same words as plain text and as HTML."""

    text: str
    html: str


def as_outline(case: Case, tops: Sequence[str], depth: Depth) -> ClipboardText:
    """The statements with the ids in `tops` and their reasons, down to `depth`, as an indented outline.

    Suggestions are included, and marked, only if one of `tops` is itself a suggestion.
    """
    hierarchy = Hierarchy(without_rejected(case))
    keys = {key for top in tops for key in hierarchy.branch(top) if depth.shows(case.statements[key].role)}
    suggested = any(case.statements[top].state is State.SUGGESTED for top in tops)
    extract = extract_of(case, ExportOptions(selection=(*tops, *keys), suggestions=suggested))
    outline = Outline(extract, citing=False)
    paragraphs = [(0, [Run(SUGGESTIONS_WARNING, italic=True)])] if extract.has_suggestions else []
    if extract.case.title:
        paragraphs.append((0, _cited(full_citation(extract.case.documents[0]))))
    for key, level in outline.walk():
        label = Run(f"{outline.labels[key]}: ", strong=not level, italic=bool(level))
        paragraphs.append((min(level, _DEEPEST), [label, *outline.runs(key, None if level else "Court")]))
    return _clip(paragraphs, "\n")


def as_quotations(case: Case, statements: Iterable[Statement]) -> ClipboardText:
    """Each statement in the source's own words, with its full citation.

    A party's or a lower court's words that the court only reports are marked "as reported".
    """
    paragraphs = []
    for statement in statements:
        runs = [Run(quoted(case, statement) + " "), *_cited(cite_in_full(case, statement))]
        source = case.documents[statement.anchor.document] if statement.anchor else None
        if source and not source.author and statement.speaker in (*PARTIES, Speaker.EARLIER_BODY):
            runs.append(Run(f" ({one_line(speaker_label(case, statement))}, as reported)"))
        paragraphs.append((0, runs))
    return _clip(paragraphs, "\n\n")


def _cited(cite: FullCite) -> list[Run]:
    if not cite.name:
        return [Run(one_line(str(cite)))]
    return [Run(cite.before), Run(one_line(cite.name), italic=True), Run(cite.after)]


def _clip(paragraphs: list[tuple[int, list[Run]]], between: str) -> ClipboardText:
    """Paragraphs, each with its indent level, as text and HTML. No font is named, so the draft's applies."""
    text = ("\t" * level + "".join(run.text for run in runs).strip() for level, runs in paragraphs)
    html = (
        f'<p style="margin-left:{level * _STEP}pt">{"".join(map(_marked_up, runs))}</p>'
        for level, runs in paragraphs
    )
    return ClipboardText(between.join(text), f'<meta charset="utf-8">{"".join(html)}')


def _marked_up(run: Run) -> str:
    words = escape(run.text)
    return f"<b>{words}</b>" if run.strong else f"<i>{words}</i>" if run.italic else words
