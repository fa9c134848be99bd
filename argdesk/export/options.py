"""What to export, and how. The defaults let nothing private or unreviewed out."""

from dataclasses import dataclass
from enum import StrEnum

from argdesk.diagram.notation import Notation
from argdesk.domain.argument import Depth
from argdesk.domain.case import Case, Issue
from argdesk.domain.display_names import CiteStyle
from argdesk.domain.errors import InputError

COLUMN_WIDTHS = (70, 400)
"""The least and the most, in millimetres."""
RESOLUTIONS = (72, 600)
FIGURE_NUMBERS = (1, 999)
LONGEST_CAPTION = 300


class Paper(StrEnum):
    A4 = "a4"
    LETTER = "letter"


def usual_paper(case: Case) -> Paper:
    """Letter if the first source is American or Canadian, and otherwise A4."""
    american = any(document.conventions in ("us", "canada") for document in case.documents[:1])
    return Paper.LETTER if american else Paper.A4


class ReportSection(StrEnum):
    """A section of the Word report that can be left out."""

    FIGURES = "figures"
    ARGUMENTS = "arguments"
    STATEMENTS = "statements"
    AUTHORITIES = "authorities"


class FigureArrangement(StrEnum):
    """Where a figure in the standard notation puts premises: beside or beneath their conclusion."""

    AUTOMATIC = "automatic"
    SIDE_BY_SIDE = "side-by-side"
    INDENTED = "indented"


@dataclass(frozen=True)
class ExportOptions:
    """The settings of one export. A number out of range raises `InputError`."""

    selection: tuple[str, ...] | None = None
    """Export only the statements with these ids."""
    with_reasons: bool = False
    """Also all that bears on the selection."""
    issue: Issue | None = None
    depth: Depth | None = None
    """None for the format's own: the key map in a note or a table of points, and otherwise everything."""
    paper: Paper | None = None
    """None for the paper that the first source's court uses."""
    landscape: bool = False
    column_width: float | None = None
    """In millimetres. Each figure then has a page of its own, trimmed to fit."""
    notation: Notation = Notation.STANDARD
    arranged: FigureArrangement = FigureArrangement.AUTOMATIC
    """For the standard notation."""
    monochrome: bool = False
    use_wording: bool = True
    shorten: bool = False
    """Keep every card to a few lines."""
    cite_style: CiteStyle | None = None
    """None cites each source as its court does."""
    one_page: bool = False
    """One figure on one page, in place of the usual figures and the report."""
    caption: str = ""
    """The caption of the one-page figure. Those of other figures are stored in the case."""
    table: bool = True
    """List every statement in a PDF, and not only those that a card does not quote in full."""
    numbers: bool = True
    """On cards, the statement's number and the marks "reworded" and "edited"."""
    renumber: bool = False
    """Number the statements afresh in reading order, whatever numbers they had."""
    without: frozenset[ReportSection] = frozenset()
    first_figure: int = 1
    dpi: int = 200
    suggestions: bool = False
    notes: bool = False
    evaluations: bool = False
    """Show how far the analyst believes each statement, and the force of each step."""
    whole_sources: bool = False
    """Show more of a second source than the words that are quoted."""
    weak_points: bool = False
    """List the weak points in the Word report."""
    questions: bool = False
    """In a note or a table of points, the critical questions that a passage answers."""

    def __post_init__(self) -> None:
        for name, value, (least, most), unit in (
            ("column width", self.column_width, COLUMN_WIDTHS, " mm"),
            ("resolution", self.dpi, RESOLUTIONS, " dpi"),
            ("first figure's number", self.first_figure, FIGURE_NUMBERS, ""),
        ):
            if value is not None and not least <= value <= most:
                raise InputError(f"the {name} must be from {least} to {most}{unit}")
