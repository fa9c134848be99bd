"""Finds the numbers that identify a case: application and case numbers, ECLIs, neutral citations, reports.

Every repetition in a pattern is bounded, so that the work at any one place is too.
"""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from argdesk.domain.display_names import join_words
from argdesk.text.citations.citation import AuthorityKind
from argdesk.text.citations.word_lists import series_key, us_reporters, word_list


class CaseIdentifier(NamedTuple):
    """One such number in the text. `shown` is its form for a table of authorities."""

    start: int
    end: int
    keys: tuple[str, ...]
    """Empty where the report does not single out one case, as in "ECHR 2000-II"."""
    shown: str
    kind: AuthorityKind
    series: str
    """The law report or kind of number. One case has one identifier in each series."""
    stands_alone: bool = True
    """It is a citation even with no name beside it."""


_APPLICATION = r"\d{1,6}/\d\d(?![\d/])"
_EU_NUMBER = (
    r"(?:[CTF] ?-? ?)?(?:\d{1,3}(?: to |-| ))?\d{1,4}/\d\d(?![\d/])"
    r"(?: ?(?:P\(R\)|(?:PPU|P|RX[ -]II|R|RENV|DEP)\b))?"
)
_MORE = r"(?:(?:,| and|, and| to| &| et| ?;(?= \d{{4}})) {0}){{0,40}}+"
_APPLICATIONS = _APPLICATION + _MORE.format(_APPLICATION) + r"(?P<others> and \d+ other(?:s| applications?))?"
# A pattern that opens so is searched for several times faster than one that opens with \b.
_FIRST_DIGIT = r"\d(?<!\w\d)"
_CANADIAN = rf"({_FIRST_DIGIT}\d{{0,3}}) ((?:[A-Z]\.){{2,5}} \(\d(?:d|th|nd|rd)\)) (\d{{1,4}})\b"
_SERIES = r"(?:[A-Z][A-Za-z.'&]{0,11}+ ?(?:& )?){1,4}+(?:\([A-Z][A-Za-z.]{0,7}\) )?"
_YEAR = r"(?:1[5-9]|20)\d\d"
_CELEX = re.compile(r"6\d\d(\d\d)([CTF])[JO](\d{4})")
_MONTH = re.compile(r"(?:JAN|FEB|MAR|APR|JUN|JUL|AUG|SEPT?|OCT|NOV|DEC|MAY)$")
_ANY_REPORT = re.compile(
    rf"(?P<report>(?:JT |ILR |AIR ?)?(?:(?:[\[(] ?)?(?P<year>{_YEAR})(?:-\d{{1,4}})?(?: ?[\])])?,? ?"
    rf"(?!(?<=\d)\d))?"
    rf"(?:\(?Suppl?\.?\)? ?)?"
    r"(?:\(?(?P<volume>\d{1,4})\)? ?)?"
    r"(?P<series>(?:(?!D/)[A-Z][A-Za-z.'&]{0,13}+(?:(?<=\.)-(?=[A-Z][a-z]))? ?(?:& |de )?){1,5}+"
    r"(?:\([A-Z][A-Za-z.& ]{0,9}\) ?)?(?P<edition>\(?\d(?:d|th|nd|rd)\b\)? )?)"
    r"(?:¶ ?|No\. ?|(?<=[.)] )para\. (?=\d\d,))?"
    r"(?P<page>(?:D/|I-)?\d{1,7}(?:(?<=[¶.] \d\d),-?\d{3}|-\d{3}(?<=R \d\d-\d{3}))?)(?![\w/]))"
)
_REPORT_BEFORE = re.compile(
    rf"(?<![\w.,-]){_ANY_REPORT.pattern}(?: \(QL\))?(?:, (?:at )?[\d,-]+)?(?:,| ?[:=]) ?\Z"
)
_NO_SERIES = re.compile(
    r"(?:JAN|FEB|MAR|APR|MAY|JUN|JUL|AUG|SEP|OCT|NOV|DEC)(?:UARY|RUARY|CH|IL|E|Y|UST|T|TEMBER|OBER|EMBER)?$"
    r"|(?:USCA?N?|USCCAN|CFR|STAT|FEDREG|UST|NOS?|ART|ARTICLE|SECTION|PARA|IN|SEE|AT|ON|THE|ID|ECHR"
    r"|REPORTS)$|.*ACT$"
)
# The place that a reporter has yet to give a case: "--- U.S. ---".
BLANK_REPORT = (
    r"(?:\d{3} |[-—_]{1,6} ?)?(?:U\. ?S\.|S\. ?Ct\.|L\. ?Ed\.(?: ?2d)?|F\. ?[234](?:d|th)) ?[-—_]{1,6}"
)
_MOST_RELIABLE_FIRST = ("echr:", "eu:", "ECLI:", "neutral:", "us:", "report:")


def find_identifiers(text: str) -> list[CaseIdentifier]:
    """The identifiers that their form alone gives away, in order and without overlaps."""
    found = [one for pattern, read in _READERS for match in pattern.finditer(text) if (one := read(match))]
    return list(_without_overlaps(sorted(found, key=lambda one: (one.start, -one.end))))


def other_report(text: str, start: int, limit: int) -> CaseIdentifier | None:
    """A report in any series, between `start` and `limit`. It counts only after a name or another report."""
    bracket = re.search(r"[(\[] ?\Z", text[max(0, start - 2) : start])
    for at in (start - len(bracket[0]), start) if bracket else (start,):
        if (match := _ANY_REPORT.match(text, at)) and match.end() <= limit:
            return _any_report(match)
    return None


def other_report_before(text: str, earliest: int, end: int) -> CaseIdentifier | None:
    """A report in any series that stops at `end`, as the first of several parallel reports does."""
    match = _REPORT_BEFORE.search(text, max(earliest, end - 60), end)
    return _any_report(match) if match else None


def _any_report(match: re.Match[str]) -> CaseIdentifier | None:
    series, shown = series_key(match["series"]), match["report"].replace(",-", ",")
    # The bracket may be one that holds the whole citation.
    shown = shown[1:] if shown.count("(") + shown.count("[") > shown.count(")") + shown.count("]") else shown
    printed = re.search(r"\.|[A-Z].*[A-Z]", match["series"]) or match["year"]
    printed = printed or re.match(rf" \({_YEAR}\)", match.string[match.end() : match.end() + 7])
    placed = match["year"] or match["volume"] or re.search(r"¶|para\.", shown)
    if not (printed and placed) or (_NO_SERIES.match(series) and match["series"].strip() != "A.P.R."):
        return None
    key = " ".join(
        filter(None, ("" if match["edition"] else match["year"], match["volume"], series, match["page"]))
    )
    return CaseIdentifier(
        *match.span("report"), (f"report:{key}",), shown, AuthorityKind.OTHER_CASE, series, stands_alone=False
    )


def most_reliable_first(keys: list[str]) -> tuple[str, ...]:
    """The keys without repeats, with application and case numbers before reports and names."""

    def rank(key: str) -> int:
        return next(
            (at for at, prefix in enumerate(_MOST_RELIABLE_FIRST) if key.startswith(prefix)),
            len(_MOST_RELIABLE_FIRST),
        )

    return tuple(sorted(dict.fromkeys(keys), key=rank))


def celex_key(identifier: str) -> str | None:
    """The key of the case that EUR-Lex files under this number."""
    match = _CELEX.fullmatch(identifier)
    return f"eu:{match[2]}-{int(match[3])}/{match[1]}" if match else None


def _without_overlaps(identifiers: list[CaseIdentifier]) -> Iterator[CaseIdentifier]:
    reached = 0
    for identifier in identifiers:
        if identifier.start >= reached:
            reached = identifier.end
            yield identifier


def _ecli(match: re.Match[str]) -> CaseIdentifier:
    code = match[1].upper()
    kinds = {"EU": AuthorityKind.LUXEMBOURG, "CE": AuthorityKind.STRASBOURG}
    return CaseIdentifier(
        *match.span(), (f"ECLI:{code}",), match[0], kinds.get(code[:2], AuthorityKind.OTHER_CASE), "ECLI"
    )


def _application(match: re.Match[str]) -> CaseIdentifier:
    numbers = re.findall(_APPLICATION, match[0])
    shown = join_words(numbers) + (match["others"] or "")
    shown = f"nos. {shown}" if " " in shown else f"no. {shown}"
    keys = tuple(f"echr:{number}" for number in numbers)
    return CaseIdentifier(
        *match.span(), keys, shown, AuthorityKind.STRASBOURG, "application", stands_alone=bool(match[1])
    )


def _eu_case(match: re.Match[str]) -> CaseIdentifier:
    numbers = re.findall(r"(?:([CTF]) ?-? ?)?(\d+)/(\d\d)", match[0])
    keys = tuple(f"eu:{court or 'C'}-{int(number)}/{year}" for court, number, year in numbers)
    shown = re.sub(r"^(?:Joined )?[Cc]ases? | (?=-)|(?<=-) ", "", match[0])
    shown = re.sub(r"\b([CTF]) ?(?=\d)", r"\1-", shown)
    return CaseIdentifier(*match.span(), keys, shown, AuthorityKind.LUXEMBOURG, "case number")


def _series_a(match: re.Match[str]) -> CaseIdentifier:
    number = re.sub(r"[ -]+", "-", match[1])
    keys = (f"report:Series A {number}",)
    return CaseIdentifier(*match.span(), keys, f"Series A no. {number}", AuthorityKind.STRASBOURG, "Series A")


def _volume(kind: AuthorityKind) -> Callable[[re.Match[str]], CaseIdentifier]:
    def read(match: re.Match[str]) -> CaseIdentifier:
        # "ECHR 2010-..." was printed before the year's volumes were known.
        shown = re.sub(r"^ECHR[ ,-]+", "ECHR ", re.sub(r" ?- ?(?:\.{3}|…)", "", match[0]))
        return CaseIdentifier(*match.span(), (), shown, kind, "volume", stands_alone=False)

    return read


def _dated_report(match: re.Match[str]) -> CaseIdentifier | None:
    series, page = series_key(match["series"]), re.sub(r"^(?:(II?)[ -]*|1[ -])", _part, match["page"])
    if (
        series in word_list("journals")
        or _MONTH.match(series)
        or series in ("NO", "ARTICLE", "SECTION", "SUPP")
    ):
        return None
    court = series_key(match["series"].split()[0])
    if court in word_list("uk_courts"):
        # The High Court numbers its judgments in one run, whatever the division.
        key = f"neutral:{match['year']} {'EWHC' if court == 'EWHC' else series} {int(page)}"
        return CaseIdentifier(*match.span(), (key,), match[0], AuthorityKind.UK, "neutral")
    kinds = {
        "uk": AuthorityKind.UK,
        "strasbourg": AuthorityKind.STRASBOURG,
        "luxembourg": AuthorityKind.LUXEMBOURG,
    }
    kind = next((kind for name, kind in kinds.items() if series in word_list(f"{name}_reports")), None)
    if series == "FCR" and int(match.groupdict().get("volume") or 0) > 3:
        kind = (
            None  # Australia's Federal Court Reports run on; the Family Court Reports begin again each year
        )
    if (
        not kind
        and match[0][0] == "("
        and match[0][6] != ","
        and "." in match["series"]
        and series in us_reporters()
    ):
        return None
    key = " ".join(filter(None, (match["year"], match.groupdict().get("volume"), series, page)))
    # Judgments not yet reported are all cited at page 0000.
    keys = () if page.endswith("0000") else (f"report:{key}",)
    stands_alone = bool(keys) and (
        bool(kind) or match["series"].strip().isupper() or series.startswith("INDLAW")
    )
    shown = match[0].replace(f"ECR {match['page']}", f"ECR {page}")
    return CaseIdentifier(*match.span(), keys, shown, kind or AuthorityKind.OTHER_CASE, series, stands_alone)


def _part(match: re.Match[str]) -> str:
    """The "I-" or "II-" before a page of the European Court Reports, which is often typed as a figure."""
    return f"{match[1] or 'I'}-"


def _all_india(match: re.Match[str]) -> CaseIdentifier:
    key = f"report:AIR {match['year']} {series_key(match['series'])} {match['page']}"
    return CaseIdentifier(*match.span(), (key,), match[0], AuthorityKind.OTHER_CASE, "AIR")


def _neutral(kind: AuthorityKind) -> Callable[[re.Match[str]], CaseIdentifier]:
    def read(match: re.Match[str]) -> CaseIdentifier:
        key = f"neutral:{match['year']} {series_key(match['court'])} {int(match['number'])}"
        return CaseIdentifier(*match.span(), (key,), match[0], kind, "neutral")

    return read


def _canadian_report(match: re.Match[str]) -> CaseIdentifier:
    series = series_key(match[2])
    return CaseIdentifier(
        *match.span(), (f"report:{match[1]} {series} {match[3]}",), match[0], AuthorityKind.OTHER_CASE, series
    )


def _us_report(match: re.Match[str]) -> CaseIdentifier | None:
    series = series_key(match[2])
    reporter = us_reporters().get(series)
    reporter = match[2].strip() if reporter in ("VT", "PA") and len(match[1]) < 4 else reporter
    if not reporter or reporter.startswith("Op.") or _MONTH.match(series):
        return None
    # Without its year in front, "37 C.L.R. 152" is a Commonwealth report far more often than Connecticut's.
    if series in ("CLR", "AR", "ABS", "CB", "IRB") or series.startswith("ALR"):
        return None
    # New York, Michigan and Oregon drop the full stops. A bare "12 Or 40" needs a name.
    sure = "." in match[2] or series in ("US", "WL") or bool(re.search(r"\d", series))
    if not sure and match[2].isupper() and series not in ("NY", "AD"):
        return None
    # A short variant such as "App." is as often the record's appendix as a state's reports.
    usual = series == series_key(reporter) or len(series) > 4 or bool(re.search(r"\d", series))
    shown = f"{match[1]} {reporter} {match[3]}"
    keys = (f"us:{shown}",) if match[3].isdigit() else ()
    return CaseIdentifier(
        *match.span(), keys, shown, AuthorityKind.US, reporter, stands_alone=sure and bool(keys) and usual
    )


US_VOLUME = (
    "(" + _FIRST_DIGIT + r"\d{0,3}) ((?:[A-Z][A-Za-z.'&]{0,11}+ ?){1,5}+(?:\d(?:d|th|st|nd|rd)\b\.? ?)?+)"
)

_READERS: list[tuple[re.Pattern[str], Callable[[re.Match[str]], CaseIdentifier | None]]] = [
    (re.compile(pattern), read)
    for pattern, read in (
        (r"ECLI:([A-Z]{2}:[A-Z0-9]{1,7}:\d{4}:[\w.]{0,24}\w)", _ecli),
        (r"(EU:[CTF]:\d{4}:\d{1,4})", _ecli),
        (r"(CE:ECHR:\d{4}:\w{16})", _ecli),
        (
            rf"[AaNn](?:(?<=[Aa])(pp(?:lications?|l?\.?) \(?)(?:[Nn]os?\.? ?)?|"
            rf"(?<=[Nn])os?\.? ?){_APPLICATIONS}",
            _application,
        ),
        (rf"{_FIRST_DIGIT}(?<!ive \d)(?<!ion \d)()(?=\d{{3,4}}/){_APPLICATIONS}", _application),
        (
            rf"(?=[JCcTF])(?:(?:Joined )?(?:Cases? |cases? (?=[CTF]))|\b(?=[CTF] ?- ?\d)|(?<=\()"
            rf"(?=[CT] \d)){_EU_NUMBER}" + _MORE.format(_EU_NUMBER),
            _eu_case,
        ),
        (_FIRST_DIGIT + r"\d{0,2}/\d\d(?:(?:,| and| to) \d{1,3}/\d\d){0,20}+(?=, EU:)", _eu_case),
        (r"Series A,? ?(?:[Nn]os?\.? ?|vol\. ?)?(\d{1,3}(?: ?- ?[A-I]\b)?)", _series_a),
        (
            r"(?:Reports(?: of Judge?ments and Decisi?ons)?,?|ECHR(?: -|,)?)[ -]\d{4}"
            r"(?: ?- ?(?:[IVX]{1,4}\b|\.{3}|…))?"
            r"(?: \(extracts\))?"
            r"|(?:D\.? ?R\.?|Decisions and Reports(?: \(DR\))?) (?:[Nn]o\. ?)?\d{1,2}(?:-[AB])?\b",
            _volume(AuthorityKind.STRASBOURG),
        ),
        (r"\[\d{4}\] ECR(?! ?[I\d-])", _volume(AuthorityKind.LUXEMBOURG)),
        (
            rf"[\[(] ?(?P<year>{_YEAR}) ?[\])],? ?(?:(?P<volume>\d{{1,3}}) ?)?(?P<series>ECR |E\.C\.R\. "
            rf"|{_SERIES})"
            r"(?P<page>(?:(?:(?<=ECR )|(?<=E\.C\.R\. ))(?:I{1,2} ?-? ?|1[ -]))?\d{1,5})\b"
            r"(?:(?<=ATPR \d\d)-\d{3}|(?:(?<=LR \d\d)|(?<=LR \d)|"
            r"(?<=L\.R\. \d)) [A-Z][A-Za-z. &]{1,10}\d{1,4})?"
            r"(?: \((?:Admin|Admlty|Ch|Comm|Fam|Pat|Costs|Merc|QB|KB|TCC?|LC|IPEC|[A-Z]{2}C)\))?",
            _dated_report,
        ),
        (
            rf"(?P<year>{_YEAR})(?<!JT \d{{4}}) (?:Supp\.? )?(?:\((?P<volume>\d\d?)\) )?"
            r"(?P<series>Indlaw [A-Z]{2,4}|SC \((?:HL|UKSC|PC)\)|SLT|SCALE|SCCR|SCLR|SCC|SCR|SC|JC) "
            r"(?P<page>\d{1,5})\b",
            _dated_report,
        ),
        (
            rf"JT \(?(?P<year>{_YEAR})\)? ?\(?(?P<volume>\d\d?)\)? (?P<series>SCC?) (?P<page>\d{{1,4}})\b",
            _dated_report,
        ),
        (
            rf"A\.?I\.?R\.? ?\(?(?P<year>{_YEAR})\)? (?P<series>[A-Z][A-Za-z.]{{1,8}}) (?P<page>\d{{1,5}})\b",
            _all_india,
        ),
        (
            rf"(?P<year>{_YEAR})[ :](?P<court>CanLII|FCA?|TCC|CMAC"
            r"|(?:ON|BC|AB|QC|MB|SK|NS|NB|NL|PE|YK|NWT|NU)(?:CA|SC|CJ|[QK]B|CS|CQ|PC)"
            r"|INSC|SCC OnLine [A-Z][A-Za-z]{1,4}|(?<=:)[A-Z]{2,5})[ :](?P<number>\d{1,6})\b"
            r"(?: \((?:CanLII|[A-Z]{2,3}(?: [A-Z]{2,5})?)\))?",
            _neutral(AuthorityKind.OTHER_CASE),
        ),
        (
            rf"(?P<court>MANU/[A-Z]{{2}})/(?P<number>\d{{1,5}})/(?P<year>{_YEAR})\b",
            _neutral(AuthorityKind.OTHER_CASE),
        ),
        (
            rf"(?P<year>{_YEAR})[ -](?P<court>Ohio|NM(?:SC|CA)|NC(?:SC|COA)|COA"
            r"|(?:IL|ND|SD|WI|UT|MT|ME|OK|VT|WY|CO|Ark\.)"
            r"(?: (?:App\.?|APP|CR|CIV APP))?(?: \(\d[a-z]{1,2}\))?)"
            r"[ -](?P<number>\d{1,7})(?:-?[A-Z]{1,2})?\b",
            _neutral(AuthorityKind.US),
        ),
        # As the Federal Court of Australia first numbered its judgments.
        (
            rf"\[(?P<year>{_YEAR})\] (?P<number>\d{{1,4}}) (?P<court>FCA)\b(?! \d)",
            _neutral(AuthorityKind.OTHER_CASE),
        ),
        (rf"\({_YEAR}\),? {_CANADIAN}", _canadian_report),
        (_CANADIAN, _canadian_report),
        # The first volumes of a series also go by their reporter's name: "5 U.S. (1 Cranch) 137".
        (rf"{US_VOLUME}(?:\(\d{{1,2}} [A-Z][A-Za-z.& ]{{2,12}}\) )?(\d{{1,8}}\b|_{{2,5}})", _us_report),
    )
]
