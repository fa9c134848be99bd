"""The case note: bench and vote, the result, each issue and each separate opinion, in Word or on pages."""

from collections.abc import Iterator
from typing import NamedTuple

from argdesk.domain.argument import Speaker
from argdesk.domain.progress import Progress
from argdesk.export.bench_and_vote import bench_label, bench_of, vote_of
from argdesk.export.extract import Extract
from argdesk.export.line_breaking import break_lines, split_paragraph, stacked
from argdesk.export.note_sections import NoteSection, SectionKind, note_sections
from argdesk.export.outline import Outline
from argdesk.export.page_frame import PageFrame, paper_size
from argdesk.export.page_model import PageBlock, PageSet, fill_pages
from argdesk.export.text_formatting import INDENTS, Run, one_line
from argdesk.paint.print_painter import PROSE, PROSE_HEADING

_BETWEEN, _ABOVE_HEADING = 4, 12
_OWN_LINE = ("Rejected", "Argued")


class NoteParagraph(NamedTuple):
    """A paragraph of the note, beside its label. One with no level is a heading."""

    runs: list[Run]
    label: Run = Run("")
    level: int | None = None
    apart: bool = False
    """It begins an issue that has no heading, or a further holding of an issue."""


def note_paragraphs(extract: Extract, progress: Progress) -> Iterator[NoteParagraph]:
    """The note's content in order, for either format."""
    for document in extract.passages.documents[:1]:
        for label, words in ((bench_label(document), bench_of(document)), ("Vote", vote_of(document))):
            if words:
                yield NoteParagraph([Run(one_line(words))], Run(label, strong=True), 0)
    outline, done = Outline(extract), 0
    sections = note_sections(outline)
    section_of = {key: section for section in sections for key, _ in section.lines}
    for section in sections:
        if section.title:
            yield NoteParagraph([Run(section.heading)])
        # As in a headnote, the holding itself opens an issue that nobody has named.
        opens = section.kind is SectionKind.ISSUE and not section.title
        before = ("", -1)
        for key, label, level in _labelled(outline, section):
            progress((done := done + 1) / len(section_of))
            top, parent = not level, outline.parents[key]
            own = (
                section.kind is SectionKind.OPINION
                and outline.statements[key].speaker is Speaker.SEPARATE_OPINION
            )
            runs = outline.runs(key, section.title if own else None)
            if own and parent and section_of[parent] is not section:
                runs.append(Run(f" (on {_named(section_of[parent])})", italic=True))
            repeated = (label, level) == before and label == "Because"
            shown = f"{section.heading} {label}".strip() if opens else "" if repeated else label
            # Or a rejected argument would stand as near to the next holding as to its own.
            further = section.kind is SectionKind.ISSUE and label == "Held" and key != section.lines[0].key
            yield NoteParagraph(runs, Run(shown, top, not top), level, opens or further)
            before, opens = (label, level), False
            for name, words in outline.asides(key):
                yield NoteParagraph([Run(words)], Run(name, italic=True), min(level + 1, len(INDENTS) - 1))
                before = ("", -1)


def _labelled(outline: Outline, section: NoteSection) -> Iterator[tuple[str, str, int]]:
    """The id, label and indent level of each statement of a section.

    A rejected argument stands level with the holding, and its answer level with the reasons.
    """
    raised = False
    for key, level in section.lines:
        label = outline.labels[key]
        if level <= 1:
            raised = level == 1 and label in _OWN_LINE
        if section.kind is SectionKind.OPINION and label in ("Dissent", "Concurring", "Separately"):
            label = "Result"  # the heading has said whose
        yield key, label, min(level - raised, len(INDENTS) - 1)


def _named(section: NoteSection) -> str:
    if section.kind is SectionKind.ISSUE:
        return f"issue {section.number}" if section.number else section.title or "the holding"
    return {SectionKind.OPINION: section.title, SectionKind.OTHER: "another point"}.get(
        section.kind, "the result"
    )


def note_in_word(extract: Extract, progress: Progress) -> bytes:
    """The note as a Word file."""
    from argdesk.export.word_file import WordFile

    word = WordFile(extract.title, paper_size(extract.options))
    word.open_with(extract)
    for runs, label, level, apart in note_paragraphs(extract, progress):
        if level is None:
            word.heading(runs[0].text, 2)
        else:
            word.labelled(label, runs, level, apart=apart)
    return word.data()


def note_pages(extract: Extract, progress: Progress) -> PageSet:
    """The note as pages, for PDF, printing and the preview."""
    frame = PageFrame(extract)
    blocks: list[PageBlock] = []
    heading = None
    for runs, label, level, apart in note_paragraphs(extract, progress):
        if level is None:
            heading = stacked(break_lines(frame, runs, PROSE_HEADING, 0, frame.width)[:4], _ABOVE_HEADING)
            heading.bookmark = (runs[0].text,)
            continue
        left, x = INDENTS[level]
        lines = break_lines(frame, runs, PROSE, x, frame.width - x)
        lines[0].items[:0] = break_lines(frame, [label], PROSE, left, frame.width)[0].items
        pieces = split_paragraph(lines, _ABOVE_HEADING if apart else _BETWEEN)
        if heading:
            pieces[0], heading = stacked([heading, pieces[0]], _ABOVE_HEADING), None
        blocks += pieces
    return frame.assemble([(page, PageBlock()) for page in fill_pages(blocks, frame.room)], trimmed=False)
