"""The options for figures and reports that `convert` and `mine` share."""

import argparse
import re
from dataclasses import replace

from argdesk.diagram.notation import Notation
from argdesk.domain.argument import Depth
from argdesk.domain.case import Case, Issue
from argdesk.domain.display_names import CiteStyle
from argdesk.domain.errors import InputError
from argdesk.domain.filters import for_sharing, without_rejected
from argdesk.domain.hierarchy import Hierarchy
from argdesk.domain.statement_numbers import numbers_of
from argdesk.export.options import LONGEST_CAPTION, ExportOptions, FigureArrangement, Paper, ReportSection
from argdesk.export.text_formatting import one_line
from argdesk.text.issues import decided_issues

_RANGE = re.compile(r"\s*S?(\d{1,9})\s*(?:[-–]\s*S?(\d{1,9})\s*)?", re.IGNORECASE)
_CAPTION = re.compile(r"(\d{1,9})=")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    private = parser.add_argument_group("left out unless asked for").add_argument
    private("--include-suggestions", action="store_true", help="unreviewed suggestions, marked as such")
    private("--include-notes", action="store_true", help="private notes")
    private("--include-evaluations", action="store_true", help="in figures, your degrees of belief and force")
    private("--include-questions", action="store_true", help="in a note, answered critical questions")
    private("--whole-sources", action="store_true", help="all of a second source, not just what is quoted")
    private("--weak-points", action="store_true", help="in a Word report, the list of weak points")

    group = parser.add_argument_group(
        "figures and reports (pdf, svg, png, docx, html, annotated, note, points)"
    )
    scope = group.add_mutually_exclusive_group().add_argument
    scope("--issue", metavar="TITLE", help="only the issue with these words in its title")
    scope("--conclusion", metavar="S12|WORDS", help="only this statement and its reasons")
    scope("--statements", metavar="S1,S4-S9", help="only these statements")
    add, usual = group.add_argument, ExportOptions()
    add(
        "--depth",
        choices=[one.value for one in Depth],
        help="holdings; reasons, for the key map; or all. By default reasons in a note or points, else all",
    )
    add("--paper", type=str.lower, choices=[paper.value for paper in Paper], help="default: the court's")
    add("--one-page", action="store_true", help="one figure on one page, less what does not fit")
    add(
        "--caption",
        action="append",
        metavar="[N=]WORDS",
        help="the caption of Figure N, or else of the first figure; may be repeated",
    )
    add("--landscape", action="store_true", help="turn the paper")
    add("--column-width", type=float, metavar="MM", help="one figure a page, trimmed to this width")
    add("--view", type=str.lower, choices=[one.value for one in Notation], default=usual.notation)
    add("--arrangement", choices=[way.value for way in FigureArrangement], default=usual.arranged)
    add("--monochrome", action="store_true", help="black, white and grey only")
    add("--quotations", action="store_true", help="quote the source even where there is a wording")
    add("--shorten", action="store_true", help="keep cards to four lines; the table has the rest")
    add(
        "--cite-style",
        choices=[style.value for style in CiteStyle],
        help="§ 45, ¶ 45, [45] or para. 45 (default: as the court is cited)",
    )
    add("--no-table", action="store_true", help="in a PDF, list only what the cards do not quote in full")
    add("--no-numbers", action="store_true", help='no statement numbers or "reworded" marks on cards')
    add("--renumber", action="store_true", help="number the statements afresh, in reading order")
    add(
        "--without",
        action="append",
        choices=[section.value for section in ReportSection],
        help="leave a section out of the Word report; may be repeated",
    )
    add("--first-figure", type=int, default=usual.first_figure, metavar="N", help="number figures from N")
    add("--dpi", type=int, default=usual.dpi, help="resolution of a PNG (default: %(default)s)")


def from_arguments(args: argparse.Namespace, case: Case) -> ExportOptions:
    selection = None
    if args.conclusion is not None or args.statements is not None:
        shared = for_sharing(case, suggestions=args.include_suggestions)
        shared = replace(shared, numbers={}) if args.renumber else shared
        selection = (
            _conclusion(shared, args.conclusion)
            if args.statements is None
            else _listed(shared, args.statements)
        )
    return ExportOptions(
        selection=selection,
        with_reasons=args.conclusion is not None,
        issue=None if args.issue is None else _issue(case, args.issue),
        depth=args.depth and Depth(args.depth),
        paper=args.paper and Paper(args.paper),
        landscape=args.landscape,
        column_width=args.column_width,
        notation=Notation(args.view),
        arranged=FigureArrangement(args.arrangement),
        monochrome=args.monochrome,
        use_wording=not args.quotations,
        shorten=args.shorten,
        cite_style=args.cite_style and CiteStyle(args.cite_style),
        one_page=args.one_page,
        caption=captions(args).get(args.first_figure, ""),
        renumber=args.renumber,
        questions=args.include_questions,
        table=not args.no_table,
        numbers=not args.no_numbers,
        without=frozenset(map(ReportSection, args.without or ())),
        first_figure=args.first_figure,
        dpi=args.dpi,
        suggestions=args.include_suggestions,
        notes=args.include_notes,
        evaluations=args.include_evaluations,
        whole_sources=args.whole_sources,
        weak_points=args.weak_points,
    )


def captions(args: argparse.Namespace) -> dict[int, str]:
    """The words of each `--caption`, by its figure's number."""
    given = {}
    for words in args.caption or ():
        found = _CAPTION.match(words)
        number, words = (int(found[1]), words[found.end() :]) if found else (args.first_figure, words)
        if len(words) > LONGEST_CAPTION:
            raise InputError(f"a caption has at most {LONGEST_CAPTION} letters")
        if args.one_page and number != args.first_figure:
            raise InputError(f"there is no Figure {number}: the one page holds Figure {args.first_figure}")
        given[number] = words
    return given


def _listed(case: Case, listing: str) -> tuple[str, ...]:
    keys, chosen = {int(number[1:]): key for key, number in numbers_of(case).items()}, list[str]()
    for part in listing.split(","):
        if not (found := _RANGE.fullmatch(part)):
            raise InputError(f"{part.strip()!r} is not a statement's number, such as S4 or S4-S9")
        first, last = int(found[1]), int(found[2] or found[1])
        within = [key for number, key in keys.items() if first <= number <= last]
        if not within or first < 1 or last > max(keys):
            raise InputError(f"it has no {part.strip()}: there are {len(keys)} statements to export")
        chosen += within
    return tuple(chosen)


def _conclusion(case: Case, words: str) -> tuple[str, ...]:
    if _RANGE.fullmatch(words):
        return _listed(case, words)
    numbers = numbers_of(case)
    found = _matching(words, [case.statements[key].text for key in numbers])
    keys = tuple(list(numbers)[index] for index in found[:6])
    if not keys:
        raise InputError(f"no statement to export has the words {words!r}")
    if len(keys) > 1:
        some = ", ".join(numbers[key] for key in keys)
        raise InputError(f"{len(found)} statements have the words {words!r}: name one, such as {some}")
    return keys


def _issue(case: Case, words: str) -> Issue:
    """A question that the court decided, or else the part of the text under a heading."""
    decided: list[Issue] = [
        issue for issue in decided_issues(Hierarchy(without_rejected(case))) if issue.title
    ]
    for issues in (decided, list(case.issues)):
        if found := [issues[index] for index in _matching(words, [issue.title for issue in issues])]:
            break
    if len(found) == 1:
        return found[0]
    titles = (
        "; ".join(one_line(issue.title) for issue in (found or decided or case.issues)[:12])
        or "there are none"
    )
    raise InputError(
        f"{'several issues have' if found else 'no issue has'} {words!r} in the title ({titles})"
    )


def _matching(words: str, texts: list[str]) -> list[int]:
    """The texts that are these words, or failing that contain them."""
    wanted, plain = one_line(words).casefold(), [one_line(text).casefold() for text in texts]
    exact = [index for index, text in enumerate(plain) if text == wanted]
    return exact or [index for index, text in enumerate(plain) if wanted in text]
