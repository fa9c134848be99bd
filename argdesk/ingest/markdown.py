"""Reads Markdown, by converting it to HTML."""

import re

from markdown_it import MarkdownIt

from argdesk.domain.document import Document
from argdesk.domain.progress import Progress, part_of
from argdesk.ingest.html import TYPED_MARKER, read_html
from argdesk.ingest.limits import MAX_MARKDOWN_NESTING, check_length
from argdesk.ingest.zip_and_xml import too_deep_error
from argdesk.text.cleaning import clean

_FRONT_MATTER = re.compile(r"\A---\n(?:\w[\w -]*:.*\n(?:[ -].*\n)*?)+---\n")
_NOTE = re.compile(r"^\[\^([^\s\]]{1,40})\]:(.*(?:\n(?:\n? {2,}|(?!\[\^))\S.*)*)", re.MULTILINE)
_REFERENCE = re.compile(r"\[\^([^\s\]]{1,40})\]")


def read_markdown(source: str, progress: Progress) -> Document:
    check_length(len(source))
    # An indented paragraph is no code, and "<the applicant>" is no tag.
    parser = MarkdownIt("js-default", {"maxNesting": MAX_MARKDOWN_NESTING + 2}).disable("code")
    parser.core.ruler.before("inline", "progress", lambda _: progress(0.2))
    progress(0.0)
    tokens = parser.parse(_with_notes_last(_FRONT_MATTER.sub("", clean(source))))
    typed: dict[int, str] = {}  # the last item's number, at each depth
    for token in tokens:
        if token.level > MAX_MARKDOWN_NESTING:
            raise too_deep_error(MAX_MARKDOWN_NESTING)
        if token.type == "ordered_list_open":
            typed.pop(token.level + 1, None)
        elif token.type == "list_item_open":
            # Markdown would count on from the first item, but a court's numbers must stay as typed.
            if token.info != typed.get(token.level):
                token.attrSet("value", token.info)
            token.attrSet(TYPED_MARKER, token.markup)
            typed[token.level] = token.info
    page = parser.renderer.render(tokens, parser.options, {})
    return read_html(page, part_of(progress, 0.4, 1))


def _with_notes_last(source: str) -> str:
    """Rewrite Markdown's footnotes as plain text has them: "[1]" in the text, and the notes at the end."""
    notes = {name: " ".join(words.split()) for name, words in _NOTE.findall(source)}
    marks = {name: name if name.isdigit() else str(count) for count, name in enumerate(notes, 1)}
    body = _REFERENCE.sub(lambda found: rf"\[{marks.get(found[1], found[1])}\]", _NOTE.sub("", source))
    return body + "".join(f"\n\n\\[{marks[name]}\\] {words}" for name, words in notes.items())
