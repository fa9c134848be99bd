"""The command line, from cold: against its peers, at growing sizes, and in a batch."""

import os
import sys
import tempfile
from pathlib import Path

from tests.benchmarks.inputs import USUAL_WORDS, judgments, text_of
from tests.benchmarks.timing import ARGDESK, cost


def growth(folder):
    before = {}
    for times in (1, 10, 100):
        text, case = folder / f"{times}.txt", folder / f"{times}.argdesk"
        text.write_text(text_of(times * USUAL_WORDS), encoding="utf-8")
        for name, words in {
            "import": ["convert", text, folder / "text.argdesk"],
            "mine": ["mine", text, "-o", case],
            "save AML": ["convert", case, folder / "out.aml", "--include-suggestions"],
            "export PDF": ["convert", case, folder / "out.pdf", "--include-suggestions"],
            "export Word": ["convert", case, folder / "out.docx", "--include-suggestions"],
        }.items():
            now = cost([*ARGDESK, *words], 3 if times < 100 else 1)
            grew = f"{now.seconds / before[name].seconds:5.1f}x the last size" if name in before else ""
            print(f"{name:12}{times:4}x {now.seconds:6.2f} s {now.megabytes:6.0f} MB {grew}")
            before[name] = now
    peer, ours = (
        cost([sys.executable, "-c", "import sklearn.svm"]),
        cost([*ARGDESK, "mine", folder / "1.txt", "-o", case]),
    )
    print(f"mine from cold: {ours.seconds:.2f} s, {ours.seconds / peer.seconds:.2f}x import sklearn.svm")


def batch(folder):
    paths = [folder / f"case-{n}.txt" for n in range(4 * len(judgments()))]
    for path, text in zip(paths, 4 * judgments(), strict=True):
        path.write_text(text, encoding="utf-8")
    cores, taken = sorted(os.sched_getaffinity(0)), []
    for count in (1, 2):
        os.sched_setaffinity(0, cores[:count])
        taken.append(cost([*ARGDESK, "mine", *paths, "-o", folder / "batch.jsonl"], 1).seconds)
    one, two = taken
    print(f"{len(paths)} judgments: {one:.1f} s on one core, {two:.1f} s on two: {one / two:.2f}x")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        for part in (growth, batch):
            part(Path(scratch))
