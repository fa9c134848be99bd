"""What `mine` and `convert` share: each source is prepared on any core, and written by this process."""

import argparse
import gc
import sys
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from argdesk.cli import export_options
from argdesk.cli.conversion import CaseToWrite, Conversion, convert_case
from argdesk.cli.destination import Destination
from argdesk.cli.printing import allow_any_text
from argdesk.domain.errors import InputError
from argdesk.export.file_formats import FORMATS
from argdesk.files.inputs import Input, inputs_in
from argdesk.files.opening import OpenedFile, text_beside
from argdesk.files.saving import stale_pages_notice
from argdesk.formats.standoff import Record
from argdesk.library.process_pool import core_count, map_in_processes


class _Source(NamedTuple):
    input: Input
    name: str
    """Its id in a corpus of results, and the stem of its file in a folder of them."""

    def __str__(self) -> str:
        return f"{self.input.path}, record {self.name}" if self.input.line else str(self.input.path)


Prepare = Callable[[OpenedFile | Record, argparse.Namespace], CaseToWrite]
"""Turns an opened input into the case to write. It is sent to other processes, so it cannot be a lambda."""
Job = tuple[_Source, str]
_PAGED = ("svg", "png")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--to", type=str.lower, choices=FORMATS, metavar="FORMAT", help=f"one of {', '.join(FORMATS)}")
    add("--per-issue", action="store_true", help="an AML file for each issue: NAME-1.aml, NAME-2.aml")
    add("--force", action="store_true", help="replace a file that holds somebody's work")
    add("--password", default="", help="for a locked PDF")
    add("--jobs", type=int, default=0, metavar="N", help="cases at a time (default: one for each core)")
    export_options.add_arguments(parser)


def run(args: argparse.Namespace, prepare: Prepare) -> int:
    """Prepare, convert and write every input, and return the exit status."""
    allow_any_text()
    report = _Report()
    sources = [source for path in dict.fromkeys(args.inputs) for source in _sources_in(path)]
    beside = filter(None, map(text_beside, args.inputs))
    several = len(sources) > 1 or len(args.inputs) > 1
    destination = Destination(
        args.out, args.to, several=several, inputs=[*args.inputs, *beside], force=args.force
    )
    if not several and destination.format in _PAGED:
        # Nearly all that its pages are made of lives to the end, so looking for garbage is wasted time.
        gc.set_threshold(2_000_000)
    jobs = list(zip(sources, destination.distinct([source.name for source in sources]), strict=True))

    def save(path: Path, made: list[tuple[_Source, Conversion]], pages: list[bytes]) -> None:
        for loss in dict.fromkeys(loss for _, conversion in made for loss in conversion.losses):
            report.print_loss(path, loss)
        try:
            written = destination.write(path, pages)
        except InputError as error:
            report.failed(path, error)
        else:
            print(*(f"Wrote {page}" for page in written), sep="\n")
            if (args.per_issue or destination.format in _PAGED) and (
                stale := stale_pages_notice(path, written)
            ):
                report.print_notices(path, [stale])
            for source, conversion in made:
                report.print_notices(source, conversion.notices)

    records = {}
    for (source, name), result in _results(
        partial(_convert, prepare, destination.format, args), jobs, args.jobs
    ):
        if isinstance(result, InputError):
            report.failed(source, result)
        elif several and not destination.is_folder:
            records[name] = source, result
        else:
            save(destination.path_for(name), [(source, result)], result.pages)
    if in_order := [records[name] for _, name in jobs if name in records]:
        save(destination.path, in_order, [b"".join(conversion.pages[0] for _, conversion in in_order)])
    return int(report.any_failed)


def _sources_in(path: Path) -> list[_Source]:
    """A corpus is taken whole or not at all: with a bad line it is one source, which fails when opened."""
    whole_file = [_Source(Input(path), path.stem.removesuffix(".xaif"))]
    sources = []
    for one in inputs_in(path, limit_size=True):
        if not one.line:
            return whole_file
        try:
            record = one.record()
        except InputError:
            return whole_file
        sources.append(_Source(one, str(record.get("id", one.line))))
    # A lone record with no id is named after its file.
    return whole_file if len(sources) == 1 and "id" not in record else sources


def _convert(prepare: Prepare, format_name: str, args: argparse.Namespace, job: Job) -> Conversion:
    source, name = job
    content = source.input.open(args.password)
    if isinstance(content, list) and len(content) > 1:
        raise InputError(f"it holds {len(content)} stand-off records; give it the suffix .jsonl")
    return convert_case(
        prepare(content[0] if isinstance(content, list) else content, args), name, format_name, args
    )


def _results(
    work: Callable[[Job], Conversion], jobs: Sequence[Job], most_workers: int
) -> Iterator[tuple[Job, Conversion | InputError]]:
    if (workers := min(len(jobs), most_workers or core_count())) > 1:
        yield from map_in_processes(work, jobs, workers, lambda: None)
        return
    for job in jobs:
        try:
            yield job, work(job)
        except InputError as error:
            yield job, error
        except Exception as error:  # Our own fault on one file must not cost the rest of a batch.
            yield job, InputError(f"argdesk failed on it ({type(error).__name__}: {error})")


class _Report:
    """Results on standard output; trouble on standard error, a line each."""

    def __init__(self) -> None:
        self.any_failed = False

    def print_loss(self, path: Path, sentence: str) -> None:
        print(f"{path}: {sentence}")

    def print_notices(self, subject: Path | _Source, sentences: Sequence[str]) -> None:
        for sentence in sentences:
            print(" ".join(f"argdesk: {subject}: {sentence}".splitlines()), file=sys.stderr)

    def failed(self, subject: Path | _Source, error: InputError) -> None:
        self.any_failed = True
        self.print_notices(subject, [str(error)])
