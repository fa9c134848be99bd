"""The words that users see for speakers, roles, kinds of reason and sources, and pin-cites."""

import re
from collections.abc import Sequence
from enum import StrEnum

from argdesk.domain.argument import KIND_NAMES, Anchor, Depth, Role, Speaker, Statement
from argdesk.domain.case import Case
from argdesk.domain.case_names import short_name
from argdesk.domain.document import NOTE_MARK, BlockKind, Document, Stance

SPEAKER_NAMES = {
    Speaker.COURT: "Court",
    Speaker.APPLICANT: "Applicant",
    Speaker.RESPONDENT: "Respondent",
    Speaker.THIRD_PARTY: "Third party",
    Speaker.EARLIER_BODY: "Earlier body",
    Speaker.SEPARATE_OPINION: "Separate opinion",
    Speaker.UNATTRIBUTED: "Unattributed",
    Speaker.ANALYST: "Analyst",
}

DEPTH_NAMES = {Depth.HOLDINGS: "Holdings", Depth.REASONS: "Main reasons", Depth.ALL: "Everything"}

ROLE_NAMES = {
    Role.OUTCOME: "Result",
    Role.HOLDING: "Holding",
    Role.REASON: "Reason",
    Role.CONTENTION: "Rejected argument",
    Role.DETAIL: "Detail",
}


_LONGEST_BENCH = 5
_MONTHS = "January February March April May June July August September October November December"


class CiteStyle(StrEnum):
    SECTION = "section"
    PILCROW = "pilcrow"
    BRACKETS = "brackets"
    PARA = "para"


_ONE_AND_SEVERAL = {
    CiteStyle.SECTION: ("§ {}", "§§ {}–{}"),
    CiteStyle.PILCROW: ("¶ {}", "¶¶ {}–{}"),
    CiteStyle.BRACKETS: ("[{}]", "[{}]–[{}]"),
    CiteStyle.PARA: ("para. {}", "paras. {}–{}"),
}


_HOUSE_STYLES = {
    "strasbourg": CiteStyle.SECTION,
    "strasbourg-commission": CiteStyle.SECTION,
    "luxembourg": CiteStyle.PARA,
    "india": CiteStyle.PARA,
    "canada": CiteStyle.PARA,
    "uk": CiteStyle.BRACKETS,
    "australia": CiteStyle.BRACKETS,
    "us": CiteStyle.PILCROW,
}
_STANCES = {Stance.CONCURRING: "concurring", Stance.DISSENTING: "dissenting"}


def cite_style(document: Document) -> CiteStyle:
    """How lawyers cite a paragraph of this court's judgments."""
    return _HOUSE_STYLES.get(document.conventions, CiteStyle.SECTION)


def quotation(case: Case, statement: Statement) -> str:
    """The statement's text without the marks of its source's footnotes."""
    if not statement.anchor or "[" not in statement.text:
        return statement.text
    notes = case.documents[statement.anchor.document].footnote_marks
    return NOTE_MARK.sub(lambda mark: "" if mark[1] in notes else mark[0], statement.text)


def stance_of(case: Case, statement: Statement) -> Stance:
    """The stance of the opinion that the statement is quoted from."""
    anchor = statement.anchor
    opinion = case.documents[anchor.document].opinion_at(anchor.start) if anchor else None
    return opinion.stance if opinion else Stance.UNKNOWN


def bench_line(document: Document) -> str:
    """Who decided: "A LJ, with whom B LJ agreed; C LJ dissenting"."""
    parts: list[str] = []
    for opinion in sorted(document.opinions, key=lambda opinion: opinion.stance is not Stance.MAJORITY):
        joined = f", with whom {join_words(opinion.joined_by)} agreed" if opinion.joined_by else ""
        if opinion.judge and not any(opinion.judge in part for part in parts):
            parts.append(f"{opinion.judge} {_STANCES.get(opinion.stance, '')}".strip() + joined)
    if parts:
        return "; ".join(parts)
    return ", ".join(document.bench) if len(document.bench) <= _LONGEST_BENCH else ""


def date_in_words(document: Document) -> str:
    """The date with its month spelt out, where that is sure: an American reads "08/03/2031" as August."""
    if found := re.fullmatch(r"(\d{4})-(0[1-9]|1[0-2])-(\d\d)", document.date):
        year, month, day = found.groups()
    elif document.conventions in ("uk", "australia", "india") and (
        found := re.fullmatch(r"(\d\d?)[/.](0?[1-9]|1[0-2])[/.](\d{4})", document.date)
    ):
        day, month, year = found.groups()
    else:
        return document.date
    name = _MONTHS.split()[int(month) - 1]
    return (
        f"{name} {int(day)}, {year}"
        if document.conventions in ("us", "canada")
        else f"{int(day)} {name} {year}"
    )


def kind_name(kind: str) -> str:
    return KIND_NAMES.get(kind) or kind.replace("-", " ").capitalize()


def party_name(case: Case, speaker: Speaker, at: Anchor | None = None) -> str:
    """The speaker's name in the source that `at` lies in, by default the first; else its general name."""
    source = case.documents[at.document if at else 0].parties if case.documents else {}
    return source.get(speaker) or SPEAKER_NAMES[speaker]


def party_names(case: Case, source: int = 0) -> dict[Speaker, str]:
    """The names given to one source's parties. In a map with no source, its statements hold them."""
    if case.documents:
        return case.documents[source].parties
    return {s.speaker: s.speaker_name for s in case.statements.values() if s.speaker_name}


def speaker_label(case: Case, statement: Statement) -> str:
    """Who makes the statement: "Appellants", or "Hale-Brandt LJ, dissenting"."""
    if statement.speaker is Speaker.SEPARATE_OPINION and statement.speaker_name:
        stance = _STANCES.get(stance_of(case, statement))
        return statement.speaker_name + (f", {stance}" if stance else " (separate opinion)")
    return statement.speaker_name or party_name(case, statement.speaker, statement.anchor)


def source_name(case: Case, index: int) -> str:
    document = case.documents[index]
    return document.short_name or document.title or f"Source {index + 1}"


def short_source_name(case: Case, index: int) -> str:
    """What pin-cites call a source: the analyst's short name, else its first party, else "Source 2"."""
    if given := case.documents[index].short_name:
        return given
    names = [short_name(document) for document in case.documents]
    distinct = names[index] and names[index] not in names[:index]
    return names[index] if distinct else f"Source {index + 1}"


def pin_cite(case: Case, statement: Statement, style: CiteStyle | None = None) -> str:
    """Where a statement is found: its paragraph or else its page, after its source if there are several.

    The `style` is by default that of the source's court.
    """
    if statement.pin_cite or statement.anchor is None:
        return statement.pin_cite
    place = _place(case, statement.anchor, style or cite_style(case.documents[statement.anchor.document]))
    if len(case.documents) == 1:
        return place
    return ", ".join(filter(None, (short_source_name(case, statement.anchor.document), place)))


def _place(case: Case, anchor: Anchor, style: CiteStyle) -> str:
    document = case.documents[anchor.document]
    block = document.blocks[document.block_index(anchor.start)] if document.blocks else None
    if block and block.kind is BlockKind.FOOTNOTE and block.number:
        return f"n. {block.number}"
    if block and (first := document.numbered_block(anchor.start)):
        cite = _range(_ONE_AND_SEVERAL[style], first.number, document.paragraph_number(anchor.end - 1))
        return ", ".join(filter(None, (first.annex, cite))) + (
            " (?)" if first.doubtful or block.doubtful else ""
        )
    opening, closing = document.page_at(anchor.start), document.page_at(anchor.end - 1)
    return _range(_page_forms(document), opening.label, closing.label) if opening and closing else ""


def _page_forms(document: Document) -> tuple[str, str]:
    if document.conventions != "us":
        return "p. {}", "pp. {}–{}"
    # A report's star pages carry on from the rest of its volume.
    slip = "slip op. " if document.opinions and document.pages[0].label in ("1", "2") else ""
    return slip + "at {}", slip + "at {}–{}"


def _range(forms: tuple[str, str], first: str, last: str) -> str:
    return forms[0].format(first) if last in ("", first) else forms[1].format(first, last)


def counted(number: int, noun: str) -> str:
    """The number with its noun: "1 link", "2 links"."""
    return f"{number} {noun}" + ("" if number == 1 else "s")


def join_words(words: Sequence[str], conjunction: str = "and") -> str:
    """The words as a list in a sentence: "A, B and C"."""
    return f" {conjunction} ".join(filter(None, (", ".join(words[:-1]), *words[-1:])))
