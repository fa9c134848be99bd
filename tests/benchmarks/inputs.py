"""Real words at any size: the test split of echr-speakers, which nothing was fitted on."""

import json
import lzma
import random
import textwrap
from functools import cache
from pathlib import Path

from argdesk.domain.argument import Anchor, Inference, Link, Speaker, State, Statement
from argdesk.domain.edits.sources import new_case
from argdesk.ingest.plain_text import document_from_text

CORPUS = Path(__file__).resolve().parents[3] / "shared" / "corpora" / "echr-speakers.jsonl.xz"
USUAL_WORDS, USUAL_STATEMENTS = 7000, 60


@cache
def judgments():
    with lzma.open(CORPUS, "rt", encoding="utf-8") as lines:
        texts = [record["text"] for record in map(json.loads, lines) if record["split"] == "test"]
    return sorted(texts, key=lambda text: abs(len(text.split()) - USUAL_WORDS))


def text_of(words):
    """Whole judgments, one after another, to about this length."""
    parts, count = [], 0
    while count < words - USUAL_WORDS / 2:
        parts.append(judgments()[len(parts) % len(judgments())])
        count += len(parts[-1].split())
    return "\n".join(parts)


def map_of(count, state=State.ACCEPTED):
    """A forest on a text in proportion: arguments of one to four premises, chained up to three deep."""
    chance, confidence = random.Random(0), 0.6 if state is State.SUGGESTED else None
    case = _statements(count, chance, state, confidence)
    inferences, first, depth = [], 0, 0
    while (last := first + chance.randint(1, 4)) < count:
        links = tuple(Link(f"s{n}", state, confidence) for n in range(first, last))
        inferences.append(Inference(f"i{last}", links, f"s{last}"))
        depth = depth + 1 if depth < 2 and chance.random() < 0.6 else 0
        first = last + (depth == 0)
    return case.with_nodes(inferences)


def trees_of(count, size=25):
    """Even trees, with three premises to each conclusion, which `dot` lays out quickly."""
    case = _statements(count * size, random.Random(0), State.ACCEPTED, None)
    return case.with_nodes(
        Inference(f"i{top + n}", tuple(Link(f"s{top + 3 * n + k}") for k in (1, 2, 3)), f"s{top + n}")
        for top in range(0, count * size, size)
        for n in range(size // 3)
    )


def _statements(count, chance, state, confidence):
    document = document_from_text(text_of(USUAL_WORDS * count / USUAL_STATEMENTS))
    spans = sorted(chance.sample([span for span in document.sentences if span.end - span.start > 110], count))
    return new_case(document).with_nodes(
        Statement(
            f"s{n}",
            document.quote(*span),
            Anchor(0, *span),
            state,
            speaker=Speaker.COURT,
            confidence=confidence,
        )
        for n, span in enumerate(spans)
    )


def dot_source(case, junctions=True):
    """Graphviz does not wrap text, so it is given the lines ready made. It is quicker without junctions."""
    lines = ["digraph { node [shape=box]"]
    for key, statement in case.statements.items():
        lines.append(f"{key} [label={json.dumps(textwrap.fill(statement.text, 60), ensure_ascii=False)}]")
    for key, inference in case.inferences.items():
        lines += [f"{key} [shape=point]; {key} -> {inference.target}"] * junctions
        lines += (f"{premise} -> {key if junctions else inference.target}" for premise in inference.premises)
    return "\n".join([*lines, "}"]).encode()
