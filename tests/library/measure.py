"""The library's quality on the public corpora:  python -m tests.library.measure ../shared [PART...]

The parts are subjects, clusters and network. Nothing is fitted on a test split.
"""

import csv
import lzma
import random
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

from sklearn.metrics import f1_score
from sklearn.preprocessing import MultiLabelBinarizer

from argdesk.formats import standoff
from argdesk.library import (
    catalogue,
    citation_network,
    clustering,
    similar_cases,
    subject_classifier,
    subject_profiles,
)
from argdesk.library.add_cases import add
from argdesk.library.indexing import terms_of_case
from argdesk.library.store import open_library
from tests.library.fiction import write_corpus


def subjects(corpora):
    records = standoff.read_records(corpora / "cjeu-subjects.jsonl.xz")
    tests = [record for record in records if record["split"] == "test"]
    terms = [terms_of_case(standoff.case_of({"text": record["text"]})) for record in tests]
    with tempfile.TemporaryDirectory() as name, open_library(Path(name, "l"), create=True) as library:
        training = write_corpus(
            Path(name, "train.jsonl"), (one for one in records if one["split"] == "train")
        )
        add(library, [training], jobs=1)
        model = subject_classifier.current_classifier(library)
        given = [[guess.subject for guess in model.classify(each)] for each in terms]
        drafted = subject_profiles.draft_profiles(library)
        names = {one.id: one.name for one in catalogue.listings(library).values()}
        nearest = [
            {names[key] for key, _ in similar_cases.nearest(library, each.whole)[:10]} for each in terms
        ]

    true = [record["subjects"] for record in tests]
    for over, labels in (
        ("true in the test split", true),
        ("true or given in the test split", true + given),
        ("of the whole corpus", [record["subjects"] for record in records]),
    ):
        marks = MultiLabelBinarizer().fit([record["subjects"] for record in records])
        among = [at for at, name in enumerate(marks.classes_) if any(name in each for each in labels)]
        pair = marks.transform(true), marks.transform(given)
        macro = f1_score(*pair, labels=among, average="macro", zero_division=0)
        print(f"learned, macro F1 over the {len(among)} subjects {over}: {macro:.3f}")
    print(f"learned, micro F1: {f1_score(*pair, average='micro'):.3f}")
    assigned = [
        {one.subject for one in subject_profiles.matching_profiles(drafted, each.whole)} for each in terms
    ]
    right = sum(not top.isdisjoint(wanted) for top, wanted in zip(assigned, true, strict=True))
    print(f"drafted profiles, a right subject among at most three: {right / len(tests):.3f}")
    cited = [set(record["cites"]) & set(names.values()) for record in tests]
    held = sum(len(wanted & found) for wanted, found in zip(cited, nearest, strict=True))
    print(
        f"ten most similar cases: {held} of {sum(map(len, cited))} cited, {held / sum(map(len, cited)):.3f}"
    )


def b_cubed(groups, kinds):
    both, sizes, totals = Counter(zip(groups, kinds, strict=True)), Counter(groups), Counter(kinds)
    precision = sum(count**2 / sizes[group] for (group, _), count in both.items()) / len(kinds)
    recall = sum(count**2 / totals[kind] for (_, kind), count in both.items()) / len(kinds)
    mean = 2 * precision * recall / (precision + recall)
    return f"precision {precision:.3f}, recall {recall:.3f}, F {mean:.3f}"


def clusters(corpora):
    records = [
        one for one in standoff.read_records(corpora / "echr-speakers.jsonl.xz") if one["split"] == "test"
    ]
    passages = [
        (" ".join(record["text"][one["start"] : one["end"]].split()), one["kinds"][0])
        for record in records
        for one in record["statements"]
        if one.get("kinds")
    ]
    texts, kinds = zip(*passages, strict=True)
    for count in (None, len(set(kinds))):
        grouping = clustering.cluster_texts(texts, count)
        home = {member: at for at, group in enumerate(grouping.groups) for member in group.members}
        groups = [home.get(at, -1) for at in range(len(texts))]
        print(f"{len(texts)} passages, {len(grouping.groups)} groups. {grouping.verdict}. {grouping.figures}")
        print(f"  clustered: {b_cubed(groups, kinds)}")
        dealt = random.Random(0).sample(groups, len(groups))
        print(f"  random, in groups of the same sizes: {b_cubed(dealt, kinds)}")
    print(f"all in one group: {b_cubed([0] * len(kinds), kinds)}")


def measure_network(corpora):
    import networkx

    with lzma.open(corpora / "cjeu-citations.csv.xz", "rt") as file:
        graph = networkx.convert_node_labels_to_integers(networkx.DiGraph(list(csv.reader(file))[1:]))
    start = time.process_time()
    citation_network.centralities(list(graph.edges))
    ours = time.process_time() - start
    measured = citation_network.measure_nodes(list(graph.edges))
    start = time.process_time()
    between = networkx.betweenness_centrality(graph)
    theirs = time.process_time() - start
    print(f"betweenness: {ours:.1f} s of CPU, networkx {theirs:.0f} s, {theirs / ours:.0f} times as long")
    rank = networkx.pagerank(graph, tol=1e-12, max_iter=1000)
    for measure, expected in (("cited", dict(graph.in_degree)), ("betweenness", between), ("pagerank", rank)):
        found = {one.node: getattr(one, measure) for one in measured}
        first, second = (
            sorted(graph, key=lambda n, by=by: (-round(by[n], 12), n)) for by in (found, expected)
        )
        gap = max(abs(found[node] - expected[node]) for node in graph)
        print(f"{measure}: same order of {len(graph)} cases: {first == second}; largest difference {gap:.1e}")


if __name__ == "__main__":
    parts = {"subjects": subjects, "clusters": clusters, "network": measure_network}
    for part in sys.argv[2:] or parts:
        parts[part](Path(sys.argv[1], "corpora"))
