"""Turning one case into the bytes that `mine` or `convert` was asked for."""

import argparse
from collections.abc import Sequence
from dataclasses import dataclass, replace

from argdesk.cli import export_options
from argdesk.domain import scope
from argdesk.domain.case import Case
from argdesk.domain.errors import InputError
from argdesk.export import writers
from argdesk.export.extract import in_scope
from argdesk.formats import NATIVE, registry, standoff
from argdesk.formats.by_issue import by_issue
from argdesk.formats.imported import imported_losses

_SUGGESTIONS_LEFT_OUT = "Unreviewed suggestions are left out; --include-suggestions writes them too."


@dataclass(frozen=True)
class Prepared:
    case: Case
    notices: tuple[str, ...] = ()
    passages: Sequence[standoff.Passage] = ()
    exchanged: bool = False
    """It was read from another tool's format, so that its suggestions have left the app already."""
    fresh: bool = False
    """It was mined, or is a bare judgment, so that it must not take the place of reviewed work."""


@dataclass(frozen=True)
class Product:
    pages: list[bytes]
    losses: tuple[str, ...] = ()
    notices: tuple[str, ...] = ()
    fresh: bool = False


def produce(prepared: Prepared, name: str, format_name: str, args: argparse.Namespace) -> Product:
    case, notices = prepared.case, prepared.notices
    options = export_options.from_arguments(args, case)
    if args.per_issue and format_name != "aml":
        raise InputError("--per-issue writes AML only")
    if format_name == NATIVE:
        if options.selection is not None or options.issue:
            raise InputError("an .argdesk file holds the whole case; choose another format for a part of it")
        return Product([registry.write(case, format_name).data], (), notices)
    if prepared.exchanged and format_name not in writers.FORMATS:
        options = replace(options, suggestions=True)
    if not options.suggestions and format_name not in ("txt", "scm") and scope.has_suggestions(case):
        notices += (_SUGGESTIONS_LEFT_OUT,)
    if format_name in writers.FORMATS:
        if notices and not case.statements:
            raise InputError(f"there is nothing to export. {' '.join(notices)}")
        return Product(writers.render(case, format_name, options), (), notices)
    shared = in_scope(scope.for_sharing(case, suggestions=options.suggestions, notes=options.notes), options)
    product = _map_files(replace(prepared, case=shared), name, format_name, args.per_issue)
    return replace(product, notices=notices)


def _map_files(prepared: Prepared, name: str, format_name: str, per_issue: bool) -> Product:
    if format_name == "standoff":
        data, losses = standoff.write(prepared.case, name, prepared.passages)
        return Product([data], (*losses, *imported_losses(prepared.case, format_name)))
    parts = [part for _, part in by_issue(prepared.case)] if per_issue else [prepared.case]
    files = [registry.write(part, format_name) for part in parts]
    return Product(
        [file.data for file in files], tuple(dict.fromkeys(s for file in files for s in file.losses))
    )
