"""Fictional judgments, written for these tests."""

from functools import cache

from argdesk.bundled import RESOURCES
from argdesk.domain.argument import Role, Speaker
from argdesk.domain.edits.sources import new_case
from argdesk.ingest.plain_text import document_from_text
from argdesk.mining.analysis import analyse
from argdesk.mining.model import load_model
from argdesk.mining.suggest import suggest

STRASBOURG = """CASE OF QUILLON v. ARDENIA

THE FACTS

1. The applicant was born in 1961 and lives in Tarn. On 4 March 2011 the police arrested him at his home. \
He was released on 9 January 2014.

THE LAW

I. ALLEGED VIOLATION OF ARTICLE 5 OF THE CONVENTION

2. The applicant complained that his detention had been unreasonably long. He submitted that the courts had \
never considered bail.

3. The Government argued that the delay was justified by the complexity of the case. They pointed out that \
forty witnesses had been heard.

4. The Court reiterates that the gravity of a charge cannot by itself justify a long period of detention \
(see Orrin v. Ardenia, no. 1234/05, § 51, 3 June 2008). It notes that the domestic courts relied on that \
ground alone. Moreover, they never examined any alternative measure. The Court therefore considers that \
their reasons were not sufficient.

5. The Court further observes that no witness was heard for fourteen months. The Government have offered no \
explanation for that delay. The Court therefore cannot accept the Government's argument that the delay was \
justified.

6. There has accordingly been a violation of Article 5 § 3 of the Convention.

FOR THESE REASONS, THE COURT

1. Holds, by six votes to one, that there has been a violation of Article 5 § 3 of the Convention.

DISSENTING OPINION OF JUDGE HALVARD

I cannot agree with the majority. The case was one of unusual complexity. Moreover, the applicant had twice \
tried to flee. I would therefore find no violation.
"""

LUXEMBOURG = """JUDGMENT OF THE COURT (Third Chamber)

Norvik Shipping AB, established in Malmö (Sweden), represented by A. Berg, advokat,

appellant,

the other party to the proceedings being:

European Commission, represented by B. Carre, acting as Agent,

defendant at first instance,

Background to the dispute

1 On 2 May 2012 the Commission adopted the contested decision, which ordered the recovery of the aid.

The appeal

Arguments of the parties

2 Norvik submits that the General Court erred in law in holding that the measure was selective. The measure \
was open to every shipowner.

3 The Commission contends that only ferry operators could benefit from the measure.

Findings of the Court

4 According to settled case-law, a measure is selective if it favours certain undertakings over others in a \
comparable situation.

5 In the present case, it is common ground that only ferry operators could meet the conditions of the measure.

6 It follows that the ground of appeal alleging that the measure was not selective must be rejected.

Costs

7 Since Norvik has been unsuccessful, it must be ordered to pay the costs.

On those grounds, the Court (Third Chamber) hereby:

1. Dismisses the appeal.
"""

_REASONS = (
    "The question is whether the notice was valid. The statute requires that a notice be given in writing. "
    "That requirement exists because a tenant must be able to know where he stands. An oral notice cannot "
    "serve that purpose. It follows that the notice was of no effect. "
)

UK = f"""[2020] UKSC 99

Penhallow (Appellant) v Trask (Respondent)

LORD ASHBY: (with whom Lady Corran agrees)

1. Mr Drew QC, for the appellant, submits that an oral notice is enough. \
He says that the tenant was not misled.

2. I cannot accept that submission. {_REASONS * 8}

3. For these reasons I would dismiss the appeal.

LORD KEMBLE: (dissenting)

4. {_REASONS.replace("of no effect", "open to cure")} I would allow the appeal.
"""

US = """UNITED STATES COURT OF APPEALS FOR THE TWELFTH CIRCUIT

Dana Whitlock,

Defendant-Appellant.

I. BACKGROUND

Officers stopped the car on June 2, 2018, and found a pistol under the seat.

II. DISCUSSION

Defendant argues that the stop was unlawful. We disagree.

An officer may stop a car if he reasonably suspects a traffic offense. State v. Imre, 123 F.3d 456, 460 \
(12th Cir. 1999). Here the officer saw the car run a red light. We therefore hold that the stop was lawful.

OKAFOR, Circuit Judge, dissenting:

The video shows that the light was green. The officer therefore had no reason to stop the car.
"""

BRIEF = """IN THE UNITED STATES DISTRICT COURT

DEFENDANT'S MEMORANDUM IN SUPPORT OF ITS MOTION TO DISMISS

ARGUMENT

A claim of this kind must be brought within two years. The period runs from the date of the injury. \
Plaintiff waited more than three years. His claim is therefore barred.

Plaintiff argues that the discovery rule saves his claim. That argument fails because he knew of his injury \
on the day that he fell. The Court should dismiss the complaint.
"""

EXAMPLE = (RESOURCES / "example" / "judgment.txt").read_text(encoding="utf-8")


@cache
def mined(text):
    """The case with its suggestions, and its analyses."""
    document = document_from_text(text)
    analyses = (analyse(document, load_model()),)
    return suggest(new_case(document), analyses), analyses


def saying(case, words):
    """The one statement that holds these words."""
    (found,) = (statement for statement in case.statements.values() if words in statement.text)
    return found


def result_of(case):
    """The court's one outcome."""
    statements = case.statements.values()
    (found,) = (s for s in statements if s.role is Role.OUTCOME and s.speaker is Speaker.COURT)
    return found


def passage_saying(text, words):
    case, (analysis,) = mined(text)
    return next(p for p in analysis.passages if words in case.documents[0].quote(*p.span))


def links_of(case):
    """The relation of each pair of premise and target."""
    return {(key, i.target): i.relation for i in case.inferences.values() for key in i.premises}
