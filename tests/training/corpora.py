"""Small invented corpora and maps with a pattern that can be learned."""

import random

from argdesk.domain.argument import Anchor
from argdesk.domain.edits.review import accept, reject
from argdesk.domain.edits.sources import new_case
from argdesk.domain.edits.statements import mark
from argdesk.text.party_sides import PARTIES
from tests.mining.judgments import STRASBOURG, mined

THINGS = ["notice", "lease", "permit", "licence", "warrant", "order", "contract", "deed"]
PLACES = "Arden Brill Corran Dale Esk Fenn Garth Holt Imber Jura Kell Lorn Marr Nairn".split()  # noqa: SIM905


def record(number, *, links=True, speakers=False, role=None):
    """Each paragraph has a fact that is not labelled, then two premises and their conclusion."""
    choose = random.Random(number).choice
    text, statements, arguments = "", [], []
    for paragraph in range(1, 15):
        thing, place = choose(THINGS), PLACES[paragraph - 1]
        text += f"{paragraph}. On {paragraph} March the clerk filed the {thing} with the registry.  "
        sentences = [
            (f"The applicant argued that the {place} {thing} was never signed.", "applicant", "application"),
            (
                f"Moreover, he submitted that no {choose(THINGS)} had been served at {place}.",
                "applicant",
                "application",
            ),
            (f"The Court therefore finds the {place} {thing} void.", "court", "decision"),
        ]
        first = len(statements)
        for sentence, speaker, kind in sentences:
            labels = {"speaker": speaker, "kinds": [kind]} if speakers else {}
            labels |= {"role": role} if role else {}
            statements.append({"start": len(text), "end": len(text) + len(sentence), **labels})
            text += sentence + "  "
        arguments.append({"premises": [first], "conclusion": first + 1, "relation": "support"})
        text += "\r\n\r\n"
    return {"id": f"case-{number}", "text": text, "statements": statements} | (
        {"arguments": arguments} if links else {}
    )


def map_of_submissions(name):
    """A map by an analyst who wants the parties' submissions and none of the court's reasons."""
    case, (analysis,) = mined(STRASBOURG.replace("bail.", f"bail for {name}, of Zyxwell."))
    case = new_case(case.documents[0])
    for passage in analysis.passages:
        case, key = mark(case, Anchor(0, *passage.span))
        case = (accept if passage.speaker in PARTIES else reject)(case, [key])
    return case
