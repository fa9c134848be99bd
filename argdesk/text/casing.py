"""Short, calm forms of headings, for narrow lists."""

import re

_LABEL = re.compile(r"\(?(?:[IVXL]+|[A-Za-z]|\d+)[.)]\s+")
_CAPITALS = re.compile(r"[IVX]+|E[CU]|EEC|ECHR|T?F?EU|CJEU|U[KNS]|USA|VAT|LL[CP]|PLC")
_SMALL_WORDS = re.compile(r"(?<=\s)(?:A|An|And|As|At|By|For|In|Of|On|Or|The|To|Under|V\.|With)(?=\s)")
# Every issue of a Strasbourg judgment opens so, and the part that tells them apart would be cut off.
_BOILERPLATE = re.compile(r"(?:the )?alleged (?:violations?|breach(?:es)?) of (?=\S)", re.IGNORECASE)


def _calmed(word: re.Match[str]) -> str:
    return word[0] if _CAPITALS.fullmatch(word[0]) else word[0].capitalize()


def readable_title(heading: str) -> str:
    label = match[0] if (match := _LABEL.match(heading)) else ""
    words = _BOILERPLATE.sub("", heading[len(label) :], count=1).rstrip(": ")
    if words.replace(" v. ", " ").isupper():
        words = re.sub(r"[^\W\d_]+(?:['’]S\b)?", _calmed, words)
        words = _SMALL_WORDS.sub(lambda word: word[0].lower(), words)
    return label + words[:1].upper() + words[1:]
