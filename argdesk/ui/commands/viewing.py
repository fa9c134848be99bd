"""Move about the case, and choose what is on show."""

from argdesk.domain.argument import Anchor
from argdesk.text.finding import paragraph
from argdesk.ui.editor import Pane
from argdesk.ui.library import actions as library
from argdesk.ui.messages import ask_fields
from argdesk.ui.session import Session


def go_to_paragraph(session: Session) -> None:
    if not (typed := ask_fields(session.window, "Go to paragraph", {"Paragraph number": ""})):
        return
    if span := paragraph(session.document, typed[0]):
        session.caret = Anchor(session.source, span.start, span.start)
        session.turn_to(Anchor(session.source, *span), to_top=True)
        session.enter(Pane.READER)
    else:
        session.say(f"This text has no paragraph {typed[0]}")


def look_up(session: Session) -> None:
    if citation := session.authorities.at_caret():
        library.follow_citation(session, citation)


def focus(session: Session) -> None:
    """On the selected conclusion and its reasons; or back again."""
    selection = session.selection
    session.look(conclusion=None if session.lens.conclusion else session.involved()[0])
    session.select(selection)


def foldable(session: Session) -> frozenset[str]:
    return frozenset(
        key
        for key in (session.involved()[:1] if session.inference_ids else session.involved())
        if key in session.shown.reasons
    )


def fold(session: Session) -> None:
    chosen, collapsed = foldable(session), session.lens.collapsed
    session.look(collapsed=collapsed - chosen if chosen <= collapsed else collapsed | chosen)


def back_out(session: Session) -> None:
    """Drop the selection, or else the focus on a conclusion."""
    if session.selection:
        session.select([])
    elif session.lens.conclusion:
        focus(session)
