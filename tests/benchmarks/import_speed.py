"""Open an invented judgment of 200 and of 2,000 pages in each format, and check its paragraph numbers.

usage: python -m tests.benchmarks import

Times are CPU seconds. A ratio near 10 is linear. The pause is the longest wait for a chance to cancel.
"""

import tempfile
import time
from itertools import pairwise
from pathlib import Path

from argdesk.ingest.file_reader import read_document
from tests.ingest.judgment import PARAGRAPHS, numbers
from tests.ingest.writers import WRITERS, as_pdf

PARAGRAPHS_A_PAGE = 8
PROSE = [PARAGRAPHS[index][3:] for index in (5, 11, 13)]
SAVERS = WRITERS | {
    ".pdf": lambda paragraphs: as_pdf(paragraphs, lines_a_page=45),
    ".txt": lambda paragraphs: "\n\n".join(paragraphs).encode(),
}


def timed(path, pages):
    count = pages * PARAGRAPHS_A_PAGE
    path.write_bytes(SAVERS[path.suffix]([f"{at}. {PROSE[at % 3]}" for at in range(1, count + 1)]))
    moments = [time.process_time()]
    document = read_document(path, progress=lambda _: moments.append(time.process_time()))
    moments.append(time.process_time())
    assert numbers(document) == [str(at) for at in range(1, count + 1)]
    return moments[-1] - moments[0], max(b - a for a, b in pairwise(moments))


def main():
    print("format  200 pages  2,000 pages  ratio  pause")
    with tempfile.TemporaryDirectory() as folder:
        for suffix in SAVERS:
            path = Path(folder) / f"judgment{suffix}"
            timed(path, 2)  # loads the reader
            (short, _), (long, pause) = timed(path, 200), timed(path, 2000)
            print(f"{suffix:6} {short:10.2f} {long:12.2f} {long / short:6.1f} {pause:6.2f}")


if __name__ == "__main__":
    main()
