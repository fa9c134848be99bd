"""Small maps from a line of text, and seeded random ones."""

import random
import re

from argdesk.domain.argument import Inference, Link, Relation, Statement
from argdesk.domain.case import Case


def drawn(sketch, **details):
    """`a+b>c` supports and `a!c` attacks; the inferences are i1, i2 and so on. `details` are by statement."""
    inferences, names = {}, []
    for part in sketch.split():
        premises, sign, target = re.fullmatch(r"([\w+]+)([>!]?)(\w*)", part).groups()
        names += [*premises.split("+"), target]
        if sign:
            key, relation = f"i{len(inferences) + 1}", Relation.SUPPORT if sign == ">" else Relation.ATTACK
            inferences[key] = Inference(key, tuple(map(Link, premises.split("+"))), target, relation)
    keys = sorted(set(names) - {"", *inferences})
    statements = {k: Statement(k, k.upper(), **{"pin_cite": f"§ {k}"} | details.get(k, {})) for k in keys}
    return Case(statements=statements, inferences=inferences)


def random_map(seed, statements=4, inferences=5, attacks=0.55):
    """With cycles, self-attacks, linked premises, undercuts and support for inferences."""
    rng = random.Random(seed)
    names, parts = [f"s{n}" for n in range(statements)], []
    for made in range(inferences):
        premises = rng.sample(names, rng.choice((1, 1, 1, 2)))
        target = f"i{rng.randint(1, made)}" if made and rng.random() < 0.2 else rng.choice(names)
        parts.append(f"{'+'.join(premises)}{'!' if rng.random() < attacks else '>'}{target}")
    return drawn(" ".join(names + parts))
