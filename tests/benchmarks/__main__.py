"""Every benchmark, or those named:  python -m tests.benchmarks [NAME...]

Each runs in a process of its own, with an empty home folder. They read their inputs from ../shared.
"""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

# An installed app has its bytecode cached.
IGNORED = ("XDG_", "PYTHONDONTWRITEBYTECODE")
NAMES = sorted(path.stem.removesuffix("_speed") for path in Path(__file__).parent.glob("*_speed.py"))

for name in sys.argv[1:] or NAMES:
    if name not in NAMES:
        sys.exit(f"There is no benchmark {name}; there are: {', '.join(NAMES)}")
    print(f"\n== {name}", flush=True)
    with tempfile.TemporaryDirectory() as home:
        env = {key: value for key, value in os.environ.items() if not key.startswith(IGNORED)} | {
            "HOME": home
        }
        subprocess.run([sys.executable, "-m", f"tests.benchmarks.{name}_speed"], env=env, check=True)
