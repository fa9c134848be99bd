"""The questions that a court decided, named from its holdings and the headings over them."""

import re
from functools import lru_cache

from argdesk.domain.argument import Anchor, Role, Speaker
from argdesk.domain.case import Case, DecidedIssue
from argdesk.domain.filters import issues_around
from argdesk.domain.hierarchy import Hierarchy
from argdesk.text.letter_case import readable_title, without_heading_number

# Headings that any judgment might have, and so say nothing of what was in issue.
_STOCK_WORDS = """
the a an of and to on in this these that our my s his her their at as for by under before below
discussion analysis consideration considerations assessment reasoning reasons reason decision determination
conclusion conclusions concluding disposition disposal outcome result order orders judgment opinion ruling
introduction overview summary background factual procedural procedure history facts fact findings finding
law legal relevant applicable general principles principle framework standard standards review merits
application applied applying above present instant case bar appeal appeals issue issues question questions
court tribunal board chamber grand parties party submissions submission arguments argument contentions
preliminary remarks observations further other per curiam final matters grounds referred substance unanimously
overall additional legislative authorities cases caselaw legislation statutory provisions context rival main
"""
_STOCK = frozenset(_STOCK_WORDS.split())
_OF_A_JUDGE = re.compile(
    r"^(?:the )?(?:lord|lady|mrs?\.? justice|justice|chief justice|sir|dame)\b|\b(?:dissent|concurr)ing\b"
    r"|\b(?:C|L)?JJ?\.?:?$",
    re.IGNORECASE,
)
_LEAD_IN = re.compile(r"^(?:[A-H]|Discussion|Analysis|Consideration|Conclusions?): +(?=\S)")
_ARTICLE_ASIDE = re.compile(r" \(art\. [^)]*\)")  # older Strasbourg judgments repeat each article's number
_NUMERAL = re.compile(r"[ivxl]+|\w")
_NUMBERED = re.compile(r"\b(?:ground|issue|question|plea)s? \(?\w{1,5}\b(?<!\bof)(?<!\bon)", re.IGNORECASE)
_ORDINAL = r"(?:first|second|third|fourth|fifth|sixth|seventh|eighth|ninth|tenth)"
_OWN_NUMBER = re.compile(
    rf"(?:^|· )(?:the )?(?:(?:ground|issue|question|plea|point|count|claim)s? (?:no\.? ?)?\(?"
    rf"(?:\d+|[ivx]+\b|[a-h]\b(?! \w)|(?:one|two|three|four|five|six)\b)"
    rf"|(?:{_ORDINAL}(?:,| and|, and| to)? )+(?:ground|issue|question|plea|point|complaint|assignment))",
    re.IGNORECASE,
)


def is_numbered(title: str) -> bool:
    """Whether a title begins with the court's own number for it: "Ground 2", "The first question"."""
    return bool(_OWN_NUMBER.search(title))


def decided_issues(hierarchy: Hierarchy) -> list[DecidedIssue]:
    """The court's holdings from the top down, with those of one name together. A title may be empty."""
    case = hierarchy.case
    if not any(statement.role is Role.HOLDING for statement in case.statements.values()):
        return []
    groups: list[tuple[str, list[str]]] = []
    waiting = hierarchy.roots[::-1]
    while waiting:
        statement = case.statements[waiting.pop()]
        if statement.speaker is Speaker.SEPARATE_OPINION or statement.role is Role.DETAIL:
            continue
        waiting += hierarchy.beneath(statement.id)[::-1]
        if statement.role is Role.HOLDING:
            title = issue_name(hierarchy, statement.id)
            if title and groups and groups[-1][0] == title:
                groups[-1][1].append(statement.id)
            else:
                groups.append((title, [statement.id]))
    places = (case.statements[holdings[0]].anchor or Anchor(0, 0, 0) for _, holdings in groups)
    return [
        DecidedIssue(place.document, place.start, title, holdings=tuple(holdings))
        for place, (title, holdings) in zip(places, groups, strict=True)
    ]


def issue_name(hierarchy: Hierarchy, holding: str) -> str:
    """The issue that a holding decides: the analyst's name for it, else its heading, else its reasons'.

    A holding that sums up several parts of the judgment takes the name of none of them.
    """
    case = hierarchy.case
    statement = case.statements[holding]
    if name := statement.issue or " · ".join(headings_over(case, statement.anchor)):
        return name
    beneath = (case.statements[key] for key in hierarchy.beneath(holding))
    reasons = [headings_over(case, one.anchor) for one in beneath if one.role is Role.REASON]
    named = [headings for headings in reasons if headings]
    if 2 * len(named) <= len(reasons):
        return ""
    return " · ".join(name for name in named[0] if all(name in headings for headings in named))


def headings_over(case: Case, anchor: Anchor | None) -> list[str]:
    """The outermost and innermost headings above a passage, of those that name an issue."""
    if anchor is None:
        return []
    opinion = case.documents[anchor.document].opinion_at(anchor.start)
    around = (issue for issue in issues_around(case, anchor) if not opinion or issue.start > opinion.start)
    names = [name for issue in around if issue.start and (name := _issue_name_from_heading(issue.title))]
    return list(dict.fromkeys(names[-1:] + names[:1]))


@lru_cache(maxsize=4096)
def _issue_name_from_heading(heading: str) -> str:
    """The heading without its number or capitals; empty for a stock one such as "Discussion"."""
    name = without_heading_number(readable_title(_ARTICLE_ASIDE.sub("", heading)))
    name = _LEAD_IN.sub("", re.sub(r" -{2,} ", " – ", name))
    name = name[:1].upper() + name[1:]
    words = re.findall(r"[^\W\d_]+", name.lower())
    stock = all(word in _STOCK or _NUMERAL.fullmatch(word) for word in words)
    return "" if _OF_A_JUDGE.search(name) or (stock and not _NUMBERED.search(name)) else name
