"""The name of a case as lawyers write it, in full and in short."""

import re
from functools import lru_cache

from argdesk.domain.document import Document

# Before a small "v.", a capital one is somebody's initial.
_VERSUS = re.compile(
    r"\s+(?:v|v\.|V\.(?!.{1,200} v\.? )|[vV][sS]\.?|(?i:versus)|-[vV]-)\s+|(?<=[A-Z)]{2}) V (?=[A-Z]{2})"
)
_VERSUS_BY_COURT = dict.fromkeys(
    ("us", "canada", "strasbourg", "strasbourg-commission"), "v."
) | dict.fromkeys(("uk", "australia", "luxembourg"), "v")
_CAPITALS = re.compile(
    r"[IVX]+|E[CU]|EEC|ECHR|T?F?EU|CJEU|U[KNS]|USA|VAT|P?LL[CP]|PLC|NLRB|EEOC|FERC|FDIC|"
    r"(?!DR|MRS?|MS|ST|LTD)[B-DF-HJ-NP-TV-XZ]{2,}"
)
# The legal forms of companies, as each is written.
_COMPANY_FORMS = "AG GmbH mbH KG KGaA eV SA SAS SARL SpA Srl NV BV BVBA SPRL ApS OÜ Oyj Kft Zrt SE AB ASA plc"
_FORMS = {form.upper(): form for form in _COMPANY_FORMS.split()}
# These are no English words, so they are known anywhere.
_PLAIN_FORMS = {form.upper(): form for form in ("AG", "GmbH", "mbH", "KGaA", "SARL", "BVBA")}
_LEGAL_FORM = re.compile(
    rf"(?<=[\w.),] )(?:{'|'.join(_FORMS)})(?=$|[,)]| (?:[&(]|(?i:and|v|et)\b))", re.IGNORECASE
)
_SMALL_WORDS = re.compile(
    r"(?<=\s)(?:A|An|And|As|At|Al\.|By|Et|For|In|Of|On|Or|The|To|Under|V\.?|With)(?=\s|$)"
)
_COMPANY = (
    r"(?i:Ltd|Limited|plc|Inc|LL[CP]|Corp|Corporation|Co|Company|Pty|GmbH|S\.?A|N\.?V|AG|S\.r\.l|L\.L\.C"
    r"|B\.?V|SpA)\b\.?"
)
_DESCRIPTION = re.compile(
    rf",? (?i:et al)\b.*|, (?!{_COMPANY}|\d|[A-Z]\.[A-Z]|(?:[\w.]+, )*[\w.]+ & ).*|"
    rf"(?<=United States) of America"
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
_GIVEN_NAMES = re.compile(r"(?:[^\W\d_a-z][^\W\d_A-Z]+ )+(?:[A-Z]\. )*((?:[^\W\d_]|['-]){3,})\.?")
_KEPT_WORDS = re.compile(
    r"(?:(?:[^\W\d_a-z][^\W\d_A-Z]+\.?|[A-Z]\.) )*(?<!The )((?:[^\W\d_a-z]|['-]){4,}(?: [^\W\d_a-z]{4,})?)"
    r"(?: II+)?(?: and .*[a-z].*)?"
)
_PARTLY_IN_CAPITALS = re.compile(r"(?:(?<!\S)[A-Z]{4,}\b.{0,80}?|(?i: of(?: the)?)) [A-Z]{4,}\b")
_WORD_IN_CAPITALS = re.compile(r"(?<![(\w])[^\W\d_a-z]{2,}(?:['’]S)?\b")
_LAST_STOP = re.compile(r"(?:(?<=[a-z]{4})|(?<=^\w{4})|(?<=^\w{3}))(?<!Assoc|Indus|Servs|Prods)\.$")
_ONE_PARTY = re.compile(r"(IN RE|EX PARTE):? (.*)", re.IGNORECASE)
_SURNAME = re.compile(r"(?:\b(?i:st\.|de|del|della|der|di|la|le|van|von|al) )*\S+$")
_OTHER_PARTIES = re.compile(r" (?:and|&) (?i:others|another|ors|anor|anr)\b\.?| \(1\)$")
_BY_SURNAME = ("us", "uk", "australia", "canada")
_SELDOM, _OFTEN = 3, 8
_LONGEST_SHORT_NAME = 20


def from_capitals(text: str) -> str:
    """Text that is all in capitals, rewritten in title case. Abbreviations such as "UK" stay."""
    words = re.sub(r"[^\W\d_]+(?:['’]S\b)?", lambda word: _word_from_capitals(word[0]), text)
    return _SMALL_WORDS.sub(lambda word: word[0].lower(), words)


def _word_from_capitals(word: str) -> str:
    return _PLAIN_FORMS.get(word.upper()) or (word if _CAPITALS.fullmatch(word) else word.capitalize())


def case_name(document: Document) -> str:
    """The title, out of capitals and with its court's "v" or "v.". A title with no parties stays as it is."""
    title = " ".join(document.title.split()).removeprefix("CASE OF ")
    if not (versus := _VERSUS.search(title)):
        matter = _ONE_PARTY.fullmatch(title)
        return f"{matter[1].capitalize()} {_party(matter[2], document.conventions)}" if matter else title
    first, second = (_party(side, document.conventions) for side in _VERSUS.split(title, maxsplit=1))
    if document.conventions == "us":  # where a case is never known by given names
        first, second = _surname(first, document.text), _surname(second, document.text)
    if document.conventions.startswith("strasbourg"):
        second = re.sub(r"^The ", "the ", second)
    return f"{first} {_VERSUS_BY_COURT.get(document.conventions, versus[0].strip().lower())} {second}"


def cited_name(document: Document) -> str:
    """As it stands in a citation. British and American ones give each side's first party, by surname."""
    name = case_name(document)
    if document.conventions not in _BY_SURNAME or not (versus := _VERSUS.search(name)):
        return name
    sides = (_OTHER_PARTIES.sub("", side) for side in _VERSUS.split(name, maxsplit=1))
    return versus[0].join(_surname(side, document.text) for side in sides)


@lru_cache(maxsize=16)
def _surname(party: str, text: str) -> str:
    """The party as it is, unless it has a person's title, or the text calls it by its last name alone."""
    last = _SURNAME.search(party)
    given = party[: last.start()].split() if last else []
    if not (last and given and _is_plain_name(party, given)):
        return party
    surname = last[0]
    if _PERSON.match(party) and given[0][1:] != ".":
        return surname
    if any(f"{title} {surname}" in text for title in ("Mr", "Mr.", "Mrs", "Mrs.", "Ms", "Ms.", "Dr")):
        return surname
    # An institution is shortened too, but to a common noun: "the Plan", "the Service".
    common = f" {surname.lower()} " in text or text.count(f"he {surname}") > 1
    names = [word for word in given if word[1:] != "."]
    personal = len(names) == 1 and not (common or surname.isupper()) and text.count(names[0]) <= _SELDOM
    # An initial beside a given name is sign enough: "F. Scott Drew", "Ann R. Drew".
    return surname if personal and (names != given or text.count(surname) >= _OFTEN) else party


def _is_plain_name(party: str, given: list[str]) -> bool:
    return all(word[0].isupper() for word in given) and not re.search(rf"[(&,\d]| {_COMPANY}", party)


def short_name(document: Document) -> str:
    """The party that the case is known by: "Pitalia" for "DR SANJAY PITALIA v NHS ENGLAND"."""
    first, *other = _VERSUS.split(cited_name(document), maxsplit=1)
    first = _APPLICANT.sub(r"\1", first)
    nominal, _, relator = first.partition(" ex rel. ")
    first = relator if relator and _PROSECUTOR.fullmatch(nominal) else nominal
    name = _AFTER_NAME.sub("", other[0] if other and _PROSECUTOR.fullmatch(first) else first)
    if other and _PERSON.match(name) and (surname := _SURNAME.search(name.split(" and ")[0])):
        return surname[0]
    words = (name.removeprefix("The ") if other else name).split()
    while words[1:] and (
        len(" ".join(words)) > _LONGEST_SHORT_NAME + (6 if len(words) == 2 else 0)
        or words[-1] == "&"
        or _SMALL_WORDS.search(f" {words[-1].title()}")
    ):
        words.pop()
    return " ".join(words)


def _party(name: str, conventions: str) -> str:
    """One party's name from a title, as the courts of these `conventions` cite it."""
    american = conventions == "us"
    if american:
        name = _DESCRIPTION.sub("", name)
        # American reports put in capitals just the words that a citation keeps: "David JACKSON".
        kept = _GIVEN_NAMES.fullmatch(name) or _KEPT_WORDS.fullmatch(name)
        if kept and _is_surname(kept[1].split()[0]) and not (name.isupper() and " " in kept[1]):
            name = kept[1]
        elif _PARTLY_IN_CAPITALS.search(name):
            name = _WORD_IN_CAPITALS.sub(lambda word: _word_from_capitals(word[0]), name)
            name = re.sub(r" (?:Of(?: The)?|And|For)(?= )", lambda small: small[0].lower(), name)
    # Strasbourg gives initials their full stops, so any other word in capitals is a name.
    shortest = 3 if conventions.startswith("strasbourg") else 4 if american else 5
    bare = re.sub(r" (?:and|of|America|\(?[Nn]o\.|et al\.|GmbH|plc|Ltd\.?|Inc\.?|SpA)|\bMc", "", name)
    if bare.isupper() and re.search(rf"[^\W\d]{{{shortest}}}|[^\W\d]{{3}} [^\W\d]{{3}}", bare):
        name = re.sub(r"\bMc[a-z]", lambda start: f"Mc{start[0][2].upper()}", from_capitals(name))
    name = _LEGAL_FORM.sub(lambda form: _FORMS[form[0].upper()], name)
    name = re.sub(r"(?<=[a-z])\((?=[A-Z])", " (", name)
    return _LAST_STOP.sub("", _DESCRIPTION.sub("", name)) if american else name


def _is_surname(word: str) -> bool:
    """Whether a word is a surname in capitals, and not the initials that end a company's name."""
    return (
        word.removeprefix("Mc").isupper()
        and word not in _FORMS
        and not _CAPITALS.fullmatch(word)
        and len(word) > 3
    )
