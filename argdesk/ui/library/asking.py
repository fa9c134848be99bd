"""What a case's window asks of the library."""

from typing import TYPE_CHECKING

from argdesk.domain.progress import Progress
from argdesk.library.network import network_of
from argdesk.library.store import Library
from argdesk.text.citations import Citation
from argdesk.ui.library.showing import open_case
from argdesk.ui.library.visits import errand
from argdesk.ui.library.window import LibraryWindow

if TYPE_CHECKING:
    from argdesk.ui.window import Window


def open_window(_: "Window") -> None:
    LibraryWindow.bring_up()


def find_alike(window: "Window") -> None:
    desk = window.desk
    quoted = (desk.case.documents[at.document].quote(at.start, at.end) for at in desk.passages)
    words = " ".join((*(one.text for one in desk.statements), *quoted))
    LibraryWindow.bring_up().look_for(words, alike=True)


def find_similar_cases(window: "Window") -> None:
    library = LibraryWindow.bring_up()
    library.turn_to(library.cases).compare(window.desk.case)


def add_this_case(window: "Window") -> None:
    case, path = window.desk.case, window.filing.path
    name = path.stem if path else window.case_name()

    def work(library: Library, _: Progress) -> str:
        from argdesk.library.adding import add_case

        return add_case(library, case, name, path)

    def done(outcome: str) -> None:
        said = {"added": "Added to the library", "updated": "The library now has this version"}
        window.desk.said.emit(said.get(outcome, "The library already has this case"))
        if LibraryWindow.shown:
            LibraryWindow.shown.reload()

    errand(window, work, done, "The case could not be added to the library.")


def follow_citation(window: "Window", citation: Citation) -> None:
    keys = (citation.key, *citation.parallels)

    def work(library: Library, _: Progress) -> int | None:
        network = network_of(library)
        return None if (node := network.find(keys)) is None else network.nodes[node].case_id

    def done(case_id: int | None) -> None:
        if case_id is None:
            library = LibraryWindow.bring_up()
            library.turn_to(library.citations).centre_on(keys, citation.name)
        else:
            open_case(window, case_id, citation.pin)

    errand(window, work, done)
