"""The roles, voices, kinds and relations that the network chooses among, in the order of its outputs."""

from argdesk.domain.argument import Role

ROLES = (None, Role.DETAIL, Role.REASON, Role.CONTENTION, Role.HOLDING, Role.OUTCOME)
UNMARKED, DETAIL, REASON, CONTENTION, HOLDING, OUTCOME = range(len(ROLES))

VOICES = ("court", "concurrence", "dissent", "applicant", "respondent", "third-party", "earlier-body")
COURT, CONCURRENCE, DISSENT, APPLICANT, RESPONDENT, THIRD_PARTY, EARLIER_BODY = range(len(VOICES))

MATTERS = ("argument", "law", "facts", "none")
"""What a sentence is made of. "none" is a caption, a headnote or a signature."""
ARGUMENT, LAW, FACTS, FRONT_MATTER = range(len(MATTERS))

KINDS = (
    "application",
    "precedent",
    "proportionality",
    "decision",
    "legal-basis",
    "legitimate-aim",
    "uncontested",
    "distinguishing",
    "margin-of-appreciation",
    "purposive-interpretation",
)

DETAIL_SUPPORTS, KEY_SUPPORTS, ANSWERED_BY, RESTATES = RELATIONS = range(4)
"""From one sentence to another. A sentence that bears a relation to no other bears it to itself."""

WORD_SCORES = (
    ("role", range(DETAIL, len(ROLES))),
    ("role", range(REASON, len(ROLES))),
    ("role", (HOLDING, OUTCOME)),
    ("role", (OUTCOME,)),
    ("voice", (APPLICANT, RESPONDENT, THIRD_PARTY)),
    ("voice", (EARLIER_BODY,)),
)
"""The network is also told a linear model's score for each of these sets of classes."""
