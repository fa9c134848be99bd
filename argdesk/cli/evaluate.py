"""`argdesk evaluate`: cross-validate on a labelled corpus, and print the figures as JSON."""

import argparse
import json
from pathlib import Path

from argdesk.cli.destination import check_replaceable
from argdesk.domain.errors import InputError, errors_about
from argdesk.files.saving import write_atomically
from argdesk.formats.standoff import read_records
from argdesk.mining.model import load_model
from argdesk.training.evaluation import evaluate


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("corpus", type=Path, metavar="CORPUS", help="labelled stand-off records")
    add("--predictions", type=Path, metavar="FILE", help="write the predictions here, as .jsonl")
    add("--force", action="store_true", help="replace a file that holds someone's work")
    add("--split", metavar="NAME", help="use only the records of this split")
    fixed = parser.add_mutually_exclusive_group().add_argument
    fixed("--bundled", action="store_true", help="fit nothing, and score the bundled models")
    fixed("--model", type=Path, metavar="DIR", help="fit nothing, and score these models")


def run(args: argparse.Namespace) -> int:
    with errors_about(args.model):
        model = load_model(args.model) if args.model or args.bundled else None
    with errors_about(args.corpus):
        records = [
            record for record in read_records(args.corpus) if args.split in (None, record.get("split"))
        ]
        if not records:
            raise InputError(f"it has no records of the split {args.split!r}")
        if args.predictions and args.predictions.exists() and args.predictions.samefile(args.corpus):
            raise InputError("the predictions would replace it; choose another name")
        figures, predictions = evaluate(records, model)
    print(json.dumps(figures))
    if args.predictions:
        with errors_about(args.predictions):
            if not args.force:
                check_replaceable(args.predictions, b"".join(predictions))
            write_atomically(args.predictions, b"".join(predictions))
    return 0
