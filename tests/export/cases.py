"""Maps to export."""

from dataclasses import replace
from functools import cache
from random import Random

from argdesk.bundled import RESOURCES
from argdesk.domain.argument import Anchor, Inference, Link, Relation, Role, Speaker, State, Statement
from argdesk.domain.case import Case
from argdesk.domain.document import Opinion, Stance
from argdesk.domain.edits.sources import new_case
from argdesk.ingest.plain_text import document_from_text

_QUOTED = {
    "late": ("The Government submitted that the applicant", Speaker.RESPONDENT),
    "reopen": ("They pointed out", Speaker.RESPONDENT),
    "accessible": ("The Court reiterates that an applicant", Speaker.COURT),
    "discretion": ("It notes that a request", Speaker.COURT),
    "dismissed": ("The Government's objection must", Speaker.COURT),
    "needed": ("The Government argued that the fine", Speaker.RESPONDENT),
    "no-time": ("In their view", Speaker.RESPONDENT),
    "scrutiny": ("The Court reiterates that a politician", Speaker.COURT),
    "money": ("It notes that the article", Speaker.COURT),
    "reasons": ("The Court therefore finds that the domestic", Speaker.COURT),
    "income": ("The Court further notes that the fine", Speaker.COURT),
    "deter": ("A penalty of that size", Speaker.COURT),
    "penalty": ("The Court accordingly considers", Speaker.COURT),
    "unnecessary": ("It follows that the interference", Speaker.COURT),
    "violation": ("There has accordingly been", Speaker.COURT),
}


def inferences_of(arguments):
    """From lines such as "a b > c" (support) and "d x i0" (attack, here on the first inference)."""
    found = {}
    for index, line in enumerate(arguments):
        *premises, sign, target = line.split()
        relation = Relation.SUPPORT if sign == ">" else Relation.ATTACK
        found[f"i{index}"] = Inference(f"i{index}", tuple(map(Link, premises)), target, relation)
    return found


def every_sign():
    case = sketch("a b > c", "d x c", "e x i0", "f > c")
    return changed(changed(case, "f", state=State.SUGGESTED), "i3", links=(Link("f", State.SUGGESTED),))


def sketch(*arguments, **texts):
    """A map with no source. A statement that is given no text says its id."""
    inferences = inferences_of(arguments)
    keys = [key for i in inferences.values() for key in (*i.premises, i.target) if key not in inferences]
    statements = {key: Statement(key, texts.get(key, f"Statement {key} holds.")) for key in [*keys, *texts]}
    return Case(statements=statements, inferences=inferences)


def changed(case, key, **details):
    return case.with_nodes([replace((case.statements | case.inferences)[key], **details)])


@cache
def marlowe():
    """Two issues of the bundled fictional judgment."""
    document = document_from_text((RESOURCES / "example" / "judgment.txt").read_text(encoding="utf-8"))
    statements = {}
    for key, (opening, speaker) in _QUOTED.items():
        start = document.text.index(opening)
        span = document.sentences_in(start, start + 1)[0]
        statements[key] = Statement(key, document.quote(*span), Anchor(0, *span), speaker=speaker)
    arguments = [
        "reopen > late",
        "accessible discretion > dismissed",
        "dismissed x late",
        "no-time > needed",
        "scrutiny money > reasons",
        "income deter > penalty",
        "reasons > unnecessary",
        "penalty > unnecessary",
        "needed x unnecessary",
        "unnecessary > violation",
    ]
    return replace(new_case(document), statements=statements, inferences=inferences_of(arguments))


_FERRY = """MARLOW FERRIES LTD v QUILLON HARBOUR BOARD (FICTIONAL)

The notice

1. Counsel says that a notice that names the wrong clause is a nullity. A notice is read as a reasonable \
recipient would read it: Harrow v Dale [2019] UKSC 99. \
Nobody in the tenant’s position could have been misled. \
The lease has nine clauses. Only one clause forbids “sub-letting”. The notice was valid.

Waiver

2. The Board first learned of the sub-letting in May, two months after the rent was paid. It follows that \
the Board did not waive its right to terminate.

3. I would dismiss the appeal.

4. A tenant cannot be left to guess which clause is meant. I would have allowed the appeal.
"""
_FERRY_MAP = {
    "nullity": ("a notice that names the wrong clause is a nullity.", Role.CONTENTION, Speaker.APPLICANT),
    "read": ("A notice is read as a reasonable recipient would read it", Role.REASON, Speaker.COURT),
    "misled": ("Nobody in the tenant’s position could have been misled.", Role.REASON, Speaker.COURT),
    "nine": ("The lease has nine clauses.", Role.DETAIL, Speaker.COURT),
    "one": ("Only one clause forbids “sub-letting”.", Role.REASON, Speaker.COURT),
    "valid": ("The notice was valid.", Role.HOLDING, Speaker.COURT),
    "may": ("The Board first learned of the sub-letting in May", Role.REASON, Speaker.COURT),
    "waiver": ("the Board did not waive its right to terminate.", Role.HOLDING, Speaker.COURT),
    "dismiss": ("I would dismiss the appeal.", Role.OUTCOME, Speaker.COURT),
    "guess": (
        "A tenant cannot be left to guess which clause is meant.",
        Role.REASON,
        Speaker.SEPARATE_OPINION,
    ),
    "allow": ("I would have allowed the appeal.", Role.OUTCOME, Speaker.SEPARATE_OPINION),
}


@cache
def ferry():
    """A fictional English appeal, with roles and a dissent."""
    document = document_from_text(_FERRY)
    text = document.text
    court, dissent = text.index("The notice"), text.index("4. A tenant")
    document = replace(
        document,
        title=text.partition("\n")[0],
        citation="[2031] EWCA Civ 412",
        court="Court of Appeal",
        date="14 March 2031",
        conventions="uk",
        parties={Speaker.APPLICANT: "Appellant"},
        bench=("Hale-Brandt LJ", "Osei LJ", "Verney LJ"),
        opinions=(
            Opinion(court - 1, dissent, "Hale-Brandt LJ", Stance.MAJORITY, ("Osei LJ",)),
            Opinion(dissent, len(text), "Verney LJ", Stance.DISSENTING),
        ),
    )
    statements = {
        key: Statement(
            key,
            words,
            Anchor(0, text.index(words), text.index(words) + len(words)),
            role=role,
            speaker=speaker,
            speaker_name="Verney LJ" * (speaker is Speaker.SEPARATE_OPINION),
            issue={"valid": "The notice", "waiver": "Waiver"}.get(key, ""),
        )
        for key, (words, role, speaker) in _FERRY_MAP.items()
    }
    arguments = ["read misled nine > valid", "one > nine", "misled x nullity", "may > waiver"]
    arguments += ["valid waiver > dismiss", "guess > allow", "guess x valid"]
    return replace(new_case(document), statements=statements, inferences=inferences_of(arguments))


def forest(size, per_tree=25):
    """Seeded trees of statements that have 10 to 50 words of the example."""
    chance, words = Random(0), marlowe().documents[0].text.split()
    texts = {f"s{n}": " ".join(chance.choices(words, k=chance.randint(10, 50))) for n in range(size)}
    arguments = []
    for root in range(0, size, per_tree):
        first, end = root + 1, min(size, root + per_tree)
        while first < end:
            last = min(end, first + chance.randint(1, 3))
            premises = " ".join(f"s{n}" for n in range(first, last))
            arguments.append(
                f"{premises} {'x' if chance.random() < 0.1 else '>'} s{chance.randrange(root, first)}"
            )
            first = last
    return sketch(*arguments, **texts)


HARD_SHAPES = {
    "cycles": ["a x b", "b x a", "c > d", "d > e", "e > c", "f x f"],
    "chain": [f"s{n} > s{n + 1}" for n in range(60)],
    "joint": [" ".join(f"s{n}" for n in range(60)) + " > end", "u x i0"],
    "independent": [f"s{n} {'>x'[n % 2]} end" for n in range(60)],
    "undercut often": ["a > b", *(f"s{n} x i0" for n in range(30))],
    "undercuts undercut": ["a > b", *(f"s{n} x i{n}" for n in range(30))],
    "shared": [f"rule f{n} > c{n}" for n in range(30)],
}
