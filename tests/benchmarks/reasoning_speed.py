"""What the verdicts cost beside laying the map out, and how both grow."""

import os
import random
import time
from functools import partial

from PySide6.QtWidgets import QApplication, QWidget

from argdesk.diagram.notation import Notation
from argdesk.reasoning.acceptability import Standing
from argdesk.reasoning.weak_points import weak_points
from argdesk.ui.canvas.scene import Scene
from argdesk.ui.state.session import Session
from tests.reasoning.maps import drawn


def judgment_like(size):
    """Each statement bears on one that comes soon after it, and one in ten attacks it."""
    rng = random.Random(size)
    links = (
        f"s{n}{'!' if rng.random() < 0.1 else '>'}s{min(size - 1, n + rng.randint(1, 6))}"
        for n in range(size - 1)
        if n % 20 != 19
    )
    return drawn(" ".join(links))


def milliseconds(work):
    """The least CPU time of five runs."""
    times = []
    for _ in range(5):
        start = time.process_time()
        work()
        times.append(1000 * (time.process_time() - start))
    return min(times)


def main():
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    _application, window = QApplication([]), QWidget()
    scene = Scene(session := Session(window))
    for size in (1_000, 10_000):
        session.load(case := judgment_like(size))
        times = {"verdicts": partial(Standing, case), "weak points": partial(weak_points, case)}
        times = {name: milliseconds(work) for name, work in times.items()}
        for scene.reasoning.notation in Notation:
            times[f"{scene.reasoning.notation} layout"] = milliseconds(scene.redraw)
        print(f"{size} statements:", ", ".join(f"{name} {ms:.1f} ms" for name, ms in times.items()))


if __name__ == "__main__":
    main()
