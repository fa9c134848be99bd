"""Adding, listing, labelling and removing cases."""

import sys
from argparse import Namespace

from argdesk.cli.library.arguments import slice_of
from argdesk.cli.library.output import show, warn
from argdesk.domain.errors import InputError
from argdesk.library import catalogue
from argdesk.library.add_log import problems, unfinished
from argdesk.library.store import Library


def run_add(library: Library, args: Namespace) -> int:
    from argdesk.library.add_cases import add
    from argdesk.library.indexing import AddOutcome

    def progress(share: float) -> None:
        if sys.stderr.isatty():
            print(f"{share:4.0%}\r", end="", file=sys.stderr, flush=True)

    if not (paths := args.paths or unfinished(library)):
        raise InputError("name the files or folders to add; there is no interrupted run to resume")
    report = add(library, paths, progress, suggest=not args.no_suggestions, jobs=args.jobs)
    for place, title in report.duplicates:
        warn(f"{place}: the library already has it, as “{title}”")
    for place, problem in report.problems:
        warn(f"{place}: {problem}")
    counts = {outcome.value: report.outcomes[outcome] for outcome in AddOutcome}
    show(args, str(report), **counts, unchanged=report.unchanged, unreadable=len(report.problems))
    return bool(report.problems)


def run_problems(library: Library, args: Namespace) -> None:
    for place, problem in problems(library):
        show(args, f"{place}: {problem}", file=place, problem=problem)


def run_list(library: Library, args: Namespace) -> None:
    for one in catalogue.listings(library, slice_of(args)).values():
        columns = (f"#{one.id}", one.title, one.court, str(one.year or ""), "; ".join(one.subjects))
        show(args, "\t".join(columns), **one._asdict())


def run_label(library: Library, args: Namespace) -> None:
    catalogue.set_subjects(library, dict.fromkeys(_ids(library, args), args.add), args.drop)


def run_rename(library: Library, args: Namespace) -> None:
    catalogue.rename(library, catalogue.find_case(library, args.case).id, args.title)


def run_remove(library: Library, args: Namespace) -> None:
    catalogue.remove(library, _ids(library, args))


def _ids(library: Library, args: Namespace) -> list[int]:
    return [catalogue.find_case(library, name).id for name in args.cases]
