"""Load and save every AIF sample with argdesk and with arguebuf, and check what argdesk wrote.

usage: python tests/benchmarks/aif_speed.py [../shared/samples/aif.tar.xz]

Both go from bytes to their own model and back to bytes, file by file in turn. Times are CPU seconds.
"""

import json
import logging
import sys
import tarfile
import time
from collections import Counter
from pathlib import Path

import arguebuf

from argdesk.export import file_formats
from argdesk.formats.aif import reader
from argdesk.formats.json_parsing import parse

SAMPLES = Path(__file__).resolve().parents[3] / "shared/samples/aif.tar.xz"


def main(archive):
    logging.disable()  # arguebuf logs each dialogue edge that it drops
    with tarfile.open(archive) as tar:
        files = [tar.extractfile(member).read() for member in tar if member.name.endswith(".json")]
    seconds, same, peer_failed = Counter(), 0, 0

    def timed(name, work, *values):
        start = time.process_time()
        result = work(*values)
        seconds[name] += time.process_time() - start
        return result

    for data in files:
        case = timed("argdesk load", lambda d: reader.read(parse(d)), data)
        written = timed("argdesk save", file_formats.write_map, case, "aif").data
        same += _content(written) == _content(data)
        try:
            graph = timed("arguebuf load", lambda d: arguebuf.load.dict(json.loads(d)), data)
            timed("arguebuf save", lambda g: json.dumps(arguebuf.dump.aif(g)).encode(), graph)
        except ValueError:
            peer_failed += 1
    print(f"{same} of {len(files)} files written back the same; arguebuf failed on {peer_failed}")
    for steps in (["load"], ["save"], ["load", "save"]):
        ours, theirs = (sum(seconds[f"{tool} {step}"] for step in steps) for tool in ("argdesk", "arguebuf"))
        label = " and ".join(steps)
        print(f"{label:14} argdesk {ours:5.2f} s  arguebuf {theirs:5.2f} s  ratio {ours / theirs:.2f}")


def _content(data):
    return {
        key: sorted(json.dumps(row, sort_keys=True) for row in rows) for key, rows in json.loads(data).items()
    }


if __name__ == "__main__":
    main(sys.argv[1] if sys.argv[1:] else SAMPLES)
