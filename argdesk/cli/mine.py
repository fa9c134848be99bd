"""`argdesk mine`: suggest the arguments of judgments."""

import argparse
from functools import cache
from pathlib import Path

from argdesk.cli import batch
from argdesk.cli.conversion import CaseToWrite
from argdesk.cli.wildcards import ExpandWildcards
from argdesk.domain.edits.sources import new_case
from argdesk.domain.errors import InputError, errors_about
from argdesk.files.opening import OpenedFile
from argdesk.formats.standoff import Record
from argdesk.ingest.plain_text import document_from_text
from argdesk.mining.analysis import analyse
from argdesk.mining.model import load_model
from argdesk.mining.suggest import suggest

_model = cache(load_model)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "inputs",
        nargs="+",
        type=Path,
        action=ExpandWildcards,
        metavar="INPUT",
        help="a judgment, a saved case or stand-off records",
    )
    add(
        "-o",
        dest="out",
        required=True,
        metavar="OUT",
        help="a file, whose suffix picks the format, or a folder",
    )
    add("--model", type=Path, metavar="DIR", help="models from `argdesk train`, in place of the bundled ones")
    batch.add_arguments(parser)
    parser.set_defaults(include_suggestions=True)


def run(args: argparse.Namespace) -> int:
    if args.model:
        # A bad folder is said once, and not for each input.
        with errors_about(args.model):
            _model(args.model)
    return batch.run(args, prepare)


def prepare(content: OpenedFile | Record, args: argparse.Namespace) -> CaseToWrite:
    opened = (
        content
        if isinstance(content, OpenedFile)
        else OpenedFile(new_case(document_from_text(content["text"])), None)
    )
    if not any(document.blocks for document in opened.case.documents):
        raise InputError("it holds no text to find arguments in")
    analyses = [analyse(document, _model(args.model)) for document in opened.case.documents]
    notices = (*opened.notices, *(analysis.notice for analysis in analyses if analysis.notice))
    return CaseToWrite(suggest(opened.case, analyses), notices, analyses[0].passages)
