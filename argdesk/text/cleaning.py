"""Normalises spaces, hyphens and invisible characters. It is done once, on import."""

import re
import unicodedata

_LIGATURES = "ﬀﬁﬂﬃﬄﬅﬆ"
_REPLACEMENTS = {
    **dict.fromkeys("\r\v\f\x85\u2028", "\n"),
    "\u2029": "\n\n",
    **dict.fromkeys("\xa0\u1680\u202f\u205f\u3000", " "),
    **dict.fromkeys(map(chr, range(0x2000, 0x200B)), " "),
    **dict.fromkeys("\u2010\u2011\x1e", "-"),  # Word saves its non-breaking hyphen as 0x1E
    "\uf02a": "*",  # these four are from the Symbol font
    "\uf02d": "–",
    "\uf0a7": "•",
    "\uf0b7": "•",
    **{ligature: unicodedata.normalize("NFKC", ligature) for ligature in _LIGATURES},
}
_INVISIBLE = (
    r"\x00-\x08\x0e-\x1f\x7f-\x9f\xad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069"
    r"\ud800-\udfff\ufdd0-\ufdef\ufeff\ufffe\uffff"
)
_UNWANTED = re.compile(f"[{''.join(_REPLACEMENTS)}{_INVISIBLE}]")


def clean(text: str) -> str:
    """The text with plain spaces, hyphens and line ends, and nothing that XML cannot hold."""
    if text.isascii() and text.replace("\n", "").isprintable():
        return text
    text = text.replace("\r\n", "\n").replace("\xad\n", "-\n")
    return unicodedata.normalize("NFC", _UNWANTED.sub(lambda found: _REPLACEMENTS.get(found[0], ""), text))
