"""The cases and provisions that a text cites."""

from argdesk.text.citations.citation import Citation, Kind
from argdesk.text.citations.finding import find_citations
from argdesk.text.citations.table import table_of_authorities

__all__ = ["Citation", "Kind", "find_citations", "table_of_authorities"]
