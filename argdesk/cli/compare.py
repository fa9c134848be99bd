"""`argdesk compare`: how far two maps of one text agree, and where they differ."""

import argparse
import json
from pathlib import Path

from argdesk.cli import map_input
from argdesk.cli.printing import print_lines
from argdesk.domain.argument import Statement
from argdesk.domain.display_names import counted, pin_cite
from argdesk.domain.errors import errors_about
from argdesk.reasoning.agreement import MEASURES, agreement, figure_text
from argdesk.reasoning.differences import Comparison


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("maps", type=Path, nargs=2, metavar="MAP", help="two maps of the same text")
    map_input.add_options(parser)


def run(args: argparse.Namespace) -> int:
    first, second = (map_input.read_map(path, args.include_suggestions) for path in args.maps)
    with errors_about(args.maps[1]):
        comparison = Comparison(first, second)
    figures = agreement(comparison)
    differences = [
        {
            "topic": one.topic.name.lower(),
            "where": pin_cite(first, Statement("", "", one.anchor)),
            "first": " ".join(one.mine.split()),
            "second": " ".join(one.theirs.split()),
        }
        for one in comparison.differences()
    ]
    if args.json:
        print(json.dumps({"agreement": figures, "differences": differences}, indent=2))
        return 0
    for key, measure in MEASURES.items():
        print_lines(f"{measure.name:16}{figure_text(key, figures[key]):>5}  {measure.meaning}")
    print(f"\n{counted(len(differences), 'difference')}")
    for one in differences:
        print_lines(f"\n{one['where']}  {one['topic']}".replace("\n  ", "\n"))
        print_lines(*(f"  {side:8}{one[side] or '(nothing)'}" for side in ("first", "second")))
    return 0
