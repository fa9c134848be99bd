"""The title, court, date and case number, as the first page gives them."""

import re
import tomllib
from collections.abc import Sequence
from functools import cache
from itertools import islice
from typing import Any, NamedTuple

from argdesk.bundled import RESOURCES
from argdesk.text.contents import contents_entries
from argdesk.text.conventions import pattern
from argdesk.text.prose import is_running_text

_LONGEST_CAPTION = 80  # paragraphs
_LONGEST_LINE = 400
_NOTICES = 3
_LONGEST_NOTICES = 2500  # characters
_ROLES = (
    r"(?:(?:first|second|third|cross|counter)[- ])?"
    r"(?:appell(?:ant|ee)|respondent|claimant|defendant|plaintiff|petitioner|applicant)s?"
)
_ROLE = re.compile(rf"[ ,(]+{_ROLES}\b(?:[-–—/ ]+{_ROLES}\b)*\)?[.,]?", re.IGNORECASE)
_VERSUS = r"(?:v|vs|versus|-v-|- ?and ?-)\.?"
_TITLES = [
    r"^In the case of (.{1,150}? v\. .{1,100}?)(?: ?[\[(]\d\d?[\])]|\*)* ?,$",
    r"^CASE OF (.{1,150}\sv\.\s.{1,100})$",
    r"\bby ([A-Z].{1,100}\sagainst .{1,60})\n(?=The European Commission)",
    r"(?i)^Between ?:?\s(?:\(1\) )?(.{2,150})(?:\n.{0,150}){0,8}?(\s- ?(?:and|v) ?-\s)(?:\(1\) )?(.{2,150})",
    r"^(?i:((?:In re|Re|Ex parte|In the matter of):? .{2,120}(?:\n.{0,60}Litigation)?)),?$"
    rf"|^([A-Z].{{0,150}}?\s{_VERSUS}\s[A-Z].{{0,150}}?)(?:,? [\[(]?\d.*| United States Court.*)?$",
    r"^In ((?:Joined )?Cases? [CT]?-?\d[^,\n]{0,80})",
]


class Metadata(NamedTuple):
    title: str = ""
    court: str = ""
    date: str = ""
    case_number: str = ""


@cache
def _captions() -> dict[str, Any]:
    return tomllib.loads((RESOURCES / "text" / "captions.toml").read_text(encoding="utf-8"))


def caption_length(lines: Sequence[str], first_numbered: int) -> int:
    """How many of the paragraphs come before the court's own words, or before a headnote."""
    running = (
        k
        for k, line in enumerate(lines[:first_numbered])
        if is_running_text(line) and not pattern("front_matter").search(line[:300])
    )
    first = next(running, first_numbered)
    # A cover page may hold a notice of any wording.
    if (
        first_numbered < len(lines)
        and sum(len(line) for line in lines[first:first_numbered]) < _LONGEST_NOTICES
    ):
        return first_numbered
    return first if first < len(lines) else 0


def read_metadata(front_matter: Sequence[str]) -> Metadata:
    """From the paragraphs before the first numbered one. What is not found is left empty."""
    lines: list[str] = []
    prose = 0
    entries = contents_entries(front_matter[: 10 * _LONGEST_CAPTION])
    for paragraph in islice(
        (each for at, each in enumerate(front_matter) if at not in entries), _LONGEST_CAPTION
    ):
        if pattern("notice").match(paragraph):
            continue
        # A caption may hold a notice or two. Further prose speaks of other cases and their dates.
        prose += is_running_text(paragraph)
        if prose > (_NOTICES if lines else 0):
            break
        lines.append(paragraph[:_LONGEST_LINE])
    caption = "\n".join(lines)
    implied = (court for sign, court in _captions()["implied_court"].items() if _search(sign, caption))
    return Metadata(
        _title(
            "\n".join(
                line for line in lines if not is_running_text(line) or "European Commission" in line[:25]
            )
        ),
        next(implied, "") or _first("court", caption),
        _first("date", caption),
        _first("case_number", caption),
    )


def _search(expression: str, caption: str) -> re.Match[str] | None:
    month = f"(?:{pattern('month').pattern})\\.?"
    day = r"\d\d?(?:st|nd|rd|th)?"
    date = (
        rf"{day} {month},? \d{{4}}|{month} {day}, \d{{4}}|\d\d?[/.]\d\d?[/.]\d\d(?:\d\d)?|\d{{4}}-\d\d-\d\d"
    )
    return re.search(expression.replace("DATE", date), caption, re.IGNORECASE | re.MULTILINE)


def _first(field: str, caption: str) -> str:
    found = next(filter(None, (_search(each, caption) for each in _captions()[field])), None)
    return " ".join(found[1].split()) if found else ""


def _title(caption: str) -> str:
    caption = _ROLE.sub("", re.sub(rf"(?im)^(?:{_ROLES}[-–—/., ]*)+(?:\n|(?=versus))", "", caption))
    for expression in _TITLES:
        for found in re.finditer(expression, caption, re.MULTILINE):
            title = re.sub(
                r",?\s(?:- ?(?:and|v) ?-|against|versus)\s",
                " v ",
                " ".join("".join(found.groups("")).split()),
            )
            # A sentence that cites a case has many more small letters at the start of its words.
            small = sum(word.islower() and len(word) > 3 for word in title.split())
            if small <= 1 + len(title.split()) // 6 and not re.match(
                r"(?:See|In(?! re| the m)|As|Cf\.) ", title
            ):
                return title.rstrip(",;* ")
    return ""
