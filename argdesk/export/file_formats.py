"""The table of every format that a case can be written in. Importing it does not import Qt.

A new format is a row here, with a writer in `argdesk.formats` or a renderer in `renderers.py`. The command
line and the window's dialogs take their lists from the table.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from argdesk.domain.argument import State
from argdesk.domain.case import Case
from argdesk.domain.filters import without_rejected
from argdesk.domain.progress import Progress
from argdesk.domain.shared_sources import without_dangling_answers
from argdesk.export import renderers
from argdesk.formats import NATIVE, case_file, csv_table, dot, graphml, joined_text, scheme_sets, standoff
from argdesk.formats.aif import aifdb_writer, xaif_writer
from argdesk.formats.aml import writer as aml
from argdesk.formats.argdown import writer as argdown
from argdesk.formats.imported_data_losses import imported_losses
from argdesk.formats.losses import WrittenFile, numbers_and_captions_lost

if TYPE_CHECKING:  # saving a map should not wait for what reports need
    from argdesk.export.extract import Extract


@dataclass(frozen=True)
class Format:
    name: str
    """What `--to` takes."""
    title: str
    suffix: str


@dataclass(frozen=True)
class MapFormat(Format):
    """A format for programs to read. The window lists these under Save As."""

    writer: Callable[[Case], WrittenFile]
    holds_text: bool = False
    """Whether the text of the sources is written, and not just what the statements quote."""


@dataclass(frozen=True)
class ReportFormat(Format):
    """A figure or report for people to read. The window lists these under Export."""

    renderer: Callable[["Extract", Progress], list[bytes]]
    """Gives the file, or a file for each page."""
    menu_place: int
    """Its place in the Export dialog's list."""
    remark: str = ""
    """What that dialog says beneath its preview."""
    name_ending: str = "arguments"
    """Follows the case's name in the file name that the dialog offers."""
    in_prose: bool = False
    has_figures: bool = False
    takes_one_page: bool = False
    """Whether the one-page figure can be written in it."""


def _write_case(case: Case) -> WrittenFile:
    return WrittenFile(case_file.encode(case))


def _write_schemes(case: Case) -> WrittenFile:
    written = scheme_sets.write(case.schemes.values())
    only_schemes = ("A scheme set holds the schemes only, without the map or its text.",)
    return written._replace(
        losses=written.losses + (only_schemes if case.statements or case.documents else ())
    )


_TABLE: tuple[Format, ...] = (
    MapFormat(NATIVE, "argdesk case", ".argdesk", _write_case, holds_text=True),
    MapFormat("aif", "AIF JSON (AIFdb)", ".json", aifdb_writer.write),
    MapFormat("xaif", "xAIF (OVA)", ".xaif.json", xaif_writer.write, holds_text=True),
    MapFormat("aml", "AML (Araucaria)", ".aml", aml.write, holds_text=True),
    MapFormat("argdown", "Argdown", ".argdown", argdown.write),
    MapFormat("graphml", "GraphML", ".graphml", graphml.write),
    MapFormat("dot", "Graphviz DOT", ".dot", dot.write),
    MapFormat("csv", "Table of arguments (CSV)", ".csv", csv_table.write),
    MapFormat("standoff", "Stand-off record", ".jsonl", standoff.write, holds_text=True),
    MapFormat("txt", "Source text", ".txt", joined_text.write_text, holds_text=True),
    MapFormat("scm", "Scheme set (Araucaria)", ".scm", _write_schemes),
    ReportFormat(
        "pdf",
        "PDF: figures and table",
        ".pdf",
        renderers.pdf,
        menu_place=5,
        has_figures=True,
        takes_one_page=True,
    ),
    ReportFormat(
        "svg",
        "SVG pictures",
        ".svg",
        renderers.svg,
        menu_place=8,
        remark="Each page becomes a file of its own.",
        has_figures=True,
        takes_one_page=True,
    ),
    ReportFormat(
        "png",
        "PNG pictures",
        ".png",
        renderers.png,
        menu_place=7,
        remark="Each page becomes a file of its own.",
        has_figures=True,
        takes_one_page=True,
    ),
    ReportFormat(
        "docx",
        "Word report",
        ".docx",
        renderers.word_report,
        menu_place=6,
        remark="The preview shows the report’s figures, and not its other sections.",
        has_figures=True,
        takes_one_page=True,
    ),
    ReportFormat(
        "html",
        "Web page with passages",
        ".html",
        renderers.web_page,
        menu_place=9,
        remark="The web page holds these figures beside the paragraphs that they quote.",
        has_figures=True,
    ),
    ReportFormat(
        "annotated",
        "PDF: highlighted judgment",
        ".pdf",
        partial(renderers.pdf, format_name="annotated"),
        menu_place=10,
        remark="This holds the whole text of every source that is quoted.",
        name_ending="highlighted",
    ),
    ReportFormat(
        "note",
        "Case note (Word)",
        ".docx",
        renderers.case_note,
        menu_place=1,
        remark="Ordinary text that you can edit. Word may break the lines and pages elsewhere.",
        name_ending="case note",
        in_prose=True,
    ),
    ReportFormat(
        "note-pdf",
        "Case note (PDF)",
        ".pdf",
        partial(renderers.pdf, format_name="note"),
        menu_place=2,
        name_ending="case note",
        in_prose=True,
    ),
    ReportFormat(
        "points",
        "Point by point (Word)",
        ".docx",
        renderers.point_by_point,
        menu_place=3,
        remark="An ordinary table, with a column for your reply. Word may break the pages elsewhere.",
        name_ending="point by point",
        in_prose=True,
    ),
    ReportFormat(
        "points-pdf",
        "Point by point (PDF)",
        ".pdf",
        partial(renderers.pdf, format_name="points"),
        menu_place=4,
        name_ending="point by point",
        in_prose=True,
    ),
)
FORMATS = {format.name: format for format in _TABLE}
MAP_FORMATS = {name: format for name, format in FORMATS.items() if isinstance(format, MapFormat)}
REPORT_FORMATS = {name: format for name, format in FORMATS.items() if isinstance(format, ReportFormat)}


def format_for(path: Path | str) -> Format | None:
    """The format that a file's name asks for: the one with the longest suffix that fits, else the first."""
    name = Path(path).name.lower()
    matching = (format for format in FORMATS.values() if name.endswith(format.suffix))
    return max(matching, key=lambda format: len(format.suffix), default=None)


def write_map(case: Case, format_name: str) -> WrittenFile:
    """The file for a case in one of the `MAP_FORMATS`, with what it loses.

    Apply `for_sharing` and `with_sources` first, or all the case is written. What was rejected is left out of
    any format but our own, for other tools would show it as part of the map.
    """
    if format_name == NATIVE:
        return MAP_FORMATS[NATIVE].writer(case)
    rejected = any(s.state is State.REJECTED for s in case.statements.values()) or any(
        link.state is State.REJECTED for inference in case.inferences.values() for link in inference.links
    )
    live = without_dangling_answers(without_rejected(case) if rejected else case)
    written = MAP_FORMATS[format_name].writer(live)
    losses = [*written.losses, *(["What was rejected is left out."] if rejected else [])]
    losses += numbers_and_captions_lost(live, format_name)
    return WrittenFile(written.data, (*losses, *imported_losses(case, format_name)))
