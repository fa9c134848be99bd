"""Title, court, date, citation and case number. Every case here is invented."""

import pytest

from argdesk.domain.argument import Speaker
from argdesk.domain.case_names import case_name
from argdesk.ingest.plain_text import document_from_text
from argdesk.text.citations.styles import full_citation
from argdesk.text.courts import court_profile
from argdesk.text.party_sides import sides_of
from tests.text.test_structure import PROSE

APPLICANT, RESPONDENT = Speaker.APPLICANT, Speaker.RESPONDENT
CAPTIONS = {
    "judicial review": (
        "Neutral Citation Number : [2032] EWHC 9 (Admin)|Case No: CO/12/2031|IN THE HIGH COURT OF JUSTICE|"
        "Date: Friday, 9th April 2032|B E T W E E N:|THE KING (on the application of|(1) ELM TRUST|(2) ANN "
        "DREW)|"
        "Claimants|-and-|WEXLEY CROWN COURT Defendant",
        (
            "R (ELM TRUST) v WEXLEY CROWN COURT",
            "HIGH COURT OF JUSTICE",
            "9th April 2032",
            "[2032] EWHC 9 (Admin)",
            "CO/12/2031",
        ),
    ),
    'an appeal tribunal, with no "v"': (
        "Appeal No. UKEAT/0123/31/BA|EMPLOYMENT APPEAL TRIBUNAL|FLEETBANK HOUSE, 2-6 SALISBURY SQUARE, "
        "LONDON EC4Y 8AE|At the Tribunal|On 2 March 2032|Judgment handed down on 9 April 2032|Before|THE "
        "HONOURABLE MR JUSTICE ALM (PRESIDENT)|(SITTING ALONE)|MS A DREW APPELLANT|ELM CARE LTD "
        "RESPONDENT|Transcript of Proceedings|JUDGMENT",
        ("MS A DREW v ELM CARE LTD", "EMPLOYMENT APPEAL TRIBUNAL", "9 April 2032", "", "UKEAT/0123/31/BA"),
    ),
    "an immigration tribunal, in two columns": (
        "Upper Tribunal|(Immigration and Asylum Chamber)|Drew (deportation; unduly harsh) Albania [2032] "
        "UKUT 00031 (IAC)|THE IMMIGRATION ACTS|Heard at Field House Decision & Reasons Promulgated|On 2 "
        "March 2032 On 9 April 2032|Before|MR C M ALM, VICE PRESIDENT|UPPER TRIBUNAL JUDGE "
        "BORG|Between|THE SECRETARY OF STATE FOR THE HOME DEPARTMENT|Appellant|and|ANN DREW|Respondent",
        (
            "THE SECRETARY OF STATE FOR THE HOME DEPARTMENT v ANN DREW",
            "Upper Tribunal (Immigration and Asylum Chamber)",
            "9 April 2032",
            "[2032] UKUT 00031 (IAC)",
            "",
        ),
    ),
    "a criminal appeal": (
        "Neutral Citation No. [2032] EWCA Crim 412|IN THE COURT OF APPEAL|CRIMINAL DIVISION|CASE NO "
        "203101234/A2|Royal Courts of Justice|Strand|London|WC2A 2LL|Friday 9 April 2032|Before:|LORD "
        "JUSTICE ALM|MRS JUSTICE BORG DBE|THE RECORDER OF LEEDS|(HIS HONOUR JUDGE CRANE KC)|REX|V|BO "
        "FOX|__________|MR A DREW appeared on behalf of the Appellant.|J U D G M E N T",
        (
            "REX v BO FOX",
            "COURT OF APPEAL CRIMINAL DIVISION",
            "9 April 2032",
            "[2032] EWCA Crim 412",
            "203101234/A2",
        ),
    ),
    "a child": (
        "Neutral Citation Number: [2032] EWCA Civ 41|Case No: CA-2031-001234|IN THE COURT OF APPEAL "
        "(CIVIL DIVISION)|ON APPEAL FROM THE FAMILY COURT AT LEEDS|Her Honour Judge "
        "Drake|LS31C00123|Date: 9 April 2032|Before:|LORD JUSTICE ALM|and|LADY JUSTICE BORG|A (Children: "
        "Placement Orders)|Bo Fox KC (instructed by Elm LLP) for the Appellant|Hearing date: 2 March "
        "2032|Approved Judgment",
        (
            "A (Children: Placement Orders)",
            "COURT OF APPEAL (CIVIL DIVISION)",
            "9 April 2032",
            "[2032] EWCA Civ 41",
            "CA-2031-001234",
        ),
    ),
    "Scottish": (
        "OUTER HOUSE, COURT OF SESSION|[2032] CSOH 31|CA12/31|OPINION OF LORD ALM|In the cause|ELM "
        "ESTATES LIMITED|Pursuer|against|ANN DREW|Defender|Pursuer: Fox KC; Elm LLP|Defender: Crane; Oak "
        "LLP|9 April 2032|Introduction",
        ("ELM ESTATES LIMITED v ANN DREW", "Court of Session", "9 April 2032", "[2032] CSOH 31", "CA12/31"),
    ),
    "Northern Irish": (
        "Neutral Citation No: [2032] NICA 14|Ref: ALM12345|ICOS No: 31/12345|Judgment: approved by the "
        "court for handing down|(subject to editorial corrections)*|Delivered: 09/04/2032|IN HIS "
        "MAJESTY’S COURT OF APPEAL IN NORTHERN IRELAND|THE KING|v|BO FOX|Before: Alm LCJ, Borg LJ and "
        "Crane J",
        (
            "THE KING v BO FOX",
            "COURT OF APPEAL IN NORTHERN IRELAND",
            "09/04/2032",
            "[2032] NICA 14",
            "ALM12345",
        ),
    ),
    "a property tribunal": (
        "FIRST-TIER TRIBUNAL|PROPERTY CHAMBER|(RESIDENTIAL PROPERTY)|Case Reference : "
        "LON/00AY/LSC/2031/0123|Property : Flat 4, Elm Court|Applicant : Ann Drew|Representative : In "
        "person|Respondent : Elm Estates Limited|Tribunal Members : Judge Alm|Date of Decision : 9 April "
        "2032|DECISION",
        (
            "Ann Drew v Elm Estates Limited",
            "FIRST-TIER TRIBUNAL PROPERTY CHAMBER",
            "9 April 2032",
            "",
            "LON/00AY/LSC/2031/0123",
        ),
    ),
    "a name on two lines": (
        "Neutral Citation: [2032] UKUT 00123 (TCC)|Case Number: UT/2031/000012|UPPER TRIBUNAL|(Tax and "
        "Chancery Chamber)|Rolls Building|VAT – input tax – Elm v HMRC [2030] UKSC 9 applied|Heard on: 2 "
        "March 2032|Judgment date: 9 April 2032|Before|MR JUSTICE ALM|JUDGE BO BORG|Between|THE "
        "COMMISSIONERS FOR HIS MAJESTY’S|REVENUE AND CUSTOMS|Appellants|and|OAK LIMITED|Respondent",
        (
            "THE COMMISSIONERS FOR HIS MAJESTY’S REVENUE AND CUSTOMS v OAK LIMITED",
            "UPPER TRIBUNAL (Tax and Chancery Chamber)",
            "9 April 2032",
            "[2032] UKUT 00123 (TCC)",
            "UT/2031/000012",
        ),
    ),
    "a citation with no spaces": (
        "Case No: QB-2031-000123|Neutral Citation Number: [2032]EWHC123(QB)|IN THE HIGH COURT OF "
        "JUSTICE|Date: 9th April 2032|Between:|ANN DREW (A CHILD BY HER LITIGATION FRIEND BO "
        "FOX)|Claimant|- and -|ELM NHS TRUST|Defendant",
        (
            "ANN DREW (A CHILD BY HER LITIGATION FRIEND BO FOX) v ELM NHS TRUST",
            "HIGH COURT OF JUSTICE",
            "9th April 2032",
            "[2032] EWHC 123 (QB)",
            "QB-2031-000123",
        ),
    ),
    "an American court of special appeals": (
        "Drew v. State|Court of Special Appeals of Maryland|ALM, J.",
        ("Drew v. State", "Court of Special Appeals of Maryland", "", "", ""),
    ),
    "tribunal": (
        "[2032] UKUT 0031 (LC)|UPPER TRIBUNAL|LANDS CHAMBER|Heard on|1 March 2032|Decision date: 9 April "
        "2032|"
        "Between|A tenant|Appellant|and|ELM ESTATES LTD|Respondent",
        (
            "A tenant v ELM ESTATES LTD",
            "UPPER TRIBUNAL LANDS CHAMBER",
            "9 April 2032",
            "[2032] UKUT 0031 (LC)",
            "",
        ),
    ),
    "after a reporting restriction, with only the citation below": (
        f"{PROSE}|IN THE COURT OF APPEAL|ON APPEAL FROM THE HIGH COURT|[2031] EWHC 5 (Ch)|R E X|- v -|BO FOX|"
        "This judgment was handed down by email on 9 April 2032 and sent to each of the parties at that "
        "time.",
        ("REX v BO FOX", "COURT OF APPEAL", "9 April 2032", "", ""),
    ),
    "American, in brackets": (
        "In the Supreme Court of Utopia|ANN DREW,       )   No. SC4410\n                )\n"
        "   Appellant,   )\n"
        "v.              )   Appeal from Elm County\nFOX MILLS, INC., )  \n"
        "   Respondent.  )   Filed: April 9, 2032",
        ("ANN DREW v. FOX MILLS, INC.", "Supreme Court of Utopia", "April 9, 2032", "", "SC4410"),
    ),
    "a pleading's two columns": (
        "UNITED STATES DISTRICT COURT|DISTRICT OF UTOPIA|ANN DREW,|Plaintiff,|Case No. 1:32-cv-9|ORDER ON "
        "COSTS|v. BO FOX,|Defendant.",
        ("ANN DREW v. BO FOX", "UNITED STATES DISTRICT COURT DISTRICT OF UTOPIA", "", "", "1:32-cv-9"),
    ),
    "a reporter's": (
        "88 F.9th 12 (2032)|Ann V. DREW, Plaintiff, Appellant,|v.|FOX MILLS, INC., a Maine corporation, "
        "Defendant, Appellee.|"
        "No. 31-1200.|United States Court of Appeals, First Circuit.|Heard March 1, 2032.|Decided April 9, "
        "2032.",
        (
            "Ann V. DREW v. FOX MILLS, INC.",
            "United States Court of Appeals, First Circuit",
            "April 9, 2032",
            "88 F.9th 12",
            "31-1200",
        ),
    ),
    "AustLII": (
        "Drew v Fox Pty Ltd (No 3) [2032] FCAFC 7; (2032) 400 FCR 1 (9 April 2032)",
        ("Drew v Fox Pty Ltd (No 3)", "Federal Court of Australia", "9 April 2032", "[2032] FCAFC 7", ""),
    ),
    "Canadian": (
        "SUPREME COURT OF CANADA|Citation: R. v. Drew, 2032 SCC 7 Date: 20320409 Docket: 44100|"
        "Between: Ann Drew Appellant and His Majesty The King Respondent",
        ("R. v. Drew", "SUPREME COURT OF CANADA", "2032-04-09", "2032 SCC 7", "44100"),
    ),
    "Luxembourg": (
        "JUDGMENT OF THE COURT (First Chamber)|9 April 2032 (*)|In Case C-9/31,|REQUEST for a preliminary "
        "ruling, in the proceedings|"
        "Drew BV,|Elm NV|v|Fox SA,|after hearing the Opinion of the Advocate General delivered on 1 March "
        "2032,",
        ("Drew BV v Fox SA", "Court of Justice of the European Union", "9 April 2032", "", "C-9/31"),
    ),
}


def judgment(caption, *paragraphs):
    numbered = [
        f"{n}. {words} {PROSE}"
        for n, words in enumerate(paragraphs or ("It was delivered on 2 May 2030.", ""), 1)
    ]
    return document_from_text("\n\n".join([*caption.split("|"), *numbered]))


@pytest.mark.parametrize(("caption", "expected"), CAPTIONS.values(), ids=CAPTIONS)
def test_captions(caption, expected):
    found = judgment(caption)
    assert (found.title, found.court, found.date, found.citation, found.case_number) == expected


@pytest.mark.parametrize("when", ["on the 3rd day of March, 2032", "electronically the 3rd of March 2032"])
def test_an_irish_judgment_gives_its_date_with_its_judge(when):
    found = judgment(
        "THE SUPREME COURT|Record No. 12/2031|Borg C.J.|BETWEEN|ELM BANK AG LONDON BRANCH|Appellant|-and-|"
        f"FOX GMBH IN LIQUIDATION|Respondent|Judgment of Ms. Justice Alm delivered {when}"
    )
    assert (found.date, found.case_number) == ("3 March 2032", "12/2031")
    assert [opinion.judge for opinion in found.opinions] == ["Justice Alm"]
    assert case_name(found) == "Elm Bank AG London Branch v Fox GmbH in Liquidation"


def luxembourg(date="4 May 2032", number="In Case C-1/31,", parties="VS|v Inspektor v Elm,"):
    return judgment(
        f"JUDGMENT OF THE COURT (Third Chamber)|{date}|{number}|REQUEST for a preliminary ruling from the "
        f"Elm Court, in the proceedings|{parties}|THE COURT (Third Chamber),|composed of A. Alm and B. Borg, "
        "Judges,|– Inspektor v Elm, by C. Crane,|after hearing the Opinion of the Advocate General at the "
        "sitting on 6 October 2031,|gives the following|Judgment"
    )


@pytest.mark.parametrize("marks", [" ()", "()", " ( 1 )", " ( *1 ) ( i )"])
def test_luxembourgs_date_may_bear_the_marks_of_notes(marks):
    assert luxembourg(date=f"4 May 2032{marks}").date == "4 May 2032"


def test_the_advocate_generals_date_is_not_the_judgments():
    assert luxembourg(date="Provisional text").date == ""


@pytest.mark.parametrize(
    ("number", "parties", "cited"),
    [
        ("In Case C-1/31,", "VS|v Inspektor v Elm,", "Case C-1/31 VS v Inspektor v Elm (4 May 2032)"),
        ("In Case C-1/31 [Orme], (i)", "MA,", "Case C-1/31 Orme (4 May 2032)"),
        ("In Case C-1/31,", "MA,", "Case C-1/31 (4 May 2032)"),
    ],
)
def test_luxembourgs_titles(number, parties, cited):
    assert str(full_citation(luxembourg(number=number, parties=parties))) == cited


@pytest.mark.parametrize(
    ("parties", "name"),
    [
        ("Ann V. DREW and Bo Elm, Petitioners,|v.|Dr. Cy M. FOX-ORME, Respondent.", "Drew v. Fox-Orme"),
        (
            "DREW MILLS, INC. and Bo Elm,|v.|Commonwealth of UTOPIA",
            "Drew Mills, Inc. and Bo Elm v. Commonwealth of Utopia",
        ),
    ],
)
def test_an_american_reports_capitals(parties, name):
    assert case_name(judgment(f"{parties}|United States Court of Appeals, First Circuit.")) == name


def test_a_tribunal_may_give_its_date_under_the_signature():
    text = f"FIRST-TIER TRIBUNAL\n\nHeard on 2 March 2032\n\n1. {PROSE}\n\n2. {PROSE}\n\n"
    assert document_from_text(text + "RELEASE DATE: 9 APRIL 2032").date == "9 APRIL 2032"


US_APPEAL = "Drew v. Fox Mills, Inc.|United States Court of Appeals for the Twelfth Circuit"


@pytest.mark.parametrize(
    ("caption", "words", "applicant", "respondent"),
    [
        (US_APPEAL, "Defendant appeals from a judgment.", "defendant fox", "plaintiff drew"),
        (US_APPEAL, "Plaintiff Ann Drew was hurt. Drew now appeals.", "plaintiff drew", "defendant fox"),
        ("United States v. Drew|Supreme Court of Utopia", "A jury convicted her.", "drew", "government"),
        (
            "Drew v State of Utopia|Supreme Court of India",
            "The appellant-workman lost.",
            "drew workman",
            "utopia",
        ),
        (
            "",
            "The respondent, Fox Mills Ltd (“FML”), resists. Mr Elm QC, who appeared for FML, says so.",
            "",
            "fml elm",
        ),
        (
            "",
            "Counsel for the appellant, Ms Ash, spoke. Mr Elm KC for the Harbour Board replied.",
            "ash",
            "elm harbour",
        ),
        (
            "Between:|DREW Claimant/Respondent|- and -|FOX Defendant/Appellant|Cy Ash KC (instructed by Oak "
            "LLP) for the Claimant",
            "",
            "defendant fox",
            "claimant drew ash",
        ),
    ],
)
def test_who_is_on_which_side(caption, words, applicant, respondent):
    document = judgment(caption, words, "")
    sides = sides_of(document, court_profile(document))
    expected = dict.fromkeys(applicant.split(), APPLICANT) | dict.fromkeys(respondent.split(), RESPONDENT)
    assert {word: sides.get(word) for word in expected} == expected and "oak" not in sides


def test_with_no_roles_in_the_caption_the_parties_are_called_as_the_text_calls_them():
    document = judgment(
        US_APPEAL, "Defendants appeal the order.", *["Defendants deny that plaintiff may sue."] * 3
    )
    assert document.parties == {APPLICANT: "Defendants", RESPONDENT: "Plaintiff"}


@pytest.mark.parametrize(
    ("court", "words", "terms"),
    [
        ("Louisiana Court of Appeal", "Ann Drew appeals the judgment.", ("Appellant", "Appellee")),
        ("Supreme Court of Utah", "We granted certiorari in this appeal.", ("Petitioner", None)),
        ("California Court of Appeal", "Drew appeals, and respondent moves to dismiss.", ("Appellant", None)),
        ("United States District Court, D. Maine", "Defendant moves. " * 3, ("Plaintiff", "Defendant")),
    ],
)
def test_parties_that_the_court_calls_by_name_get_the_terms_of_the_proceeding(court, words, terms):
    parties = judgment(f"Drew v. Fox|{court}", words).parties
    assert (parties.get(APPLICANT), parties.get(RESPONDENT)) == terms


@pytest.mark.parametrize(
    ("party", "name"),
    [
        *((person, "Drew") for person in ("F. Scott Drew", "F. SCOTT DREW", "F. Scott DREW", "Ann R. Drew")),
        *((firm, firm) for firm in ("F. Scott Drew & Co.", "J. Drew", "Ann R. Drew Memorial Hospital")),
    ],
)
def test_an_american_case_is_named_without_given_names(party, name):
    document = judgment(f"United States v. {party}|United States Court of Appeals, First Circuit.")
    assert case_name(document) == f"United States v. {name}"


@pytest.mark.parametrize(
    ("caption", "title"),
    [
        ("Between:|R (oao Elm Trust)|Claimant|v|Wexley Council|Defendant", "R (Elm Trust) v Wexley Council"),
        ("ANN DREW,|Plaintiff,|-against-|OPINION AND ORDER|BO FOX,|Defendant.", "ANN DREW v BO FOX"),
        (
            "ELM, LLC, a Maine limited liability company, Plaintiff,|v.|BO FOX, Defendant.",
            "ELM, LLC v. BO FOX",
        ),
        ("THIRD APPELLATE DISTRICT|DIVISION TWO|ANN DREW,|Appellant,|v.|BO FOX,", "ANN DREW v. BO FOX"),
        ("FOURTH DISTRICT|ANN DREW,|Appellant,|v.|BO FOX,", "ANN DREW v. BO FOX"),
        ("[Cite as Drew v. Fox, 2032-Ohio-9.]", "Drew v. Fox"),
        ("Case Name: Drew v Fox", "Drew v Fox"),
        ("Drew and Registrar (Taxation) [2032] AATA 9 (9 April 2032)", "Drew and Registrar (Taxation)"),
        ("BETWEEN ELM LIMITED|Plaintiff|AND FOX LIMITED|Defendant", "ELM LIMITED v FOX LIMITED"),
        ("Between|CD (ANONYMITY ORDER MADE)|Appellant|and|WEXLEY COUNCIL|Respondent", "CD v WEXLEY COUNCIL"),
        (
            "ANN DREW, Plaintiff,|v.|BO FOX, in his own right and in his official capacity as the keeper of "
            "the rolls of the county, Defendant.",
            "ANN DREW v. BO FOX",
        ),
    ],
)
def test_a_title_takes_nothing_but_the_parties(caption, title):
    assert judgment(caption).title == title


@pytest.mark.parametrize(
    ("line", "field", "value"),
    [
        *(
            (line.format("April 9, 2032"), "date", "April 9, 2032")
            for line in ("Rendered on {}", "Date Decided: {}", "(Opinion filed: {})", "Judgment: {}")
        ),
        ("Argued: March 2, 2032 Decided: April 9, 2032", "date", "April 9, 2032"),
        ("Reserved on: 02.03.2032|Pronounced on: 09.04.2032", "date", "09.04.2032"),
        *((cite, "citation", cite) for cite in ("2032 WL 91234", "2032 NY Slip Op 00912")),
        *(
            (number, "case_number", number)
            for number in ("31 Civ. 912", "B391234", "CA9/31", "CIV-2031-404-9", "Appeal (Crl.) 9 of 2031")
        ),
        ("File number(s): VID 9 of 2031", "case_number", "VID 9 of 2031"),
        ("CAUSE NO. 1:31-CV-9", "case_number", "1:31-CV-9"),
        ("C.A. No. 2031-0009-ALM", "case_number", "2031-0009-ALM"),
        ("2031-2032", "case_number", ""),
        ("IN THE|APPELLATE COURT OF ILLINOIS", "court", "APPELLATE COURT OF ILLINOIS"),
        ("Supreme Court Bar Association v Fox", "court", ""),
    ],
)
def test_the_labels_that_courts_put_on_their_details(line, field, value):
    assert getattr(judgment(f"Drew v. Fox|{line}"), field) == value
