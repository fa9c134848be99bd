"""A statement's references to other paragraphs of its own judgment, such as "see paragraph 117"."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from argdesk.domain.argument import Anchor, Role, Speaker, State, Statement
from argdesk.domain.case import Case
from argdesk.domain.document import Block, BlockKind, Document, Stance
from argdesk.domain.filters import statements_within

_NUMBER = r"\[?\d{1,4}\b(?![./]\d)\]?(?:\(\w{1,4}\))?"
_THROUGH = r"\s?(?:[-–—]|to)\s?"
_REFERENCE = re.compile(
    rf"(?P<word>\bparagraphs?|\bparas?\b\.?|§§?|¶¶?|(?=\[\d{{1,3}}\]))\s?"
    rf"(?P<numbers>{_NUMBER}(?:(?:{_THROUGH}|,? and |, | ){_NUMBER}){{0,12}})",
    re.IGNORECASE,
)
_RANGE = re.compile(rf"({_NUMBER})(?:(?:{_THROUGH}| )({_NUMBER}))?")
_LONGEST_RANGE = 5

_NEARBY = re.compile(r",? (?:in fine,? )?(?:(above|supra|ante)|below|infra|post)\b", re.IGNORECASE)
_OF_THIS_TEXT = re.compile(r" of (?:this|these|my) (?:\w+ )?(?:opinion|judgment|reasons|dissent)\b", re.I)
_OF_THE_COURT = re.compile(
    r" of (?:(?:the )?(?:present|our|majority(?:['’]s)?|main|lead|Court['’]s) "
    r"(?:judgment|opinion|reasons|decision)|(?:the )?judgment of the majority)\b"
)
_OF_THE_JUDGMENT = re.compile(
    r" of (?:the |h(?:is|er) |their )?(?:judgment|reasons)\b(?! (?:of|in|under|below)\b)"
)
_OF_SOMETHING_ELSE = re.compile(r",? ?(?:of|thereof|per|in(?! fine))\b")
_SEE = re.compile(r"(?:\b[Ss]ee(?: also)?,?(?: at)?|[Cc]f\.?) $")
_LEADS_IN = re.compile(r"(?:\(|\b(?:[Ii]n|[Aa]t|to) )$")
_MAJORITY = re.compile(
    r"\b(?:[Mm]ajority|[Mm]y (?:learned )?(?:colleagues?|brethren)|Chief Justice|[Tt]he (?:Grand )?Chamber"
    r"|[Tt]he (?:present )?judgment(?! (?:of|in)\b))"
)
_THE_COURT = re.compile(r"\b[Tt]he Court (?!of|below)(?:\w+ )?\w+s\b")
"""In the present tense. What the Court "held" may be a precedent."""
_OTHER_TEXT = re.compile(
    r"\bv\.? [A-Z]|[\[(]\d{4}[\])]|\d/\d\d\b|\b\d{4} [A-Z]{2}|\bIn (?!para)(?:re )?[A-Z]"
    r"|\b(?:[Ii]bid|[Ii]d\.|supra|cited above|op\.? cit|Court of Appeal|[Tt]he (?:trial )?judge\b)"
    r"|\b(?:Schedule|Article|[Ss]ection|Rule) \d+,? ?(?:§ \d+ )?$|\b(?!Justice)[A-Z][\w.-]+ ?, (?:at )?$"
)
_CONTEXT = 300


class CrossReference(NamedTuple):
    words: str
    """As the statement has them: "paragraphs 117-118"."""
    number: str
    """One paragraph's number; a list or a short range gives a reference for each."""
    paragraph: Anchor
    """With its quotations and sub-paragraphs."""
    statements: tuple[str, ...]
    """Those in the paragraph that are not rejected: the result and holdings first, detail last."""


def cross_references(case: Case, key: str) -> list[CrossReference]:
    """The paragraphs of its own source that a statement refers to. Doubtful ones are left out."""
    statement = case.statements[key]
    if statement.anchor is None:
        return []
    index, start, end = statement.anchor
    document = case.documents[index]
    # In a quotation, "paragraph 12 above" means a paragraph of the text that is quoted.
    if not document.blocks or document.blocks[document.block_index(start)].kind is BlockKind.QUOTATION:
        return []
    text, found = document.quote(start, end), dict[int, CrossReference]()
    for match in _REFERENCE.finditer(text):
        if not (where := _direction(document, statement, match)):
            continue
        for number in _numbers(match["numbers"]):
            if not (block := _paragraph(document, number, start, where)):
                continue
            paragraph = Anchor(index, block.start, _end_of(document, block))
            if not paragraph.start <= start < paragraph.end:
                found[block.start] = CrossReference(match[0], number, paragraph, _within(case, paragraph))
    return list(found.values())


def _direction(document: Document, statement: Statement, match: re.Match[str]) -> str:
    """Where to look: "above", "below" or in the "court" opinion; empty where another text may be meant."""
    before = match.string[max(0, match.start() - _CONTEXT) : match.start()]
    after = match.string[match.end() : match.end() + _CONTEXT]
    if nearby := _NEARBY.match(after):
        return "above" if nearby[1] else "below"
    if _OF_THIS_TEXT.match(after):
        return "above"
    if _OF_THE_COURT.match(after):
        return "court"
    if _OTHER_TEXT.search(before) or statement.speaker is Speaker.EARLIER_BODY:
        return ""
    opinion = document.opinion_at(statement.anchor.start) if statement.anchor else None
    separate = statement.speaker is Speaker.SEPARATE_OPINION or bool(
        opinion and opinion.stance in (Stance.CONCURRING, Stance.DISSENTING)
    )
    judges = (re.sub(r" (?:[A-Z]{1,4}|C?J\.)$", "", one.judge) for one in document.opinions if one.judge)
    around = before + after
    of_majority = _MAJORITY.search(around) or _THE_COURT.search(around) or any(j in around for j in judges)
    if _OF_THE_JUDGMENT.match(after):
        return "court" if separate and (of_majority or "judgment" in after[:17]) else ""
    if _OF_SOMETHING_ELSE.match(after) or not separate:
        return ""
    if _SEE.search(before) and match["word"].lower().startswith("paragraph"):
        return "court"
    return "court" if of_majority and (_LEADS_IN.search(before) or _SEE.search(before)) else ""


def _numbers(listing: str) -> Iterator[str]:
    for match in _RANGE.finditer(listing):
        first, last = (re.split(r"\D", (end or match[1]).lstrip("["))[0] for end in match.groups())
        # Lawyers write 117-19 for 117-119.
        last = first[: max(0, len(first) - len(last))] + last
        count = int(last) - int(first) + 1
        yield from (str(int(first) + step) for step in range(count if 0 < count <= _LONGEST_RANGE else 1))


def _paragraph(document: Document, number: str, offset: int, where: str) -> Block | None:
    """The paragraph with this number, in the direction `where` from the offset.

    Separate opinions often number their paragraphs afresh, so one number may occur several times.
    """
    blocks = [b for b in document.blocks if b.number == number and b.kind is BlockKind.PARAGRAPH]
    if where == "above":
        blocks = [b for b in reversed(blocks) if b.start <= offset] or blocks
    elif where == "below":
        blocks = [b for b in blocks if b.start > offset]
    else:
        opinions = ((block, document.opinion_at(block.start)) for block in blocks)
        blocks = [b for b, opinion in opinions if opinion and opinion.stance is Stance.MAJORITY] or blocks
    return blocks[0] if blocks else None


def _end_of(document: Document, block: Block) -> int:
    end = block.end
    for other in document.blocks[document.block_index(block.start) + 1 :]:
        if other.kind in (BlockKind.HEADING, BlockKind.FOOTNOTE) or (
            other.number and other.kind is BlockKind.PARAGRAPH
        ):
            break
        end = other.end
    return end


def _within(case: Case, paragraph: Anchor) -> tuple[str, ...]:
    statements = (case.statements[key] for key in statements_within(case, paragraph))
    ranked = sorted(statements, key=lambda s: (list(Role).index(s.role), s.anchor))
    return tuple(s.id for s in ranked if s.state is not State.REJECTED)
