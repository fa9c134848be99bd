"""Where the words of each labelled voice fall among the opinions found at import.

usage: python -m tests.benchmarks.opinions ../shared/corpora/holdings.jsonl.xz SPLIT
"""

import sys
from collections import Counter

import numpy as np

from argdesk.domain.document import Stance
from argdesk.formats.standoff import read_records
from argdesk.ingest.plain_text import document_from_text

VOICES = ("court", "concurrence", "dissent", "none")
FOUND = (*Stance, "outside")


def letters_before(text):
    """Import keeps every letter and digit, so counting them maps offsets from one text to the other."""
    return np.cumsum([0, *map(str.isalnum, text)])


def main(corpus, split):
    counts = Counter()
    for record in (record for record in read_records(corpus) if record["split"] == split):
        document = document_from_text(record["text"])
        theirs, ours = letters_before(record["text"]), letters_before(document.text)
        found = np.full(max(theirs[-1], ours[-1]), len(Stance))
        for opinion in document.opinions:
            found[ours[opinion.start] : ours[opinion.end]] = FOUND.index(opinion.stance)
        for passage in record["passages"]:
            inside = found[theirs[passage["start"]] : theirs[passage["end"]]]
            counts.update({(passage["voice"], FOUND[k]): int(n) for k, n in enumerate(np.bincount(inside))})
    print(f"{'share of letters':16}", *(f"{name:>10}" for name in FOUND))
    for voice in VOICES:
        total = sum(counts[voice, name] for name in FOUND) or 1
        print(f"{voice:16}", *(f"{counts[voice, name] / total:10.1%}" for name in FOUND))


if __name__ == "__main__":
    main(*sys.argv[1:])
