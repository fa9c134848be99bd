"""Maps to export."""

from dataclasses import replace
from functools import cache
from random import Random

from argdesk.bundled import RESOURCES
from argdesk.domain.argument import Anchor, Inference, Link, Relation, Speaker, Statement
from argdesk.domain.case import Case
from argdesk.domain.edits.sources import new_case
from argdesk.ingest.plain import document_from_text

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


def sketch(*arguments, **texts):
    """A map with no source. A statement that is given no text says its id."""
    inferences = inferences_of(arguments)
    keys = [key for i in inferences.values() for key in (*i.premises, i.target) if key not in inferences]
    statements = {key: Statement(key, texts.get(key, f"Statement {key} holds.")) for key in [*keys, *texts]}
    return Case(statements=statements, inferences=inferences)


def changed(case, key, **details):
    return case.having([replace((case.statements | case.inferences)[key], **details)])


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
