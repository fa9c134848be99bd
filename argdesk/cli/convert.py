"""`argdesk convert`: write a map or a judgment in another format."""

import argparse
from pathlib import Path

from argdesk.cli import batch
from argdesk.cli.conversion import CaseToWrite
from argdesk.cli.wildcards import ExpandWildcards
from argdesk.files.opening import OpenedFile
from argdesk.formats import NATIVE, standoff


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "inputs",
        nargs="+",
        type=Path,
        action=ExpandWildcards,
        metavar="IN",
        help="a map, a judgment or stand-off records",
    )
    parser.add_argument("out", metavar="OUT", help="a file, whose suffix picks the format, or a folder")
    batch.add_arguments(parser)


def run(args: argparse.Namespace) -> int:
    return batch.run(args, prepare)


def prepare(content: OpenedFile | standoff.Record, _args: argparse.Namespace) -> CaseToWrite:
    if isinstance(content, OpenedFile):
        from_other_tool = content.format not in (None, NATIVE)
        return CaseToWrite(content.case, content.notices, from_other_tool=from_other_tool)
    return CaseToWrite(standoff.case_of(content), from_other_tool=True)
