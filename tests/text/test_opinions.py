"""Who decided. Every judge, party and case here is invented."""

import pytest

from argdesk.domain.argument import Speaker
from argdesk.domain.document import Stance
from argdesk.ingest.plain_text import document_from_text
from argdesk.text.bylines import byline_in
from argdesk.text.judges import judges_in

MAJORITY, CONCURRING, DISSENTING, UNKNOWN = Stance
REASONS = (
    "The notice had to be in writing, and a notice that is not in writing has no effect on the lease. " * 20
)
APPEAL_COURT = """Neutral Citation Number: [2031] EWCA Civ 7

IN THE COURT OF APPEAL (CIVIL DIVISION)

ON APPEAL FROM THE HIGH COURT OF JUSTICE

MR JUSTICE DRAKE

Before:

LORD JUSTICE ALM (Vice-President)

LADY JUSTICE BORG and

SIR COLIN CRANE

Between:

PENHALLOW

Appellant

- and -

TRASK FARMS LIMITED

Respondents

"""


def opinions_of(text):
    return [(each.judge, each.stance) for each in document_from_text(text).opinions]


def seriatim(*judgments):
    judges = ("Lord Justice Alm:", "Lady Justice Borg:", "Sir Colin Crane:")
    parts = (
        f"{judge}\n\n{n}. {words}" for n, (judge, words) in enumerate(zip(judges, judgments, strict=True), 1)
    )
    return document_from_text(APPEAL_COURT + "\n\n".join(parts))


@pytest.mark.parametrize(
    ("phrase", "judges"),
    [
        ("THE HONOURABLE MRS JUSTICE ALM DBE", ["Alm J"]),
        ("Lord Justice Alm-Borg", ["Alm-Borg LJ"]),
        ("LORD ALM OF BORG AND LADY CRANE", ["Lord Alm of Borg", "Lady Crane"]),
        ("McALM C.J. and Borg and LeCrane JJ.", ["McAlm C.J.", "Borg J.", "LeCrane J."]),
        ("ALM, BORG, and CRANE, Circuit Judges.", ["Judge Alm", "Judge Borg", "Judge Crane"]),
        ("JUDGES ALMIĆ AND DE BORG", ["Judge Almić", "Judge De Borg"]),
        ("Natural Justice", []),
        ("The Judgment of Alm J", []),
        ("LORD ALM'S REASONS", []),
    ],
)
def test_judges_are_named_as_lawyers_name_them(phrase, judges):
    assert judges_in(phrase) == judges


@pytest.mark.parametrize(
    ("line", "judges", "stance", "joined_by"),
    [
        ("LORD ALM: (dissenting) (with whom Lady Borg agrees)", ["Lord Alm"], DISSENTING, ["Lady Borg"]),
        ("JUSTICE ALM delivered the opinion of the Court.", ["Justice Alm"], MAJORITY, []),
        (
            "MR. JUSTICE ALM, with whom MR. JUSTICE BORG concurs, dissenting.",
            ["Justice Alm"],
            DISSENTING,
            ["Justice Borg"],
        ),
        ("ALM, J., concurring in part and dissenting in part.", ["Alm J."], DISSENTING, []),
        ("ALM, Senior Circuit Judge, concurring in the judgment:", ["Judge Alm"], CONCURRING, []),
        ("Alm J. (Borg and Crane JJ. concurring)", ["Alm J."], UNKNOWN, ["Borg J.", "Crane J."]),
        ("The judgment of Alm and Borg JJ. was delivered by Alm J. — I", ["Alm J."], MAJORITY, ["Borg J."]),
        ("The Judgment was delivered by : K. R. Alm, J.", ["K. R. Alm J."], MAJORITY, []),
        ("ALM AND BORG JJ. The appellant was a carrier.", ["Alm J.", "Borg J."], UNKNOWN, []),
        ("DISSENTING OPINION OF JUDGE ALM JOINED BY JUDGE BORG", ["Judge Alm"], DISSENTING, ["Judge Borg"]),
        ("Per Curiam:*", [], MAJORITY, []),
    ],
)
def test_bylines(line, judges, stance, joined_by):
    assert byline_in(line)[:3] == (tuple(judges), stance, tuple(joined_by))


@pytest.mark.parametrize(
    "line",
    [
        "Lord Alm (with whom Lady Borg agreed) said this:",
        "Dana Alm, with whom Borg LLP was on brief, for appellant.",
        "Alm and Borg, JJ., concur.",
        "Opinion by Judge ALM. Dissent by Judge BORG.",
        "The leading speech was delivered by Lord Alm.",
        "The dissent",
        "Alm LJ dissented: he would have allowed the appeal.",
        "Lord Alm dissenting on this point said:",
        "Justice Alm, dissenting in Penhallow, wrote:",
    ],
)
def test_what_only_speaks_of_a_judge_is_no_byline(line):
    assert byline_in(line) is None


def american(*separate):
    """An appeal that the court affirms, and what follows its opinion."""
    court = f"ORME, Circuit Judge:\n\n{REASONS}\n\n{REASONS}\n\nAFFIRMED."
    return "\n\n".join(("United States Court of Appeals for the Ninth Circuit", court, *separate))


@pytest.mark.parametrize(
    ("opening", "stance"),
    [
        ("ALM, Circuit Judge, dissenting from the order denying rehearing en banc:", DISSENTING),
        ("ALM, Circuit Judge, dubitante.", CONCURRING),
        ("Statement of JUSTICE ALM respecting the denial of certiorari.", CONCURRING),
        ("ALM, District Judge, sitting by designation, respectfully dissenting:", DISSENTING),
        ("CONCURRING AND DISSENTING STATEMENT BY ALM, P.J.E.: FILED MARCH 3, 2031", DISSENTING),
        ("Dissenting Opinion by Alm, J., which Borg, J., joins.", DISSENTING),
        ("Opinion by ALM, J., dissenting.", DISSENTING),
        ("ALM, J., dissents and assigns reasons.\n\nI cannot see a notice here.", DISSENTING),
        ("ALM, J., would grant the writ and assigns reasons.\n\nI would reverse.", DISSENTING),
        (
            "All concur except Alm, J., who dissents and votes to reverse in the following memorandum:",
            DISSENTING,
        ),
        ("{¶ 34} ALM, J., dissenting.", DISSENTING),
        ("ALM, J. pro tem., dissenting.", DISSENTING),
        ("ALM, Jftstice, with whom BORG, Chief Justice, joins, dissenting.", DISSENTING),
        ("ALM, Chancellor, concurring in the result:", CONCURRING),
        ("Justice ALM, dissenting from the denial of injunctive relief.", DISSENTING),
        ("MR. JUSTICE ALM, in dissent:", DISSENTING),
        ("Additional views of Judge ALM.", CONCURRING),
        ("ALM, J.-I concur in the judgment.", CONCURRING),
        ("Alm, J., dissented, and filed the following opinion:", DISSENTING),
        ("Dissenting Opinion by Mr. Justice Alm, March 3, 2031:", DISSENTING),
        ("DISSENTING OPINION ON APPELLANT'S MOTION FOR REHEARING\n\nALM, Judge.", DISSENTING),
        ("Dissenting Judgment of Mr. Justice Alm delivered on the 3rd day of March, 2031", DISSENTING),
        ("Reasons for Judgment of the Honourable Madam Justice Alm (dissenting):", DISSENTING),
        ("JUSTICE ALM, with whom JUSTICE BORG and\n\nJUSTICE CRANE join, dissenting.", DISSENTING),
        ("*412ALM, J., dissenting. (Filed March 3, 2031.)", DISSENTING),
        ("ALM, Circuit Judge, dissenting I see no notice here.", DISSENTING),
        ("Member Alm, dissenting in part.", DISSENTING),
        (
            "Alm and Borg, JJ., dissent in part in a memorandum by Alm, J., as follows: It was late.",
            DISSENTING,
        ),
        ("It is so ordered. JUSTICE ALM, with whom JUSTICE BORG joins, dissenting.", DISSENTING),
        ("The judgment is affirmed. Alm, J. (dissenting). The lease was never signed.", DISSENTING),
        ("ALM, Justice.\n\nThe judgment below should be reversed.", DISSENTING),
        ("ALM, Justice.\n\nI join the Court's opinion, and add a word.", CONCURRING),
        (
            "Costs are to the appellee. ALM, Circuit Judge, dissenting: The lease was never signed.",
            DISSENTING,
        ),
    ],
)
def test_american_separate_opinions(opening, stance):
    (_, first), (judge, second) = opinions_of(american(opening, REASONS))
    assert (first, second) == (MAJORITY, stance) and "Alm" in judge


def stances_in(*paragraphs):
    return [stance for _, stance in opinions_of("\n\n".join(paragraphs))]


@pytest.mark.parametrize(
    ("paragraphs", "stances"),
    [
        (["With respect, I dissent.", REASONS], [DISSENTING]),
        ([REASONS, "For these reasons I respectfully dissent."], [DISSENTING]),
        (
            [f"I concur in the result. {REASONS}", REASONS, "So I concur.", "I must dissent.", REASONS],
            [CONCURRING, DISSENTING],
        ),
        (["One judge wrote:", f"I respectfully dissent. {REASONS}"], []),
        (["I certify that this is a true copy. I am the clerk."], []),
    ],
    ids=["opens with a vote", "ends with a vote", "two judges", "a quotation", "a certificate"],
)
def test_separate_opinions_that_have_no_byline(paragraphs, stances):
    assert stances_in(american(*paragraphs)) == [MAJORITY, *stances]


def test_one_judges_views_after_the_order_are_not_the_courts():
    views = f"{REASONS} I think that it was signed. In my view that ends the case."
    text = f"ORME, J.\n\nWe must construe a lease. {REASONS}\n\nAffirmed.\n\nBorg, J., concurs.\n\n{views}"
    document = document_from_text(text)
    court, separate = document.opinions
    assert court.joined_by == ("Borg J.",) and document.text[separate.start :] == " ".join(views.split())
    assert separate.stance is not MAJORITY


def test_an_unmarked_quotation_of_a_dissent_stays_the_courts():
    quoting = f"We hold that it was late. {REASONS * 3}\n\nI respectfully dissent. {REASONS * 2}"
    assert stances_in("ORME, J.", quoting, "AFFIRMED.") == [MAJORITY]


@pytest.mark.parametrize(
    ("after", "stances"),
    [
        (["PER CURIAM.", "We deny the motion."], [MAJORITY]),
        (["ORME, Circuit Judge.", REASONS], [MAJORITY]),
        ([REASONS], [MAJORITY]),
        (["I would grant the motion."], []),
        (["BORG, Circuit Judge, dissenting.", REASONS], [DISSENTING]),
    ],
)
def test_the_court_may_speak_again_on_rehearing(after, stances):
    text = american("ALM, Circuit Judge, dissenting.", REASONS, "On Motion for Rehearing.", *after)
    assert stances_in(text) == [MAJORITY, DISSENTING, *stances]


def test_a_dissent_may_be_printed_before_the_per_curiam():
    dissent = f"I think so. {REASONS} I would reverse."
    stances = stances_in("Supreme Court of Ohio", "ALM, J., dissenting.", dissent, "PER CURIAM.", REASONS)
    assert stances == [DISSENTING, MAJORITY]


def test_signatures_tell_which_of_two_orders_is_the_courts():
    assert stances_in(
        "Supreme Court of Michigan",
        f"Alm, J. {REASONS * 2} Reversed.",
        "Borg, J., concurred with Alm, J.",
        f"Orme, J. {REASONS * 2} Affirmed.",
        "Crane, C. J., and Drake, J., concurred with Orme, J.",
    ) == [DISSENTING, MAJORITY]


def test_a_list_of_the_opinions_does_not_make_the_first_a_dissent():
    text = (
        "United States Court of Appeals\n\nBefore: ORME, ALM and BORG, Circuit Judges.\n\n"
        f"Dissenting opinion filed by Circuit Judge ALM.\n\nORME, Circuit Judge: {REASONS * 2}\n\n"
        f"ALM, Circuit Judge, dissenting: {REASONS}"
    )
    assert opinions_of(text) == [("Judge Orme", MAJORITY), ("Judge Alm", DISSENTING)]


def test_an_order_of_one_sentence_is_the_courts():
    assert stances_in(
        "SUPREME COURT OF THE UNITED STATES",
        "The petition for a writ of certiorari is denied.",
        "JUSTICE ALM, dissenting from denial of certiorari.",
        REASONS,
    ) == [MAJORITY, DISSENTING]


@pytest.mark.parametrize(
    ("opening", "stance"),
    [
        ("I agree with Lady Alm, and add a word.", CONCURRING),
        ("I have concluded that this appeal should be dismissed.", DISSENTING),
        (f"LORD BORG\n\n{REASONS} I agree with all that Lady Alm has said.", CONCURRING),
    ],
)
def test_british_judgments_whose_first_has_no_name(opening, stance):
    lead = f"1. {REASONS * 2}\n\n2. I would allow the appeal."
    rest = REASONS if opening.startswith("I") else ""
    assert stances_in("[2031] UKSC 7", lead, opening, rest) == [MAJORITY, stance]


def test_a_title_in_capitals_opens_a_dissent():
    title = "OPINION CONCURRING IN PART AND DISSENTING IN PART"
    assert opinions_of(american(title, REASONS))[1:] == [("", DISSENTING)]


def test_a_vote_that_the_reporter_notes_is_not_the_courts():
    text = american(
        "MR. JUSTICE ALM concurs in the result.",
        "MR. JUSTICE BORG is of the opinion that the judgment should be reversed.",
    )
    assert opinions_of(text)[1:] == [("Justice Alm", CONCURRING), ("Justice Borg", DISSENTING)]


def test_the_courts_notes_are_not_taken_for_the_reasons_of_a_vote():
    text = american("Justice Alm files a concurring opinion.", "BORG, J., dissents with reasons.", REASONS)
    assert opinions_of(text) == [("Judge Orme", MAJORITY)]


@pytest.mark.parametrize(
    ("words", "stance"),
    [("I concur in the majority’s holding.", CONCURRING), ("The majority today holds that it was.", UNKNOWN)],
)
def test_a_separate_opinion_that_is_opened_alone_is_not_the_courts(words, stance):
    assert opinions_of(f"Supreme Court of Ohio\n\nALM, J.\n\n{words} {REASONS}") == [("Alm J.", stance)]


def test_a_bench_whose_titles_stand_in_cells_of_their_own():
    bench = [
        "Mr",
        "R. Alm, President,",
        "Mrs",
        "V. Borg,",
        "Sir",
        "John Crane,",
        "and also of Mr Elm, Registrar,",
    ]
    opening = "The European Court of Human Rights, sitting as a Chamber composed of the following judges:"
    document = document_from_text("\n\n".join([opening, *bench, f"1. {REASONS}"]))
    assert document.bench == ("R. Alm", "V. Borg", "John Crane")


def test_those_who_only_agree_join_the_leading_judgment():
    document = seriatim(f"{REASONS} I would dismiss the appeal.", "I agree.", "I also agree.")
    assert document.bench == ("Alm LJ", "Borg LJ", "Sir Colin Crane")
    assert [each.stance for each in document.opinions] == [MAJORITY, CONCURRING, CONCURRING]
    assert document.opinions[0].joined_by == document.bench[1:]
    assert document.opinion_at(document.text.index("PENHALLOW")) is None
    assert document.parties == {Speaker.APPLICANT: "Appellant", Speaker.RESPONDENT: "Respondents"}


@pytest.mark.parametrize(
    ("judgments", "stances"),
    [
        (
            ("I would dismiss the appeal.", "I would allow the appeal.", "!I agree with Borg LJ."),
            [DISSENTING, MAJORITY, CONCURRING],
        ),
        (
            ("I would dismiss the appeal.", "I would allow the appeal.", "!I too would dismiss the appeal."),
            [MAJORITY, DISSENTING, CONCURRING],
        ),
        (
            (
                "!For the reasons given by Sir Colin Crane, I would allow it.",
                "!I agree with Sir Colin Crane.",
                "",
            ),
            [CONCURRING, CONCURRING, MAJORITY],
        ),
        (
            (
                "Since I am in the minority, I say no more.",
                "The appeal should be allowed.",
                "!I agree with Borg LJ.",
            ),
            [DISSENTING, MAJORITY, CONCURRING],
        ),
        (
            ("I would dismiss the appeal.", "I would allow the appeal.", "That is all that I wish to say."),
            [UNKNOWN, UNKNOWN, UNKNOWN],
        ),
        (("I would dismiss the appeal.",) * 3, [UNKNOWN] * 3),
        (
            (
                "For my part I would allow it.",
                "The appeal must fail.",
                "!I have read in draft the judgments of Alm LJ and Borg LJ. I agree with Borg LJ.",
            ),
            [DISSENTING, MAJORITY, CONCURRING],
        ),
        (
            (
                "I would allow the appeal, but since the others disagree, the appeal is dismissed.",
                "I would refuse the appeal.",
                "!I disagree with Alm LJ and agree with Borg LJ.",
            ),
            [DISSENTING, MAJORITY, CONCURRING],
        ),
    ],
    ids=[
        "dissent first",
        "dissent second",
        "lead last",
        "minority",
        "a tie",
        "each alone",
        "read both",
        "outvoted",
    ],
)
def test_the_court_is_found_by_counting_votes(judgments, stances):
    document = seriatim(*(words[1:] if words.startswith("!") else REASONS + words for words in judgments))
    assert [each.stance for each in document.opinions] == stances


def test_the_first_byline_may_follow_straight_on_from_the_bench():
    text = (
        "Before:\n\nTHE MASTER OF THE ROLLS\n\nLORD JUSTICE ALM\n\nLADY JUSTICE BORG\n\n"
        "Sir Colin Crane MR:\n\n"
        f"1. {REASONS} I would allow this appeal.\n\n2. Lord Justice Alm: I agree.\n\n"
        f"Borg LJ\n\n3. {REASONS} For my part, I would have dismissed the appeal."
    )
    assert opinions_of(text) == [
        ("Sir Colin Crane", MAJORITY),
        ("Alm LJ", CONCURRING),
        ("Borg LJ", DISSENTING),
    ]


def test_australian_joint_reasons_outvote_a_dissent_that_comes_first():
    text = (
        f"JUDGES: ALM, BORG AND CRANE JJ\n\n1 ALM J. The lease has ended. {REASONS} I would dismiss the "
        "appeal.\n\n"
        f"2 BORG AND CRANE JJ. It has not ended. {REASONS}\n\n3 The appeal should be allowed."
    )
    assert opinions_of(text) == [("Alm J.", DISSENTING), ("Borg J. and Crane J.", MAJORITY)]


def test_a_syllabus_lies_outside_the_opinions():
    document = document_from_text(
        f"SUPREME COURT OF THE UNITED STATES\n\nSyllabus\n\nHeld: {REASONS}\n\n"
        f"JUSTICE ALM delivered the opinion of the Court.\n\n{REASONS}\n\nJUSTICE BORG,\n\ndissenting.\n\n"
        f"{REASONS}"
    )
    assert [(o.judge, o.stance) for o in document.opinions] == [
        ("Justice Alm", MAJORITY),
        ("Justice Borg", DISSENTING),
    ]
    assert document.opinion_at(document.text.index("Held")) is None


def test_canadian_reasons_may_precede_the_judgment_and_name_the_judges_below():
    text = (
        f"SUPREME COURT OF CANADA\n\nHeld (Alm J. dissenting): {REASONS}\n\n"
        "The following are the reasons delivered by\n\n"
        f"[1] Alm J. — {REASONS}\n\nThe judgment of Borg and Crane JJ. was delivered by\n\n"
        f"[2] Borg J. — {REASONS}\n\n"
        f"Drake J.A. (dissenting)\n\n[3] {REASONS}\n\nSolicitors for the appellant: Elm & Co."
    )
    assert opinions_of(text) == [("Alm J.", DISSENTING), ("Borg J.", MAJORITY)]
    assert document_from_text(text).opinion_at(len(text) - 5) is None


def test_a_single_judge_gives_the_judgment_of_the_court_whoever_is_quoted():
    text = (
        f"1 The applicant seeks review. {REASONS}\n\nThe applications before Alm J\n\n"
        "2 In that case it was said:\n\n"
        f"BORG J:\n\n{REASONS}\n\nNatural Justice\n\n3 {REASONS} The application is dismissed."
    )
    assert opinions_of(text) == [("", MAJORITY)]


def test_talk_after_judgment_is_no_part_of_it():
    document = document_from_text(
        f"Before\n\nMR JUSTICE ALM\n\nJUDGMENT\n\nMR JUSTICE ALM:\n\n1. {REASONS}\n\n2. The claim fails.\n\n"
        "MR DREW: I ask for costs.\n\nMR JUSTICE ALM: Yes."
    )
    (opinion,) = document.opinions
    assert opinion.judge == "Alm J" and document.text[: opinion.end].endswith("The claim fails.")


@pytest.mark.parametrize(
    ("text", "opinions"),
    [
        ("Cities should ban cars, because they are noisy.", []),
        ("I would find no violation.", [("", DISSENTING)]),
        (
            f"We hold that it was late. {REASONS}\n\nI respectfully dissent. {REASONS}",
            [("", MAJORITY), ("", DISSENTING)],
        ),
    ],
    ids=["an essay", "from a dissent", "a dissent that lost its byline"],
)
def test_pasted_passages(text, opinions):
    assert opinions_of(text) == opinions


@pytest.mark.parametrize(
    ("title", "author"),
    [
        ("APPELLANT’S SKELETON ARGUMENT", Speaker.APPLICANT),
        ("BRIEF FOR THE RESPONDENT", Speaker.RESPONDENT),
        ("BRIEF OF HARBOUR PILOTS AS AMICI CURIAE IN SUPPORT OF PETITIONER", Speaker.THIRD_PARTY),
        ("WRITTEN SUBMISSIONS", Speaker.UNATTRIBUTED),
        ("ORDER GRANTING DEFENDANT’S MOTION TO DISMISS", None),
    ],
)
def test_a_brief_has_an_author_and_no_opinions(title, author):
    document = document_from_text(f"IN THE UNITED STATES DISTRICT COURT\n\n{title}\n\n{REASONS}")
    assert (document.author, bool(document.opinions)) == (author, author is None)


@pytest.mark.parametrize(
    "opening",
    [
        "The separate opinion of MR. JUSTICE VARLEY.",
        "The separate opinion referred to was filed later, and is as follows:\n\nMR. JUSTICE VARLEY:",
    ],
)
def test_an_opinion_that_the_reporter_brings_in_is_not_the_courts(opening):
    reasons = "The statute taxes the income of the person who earns it, and we see no exception. " * 40
    text = (
        f"MR. JUSTICE ORME delivered the opinion of the Court.\n\n{reasons}\n\nReversed.\n\n{opening}\n\n"
        + "I think that the gift was complete, and that the donor had no income from it. " * 8
    )
    last = document_from_text(text).opinions[-1]
    assert last.judge == "Justice Varley" and last.stance is not Stance.MAJORITY


def test_the_court_named_in_its_own_order_does_not_open_the_judgment():
    paragraphs = "\n\n".join(f"{number} {REASONS}" for number in range(1, 5))
    document = document_from_text(
        "JUDGMENT OF THE COURT\n\n9 December 2031\n\nIn Case C-1/30 P,\n\nTHE COURT,\n\n"
        "composed of: A. Alm, President, B. Borg and C. Crane, Judges,\n\nAdvocate General: D. Drake,\n\n"
        f"gives the following\n\nJudgment\n\n{paragraphs}\n\nOn those grounds,\n\nTHE COURT\n\nhereby:\n\n"
        "1. Dismisses the appeal;\n\n2. Orders the appellant to pay the costs.\n"
    )
    (opinion,) = document.opinions
    assert opinion.stance is MAJORITY and opinion.start <= document.text.index("The notice")
    assert opinion.end > document.text.index("Dismisses")


@pytest.mark.parametrize(
    "lines",
    [
        "Panel: Ada Alm, Bo Brill\n\nBefore ALM, BRILL, and COLE, Circuit Judges.",
        "Before ALM, BRILL, and COLE, Circuit Judges.Dana Drew (Argued), Tarn, WI, for Plaintiff-Appellee.",
    ],
)
def test_the_bench_is_the_courts_own_list_on_a_publishers_page(lines):
    caption = f"United States Court of Appeals, Twelfth Circuit.\n\nQUILL v. TRASK\n\n{lines}"
    reasons = "The notice came too late, and the tenant was entitled to stay where he was. " * 8
    document = document_from_text(f"{caption}\n\nCOLE, Circuit Judge.\n\n{reasons}We affirm.")
    assert document.bench == ("Judge Alm", "Judge Brill", "Judge Cole")
