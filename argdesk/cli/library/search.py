"""Searching, and grouping recurring arguments."""

from argparse import Namespace

from argdesk.cli.library.arguments import query_of
from argdesk.cli.library.output import show, show_hit, write_file
from argdesk.domain.errors import InputError
from argdesk.domain.progress import no_progress
from argdesk.library.search import search
from argdesk.library.store import Library


def run_search(library: Library, args: Namespace) -> None:
    hits = search(library, query_of(args, alike=args.like))
    for hit in hits:
        show_hit(args, hit)
    if args.table:
        from argdesk.export.search_results import table_of_hits

        if not hits:
            raise InputError("nothing was found, so no table is written")
        write_file(args.table, table_of_hits(library, hits, no_progress), ".docx", force=args.force)


def run_cluster(library: Library, args: Namespace) -> None:
    from argdesk.library.clustering import recurring_arguments

    hits, grouping = recurring_arguments(library, query_of(args), args.groups)
    if args.picture:
        picture = _png(grouping.distance_picture.tobytes(), len(grouping.distance_picture))
        write_file(args.picture, picture, ".png", force=args.force)
    show(
        args,
        f"{grouping.verdict}. {grouping.figures}",
        real=grouping.is_real,
        quality=grouping.quality,
        chance=grouping.chance,
    )
    for group in grouping.groups if grouping.is_real else ():
        cases = len({hits[member].case_id for member in group.members})
        line = (
            f"\n{group.label} ({len(group.members)} statements in {cases} cases, quality {group.quality:.2f})"
        )
        show(args, line, label=group.label, statements=len(group.members), cases=cases, quality=group.quality)
        for member in group.members[: args.limit]:
            show_hit(args, hits[member])


def _png(greys: bytes, side: int) -> bytes:
    from PySide6.QtCore import QBuffer
    from PySide6.QtGui import QImage, QImageWriter

    file = QBuffer()
    QImageWriter(file, b"png").write(QImage(greys, side, side, side, QImage.Format.Format_Grayscale8))
    return bytes(file.data().data())
