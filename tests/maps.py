"""Small cases to test with."""

from argdesk.domain.argument import Anchor, Inference, Link, Relation, State, Statement
from argdesk.domain.edits.sources import new_case
from argdesk.domain.filters import without_rejected
from argdesk.ingest.plain_text import document_from_text

TEXT = """THE LAW

I. THE DELAY

1. An appeal must be lodged within six weeks. This appeal was lodged after nine weeks. It is therefore late.

2. The applicant was in hospital throughout. Time must accordingly be extended.

II. THE COSTS

3. Costs follow the event. The Government must therefore pay the costs.

4. The hearing was held in public. Judgment was reserved."""

NAMES = ("rule", "fact", "late", "ill", "extend", "event", "pay")


def anchor_of(case, words, document=0):
    start = case.documents[document].text.index(words)
    return Anchor(document, start, start + len(words))


def blank(text=TEXT):
    return new_case(document_from_text(text))


def mapped(state=State.SUGGESTED):
    """rule + fact → late;  ill → extend;  event → pay."""
    case = blank()
    document, confidence = case.documents[0], 0.7 if state is State.SUGGESTED else None
    statements = [
        Statement(name, document.quote(*span), Anchor(0, *span), state, confidence=confidence)
        for name, span in zip(NAMES, document.sentences, strict=False)
    ]
    inferences = [
        Inference(f"for-{target}", tuple(Link(premise, state, confidence) for premise in premises), target)
        for premises, target in ((("rule", "fact"), "late"), (("ill",), "extend"), (("event",), "pay"))
    ]
    return case.with_nodes([*statements, *inferences])


def arguments(case, state=None):
    """The inferences in force, as "a+b>c" for support and "a!c" for attack."""
    return {
        "+".join(sorted(one.premises)) + (">" if one.relation is Relation.SUPPORT else "!") + one.target
        for one in without_rejected(case).inferences.values()
        if state in (None, one.state)
    }
