"""The line that opens one judge's opinion: who wrote it, who joined, and whether it says that it dissents."""

import re
from typing import NamedTuple

from argdesk.domain.document import Stance
from argdesk.text.conventions import pattern, words
from argdesk.text.judges import judges_in

LONGEST_BYLINE = 400

_SIGN = re.compile(
    r"J\b|CJI|J(?i:udge|ustice)|L(?i:ord|ady)|(?i:sir|dame|baroness|master|recorder|sheriff) |HHJ|[QK]C"
    r"|The (?:Ch|Pre)"
)
_PLAIN_WORD = re.compile(
    r" (?!(?:and|of|d[aeiu]|d[eo][lnrs]|della|v[ao]n|l[ae]|ter|y|ad|hoc|the)\b)[a-z]+\b(?!['’])"
)
_OPENS_SENTENCE = re.compile(
    r"(?:The|In|It|This|That|A|An|On|As|For|If|We|I|There|He|She|They|But|At|To) [a-z\d]"
)
_NAMES_END = re.compile(
    r"""[ ,.]*? (?: [(:—–] | -- | (?<=J\.)\ ?- | $
      | \b(?i:with\ whom|joined\ by|(?:specially\ )?(?:dissent|concurr?)(?:ing|s)?|delivered|announced
             |(?:writing\ )?for\ the\ (?:court|majority))\b
      | (?:(?<=,\ J\.)|(?<=[A-Z]\ J\.)|(?<=[CJ]J\.)|(?<=C\.J\.)|(?<=Judge\.)|(?<=Justice\.))
        \ (?=[A-Z][a-z]*\ [a-z]) )""",
    re.VERBOSE,
)
_QUALIFIERS = re.compile(
    r"(?:(?!(?:(?<=\))|(?<=ing)|(?<=part)|(?<=ourt)|(?<=ment))\.? (?<!\w )[A-Z][a-z]*\b(?! [A-Z]))[^():—–-]"
    r"|-(?=\w)|\([^()]*\)|:(?= ?\((?![a-z\d]\))))*"
)
_JOINERS = re.compile(
    r"(?:with whom|joined by|in which) (?P<after>.+?)(?:,? (?:join|agree|concur|dissent)|\)|$)"
    r"|\((?P<before>[^()]+?),? (?:concurring|agreeing)\)",
    re.IGNORECASE,
)
_FOR_THE_COURT = re.compile(
    r"(?:delivered|announced|delivering|giving) the (?:\w+ )?(?:opinion|judgment)|for the (?:court|majority)"
)
_PER_CURIAM = re.compile(
    r"(?:P(?i:er curiam)|B(?i:y the court)|THE COURT(?=:|$))\.?(?:[:.*—–-]|\[|$| (?=[A-Z][a-z]))"
)
_HEADED = re.compile(
    r"""(?P<kind>(?:(?:joint|jointly|partly|partially|separate|concurring|dissenting|individual|and),?\ )*)
        (?P<noun>opinions?|declaration|statement\ of\ dissent|dissent|concurrence|concur)
        (?:\ (?:of|by:?)\ (?P<names>.+?)(?P<rest>,?\ \(?(?:joined\ by|in\ which|with\ whom)\ .+)?)?[.:]?""",
    re.VERBOSE | re.IGNORECASE,
)
_DELIVERED = re.compile(
    r"""(?:^|[.)]\ ?)(?:English\ version\ of\ the|The(?:\ following\ are\ the)?)
        \ (?P<noun>(?i:judgment|opinion|order|reasons))(?:\ (?:of|to)\ (?P<for>.{3,200}?))?
        (?:\ was|\ were)?\ delivered\ by\ ?:?\ ?(?P<rest>.*)""",
    re.VERBOSE,
)


class Byline(NamedTuple):
    judges: tuple[str, ...] = ()
    stance: Stance = Stance.UNKNOWN
    joined_by: tuple[str, ...] = ()
    separate: bool = False
    """It says that the opinion is not the court's, though perhaps not which way it goes."""
    emphatic: bool = True
    """Set as courts set a byline. A name alone, in small letters, may head a part about another judge."""
    announced: bool = False
    """In the reporter's formula, "The judgment of … was delivered by"."""
    words: str = ""
    """Those of the opinion that follow on the same line."""


def byline_in(line: str) -> Byline | None:
    """What a paragraph, without its number, says if it opens an opinion."""
    line = line[:LONGEST_BYLINE]
    if "delivered by" in line and (found := _DELIVERED.search(line)):
        return _delivered(found)
    if line.startswith("The ") and (found := _HEADED.fullmatch(line, 4)) and found["kind"] and found["names"]:
        return _headed(found)
    if _OPENS_SENTENCE.match(line):
        return None
    if found := _PER_CURIAM.match(line):
        return Byline(stance=Stance.MAJORITY, words=line[found.end() :].strip("* "))
    if line[:1].isupper() and (found := _HEADED.fullmatch(line)):
        return _headed(found)
    return (
        _named(line) if _SIGN.search(line, 0, 80) or line.startswith(("concurring", "dissenting")) else None
    )


def opens_opinion(line: str) -> bool:
    """Whether a paragraph is a byline and nothing more, as the heading of an opinion is."""
    if len(line) > LONGEST_BYLINE:
        return False
    byline = byline_in(line)
    return bool(byline and byline.emphatic and not byline.words) or bool(
        pattern("opinion_heading").fullmatch(line)
    )


def _stance(qualifiers: str) -> Stance:
    lowered = qualifiers.lower()
    if _FOR_THE_COURT.search(lowered):
        return Stance.MAJORITY
    if "dissent" in lowered:
        return Stance.DISSENTING
    return Stance.CONCURRING if "concur" in lowered else Stance.UNKNOWN


def _joiners(qualifiers: str) -> tuple[tuple[str, ...], str]:
    """The judges who join, and the qualifiers without them."""
    found = _JOINERS.search(qualifiers)
    judges = judges_in(found["after"] or found["before"], titled=bool(found["before"])) if found else []
    if not found or not (judges or found["after"]):
        return (), qualifiers
    rest = qualifiers[found.end("after") if found["after"] else found.end() :]
    return tuple(judges), qualifiers[: found.start()] + re.sub(r"^,? concur(?:s|red)?\b", "", rest)


def _named(line: str) -> Byline | None:
    # No name has any other word in small letters, so the names end by the first such word.
    plain = _PLAIN_WORD.search(line)
    end, found = _NAMES_END.search(line, 0, plain.end() + 40 if plain else len(line)), None
    if plain and end and end.start() > plain.start():
        return None
    if end is None or not (found := _QUALIFIERS.match(line, end.start())):
        return None
    names = line[: end.start()] + "." * line.startswith(".", end.start())
    judges = judges_in(names, titled=not re.search(r"[QK]C$", names)) if end.start() else []
    runs_on = end[0].endswith(" ")
    qualifiers, rest = ("", line[end.end() :]) if runs_on else (found[0], line[found.end() :])
    small = re.findall(r"\b[a-z]+\b(?!['’])", qualifiers)
    if (end.start() and not judges) or not words("byline_words").issuperset(small):
        return None
    joined_by, own = _joiners(qualifiers)
    stance = _stance(own)
    # "Alm, J., dissents." records a vote; reasons follow only after a colon.
    if re.search(r"\b(?:dissent|concur)s?\b", own, re.IGNORECASE) and not rest.startswith(":"):
        return None
    if (not judges and stance is Stance.UNKNOWN) or (
        re.search(r"[QK]C$", names) and not rest.startswith(":")
    ):
        return None
    capitals = bool(re.search(r"[A-Z]{3}", names))
    emphatic = bool(joined_by or stance is not Stance.UNKNOWN or capitals or ":" in qualifiers + rest[:1])
    emphatic |= "," in names or (names.endswith(".") and bool(rest))
    separate = stance in (Stance.CONCURRING, Stance.DISSENTING)
    return Byline(tuple(judges), stance, joined_by, separate, emphatic, words=rest.lstrip(".:—–- "))


def _headed(found: re.Match[str]) -> Byline | None:
    kind = f"{found['kind']}{found['noun']}".lower()
    names = found["names"] or ""
    judges = judges_in(names, titled=kind in ("opinion", "declaration"))
    if (kind in ("opinion", "opinions", "declaration") and not judges) or (
        names and not judges and not (found[0].isupper() or names.startswith("Judge"))
    ):
        return None
    separate = kind != "opinion"
    emphatic = bool(names) and (separate or names.isupper())
    return Byline(tuple(judges), _stance(kind), _joiners(found["rest"] or "")[0], separate, emphatic)


def _delivered(found: re.Match[str]) -> Byline | None:
    rest = re.sub(r"^\[?\d+[.\]]? |//", "", found["rest"])
    author = _named(rest) or Byline(tuple(judges_in(rest, titled=False)))
    if rest and not author.judges and found["for"] not in ("the Court", "the court") and "—" not in rest[:60]:
        return None
    separate = found["noun"] == "reasons" or author.separate
    joined_by = tuple(judge for judge in judges_in(found["for"] or "") if judge not in author.judges)
    return author._replace(
        stance=author.stance if separate else Stance.MAJORITY,
        joined_by=joined_by or author.joined_by,
        separate=separate,
        emphatic=True,
        announced=True,
    )


def recorded_votes(line: str) -> list[str]:
    """The judges of a closing line such as "Alm and Borg, JJ., concur." """
    found = re.fullmatch(
        r"(.{4,200}?),? (?:concur(?:s|red|ring)?|joins?)(?: in this (?:opinion|dissent))?\.?", line
    )
    return judges_in(found[1]) if found else []
