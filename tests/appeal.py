"""The fictional appeal of the examples, mapped as the model would map it."""

from argdesk.bundled import RESOURCES
from argdesk.domain.argument import Anchor, Inference, Link, Relation, Role, Speaker, State, Statement
from tests.maps import blank

COURT, PARTY, DISSENT = Speaker.COURT, Speaker.APPLICANT, Speaker.SEPARATE_OPINION
# Each statement's opening words, role and speaker, and what it supports (>) or attacks (!).
_MAP = {
    "result": ("For these reasons I would", Role.OUTCOME, COURT, ""),
    "valid": ("In my judgment the notice", Role.HOLDING, COURT, ">result"),
    "test": ("A notice is valid if", Role.REASON, COURT, ">valid !wrong-clause"),
    "purpose": ("The purpose of a notice", Role.DETAIL, COURT, ">test"),
    "named": ("This notice named", Role.REASON, COURT, ">valid"),
    "shopfront": ("Clause 8 concerns", Role.DETAIL, COURT, ">named"),
    "wrong-clause": ("Mr Varga, for the appellant", Role.CONTENTION, PARTY, ""),
    "drastic": ("He says that forfeiture", Role.DETAIL, PARTY, ">wrong-clause"),
    "no-waiver": ("It follows that the respondent", Role.HOLDING, COURT, ">result !waived"),
    "knows": ("A landlord waives", Role.REASON, COURT, ">no-waiver"),
    "choice": ("That is because waiver", Role.DETAIL, COURT, ">knows"),
    "may": ("The judge found that", Role.REASON, COURT, ">no-waiver"),
    "waived": ("Mr Varga submits that by", Role.CONTENTION, PARTY, ""),
    "no-error": ("I therefore conclude", Role.HOLDING, COURT, ">result"),
    "weighed": ("The judge weighed the value", Role.REASON, COURT, ">no-error"),
    "dissent": ("I would have allowed", Role.OUTCOME, DISSENT, ""),
    "windfall": ("Unlike the majority", Role.REASON, DISSENT, ">dissent"),
    "aside": ("Suspicion is not enough", Role.DETAIL, COURT, ""),
}


def appeal(state=State.SUGGESTED):
    case = blank((RESOURCES / "example" / "appeal.txt").read_text(encoding="utf-8"))
    document, nodes = case.documents[0], []
    confidence = 0.7 if state is State.SUGGESTED else None
    for key, (words, role, speaker, links) in _MAP.items():
        start = document.text.index(words)
        (span,) = document.sentences_in(start, start + 1)
        name = "Pellerin LJ" * (speaker is DISSENT)
        details = {"speaker": speaker, "speaker_name": name, "role": role, "confidence": confidence}
        nodes.append(Statement(key, document.quote(*span), Anchor(0, *span), state, **details))
        for link in links.split():
            relation = Relation.SUPPORT if link[0] == ">" else Relation.ATTACK
            nodes.append(Inference(key + link, (Link(key, state, confidence),), link[1:], relation))
    return case.with_nodes(nodes)
