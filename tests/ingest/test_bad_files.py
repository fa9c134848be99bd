import random
import re
from contextlib import suppress

import pytest

from argdesk.domain.case import Case
from argdesk.domain.errors import InputError
from argdesk.domain.progress import Cancelled
from argdesk.domain.validation import check
from argdesk.ingest.file_reader import read_document
from tests.ingest import test_markup, test_word
from tests.ingest.judgment import PARAGRAPHS, TEXT
from tests.ingest.writers import WRITERS, akoma_ntoso, paragraph, pdf, run, word, word_parts, zipped

OLD_OFFICE = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(100)
ENTITY = '<?xml version="1.0"?><!DOCTYPE akomaNtoso [<!ENTITY n "not">]><akomaNtoso><p>&n;</p></akomaNtoso>'
REFUSED = [
    (b"", ".txt", "empty"),
    (b" \r\n", ".pdf", "empty"),
    (b"\xef\xbb\xbf\n", ".txt", "no text"),
    (b"<html></html>", ".html", "no text"),
    (pdf([""]), ".pdf", "no text"),
    (random.Random(1).randbytes(4000), ".txt", "binary"),
    (bytes(4000), ".txt", "binary"),
    (b"\x89PNG\r\n" + bytes(50), ".pdf", "picture"),
    (OLD_OFFICE, ".doc", "old Word format"),
    (OLD_OFFICE + "EncryptedPackage".encode("utf-16-le"), ".docx", "password"),
    (b"<html>Please sign in</html>", ".pdf", "named as a PDF but holds a web page"),
    (zipped({"a.txt": "a"}), ".docx", "zip archive"),
    (zipped({"[Content_Types].xml": "<Types/>"}), ".xlsx", "not a Word document"),
    (b'{"nodes": []}', ".txt", "JSON"),
    (b"<rss/>", ".xml", "not an Akoma Ntoso"),
    (ENTITY, ".xml", "entities"),
    (akoma_ntoso("<p>" * 300 + "</p>" * 300), ".xml", "nested too deeply"),
    ("<div>" * 3000, ".html", "nested too deeply"),
    ("> " * 200 + "So.", ".md", "nested too deeply"),
    ("{\\rtf1" + "{" * 300, ".rtf", "nested too deeply"),
]


@pytest.mark.parametrize(("content", "suffix", "cause"), REFUSED, ids=[each[2] + each[1] for each in REFUSED])
def test_the_cause_is_named(read, content, suffix, cause):
    with pytest.raises(InputError, match=cause):
        read(content, suffix)


@pytest.mark.parametrize("suffix", [".docx", ".odt", ".pdf", ".rtf", ".xml"])
def test_half_a_file_never_passes_for_a_judgment(read, suffix):
    whole = WRITERS[suffix](PARAGRAPHS)
    with pytest.raises(InputError, match="cut short"):
        read(whole[: len(whole) * 2 // 3], suffix)


def test_what_is_no_file(tmp_path):
    with pytest.raises(InputError, match="folder"):
        read_document(tmp_path)
    with pytest.raises(InputError, match="no such file"):
        read_document(tmp_path / "missing.txt")


@pytest.mark.parametrize(
    ("limit", "suffix", "cause"),
    [
        ("file_reader.MAX_FILE_BYTES", ".pdf", "too large"),
        ("file_reader.MAX_MARKUP_BYTES", ".html", "too large"),
        ("zip_and_xml.MAX_UNPACKED_BYTES", ".docx", "when unpacked"),
        ("limits.MAX_CHARACTERS", ".rtf", "too long"),
        ("pdf.reader.MAX_PAGES", ".pdf", "too many pages"),
    ],
)
def test_limits(read, monkeypatch, limit, suffix, cause):
    monkeypatch.setattr(f"argdesk.ingest.{limit}", 2)
    with pytest.raises(InputError, match=cause):
        read(WRITERS[suffix](PARAGRAPHS), suffix)


def test_nesting_just_within_the_limit_is_read(read):
    nested = "<w:smartTag>" * 245 + run("So.") + "</w:smartTag>" * 245
    assert read(word(paragraph(nested)), ".docx").text == "So."
    assert read(akoma_ntoso("<p>" * 245 + "So." + "</p>" * 245), ".xml").text == "So."
    assert read("<font>" * 1900 + "So.", ".html").text == "So."


@pytest.mark.parametrize("suffix", WRITERS)
def test_progress_rises_and_can_cancel(read, suffix):
    def cancel(_share):
        raise Cancelled

    shares = []
    with pytest.raises(Cancelled):
        read(WRITERS[suffix](PARAGRAPHS), suffix, progress=cancel)
    read(WRITERS[suffix](PARAGRAPHS), suffix, progress=shares.append)
    assert shares == sorted(shares)
    assert 0 <= shares[0] < shares[-1] <= 1


_PIECES = re.compile(rb"<[^<>]*>|\\[a-z]+|-?\d+|\w+|.", re.DOTALL)
_ODD_VALUES = [b"", b"0", b"-1", b"99999999999", b"7", b"300", b"\n", b"\xc2\xb2", b"[", b"*", b"."]


def mutated(data, chance):
    """A few pieces dropped, repeated or swapped for their like, so that most stays well formed."""
    pieces = _PIECES.findall(data)
    for _ in range(chance.randint(1, 4)):
        at = chance.randrange(len(pieces))
        pieces[at] = chance.choice([b"", pieces[at] * 2, chance.choice(pieces), chance.choice(_ODD_VALUES)])
    return b"".join(pieces)


def mutated_file(suffix, chance):
    if suffix == ".docx":
        body = paragraph(
            test_word.field("SEQ a", "1") + '<w:r><w:footnoteReference w:id="1"/></w:r>',
            test_word.listed(3, 2),
        )
        parts = word_parts(
            body * 2, numbering=test_word.NUMBERING, footnotes=f'<w:footnote w:id="1">{body}</w:footnote>'
        )
        name = chance.choice(sorted(parts))
        return zipped(parts | {name: mutated(parts[name].encode(), chance)})
    rich = test_markup.NUMBERED_WITH_A_NOTE_AND_A_DELETION.get(suffix, TEXT)
    if suffix == ".odt":
        return zipped({"content.xml": mutated(test_markup.ODT["content.xml"].encode(), chance)})
    return mutated(WRITERS[suffix](PARAGRAPHS) if suffix == ".pdf" else rich.encode(), chance)


@pytest.mark.parametrize("suffix", [*WRITERS, ".txt"])
def test_a_mangled_file_gives_a_clear_error_or_a_valid_case(read, suffix):
    chance, opened = random.Random(5), 0
    for _ in range(150):
        with suppress(InputError):
            document = read(mutated_file(suffix, chance), suffix)
            opened += 1
        if opened:
            check(Case(documents=(document,)))
    assert opened > 5
