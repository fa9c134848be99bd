"""However one judgment was saved, it opens as the same document."""

import textwrap
import unicodedata
from dataclasses import replace

import pytest

from argdesk.domain.document import BlockKind
from argdesk.ingest.plain_text import document_from_text
from tests.ingest.judgment import HEADINGS, PARAGRAPHS, TEXT, numbers, texts
from tests.ingest.writers import WRITERS


def wrapped(width, between="\n\n", **options):
    return between.join(textwrap.fill(each, width, **options) for each in PARAGRAPHS)


SAVED_AS_TEXT = {
    **{name: TEXT.encode(name) for name in ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be")},
    "crlf": TEXT.replace("\n", "\r\n"),
    "cr": TEXT.replace("\n", "\r"),
    "a paragraph a line": "\n".join(PARAGRAPHS),
    **{f"wrapped at {width}": wrapped(width) for width in (40, 60, 72, 80, 100)},
    "wrapped and indented": wrapped(72, "\n", initial_indent="    "),
    "wrapped and double-spaced": wrapped(72).replace("\n", "\n\n"),
    "ligatures": TEXT.replace("ffi", "ﬃ").replace("fi", "ﬁ"),
    "non-breaking spaces": TEXT.replace(". ", ".\xa0\xa0").replace("§ ", "§\u202f"),
    "soft hyphens": TEXT.replace("proportionate", "pro\xadportion\xadate"),
    "decomposed": unicodedata.normalize("NFD", TEXT),
    "form feeds": TEXT.replace("\n\nTHE LAW", "\n\n\fTHE LAW") + "\x1a",
}


def test_the_clean_text_is_read_rightly():
    document = document_from_text(TEXT)
    assert document.text == TEXT
    assert numbers(document) == ["1", "2", "3", "4", "5"]
    levels = [block.level for block in document.blocks if block.level]
    assert dict(zip(texts(document, BlockKind.HEADING), levels, strict=True)) == HEADINGS
    assert texts(document, BlockKind.QUOTATION) == PARAGRAPHS[7:9]
    assert len(document.sentences) == 16


@pytest.mark.parametrize("how", SAVED_AS_TEXT)
def test_saved_as_text(read, how):
    assert replace(read(SAVED_AS_TEXT[how], ".txt"), pages=()) == document_from_text(TEXT)


@pytest.mark.parametrize("suffix", WRITERS)
@pytest.mark.parametrize("case", [str.lower, str.upper])
def test_saved_in_another_format(read, suffix, case):
    assert replace(read(WRITERS[suffix](PARAGRAPHS), case(suffix)), pages=()) == document_from_text(TEXT)


@pytest.mark.parametrize("suffix", sorted(WRITERS.keys() - {".md"}))
def test_the_content_tells_the_kind(read, suffix):
    assert read(WRITERS[suffix](PARAGRAPHS), ".doc").text == TEXT


@pytest.mark.parametrize(("encoding", "named"), [("cp1252", "Windows-1252"), ("mac-roman", "MacRoman")])
def test_an_encoding_that_is_not_unicode_is_read_and_named(read, encoding, named):
    document = read(TEXT.encode(encoding), ".txt")
    assert replace(document, notices=()) == document_from_text(TEXT)
    assert named in document.notices[0]


def test_valid_utf_8_is_never_taken_for_another_encoding(read):
    text = f"{PARAGRAPHS[5]} 羔牢酚窘 He must repay £12.50."
    assert read(text, ".txt").text == text
