"""Turning one case into the bytes that `mine` or `convert` was asked for."""

import argparse
from collections.abc import Sequence
from dataclasses import dataclass, replace

from argdesk.cli import export_options
from argdesk.domain import filters
from argdesk.domain.argument import Depth
from argdesk.domain.case import Case
from argdesk.domain.display_names import source_name
from argdesk.domain.errors import InputError
from argdesk.domain.shared_sources import SourcePlan, plan_sources, with_sources
from argdesk.export import export_case, file_formats
from argdesk.export.extract import in_scope
from argdesk.export.file_formats import REPORT_FORMATS
from argdesk.export.options import ExportOptions
from argdesk.formats import NATIVE, standoff
from argdesk.formats.by_issue import by_issue
from argdesk.formats.imported_data_losses import imported_losses
from argdesk.formats.losses import WrittenFile, numbers_and_captions_lost

_SUGGESTIONS_LEFT_OUT = "Unreviewed suggestions are left out; --include-suggestions writes them too."


@dataclass(frozen=True)
class CaseToWrite:
    """A case that `mine` or `convert` has read, with the notices and sentence labels that go with it."""

    case: Case
    notices: tuple[str, ...] = ()
    passages: Sequence[standoff.PassageLabels] = ()
    from_other_tool: bool = False
    """It was read from another tool's format, so that its suggestions and text have left the app already."""


@dataclass(frozen=True)
class Conversion:
    """The files made of one case: a single one, or one for each page or issue."""

    pages: list[bytes]
    losses: tuple[str, ...] = ()
    notices: tuple[str, ...] = ()


def convert_case(prepared: CaseToWrite, name: str, format_name: str, args: argparse.Namespace) -> Conversion:
    case, notices = prepared.case, prepared.notices
    options = export_options.from_arguments(args, case)
    if args.per_issue and format_name != "aml":
        raise InputError("--per-issue writes AML only")
    if options.one_page and not (
        format_name in REPORT_FORMATS and REPORT_FORMATS[format_name].takes_one_page
    ):
        raise InputError("--one-page writes PDF, SVG, PNG or Word only")
    if format_name == NATIVE:
        if options.selection is not None or options.issue or options.depth not in (None, Depth.ALL):
            raise InputError("an .argdesk file holds the whole case; choose another format for a part of it")
        return Conversion([file_formats.write_map(case, format_name).data], (), notices)
    if prepared.from_other_tool and format_name not in REPORT_FORMATS:
        options = replace(options, suggestions=True)
    if not options.suggestions and format_name not in ("txt", "scm") and filters.has_suggestions(case):
        notices += (_SUGGESTIONS_LEFT_OUT,)
    shared = in_scope(
        filters.for_sharing(case, suggestions=options.suggestions, notes=options.notes), options
    )
    if format_name in REPORT_FORMATS:
        if notices and not case.statements:
            raise InputError(f"there is nothing to export. {' '.join(notices)}")
        if not options.one_page and (captions := export_options.captions(args)):
            case = export_case.captioned(case, format_name, options, captions)
        if format_name in ("html", "annotated"):
            notices += _second_sources(case, plan_sources(case, shared), options)
        return Conversion(
            export_case.render(case, format_name, options),
            (),
            notices + export_case.font_notices(shared, format_name),
        )
    # Passages, and a text file, are the first source whether or not any of it is mapped.
    wanted = [0] if prepared.passages or format_name == "txt" else []
    already_shared = range(len(case.documents)) if prepared.from_other_tool else wanted
    files = []
    for part in [part for _, part in by_issue(shared)] if args.per_issue else [shared]:
        sources = plan_sources(case, part, already_shared)
        if file_formats.MAP_FORMATS[format_name].holds_text:
            notices += _second_sources(case, sources, options)
        part = with_sources(part, sources, whole_sources=options.whole_sources)
        files.append(_map_file(part, name, format_name, prepared.passages))
    if file_formats.MAP_FORMATS[format_name].holds_text:
        unquoted = plan_sources(case, shared, already_shared).unquoted
        notices += tuple(f"{source_name(case, i)} is left out: nothing written quotes it." for i in unquoted)
    losses = dict.fromkeys(loss for file in files for loss in file.losses)
    return Conversion([file.data for file in files], tuple(losses), tuple(dict.fromkeys(notices)))


def _second_sources(case: Case, sources: SourcePlan, options: ExportOptions) -> tuple[str, ...]:
    return tuple(
        f"Of {source_name(case, index)}, only the quoted passages are written; --whole-sources writes it all."
        for index in sources.second
        if not options.whole_sources
    )


def _map_file(
    case: Case, name: str, format_name: str, passages: Sequence[standoff.PassageLabels]
) -> WrittenFile:
    if format_name != "standoff":
        return file_formats.write_map(case, format_name)
    data, losses = standoff.write(case, name, passages)
    losses += tuple(numbers_and_captions_lost(case, format_name))
    return WrittenFile(data, (*losses, *imported_losses(case, format_name)))
