"""Opening the maps that `status` and `compare` read."""

import argparse
import sys
from pathlib import Path

from argdesk.domain.case import Case
from argdesk.domain.errors import InputError, errors_about
from argdesk.domain.filters import for_sharing, has_suggestions
from argdesk.files.opening import open_case


def add_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print JSON")
    parser.add_argument(
        "--include-suggestions", action="store_true", help="count unreviewed suggestions as part of the map"
    )


def read_map(path: Path, include_suggestions: bool) -> Case:
    with errors_about(path):
        opened = open_case(path)
    if opened.format in (None, "scm"):
        what = "a scheme set" if opened.format else "a text"
        raise InputError(f"{path}: it is {what}, not an argument map")
    notices = list(opened.notices)
    if not include_suggestions and has_suggestions(opened.case):
        notices.append("Unreviewed suggestions are left out; --include-suggestions counts them.")
    for notice in notices:
        print(f"argdesk: {path}: {notice}", file=sys.stderr)
    return for_sharing(opened.case, suggestions=include_suggestions)
