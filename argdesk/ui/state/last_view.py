"""Remember the zoom, folds and selection of each saved map, in the user's settings and not its file."""

from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QSettings

from argdesk.diagram.notation import Notation
from argdesk.diagram.visible_rows import FoldLevel
from argdesk.domain.argument import Anchor, Depth
from argdesk.domain.case import DecidedIssue, Issue
from argdesk.ui.state.session import Session

_MOST_MAPS = 50


class _LastView(NamedTuple):
    """Stored as a JSON array, so the order of the fields must not change."""

    depth: Depth
    folds: dict[str, FoldLevel]
    brief_lines: int
    conclusion: str | None
    holdings: tuple[str, ...]
    heading: tuple[int, int] | None
    notation: Notation
    selection: list[str]
    reading_offset: tuple[int, int]
    map_position: tuple[float, float, float]
    previews: dict[str, frozenset[str]] | None = None


def remember_view(session: Session) -> None:
    """Store how the session's map is shown, if it has a file of its own."""
    import msgspec

    if not (path := session.file.path) or not session.file.format:
        return
    map_filter, views = session.map_filter, _stored_views()
    views.pop(str(path), None)
    views[str(path)] = _LastView(
        map_filter.depth,
        {key: level for key, level in map_filter.folds.items() if key in session.live.statements},
        map_filter.brief_lines,
        map_filter.conclusion,
        map_filter.issue.holdings if isinstance(map_filter.issue, DecidedIssue) else (),
        map_filter.issue.place if map_filter.issue else None,
        session.reasoning.notation,
        [pick for pick in session.selection if isinstance(pick, str)],
        (session.source, session.reading_offset),
        session.map_position,
        dict(map_filter.previews),
    )
    QSettings().setValue("views", msgspec.json.encode(dict(list(views.items())[-_MOST_MAPS:])).decode())


def restore_view(session: Session, path: Path | None) -> bool:
    """Show the map as the file at `path` was last shown. Returns False if nothing is stored."""
    if not (last := _stored_views().get(str(path))):
        return False
    issue = Issue(*last.heading, "") if last.heading else None
    session.reasoning.notation = last.notation
    session.set_filter(
        depth=last.depth,
        folds=last.folds,
        previews=last.previews or {},
        brief_lines=max(1, last.brief_lines),
        conclusion=last.conclusion,
        issue=DecidedIssue(0, 0, "", holdings=last.holdings) if last.holdings else issue,
    )
    session.select(key for key in last.selection if session.live.contains(key))
    source, offset = last.reading_offset
    if source < len(documents := session.case.documents) and offset < len(documents[source].text):
        session.show_in_reader(Anchor(source, offset, offset), to_top=True)
    session.restore_map_position(last.map_position)
    return True


def _stored_views() -> dict[str, _LastView]:
    import msgspec

    try:
        return msgspec.json.decode(str(QSettings().value("views", "{}")), type=dict[str, _LastView])
    except msgspec.DecodeError:
        return {}
