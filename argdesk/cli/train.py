"""`argdesk train`: fit models on labelled corpora, or a personal model on saved maps."""

import argparse
from pathlib import Path

from argdesk.cli.wildcards import ExpandWildcards
from argdesk.domain.case import Case
from argdesk.domain.errors import InputError, errors_about
from argdesk.files.opening import OpenedFile, open_content
from argdesk.formats.standoff import Record
from argdesk.mining.model import Model
from argdesk.training.examples import example_of
from argdesk.training.fit_full_model import fit_from_scratch, fit_further
from argdesk.training.fit_personal_model import fit_personal
from argdesk.training.record_selection import is_test, trainable, with_labels
from argdesk.training.save_model import check_destination, save_model


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "corpora",
        nargs="+",
        type=Path,
        action=ExpandWildcards,
        metavar="CORPUS",
        help="stand-off records, or saved maps",
    )
    parser.add_argument("-o", dest="out", required=True, type=Path, metavar="DIR", help="the model's folder")
    add = parser.add_argument_group("with corpora").add_argument
    add("--from-scratch", action="store_true", help="fit every part anew, which takes hours")
    add("--labels", type=Path, metavar="FILE", help="records without texts, which label the corpora's by id")
    add("--hold-out-fold", type=int, metavar="N", help="keep this fold for testing, like the test split")


def run(args: argparse.Namespace) -> int:
    with errors_about(args.out):
        check_destination(args.out)
    maps: list[Case] = []
    records: list[Record] = []
    for path in dict.fromkeys(args.corpora):
        with errors_about(path):
            content = open_content(path)
            if not isinstance(content, OpenedFile):
                records += content
            elif content.format is None:
                raise InputError("it is a text with no map, so there is nothing to learn from")
            else:
                maps.append(content.case)
    if maps and records:
        raise InputError(
            "give either corpora or saved maps; `argdesk convert` turns maps into a .jsonl corpus"
        )
    if maps:
        print(fit_personal(maps, args.out).summary)
    else:
        model = _fit_full(records, args)
        with errors_about(args.out):
            save_model(model, args.out)
    print(f"Saved in {args.out}; use it with `argdesk mine --model`.")
    return 0


def _fit_full(records: list[Record], args: argparse.Namespace) -> Model:
    if args.labels:
        with errors_about(args.labels):
            records = with_labels(records, args.labels)
    folds = () if args.hold_out_fold is None else (args.hold_out_fold,)
    records = trainable(records, lambda record: is_test(record) or record.get("fold") in folds)
    examples = []
    for record in records:
        if record.get("statements") is not None:
            with errors_about(f"record {record['id']}"):
                examples.append(example_of(record))
    examples = [example for example in examples if example.labelled]
    if args.from_scratch:
        model = fit_from_scratch(examples, [one for one in records if one.get("statements") is None], print)
    else:
        model = fit_further(examples)
    print(f"Fitted on {len(examples)} records.")
    return model
