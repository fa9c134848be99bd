"""What the library's commands put out: a result a line, for people or as JSON, and files."""

import argparse
import json
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from argdesk.cli.destination import check_replaceable
from argdesk.domain.errors import InputError
from argdesk.files.saving import write_atomically
from argdesk.formats.output_checksum import with_checksum
from argdesk.library.search import Hit
from argdesk.library.store import LibraryError


def show(args: argparse.Namespace, line: str, **fields: object) -> None:
    """Print a result: as the `line`, or with --json as an object of the `fields`."""
    print(json.dumps(fields) if args.json else _printable(line))


def warn(message: str) -> None:
    print(f"argdesk: {_printable(message)}", file=sys.stderr)


def show_hit(args: argparse.Namespace, hit: Hit) -> None:
    labels = ", ".join(filter(None, (hit.status, hit.speaker, hit.kind)))
    fields = {"case": hit.case_id, "title": hit.title, "year": hit.year, "pin": hit.pin, "text": hit.text}
    fields |= {"status": hit.status, "speaker": hit.speaker, "kind": hit.kind}
    show(
        args,
        f"{hit.source} [{labels}]\n    {hit.text}",
        **fields,
        **(hit.anchor._asdict() if hit.anchor else {}),
    )


@contextmanager
def about(path: Path) -> Iterator[None]:
    """Name the file in any failure but the library's own, which is about another file."""
    try:
        yield
    except LibraryError:
        raise
    except InputError as error:
        raise InputError(f"{path}: {error}") from error


def _printable(text: str) -> str:
    """A judgment's text must not be able to steer the terminal."""
    return re.sub(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]", " ", text)


def write_file(path: Path, data: bytes, suffix: str, *, force: bool) -> None:
    """Write a file of the kind that `suffix` names. Without `force`, replace only an unedited one of ours."""
    data = with_checksum(data, suffix)
    with about(path):
        if not force:
            check_replaceable(path, data)
        write_atomically(path, data)
