"""Rival methods on held-out cases:  python -m tests.benchmarks.mining_methods

On fold 0 of `echr`, prints the thesis's pipeline (fitted on the other folds) beside the bundled model, and
grouping given the labelled statements. On the test split of `holdings`, prints how well the confidences
are calibrated, and how often the other candidates hold a labelled sentence that was missed.
"""

from collections import defaultdict
from dataclasses import replace

import numpy as np
from scipy.sparse import hstack
from sklearn.decomposition import PCA
from sklearn.svm import LinearSVC

from argdesk.domain.argument import Anchor, Inference, Link, Role, Statement
from argdesk.domain.edits.sources import new_case
from argdesk.formats.standoff import read_records
from argdesk.mining import categories, fuzzy_clusters
from argdesk.mining.analysis import analyse
from argdesk.mining.arrays import table
from argdesk.mining.candidates import other_reasons, other_sentences
from argdesk.mining.model import load_model
from argdesk.mining.regroup import regroup
from argdesk.mining.suggest import suggest
from argdesk.reasoning.map_similarity import group_f1, project, sentences_covered, sentences_of
from argdesk.text.sections import BACKGROUND
from argdesk.training.accuracy_measures import FigureTotals, tally_record, tally_thesis_measures
from argdesk.training.examples import example_of, relabelled
from argdesk.training.fit_linear_models import matrix_of, vocabulary_of
from tests.benchmarks.inputs import CORPUS

DSCA_TOLERANCE = 1e-5


def thesis_clusters(parsed, rows):
    """N-grams, word2vec and closeness, each cut to a few dimensions so that c-means does not collapse."""
    counts = range(max(2, len(rows) // 5), max(3, round(len(rows) / 2.5) + 1))
    if len(rows) < 4:
        return [list(rows)]
    views = (
        parsed.wording[rows],
        load_model().vectors(parsed.grams)[rows],
        1 / (1 + np.abs(rows[:, None] - rows)),
    )
    reduced = [PCA(min(len(rows) - 1, counts[0], 8), svd_solver="full").fit_transform(view) for view in views]
    points = np.hstack([view / np.linalg.norm(view) for view in reduced])
    best = min(
        (fuzzy_clusters.cluster(points, count) for count in counts), key=lambda partition: partition.xie_beni
    )
    return [rows[cluster].tolist() for cluster in fuzzy_clusters.hardened(best.memberships, DSCA_TOLERANCE)]


def thesis_pipeline(seen):
    """SVMs on n-grams and document features pick the sentences, and each cluster's conclusion."""
    vocabulary = vocabulary_of([example.parsed.grams for example in seen], 2)

    def features(parsed_texts):
        document = [
            table(~np.isin(r.parts, BACKGROUND), np.full(len(r), bool(r.court.aliases)), r.lengths / 5)
            for r in parsed_texts
        ]
        return hstack(
            [matrix_of([r.grams for r in parsed_texts], vocabulary), np.concatenate(document)], "csr"
        )

    rows = features([example.parsed for example in seen])
    marked = np.concatenate([~example.possible["role"][:, categories.UNMARKED] for example in seen])
    supported = np.concatenate(
        [np.isin(np.arange(len(e.parsed)), [b for a, b in e.supports if a != b]) for e in seen]
    )
    argues = LinearSVC(C=0.2, class_weight="balanced").fit(rows, marked)
    concludes = LinearSVC().fit(rows[marked], supported[marked])

    def predict(parsed):
        own, spans = features([parsed]), parsed.document.sentences
        kept, scores = np.flatnonzero(argues.predict(own)), concludes.decision_function(own)
        nodes = [Statement(f"s{row}", "", Anchor(0, *spans[row])) for row in kept]
        for number, cluster in enumerate(thesis_clusters(parsed, kept)):
            if len(cluster) > 1:
                *premises, conclusion = sorted(cluster, key=scores.__getitem__)
                nodes.append(
                    Inference(f"i{number}", tuple(Link(f"s{row}") for row in premises), f"s{conclusion}")
                )
        return new_case(parsed.document).with_nodes(nodes)

    return predict


def compare_groupings(tallies, labelled, analysis):
    parsed = analysis.predictions.parsed
    goal = project(labelled, parsed.document.sentences)
    rows = sentences_of(labelled.statements.values(), parsed.document.sentences)
    marked = np.array(sorted(goal.marked))
    ours = regroup(replace(labelled, inferences={}), [analysis], list(rows)).groups
    for name, groups in {
        "thesis's builder": thesis_clusters(parsed, marked),
        "equal runs, count given": np.array_split(marked, len(goal.groups)),
        "Regroup": [[row for key in (g.conclusion, *g.premises) for row in rows[key]] for g in ours],
    }.items():
        sets = [set(group) for group in groups]
        tallies[name].add("group_f1", group_f1(goal.groups, sets))
        tally_thesis_measures(tallies[name], goal.groups, sets)


def tally_suggestions(tallies, example, analysis):
    document = example.parsed.document
    case = suggest(new_case(document), [analysis])
    rows = {
        key: found[0] for key, found in sentences_of(case.statements.values(), document.sentences).items()
    }
    labelled = example.possible["role"].argmax(axis=1)
    originals = {key: example.restatements.get(row, row) for key, row in rows.items()}

    def calibrate(kind, confidence, right):
        tally = tallies[f"calibration of {kind} from {min(int(confidence * 5), 4) / 5}"]
        tally.add("said", confidence)
        tally.add("right", right)

    def offers(advise, key, wanted):
        found = (
            sentences_covered(document.sentences, *anchor[1:])[0]
            for anchor, _ in advise(case, [analysis], key)
        )
        return any(labelled[row] == wanted for row in found)

    for key, statement in case.statements.items():
        role, wanted = statement.role, categories.ROLES.index(statement.role)
        least = categories.DETAIL if role is Role.DETAIL else categories.REASON
        calibrate(
            "details" if role is Role.DETAIL else "key", statement.confidence, labelled[rows[key]] >= least
        )
        if role in (Role.OUTCOME, Role.HOLDING) and labelled[rows[key]] != wanted:
            tallies["five other candidates"].add(f"for a wrong {role}", offers(other_sentences, key, wanted))
        if role is Role.HOLDING:
            tallies["five other candidates"].add(
                "for a reason", offers(other_reasons, key, categories.REASON)
            )
    for inference in case.inferences.values():
        for link in inference.links if inference.relation == "support" else ():
            calibrate(
                "links",
                link.confidence,
                (originals[link.premise], originals[inference.target]) in example.supports,
            )


def main():
    model, tallies = load_model(), defaultdict(FigureTotals)
    records = read_records(CORPUS.with_name("echr.jsonl.xz"))
    predict = thesis_pipeline([example_of(record) for record in records if record["fold"]])
    for record in (record for record in records if not record["fold"]):
        labelled = relabelled(record)
        analysis = analyse(labelled.documents[0], model)
        for name, case in (
            ("thesis's pipeline", predict(analysis.predictions.parsed)),
            ("bundled model", suggest(new_case(labelled.documents[0]), [analysis])),
        ):
            tally_record(tallies[name], record, labelled, case, ())
        compare_groupings(tallies, labelled, analysis)
    for record in read_records(CORPUS.with_name("holdings.jsonl.xz")):
        if record["split"] == "test":
            example = example_of(record)
            tally_suggestions(tallies, example, analyse(example.parsed.document, model))
    for name in sorted(tallies, key=lambda name: name if name.startswith("calibration") else ""):
        print(f"{name}: {tallies[name].figures()}")


if __name__ == "__main__":
    main()
