"""`argdesk train`: fit models on labelled corpora, or a personal model on saved maps."""

import argparse
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from argdesk.domain.case import Case
from argdesk.domain.errors import InputError
from argdesk.training.examples import Example, example_of
from argdesk.training.fitting import fit_model, may_train
from argdesk.training.personal import fit_personal
from argdesk.training.saving import check_destination, save_model
from argdesk.workspace.opening import Opened, open_content


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "corpora", nargs="+", type=Path, metavar="CORPUS", help="stand-off records, or saved maps"
    )
    parser.add_argument("-o", dest="out", required=True, type=Path, metavar="DIR", help="the model's folder")


def run(args: argparse.Namespace) -> int:
    with naming(args.out):
        check_destination(args.out)
    maps: list[Case] = []
    examples: list[Example] = []
    for path in dict.fromkeys(args.corpora):
        with naming(path):
            content = open_content(path)
            if not isinstance(content, Opened):
                examples += [example_of(record) for record in content if may_train(record)]
            elif content.format is None:
                raise InputError("it is a text with no map, so there is nothing to learn from")
            else:
                maps.append(content.case)
    if maps and examples:
        raise InputError(
            "give either corpora or saved maps; `argdesk convert` turns maps into a .jsonl corpus"
        )
    if maps:
        print(fit_personal(maps, args.out).summary)
    else:
        model = fit_model(examples)
        with naming(args.out):
            save_model(model, args.out)
        print(f"Fitted on {len(examples)} records.")
    print(f"Saved in {args.out}; use it with `argdesk mine --model`.")
    return 0


@contextmanager
def naming(path: Path) -> Iterator[None]:
    """Adds the file to the message of any `InputError`."""
    try:
        yield
    except InputError as error:
        raise InputError(f"{path}: {error}") from error
