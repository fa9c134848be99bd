"""`argdesk library COMMAND`: opens the library, and runs the command's `run_COMMAND` function."""

import argparse
from importlib import import_module
from pathlib import Path

from argdesk.cli.library.arguments import COMMANDS
from argdesk.domain.errors import InputError
from argdesk.library.store import LibraryError, default_library_path, open_library

_CREATING = ("add", "profiles", "thesaurus")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    where = "the library; by default, the window's usual one"
    parser.add_argument("--library", type=Path, metavar="FILE", help=where)
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")
    for name, (module, summary, declare) in COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=summary)
        declare(command)
        command.add_argument("--library", type=Path, metavar="FILE", help=where, default=argparse.SUPPRESS)
        command.add_argument("--json", action="store_true", help="print one JSON object a line")
        command.set_defaults(module=module)


def run(args: argparse.Namespace) -> int:
    path = args.library or default_library_path()
    # Imported only now, so that a search does not wait for what clustering needs.
    command = getattr(import_module(f"{__name__}.{args.module}"), f"run_{args.command}")
    try:
        with open_library(path, create=args.command in _CREATING) as library:
            return int(command(library, args) or 0)
    except LibraryError as error:
        raise InputError(f"{path}: {error}") from error
