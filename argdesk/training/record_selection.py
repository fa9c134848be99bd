"""Which records may train: none that is held out for testing, and none that repeats one of those."""

from collections import Counter
from collections.abc import Callable, Sequence
from pathlib import Path

from argdesk.domain.errors import InputError
from argdesk.formats.file_bytes import as_text, read_bytes
from argdesk.formats.json_parsing import as_type, parse
from argdesk.formats.standoff import Record
from argdesk.text.words import words_of

_RUN, _SAMPLED = 12, 8
"""Texts are compared by runs of this many words, of which one in so many is kept."""
_MOST_SHARED = 0.3


def with_labels(records: Sequence[Record], path: Path) -> list[Record]:
    """The records, each unlabelled one completed by the line of the file that has its id."""
    lines = [as_type(parse(line), Record) for line in as_text(read_bytes(path)).split("\n") if line.strip()]
    labels = {str(line.get("id")): line for line in lines}
    if missing := labels.keys() - {record["id"] for record in records}:
        raise InputError(f"it labels {min(missing)}, which is in none of the corpora")
    return [record if "statements" in record else labels.get(record["id"], {}) | record for record in records]


def is_test(record: Record) -> bool:
    return record.get("split") == "test"


def trainable(records: Sequence[Record], is_test: Callable[[Record], bool] = is_test) -> list[Record]:
    """The records that are not tests and repeat none. Repeats go under other ids, so words are compared."""
    tests = [_runs(record) for record in records if is_test(record)]
    holders: dict[tuple[str, ...], list[int]] = {}
    for index, runs in enumerate(tests):
        for run in runs:
            holders.setdefault(run, []).append(index)

    def repeats(record: Record) -> bool:
        runs = _runs(record) if tests else set()
        shared = Counter(index for run in runs for index in holders.get(run, ()))
        return any(count > _MOST_SHARED * min(len(runs), len(tests[k])) for k, count in shared.items())

    return [record for record in records if not is_test(record) and not repeats(record)]


def _runs(record: Record) -> set[tuple[str, ...]]:
    words = [word for word in words_of(record["text"].replace("'", "").replace("’", "")) if word.isalpha()]
    lengths = [len(word) for word in words]
    starts = (k for k in range(len(words) - _RUN) if sum(lengths[k : k + _RUN]) % _SAMPLED == 0)
    return {tuple(words[k : k + _RUN]) for k in starts}
