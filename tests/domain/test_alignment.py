import unicodedata

import pytest

from argdesk.domain.alignment import Alignment, LetterIndex, letters_of

SOURCE = unicodedata.normalize("NFD", "1.  The ﬁrst   notice,\n(of Müller) was late: 서울 agreed.")
TARGET = "1. THE FIRST notice of Müller was late - 서울 agreed"


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ("The ﬁrst   notice,", "THE FIRST notice"),
        ("(of Müller)", "of Müller"),
        ("rst", "RST"),
        ("서울", "서울"),
        ("agreed.", "agreed"),
        (",\n(", ""),
    ],
)
def test_a_range_moves_to_the_same_letters_of_another_copy(words, expected):
    words = unicodedata.normalize("NFD", words)
    start = SOURCE.index(words)
    assert TARGET[slice(*Alignment(SOURCE, TARGET).span(start, start + len(words)))] == expected


def test_every_offset_counts_the_letters_before_it():
    index = LetterIndex(SOURCE)
    for offset in range(len(SOURCE) + 2):
        assert index.letters_before(offset) == len(letters_of(SOURCE[:offset]))


def test_a_text_with_no_letters_has_only_empty_ranges():
    assert Alignment("So.", "...").span(0, 3) == (3, 3)
