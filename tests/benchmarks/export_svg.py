"""SVG export of a large map against Graphviz on the same forest, in CPU seconds.

Run from the checkout: python -m tests.benchmarks.export_svg [STATEMENTS]
"""

import json
import os
import subprocess
import sys
import textwrap
import time

from argdesk.export.options import Options
from argdesk.export.writers import render
from tests.export.cases import forest, sketch


def dot_source(case):
    """Graphviz does not wrap text, so it is given the lines ready made."""
    lines = ["digraph { node [shape=box]"]
    for statement in case.statements.values():
        lines.append(
            f"{statement.id} [label={json.dumps(textwrap.fill(statement.text, 60), ensure_ascii=False)}]"
        )
    for inference in case.inferences.values():
        lines.append(f"{inference.id} [shape=point]; {inference.id} -> {inference.target}")
        lines += (f"{premise} -> {inference.id}" for premise in inference.premises)
    return "\n".join([*lines, "}"]).encode()


def main():
    case = forest(int(sys.argv[1]) if sys.argv[1:] else 5000)
    start = time.process_time()
    render(sketch("a > b"), "svg", Options())
    loading = time.process_time() - start
    pages = render(case, "svg", Options())
    ours = time.process_time() - start - loading
    before = os.times()
    subprocess.run(["dot", "-Tsvg"], input=dot_source(case), stdout=subprocess.DEVNULL, check=True)
    after = os.times()
    dot = after.children_user + after.children_system - before.children_user - before.children_system
    print(f"{len(case.statements)} statements on {len(pages)} pages")
    print(f"argdesk {ours:.2f} s, after {loading:.2f} s to load Qt; dot {dot:.2f} s; ratio {dot / ours:.1f}")


if __name__ == "__main__":
    main()
