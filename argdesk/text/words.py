"""A sentence as the models read it: lower case, with dates and numbers masked."""

import re

NUMBER, MONTH = "0", "month"
_NUMBERS = re.compile(r"\d+(?:[-–/.,]\d+)*")
_WORD = re.compile(r"[^\W\d_]+(?:'s\b)?|[0§(:;?,\"]")
_MONTHS = dict.fromkeys(
    (
        "january",
        "february",
        "march",
        "april",
        "june",
        "july",
        "august",
        "september",
        "october",
        "november",
        "december",
    ),
    MONTH,
)


def words_of(text: str) -> list[str]:
    """Words, and the punctuation that tells something. Full stops are dropped: some sources lack them."""
    plain = text.lower().replace("’", "'").replace("“", '"').replace("”", '"')
    return [_MONTHS.get(word, word) for word in _WORD.findall(_NUMBERS.sub(NUMBER, plain))]
