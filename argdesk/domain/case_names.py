"""The name of a case as lawyers write it, in full and in short."""

import re

from argdesk.domain.document import Document

_VERSUS = re.compile(r"\s+(?:v|v\.|V\.|[vV][sS]\.?|(?i:versus)|-[vV]-)\s+|(?<=[A-Z)]{2}) V (?=[A-Z]{2})")
_VERSUS_BY_COURT = dict.fromkeys(
    ("us", "canada", "strasbourg", "strasbourg-commission"), "v."
) | dict.fromkeys(("uk", "australia", "luxembourg"), "v")
_CAPITALS = re.compile(
    r"[IVX]+|E[CU]|EEC|ECHR|T?F?EU|CJEU|U[KNS]|USA|VAT|LL[CP]|PLC|(?!DR|MRS?|MS|ST|LTD)[B-DF-HJ-NP-TV-XZ]{2,}"
)
_SMALL_WORDS = re.compile(
    r"(?<=\s)(?:A|An|And|As|At|Al\.|By|Et|For|In|Of|On|Or|The|To|Under|V\.?|With)(?=\s|$)"
)
_COMPANY = r"(?i:Ltd|Limited|plc|Inc|LL[CP]|Corp|Corporation|Co|Company|Pty|GmbH|S\.?A|N\.?V|AG|S\.r\.l)\b\.?"
_DESCRIPTION = re.compile(
    rf",? (?i:et al)\b.*|, (?!{_COMPANY}|\d|[A-Z]\.[A-Z]).*|(?<=United States) of America"
)
_PROSECUTOR = re.compile(
    r"(?:The )?(?:R\.?|Regina|Rex|Queen|King|(?:State|People|Commonwealth)(?: of .*)?|United States"
    r"|(?:European )?Commission)",
    re.IGNORECASE,
)
_APPLICANT = re.compile(r"R\.? \((?:on the application of )?([^)]+)\).*", re.IGNORECASE)
_AFTER_NAME = re.compile(rf"(?:,| \(| (?:and|&) (?i:others|another|ors|anor)\b| {_COMPANY}).*")
_PERSON = re.compile(
    r"(?:(?:Dr|Mrs?|Ms|Miss|Sir|Dame|Prof|Professor|Sheikh|Shri|Smt)\.? |[A-Z]\. )+(?=.*[a-z])"
)
_SURNAME = re.compile(r"(?:\b(?i:st\.|de|del|della|der|di|la|le|van|von|al) )*\S+$")
_LONGEST_SHORT_NAME = 20


def from_capitals(text: str) -> str:
    """Words that are all in capitals, as a title is written. Abbreviations such as "UK" keep theirs."""
    words = re.sub(
        r"[^\W\d_]+(?:['’]S\b)?", lambda w: w[0] if _CAPITALS.fullmatch(w[0]) else w[0].capitalize(), text
    )
    return _SMALL_WORDS.sub(lambda word: word[0].lower(), words)


def case_name(document: Document) -> str:
    """The title, out of capitals and with its court's "v" or "v.". A title with no parties stays as it is."""
    title = " ".join(document.title.split()).removeprefix("CASE OF ")
    if not (versus := _VERSUS.search(title)):
        return title
    first, second = (_party(side, document.conventions) for side in _VERSUS.split(title, maxsplit=1))
    if document.conventions.startswith("strasbourg"):
        second = re.sub(r"^The ", "the ", second)
    return f"{first} {_VERSUS_BY_COURT.get(document.conventions, versus[0].strip().lower())} {second}"


def short_name(document: Document) -> str:
    """The party that the case is known by: "Pitalia" for "DR SANJAY PITALIA v NHS ENGLAND"."""
    first, *other = _VERSUS.split(case_name(document), maxsplit=1)
    first = _APPLICANT.sub(r"\1", first)
    name = _AFTER_NAME.sub("", other[0] if other and _PROSECUTOR.fullmatch(first) else first)
    if other and _PERSON.match(name) and (surname := _SURNAME.search(name.split(" and ")[0])):
        return surname[0]
    words = name.removeprefix("The " * bool(other)).split()
    while words[1:] and (
        len(" ".join(words)) > _LONGEST_SHORT_NAME or _SMALL_WORDS.search(f" {words[-1].title()}")
    ):
        words.pop()
    return " ".join(words)


def _party(name: str, conventions: str) -> str:
    american = conventions == "us"
    # American reports put in capitals just the words that a citation keeps: "David JACKSON".
    if american and (kept := re.fullmatch(r"(?:[A-Z][a-z]+ )+(?:[A-Z]\. )*([A-Z'-]{5,})\.?", name)):
        name = kept[1]
    bare = re.sub(r" (?:and|of|America|No\.|et al\.)|\bMc", "", name)
    if bare.isupper() and re.search(r"[^\W\d]{5}|[^\W\d]{3} [^\W\d]{3}" + "|[A-Z]{4}" * american, bare):
        name = from_capitals(name).replace("Gmbh", "GmbH")
        name = re.sub(r"\bMc[a-z]", lambda start: f"Mc{start[0][2].upper()}", name)
    name = re.sub(r"(?<=[a-z])\((?=[A-Z])", " (", name)
    return re.sub(r"(?<=[a-z]{5})\.$", "", _DESCRIPTION.sub("", name)) if american else name
