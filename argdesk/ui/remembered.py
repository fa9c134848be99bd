"""How each saved map was last looked at. It is kept with the user's settings, and never in the file."""

from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QSettings

from argdesk.diagram.notation import Notation
from argdesk.diagram.visible_rows import FoldLevel
from argdesk.domain.argument import Anchor, Depth
from argdesk.domain.case import DecidedIssue, Issue
from argdesk.ui.session import Session

_MOST_MAPS = 50


class _Looked(NamedTuple):
    depth: Depth
    folds: dict[str, FoldLevel]
    brief_lines: int
    conclusion: str | None
    holdings: tuple[str, ...]
    heading: tuple[int, int] | None
    notation: Notation
    selection: list[str]
    reading_at: tuple[int, int]
    map_at: tuple[float, float, float]
    previews: dict[str, frozenset[str]] | None = None


def remember_view(session: Session) -> None:
    import msgspec

    if not (path := session.filing.path) or not session.filing.format:
        return
    map_filter, views = session.map_filter, _views()
    views.pop(str(path), None)
    views[str(path)] = _Looked(
        map_filter.depth,
        {key: level for key, level in map_filter.folds.items() if key in session.live.statements},
        map_filter.brief_lines,
        map_filter.conclusion,
        map_filter.issue.holdings if isinstance(map_filter.issue, DecidedIssue) else (),
        map_filter.issue.place if map_filter.issue else None,
        session.reasoner.notation,
        [pick for pick in session.selection if isinstance(pick, str)],
        (session.source, session.reading_at),
        session.map_at,
        dict(map_filter.previews),
    )
    QSettings().setValue("views", msgspec.json.encode(dict(list(views.items())[-_MOST_MAPS:])).decode())


def restore_view(session: Session, path: Path | None) -> bool:
    """Returns whether the map has been looked at before."""
    if not (looked := _views().get(str(path))):
        return False
    issue = Issue(*looked.heading, "") if looked.heading else None
    session.reasoner.notation = looked.notation
    session.look(
        depth=looked.depth,
        folds=looked.folds,
        previews=looked.previews or {},
        brief_lines=max(1, looked.brief_lines),
        conclusion=looked.conclusion,
        issue=DecidedIssue(0, 0, "", holdings=looked.holdings) if looked.holdings else issue,
    )
    session.select(key for key in looked.selection if session.live.contains(key))
    source, offset = looked.reading_at
    if source < len(documents := session.case.documents) and offset < len(documents[source].text):
        session.turn_to(Anchor(source, offset, offset), to_top=True)
    session.return_to(looked.map_at)
    return True


def _views() -> dict[str, _Looked]:
    import msgspec

    try:
        return msgspec.json.decode(str(QSettings().value("views", "{}")), type=dict[str, _Looked])
    except msgspec.DecodeError:
        return {}
