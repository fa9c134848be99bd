"""Reads a case's title, court, date, citation and number from the caption on its first page."""

import re
import tomllib
from collections.abc import Sequence
from functools import cache
from itertools import accumulate, takewhile
from typing import Any, NamedTuple

from argdesk.bundled import RESOURCES
from argdesk.text.case_titles import title_of
from argdesk.text.front_matter import contents_entries
from argdesk.text.party_roles import ROLES
from argdesk.text.patterns import CAPTION_RULE, LazyPattern, ends_sentence, layout_pattern
from argdesk.text.sentences import is_running_text

_LONGEST_CAPTION = 80  # paragraphs
_LONGEST_LINE = 500
_LONGEST_PARTIES = 300
_NOTICES = 3
_MASK = "\0"  # which no clean text has
_LONGEST_NOTICES = 2500  # characters
_SMALL_WORD = re.compile(r"\b[a-z]{3,}\b")
_OPENS_CAPTION = re.compile(r"(?i:neutral citation|case n[ou])|IN THE .{0,30}(?:COURT|TRIBUNAL)|\w+ Term$")
_LABELLED = re.compile(r"[A-Z][a-z]+(?: \w+){0,2} : (?!No\b|Civil|Case|Appeal|C\.A\.)")
_ENDS_IN_ROLE = LazyPattern(rf", {ROLES}[,.]$")
"""A party with a long description reads as prose, but for this."""
_UNSPACED = re.compile(r"(?<=\d\])(?=[A-Z])|(?<=EWHC|UKSC|UKUT|EWFC| Civ|Crim)(?=\d)|(?<=\d)(?=\([A-Z])")
_COURT_BELOW = re.compile(r"\b(?:appeal from|lower court)\b.*(?:\n(?!neutral|NCN).*){0,6}", re.IGNORECASE)
"""The lines that may give the citation of the judgment under appeal."""


class Metadata(NamedTuple):
    title: str = ""
    court: str = ""
    date: str = ""
    citation: str = ""
    case_number: str = ""


@cache
def _caption_patterns() -> dict[str, Any]:
    return tomllib.loads((RESOURCES / "text" / "captions.toml").read_text(encoding="utf-8"))


def _is_body_text(line: str) -> bool:
    """Whether a paragraph is the court's prose, and no line of a caption."""
    sentences = len(line) > _LONGEST_PARTIES or ends_sentence(line) or line.endswith(":")
    return sentences and is_running_text(line) and not layout_pattern("front_matter").search(line[:300])


def caption_length(lines: Sequence[str], first_numbered: int) -> int:
    """How many of the paragraphs come before the court's own words, or before a headnote."""
    first = next((k for k, line in enumerate(lines[:first_numbered]) if _is_body_text(line)), first_numbered)
    # A cover page may hold a notice of any wording.
    own = accumulate(len(line) for line in lines[first:first_numbered] if _is_body_text(line))
    if first and first_numbered < len(lines) and all(length < _LONGEST_NOTICES for length in own):
        return first_numbered
    return first if first < len(lines) else 0


def read_metadata(front_matter: Sequence[str], close: Sequence[str] = ()) -> Metadata:
    """Read the paragraphs before the first numbered one, and the last few (`close`).

    A field that is not found is empty.
    """
    lines = _caption_lines(front_matter)
    if not lines:
        return Metadata()
    short = [line for line in lines if not _is_body_text(line)]
    caption = "\n".join(lines)
    implied = (
        court
        for sign, court in _caption_patterns()["implied_court"].items()
        if _compiled(sign).search(caption)
    )
    labels = (line for line in short if not (ends_sentence(line) and len(_SMALL_WORD.findall(line)) > 1))
    citation = _UNSPACED.sub(" ", _field_value("citation", _COURT_BELOW.sub("", "\n".join(labels))))
    citation = re.sub(r"^(\d{4}) (?=EW|UK)", r"[\1] ", citation)
    # A table further down may list other cases.
    named = [line for line in lines if line in short or _ENDS_IN_ROLE.search(line[-40:])]
    parts = dict.fromkeys(map(tuple, (takewhile(short.__contains__, lines), short, named)))
    titles = map(title_of, parts)
    cited = (court for sign, court in _caption_patterns()["cited_court"].items() if re.search(sign, citation))
    court = next(implied, "") or _field_value("court", caption) or next(cited, "")
    signed = _field_value("closing_date", "\n".join(close)) if "tribunal" in court.lower() else ""
    return Metadata(
        next(filter(None, titles), "") or _field_value("numbered_title", caption),
        court,
        _date(caption) or signed,
        citation,
        _field_value("case_number", caption),
    )


def _caption_lines(front_matter: Sequence[str]) -> list[str]:
    """The caption's lines, with the right-hand column of an American caption after the left."""
    lines: list[str] = []
    beside: list[str] = []
    prose = 0
    entries = contents_entries(front_matter[: 10 * _LONGEST_CAPTION])
    for index, paragraph in enumerate(front_matter):
        if index in entries or layout_pattern("notice").match(paragraph):
            continue
        # A caption may hold a notice or two. Further prose speaks of other cases and their dates.
        prose += _is_body_text(paragraph)
        if prose and not lines and any(map(_OPENS_CAPTION.match, front_matter[index : index + _NOTICES + 2])):
            prose = 0
            continue
        if prose > (_NOTICES if lines else 0) or len(lines) == _LONGEST_CAPTION:
            break
        left, *right = CAPTION_RULE.split(paragraph[:_LONGEST_LINE], maxsplit=1)
        unruled = left.count("(") > left.count(")") or _LABELLED.match(paragraph)
        if not right or unruled or is_running_text(paragraph):
            left, right = paragraph[:_LONGEST_LINE], []
        lines += filter(None, [left.strip()])
        beside += filter(None, (each.strip(" )") for each in right))
    return lines + beside


@cache
def _compiled(expression: str) -> re.Pattern[str]:
    """Compile an expression of captions.toml, for a caption whose dates or citations are masked."""
    whole = expression.replace("DATE", f"{_MASK}+").replace("NEUTRAL", f"{_MASK}+")
    return re.compile(whole.replace("WEEKDAY", r"(?:\w+day,? )?(?:the )?"), re.IGNORECASE | re.MULTILINE)


@cache
def _masked_forms(field: str) -> re.Pattern[str]:
    """A pattern for what DATE stands for in a date's expressions, or NEUTRAL in a citation's."""
    month = f"(?:{layout_pattern('month').pattern})\\.?"
    day = r"\d\d?(?: ?(?:st|nd|rd|th))?"
    dates = (
        rf"{day}(?:(?: day)? of)? {month},? \d{{4}}|{month} {day}, \d{{4}}|\d\d?[/.]\d\d?[/.]\d\d(?:\d\d)?"
        rf"|\d{{4}}-\d\d-\d\d|\d\d?-{month}-\d{{4}}"
    )
    forms = "|".join(_caption_patterns()["neutral"]) if field == "citation" else rf"\b(?:{dates})"
    return re.compile(forms, re.IGNORECASE | re.MULTILINE)


def _field_value(field: str, caption: str) -> str:
    masked = caption
    if field in ("date", "closing_date", "citation"):
        # Written out in each expression, these forms take longer to compile than a judgment takes to read.
        masked = _masked_forms(field).sub(lambda found: _MASK * len(found[0]), caption)
    matches = (_compiled(each).search(masked) for each in _caption_patterns()[field])
    found = next(filter(None, matches), None)
    return " ".join(caption[found.start(1) : found.end(1)].split()) if found else ""


def _date(caption: str) -> str:
    """The caption's date as printed, but for the Irish form and two Canadian ones, which are not cited so."""
    printed = re.sub(r"^(\d{4})(\d\d)(\d\d)$", r"\1-\2-\3", _field_value("date", caption))
    printed = re.sub(r"(?i)^(\d+) ?[a-z]{0,2}(?: day)? of (\w+),? ", r"\1 \2 ", printed)
    return re.sub(r"^(\d{4}): (\w+ \d+)$", r"\2, \1", printed)
