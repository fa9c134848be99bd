"""The keys that identify a case, for matching a document or a typed reference against citations."""

import re

from argdesk.domain.document import Document
from argdesk.text.citations.case_names import name_key
from argdesk.text.citations.citation import AuthorityKind
from argdesk.text.citations.full_forms import full_forms
from argdesk.text.citations.identifiers import celex_key, find_identifiers, most_reliable_first
from argdesk.text.citations.provisions import provision, provisions

_LISTED_PROVISION = re.compile(r"(.+), (Article|section|Rule|regulation) (\S+)")
# A sentence, or a line about another court's judgment.
_NO_CAPTION = re.compile(r"(?i:appeal from|\bsee\b)|\b(?!and|others|another|citation|number)[a-z]{4,}\b.*\.$")
_CAPTION_BLOCKS = 12
_CAPTION_LINE = 160


def keys_of_reference(reference: str) -> tuple[str, ...]:
    """The keys of a citation, a CELEX number or a line of a table of authorities; else `id:WORDS`."""
    if celex := celex_key(reference):
        return (celex,)
    if listed := _LISTED_PROVISION.fullmatch(reference):
        return provision(*listed.groups()).keys
    text = _normalised(reference)
    mentions = full_forms(text) or [one for one in provisions(text, []) if not one.short]
    return mentions[0].authority.keys if mentions else (f"id:{reference}",)


def year_of(document: Document) -> int | None:
    year = re.search(r"\b(?:1[6-9]|20)\d\d\b", document.date)
    return int(year[0]) if year else None


def own_keys(document: Document) -> tuple[str, ...]:
    """The keys by which other judgments cite this document, read from its caption."""
    strasbourg = "Human Rights" in document.court
    lines = [document.quote(block.start, block.end) for block in document.blocks[:_CAPTION_BLOCKS]]
    caption = [line for line in lines if len(line) <= _CAPTION_LINE and not _NO_CAPTION.search(line)]
    keys: list[str] = []
    seen: set[str] = set()
    for line in (document.citation, document.case_number, *caption):
        # A later number in the same series is that of the judgment below, or of one that is cited.
        for identifier in find_identifiers(_normalised(line)):
            if identifier.series not in seen and (identifier.stands_alone or strasbourg):
                seen.add(identifier.series)
                keys += identifier.keys
    if strasbourg:
        keys += (f"echr:{number}" for number in re.findall(r"\d+/\d\d\b(?!/)", document.case_number))
    named = full_forms(_normalised(document.title))
    if named and named[0].authority.kind is AuthorityKind.STRASBOURG and (year := year_of(document)):
        keys.append(name_key(document.title, str(year)))
    return most_reliable_first(keys)


def _normalised(line: str) -> str:
    return re.sub("[‐‑‒–−]", "-", " ".join(line.split()))
