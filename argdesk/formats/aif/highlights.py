"""OVA's source text: HTML whose spans name nodes. It is only ever read as text, never rendered."""

import re
from collections.abc import Iterable
from html import escape
from html.parser import HTMLParser

from argdesk.domain.document import Span
from argdesk.domain.errors import InputError

_BLOCKS = {"div", "p", "li", "tr", "blockquote", "h1", "h2", "h3", "h4", "h5", "h6"}
_MARKUP = re.compile(r"<(?:span\b|br\b|/div>)")


def is_markup(text: str) -> bool:
    return bool(_MARKUP.search(text))


def read(html: str) -> tuple[str, dict[str, Span]]:
    """The text, and the range of each highlight by node id."""
    parser = _Parser()
    try:
        parser.feed(html)
        parser.close()
    except (AssertionError, ValueError) as error:
        raise InputError("the HTML of its source text is damaged") from error
    return "".join(parser.pieces), parser.spans


def write(text: str, spans: Iterable[tuple[str, Span]]) -> str:
    """The text as HTML, with a highlight for each (node id, range).

    Highlights nest but cannot cross, so one that would is cut short. Of equal ones the first is outside.
    """
    pieces: list[str] = []
    open_ends: list[int] = []
    written = 0

    def advance(offset: int) -> None:
        nonlocal written
        while True:
            closing = bool(open_ends) and open_ends[-1] <= offset
            stop = open_ends.pop() if closing else offset
            pieces.append(
                escape(text[written:stop], quote=False).replace("\n", "<br>").replace("\r", "&#13;")
            )
            written = stop
            if not closing:
                return
            pieces.append("</span>")

    for key, (start, end) in sorted(spans, key=lambda item: (item[1].start, -item[1].end)):
        advance(start)
        pieces.append(f'<span class="highlighted" id="node{escape(key)}">')
        open_ends.append(min(end, open_ends[-1] if open_ends else len(text)))
    advance(len(text))
    return "".join(pieces)


class _Parser(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.pieces: list[str] = []
        self.spans: dict[str, Span] = {}
        self._length = 0
        self._open: list[tuple[str, int]] = []
        self._in_code = False

    def handle_data(self, data: str) -> None:
        if data and not self._in_code:
            self.pieces.append(data)
            self._length += len(data)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self._in_code = tag in ("script", "style")
        if tag == "span":
            self._open.append(((dict(attrs).get("id") or "").removeprefix("node"), self._length))
        elif tag == "br":
            self.handle_data("\n")
        elif tag in _BLOCKS:
            self._end_line()

    def handle_endtag(self, tag: str) -> None:
        self._in_code = False
        if tag == "span" and self._open:
            key, start = self._open.pop()
            if key and start < self._length:
                # A highlight over several lines may come in pieces with the one id.
                self.spans[key] = Span(min(start, self.spans.get(key, (start,))[0]), self._length)
        elif tag in _BLOCKS:
            self._end_line()

    def _end_line(self) -> None:
        if self.pieces and not self.pieces[-1].endswith("\n"):
            self.handle_data("\n")
