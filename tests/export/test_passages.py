"""The two exports that show the judgment: the highlighted PDF and the web page."""

from base64 import b64encode
from dataclasses import replace
from hashlib import sha256
from io import BytesIO

import lxml.html
import pypdfium2
import pytest
from pypdf import PdfReader

from argdesk.domain.argument import Statement
from argdesk.domain.edits.sources import add_document
from argdesk.domain.errors import InputError
from argdesk.ingest.plain_text import document_from_text
from tests.export.cases import marlowe, sketch
from tests.export.exported_text import exported, shown
from tests.export.pdf_pages import faults, pages_of, squeezed
from tests.maps import anchor_of, blank, mapped


def marked(text, *quotations):
    case = blank(text)
    return case.with_nodes(Statement(f"s{n}", q, anchor_of(case, q)) for n, q in enumerate(quotations))


def shaded(data):
    """The words on each shaded strip, from the PDF's own geometry."""
    found = []
    with pypdfium2.PdfDocument(data) as document:
        for page in document:
            text = page.get_textpage()
            for left, bottom, right, top in (one.get_bounds() for one in page.get_objects([2])):
                if top - bottom > 10 and right - left > 3:
                    found.append(text.get_text_bounded(left + 1, bottom + 4, right - 1, top - 4))
    return found


def web_page(case, **options):
    return lxml.html.fromstring(exported(case, "html", **options))


def test_the_judgment_is_whole_and_exactly_the_statements_are_shaded():
    case = marlowe()
    data = exported(case, "annotated", column_width=80)
    pages = pages_of(data)
    assert [fault for page in pages for fault in faults(page)] == []
    assert squeezed("".join(shaded(data))) == squeezed("".join(s.text for s in case.statements.values()))
    words = iter(squeezed("".join(page.text for page in pages)))
    assert all(letter in words for letter in squeezed(case.documents[0].text))
    assert "THE LAW" in [
        mark.title for mark in PdfReader(BytesIO(data)).outline if not isinstance(mark, list)
    ]


def test_a_number_stands_in_the_margin_on_the_line_where_its_statement_begins():
    lines = "".join(page.text for page in pages_of(exported(marlowe(), "annotated"))).splitlines()
    assert next(line for line in lines if "The Government submitted" in line).endswith("S1 Government")
    assert next(line for line in lines if "It follows that the interference" in line).endswith("S14 Court")


def test_nested_statements_after_astral_letters_are_shaded_in_place():
    case = marked(
        "𝔸𝔸 Facts. The delay, counsel says, was excessive. No more.",
        "The delay, counsel says, was excessive",
        "counsel says",
    )
    assert [words.strip() for words in shaded(exported(case, "annotated"))] == [
        "The delay,",
        "counsel says",
        ", was excessive",
    ]
    marks = [(mark.get("data-of"), mark.text) for mark in web_page(case).iter("mark")]
    assert marks == [("S1", "The delay, "), ("S1 S2", "counsel says"), ("S1", ", was excessive")]


def test_a_statement_across_paragraphs_is_marked_in_both():
    case = marked(
        "1. It was late. Very late.\n\n2. So it fails. Costs follow.", "Very late.\n\n2. So it fails."
    )
    assert [mark.text for mark in web_page(case).iter("mark")] == ["Very late.", "So it fails."]


def test_suggestions_are_starred_in_the_margin():
    words = shown(mapped(), "annotated", suggestions=True)
    assert "S1* Unattributed" in words and "Starred and dashed: suggested, not reviewed." in words


def test_a_map_with_no_source_has_nothing_to_highlight():
    with pytest.raises(InputError, match="no judgment to highlight"):
        exported(sketch("a > b"), "annotated")


@pytest.mark.parametrize("format_name", ["annotated", "html"])
def test_a_source_that_nothing_quotes_stays_at_home(format_name):
    memo = replace(document_from_text("Our client admits it."), title="Privileged memo")
    words = shown(add_document(marlowe(), memo), format_name)
    assert "admits" not in words and "Privileged" not in words


def test_each_card_leads_to_its_passage_and_only_quoted_paragraphs_are_there():
    page, case = web_page(marlowe()), marlowe()
    passages = {mark.get("data-of"): mark.text for mark in page.iter("mark")}
    assert list(passages.values()) == [statement.text for statement in case.statements.values()]
    for card in page.xpath("//*[@data-card]"):
        assert passages[card.get("data-card")] in " ".join(card.text_content().split())
    assert "lives in Port Selwyn" not in page.text_content()


def test_the_web_page_needs_nothing_else_and_runs_only_its_own_script():
    page = web_page(marlowe())
    assert {link[1:] for *_, link, _ in page.iterlinks()} <= set(page.xpath("//@id"))
    (script,) = page.iter("script")
    (policy,) = page.xpath("//meta[@http-equiv]/@content")
    assert (
        "default-src 'none'" in policy and b64encode(sha256(script.text.encode()).digest()).decode() in policy
    )
