"""Pages that can be filed, checked in the PDF itself."""

import re
from dataclasses import replace
from io import BytesIO

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pypdf import PdfReader

from argdesk.domain.argument import Speaker, State
from argdesk.domain.display_names import CiteStyle
from argdesk.export.options import FigureArrangement, Paper
from argdesk.formats.standoff import case_of, read_records
from tests.export.cases import HARD_SHAPES, changed, forest, marlowe, sketch
from tests.export.exported_text import exported, shown
from tests.export.pdf_pages import empty_share, faults, pages_of, squeezed, text_of
from tests.strategies import cases

PAGES = {
    "a4": {},
    "letter landscape": {"paper": Paper.LETTER, "landscape": True},
    "indented landscape": {"landscape": True, "arranged": FigureArrangement.INDENTED},
    "side by side": {"arranged": FigureArrangement.SIDE_BY_SIDE},
    "narrowest column": {"column_width": 70},
}


def fileable_pages(case, **options):
    pages = pages_of(exported(case, **options))
    margin = 4 if options.get("column_width") else 72
    assert [fault for page in pages for fault in faults(page, margin)] == []
    return pages


def card_texts(pages):
    return [" ".join(text.split()) for page in pages for _, text in page.cards]


@pytest.mark.parametrize(("corpus", "count"), [("echr", 37), ("cjeu", 30)])
def test_every_labelled_map_can_be_filed(shared, corpus, count):
    records = read_records(shared / "corpora" / f"{corpus}.jsonl.xz")
    assert len(records) == count
    for case in map(case_of, records):
        pages = fileable_pages(case, table=False)
        numbers = {text.split()[0] for text in card_texts(pages)}
        assert len(numbers) == len(case.statements)
        words = squeezed("".join(page.text for page in pages))
        assert [s.text for s in case.statements.values() if squeezed(s.text) not in words] == []


def test_the_check_notices_each_fault():
    page = pages_of(exported(marlowe()))[0]
    box = page.cards[0][0]
    spoilt = {
        "type of": page._replace(smallest_type=8.9),
        "margin": page._replace(ink=page.ink.moved(3, 0)),
        "overlaps": page._replace(cards=[*page.cards, page.cards[0]]),
        "runs through": page._replace(links=[(box.centre,) * 4]),
        "cross the edge": page._replace(words=[box.moved(5, 0)]),
    }
    assert (page.smallest_type, len(page.links) > 3) == (pytest.approx(9), True)
    assert all(any(name in fault for fault in faults(one)) for name, one in spoilt.items())


@pytest.mark.parametrize("page", PAGES)
def test_cycles_and_undercuts_on_any_page(page):
    for shape in ("cycles", "undercuts undercut"):
        case = sketch(*HARD_SHAPES[shape][:12])
        cards = " ".join(card_texts(fileable_pages(case, **PAGES[page])))
        assert all(statement.text in cards for statement in case.statements.values())


@settings(max_examples=25)
@given(
    case=cases(states=(State.ACCEPTED, State.SUGGESTED)).filter(lambda c: c.statements),
    page=st.sampled_from(list(PAGES)),
)
def test_any_case_can_be_filed(case, page):
    pages = fileable_pages(case, suggestions=True, notes=True, **PAGES[page])
    assert len({text.split()[0] for text in card_texts(pages)} - {"Inference"}) == len(case.statements)


@pytest.mark.parametrize("page", PAGES)
def test_a_long_holding_and_an_unbroken_address_fit_their_cards(page):
    holding, address = " ".join(f"word{n}" for n in range(120)), "https://example.org/" + "w" * 70
    pages = fileable_pages(sketch("a > b", a=address, b=holding), **PAGES[page])
    assert any(address in squeezed(text) for text in card_texts(pages))
    words = " ".join(page.text for page in pages)
    assert set(re.findall(r"word\d+", words)) == set(holding.split())


@pytest.mark.parametrize("page", PAGES)
def test_the_longest_of_everything_stays_on_the_page(page):
    case = marlowe()
    case = replace(
        case, documents=(replace(case.documents[0], title="Long title " * 60, court="Court " * 60),)
    )
    for key in ("late", "reopen", "dismissed"):
        long = {"text": "Many words. " * 300, "speaker_name": "Judge Name " * 20, "state": State.SUGGESTED}
        case = changed(
            case, key, **long, pin_cite="Some source " * 20 + "§ 144", speaker=Speaker.SEPARATE_OPINION
        )
    case = changed(case, "i0", scheme="Argument from something " * 9)
    scope = {"selection": ("late",), "with_reasons": True}
    cards = card_texts(fileable_pages(case, suggestions=True, **scope, **PAGES[page]))
    assert all("§ 144" in text and "suggested" in text for text in cards if text.startswith("S1 "))


def test_a_shortened_quotation_is_marked_and_is_whole_in_the_table():
    holding = " ".join(f"word{n}" for n in range(120))
    case = sketch("a > b", a=holding)
    assert "[…]" not in shown(case, "pdf")
    pages = fileable_pages(case, shorten=True, table=False)
    assert [text.endswith("[…]") for text in card_texts(pages)] == [False, True]
    words = " ".join(pages[0].text.split())
    assert holding in words and "shortened; see the table" in words


def test_the_same_letters_come_back_out_of_embedded_fonts():
    words = "Kudła, Şahin, Иванов, § 6; “office” ¶ 2–3 cross-examination"
    data = exported(sketch(a=words))
    assert words in text_of(data) and words in PdfReader(BytesIO(data)).pages[0].extract_text()
    fonts = PdfReader(BytesIO(data)).pages[0]["/Resources"]["/Font"].values()
    assert fonts and all("/FontFile2" in font["/DescendantFonts"][0]["/FontDescriptor"] for font in fonts)


@pytest.mark.parametrize(
    ("style", "cite"), [*zip(CiteStyle, ("§ 5", "¶ 5", "[5]", "para. 5"), strict=True)], ids=list(CiteStyle)
)
def test_a_card_has_its_number_speaker_and_pin_cite(style, cite):
    pages = pages_of(exported(marlowe(), cite_style=style, selection=("late",)))
    assert card_texts(pages)[0].startswith(f"S1 · Government {cite} The Government submitted")


@pytest.mark.parametrize(
    ("page", "size"), [("a4", (595, 842)), ("letter landscape", (792, 612))], ids=["a4", "letter"]
)
def test_paper(page, size):
    assert {page.size for page in pages_of(exported(marlowe(), **PAGES[page]))} == {size}


def test_a_column_has_one_figure_a_page_at_that_width():
    pages = pages_of(exported(sketch("a > b", "c > d"), column_width=85, table=False, first_figure=4))
    assert [re.findall(r"Figure \d", page.text) for page in pages] == [["Figure 4"], ["Figure 5"]]
    assert all(page.size[0] == pytest.approx(85 / 25.4 * 72, abs=1) and page.size[1] < 250 for page in pages)


def test_small_figures_share_a_page():
    (page,) = pages_of(exported(sketch("a > b", "c > d", "e > f")))
    assert "Figure 3." in page.text and "Table of statements" in page.text


def test_bookmarks_and_links_lead_to_their_figures():
    reader = PdfReader(BytesIO(exported(marlowe(), arranged=FigureArrangement.SIDE_BY_SIDE)), strict=True)
    issue, figures, *_, table = reader.outline
    assert (issue.title, table.title) == (
        "Article 10 of the Convention – Admissibility",
        "Table of statements",
    )
    assert figures[0].title == "Figure 1. Reasons for and against the point at § 5 (Government)."
    for mark in (mark for group in reader.outline if isinstance(group, list) for mark in group):
        assert (
            mark.title.split(".")[0] in reader.pages[reader.get_destination_page_number(mark)].extract_text()
        )
    links = [link.get_object() for page in reader.pages for link in page.get("/Annots", ())]
    cards = card_texts(pages_of(reader.stream.getvalue()))
    assert len(links) == sum("Figure" in text for text in cards) >= 10  # each continuation, both ways
    assert all(link["/Dest"][0] in [page.indirect_reference for page in reader.pages] for link in links)


@pytest.mark.parametrize("size", [8, 14, 20, 26, 120])
def test_no_page_breaks_while_a_third_of_it_is_empty(size):
    assert all(empty_share(page) < 1 / 3 for page in pages_of(exported(forest(size)))[:-1])
