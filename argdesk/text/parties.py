"""Which side each named party or advocate is on, as far as the text says."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import chain

from argdesk.domain.argument import Speaker
from argdesk.domain.document import Document
from argdesk.text.courts import Court
from argdesk.text.lexicons import lexicon
from argdesk.text.words import words_of

PARTIES = (Speaker.APPLICANT, Speaker.RESPONDENT, Speaker.THIRD_PARTY)

_TITLE_BLOCKS = 60
_LONGEST_TITLE = 200
_ON_APPEAL = "appellant|petitioner|respondent|appellee"
_AT_TRIAL = ("claimant", "plaintiff", "defendant", "pursuer", "defender")
_ROLE = f"(?i:(?:{_ON_APPEAL}|{'|'.join(_AT_TRIAL)}|applicant|interven[eo]r)s?)"
_NAME = r"[A-Z][\w'’-]+(?: (?:St\. )?[A-Z][\w'’-]+){0,3}"
_INTRODUCTIONS = (
    # Mr Smith QC, who appeared for the appellant
    re.compile(
        rf"(?:(?:Mr|Mrs|Ms|Miss|Sir|Lord|Shri|Dr)\.? (?:[A-Z]\. ?)*|(?=[A-Z]\w+ [A-Z]\w+ [QK]C))"
        rf"(?P<name>{_NAME})"
        r"[ ,(]+(?:(?:who|the|learned|senior|leading|counsel|appear\w+|acting) )*"
        rf"(?:for|on behalf of) (?:the )?(?P<side>{_ROLE}|{_NAME})"
    ),
    # counsel for the appellant, Mr Smith; the respondent (“Mrs Grant”); Appellant Vanessa Reed
    re.compile(rf"(?<=[Tt]he )(?P<side>{_ROLE})(?:, (?=M[rs]|Shri)| \([“\"‘])(?P<name>{_NAME})"),
    re.compile(rf"(?P<side>Appell(?:ant|ee)|Petitioner|Respondent|Plaintiff|Defendant) (?P<name>{_NAME})"),
)
_ROLE_LINE = re.compile(
    rf"(?P<name>[^()]{{0,200}}?)[\s(,.…-]*\b(?:(?P<below>{_ROLE})\s?[-–—/]\s?)?(?P<role>{_ROLE})"
    r"(?:\)|[-–/,.\s]*$| (?:at|in) )"
)
_DESCRIPTION = re.compile(r"established|represented|residing|acting")
_OTHER_SIDE = re.compile(r"other part(?:y|ies) to the", re.IGNORECASE)


def sides_of(document: Document, court: Court) -> dict[str, Speaker]:
    """The side that each word, in lower case, stands for; unattributed for a party that may be either."""
    claims: dict[str, set[Speaker]] = defaultdict(set)
    recast: dict[str, Speaker] = {}

    def side_named(name: str) -> Speaker | None:
        words = words_of(name)
        by_role = (side for side in PARTIES if court.mentions[side].search(" ".join(words)))
        by_name = (next(iter(claims[word])) for word in words if len(claims.get(word, ())) == 1)
        return next(chain((recast[word] for word in words if word in recast), by_role, by_name), None)

    def assign(name: str, side: Speaker | None) -> None:
        capitalised = " ".join(word for word in name.split() if word.lstrip('(‘“"')[:1].isupper())
        for word in set(words_of(capitalised)) - lexicon("reporting")["not_names"]:
            if side in PARTIES and len(word) > 1 and not re.fullmatch(_ROLE, word):
                claims[word].add(side)

    entries = list(_title_entries(document))
    if any(entry["role"].lower().startswith("appell") for entry, _, _ in entries):
        # Either side of the trial may be the one that appeals.
        recast = {form: Speaker.UNATTRIBUTED for role in _AT_TRIAL for form in (role, f"{role}s")}
    for entry, names, opposing in entries:
        side = side_named(entry["role"])
        # An appeal lists its respondents under the roles that they had below.
        side = Speaker.RESPONDENT if opposing and side is not Speaker.THIRD_PARTY else side
        if side and (below := (entry["below"] or "").lower().removesuffix("s")):
            recast[below] = recast[f"{below}s"] = side
        for name in names:
            assign(_DESCRIPTION.split(name)[0], side)
    if not court.firm:
        for pattern in reversed(_INTRODUCTIONS):
            for found in pattern.finditer(document.text):
                assign(found["name"], side_named(found["side"]))
    # "Water" in a company's name is no use in a case about water.
    uses = Counter(document.text.split(" "))
    return {
        word: sides.pop() for word, sides in claims.items() if len(sides) == 1 and uses[word] <= 2
    } | recast


def _title_entries(document: Document) -> Iterator[tuple[re.Match[str], list[str], bool]]:
    """Each role on the title page, the names that it is given to, and whether they oppose the appeal."""
    waiting: list[str] = []
    opposing = False
    for block in document.blocks[:_TITLE_BLOCKS]:
        line = document.quote(block.start, block.end)
        if block.number and len(line) > _LONGEST_TITLE:
            break
        opposing |= bool(_OTHER_SIDE.search(line))
        entries = [entry for piece in re.split(r" v\.? ", line) if (entry := _ROLE_LINE.match(piece))]
        for entry in entries:
            yield entry, [entry["name"]] if entry["name"].strip() else waiting, opposing
        # Several described parties may share the role that follows them.
        listed = [other for other in waiting if _DESCRIPTION.search(other) and _DESCRIPTION.search(line)]
        waiting = [] if entries else [*listed, line]
