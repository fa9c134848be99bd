"""The controls that choose what to export and how."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any, TypeVar

from PySide6.QtCore import QSettings, Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QFormLayout, QLineEdit, QSpinBox, QWidget

from argdesk.diagram.notation import Notation
from argdesk.domain.argument import Depth
from argdesk.domain.case import Case, Issue
from argdesk.domain.display_names import DEPTH_NAMES, CiteStyle
from argdesk.domain.filters import for_sharing, has_suggestions
from argdesk.domain.shared_sources import plan_sources
from argdesk.domain.statement_numbers import numbers_of
from argdesk.export.file_formats import REPORT_FORMATS
from argdesk.export.options import (
    COLUMN_WIDTHS,
    FIGURE_NUMBERS,
    LONGEST_CAPTION,
    RESOLUTIONS,
    ExportOptions,
    FigureArrangement,
    Paper,
    ReportSection,
)
from argdesk.export.text_formatting import one_line
from argdesk.ui.drop_downs import DropDown
from argdesk.ui.exporting.caption_editor import CaptionEditor
from argdesk.ui.widgets import label

T = TypeVar("T")

_ONE_PAGE = "/one-page"  # follows a format's name in the list of formats
_PAPERS = {"": "As the court uses", Paper.A4: "A4", Paper.LETTER: "Letter"}
_SHAPES = {"portrait": "Portrait", "landscape": "Landscape", "column": "Column of a given width"}
_ARRANGEMENTS = {
    FigureArrangement.AUTOMATIC: "Automatic",
    FigureArrangement.SIDE_BY_SIDE: "Premises beside conclusion",
    FigureArrangement.INDENTED: "Premises beneath conclusion",
}
_SECTIONS = {
    ReportSection.FIGURES: "Figures",
    ReportSection.ARGUMENTS: "Arguments in standard form",
    ReportSection.STATEMENTS: "Table of statements",
    ReportSection.AUTHORITIES: "Table of authorities",
}
_COLOURS = {"colour": "Colour", "monochrome": "Black and white"}
_WORDS = {"wording": "My wording, where given", "quotations": "Full quotations"}
_CITES = {
    "": "As the court is cited",
    CiteStyle.SECTION: "§ 45",
    CiteStyle.PILCROW: "¶ 45",
    CiteStyle.BRACKETS: "[45]",
    CiteStyle.PARA: "para. 45",
}


class ExportForm(QWidget):
    changed = Signal()

    def __init__(self, case: Case, selection: Sequence[str], issue: Issue | None) -> None:
        super().__init__()
        self._rows = QFormLayout(self)
        self._rows.setContentsMargins(0, 0, 0, 0)
        self._rows.setVerticalSpacing(7)
        self._scopes = _scopes(tuple(key for key in selection if key in case.statements), issue)
        usual = ExportOptions()
        self.format = self._choice("Format", _format_titles())
        self.scope = self._choice("Scope", {title: title for title in self._scopes})
        self.scope.setCurrentIndex(1 if issue else 0)  # what is on show
        self.depth_box = self._choice("Depth", {"": "Usual for the format", **DEPTH_NAMES})
        self.caption = QLineEdit(placeholderText="What was decided, and why.", maxLength=LONGEST_CAPTION)
        self.caption.setAccessibleName("Caption")
        self.caption.textChanged.connect(self.changed)
        self._rows.addRow("Caption", self.caption)
        self.captions = CaptionEditor()
        self._rows.addRow("Caption", self.captions)
        self.paper = self._choice("Paper", _PAPERS)
        self.shape = self._choice("Page", _SHAPES)
        self.column_width = self._number("Width", COLUMN_WIDTHS, 120, " mm")
        self.view = self._choice("View", {one: one.capitalize() for one in Notation})
        self.arranged = self._choice("Layout", _ARRANGEMENTS)
        self.colours = self._choice("Colours", _COLOURS)
        self.words = self._choice("Words", _WORDS)
        self.cite_style = self._choice("Pin-cites", _CITES)
        self.first_figure = self._number("First figure", FIGURE_NUMBERS, usual.first_figure)
        self.dpi = self._number("Resolution", RESOLUTIONS, usual.dpi, " dpi")
        self.shorten = self._checkbox("Shorten long cards")
        self.table = self._checkbox("List every statement in a table", usual.table)
        self.numbers = self._checkbox("Show numbers and “reworded” on cards", usual.numbers)
        self.renumber = self._checkbox("Number afresh, in reading order")
        self.renumber.setToolTip(
            "Statements keep their numbers from one export to the next, unless you tick this."
        )
        shared = for_sharing(case)
        self._out_of_order = numbers_of(shared) != numbers_of(replace(shared, numbers={}))
        self.sections = {section: self._checkbox(title, True) for section, title in _SECTIONS.items()}
        self._rows.addRow(label(" "))
        self._rows.addRow(label("LEFT OUT UNLESS YOU TICK THEM", "caption"))
        self.suggestions = self._checkbox("Include unreviewed suggestions")
        self.suggestions.setEnabled(has_suggestions(case))
        self.notes = self._checkbox("Include private notes")
        self.notes.setEnabled(any(statement.note for statement in case.statements.values()))
        self.whole_sources = self._checkbox("Include other sources in full")
        self._rows.setRowVisible(self.whole_sources, bool(plan_sources(case, case).second))
        self.evaluations = self._checkbox("Include my evaluations")
        self.weak_points = self._checkbox("Include the weak points")
        self.questions = self._checkbox("Include answered critical questions")
        self.questions.setEnabled(any(a.passage for i in case.inferences.values() for a in i.answers))
        self._restore()
        self.changed.connect(self._show_what_applies)
        self._show_what_applies()

    @property
    def format_name(self) -> str:
        return str(self.format.currentData()).removesuffix(_ONE_PAGE)

    @property
    def one_page(self) -> bool:
        return str(self.format.currentData()).endswith(_ONE_PAGE)

    def options(self) -> ExportOptions:
        shape = "" if REPORT_FORMATS[self.format_name].in_prose else self.shape.currentData()
        return replace(
            self._scopes[self.scope.currentData()],
            depth=_chosen(Depth, self.depth_box),
            one_page=self.one_page,
            caption=self.caption.text(),
            questions=self.questions.isChecked(),
            paper=_chosen(Paper, self.paper),
            landscape=shape == "landscape",
            column_width=self.column_width.value() if shape == "column" else None,
            notation=Notation.STANDARD if self.one_page else Notation(self.view.currentData()),
            arranged=FigureArrangement(self.arranged.currentData()),
            monochrome=self.colours.currentData() == "monochrome",
            use_wording=self.words.currentData() == "wording",
            shorten=self.shorten.isChecked(),
            cite_style=_chosen(CiteStyle, self.cite_style),
            table=self.table.isChecked(),
            numbers=self.numbers.isChecked(),
            renumber=self.renumber.isChecked(),
            without=frozenset(section for section, tick in self.sections.items() if not tick.isChecked()),
            first_figure=self.first_figure.value(),
            dpi=self.dpi.value(),
            suggestions=self.suggestions.isChecked(),
            notes=self.notes.isChecked(),
            whole_sources=self.whole_sources.isChecked(),
            evaluations=self.evaluations.isChecked(),
            weak_points=self.weak_points.isChecked(),
        )

    def remember(self) -> None:
        """Store the choices in the user's settings, for the next export."""
        settings = QSettings()
        for key, control in self._remembered().items():
            settings.setValue(
                key, control.currentData() if isinstance(control, QComboBox) else _number_in(control)
            )

    def _restore(self) -> None:
        settings = QSettings()
        for key, control in self._remembered().items():
            value = str(settings.value(key))
            if isinstance(control, QComboBox):
                control.setCurrentIndex(max(0, control.findData(value)))
            elif isinstance(control, QCheckBox) and value in ("0", "1"):
                control.setChecked(value == "1")
            elif isinstance(control, QSpinBox) and value.isdecimal():
                control.setValue(min(int(value), control.maximum()))

    def _remembered(self) -> dict[str, QComboBox | QSpinBox | QCheckBox]:
        """The controls to remember, by settings key.

        Not among them: what lets private or unreviewed work out, and what belongs to one brief.
        """
        names = "format paper shape column_width arranged colours words dpi shorten table numbers"
        return {f"export/{name}": getattr(self, name) for name in names.split()}

    def _show_what_applies(self) -> None:
        name, one_page = self.format_name, self.one_page
        prose, of_map = REPORT_FORMATS[name].in_prose, name != "annotated"
        figures = of_map and not prose
        paged = figures and not one_page
        applies: dict[QWidget, bool] = {
            self.caption: one_page,
            self.captions: paged,
            self.renumber: self._out_of_order and not (prose or one_page),
            self.shape: not prose,
            self.column_width: figures and self.shape.currentData() == "column",
            self.view: paged,
            self.arranged: paged and self.view.currentData() == Notation.STANDARD,
            self.colours: not prose,
            self.words: of_map,
            self.cite_style: of_map,
            self.first_figure: figures,
            self.dpi: name == "png",
            self.shorten: paged,
            self.table: paged and name == "pdf",
            self.notes: of_map and not one_page,
            self.evaluations: of_map,
            self.weak_points: paged and name == "docx",
            self.questions: prose,
            self.numbers: paged,
            **dict.fromkeys(self.sections.values(), paged and name == "docx"),
        }
        for control, shown in applies.items():
            self._rows.setRowVisible(control, shown)

    def _choice(self, name: str, titles: Mapping[Any, str]) -> QComboBox:
        control = DropDown(name)
        for value, title in titles.items():
            control.addItem(title, str(value))
        control.currentIndexChanged.connect(self.changed)
        self._rows.addRow(name, control)
        return control

    def _number(self, name: str, limits: tuple[int, int], value: int, unit: str = "") -> QSpinBox:
        control = QSpinBox(minimum=limits[0], maximum=limits[1], value=value, suffix=unit)
        control.setAccessibleName(name)
        control.setButtonSymbols(QSpinBox.ButtonSymbols.NoButtons)
        control.valueChanged.connect(self.changed)
        self._rows.addRow(name, control)
        return control

    def _checkbox(self, name: str, on: bool = False) -> QCheckBox:
        control = QCheckBox(name)
        control.setChecked(on)
        control.toggled.connect(self.changed)
        self._rows.addRow(control)
        return control


def _format_titles() -> dict[str, str]:
    """The list of formats. The one-page figure comes with the other short ones, before the long reports."""
    formats = sorted(REPORT_FORMATS.values(), key=lambda format: format.menu_place)
    titles = {format.name: format.title for format in formats if format.in_prose}
    for format in (format for format in formats if format.takes_one_page):
        kind = "Word" if format.suffix == ".docx" else format.name.upper()
        titles[format.name + _ONE_PAGE] = f"One-page figure ({kind})"
    return titles | {format.name: format.title for format in formats}


def _chosen(kind: Callable[[str], T], control: QComboBox) -> T | None:
    return kind(control.currentData()) if control.currentData() else None


def _number_in(control: QSpinBox | QCheckBox) -> int:
    return control.value() if isinstance(control, QSpinBox) else int(control.isChecked())


def _scopes(selection: tuple[str, ...], issue: Issue | None) -> dict[str, ExportOptions]:
    scopes = {"The whole case": ExportOptions()}
    if issue:
        scopes[f"Issue: {one_line(issue.title)}"] = ExportOptions(issue=issue)
    if selection:
        one = len(selection) == 1
        with_reasons = "This conclusion with its reasons" if one else "The selection with its reasons"
        scopes[with_reasons] = ExportOptions(selection=selection, with_reasons=True)
        scopes["This statement alone" if one else f"The {len(selection)} selected statements"] = (
            ExportOptions(selection=selection)
        )
    return scopes
