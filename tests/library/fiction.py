"""Invented judgments on four subjects, which cite each other. No such court, people or states exist."""

import json
import random
from typing import NamedTuple

from argdesk.library.add_cases import add
from argdesk.library.store import open_library


class Topic(NamedTuple):
    subject: str
    article: int
    facts: tuple[str, ...]
    principles: tuple[str, ...]
    defence: str
    finding: str


TOPICS = (
    Topic(
        "Press freedom",
        10,
        (
            "The applicant is a journalist who published an article about the mayor’s harbour contract.",
            "The newspaper relied on an audit report, and the mayor sued the newspaper for defamation.",
            "The district court imposed a fine for defamation and ordered the newspaper to print an apology.",
        ),
        (
            "Freedom of expression protects the press as a public watchdog, and leaves only a narrow "
            "margin of appreciation where political speech is concerned",
            "The limits of acceptable criticism are wider for a politician than for a private person",
        ),
        "the fine was needed to protect the reputation of the mayor",
        "The fine had a chilling effect on the press, and was not necessary in a democratic society.",
    ),
    Topic(
        "Detention",
        5,
        (
            "The applicant was arrested on suspicion of customs fraud and placed in pre-trial detention.",
            "The judge extended the pre-trial detention six times, citing a risk of absconding.",
            "Each request for bail was refused in the same words, without a hearing.",
        ),
        (
            "A reasonable suspicion is a condition of lawful detention, but after a certain time it "
            "no longer justifies a deprivation of liberty",
            "The risk of absconding cannot be gauged solely by the severity of the possible sentence",
        ),
        "the risk of absconding justified keeping the applicant in custody",
        "The judges never considered bail, and their stereotyped reasons did not justify the detention.",
    ),
    Topic(
        "Surveillance",
        8,
        (
            "The security service intercepted the applicant’s telephone calls under a ministerial warrant.",
            "The recordings were stored in a secret register, and the applicant was never notified.",
            "The data protection commissioner had no power to inspect the secret register.",
        ),
        (
            "Secret surveillance interferes with private life, and the margin of appreciation in matters of "
            "national security is subject to adequate safeguards against abuse",
            "A law on interception must say when personal data may be stored and when they are destroyed",
        ),
        "the interception was required in the interests of national security",
        "No independent body supervised the interception, so that the law lacked the necessary safeguards.",
    ),
    Topic(
        "Fair trial",
        6,
        (
            "The applicant was convicted of arson on the written statement of an absent witness.",
            "The defence counsel, Ms O'Brien, asked three times to question the witness at the trial.",
            "The court of appeal upheld the conviction without examining the forensic evidence.",
        ),
        (
            "A fair trial requires that the accused be able to question a witness whose evidence is "
            "decisive for the conviction",
            "Equality of arms means that each party may present its case without a substantial disadvantage",
        ),
        "the witness could not be traced despite every reasonable effort",
        "Nothing compensated the defence for its handicap, and the trial as a whole was unfair.",
    ),
)
_NAMES = """Marr Oduya Halvorsen Brandt Castell Novak Ferreira Lindqvist Adeyemi Rostova Quill Darnell
    Imbert Sarkis"""
_STATES = ("Veldonia", "Arcania", "Norland")


def title(number):
    names = _NAMES.split()
    return f"{names[number % len(names)]} v. {_STATES[number // len(names) % len(_STATES)]}"


def application(number):
    return f"{10_007 + 613 * number % 80_000}/{number % 20:02}"


def judgment(number):
    """Number n is on topic n mod 4, and cites earlier ones, mostly on the same topic."""
    topic, dice = TOPICS[number % len(TOPICS)], random.Random(number)
    earlier = range(number % len(TOPICS), number, len(TOPICS))
    cited = [earlier[0], dice.choice(earlier)] if earlier else []
    if number % 5 == 4:
        cited[1:] = [dice.randrange(number)]
    sees = [f" (see {title(n)}, no. {application(n)}, § 5, ECHR {2000 + n % 24})" for n in cited] or ["", ""]
    paragraphs = [
        *topic.facts,
        f"The Government argued that {topic.defence}.",
        *(f"{principle}{see}." for principle, see in zip(topic.principles, sees, strict=True)),
        f"In the present case the proceedings lasted {number + 14} months. {topic.finding}",
        f"There has accordingly been a violation of Article {topic.article} of the Convention.",
    ]
    numbered = [f"{at}. {text}" for at, text in enumerate(paragraphs, 1)]
    return "\n\n".join(
        (
            *("HIGH COURT OF HUMAN RIGHTS", f"CASE OF {title(number).upper().replace(' V. ', ' v. ')}"),
            *(f"(Application no. {application(number)})", "JUDGMENT", f"3 May {2000 + number % 24}"),
            *("THE FACTS", *numbered[:3], "THE LAW"),
            *(f"ALLEGED VIOLATION OF ARTICLE {topic.article} OF THE CONVENTION", *numbered[3:]),
        )
    )


def record(number):
    """With its subject, and a map: the principles and the finding support the holding."""
    topic, text = TOPICS[number % len(TOPICS)], judgment(number)

    def statement(words, speaker, kind):
        start = text.index(words)
        return {"start": start, "end": start + len(words), "speaker": speaker, "kinds": [kind]}

    statements = [
        statement(topic.defence, "respondent", "legitimate-aim"),
        *(statement(principle, "court", "precedent") for principle in topic.principles),
        statement(topic.finding, "court", "application"),
        statement(text.rpartition("8. ")[2], "court", "decision"),
    ]
    arguments = [
        {"premises": [1, 2, 3], "conclusion": 4},
        {"premises": [3], "conclusion": 0, "relation": "attack"},
    ]
    labels = {"subjects": [topic.subject], "statements": statements, "arguments": arguments}
    return {"id": f"case-{number}", "text": text, **labels}


def write_corpus(path, records):
    path.write_text("".join(f"{json.dumps(one)}\n" for one in records), encoding="utf-8")
    return path


def build(folder, reviewed=24, suggested=4):
    """A library of labelled, reviewed cases, and then of bare judgments whose arguments are suggested."""
    paths = [write_corpus(folder / "reviewed.jsonl", map(record, range(reviewed)))]
    for number in range(reviewed, reviewed + suggested):
        paths.append(folder / f"case-{number}.txt")
        paths[-1].write_text(judgment(number), encoding="utf-8")
    with open_library(folder / "fiction.arglib", create=True) as library:
        assert not add(library, paths, jobs=1).problems
    return folder / "fiction.arglib"


_built = []


def copy_to(path, tmp_path_factory):
    """Of the usual library, which is built once in a run."""
    if not _built:
        _built.append(build(tmp_path_factory.mktemp("fiction")))
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(_built[0].read_bytes())
    return path


THESAURUS = """<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#"
    xmlns="http://www.w3.org/2004/02/skos/core#">
  <ConceptScheme rdf:about="urn:all"><prefLabel>All law</prefLabel>
    <hasTopConcept rdf:resource="urn:1"/><hasTopConcept rdf:resource="urn:2"/></ConceptScheme>
  <Concept rdf:about="urn:1">
    <prefLabel xml:lang="en">Freedoms</prefLabel><prefLabel xml:lang="fr">Libertés</prefLabel>
    <narrower>
      <Concept rdf:about="urn:3"><prefLabel xml:lang="en-GB">press freedom</prefLabel></Concept></narrower>
    <narrower rdf:resource="urn:4"/></Concept>
  <rdf:Description rdf:about="urn:2"><prefLabel>Justice</prefLabel></rdf:Description>
  <Concept rdf:about="urn:4"><prefLabel>Privacy</prefLabel><altLabel>Surveillance</altLabel></Concept>
  <Concept rdf:about="urn:5"><prefLabel>Criminal procedure</prefLabel>
    <broader rdf:resource="urn:2"/></Concept>
  <Concept rdf:about="urn:6"><prefLabel>Detention</prefLabel><broader rdf:resource="urn:5"/></Concept>
  <Concept rdf:about="urn:7"><prefLabel>Fair trial</prefLabel><broader rdf:resource="urn:5"/></Concept>
</rdf:RDF>"""
