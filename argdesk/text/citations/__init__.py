"""Finds the cases and provisions that a text cites, and writes citations."""

from argdesk.text.citations.citation import AuthorityKind, Citation
from argdesk.text.citations.finder import find_citations
from argdesk.text.citations.table import table_of_authorities

__all__ = ["AuthorityKind", "Citation", "find_citations", "table_of_authorities"]
