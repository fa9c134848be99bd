"""Adding 300 and 3,000 Court of Justice judgments, searching them, and the window meanwhile."""

import lzma
import os
import tempfile
import time
from functools import partial
from itertools import islice, pairwise
from pathlib import Path

from argdesk.library.catalogue import CaseFilter
from argdesk.library.search import Query, search
from argdesk.library.store import open_library
from tests.benchmarks.timing import ARGDESK, cost, seconds

CORPUS = Path(__file__).resolve().parents[3] / "shared" / "corpora" / "cjeu-subjects.jsonl.xz"
QUERIES = {
    "a phrase": Query("legitimate expectations"),
    "a common word": Query("court"),
    "a common word, in one subject": Query("directive", case_filter=CaseFilter(subject="Taxation")),
    "like a statement": Query(
        "A Member State may not plead internal difficulties to justify a failure to transpose a directive",
        alike=True,
    ),
}


def corpus_of(count, folder):
    with lzma.open(CORPUS) as whole, (folder / f"{count}.jsonl").open("wb") as part:
        part.writelines(islice(whole, count))
    return folder / f"{count}.jsonl"


def commands(count, folder):
    path = folder / f"{count}.arglib"
    library = [*ARGDESK, "library", "--library", path]
    adding = cost([*library, "add", corpus_of(count, folder), "--jobs", "1"], repeats=1)
    print(
        f"{count} cases: adding {adding.seconds:.0f} s with one worker, "
        f"{1000 * adding.seconds / count:.0f} ms a case, "
        f"largest process {adding.megabytes:.0f} MB, file {path.stat().st_size / 1e6:.0f} MB"
    )
    with open_library(path) as opened:
        for name, query in QUERIES.items():
            quickest = min(seconds(partial(search, opened, query)) for _ in range(3))
            print(f"  search, {name}: {1000 * quickest:.0f} ms")
    for words in (["train"], ["similar", "#1"], ["cluster"], ["network"], ["profiles", "--draft"]):
        spent = cost([*library, *words], repeats=1)
        print(f"  {' '.join(words)}: {spent.seconds:.1f} s, {spent.megabytes:.0f} MB")
    return path


def window(path, more):
    """The longest wait for the event loop, on each page and while cases are added."""
    import resource

    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    from PySide6.QtCore import QEventLoop, QTimer
    from PySide6.QtWidgets import QApplication

    from argdesk.ui import app
    from argdesk.ui.jobs import JobRunner
    from argdesk.ui.library.jobs import choose_path
    from argdesk.ui.library.window import LibraryWindow

    app.prepare(QApplication([]))
    choose_path(path)
    library = LibraryWindow.show_window()
    runners = library.findChildren(JobRunner)

    def watch(name, action):
        ticks, loop, timer = [time.perf_counter()], QEventLoop(), QTimer(interval=5)

        def tick():
            ticks.append(time.perf_counter())
            if len(ticks) > 10 and not any(runner.busy for runner in runners):
                loop.quit()

        timer.timeout.connect(tick)
        action()
        timer.start()
        loop.exec()
        longest = max(later - earlier for earlier, later in pairwise(ticks))
        print(
            f"  window, {name}: done in {ticks[-1] - ticks[0]:.1f} s, longest pause {1000 * longest:.0f} ms"
        )

    watch("opening", lambda: None)
    watch("a search", lambda: library.look_for("legitimate expectations"))
    library.terminology.words.setText("discrimination")
    for page in library.pages[1:]:
        watch(page.title, lambda page=page: library.turn_to(page))
    library.turn_to(library.search)
    watch("adding", lambda: library.importer.add([more]))
    library.close()
    print(f"  window, peak memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024:.0f} MB")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        commands(300, Path(name))
        window(commands(3000, Path(name)), CORPUS.with_name("echr.jsonl.xz"))
