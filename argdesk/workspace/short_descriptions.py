"""Parts of a map in a line of plain words, for lists and for screen readers."""

from argdesk.domain.argument import Inference, Relation, Statement
from argdesk.domain.case import Case
from argdesk.domain.display_names import pin_cite
from argdesk.domain.document import Document


def excerpt(text: str, most: int) -> str:
    """The text on one line, cut at a word to about `most` characters."""
    text = " ".join(text[: 2 * most].split())
    return text if len(text) <= most else f"{text[:most].rsplit(' ', 1)[0]}…"


def cite_and_excerpt(case: Case, statement: Statement, most: int = 90) -> str:
    return f"{pin_cite(case, statement)}  {excerpt(statement.wording or statement.text, most)}".strip()


def is_cited_by_page(document: Document) -> bool:
    """Whether it has pages, and most of its text lies in no numbered paragraph."""
    numbered = (block for block in document.blocks if document.numbered_block(block.start))
    return bool(document.pages) and 2 * sum(b.end - b.start for b in numbered) < len(document.text)


def relation_verb(case: Case, inference: Inference) -> str:
    if inference.relation is Relation.SUPPORT:
        return "supports"
    return "undercuts an argument for" if inference.target in case.inferences else "attacks"


def confidence_words(confidence: float) -> str:
    words = "sure" if confidence >= 0.85 else "fairly sure" if confidence >= 0.6 else "unsure"
    return f"{words} ({confidence:.0%})"
