"""Quotation marks within quotations, and the spaces at which no line may end."""

import re

_INNER = str.maketrans("“”", "‘’")
_SINGLE = re.compile(r"‘((?:[^‘’]|’(?=\w))*+)’")
_BEFORE_PIN = re.compile(
    r"(?<=[§¶]) |(?<=\bat) (?=[\d–]+[);])|(?:(?<=\bpara\.)|(?<=\bparas\.)|(?<=p\.)) (?=\d)"
)


def in_quotation_marks(words: str) -> str:
    """Double quotation marks within become single, and single ones within those become double."""
    words = re.sub(r'(?<![^\s(\[])"', "“", words).replace('"', "”")
    # The parts at odd places are what stands between double marks.
    parts = re.split(r"(?<=“)([^“”]*)(?=”)", words) if "“" in words else [words]
    inner = (_SINGLE.sub(r"“\1”", part) if n % 2 else part.translate(_INNER) for n, part in enumerate(parts))
    return f"“{''.join(inner)}”"


def with_pins_unbroken(text: str) -> str:
    """With a no-break space before the number of a paragraph or page."""
    return _BEFORE_PIN.sub("\u00a0", text)
