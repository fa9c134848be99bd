"""How a source itself is named and cited. The cases are fictional."""

from dataclasses import replace

import pytest

from argdesk.domain.argument import Anchor, Statement
from argdesk.domain.case import Case
from argdesk.domain.case_names import case_name, short_name
from argdesk.domain.document import Block, Document, Opinion, Page, Stance
from argdesk.ingest.plain import document_from_text
from argdesk.text.citations import table_of_authorities
from argdesk.text.citations.styles import cite_in_full
from argdesk.text.citations.table import INCOMPLETE

TEXT = "GRAND CHAMBER\n\nIt fails."
PLAIN = Document(
    TEXT, (Block(0, 0, 13), Block(15, 15, 24)), (), opinions=(Opinion(0, 24, "", Stance.MAJORITY),)
)
NUMBERED = replace(PLAIN, blocks=(Block(0, 0, 13), Block(15, 15, 24, number="7")))


@pytest.mark.parametrize(
    ("title", "conventions", "name", "short"),
    [
        ("DR ANIL QUILLON v NHS ENGLAND", "uk", "Dr Anil Quillon v NHS England", "Quillon"),
        ("R (on the application of Osei) v. Dale", "uk", "R (on the application of Osei) v Dale", "Osei"),
        (
            "Marlow Ferries Ltd and others v BBC",
            "uk",
            "Marlow Ferries Ltd and others v BBC",
            "Marlow Ferries",
        ),
        ("UNITED STATES of America v. David HARROW", "us", "United States v. Harrow", "Harrow"),
        ("DALE, INC. v. McVERNEY, WARDEN, ET AL.", "us", "Dale, Inc. v. McVerney", "Dale"),
        (
            "CASE OF ŞEN AND OTHERS v. THE NETHERLANDS",
            "strasbourg",
            "Şen and Others v. the Netherlands",
            "Şen",
        ),
        ("Skeleton argument of the appellant", "", "Skeleton argument of the appellant", "Skeleton argument"),
    ],
)
def test_names(title, conventions, name, short):
    document = replace(PLAIN, title=title, conventions=conventions)
    assert (case_name(document), short_name(document)) == (name, short)


def american(first_page, **details):
    pages = (Page(0, str(first_page)), Page(15, str(first_page + 6)))
    return replace(PLAIN, conventions="us", pages=pages, date="January 9, 2031", **details)


@pytest.mark.parametrize(
    ("document", "cited"),
    [
        (replace(NUMBERED, conventions="uk", citation="[2031] UKSC 4"), "Dale v Fox [2031] UKSC 4 [7]"),
        (
            replace(NUMBERED, conventions="strasbourg", case_number="12/31", date="9 May 2031"),
            "Dale v. Fox [GC], no. 12/31, § 7, 9 May 2031",
        ),
        (
            replace(NUMBERED, conventions="luxembourg", case_number="C-1/31", date="9 May 2031"),
            "Case C-1/31 Dale v Fox (9 May 2031), para. 7",
        ),
        (
            american(1, case_number="30-118", court="United States Court of Appeals for the Fifth Circuit"),
            "Dale v. Fox, No. 30-118, slip op. at 7 (5th Cir. Jan. 9, 2031)",
        ),
        (
            american(
                100,
                citation="700 U.S. 100",
                court="SUPREME COURT OF THE UNITED STATES",
                opinions=(Opinion(0, 24, "Justice Verney", Stance.DISSENTING),),
            ),
            "Dale v. Fox, 700 U.S. 100, 106 (2031) (Verney, J., dissenting)",
        ),
    ],
)
def test_each_court_has_its_style(document, cited):
    case = Case((replace(document, title="Dale v Fox"),))
    assert str(cite_in_full(case, Statement("", "", Anchor(0, 15, 24)))) == cited


@pytest.mark.parametrize(
    ("printed", "listed"),
    [
        (
            "Dale v. Fox Assocs., 900 F.3d 12, 15 (5th Cir.2018)",
            "Dale v. Fox Assocs., 900 F.3d 12 (5th Cir. 2018)",
        ),
        (
            "Dale v. Malta (dec.) [GC], no. 12/07, § 8, 9 July 2015",
            "Dale v. Malta (dec.) [GC], no. 12/07, 9 July 2015",
        ),
        (
            "Radio Nord 7 S.r.l. and Osei v. Italy [GC], no. 38/09, § 1, ECHR 2012",
            "Radio Nord 7 S.r.l. and Osei v. Italy [GC], no. 38/09, ECHR 2012",
        ),
        (
            "judgment of 8 May 2031, Nová plavba, C-2/30, EU:C:2031:7",
            "Nová plavba, C-2/30, EU:C:2031:7, 8 May 2031",
        ),
        ("Dale v Fox [2031] FCA 3 ; (2031) 53 FCR 10", "Dale v Fox [2031] FCA 3, (2031) 53 FCR 10"),
        ("Applicant M17 of 2002 v Fox [2031] FCA 3", "Applicant M17 of 2002 v Fox [2031] FCA 3"),
        (
            "Dale Hotel (1957) Ltd. v. Fox (1995), 71 C.L.R. 63",
            "Dale Hotel (1957) Ltd. v. Fox (1995), 71 C.L.R. 63",
        ),
        ("Dale and another v. Fox, [(1997) 4 SCC 24]", "Dale and another v. Fox (1997) 4 SCC 24"),
    ],
)
def test_an_authority_keeps_its_whole_name_court_and_date(printed, listed):
    (group,) = table_of_authorities(
        Case((document_from_text(f"1. That is settled: see {printed}. It binds us."),))
    )
    assert [entry.name for entry in group.entries] == [listed]


def test_a_case_without_its_name_or_its_report_is_set_apart():
    text = "1. The court below, [2031] EWCA Civ 9, followed Dale v Fox and not Osei v Verney [2030] UKSC 1."
    whole, partial = table_of_authorities(Case((document_from_text(text),)))
    assert [entry.name for entry in whole.entries] == ["Osei v Verney [2030] UKSC 1"]
    assert (partial.heading, len(partial.entries)) == (INCOMPLETE, 2)
