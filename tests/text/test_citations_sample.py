"""The extractor against model-labelled sentences of judgments that its rules were not written on.

A line of citations_sample.jsonl is a corpus, a record, a sentence's offsets, the cases that it cites (part of
the name or key of each) and its provisions (the number, and part of the instrument's name if the sentence
gives it). Run this file to print the figures.
"""

import json
import sys
from collections import Counter
from functools import cache
from pathlib import Path

from argdesk.formats.standoff import read_records
from argdesk.text.citations import AuthorityKind, find_citations
from argdesk.text.citations.case_names import name_words
from argdesk.text.structure import document_as_is


def is_case(citation, label):
    known = " ".join(name_words(" ".join((citation.name, citation.key, *citation.parallels))))
    return citation.kind is not AuthorityKind.PROVISION and f" {' '.join(name_words(label))} " in f" {known} "


def is_provision(citation, label):
    instrument, _, provision = citation.key.partition("|")
    number = provision.partition(" ")[2]
    return citation.kind is AuthorityKind.PROVISION and number == label[0] and label[1] in instrument


def tally(shared):
    """Right, found and labelled citations in each corpus. A citation is right only if its authority is."""

    @cache
    def texts(corpus):
        return {r["id"]: r["text"] for r in read_records(shared / "corpora" / f"{corpus}.jsonl.xz")}

    @cache
    def citations(corpus, record):
        return find_citations(document_as_is(texts(corpus)[record]))

    counts = {}
    for line in Path(__file__).with_name("citations_sample.jsonl").read_text(encoding="utf-8").splitlines():
        corpus, record, start, end, cases, provisions = json.loads(line)
        found = [c for c in citations(corpus, record) if start <= c.span.start < end]
        count = counts.setdefault(corpus, Counter())
        count.update(found=len(found), labelled=len(cases) + len(provisions))
        for fits, labels in ((is_case, cases), (is_provision, provisions)):
            for label in labels:
                if match := next((c for c in found if fits(c, label)), None):
                    found.remove(match)
                    count["right"] += 1
    return counts | {"all": sum(counts.values(), Counter())}


def test_precision_and_recall_on_unseen_judgments(shared):
    count = tally(shared)["all"]
    assert count["right"] / count["found"] > 0.93
    assert count["right"] / count["labelled"] > 0.90


if __name__ == "__main__":
    for name, count in tally(Path(sys.argv[1])).items():
        precision, recall = count["right"] / count["found"], count["right"] / count["labelled"]
        print(f"{name}: {count['labelled']} labelled, precision {precision:.3f}, recall {recall:.3f}")
