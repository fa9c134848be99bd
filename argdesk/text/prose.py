"""Tells a sentence that says something from a bare citation, a name or a line of a table."""

import re

_LEADS_TO_AUTHORITY = re.compile(r"\W*(?:(?:But )?(?:[Ss]ee|[Cc]f)|Id|Ibid|Accord|Compare|E\.g)\b")
_PLAIN_WORD = re.compile(
    r"(?<![\w'’])(?!(?:the|and|for|quoting|citing|paras?|supra|emphasis|added|omitted)\b)[a-z]{3,}"
)
_LEAST_SHARE, _ENOUGH_WORDS = 0.1, 4
_SHOUTED_WORDS = 10


def is_prose(sentence: str) -> bool:
    if _LEADS_TO_AUTHORITY.match(sentence):
        return False
    words = sentence.count(" ") + 1
    if sentence.isupper() and words >= _SHOUTED_WORDS:
        sentence = sentence.lower()
    return len(_PLAIN_WORD.findall(sentence)) >= min(_LEAST_SHARE * words, _ENOUGH_WORDS)


def is_running_text(paragraph: str) -> bool:
    """Whether a paragraph is sentences, as no line of a caption is."""
    words = paragraph[:1000].split()
    return 2 * sum(map(str.islower, words)) > len(words) > 12 and paragraph[0] not in "(‘‛"
