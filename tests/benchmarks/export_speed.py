"""Exports against their peers: the Word report against the PDF, and SVG against Graphviz."""

import gc
import tempfile
import time
from pathlib import Path

from argdesk.export.export_case import render
from argdesk.export.options import ExportOptions
from argdesk.formats.case_file import decode, encode
from tests.benchmarks.inputs import USUAL_STATEMENTS, dot_source, map_of, trees_of
from tests.benchmarks.timing import ARGDESK, cost


def in_process(stored, format_name, repeats):
    """The least processor time, each on a case that has nothing cached."""
    times = []
    for _ in range(repeats):
        case, start = decode(stored), time.process_time()
        render(case, format_name, ExportOptions())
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


def dot_cost(source, folder):
    (folder / "map.dot").write_bytes(source)
    return cost(["dot", "-Tsvg", folder / "map.dot", "-o", folder / "dot.svg"], 2)


def trees_against_dot(folder):
    case, path = trees_of(200), folder / "map.argdesk"
    path.write_bytes(encode(case))
    dot = dot_cost(dot_source(case, junctions=False), folder)
    ours = cost([*ARGDESK, "convert", path, folder / "map.svg"], 2)
    print(
        f"200 trees of 25 to SVG, as a command: {dot.seconds / ours.seconds:.2f}x as fast as dot; "
        f"in processor time {ours.processor_seconds:.2f} s against {dot.processor_seconds:.2f} s"
    )


def chains_against_dot(folder):
    for count in (1000, 5000):
        case = map_of(count)
        dot, ours = dot_cost(dot_source(case), folder).processor_seconds, in_process(encode(case), "svg", 2)
        print(f"{count} statements to SVG, in process: {ours:.2f} s, {dot / ours:.1f}x as fast as dot")


if __name__ == "__main__":
    gc.set_threshold(50_000, 20, 100)  # as the command does
    with tempfile.TemporaryDirectory() as scratch:
        for part in (word_against_pdf, trees_against_dot, chains_against_dot):
            part(Path(scratch))
