import pytest

from argdesk.formats.anchoring import PassageFinder


@pytest.mark.parametrize(
    ("text", "words", "found"),
    [
        (
            "He said: “The\r\nﬁnal co-operation, failed”. So.",
            "the final cooperation failed",
            "The\r\nﬁnal co-operation, failed",
        ),
        ("Nothing is barred. No.", "No.", "No."),
        ("It is (not) barred.", "(not)", "(not)"),
        ("It is unlawful.", "lawful", None),
        ("It is.", "…", None),
        ("", "words", None),
    ],
)
def test_whole_words_are_found_whatever_lies_between(text, words, found):
    span = PassageFinder(text).find(words)
    assert (span and text[span.start : span.end]) == found


def test_repeated_words_take_the_nearest_free_place():
    finder = PassageFinder("Yes. No. Yes. No. Yes.")
    assert [finder.find("yes", near=9).start for _ in range(3)] == [9, 18, 0]
