"""Warnings that data imported from one format is lost when the case is written in another."""

from argdesk.domain.case import Case
from argdesk.domain.display_names import counted
from argdesk.formats.aif.imported_data import imported_graph
from argdesk.formats.aml import markers


def imported_losses(case: Case, format_name: str) -> list[str]:
    """A sentence for each kind of imported data in the case that this format cannot hold."""
    losses = []
    if format_name not in ("aif", "xaif") and (nodes := len(imported_graph(case).rest.nodes)):
        losses.append(
            f"Only AIF and xAIF hold the {counted(nodes, 'dialogue or other node')} imported with the map."
        )
    foreign = [statement.foreign for statement in case.statements.values()]
    on_statements = (markers.kept_on_statement(kept) for kept in foreign if "aml" in kept)
    if format_name != "aml" and (
        ("aml" in case.foreign and markers.kept_on_case(case.foreign).edata)
        or any(kept.roles or kept.tutor is not None for kept in on_statements)
    ):
        losses.append(
            "Only AML holds the author, date, comments, tutor ranges and extra roles from Araucaria."
        )
    if format_name != "standoff" and any("standoff" in kept for kept in foreign):
        losses.append("A statement that its corpus gave several kinds keeps the first.")
    return losses
