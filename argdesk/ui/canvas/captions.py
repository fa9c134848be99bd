"""The lines that stand above cards of the tree: issues, separate opinions, sources and asides."""

from argdesk.domain.argument import Role, Speaker
from argdesk.domain.display_names import ROLE_NAMES, party_name, source_name, speaker_label
from argdesk.workspace.review_items import further_reasons, is_ruling
from argdesk.workspace.visible_map import VisibleMap


def captions_of(view: VisibleMap) -> dict[str, str]:
    """By the statement that each stands above."""
    rows, case, captions = view.rows, view.rows.case, dict[str, str]()
    follows_a_name = False
    for issue in view.issues:
        first = next((key for key in issue.holdings if key in rows.by_ref), None)
        if first and issue.title:
            captions[first], follows_a_name = issue.title, True
        elif first and follows_a_name and captions.keys().isdisjoint(view.hierarchy.above(first)):
            # Or it would seem to belong to the issue above it.
            captions[first], follows_a_name = "Also held", False
    for row in rows.by_ref.values():
        if row.children[1:] and is_ruling(case, row) and (further := further_reasons(case, row)):
            role = ROLE_NAMES[case.statements[row.statement].role].lower()
            captions.setdefault(str(further[0].ref), f"Further reasons for the {role}")
    has_key_map = any(case.statements[root.statement].role is not Role.DETAIL for root in rows.roots)
    source, last = 0, ""
    for root in rows.roots:
        statement, title = case.statements[root.statement], ""
        if statement.role is Role.DETAIL and has_key_map:
            title = "Other passages of argument"
        elif statement.speaker is Speaker.SEPARATE_OPINION:
            title = speaker_label(case, statement)
        if statement.anchor and statement.anchor.document != source:
            source, author = statement.anchor.document, case.documents[statement.anchor.document].author
            whose = party_name(case, author, statement.anchor) if author else ""
            captions[statement.id] = " · ".join(filter(None, (source_name(case, source), whose, title)))
        elif title and title != last:
            captions[statement.id] = title
        last = title
    return captions
