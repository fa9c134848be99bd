"""Commands that move about the case and choose what is shown. None of them edits it."""

from argdesk.diagram.tree_card_content import FULL_LINES
from argdesk.diagram.visible_rows import FoldLevel, Row
from argdesk.domain.argument import Anchor, Depth
from argdesk.domain.document import Span
from argdesk.text.spans import paragraph_by_number
from argdesk.ui.messages import ask_fields
from argdesk.ui.state.editor import Pane
from argdesk.ui.state.session import Session
from argdesk.workspace.short_descriptions import is_cited_by_page


def go_to_paragraph(session: Session) -> None:
    """Ask for a paragraph's number, or a page's in a text that is cited by page, and scroll to it."""
    document = session.document
    unit = "page" if is_cited_by_page(document) else "paragraph"
    if not (typed := ask_fields(session.window, f"Go to {unit}", {f"{unit.capitalize()} number": ""})):
        return
    pages = (
        Span(page.start, page.start + 1) for page in document.pages if page.label == typed[0].strip(" p.*")
    )
    if span := next(pages, None) if unit == "page" else paragraph_by_number(document, typed[0]):
        session.caret = Anchor(session.source, span.start, span.start)
        session.show_in_reader(Anchor(session.source, *span), to_top=True)
        session.give_keyboard_to(Pane.READER)
    else:
        session.show_status(f"This text has no {unit} {typed[0]}")


def toggle_focus(session: Session) -> None:
    """Show only the selected conclusion and its reasons, or go back to the whole map."""
    selection = session.selection
    session.set_filter(conclusion=None if session.map_filter.conclusion else session.involved_ids()[0])
    session.select(selection)


def set_depth(session: Session, depth: Depth) -> None:
    """Show the map to this depth. If that hides the selected card, select the one that it is folded into."""
    session.set_filter(depth=depth, folds={}, previews={}, brief_lines=FULL_LINES)
    if (statement := session.selected_statement) and (row := session.rows.nearest_row(statement.id)):
        session.select([row.ref], Pane.READER if row.ref == statement.id else None)


def foldable_rows(session: Session) -> list[Row]:
    """The selected cards that have anything beneath them."""
    keys = session.involved_ids()[:1] if session.selected_inference_ids else session.involved_ids()
    return [row for key in keys if (row := session.rows.by_ref.get(key)) and (row.children or row.hidden)]


def toggle_fold(session: Session) -> None:
    chosen = foldable_rows(session)
    if any(row.children for row in chosen):
        fold(session, chosen)
    else:
        unfold(session, chosen)


def unfold(session: Session, rows: list[Row]) -> None:
    """Show one more level beneath each of these cards."""
    levels = {row.statement: row.unfolds_to for row in rows if row.unfolds_to}
    session.set_filter(folds={**session.map_filter.folds, **levels}, keep_still=rows[0].statement)


def fold(session: Session, rows: list[Row]) -> None:
    """Hide one level beneath each of these cards: its detail, or else its reasons, or else its holdings."""
    needs, folds, previews = (
        session.rows.shown_at,
        dict(session.map_filter.folds),
        dict(session.map_filter.previews),
    )
    for row in rows:
        deepest = max((needs[child.statement] for child in row.children), default=FoldLevel.HOLDINGS)
        least = FoldLevel.REASONS if previews.pop(row.statement, None) else FoldLevel.HOLDINGS
        folds[row.statement] = FoldLevel(min(deepest, max(row.level, least)) - 1)
    session.set_filter(folds=folds, previews=previews, keep_still=rows[0].statement)


def clear_selection_or_focus(session: Session) -> None:
    """Clear the selection or, if there is none, the focus on a conclusion."""
    if session.selection:
        session.select([])
    elif session.map_filter.conclusion:
        toggle_focus(session)
