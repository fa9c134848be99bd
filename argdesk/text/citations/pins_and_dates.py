"""Reads what follows a case's name and numbers in a citation: its pin, date, court and stage."""

import re

from argdesk.text.citations.identifiers import BLANK_REPORT
from argdesk.text.citations.parsed_citation import ParsedCitation

LONGEST_CITATION = 700
_LETTERS = r"(?:[A-H](?:-[A-H])?\b)?"
_RANGE = (
    rf"\[?\d{{1,5}}\]?{_LETTERS}(?:(?: ?-{{1,3}} ?| to )[\[*]?\d{{1,5}}\]?{_LETTERS})?+"
    r"(?![\d/]|\.\d\d?\.\d| [A-Z][a-z]+ ?\d{4})"
)
_RANGES = rf"{_RANGE}(?:(?:, | and ){_RANGE}(?! [A-Z])){{0,8}}+"
PIN = (
    rf"(?:(?:at )?(?:§§?|¶¶?|[Pp]ara(?:graph)?s?\.?|pp?\.?(?= ?\d)|pages?|points?) ?{_RANGES}"
    rf"|(?:slip op\.,? )?at \*{{0,2}}{_RANGES}|\*{_RANGE}|at _{{2,5}}|\[\d{{1,3}}\]"
    rf"(?: ?-{{1,3}} ?\[\d{{1,3}}\])?)"
)
_MONTH = r"(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]{0,6}"
DATE = (
    rf"\d\d?(?:st|nd|rd|th)? {_MONTH},? ?\d{{4}}|\d\d?\.\d\d?\.\d{{2,4}}|\d\d/\d\d/\d{{4}}"
    rf"|{_MONTH} \d\d?, ?\d{{4}}(?![)\]])"
)
_YEAR = r"(?:1[6-9]|20)\d\d"
_STAGE = (
    r"dec\b\.?|(?:merits|just satisfaction|preliminary objections?|striking out|friendly settlement|revision"
    r"|admissibility)(?: and [a-z ]{5,20})?|(?:former )?Article 50"
)

_ALTERNATIVES = (
    r"(?P<blank>" + BLANK_REPORT + r")",
    rf"(?P<pin>{PIN})",
    rf"(?P<page>(?:(?<=[\d_-], )|(?<=\d,)|(?<=\d-)){_RANGE}(?! [A-Z]\w*\.| [A-Z]{{2}}))",
    r"(?:& )?(?<![\w.])(?:nn?|fn)\.? ?\d{1,3}(?:-\d\d?)?\b(?:\.(?= \(\w+ Cir))?"
    r"(?: & \d{1,4}\b(?! [A-Z]))?|slip op\.|"
    r"(?<=\d )& \d{1,4}\b(?! [A-Z])|(?<=\d )and \d{1,4}(?=[,;] \[\d{4}\])",
    r"\[(?:[\d' -]{4,12} Transfer Binder|law part|appeal No\. \d|[AU])\]",
    r"(?:(?<=,)|(?<=, ))[-—_]{1,6}(?=,| ?\[)",
    r"(?P<commission>(?:Commission|Comm\.)(?:'s)? )?(?:Chamber(?:'s)? )?"
    r"(?:(?P<ruling>[Jj]udgments?|[Dd]ecision|[Rr]eport|Dec\.|decided|dated|given|disposed of) "
    r"(?:of |on )?|of )?"
    rf"(?P<date>{DATE})",
    r"(?:also )?cited above|previously cited|supra(?: note \d+)?|(?:op|loc)\. cit\.?|ante\b",
    r"(?P<formation>\[(?:GC|Committee)\])|(?<=[(\[])(?P<chamber>GC)[)\]]",
    r"judgment\b|case(?=,? \(?(?:\d|judgment|no\.|\[GC|\((?:dec|merits)))|not (?:yet )?published"
    r"|under appeal|unreported"
    r"(?![ ,]+[A-Z])",
    r"decision(?=, no)|et seq\.?|(?<=\d )et al\.|(?:&|and) accompanying text|note \d\d?\b|(?<=\)-)\(\d\)"
    r"|in fine|respectively|with further references",
    rf"(?<=\()(?P<stage>{_STAGE})(?:\)|(?=, no))",
    r"(?<=\()(?:above|Table|table|QL|CanLII|WL(?: Can\.)?|joined cases|\d\d?|[a-zA-Z]|[IVX]{2,4}"
    r"|[ivx]{2,4})\)",
    r"(?<=[(\[])(?P<weight>en banc|per curiam|plurality opinion)[)\]]",
    # "(5th Cir. 2018)", "[2d Dept 1987]", "(Tex. App. 1972, writ ref'd)", "(La. 4/14/04)"
    r"(?<=[(\[])(?P<court>[A-Z\d][^()\[\]\n]{0,45}?(?:\[\w+ Dist\.\])?(?:[ .,]|(?<=[A-Z]{3})))?"
    rf"(?P<decided>{_YEAR}|[Il]9\d\d|\d\d?/\d\d?/\d\d)"
    rf"(?P<writ>, (?:no |writ|pet\.|orig\.)[^()]{{0,30}})?\.?[)\]]",
    r"(?<=\()(?P<forum>(?:\d\d?[a-z]{1,2}\.? ?)?(?:[A-Z][A-Za-z]{0,6}\. ?){1,5}(?:\d[a-z]{1,2} Cir\.)?"
    r"|CA|HL|PC|DC|EAT|ECJ|COP|SC"
    r"|FC)\)",
)
_DETAIL = re.compile(
    r"(?: ?[,;])?(?:(?<=,)\n| ?)(?:\( ?\({0,2}|\[ \(|\[(?=cited|of \d|\d\d? [A-Z][a-z]+ \d{4}"
    r"|[^\[\]]{0,30}\d{4}\](?! ?[A-Z\d]))"
    r"|-(?=[\d(]))?"
    f"(?:{'|'.join(_ALTERNATIVES)})"
)
# An unreported case is cited by its court, judge and date.
_PLACE = r"(?:[^();\n]|\([^()\n]{1,20}\))"
UNREPORTED = re.compile(
    rf",? \( ?(?P<bracketed>(?=[^\n]{{0,150}}?(?:[Uu]nreported|Court|Times|Tribunal"
    rf"|\b[A-Z]{{0,2}}J[JAR]?\b|[A-Z]{{2}}))"
    rf"{_PLACE}{{0,130}}?(?:{DATE}|{_MONTH}\.? \d\d?, ?\d{{4}}){_PLACE}{{0,60}}?) ?\)"
    rf"|, (?P<listed>(?:[Uu]nreported, )?(?:[A-Z][^,;()\n]{{1,45}}, ){{1,3}}(?:{DATE})(?:, unreported)?)"
)
_DOCKET_NUMBER = (
    r"(?:[A-Z][A-Za-z.]{0,7}[ -]?){0,3}\d(?:[\w:.-]|/ ?|(?<=\d)—(?=[A-Za-z]{2}-)){1,24}(?<![.-])(?![\w/]|-\d)"
    r"(?: (?:Civ|Cr|CV|CIV|C)\.? ?\d{2,5})?"
)
DOCKET = re.compile(
    r"(?<!Local|Union|trict|Dist\.)[,.]? (?:\(|\[(?!\d{4}\]))?"
    r"(?P<docket>(?:(?:Civ(?:il|\.)|Crim(?:inal|\.)|Special|Writ|(?:Consol\. ?)?Court|"
    r"(?:\d\d?[a-z]{2} Dist\. )?[A-Z][a-z]+ "
    r"(?:App|C\.P)\.|\d\d?[a-z]{2} Dist\.(?: [A-Z][a-z]+)?|W\.P\.|File|C\.A\.|Case|Cause|Docket"
    r"|[A-Z]{2,5}) ?"
    r"(?:Action |A\. ?|Appeal |(?:Writ )?Petition )?)?"
    rf"Nos?\.? ?(?!\d{{1,6}}/\d\d\b){_DOCKET_NUMBER}(?:(?: ?\(?[A-Z]{{2,4}}\)){{1,2}}|[ -][A-Z]{{2,4}}(?=,))?"
    rf"(?: of \d{{4}})?"
    r"(?:(?:,| &| and) [A-Z]?\d\d-\d{2,5}){0,4}(?:,\d{3})?(?! [A-Z][a-z]{3}| to [A-Z])"
    r"|\d\d (?:CV|Civ\.) \d{3,5}(?:\([A-Z]{2,4}\)){0,2}|\d:\d\d-(?i:c[vr]|md)-\d{3,6}|"
    r"(?:Civil|Criminal) Appeal \d{2,5}\b|J\.E\. \d{2,4}-\d+"
    r"|T\.C\. Memo\.? \d{4}-\d+|Fed\. Cas\. No\. [\d,]+\d"
    r"|\d{2,4}[-,](?:[A-Z]{1,2}-)?\d{3,5}(?=(?:, pp?\. ?[\d-]+)? \(La)"
    r"|(?:\[\d{4}\] )?(?:UKEATS?|EAT|IPT)/[\w/]{4,20})"
)


def _is_court(words: str) -> bool:
    """Whether the words before a year, in brackets, name a court and are no remark or judge."""
    return not re.search(
        r"\b(?!banc|filed|decided|argued)[a-z]{4,}\b|\bJJ?\.(?:A\.)?$(?<!N\.J\.)(?<!C\.J\.)|\bed\.|Supp\.",
        words.strip(),
    )


def pin_after(text: str, end: int) -> tuple[int, str]:
    """Read on from a short form that stops at `end`. Return where its details end, and its pin."""
    parsed = ParsedCitation(end, end)
    while parsed.end - end < LONGEST_CITATION and take_detail(parsed, text):
        pass
    return parsed.end, parsed.pin


def take_detail(parsed: ParsedCitation, text: str) -> bool:
    """Add to `parsed` the pin, date, court or stage that follows it in the text. Return whether one does."""
    # A parallel report stands in brackets, and the year after them.
    closed = text[parsed.end : parsed.end + 2] in ("),", ") ", "] ") and closes_own_bracket(parsed, text)
    closed |= text[parsed.end : parsed.end + 3] == "' ("
    detail = _DETAIL.match(text, parsed.end + closed)
    if not detail or (
        ";" in detail[0][:2]
        and not (_is_own_date(detail, parsed) or (detail["pin"] and detail["pin"][0] != "["))
    ):
        return False
    court = detail["court"] or detail["forum"] or ""
    if court and (parsed.court or not _is_court(court) or (detail["forum"] and not parsed.identifiers)):
        return False
    if (detail["decided"] or detail["forum"]) and parsed.decided and parsed.identifiers and not court:
        return False
    pin = detail["pin"] or detail["page"] or ""
    if (
        pin.startswith("p")
        and not parsed.pin
        and parsed.identifiers
        and parsed.identifiers[-1].shown[0] == "D"
    ):
        # The Commission's reports are cited by their page.
        parsed.identifiers[-1] = parsed.identifiers[-1]._replace(
            shown=f"{parsed.identifiers[-1].shown}, {pin}"
        )
    # Strasbourg gives the report's page and then the paragraph, which is the better pin.
    if pin and (not parsed.pin or parsed.pin.startswith(("p.", "pp."))):
        parsed.pin = pin.removeprefix("at ") if "[" in pin else pin.removeprefix("at ").rstrip("]")
    if detail["date"] and not parsed.date:
        ruling = f"Commission {(detail['ruling'] or 'decision').lower()} of " if detail["commission"] else ""
        parsed.date = ruling.replace("dec.", "decision") + detail["date"]
    parsed.year = parsed.year or (detail["date"] or detail["decided"] or "")[-4:]
    parsed.court = parsed.court or court.strip()
    parsed.decided = parsed.decided or re.sub("^[Il]", "1", detail["decided"] or "") + (detail["writ"] or "")
    if detail["weight"]:
        parsed.weight += f" ({detail['weight']})"
    if stage := detail["stage"]:
        parsed.marks += " (dec.)" if stage.startswith("dec") else f" ({stage})"
    if detail["formation"] or detail["chamber"]:
        parsed.marks += f" {detail['formation'] or '[GC]'}"
    parsed.end = detail.end()
    return True


def closes_own_bracket(parsed: ParsedCitation, text: str) -> bool:
    """Whether the character after the citation closes a bracket that was opened within it."""
    closing = text[parsed.end : parsed.end + 1]
    opening = {")": "(", "]": "["}.get(closing)
    cited = text[parsed.start : parsed.end]
    return bool(opening and cited.count(opening) > cited.count(closing))


def _is_own_date(detail: re.Match[str], parsed: ParsedCitation) -> bool:
    """Whether a date after a semicolon belongs to this citation, and does not open the next."""
    opens = detail[0].lstrip(" ;") != detail["date"] or re.match(
        r", [A-Z]", detail.string[detail.end() : detail.end() + 3]
    )
    return bool(detail["date"]) and not (parsed.date or opens)
