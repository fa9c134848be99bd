"""The citations in a case's sources, found in the background, which the reader shows as links."""

from bisect import bisect_left, bisect_right
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from argdesk.domain.argument import Anchor
from argdesk.domain.document import Document
from argdesk.domain.progress import Progress
from argdesk.ui.jobs import JobRunner
from argdesk.ui.state.editor import Editor

if TYPE_CHECKING:
    from argdesk.text.citations import Citation


class CitationLinks(QObject):
    found = Signal()

    def __init__(self, editor: Editor) -> None:
        super().__init__(editor)
        self.editor, self._runner = editor, JobRunner(self)
        self._by_text: dict[str, list[Citation]] = {}

    def find(self) -> None:
        """Start searching the sources that are new. `found` is emitted when that ends."""
        unread = [document for document in self.editor.case.documents if document.text not in self._by_text]

        def work(progress: Progress) -> "dict[str, list[Citation]]":
            return {document.text: _links_in(document, progress) for document in unread}

        def done(found: "dict[str, list[Citation]]") -> None:
            self._by_text |= found
            self.found.emit()

        if unread:
            self._runner.start(work, done, lambda error: self.editor.show_status(str(error)))

    def within(self, part: Anchor) -> "list[Citation]":
        """The citations found so far that overlap a range."""
        documents = self.editor.case.documents
        citations = (
            self._by_text.get(documents[part.document].text, []) if part.document < len(documents) else []
        )
        first = bisect_right(citations, part.start, key=lambda citation: citation.span.end)
        return citations[first : bisect_left(citations, part.end, key=lambda citation: citation.span.start)]

    def at_caret(self) -> "Citation | None":
        return next(iter(self.within(self.editor.caret)), None) if self.editor.caret else None


def _links_in(document: Document, progress: Progress) -> "list[Citation]":
    """The citations of other cases. Provisions are left out, or every "Article 8" would turn blue."""
    from argdesk.text.citations import AuthorityKind, find_citations
    from argdesk.text.citations.case_keys import own_keys

    own = own_keys(document)
    found = find_citations(document, progress)
    return [
        one
        for one in found
        if one.is_identified and one.kind is not AuthorityKind.PROVISION and one.key not in own
    ]
