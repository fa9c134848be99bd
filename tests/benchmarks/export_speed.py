"""Exports against their peers: the Word report against the PDF, and SVG against Graphviz."""

import gc
import tempfile
import time
from pathlib import Path

from argdesk.export.options import Options
from argdesk.export.writers import render
from argdesk.formats.native import decode, encode
from tests.benchmarks.inputs import USUAL_STATEMENTS, dot_source, map_of, trees_of
from tests.benchmarks.timing import ARGDESK, cost


def in_process(stored, format_name, repeats):
    """The least processor time, each on a case that has nothing cached."""
    times = []
    for _ in range(repeats):
        case, start = decode(stored), time.process_time()
        render(case, format_name, Options())
        times.append(time.process_time() - start)
    return min(times)


def word_against_pdf(folder):
    for times in (1, 10, 100):
        path, repeats = folder / "map.argdesk", 3 if times < 100 else 1
        path.write_bytes(stored := encode(map_of(times * USUAL_STATEMENTS)))
        pdf, word = (
            cost([*ARGDESK, "convert", path, folder / name], repeats) for name in ("a.pdf", "a.docx")
        )
        alone = in_process(stored, "docx", repeats) / in_process(stored, "pdf", repeats)
        print(
            f"{times:3}x  PDF {pdf.processor_seconds:.2f} s, {pdf.megabytes:.0f} MB; "
            f"Word {word.processor_seconds:.2f} s, {word.megabytes:.0f} MB: "
            f"{word.processor_seconds / pdf.processor_seconds:.2f}x as a command, {alone:.2f}x in process"
        )


def svg_against_dot(folder):
    forests = {"200 trees of 25": trees_of(200), "1,000 in short chains": map_of(1000)}
    for number, (name, case) in enumerate(forests.items()):
        path, source = folder / "map.argdesk", folder / "map.dot"
        path.write_bytes(stored := encode(case))
        source.write_bytes(dot_source(case, junctions=False))
        dot = cost(["dot", "-Tsvg", source, "-o", folder / "dot.svg"])
        ours = min(cost([*ARGDESK, "convert", path, folder / f"{number}-{run}.svg"], 1) for run in "abc")
        print(
            f"{name}: {ours.seconds:.2f} s, dot {dot.seconds:.2f} s: "
            f"{dot.seconds / ours.seconds:.2f}x as fast "
            f"({dot.processor_seconds / ours.processor_seconds:.2f}x in processor time, "
            f"{dot.processor_seconds / in_process(stored, 'svg', 2):.2f}x in process)"
        )


if __name__ == "__main__":
    gc.set_threshold(50_000, 20, 100)  # as the command does
    with tempfile.TemporaryDirectory() as scratch:
        for part in (word_against_pdf, svg_against_dot):
            part(Path(scratch))
