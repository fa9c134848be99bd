"""Rival methods on the folds of `echr`:  python -m tests.benchmarks.mining_methods

Prints identifiers on the same features, the thesis's pipeline end to end, grouping given the labelled
statements, and how well the confidences are calibrated.
"""

from collections import defaultdict
from dataclasses import replace

import numpy as np
from argdesk.mining.identifier import CONCLUSION, Evidence, sentence_features
from argdesk.training.map_fitting import gather_evidence, sentence_targets
from scipy.sparse import hstack
from sklearn.calibration import CalibratedClassifierCV
from sklearn.decomposition import PCA
from sklearn.ensemble import RandomForestClassifier
from sklearn.metrics import log_loss
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.svm import LinearSVC

from argdesk.domain.argument import Anchor, Inference, Link, Statement
from argdesk.domain.edits.sources import new_case
from argdesk.formats.standoff import read_records
from argdesk.mining import fuzzy
from argdesk.mining.analysis import analyse
from argdesk.mining.context import table
from argdesk.mining.model import load_model
from argdesk.mining.predictors import sigmoid
from argdesk.mining.regroup import regroup
from argdesk.mining.suggest import suggest
from argdesk.reasoning.matching import group_f1, project, sentences_of
from argdesk.text.sections import BACKGROUND
from argdesk.training.evaluation import held_out
from argdesk.training.examples import example_of, relabelled
from argdesk.training.learners import fit_blend, fit_trees, matrix_of, vocabulary_of
from argdesk.training.measures import Tally, tally_record, tally_thesis_measures
from tests.benchmarks.inputs import CORPUS

KEPT_FROM = 0.39
DSCA_TOLERANCE = 1e-5


def by_estimator(estimator):
    return lambda rows, target: lambda unseen: estimator.fit(rows, target).predict_proba(unseen)[:, 1]


def by_logits(fit):
    return lambda rows, target: lambda unseen: sigmoid(fit(rows, target)(unseen))


IDENTIFIERS = {
    "linear SVM": by_estimator(CalibratedClassifierCV(make_pipeline(StandardScaler(), LinearSVC(C=0.001)))),
    "random forest": by_estimator(RandomForestClassifier(200, min_samples_leaf=5, random_state=0)),
    "boosted trees": by_logits(fit_trees),
    "boosted trees and a network": by_logits(fit_blend),
}


def compare_identifiers(tallies, seen, unseen):
    """On our own sentences and before any link is drawn, so the figures differ from the pipeline's."""
    model = load_model()
    words, evidence = gather_evidence(seen, model.speakers, model.roles)
    evidence += [
        Evidence(r := e.reading, model.speakers(r), model.roles.words(r.grams), words(r.grams))
        for e in unseen
    ]
    everything = seen + unseen
    rows = np.concatenate([sentence_features(one) for one in evidence])
    marked = np.concatenate([example.marked for example in everything])
    argued = ~np.concatenate([example.reading.settled_background for example in everything])
    test = np.arange(len(rows)) >= sum(len(example.marked) for example in seen)
    for name, learn in IDENTIFIERS.items():
        chances = learn(rows[argued & ~test], marked[argued & ~test])(rows[argued & test])
        kept = np.flatnonzero(argued & test)[chances >= KEPT_FROM]
        tallies[name].add_f1("detection", {*np.flatnonzero(marked & test)}, {*kept})
        tallies[name].add("log_loss", log_loss(marked[argued & test], chances, normalize=False), len(chances))


def thesis_clusters(reading, rows):
    """N-grams, word2vec and closeness, each cut to a few dimensions so that c-means does not collapse."""
    counts = range(max(2, len(rows) // 5), max(3, round(len(rows) / 2.5) + 1))
    if len(rows) < 4:
        return [list(rows)]
    views = (
        reading.wording[rows],
        load_model().vectors(reading.grams)[rows],
        1 / (1 + np.abs(rows[:, None] - rows)),
    )
    reduced = [PCA(min(len(rows) - 1, counts[0], 8), svd_solver="full").fit_transform(view) for view in views]
    points = np.hstack([view / np.linalg.norm(view) for view in reduced])
    best = min((fuzzy.partition(points, count) for count in counts), key=lambda partition: partition.xie_beni)
    return [rows[cluster].tolist() for cluster in fuzzy.hardened(best.memberships, DSCA_TOLERANCE)]


def thesis_pipeline(seen):
    """SVMs on n-grams and document features pick the sentences, and each cluster's conclusion."""
    vocabulary = vocabulary_of([example.reading.grams for example in seen], 2)

    def features(readings):
        document = [
            table(~np.isin(r.parts, BACKGROUND), np.full(len(r), bool(r.court.aliases)), r.lengths / 5)
            for r in readings
        ]
        return hstack([matrix_of([r.grams for r in readings], vocabulary), np.concatenate(document)], "csr")

    rows = features([example.reading for example in seen])
    targets = np.concatenate([sentence_targets(example) for example in seen])
    marked = targets[:, 0] == 1
    argues = LinearSVC(C=0.2, class_weight="balanced").fit(rows, marked)
    concludes = LinearSVC().fit(rows[marked], targets[marked, CONCLUSION])

    def predict(reading):
        own, spans = features([reading]), reading.document.sentences
        kept, scores = np.flatnonzero(argues.predict(own)), concludes.decision_function(own)
        nodes = [Statement(f"s{row}", "", Anchor(0, *spans[row])) for row in kept]
        for number, cluster in enumerate(thesis_clusters(reading, kept)):
            if len(cluster) > 1:
                *premises, conclusion = sorted(cluster, key=scores.__getitem__)
                nodes.append(
                    Inference(f"i{number}", tuple(Link(f"s{row}") for row in premises), f"s{conclusion}")
                )
        return new_case(reading.document).having(nodes)

    return predict


def compare_groupings(tallies, labelled, analysis):
    reading = analysis.findings.reading
    goal = project(labelled, reading.document.sentences)
    rows = sentences_of(labelled.statements.values(), reading.document.sentences)
    marked = np.array(sorted(goal.marked))
    ours = regroup(replace(labelled, inferences={}), [analysis], list(rows)).groups
    for name, groups in {
        "thesis's builder": thesis_clusters(reading, marked),
        "equal runs, count given": np.array_split(marked, len(goal.groups)),
        "Regroup": [[row for key in (g.conclusion, *g.premises) for row in rows[key]] for g in ours],
    }.items():
        sets = [set(group) for group in groups]
        tallies[name].add("group_f1", group_f1(goal.groups, sets))
        tally_thesis_measures(tallies[name], goal.groups, sets)


def tally_calibration(tallies, labelled, analysis):
    """How often suggestions in each band of confidence are in the labelled map."""
    document = labelled.documents[0]
    case, goal = suggest(new_case(document), [analysis]), project(labelled, document.sentences)
    rows = sentences_of(case.statements.values(), document.sentences)
    outcomes = [
        ("statements", s.confidence, rows[key][0] in goal.marked) for key, s in case.statements.items()
    ]
    outcomes += [
        ("links", link.confidence, (rows[link.premise][0], rows[inference.target][0]) in goal.supports)
        for inference in case.inferences.values()
        if inference.relation == "support"
        for link in inference.links
    ]
    for kind, confidence, right in outcomes:
        band = min(int(confidence * 5), 4) / 5
        tallies[f"calibration of {kind} from {band}"].add("said", confidence)
        tallies[f"calibration of {kind} from {band}"].add("right", right)


def main():
    records = read_records(CORPUS.with_name("echr.jsonl.xz"))
    examples = {record["id"]: example_of(record) for record in records}
    tallies = defaultdict(Tally)
    for model, unseen in held_out(records):
        names = [record["id"] for record in unseen]
        seen = [example for name, example in examples.items() if name not in names]
        compare_identifiers(tallies, seen, [examples[name] for name in names])
        predict = thesis_pipeline(seen)
        for record in unseen:
            labelled = relabelled(record)
            tally_record(
                tallies["thesis's pipeline"], record, labelled, predict(examples[record["id"]].reading), ()
            )
            analysis = analyse(labelled.documents[0], model)
            compare_groupings(tallies, labelled, analysis)
            tally_calibration(tallies, labelled, analysis)
    for name in sorted(tallies, key=lambda name: name if name.startswith("calibration") else ""):
        print(f"{name}: {tallies[name].figures()}")


if __name__ == "__main__":
    main()
