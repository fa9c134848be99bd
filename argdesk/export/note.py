"""The case note: bench and vote, the result, each issue and each separate opinion, in Word or on pages."""

from collections.abc import Iterator
from typing import NamedTuple

from argdesk.domain.argument import Speaker
from argdesk.domain.progress import Progress
from argdesk.export.bench import bench_label, bench_of, vote_of
from argdesk.export.extract import Extract, one_line
from argdesk.export.frame import Frame, paper_size
from argdesk.export.outline import Outline
from argdesk.export.parts import Kind, Part, parts_of
from argdesk.export.prose import in_pieces, set_lines, stacked
from argdesk.export.runs import INDENTS, Run
from argdesk.export.sheets import Block, Booklet, fill_pages
from argdesk.paint.printing import PROSE, PROSE_HEADING

_BETWEEN, _ABOVE_HEADING = 4, 12
_OWN_LINE = ("Rejected", "Argued")


class Paragraph(NamedTuple):
    """With no label and no level, a heading."""

    runs: list[Run]
    label: Run = Run("")
    level: int | None = None
    apart: bool = False
    """It begins an issue that has no heading."""


def note_paragraphs(extract: Extract, progress: Progress) -> Iterator[Paragraph]:
    for document in extract.passages.documents[:1]:
        for label, words in ((bench_label(document), bench_of(document)), ("Vote", vote_of(document))):
            if words:
                yield Paragraph([Run(one_line(words))], Run(label, strong=True), 0)
    outline, done = Outline(extract), 0
    parts = parts_of(outline)
    homes = {key: part for part in parts for key, _ in part.lines}
    for part in parts:
        if part.title:
            yield Paragraph([Run(part.heading)])
        # As in a headnote, the holding itself opens an issue that nobody has named.
        opens = part.kind is Kind.ISSUE and not part.title
        before = ("", -1)
        for key, label, level in _labelled(outline, part):
            progress((done := done + 1) / len(homes))
            top, parent = not level, outline.parents[key]
            own = part.kind is Kind.OPINION and outline.statements[key].speaker is Speaker.SEPARATE_OPINION
            runs = outline.runs(key, part.title if own else None)
            if own and parent and homes[parent] is not part:
                runs.append(Run(f" (on {_named(homes[parent])})", italic=True))
            repeated = (label, level) == before and label == "Because"
            shown = f"{part.heading} {label}".strip() if opens else "" if repeated else label
            yield Paragraph(runs, Run(shown, top, not top), level, opens)
            before, opens = (label, level), False
            for name, words in outline.asides(key):
                yield Paragraph([Run(words)], Run(name, italic=True), min(level + 1, len(INDENTS) - 1))
                before = ("", -1)


def _labelled(outline: Outline, part: Part) -> Iterator[tuple[str, str, int]]:
    """A rejected argument stands level with the holding, and its answer level with the reasons."""
    raised = False
    for key, level in part.lines:
        label = outline.labels[key]
        if level <= 1:
            raised = level == 1 and label in _OWN_LINE
        if part.kind is Kind.OPINION and label in ("Dissent", "Concurring", "Separately"):
            label = "Result"  # the heading has said whose
        yield key, label, min(level - raised, len(INDENTS) - 1)


def _named(part: Part) -> str:
    if part.kind is Kind.ISSUE:
        return f"issue {part.number}" if part.number else part.title or "the holding"
    return {Kind.OPINION: part.title, Kind.OTHER: "another point"}.get(part.kind, "the result")


def note_in_word(extract: Extract, progress: Progress) -> bytes:
    from argdesk.export.word import WordFile

    word = WordFile(extract.title, paper_size(extract.options))
    word.open_with(extract)
    for runs, label, level, apart in note_paragraphs(extract, progress):
        if level is None:
            word.heading(runs[0].text, 2)
        else:
            word.labelled(label, runs, level, apart=apart)
    return word.data()


def note_pages(extract: Extract, progress: Progress) -> Booklet:
    frame = Frame(extract)
    blocks: list[Block] = []
    heading = None
    for runs, label, level, apart in note_paragraphs(extract, progress):
        if level is None:
            heading = stacked(set_lines(frame, runs, PROSE_HEADING, 0, frame.width)[:4], _ABOVE_HEADING)
            heading.bookmark = (runs[0].text,)
            continue
        left, x = INDENTS[level]
        lines = set_lines(frame, runs, PROSE, x, frame.width - x)
        lines[0].items[:0] = set_lines(frame, [label], PROSE, left, frame.width)[0].items
        pieces = in_pieces(lines, _ABOVE_HEADING if apart else _BETWEEN)
        if heading:
            pieces[0], heading = stacked([heading, pieces[0]], _ABOVE_HEADING), None
        blocks += pieces
    return frame.bind([(page, Block()) for page in fill_pages(blocks, frame.room)], trimmed=False)
