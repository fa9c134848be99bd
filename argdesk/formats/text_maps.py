"""Maps that people type: Argdown and indented lists."""

import re
from typing import NamedTuple

from argdesk.domain.case import Case
from argdesk.formats import indented_list
from argdesk.formats.argdown import reader as argdown

_TITLE = r"(?:\[(?![\d\s]+\])[^\]\n]{1,200}\]|<[^>\n]{1,200}>)"
_SIGN = r"(?:[-+_]>?|<[-+_]|><)"
_ARGDOWN = re.compile(
    rf"^[ \t]*{_SIGN}[ \t]*{_TITLE}(?::|[ \t]*$)|^{_TITLE}(?::.*)?\n[ \t]*{_SIGN}[ \t]"
    r"|^[ \t]*\(\d+\) .*\n[ \t]*--(?:-*|.*--|\n.*\n[ \t]*--)[ \t]*\n[ \t]*\(\d+\) "
    r"|^[ \t]+(?:[-+_]>|<[-+_]|><)[ \t]",
    re.MULTILINE,
)
_ARGDOWN_OPENING = re.compile(r"===\n\w+:.*\n(?:.*\n){0,50}?===\n|\[S1\]: ")
_LETTERS_PER_RELATION = 1500
"""A judgment may have one line that looks like Argdown, such as "- [redacted]"; a map is full of them."""


class TextMap(NamedTuple):
    case: Case
    """It has no source; `domain.edits.clipboard.paste` adds it to another case."""
    format: str
    """Either "argdown" or "list"."""


def read_text_map(text: str, *, is_argdown: bool = False) -> TextMap | None:
    """The map that a text spells out; None for prose. A mistake in Argdown raises `InputError`."""
    text = re.sub(r"\r\n?", "\n", text.lstrip("\ufeff"))
    if (
        is_argdown
        or _ARGDOWN_OPENING.match(text)
        or len(_ARGDOWN.findall(text)) > len(text) // _LETTERS_PER_RELATION
    ):
        return TextMap(argdown.read(text), "argdown")
    case = indented_list.read(text)
    return TextMap(case, "list") if case else None
