import eyecite
import pytest
from hypothesis import given
from hypothesis import strategies as st

from argdesk.domain.edits.sources import new_case
from argdesk.domain.progress import Cancelled
from argdesk.text.citations import AuthorityKind, find_citations, table_of_authorities
from argdesk.text.citations.case_keys import keys_of_reference, own_keys
from argdesk.text.structure import document_as_is

CONVENTION = "European Convention on Human Rights"
LINGENS = "See Lingens v. Austria, 8 July 1986, § 41, Series A no. 103."


def cited(text):
    return find_citations(document_as_is(text))


def words(text, citation):
    return text[slice(*citation.span)]


@pytest.mark.parametrize(
    ("written", "key", "kind", "pin"),
    [
        (
            "Kudła v. Poland [GC], no. 30210/96, § 152, ECHR 2000‑XI",
            "echr:30210/96",
            AuthorityKind.STRASBOURG,
            "§ 152",
        ),
        (
            "A and B v. the United Kingdom (dec.), nos. 1/02 and 2/02",
            "echr:1/02",
            AuthorityKind.STRASBOURG,
            "",
        ),
        (
            "Lingens v. Austria, 8 July 1986, Series A no. 103",
            "report:Series A 103",
            AuthorityKind.STRASBOURG,
            "",
        ),
        (
            "Case C‑6/90 Francovich [1991] ECR I‑5357, paragraph 35",
            "eu:C-6/90",
            AuthorityKind.LUXEMBOURG,
            "paragraph 35",
        ),
        ("Case 26/62 Van Gend en Loos [1963] ECR 1", "eu:C-26/62", AuthorityKind.LUXEMBOURG, ""),
        ("Elf v Commission, C‑521/09 P, EU:C:2011:620", "eu:C-521/09", AuthorityKind.LUXEMBOURG, ""),
        ("ECLI:NL:HR:2019:2006", "ECLI:NL:HR:2019:2006", AuthorityKind.OTHER_CASE, ""),
        (
            "Smith v. Jones Ltd. [2004] EWCA Civ 12, para. 7",
            "neutral:2004 EWCACIV 12",
            AuthorityKind.UK,
            "para. 7",
        ),
        (
            "R (Ali) v Home Office [2016] UKSC 60; [2016] 1 WLR 4799",
            "neutral:2016 UKSC 60",
            AuthorityKind.UK,
            "",
        ),
        ("Donoghue v Stevenson [1932] A.C. 562, 580", "report:1932 AC 562", AuthorityKind.UK, "580"),
        ("Roe v. Wade, 410 U. S. 113, 153 (1973)", "us:410 U.S. 113", AuthorityKind.US, "153"),
        (
            "Perfect 10, Inc. v. Giganews, Inc., 847 F. 3d 657 (9th Cir. 2017)",
            "us:847 F.3d 657",
            AuthorityKind.US,
            "",
        ),
        ("In re Browning, 568 So. 2d 4, 14 (Fla. 1990)", "us:568 So. 2d 4", AuthorityKind.US, "14"),
        ("Drew v Fox, 71 NY3d 12 (2031)", "us:71 N.Y.3d 12", AuthorityKind.US, ""),
        ("Drew v Fox (12 AD3d 40, 41 [2d Dept 2031])", "us:12 A.D.3d 40", AuthorityKind.US, "41"),
        ("Drew v Fox, 350 Mich App 42; 86 NW2d 16 (2031)", "us:350 Mich. App. 42", AuthorityKind.US, ""),
        ("Drew v. Fox, 17 U.S. (4 Wheat.) 31, 33 (1819)", "us:17 U.S. 31", AuthorityKind.US, "33"),
        ("Drew v. Fox, 2031-Ohio-44, ¶ 9", "neutral:2031 OHIO 44", AuthorityKind.US, "¶ 9"),
        ("People v. Fox, 2031 IL App (2d) 300123", "neutral:2031 ILAPP2D 300123", AuthorityKind.US, ""),
        ("Drew v. Fox, 2031 BCCA 7, at para. 4", "neutral:2031 BCCA 7", AuthorityKind.OTHER_CASE, "para. 4"),
        ("Drew v. Fox, 2031 CanLII 900 (ON SC)", "neutral:2031 CANLII 900", AuthorityKind.OTHER_CASE, ""),
        ("R. v. Fox (2031), 55 C.C.C. (3d) 1", "report:55 CCC3D 1", AuthorityKind.OTHER_CASE, ""),
        ("Drew v Fox (2031) 143 FCR 9", "report:2031 143 FCR 9", AuthorityKind.OTHER_CASE, ""),
        ("Drew v. State, AIR 2031 SC 59", "report:AIR 2031 SC 59", AuthorityKind.OTHER_CASE, ""),
        ("Drew v. State, 2031 INSC 4", "neutral:2031 INSC 4", AuthorityKind.OTHER_CASE, ""),
        ("Article 6 § 1 of the ECHR", f"{CONVENTION}|Article 6", AuthorityKind.PROVISION, "§ 1"),
        ("Article 1 of Protocol No. 1", "Protocol No. 1|Article 1", AuthorityKind.PROVISION, ""),
        ("Article 107(1) TFEU", "TFEU|Article 107", AuthorityKind.PROVISION, "(1)"),
        (
            "Article 8(2) of Council Directive 91/414/EEC",
            "Directive 91/414|Article 8",
            AuthorityKind.PROVISION,
            "(2)",
        ),
        (
            "s. 3(2) of the Immigration Act 1971",
            "Immigration Act 1971|section 3",
            AuthorityKind.PROVISION,
            "(2)",
        ),
        ("17 U. S. C. §512(c)", "17 U.S.C.|section 512", AuthorityKind.PROVISION, "(c)"),
    ],
)
def test_a_citation_is_found_whole_and_normalised(written, key, kind, pin):
    text = f"📌 The rule is settled (see {written}). It binds us."
    (citation,) = cited(text)
    assert (words(text, citation), citation.key, citation.kind, citation.pin) == (written, key, kind, pin)
    assert text[slice(*citation.sentence)].endswith(f"{written}).")


@pytest.mark.parametrize(
    ("first", "short", "pin"),
    [
        (LINGENS, "Lingens, cited above, § 42", "§ 42"),
        (LINGENS, "ibid.", "§ 41"),
        (LINGENS, "Lingens v. Austria", ""),
        ("See Roe v. Wade, 410 U.S. 113 (1973).", "Id. at 5", "5"),
        ("See Roe v. Wade, 410 U.S. 113 (1973).", "Roe, 410 U.S., at 153", "153"),
        ("See Roe v. Wade, 410 U.S. 113 (1973).", "Roe, supra, at 160", "160"),
        ("See Case C-6/90 Francovich [1991] ECR I-5357.", "Francovich, paragraph 40", "paragraph 40"),
    ],
)
def test_a_short_form_resolves(first, short, pin):
    text = f"See Hall v. Malta, no. 1234/05. {first}\n\nThat is the test (see {short})."
    _, full, again = cited(text)
    assert (words(text, again), again.key, again.name, again.pin) == (short, full.key, full.name, pin)
    assert again.short and not full.short


def test_cases_in_a_list_stay_apart():
    text = "Compare Allen v Baker and Cole v Dunn [2001] UKHL 2; Egan v Fox [2002] UKHL 3."
    assert [c.name for c in cited(text)] == [
        "Allen v Baker",
        "Cole v Dunn [2001] UKHL 2",
        "Egan v Fox [2002] UKHL 3",
    ]


def test_a_provision_takes_its_instrument_from_elsewhere_in_the_text():
    text = (
        "The Government relied on Articles 8 and 14 of the Convention. Article 8 applies. "
        "The Theft Act 1968 is clear. So is section 9 of the 1968 Act, and section 10 of that Act. "
        "Not Rule 77."
    )
    citations = cited(text)
    assert [c.key for c in citations[:-1]] == [
        *(f"{CONVENTION}|Article {number}" for number in (8, 14, 8)),
        *(f"Theft Act 1968|section {number}" for number in (9, 10)),
    ]
    assert not citations[-1].is_identified


def test_odd_spaces_change_nothing_but_offsets():
    text = "It is settled (see Lingens    v. Austria, no.\u00a09815/82,\t § 42) and applies."
    (citation,) = cited(text)
    assert citation.name == "Lingens v. Austria, no. 9815/82"
    assert words(text, citation) == "Lingens    v. Austria, no.\u00a09815/82,\t § 42"


@pytest.mark.parametrize(
    "text",
    [
        "On 12 Jan. 2003 he paid 3 U.S. dollars (see paragraph 14 above).",
        "Peter V. Smith wrote in (2004) 120 LQR 354 on Law no. 40/98.",
        "He said it was invalid. She did.",
    ],
)
def test_other_numbers_and_names_are_left_alone(text):
    assert cited(text) == []


PIECES = [
    *" v. |Smith|, |[2004]| EWCA Civ |12|§|Article |(|)| ibid. |\n\n| |no. 1/02| cited above".split("|"),  # noqa: SIM905
    *"Case C-1/00 | U.S. | and | of the Act|In re |Austria|410|A1P1| at ".split("|"),  # noqa: SIM905
]


@given(st.lists(st.sampled_from(PIECES), min_size=1, max_size=30).map("".join))
def test_citations_never_overlap_and_lie_in_their_sentences(text):
    reached = 0
    for citation in cited(f"So {text}"):
        assert reached <= citation.span.start < citation.span.end <= len(text) + 3
        assert citation.sentence.start <= citation.span.start and citation.span.end <= citation.sentence.end
        reached = citation.span.end


def test_it_can_be_cancelled():
    def stop(_):
        raise Cancelled

    with pytest.raises(Cancelled):
        find_citations(document_as_is(LINGENS), stop)


JUDGMENT = f"""EUROPEAN COURT OF HUMAN RIGHTS

CASE OF MARR v. MALTA

(Application no. 777/09)

JUDGMENT

3 May 2011

1. The applicant relied on Article 10 and Article 6 of the Convention, and on section 4.

2. The press is a watchdog. {LINGENS}

3. So is the Bar (see Lingens, cited above, § 42, and Amann v. Switzerland, no. 27798/95).
"""


def test_a_judgment_knows_how_others_cite_it():
    keys = own_keys(document_as_is(JUDGMENT))
    assert keys_of_reference("Marr v. Malta, no. 777/09")[0] in keys
    assert keys_of_reference("Marr v. Malta, 3 May 2011")[0] in keys
    assert keys_of_reference("62005CJ0174") == keys_of_reference("Case C‑174/05")


def test_the_table_of_authorities_is_grouped_and_sorted_and_leaves_out_the_case_itself():
    cases, provisions = table_of_authorities(new_case(document_as_is(JUDGMENT)))
    assert [(entry.name, entry.places) for entry in cases.entries] == [
        ("Amann v. Switzerland, no. 27798/95 [date to be supplied]", ("§ 3",)),
        ("Lingens v. Austria, 8 July 1986, Series A no. 103", ("§ 2", "§ 3")),
    ]
    assert [entry.name for entry in provisions.entries] == [f"{CONVENTION}, Article {n}" for n in (6, 10)]


@pytest.mark.parametrize(
    ("between", "meant"),
    [
        (" (quoting Ash v. Elm, 12 F.3d 4, 6 (9th Cir. 1994) (en banc)).", ["us:88 F.3d 12"]),
        (", cert. denied, 520 U.S. 1100 (1997).", ["us:88 F.3d 12"]),
        (". So too Restatement (Second) of Contracts § 90 (1981).", []),
        (". See 4 Oak & Yew, Federal Practice § 1216 (2004).", []),
    ],
)
def test_id_means_the_last_authority_cited_in_its_own_right(between, meant):
    text = f"Drew v. Fox, 88 F.3d 12, 14 (1st Cir. 1996){between} It is settled. Id. at 15."
    assert [each.key for each in cited(text) if words(text, each).startswith("Id.")] == meant


@pytest.mark.parametrize(
    "written",
    [
        "410 U. S. 113",
        "63 NY2d 582",
        "146 AD2d 439",
        "5 U.S. (1 Cranch) 137",
        "679 P2d 197",
        "149 Wis 2d 89",
        "12 F. Supp. 3d 4",
    ],
)
def test_american_reports_are_read_as_eyecite_reads_them(written):
    text = f"See Drew v. Fox, {written} (1984)."
    (oracle,) = eyecite.get_citations(text)
    report = f"{oracle.groups['volume']} {oracle.corrected_reporter()} {oracle.groups['page']}"
    assert [each.key for each in cited(text)] == [f"us:{report}"]


def entries(text):
    groups = table_of_authorities(new_case(document_as_is(f"1. The rule is old, and it is settled. {text}")))
    return [entry.name for group in groups for entry in group.entries]


@pytest.mark.parametrize(
    "written",
    [
        "321 Mills v. Fox, 900 F.2d 12 (9th Cir. 1990)",
        "65432 Ontario Ltd. v. Canada, [1999] 3 S.C.R. 999",
        "Dale, S.P.R.L. v. Fox, 900 F.2d 12 (9th Cir. 1990)",
        "Dale Lines s.r.l. v. Fox, 900 F.2d 12 (9th Cir. 1990)",
        "Dale Unafraid to Speak v. Fox, 900 F.2d 12 (9th Cir. 1990)",
        "Dale Emps.' Ret. Sys. v. Fox, 900 F.2d 12 (9th Cir. 1990)",
        "The Queen in Right of Utopia v. Fox, [1980] 2 S.C.R. 999",
        "Comité de déontologie policière v. Fox, [2000] R.J.Q. 999",
        "R. v. D.(F.), [1991] 1 S.C.R. 999",
        "DF (S117B) Utopia [2015] UKUT 999 (IAC)",
        "Re Dale; Registrar in Bankruptcy v Fox (1976) 9 ALR 999",
        "Dale v Review Tribunal; Fox v Review Tribunal [2002] HCA 99",
        "Dale v Dale, Fox v Fox [2006] UKHL 99",
        "Dale v Fox as Delegate for Elm [2002] FCA 999",
        "Dale v Fox [1997] 999 FCA",
        "Dale v Fox [2011] UKEAT/0999/10/LA",
        "Dale v. Fox, 900 F. Supp. 12 (D. Del. 1990), summarily aff'd, 901 F.2d 34 (3d Cir. 1991)",
        "Dale v. Fox, 900 F.3d 12 (9th Cir. 2003), amending 899 F.3d 34 (9th Cir. 2002)",
    ],
)
def test_an_entry_has_the_whole_citation(written):
    assert entries(f"See {written}.") == [written]


@pytest.mark.parametrize(
    ("text", "entry"),
    [
        (
            "Dale v. Fox (1983), 5 Ohio St.3d 917, 919, 5 OBR 981, 982, 450 N.E.2d 9140.",
            "Dale v. Fox, 5 Ohio St. 3d 917, 5 OBR 981, 450 N.E.2d 9140 (1983)",
        ),
        (
            "Dale v. Fox, No. 16-cv-999, ECF Doc. No. 48, 2016 WL 999 (D. Me. Aug. 30, 2016).",
            "Dale v. Fox, No. 16-cv-999, 2016 WL 999 (D. Me. Aug. 30, 2016)",
        ),
        (
            "Dale v. Fox, 468 U.S. 997, 999, 104 act 3405, 82 L.Ed.2d 977 (1984).",
            "Dale v. Fox, 468 U.S. 997, 82 L. Ed. 2d 977 (1984)",
        ),
        (
            "In Dale v Fox in the Court of Appeal, [2009] EWCA Civ 999, I said so.",
            "Dale v Fox [2009] EWCA Civ 999",
        ),
        ("In 1990 Dale v Fox [1990] 1 AC 999 was decided.", "Dale v Fox [1990] 1 AC 999"),
        ("He found for the Secretary of State [2009] EWHC 999.", "[2009] EWHC 999 [name to be supplied]"),
    ],
)
def test_an_entry_passes_over_what_is_no_part_of_it(text, entry):
    assert entries(text) == [entry]


@pytest.mark.parametrize(
    "text",
    [
        "Elm, Ann. Annotation to Dale v. Fox (1995), 25 C.C.L.T. (2d) 999.",
        "Alm J.\n\nCITATION:\n\n2031 TCC 9",
    ],
)
def test_a_case_note_and_a_judgments_own_number_are_no_authorities(text):
    assert entries(text) == []
