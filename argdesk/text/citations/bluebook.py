"""American parties and courts, abbreviated as the Bluebook has them in a citation."""

import re
from functools import cache

from argdesk.text.citations.word_lists import citation_rules

_ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth eleventh federal columbia"
_SHORT_ORDINALS = "1st 2d 3d 4th 5th 6th 7th 8th 9th 10th 11th Fed. D.C."
_CIRCUITS = dict(zip(_ORDINALS.split(), _SHORT_ORDINALS.split(), strict=True))
_NUMBERED_CIRCUIT = re.compile(
    r"^(?:C\.?A\.? ?([1-9]|1[01]|DC|Fed)\b[.,]?|([1-9]|1[01]) ?(?:[a-z]{2} )?Cir\b\.?,?)$"
)
_DISTRICT = re.compile(r"\b(?:(north|south|east|west)ern|(middle|central)) district\b")
_SUPREME = re.compile(r"supreme court of (?:the )?united states|(?:united states|u\.s\.) supreme court")
_BETWEEN_PARTIES = re.compile(r"( v\. | ex rel\. |^In re |^Ex parte |^Matter of |\(In re )")
_WORD = re.compile(r"(?<![\w'’./-])(?:[A-Z][a-z]+|and(?! (?:[Oo]thers|[Aa]nother)))(?![\w./-]|['’]\w)")
_SECOND_FIRM = re.compile(r"(\b(?:Co|Corp|Bros|R\.R)\.|\bAss'n),? (?:Inc|Ltd)\.(?=$| \()")
_PLACE_ALONE = re.compile(r"(?:(?:The )?(?:City|County|Town|Village|Township|Borough|Parish) of )?(.*)")


@cache
def _word_abbreviations() -> dict[str, str]:
    """The abbreviation of each word that has one in a party's name."""
    from reporters_db import CASE_NAME_ABBREVIATIONS

    rules = citation_rules("bluebook")
    short = {word: one for one, words in CASE_NAME_ABBREVIATIONS.items() for word in words}
    short |= rules["words"]
    for word, one in list(short.items()):
        plural = re.sub(r"(?<=[^aeiou])y$", "ie", word) + "s"
        if not word.endswith("s") and len(one) > 2:
            short.setdefault(plural, re.sub(r"s?\.$", "s.", one) if one[-1] == "." else f"{one}s")
    return {word: one for word, one in short.items() if word not in rules["in_full"]}


@cache
def _states() -> tuple[dict[str, str], re.Pattern[str]]:
    """Each state's abbreviation by its lower-case name, and a pattern for those names."""
    from reporters_db import STATE_ABBREVIATIONS

    short = {state.lower(): one for one, state in STATE_ABBREVIATIONS.items()} | citation_rules("bluebook")[
        "places"
    ]
    return short, re.compile(rf"(?i)\b(?:{'|'.join(sorted(short, key=len, reverse=True))})\b(?!['’-])")


def abbreviations() -> set[str]:
    """Every abbreviated word that a party's name may hold, without its full stop."""
    from reporters_db import CASE_NAME_ABBREVIATIONS

    every = (*_word_abbreviations().values(), *CASE_NAME_ABBREVIATIONS, *_states()[0].values())
    return {one[:-1] for one in every if one.endswith(".")}


def abbreviated_name(name: str) -> str:
    """Abbreviate a case's name: "Dale Insurance Company, Inc. v. Ohio" gives "Dale Ins. Co. v. Ohio"."""
    pieces = _BETWEEN_PARTIES.split(name)
    return "".join(piece if at % 2 else _abbreviated_party(piece) for at, piece in enumerate(pieces))


def _abbreviated_party(name: str) -> str:
    states, state = _states()
    name = re.sub(
        r"^(?:United States of America|U\. ?S\.)$", "United States", re.sub(r",? et al\.?$", "", name)
    )
    if initials := citation_rules("bluebook")["agencies"].get(name.removeprefix("United States ")):
        return str(initials)
    name = re.sub(r"\b(Inc|Corp|Co|Ltd)(?![\w.'-])", r"\1.", name)
    name = re.sub(r"\b(Ass|Dep|Nat|Gov)(n|t|l)\.", r"\1'\2", name)
    alone = _PLACE_ALONE.fullmatch(name)
    # A state that is itself the party, and a surname, stay whole.
    if (" " not in name and name != "Commissioner") or (
        alone and alone[1].lower() in (*states, "united states")
    ):
        return name
    name = state.sub(lambda found: states[found[0].lower()], name).replace("United States", "U.S.")
    return _SECOND_FIRM.sub(r"\1", _WORD.sub(lambda word: _word_abbreviations().get(word[0], word[0]), name))


def abbreviated_court(court: str) -> str:
    """A court as "5th Cir.", "S.D.N.Y." or "Or. Ct. App."; unchanged if it names no circuit or state."""
    plain = " ".join(court.lower().split())
    if _SUPREME.fullmatch(plain):
        return "U.S."
    if circuit := re.search(rf"\b({'|'.join(_CIRCUITS)}) circuit\b", plain):
        if "bankruptcy appellate" in plain:
            return f"B.A.P. {_CIRCUITS[circuit[1]]} Cir."
        if not _states()[1].search(plain.replace("district of columbia", "")):
            return f"{_CIRCUITS[circuit[1]]} Cir."
    states, state = _states()
    rules = citation_rules("bluebook")
    if not (found := state.search(plain)):
        return next((short for words, short in rules["national"].items() if words in plain), court)
    place = states[found[0]]
    if re.match(r"(?:united states|u\.s\.) court of appeals", plain):
        return f"{place} Cir."
    if re.search(r"united states|u\.s\.|bankruptcy court|district court.* district of", plain):
        part = _DISTRICT.search(plain)
        district = f"{(part[1] or part[2])[0].upper()}.D." if part else "D."
        return spaced_court(("Bankr." if "bankruptcy" in plain else "") + district + place)
    levels = rules["states"].get(found[0], {}) | {
        words: short
        for words, short in rules["levels"].items()
        if words not in rules["states"].get(found[0], {})
    }
    level = next((short for words, short in levels.items() if words in plain), None)
    return court if level is None else f"{place} {level}".strip()


def court_unless_implied(court: str, report: str) -> str:
    """The abbreviated court, or nothing where the report implies it, as "12 Or. App. 3" does."""
    series = re.sub(r"^\d+ | ?(?:\d(?:d|th) )?\d+$", "", report)
    if court == "U.S.":
        return "" if series in ("U.S.", "U. S.", "S. Ct.", "L. Ed.") else court
    return "" if series and series == court.replace("Ct. App.", "App.").replace("App. Ct.", "App.") else court


def spaced_court(court: str) -> str:
    """Space an abbreviated court as the Bluebook does: "Bankr.W.D.Okla." gives "Bankr. W.D. Okla."."""
    court = _NUMBERED_CIRCUIT.sub(
        lambda found: _circuit(found[1] or found[2]), court.replace("Bkrtcy", "Bankr")
    )
    court = re.sub(r"\b([23])[nr]?d\b\.?", r"\1d", re.sub(r"(?<=[.,])(?=\w)|(?<=[a-z])(?=Cir)", " ", court))
    spaced = re.sub(r"(?<=\b[A-Z]\.) (?=[A-Z]\.)(?!W\. Va\.)", "", court).rstrip(", ")
    return f"{spaced}," if re.search(r"\d,$", court) else spaced


def _circuit(number: str) -> str:
    """A circuit as the Bluebook has it, from its number or letters: "5" gives "5th Cir."."""
    named = {"DC": "D.C.", "Fed": "Fed."}
    return f"{named.get(number) or _SHORT_ORDINALS.split()[int(number) - 1]} Cir."
