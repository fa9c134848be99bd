"""Exporting a case in one of the `REPORT_FORMATS`. Importing this module does not import Qt."""

import sys
from collections.abc import Mapping
from dataclasses import replace
from functools import cache

from argdesk.diagram.notation import Notation
from argdesk.domain.argument import Depth
from argdesk.domain.case import Case
from argdesk.domain.errors import InputError
from argdesk.domain.filters import for_sharing
from argdesk.domain.progress import Progress, no_progress
from argdesk.export.extract import Extract, extract_of, in_scope
from argdesk.export.file_formats import REPORT_FORMATS
from argdesk.export.options import ExportOptions
from argdesk.export.renderers import one_page_file
from argdesk.formats.output_checksum import with_checksum


def extract_for(case: Case, format_name: str, options: ExportOptions) -> Extract:
    """The part of the case that is to be exported, with the format's own default depth and page."""
    if options.one_page and not REPORT_FORMATS[format_name].takes_one_page:
        raise InputError("the one-page figure is written as PDF, SVG, PNG or Word")
    if options.one_page and options.notation is not Notation.STANDARD:
        raise InputError("the one-page figure has the standard view only")
    if REPORT_FORMATS[format_name].in_prose:
        landscape = options.landscape or format_name in ("points", "points-pdf")
        options = replace(options, landscape=landscape, column_width=None)
        # A map that is all detail has no key map to keep to.
        key_map = replace(options, depth=Depth.REASONS)
        if (
            not options.depth
            and in_scope(for_sharing(case, suggestions=options.suggestions), key_map).statements
        ):
            options = key_map
    return replace(extract_of(case, options), in_word=format_name == "docx")


def render(
    case: Case, format_name: str, options: ExportOptions, progress: Progress = no_progress
) -> list[bytes]:
    """The file, or for SVG and PNG a file for each page. Safe on a worker thread of the window."""
    extract = extract_for(case, format_name, options)
    _application()
    format = REPORT_FORMATS[format_name]
    if options.one_page:
        pages = [one_page_file(extract, format_name, progress)]
    else:
        pages = format.renderer(extract, progress)
    return [with_checksum(page, format.suffix) for page in pages]


def captioned(case: Case, format_name: str, options: ExportOptions, captions: Mapping[int, str]) -> Case:
    """The case with new captions for the figures that have these numbers."""
    if not REPORT_FORMATS[format_name].has_figures:
        raise InputError("only figures have captions: write PDF, SVG, PNG, Word or HTML")
    _application()
    from argdesk.export.captions import with_captions
    from argdesk.export.figure_set import FigureSet

    return with_captions(
        case, FigureSet(extract_for(case, format_name, options), no_progress).figures, captions
    )


def font_notices(case: Case, format_name: str) -> tuple[str, ...]:
    """A sentence, if a format that draws its own letters has no font for some of the statements'."""
    if REPORT_FORMATS[format_name].suffix not in (".pdf", ".png"):
        return ()
    _application()
    from argdesk.paint.fonts import missing_letters

    missing = missing_letters("".join(s.text + s.wording for s in case.statements.values()))
    notice = f"No installed font has letters such as {missing[:5]}, so they are drawn as boxes."
    return (notice,) if missing else ()


@cache
def _application() -> object:
    """Qt has no fonts without an application. The cache keeps the one that is made here alive."""
    from PySide6.QtWidgets import QApplication

    # Offscreen needs no display, but on Windows it sees none of the system's fonts.
    platform = "windows" if sys.platform == "win32" else "offscreen"
    return QApplication.instance() or QApplication(["argdesk", "-platform", platform])
