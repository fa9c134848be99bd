"""Judges' names as courts print them, and the bench that a caption lists."""

import re
from collections.abc import Iterable, Sequence

from argdesk.domain.display_names import join_words
from argdesk.text.letter_case import in_ordinary_case
from argdesk.text.patterns import LazyPattern, layout_words

LARGEST_BENCH = 30

_HONOURS = r"(?:the )?(?:(?:rt\.?|right) )?(?:hon(?:ou?rable|['’]ble|\.)? )?"
_AMERICAN_RANK = (
    r"(?:(?:senior|chief|acting|associate|presiding|vice|special|circuit|district|bankruptcy|magistrate"
    r"|president|retired|supervising|administrative|patent|law|united states|u\.s\.)[ -])*"
)
_TITLE_BEFORE = (
    r"(?P<appeal>(?:lord|lady) justices?)|(?P<high>(?:mrs?|ms|miss) justice)"
    r"|(?:mr\.? |madam )?(?P<justice>(?:(?:chief|associate|presiding|senior|acting|vice) )*justices?)"
    r"|(?:mrs?|ms)\. (?P<dotted>justice)"
    r"|(?P<honour>(?:his|her) honour(?: judge)?|hhj)"
    r"|(?:(?:deputy|upper|first-tier|tribunal|employment|high|court|insolvency|and|companies|icc|costs) )*"
    rf"{_AMERICAN_RANK}(?P<judge>judges?)"
    r"|(?P<kept>lord|lady|baroness|sir|dame|(?:deputy |senior |chief )?master|recorder|sheriff)"
    r"|(?P<plain>(?:mrs?|ms|dr)\.?)"
)
_TITLE_LETTERS = (
    r"(?:Acting )?(?:(?:[AV]\.? ?)?(?:[CPL]\.? ?|Ch\. ?|[AS]\. ?))?"
    r"J\.? ?J?\.?(?:A\.D\.?|S\.C\.?|E\.|[AIP]\.?)?"
    r"|MR|FM|SCJ|[JP]SC|DPSC|LCJ|V-C"
)
_TITLE_AFTER = (
    rf"(?P<letters>{_TITLE_LETTERS})|(?i:{_AMERICAN_RANK}(?P<rank>judge|justice)s?)"
    r"|(?i:(?P<office>(?:deputy |vice[- ])?president(?: of .*)?|rapporteur|master of the rolls|[qk]\.?c\.?"
    r"|acting as .*|[js]r\.?|iii?|[cdo]be|ad hoc judge|retired))"
)
_TITLE_ALONE = LazyPattern(_TITLE_AFTER)
_TITLED = LazyPattern(
    rf"(?i:{_HONOURS}(?:(?:{_TITLE_BEFORE}) )?)(?P<name>.+?)(?: (?!(?i:justice|judge)$)(?:{_TITLE_AFTER}))?"
)
_PRESIDING = LazyPattern(
    r"the (?:lord |lady )?(?:chief justice|president|chancellor|master of the rolls)", re.I
)
_SEPARATOR = LazyPattern(
    r"(?:,? (?:and|AND|&) (?!Companies|COMPANIES)|[,;] ?|^(?:and|AND) | (?:and|AND)$"
    r"|(?<=[a-z]) (?=Lord |Lady |Sir |Dame )(?<!The )(?<!the )(?<!able )(?<!Hon ))+"
)
_NAME_WORD = LazyPattern(r"(?:d['’])?(?:[^\W\d_]|[.’'-])+")
_ASIDE = LazyPattern(r" ?\([^()]*\)|\[[\d*]+\]|\*+|,? (?i:pro tem(?:pore|\.)?)")
_LONGEST_NAME = 6  # words
_BENCH_OPENING = LazyPattern(
    r"(?:^(?:before|b e f o r e|coram|present|judges?|bench|panel|tribunal(?: members)?(?= ?:))"
    r"\b(?:\(s\))? ?:?"
    r"|\b(?:coram|present|committee comprised):|\bcomposed of(?: the following (?:judges|members))?:?) ?",
    re.IGNORECASE,
)
_NOT_ON_BENCH = LazyPattern(
    r"(?:,? ?\band\b[^,]*, [\w ]{0,25}Registrar|(?<=JJ\.) (?!and\b)|(?<=Judges\.) ?(?!and\b)(?=\w)).*",
    re.IGNORECASE,
)


def judges_in(phrase: str, *, titled: bool = True) -> list[str]:
    """The judges of a phrase that holds only names and titles, as lawyers call them: "Bean LJ", "Lord Reed".

    Empty for any other phrase, and for one with no judicial title unless `titled` is false.
    """
    names: list[str] = []
    forms: list[str] = []
    shared = ""
    for piece in filter(None, _SEPARATOR.split(_ASIDE.sub("", phrase).strip(" ,:"))):
        if title := _TITLE_ALONE.fullmatch(piece) or _TITLE_ALONE.fullmatch(piece.rstrip(".")):
            form = _form_after(title)
        elif _PRESIDING.fullmatch(piece):
            names.append(in_ordinary_case(piece))
            forms.append("{}")
            continue
        elif (found := _TITLED.fullmatch(piece.removesuffix("."))) and _is_name(found["name"]):
            names.append(in_ordinary_case(found["name"]))
            forms.append(_form_before(found) or shared)
            # "Judges Alm and Borg" and "Alm and Borg JJ" share one title.
            shared = forms[-1] if not (found["kept"] or found["high"] or found["honour"]) else ""
            form = _form_after(found)
        else:
            return []
        if form and piece.endswith(".") and form.endswith(("J", "JA", "JP")):
            form = (
                form.replace("CJ", "C.J").replace("JA", "J.A").replace("PJ", "P.J").replace("JP", "J.P") + "."
            )
        for index in reversed(range(len(forms) if form else 0)):
            if forms[index]:
                break
            forms[index] = form
    if titled and not any(forms):
        return []
    return [(form or "{}").format(name) for form, name in zip(forms, names, strict=True)]


def _is_name(name: str) -> bool:
    parts = name.split()
    return (
        len(parts) <= _LONGEST_NAME
        and all(map(_NAME_WORD.fullmatch, parts))
        and all(
            part[0].isupper() or part in layout_words("name_particles") or part[1:2] in "'’" for part in parts
        )
        and not parts[-1].islower()
        and layout_words("not_names").isdisjoint(name.removeprefix("V. ").lower().replace(".", "").split())
        and not re.search(r"['’][sS]\b", name)
    )


def _form_before(found: re.Match[str]) -> str:
    """A template for the judge's name, such as "{} LJ", from the title before it; empty if none."""
    if found["appeal"]:
        return "{} LJ"
    if found["high"]:
        return "{} J"
    if found["honour"]:
        return "HHJ {}"
    if found["judge"]:
        return "Judge {}"
    title = found["kept"] or (found["justice"] or found["dotted"] or "").lower().removesuffix("s")
    return f"{title.title()} {{}}" if title else ""


def _form_after(found: re.Match[str]) -> str:
    """A template for the judge's name, such as "Judge {}", from the title after it; empty if none."""
    if found["letters"]:
        return "{} " + re.sub(r"Acting|[. ]", "", found["letters"]).replace("JJ", "J")
    if not found["rank"]:
        return ""
    chief = "Chief " if "chief justice" in found[0].lower() else ""
    return f"{chief}{found['rank'].title()} {{}}"


def surname(judge: str) -> str:
    """What tells one judge from another, in lower case: "hope" for "Lord Hope of Craighead"."""
    parts = re.sub(rf"(?i: of .*)| (?:{_TITLE_LETTERS})\.?$", "", judge).replace("-", " ").split()
    return parts[-1].lower().replace("’", "'") if parts else ""


def distinct_judges(judges: Iterable[str]) -> tuple[str, ...]:
    """Each judge once, by the name first given."""
    first: dict[str, str] = {}
    for judge in judges:
        first.setdefault(surname(judge), judge)
    return tuple(first.values())


def joined_names(judges: Sequence[str]) -> str:
    """Several judges as one name: "Judges Alm and Borg"."""
    for title in ("Judge", "Justice"):
        if len(judges) > 1 and all(judge.startswith(f"{title} ") for judge in judges):
            return f"{title}s " + joined_names([judge.removeprefix(f"{title} ") for judge in judges])
    return join_words(judges)


def bench_in(caption: Sequence[str]) -> tuple[tuple[str, ...], int]:
    """The judges listed after "Before", "Coram" or "composed of", and the index of the line after them."""
    # A publisher's "Panel" may lack a judge, so the court's own list comes first.
    for first, line in sorted(enumerate(caption), key=lambda pair: pair[1].startswith(("Panel:", "Judges:"))):
        if not (opening := _BENCH_OPENING.search(line)):
            continue
        # Only the European courts list their judges with no titles.
        titled = "composed" not in opening[0]
        judges: list[str] = []
        after = first
        for piece in (line[opening.end() :], *caption[first + 1 : first + 4 * LARGEST_BENCH]):
            names = _NOT_ON_BENCH.sub("", piece)
            found = judges_in(names, titled=titled and (bool(judges) or after > first + 1))
            if _is_filler(names):
                found = []
            if not (found or _is_filler(names)) or (
                found and not judges and after > first and piece.endswith(":")
            ):
                break
            # A name with a colon, or one that comes again, is the byline of the first judgment.
            is_byline = piece.endswith(":") or any(judge in judges for judge in found)
            if judges and (is_byline or (after == first + 1 and line.endswith("."))):
                break
            judges += (judge.removeprefix("Judge ") if not titled else judge for judge in found)
            after += 1
        if judges:
            return tuple(dict.fromkeys(judges)), after
    return (), 0


def _is_filler(line: str) -> bool:
    """Whether a line may stand among the judges' names: "and", an office, or a lone "Mr"."""
    rest = _ASIDE.sub("", line).strip(" -–_,:")
    return bool(
        re.fullmatch(r"(?i)|and|mrs?\.?|ms|sir|sitting (?:as|with).*", rest) or _TITLE_ALONE.fullmatch(rest)
    )
