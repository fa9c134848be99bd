"""`argdesk status`: which statements of a map stand."""

import argparse
import json
from collections.abc import Iterable
from itertools import count, groupby
from pathlib import Path

from argdesk.cli import map_input
from argdesk.cli.printing import print_lines
from argdesk.domain.case import Case
from argdesk.reasoning.acceptability import Standing
from argdesk.reasoning.disputes import disputes
from argdesk.reasoning.explanations import CAUTION, dispute_note, explain_verdict, position_words
from argdesk.reasoning.weak_points import MOST_POINTS, WeakPoint, weak_points
from argdesk.workspace.short_descriptions import cite_and_excerpt


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("map", type=Path, metavar="MAP", help="a map in any format that argdesk opens")
    map_input.add_options(parser)
    parser.add_argument("--weak-points", action="store_true", help="list the weak points instead")
    parser.add_argument(
        "--limit", type=int, default=MOST_POINTS, metavar="N", help="weak points to list (0 lists them all)"
    )
    parser.add_argument(
        "--all-attacks", action="store_true", help="let anyone's attack defeat the deciding court"
    )


def run(args: argparse.Namespace) -> int:
    case = map_input.read_map(args.map, args.include_suggestions)
    if args.weak_points:
        points = weak_points(case, all_attacks=args.all_attacks, most=args.limit if args.limit > 0 else None)
        result: Iterable[object] = _weak_records(case, points) if args.json else _weak_lines(case, points)
    else:
        standing = Standing(case, all_attacks=args.all_attacks)
        result = _by_text(standing) if args.json else _lines(standing)
    if args.json:
        print(json.dumps(result, indent=2))
    else:
        print_lines(*map(str, result), "", CAUTION)
    return 0


def _by_text(standing: Standing) -> dict[str, str]:
    verdicts: dict[str, str] = {}
    for key in standing.case.reading_order:
        text, verdict = standing.case.statements[key].text, standing.verdicts[key]
        # The same words can stand in one place and fall in another.
        names = (f"{text} ({number})" if number > 1 else text for number in count(1))
        verdicts[next(name for name in names if verdicts.get(name, verdict) == verdict)] = verdict
    return verdicts


def _lines(standing: Standing) -> list[str]:
    case, lines = standing.case, []
    for key in case.reading_order:
        verdict = "challenged" if standing.is_challenged(key) else standing.verdicts[key]
        lines.append(f"{verdict:11}{cite_and_excerpt(case, case.statements[key], 100)}")
        if key in case.reasons:
            lines.append(f"{'':11}{explain_verdict(standing, key)}.")
    for number, dispute in enumerate(disputes(standing), 1):
        lines += ["", f"Dispute {number}: positions that can be defended"]
        lines += (f"  {position_words(case, position)}" for position in dispute.positions)
        lines += (f"  {note}" for note in [dispute_note(dispute)] if note)
    return lines or ["The map has no accepted statements."]


def _weak_records(case: Case, points: list[WeakPoint]) -> list[dict[str, str]]:
    return [
        {
            "kind": point.kind.name.lower().replace("_", "-"),
            "statement": case.statements[point.statement].text,
            "explanation": point.explanation,
        }
        for point in points
    ]


def _weak_lines(case: Case, points: list[WeakPoint]) -> list[str]:
    lines = []
    for kind, group in groupby(points, key=lambda point: point.kind):
        lines += ["", kind.value]
        for point in group:
            lines += [
                f"  {cite_and_excerpt(case, case.statements[point.statement], 100)}",
                f"      {point.explanation}",
            ]
    return lines[1:] or ["No weak points were found."]
