"""Export a case. Importing this module does not import Qt."""

from functools import cache

from argdesk.domain.case import Case
from argdesk.domain.progress import Progress, unwatched
from argdesk.export.extract import extract_of
from argdesk.export.options import Options
from argdesk.formats.seal import sealed

FORMATS = {"pdf": ".pdf", "svg": ".svg", "png": ".png", "docx": ".docx", "html": ".html", "annotated": ".pdf"}
"""Each format's suffix. `annotated` is the judgment itself, with its statements highlighted."""


def render(case: Case, format_name: str, options: Options, progress: Progress = unwatched) -> list[bytes]:
    """The file, or for SVG and PNG a file for each page. Safe on a worker thread of the window."""
    extract = extract_of(case, options)
    _application()
    from argdesk.export.rendering import RENDERERS

    return [sealed(page, FORMATS[format_name]) for page in RENDERERS[format_name](extract, progress)]


def font_notices(case: Case, format_name: str) -> tuple[str, ...]:
    """A sentence, if a format that draws its own letters has no font for some of the statements'."""
    if format_name not in ("pdf", "png", "annotated"):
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

    return QApplication.instance() or QApplication(["argdesk", "-platform", "offscreen"])
