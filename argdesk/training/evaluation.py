"""Scores a model on a corpus, or cross-validates further training on it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from argdesk.domain.argument import Relation
from argdesk.domain.case import Case
from argdesk.domain.edits.sources import new_case
from argdesk.domain.errors import InputError
from argdesk.formats.json_parsing import as_type
from argdesk.formats.standoff import Record, write
from argdesk.mining.analysis import Analysis, analyse
from argdesk.mining.candidates import likely_conclusions
from argdesk.mining.model import Model
from argdesk.mining.suggest import suggest
from argdesk.training.accuracy_measures import FigureTotals, tally_record
from argdesk.training.examples import example_of, relabelled
from argdesk.training.fit_full_model import fit_further
from argdesk.training.record_selection import is_test, trainable

_FOLDS = 5


def evaluate(records: Sequence[Record], model: Model | None = None) -> tuple[dict[str, float], list[bytes]]:
    """The figures, and the predictions as stand-off lines. Given a model, it scores that one instead."""
    for record in records:
        _check_scorable(record)
    tally, predictions = FigureTotals(), {}
    for fitted, unseen in [(model, records)] if model else held_out(records):
        for record in unseen:
            labelled = relabelled(record)
            document = labelled.documents[0]
            analysis = analyse(document, fitted)
            predicted = suggest(new_case(document), [analysis])
            predictions[record["id"]] = write(predicted, record["id"], analysis.passages).data
            tally_record(tally, record, labelled, predicted, analysis.passages)
            _tally_advice(tally, labelled, analysis)
    figures = {"documents": len(predictions), **tally.figures()}
    return figures, [predictions[record["id"]] for record in records if record["id"] in predictions]


def _check_scorable(record: Record) -> None:
    if record.get("statements") is None:
        raise InputError(f"record {record['id']} has no labelled statements to score against")
    offsets = [
        offset for span in as_type(record.get("sentences", []), list[tuple[int, int]]) for offset in span
    ]
    if (bounded := [0, *offsets, len(record["text"])]) != sorted(bounded):
        raise InputError(f"the sentences of record {record['id']} are out of order, or do not fit its text")


def held_out(records: Sequence[Record]) -> Iterator[tuple[Model, list[Record]]]:
    """Models, each with the records that it was kept from: by `fold`, else by `split`, else in five turns."""
    if not all("fold" in record for record in records):
        if test := [record for record in records if is_test(record)]:
            yield fit_further([example_of(record) for record in trainable(records)]), test
            return
        records = [record | {"fold": index % _FOLDS} for index, record in enumerate(records)]
    examples = [example_of(record) for record in records]
    folds = sorted({example.family for example in examples})
    if len(folds) < 3:
        raise InputError("cross-validation needs at least three cases, in as many folds")
    for fold in folds:
        model = fit_further([example for example in examples if example.family != fold])
        yield (
            model,
            [record for record, example in zip(records, examples, strict=True) if example.family == fold],
        )


def _tally_advice(tally: FigureTotals, labelled: Case, analysis: Analysis) -> None:
    """Given the labelled statements but not their links, how often a premise's conclusion is offered."""
    unlinked = replace(labelled, inferences={})
    for premise, uses in labelled.uses.items():
        if conclusions := {use.target for use in uses if use.relation is Relation.SUPPORT}:
            offered = [key for key, _ in likely_conclusions(unlinked, [analysis], premise)]
            tally.add("conclusion_first", not conclusions.isdisjoint(offered[:1]))
            tally.add("conclusion_in_top_three", not conclusions.isdisjoint(offered))
