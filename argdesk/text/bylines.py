"""Reads a byline, the line that opens a judge's opinion: who wrote it, who joined, and any dissent."""

import re
from itertools import pairwise
from typing import NamedTuple

from argdesk.domain.document import Stance
from argdesk.text.judges import judges_in, surname
from argdesk.text.patterns import LazyPattern, layout_pattern, layout_words

LONGEST_BYLINE = 400

_JUDICIAL_TITLE = LazyPattern(
    r"J\b|CJI|J(?i:udge|ustice)|L(?i:ord|ady)|(?i:sir|dame|baroness|master|recorder|sheriff) |HHJ|[QK]C"
    r"|The (?:Ch|Pre)"
)
_PLAIN_WORD = LazyPattern(
    r" (?!(?:and|of|d[aeiu]|d[eo][lnrs]|della|v[ao]n|l[ae]|ter|y|ad|hoc|the)\b)[a-z]+\b(?!['’])"
)
_OPENS_SENTENCE = LazyPattern(
    r"(?:The|In|It|This|That|A|An|On|As|For|If|We|I|There|He|She|They|But|At|To) [a-z\d]"
)
_NAMES_END = LazyPattern(
    r"""[ ,.]*? (?: [(:—–] | -- | (?<=J\.)\ ?- | $
      | \b(?i:with\ whom|joined\ by|(?:[a-z]+ly\ )?(?:dissent|concurr?)(?:ing|s)?|delivered|announced
             |dissented(?=,?\ and\ filed)|additional\ views|special\ concurrence|contra(?=\.$)
             |(?:writing\ )?for\ the\ (?:court|majority)
             |writing\ separately|dubitante|respecting|file[sd]|would)\b
      | (?:(?<=,\ J\.)|(?<=[A-Z]\ J\.)|(?<=[CJ]J\.)|(?<=C\.J\.)|(?<=Judge\.)|(?<=Justice\.))
        \ (?=[A-Z][a-z]*\ [a-z]) )""",
    re.VERBOSE,
)
_QUALIFIERS = LazyPattern(
    r"(?:(?!(?:(?<=\))|(?<=ing)|(?<=part)|(?<=ourt)|(?<=ment))\.? (?<!\w )[A-Z][a-z]*\b(?! [A-Z]))[^():—–-]"
    r"|(?<=\w)-(?=\w)|\([^()]*\)|:(?= ?\((?![a-z\d]\))))*"
)
_STATES_EXTENT = LazyPattern(
    r"[ ,.]*\(?(?:dissenting|concurring) (?:from|in|on|upon|as to) "
    r"(?:(?!(?:\w+ed|said|says|wrote|held|put|took|thought|made|that|is|was|had)\b)[\w’'-]+ ?\b){1,14}+[).:]*"
)
_MEMORANDUM = LazyPattern(
    r"(?:All concur,? except )?(?P<names>[A-Z][^:()]{2,90}?J\.(?: ?P\.)?),? (?:who )?"
    r"(?P<vote>(?:dissent|concur)s?\b[^:]{0,250}?(?i:memorandum|as follows)[^:]{0,80}): ?(?P<words>.*)"
)
_JOINERS = LazyPattern(
    r"(?:with whom|joined by|(?:in )?which) (?P<after>.+?)(?:,? (?:join|agree|concur|dissent)|\)|$)"
    r"|\((?P<before>[^()]+?),? (?:concurring|agreeing)\)",
    re.IGNORECASE,
)
_FOR_THE_COURT = LazyPattern(
    r"(?:delivered|announced|delivering|giving) the (?:\w+ )?(?:opinion|judgment)|for the (?:court|majority)"
)
_PER_CURIAM = LazyPattern(
    r"(?:P(?i:er curiam)|B(?i:y the court)|THE COURT(?=:|$))\.?(?:[:.*—–-]|\[|$| (?=[A-Z][a-z]))"
)
_KINDS = (
    r"(?:joint|jointly|partly|partial|partially|separate|special|specially|concurring|dissenting|individual|minority"
    r"|concurrence|in\ part|and|&)"
)
_OPINION_HEADING = LazyPattern(
    rf"""(?P<kind>(?:{_KINDS}(?:,?\ |/))*)
        (?P<noun>opinions?|declaration|statement\ of\ dissent|dissent|concurrence|concur|memorandum|statement
           |dissenting\ in\ part|additional\ views|judgment(?=\ of\ .{{5,60}}\ delivered\ )
           |(?:(?<=ing\ )|(?<=minority\ ))(?:judgment|reasons(?:\ for\ judgment)?))
        (?P<late_kind>(?:,?\ {_KINDS})*)
        (?:\ on\ (?:[\w’']+\ ){{0,4}}rehearing|\ by(?=:$))?
        (?:\ (?:of|(?:filed\ )?by:?)\ (?P<names>.+?)
           (?P<rest>,?\ \(?(?:joined\ by|(?:in\ )?which|with\ whom|dissenting|concurring|respecting)\b.*)?)?
        (?:,\ \w+\ \d\d?,\ \d{{4}}|\ delivered\ (?:\w+\ ){{0,2}}?the\ \d[\w ,]{{8,35}})?
        [.:]?(?:\ (?:filed|decided):?\ \w+\ \d\d?,\ \d{{4}})?""",
    re.VERBOSE | re.IGNORECASE,
)
_ANY_OFFICE = LazyPattern(
    r"""(?P<name>(?:[A-Z][\w.’'-]*\ ){0,3}(?:Ma?c|De|La|Van|O[’'])?[A-Z][A-Z’'-]{2,}),
        \ (?:[A-Z][\w.]*+\ ?){1,4},?\ ?
        (?P<qualifiers>\(?(?:with\ whom\ [^\d:]{3,200},\ )?(?:dissent|concurr)ing\b[^.:;“"]{0,150})[.:]?""",
    re.VERBOSE,
)
_HOLDS_A_VIEW = LazyPattern(
    r"(?P<names>[^\d(]{8,160}?)"
    r" (?:(?:is|are) of (?:the )?(?:opinion|view)|thinks?|believes?|concludes?) that "
)
_ASIDES = LazyPattern(
    r"(?<=[.e]),? (?:pro tem(?:pore|\.)?|sitting by (?:designation|assignment)"
    r"|\(temporarily assigned\)|\(Filed [^()]{8,25}\))(?=[,.:]|$)"
    r"|^(?:Per|Reasons for Judgment of) (?=.{5,60}\((?:dissenting|concurring)[a-z ]*\):)"
    r"|, after (?:stating|making) [a-z ]{8,60}(?=, delivered)"
)
_OFFICE_FIRST = LazyPattern(
    r"(?i:(?:vice )?chair(?:man|woman)?|member|commissioner) (?P<name>[A-Z][\w’'-]+),"
    r" (?P<qualifiers>(?:dissent|concurr)ing(?: in part| and dissenting)*)[.:]"
)
_VOTE = LazyPattern(r"\b(?:(?:dissent|concur)s?|dissented|file[sd]|would)\b", re.IGNORECASE)
_WRITES_SEPARATELY = LazyPattern(
    r"dissent|concurring|result|judgment|\bpart\b|reasons|(?:separate|special)|following"
)
_DELIVERED = LazyPattern(
    r"""(?:^|[.)]\ ?)(?:English\ version\ of\ the|The(?:\ following\ are\ the)?)
        \ (?P<noun>(?i:judgment|opinion|order|reasons))(?:\ (?:of|to)\ (?P<for>.{3,200}?))?
        (?:\ was|\ were)?\ delivered\ by\ ?:?\ ?(?P<rest>.*)""",
    re.VERBOSE,
)
_BYLINE_INSIDE_PARAGRAPH = LazyPattern(
    r"""\.[”"]?\ (?=(?:CONCURRING|DISSENTING)\ OPINION\ OF\ JUDGE
      | (?:[A-Z][A-Z.’'-]+\ ){0,3}[A-Z][A-Z’'-]{2,},\ (?:(?:[A-Z][a-z]+\ ){0,2}(?:Judge|Justice)|(?:C\.)?J\.)
        (?:$|,?\ \(?(?:dissenting|concurring)[a-z ,]*\)?[.:]))""",
    re.VERBOSE,
)
# In small letters a name may be a citation's, so it must follow the court's last words.
_BYLINE_AFTER_ORDER = LazyPattern(
    r"""\.(?:(?<=(?i:ffirmed|eversed|emanded|ordered)\.)|(?<=concur\.))
      \ (?=(?:(?i:(?:mr\.\ )?(?:chief\ )?justice)\ [A-Z][\w’'-]+|[A-Z][\w’'-]+,\ (?:C\.\ ?)?J\.)
        (?:,\ with\ whom\ [^:;]{5,150}?)?,?\ \(?(?:dissenting|concurring)(?:\ in\ part)?\)?[.:])""",
    re.VERBOSE,
)


class Byline(NamedTuple):
    """What a byline says. `joined_by` are the judges who sign another's opinion."""

    judges: tuple[str, ...] = ()
    stance: Stance = Stance.UNKNOWN
    joined_by: tuple[str, ...] = ()
    separate: bool = False
    """It says that the opinion is not the court's, though perhaps not which way it goes."""
    emphatic: bool = True
    """It has a byline's capitals or punctuation. A plain name may only head a part about another judge."""
    announced: bool = False
    """It uses the reporter's formula, "The judgment of … was delivered by"."""
    words: str = ""
    """The opinion's first words, where they follow on the same line."""
    vote: bool = False
    """It records a vote, "Alm, J., dissents", and the judge's reasons may or may not follow."""


def byline_in(line: str) -> Byline | None:
    """Read a paragraph, without its number, as a byline; None if it is not one."""
    line = line[:LONGEST_BYLINE]
    if "delivered by" in line and (found := _DELIVERED.search(line)):
        return _byline_from_delivered_by(found)
    if line.startswith("OPINION OF THE COURT delivered by "):  # as Scottish courts put it
        return Byline(tuple(judges_in(line.partition(" by ")[2].partition(",")[0])), Stance.MAJORITY)
    if (
        line.startswith("The ")
        and (found := _OPINION_HEADING.fullmatch(line, 4))
        and found["kind"]
        and found["names"]
    ):
        return _byline_from_heading(found)
    if _OPENS_SENTENCE.match(line):
        return None
    if found := _PER_CURIAM.match(line):
        return Byline(stance=Stance.MAJORITY, words=line[found.end() :].strip("* "))
    if line[:1].isupper() and (found := _OPINION_HEADING.fullmatch(line)):
        return _byline_from_heading(found)
    if not (_JUDICIAL_TITLE.search(line, 0, 80) or line.startswith(("concurring", "dissenting"))):
        return _byline_with_any_title(line)
    if ":" in line and (found := _MEMORANDUM.match(line)) and (judges := judges_in(found["names"])):
        joined_by, own = _joiners(found["vote"])
        return Byline(tuple(judges), _stance(own), joined_by, separate=True, words=found["words"])
    if line.startswith(("By ", "All concur")):
        line = re.sub(r"^(?:By|All concur,? except) (.{3,80}?)(?:, who\b|(?=, \w+ing))", r"\1,", line)
    line = _ASIDES.sub("", line)
    return _byline_from_names(line) or _byline_from_reporters_note(line) or _byline_with_any_title(line)


def split_at_bylines(paragraph: str) -> list[str]:
    """Cut a paragraph before each byline that a lost line break has left inside it."""
    cuts = [
        found.end()
        for found in _BYLINE_INSIDE_PARAGRAPH.finditer(paragraph)
        if not re.search(
            r"(?:^|[ .])(?:[A-Z]|M[Rr]|St|ST|H[Oo][Nn]|\W*\d+)$",
            paragraph[max(0, found.start() - 8) : found.start()],
        )
        or "OPINION" in paragraph[found.end() : found.end() + 20]
    ]
    if "dissenting" in paragraph or "concurring" in paragraph:
        cuts = sorted({*cuts, *(found.end() for found in _BYLINE_AFTER_ORDER.finditer(paragraph))})
    return [paragraph[start:end].rstrip() for start, end in pairwise([0, *cuts, len(paragraph)])]


def opens_opinion(line: str) -> bool:
    """Whether a paragraph is a byline and nothing more, as the heading of an opinion is."""
    if len(line) > LONGEST_BYLINE:
        return False
    byline = byline_in(line)
    return bool(byline and byline.emphatic and not byline.words and not byline.vote) or bool(
        layout_pattern("opinion_heading").fullmatch(line)
    )


def _stance(qualifiers: str) -> Stance:
    lowered = qualifiers.lower()
    if _FOR_THE_COURT.search(lowered):
        return Stance.MAJORITY
    if "dissent" in lowered or re.search(r"\b(?:minority|contra)\b", lowered):
        return Stance.DISSENTING
    agrees = any(word in lowered for word in ("concur", "dubitante", "respecting", "additional views"))
    return Stance.CONCURRING if agrees else Stance.UNKNOWN


def _joiners(qualifiers: str) -> tuple[tuple[str, ...], str]:
    """The judges who join, and the qualifiers without them."""
    found = _JOINERS.search(qualifiers)
    judges = judges_in(found["after"] or found["before"], titled=bool(found["before"])) if found else []
    if not found or not (judges or found["after"]):
        return (), qualifiers
    rest = qualifiers[found.end("after") if found["after"] else found.end() :]
    return tuple(judges), qualifiers[: found.start()] + re.sub(r"^,? concur(?:s|red)?\b", "", rest)


def _byline_from_names(line: str) -> Byline | None:
    """Read the usual form, which begins with the names: "ALM, J., dissenting." """
    # No name has any other word in small letters, so the names end by the first such word.
    plain = _PLAIN_WORD.search(line)
    end, found = _NAMES_END.search(line, 0, plain.end() + 40 if plain else len(line)), None
    if plain and end and end.start() > plain.start():
        return None
    if end is None or not (found := _QUALIFIERS.match(line, end.start())):
        return None
    names = line[: end.start()] + ("." if line.startswith(".", end.start()) else "")
    judges = judges_in(names, titled=not re.search(r"[QK]C$", names)) if end.start() else []
    runs_on = end[0].endswith(" ")
    qualifiers, rest = ("", line[end.end() :]) if runs_on else (found[0], line[found.end() :])
    # The opinion's first sentence may follow with no stop between.
    if opening := re.search(r"(?<=dissenting) I |(?<=concurring) I ", qualifiers):
        qualifiers, rest = qualifiers[: opening.start()], qualifiers[opening.start() :] + rest
    small = re.findall(r"\b[a-z]+\b(?!['’])", qualifiers)
    known = layout_words("byline_words").issuperset(small) or _STATES_EXTENT.fullmatch(qualifiers)
    if (end.start() and not judges) or not known:
        return None
    joined_by, own = _joiners(qualifiers)
    stance = _stance(own)
    vote = bool(_VOTE.search(own))
    # One who only concurs, or joins another's dissent, has no opinion of their own.
    if vote and not rest.startswith(":") and (not _WRITES_SEPARATELY.search(own.lower()) or "in this" in own):
        return None
    if (not judges and stance is Stance.UNKNOWN) or (
        re.search(r"[QK]C$", names) and not rest.startswith(":")
    ):
        return None
    capitals = bool(re.search(r"[A-Z]{3}", names))
    emphatic = bool(joined_by or stance is not Stance.UNKNOWN or capitals or ":" in qualifiers + rest[:1])
    emphatic |= "," in names or (names.endswith(".") and bool(rest))
    separate = stance in (Stance.CONCURRING, Stance.DISSENTING) or vote or "separate" in own
    vote &= not rest.startswith(":") and "following" not in own
    return Byline(tuple(judges), stance, joined_by, separate, emphatic, False, rest.lstrip(".:—–- "), vote)


def _byline_from_reporters_note(line: str) -> Byline | None:
    """Read a note such as "MR. JUSTICE ALM is of the opinion that the judgment should be affirmed"."""
    found = _HOLDS_A_VIEW.match(line) if "JUSTICE" in line else None
    judges = judges_in(found["names"]) if found else []
    return Byline(tuple(judges), separate=True, vote=True) if judges else None


def _byline_with_any_title(line: str) -> Byline | None:
    """Read a name in capitals that dissents or concurs, with a title that is rare or misprinted."""
    if "dissenting" not in line and "concurring" not in line:
        return None
    found = _ANY_OFFICE.fullmatch(line) or _OFFICE_FIRST.fullmatch(line)
    judges = judges_in(found["name"], titled=False) if found else []
    if not found or not judges:
        return None
    joined_by, own = _joiners(found["qualifiers"])
    return Byline(tuple(judges), _stance(own), joined_by, separate=True)


def _byline_from_heading(found: re.Match[str]) -> Byline | None:
    """Read a heading such as "DISSENTING OPINION OF JUDGE ALM"."""
    kind = f"{found['kind']}{found['noun']}{found['late_kind']}".lower()
    names = found["names"] or ""
    joined_by, own = _joiners(found["rest"] or "")
    stance = _stance(f"{kind} {own}")
    bare = kind in ("opinion", "opinions", "declaration", "memorandum", "statement", "judgment")
    judges = judges_in(names, titled=bare and "by:" not in found[0])
    if (bare and not judges) or (
        names and not judges and not (found[0].isupper() or names.startswith("Judge"))
    ):
        return None
    if found["noun"].lower() in ("memorandum", "statement") and stance is Stance.UNKNOWN:
        return None
    separate = kind not in ("opinion", "judgment") or stance is not Stance.UNKNOWN
    emphatic = bool(names) and (separate or names.isupper() or kind == "judgment")
    return Byline(tuple(judges), stance, joined_by, separate, emphatic)


def _byline_from_delivered_by(found: re.Match[str]) -> Byline | None:
    """Read "The judgment of the Court was delivered by" and the name after it."""
    rest = re.sub(r"^\[?\d+[.\]]? |//", "", found["rest"])
    author = _byline_from_names(rest) or Byline(tuple(judges_in(rest, titled=False)))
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


def with_stated_joiners(byline: Byline, last_line: str) -> Byline:
    """The byline with the judges of a closing line such as "Alm and Borg, JJ., concurred with Crane, J." """
    names, _, author = last_line[:LONGEST_BYLINE].partition(" concurred with ")
    if byline.joined_by or not author or [*map(surname, judges_in(author))] != [*map(surname, byline.judges)]:
        return byline
    return byline._replace(joined_by=tuple(judges_in(names)))


def recorded_votes(line: str) -> list[str]:
    """The judges of a closing line such as "Alm and Borg, JJ., concur." """
    found = re.fullmatch(
        r"(.{4,200}?),? (?:concur(?:s|red|ring)?|joins?)(?: in this (?:opinion|dissent))?\.?", line
    )
    return judges_in(found[1]) if found else []
