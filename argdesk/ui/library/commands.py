"""The commands of a case window's Library menu. Each imports the library, which is slow, when it runs."""

from typing import TYPE_CHECKING

from argdesk.domain.progress import Progress
from argdesk.ui.state.session import Session

if TYPE_CHECKING:
    from argdesk.library.store import Library
    from argdesk.text.citations import Citation


def open_window(_: Session) -> None:
    from argdesk.ui.library.window import LibraryWindow

    LibraryWindow.show_window()


def find_alike(session: Session) -> None:
    """Search the library for arguments like the selected statements and passages."""
    from argdesk.ui.library.window import LibraryWindow

    quoted = (session.case.documents[at.document].quote(at.start, at.end) for at in session.selected_passages)
    words = " ".join((*(one.text for one in session.selected_statements), *quoted))
    LibraryWindow.show_window().look_for(words, alike=True)


def find_similar_cases(session: Session) -> None:
    from argdesk.ui.library.window import LibraryWindow

    library = LibraryWindow.show_window()
    library.turn_to(library.cases).compare(session.case)


def add_this_case(session: Session) -> None:
    from argdesk.ui.library.jobs import run_library_job
    from argdesk.ui.library.window import LibraryWindow

    case, path = session.case, session.file.path
    name = path.stem if path else session.case_name()

    def work(library: "Library", _: Progress) -> str:
        from argdesk.library.add_cases import add_case

        return add_case(library, case, name, path)

    def done(outcome: str) -> None:
        said = {"added": "Added to the library", "updated": "The library now has this version"}
        session.show_status(said.get(outcome, "The library already has this case"))
        if LibraryWindow.shown:
            LibraryWindow.shown.reload()

    run_library_job(session.window, work, done, "The case could not be added to the library.")


def follow_citation(session: Session, citation: "Citation") -> None:
    """Open the cited case if the library has it, and otherwise show who else cites it."""
    from argdesk.library.citation_network import network_of
    from argdesk.ui.library.case_windows import open_case
    from argdesk.ui.library.jobs import run_library_job
    from argdesk.ui.library.window import LibraryWindow

    keys = (citation.key, *citation.parallels)

    def work(library: "Library", _: Progress) -> int | None:
        network = network_of(library)
        return None if (node := network.find(keys)) is None else network.nodes[node].case_id

    def done(case_id: int | None) -> None:
        if case_id is None:
            library = LibraryWindow.show_window()
            library.turn_to(library.citations).centre_on(keys, citation.name)
        else:
            open_case(session.window, case_id, citation.pin)

    run_library_job(session.window, work, done)
