"""What a case's window asks of the library."""

from argdesk.domain.progress import Progress
from argdesk.library.network import network_of
from argdesk.library.store import Library
from argdesk.text.citations import Citation
from argdesk.ui.library.showing import open_case
from argdesk.ui.library.visits import errand
from argdesk.ui.library.window import LibraryWindow
from argdesk.ui.session import Session


def open_window(_: Session) -> None:
    LibraryWindow.bring_up()


def find_alike(session: Session) -> None:
    quoted = (session.case.documents[at.document].quote(at.start, at.end) for at in session.passages)
    words = " ".join((*(one.text for one in session.statements), *quoted))
    LibraryWindow.bring_up().look_for(words, alike=True)


def find_similar_cases(session: Session) -> None:
    library = LibraryWindow.bring_up()
    library.turn_to(library.cases).compare(session.case)


def add_this_case(session: Session) -> None:
    case, path = session.case, session.filing.path
    name = path.stem if path else session.case_name()

    def work(library: Library, _: Progress) -> str:
        from argdesk.library.adding import add_case

        return add_case(library, case, name, path)

    def done(outcome: str) -> None:
        said = {"added": "Added to the library", "updated": "The library now has this version"}
        session.say(said.get(outcome, "The library already has this case"))
        if LibraryWindow.shown:
            LibraryWindow.shown.reload()

    errand(session.window, work, done, "The case could not be added to the library.")


def follow_citation(session: Session, citation: Citation) -> None:
    keys = (citation.key, *citation.parallels)

    def work(library: Library, _: Progress) -> int | None:
        network = network_of(library)
        return None if (node := network.find(keys)) is None else network.nodes[node].case_id

    def done(case_id: int | None) -> None:
        if case_id is None:
            library = LibraryWindow.bring_up()
            library.turn_to(library.citations).centre_on(keys, citation.name)
        else:
            open_case(session.window, case_id, citation.pin)

    errand(session.window, work, done)
