"""The `argdesk` command: picks a subcommand, or starts the window."""

import argparse
import errno
import gc
import os
import sys
from importlib import import_module

from argdesk.domain.errors import InputError

COMMANDS = {
    "mine": "suggest the arguments of one or more judgments",
    "convert": "write a map or a judgment in another format",
    "train": "fit models on labelled corpora or on your own maps",
    "evaluate": "cross-validate the models on a labelled corpus",
    "status": "say which statements of a map stand",
    "compare": "compare two maps of one text",
    "library": "search and study many cases",
}


def main(argv: list[str] | None = None) -> int:
    # Cases are many small objects with no cycles; at the usual rate, looking for cycles stalls the window.
    gc.set_threshold(50_000, 20, 100)
    words = sys.argv[1:] if argv is None else argv
    # Only the chosen command's module is imported, so that each starts as fast as it can.
    if words and words[0] in COMMANDS:
        name, words = words[0], words[1:]
        parser = argparse.ArgumentParser(prog=f"argdesk {name}", description=COMMANDS[name])
    else:
        name, parser = "window", _top_parser()
    command = import_module(f"argdesk.cli.{name}")
    command.add_arguments(parser)
    try:
        try:
            return int(command.run(parser.parse_args(words)))
        finally:
            if sys.stdout:  # which a program with no console lacks
                sys.stdout.flush()
    except InputError as error:
        print(f"argdesk: {error}", file=sys.stderr)
        return 1
    except MemoryError:
        print("argdesk: there is not enough memory for this", file=sys.stderr)
        return 1
    except OSError as error:
        if not _is_closed_pipe(error):
            raise
        # The reader of our output, such as `head`, has had enough.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except KeyboardInterrupt:
        return 130


def _is_closed_pipe(error: OSError) -> bool:
    if error.errno != errno.EINVAL:
        return isinstance(error, BrokenPipeError)
    # Windows says only "invalid argument", as it does of much else, so try the output again.
    try:
        print(flush=True)
    except OSError:
        return True
    return False


def _top_parser() -> argparse.ArgumentParser:
    listing = "\n".join(f"  {name:10}{summary}" for name, summary in COMMANDS.items())
    return argparse.ArgumentParser(
        prog="argdesk",
        usage="argdesk [FILE]\n       argdesk COMMAND ...",
        description="Map the arguments of a judgment. With no command, open the window.",
        epilog=f"commands (each takes --help):\n{listing}",
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
