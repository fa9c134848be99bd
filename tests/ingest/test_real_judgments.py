import re
from difflib import SequenceMatcher
from itertools import pairwise

import pytest
from lxml import etree

from argdesk.domain.document import BlockKind
from argdesk.ingest.file_reader import read_document
from tests.ingest.judgment import numbers, texts

UK = ["ewhc-2010-465-comm", "ukpc-2014-37", "uksc-2021-12"]


@pytest.fixture
def samples(shared):
    return shared / "samples" / "judgments"


def reference(path):
    """The words and paragraph numbers of the archive's own XML, read without the code under test."""
    root = etree.parse(path).getroot()
    own_numbers = root.xpath(
        "//*[local-name()='decision']//*[starts-with(@eId, 'para_')]/*[local-name()='num']"
    )
    notes = [" ".join(note.itertext()) for note in root.iter("{*}authorialNote")]
    etree.strip_elements(root, "{*}meta", "{*}authorialNote", with_tail=False)
    for element in root.iter("{*}p", "{*}num", "{*}heading", "{*}br", "{*}marker"):
        element.tail = " " + (element.tail or "")
    return re.findall(r"\w+", " ".join(["".join(root.itertext()), *notes])), [
        each.text.strip(".") for each in own_numbers
    ]


@pytest.mark.parametrize("suffix", [".docx", ".akn.xml"])
@pytest.mark.parametrize("name", UK)
def test_british_judgments_match_the_archive(samples, name, suffix):
    words, own_numbers = reference(samples / f"{name}.akn.xml")
    document = read_document(samples / f"{name}{suffix}")
    assert SequenceMatcher(None, words, re.findall(r"\w+", document.text)).ratio() >= 0.995
    assert numbers(document)[: len(own_numbers)] == own_numbers
    assert len(own_numbers) > 30
    assert document.citation.lower().startswith("[{1}] {0} {2}".format(*name.split("-")))


@pytest.mark.parametrize(
    ("name", "paragraphs", "footnotes", "gaps"),
    # The Court itself left 21 out of the second dissent in Garib.
    [("001-175180", 122, 9, []), ("001-83979", 41, 0, []), ("garib", 167, 91, [(20, 22)])],
)
def test_strasbourg_numbers_run_without_gaps(samples, name, paragraphs, footnotes, gaps):
    document = read_document(samples / f"hudoc-{name}.docx")
    found = list(map(int, numbers(document)))
    assert found[:paragraphs] == list(range(1, paragraphs + 1))
    assert [(a, b) for a, b in pairwise(found) if b not in (a + 1, 1)] == gaps
    assert len(texts(document, BlockKind.FOOTNOTE)) == footnotes


@pytest.mark.usefixtures("no_tesseract")
def test_a_supreme_court_slip_opinion(samples):
    document = read_document(samples / "us-scotus-tarrant.pdf")
    assert [block.number for block in document.blocks if block.number] == [str(note) for note in range(1, 14)]
    assert "Cite as:" not in document.text
    assert "Opinion of the Court" not in document.text
    assert not [text for text in texts(document) if text[0].islower()]
    assert document.page_at(document.text.index("It is so ordered.")).label == "24"
    assert (document.date, document.case_number) == ("June 13, 2013", "11–889")


def test_a_circuit_opinion_and_a_pleading(samples):
    circuit = read_document(samples / "us-ca5-st-pierre.pdf")
    assert "Date Filed" not in circuit.text
    assert "Dearborn National Life Insurance Company (“Dearborn”)" in circuit.text
    assert [block.number for block in circuit.blocks if block.number] == ["*", "1", "2", "3"]
    pleading = read_document(samples / "us-azd-line-numbered.pdf")
    assert "involves personal injury cases brought against Defendants" in pleading.text


@pytest.mark.usefixtures("tesseract")
def test_a_scan_with_a_stamp(samples):
    document = read_document(samples / "us-cand-scan-with-stamp.pdf")
    assert "a 45-day extension of the cut-off for non-expert discovery and slight" in document.text
    assert all(page.recognised for page in document.pages)
