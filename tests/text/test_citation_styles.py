"""How a source itself is named and cited. The cases are fictional."""

from dataclasses import replace

import pytest

from argdesk.domain.argument import Anchor, Statement
from argdesk.domain.case import Case
from argdesk.domain.case_names import case_name, short_name
from argdesk.domain.document import Block, BlockKind, Document, Opinion, Page, Stance
from argdesk.ingest.plain_text import document_from_text
from argdesk.text.citations import find_citations, table_of_authorities
from argdesk.text.citations.styles import cite_in_full, full_citation, name_with_pin, places_with_judges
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
        (
            "DALE STAHL AG v FOX GMBH & CO. KG",
            "luxembourg",
            "Dale Stahl AG v Fox GmbH & Co. KG",
            "Dale Stahl",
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


def listed(text):
    groups = table_of_authorities(Case((document_from_text(text),)))
    return [entry.name for group in groups for entry in group.entries]


@pytest.mark.parametrize(
    "printed",
    [
        "Secretary of State for Ferries, Ports and Harbours v Dale [2031] UKSC 4",
        "Re Harbour Tribunal; Ex parte Dale [2031] HCA 5, (2031) 204 CLR 82",
        "Dale v Fox (a firm) [No 2] [2031] FCA 9",
        "Applicant S214/2030 v Fox [2031] FCA 3",
        "Dale v Fox (unreported, Federal Court of Australia, Verney J, 3 May 2031)",
        "Dale v. Fox, [2031] 2 S.C.R. 45, 189 N.B.R. (2d) 208, 482 A.P.R. 208",
        "R. v. Dale (2031), 13 C.C.C. (2d) 369 (Ont. C.A.)",
        "Managing Director, Quillon v. State of Kerala, JT 2031 (2) SC 412, 2031 (13) SCC 116",
        "Dale v. Malta [GC], nos. 12/07 and 2 others, 9 July 2015",
        "Verein “Freunde des Hafens” v. Austria, 21 June 1988, Series A no. 999",
        "Dale v. Malta, no. 1234/85, Commission decision of 3 March 1986, DR 46, p. 231",
        "Citizens to Save Quillon v. Fox, 900 F.3d 12 (5th Cir.), cert. denied, 700 U.S. 901 (2031)",
        "Dale v. Fox, No. 30-cv-118, 2031 WL 123456 (S.D.N.Y. Jan. 9, 2031)",
        "Dale v. Fox (In re Dale), 900 B.R. 12 (Bankr. W.D. Okla. 2031) (en banc)",
    ],
)
def test_a_whole_citation_is_listed_as_it_is_printed(printed):
    assert listed(f"1. That is settled under the Act. See {printed}. It binds us.") == [printed]


@pytest.mark.parametrize(
    ("printed", "entries"),
    [
        (
            "See Dale Insurance Company, Inc. v Ohio Board of Education, 900 F3d 12, 15 n. 2 (CA2 2031).",
            ["Dale Ins. Co. v. Ohio Bd. of Educ., 900 F.3d 12 (2d Cir. 2031)"],
        ),
        (
            "See Dale v. Fox, 331 Ga. App. 364, 369 (2) (771 SE2d 68) (2031).",
            ["Dale v. Fox, 331 Ga. App. 364, 771 S.E.2d 68 (2031)"],
        ),
        (
            "See Dale v. Fox, - U.S. -, -, 160 S.Ct. 21, 23 (2031).",
            ["Dale v. Fox, 160 S. Ct. 21 (2031)"],
        ),
        (
            "See Dale v. Fox, 280 Conn. 745 (2031), and Dale v. Fox, supra, 280 Conn. 755.",
            ["Dale v. Fox, 280 Conn. 745 (2031)"],
        ),
        (
            "In Dale v. Fox, we held that the notice was good. 900 F.3d 12, 15 (5th Cir. 2031).",
            ["Dale v. Fox, 900 F.3d 12 (5th Cir. 2031)"],
        ),
        (
            "See Dale v Fox ('Dale') (2031) 51 FCR 38, and Dale v Fox 51 FCR 38.",
            ["Dale v Fox (2031) 51 FCR 38"],
        ),
        ("See Case C-6/30 Quillon [2031] ECR I-53.", ["Quillon (Case C-6/30) [2031] ECR I-53"]),
        ("The offer failed. See 2 App. 336.", []),
    ],
)
def test_an_entry_is_put_in_the_form_that_is_filed(printed, entries):
    assert listed(f"1. {printed} It binds us.") == entries


@pytest.mark.parametrize(
    ("printed", "lacking"),
    [
        ("Dale v. Fox, 700 U.S. 12", "year"),
        ("Dale v. Fox, 900 F.2d 12", "court and year"),
        ("Dale v. Malta, 9 May 2031", "application number"),
        ("the Dale judgment of 9 May 1981, Series A no. 999", "full name"),
        ("[2031] EWCA Civ 9", "name"),
        ("Dale v Fox", "report"),
    ],
)
def test_an_entry_says_what_its_source_leaves_out(printed, lacking):
    (entry,) = listed(f"1. That is settled (see {printed}). It binds us.")
    assert entry.endswith(f" [{lacking} to be supplied]")


@pytest.mark.parametrize(
    ("court", "short"),
    [
        ("United States District Court for the Southern District of New York", "S.D.N.Y."),
        ("UNITED STATES DISTRICT COURT FOR THE EASTERN DISTRICT OF VIRGINIA", "E.D. Va."),
        ("United States Bankruptcy Court for the District of Vermont", "Bankr. D. Vt."),
        ("United States Court of Appeals for the District of Columbia Circuit", "D.C. Cir."),
        ("Oregon Court of Appeals", "Or. Ct. App."),
        ("New York Court of Appeals", "N.Y."),
        ("Supreme Court of Wyoming", "Wyo."),
    ],
)
def test_american_courts_and_parties_are_abbreviated(court, short):
    title = "DALE SHIPPING CORPORATION v. FEDERAL TRADE COMMISSION ET AL."
    document = american(1, title=title, court=court, case_number="30-118")
    assert str(full_citation(document)) == f"Dale Shipping Corp. v. FTC, No. 30-118 ({short} Jan. 9, 2031)"


@pytest.mark.parametrize(
    ("title", "text", "cited"),
    [
        ("Anil Quillon and others v Dale Ltd", "Mr Quillon appeals.", "Quillon v Dale Ltd"),
        ("Anil Quillon v Dale Ltd", "Quillon appeals. " * 9, "Quillon v Dale Ltd"),
        ("Harbour Trust v Dale Ltd", "The Trust appeals. " * 9, "Harbour Trust v Dale Ltd"),
    ],
)
def test_a_person_is_cited_by_surname(title, text, cited):
    assert full_citation(replace(PLAIN, title=title, text=text, conventions="uk")).name == cited


def test_a_footnote_is_cited_as_the_judge_whose_opinion_marks_it():
    text = "It fails.[1]\n\nI dissent.[1]\n\n[1] One.\n\n[1] Two."
    notes = (Block(at, at + 4, at + 8, BlockKind.FOOTNOTE, number="1") for at in (29, 39))
    opinions = (Opinion(0, 12, "", Stance.MAJORITY), Opinion(14, 27, "Verney LJ", Stance.DISSENTING))
    case = Case((Document(text, (Block(0, 0, 12), Block(14, 14, 27), *notes), (), opinions=opinions),))
    anchors = [Anchor(0, 33, 37), Anchor(0, 43, 47)]
    assert places_with_judges(case, anchors) == ("n. 1", "n. 1 (Verney LJ, dissenting)")


@pytest.mark.parametrize(
    ("text", "cited"),
    [
        ("Ash v. Elm, 12 F.3d 40, 44-45 (1st Cir. 1999).", None),
        ("Ash v. Elm, 2011 WL 91234, at *3 (D. Me. 2011).", None),
        ("Ash v. Elm, 2019 COA 45M, ¶ 7.", None),
        ("Ash v Elm [2019] UKSC 9 at [12].", "Ash v Elm [2019] UKSC 9 [12]"),
        ("Ash v Elm [1965] 1 QB 1, 15.", None),
        ("Ash v. Elm, MANU/SC/0133/1978, para 4.", None),
        (
            "Ash v. Elm, 443 U.S. 307, 99 S. Ct. 2781 (1979). So it is. Ash, 99 S. Ct. at 2789.",
            "Ash v. Elm, 443 U.S. 307, 99 S. Ct. 2781, 2789 (1979)",
        ),
        (
            "Ash v. Elm, 410 U.S. 113 (1973), quoting Oak v. Yew, 300 U.S. 10 (1937). So it is. Id. at 121.",
            "Ash v. Elm, 410 U.S. 113, 121 (1973)",
        ),
        (
            "Ash v Elm (63 NY2d 582 [1984] [quoting Oak v Yew, 50 NY2d 10, 12]). So it is (id. at 586).",
            "Ash v. Elm, 63 N.Y.2d 582, 586 (1984)",
        ),
    ],
)
def test_a_cited_case_keeps_its_pin(text, cited):
    last = find_citations(document_from_text(f"The rule is old. See {text}"))[-1]
    assert name_with_pin(last) == (cited or text.removesuffix("."))
