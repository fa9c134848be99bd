"""The formats that a case can be written in."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from argdesk.domain.argument import State
from argdesk.domain.case import Case
from argdesk.domain.scope import in_force
from argdesk.domain.sharing import without_idle_answers
from argdesk.formats import NATIVE, dot, graphml, native, plain_text, scheme_sets, standoff, table
from argdesk.formats.aif import extended, flat
from argdesk.formats.aml import writing as aml
from argdesk.formats.argdown import writing as argdown
from argdesk.formats.imported import imported_losses
from argdesk.formats.written import Written


@dataclass(frozen=True)
class Format:
    name: str
    title: str
    suffix: str
    writer: Callable[[Case], Written]
    opens: bool = False
    """Whether argdesk also reads it as a map."""

    @property
    def holds_text(self) -> bool:
        """Whether the text of the sources is written, and not just what the statements quote."""
        return self.name in (NATIVE, "xaif", "aml", "standoff", "txt")


def _write_schemes(case: Case) -> Written:
    written = scheme_sets.write(case.schemes.values())
    only_schemes = ("A scheme set holds the schemes only, without the map or its text.",)
    return written._replace(
        losses=written.losses + (only_schemes if case.statements or case.documents else ())
    )


FORMATS = {
    format.name: format
    for format in (
        Format(NATIVE, "argdesk case", ".argdesk", lambda case: Written(native.encode(case)), opens=True),
        Format("aif", "AIF JSON (AIFdb)", ".json", flat.write, opens=True),
        Format("xaif", "xAIF (OVA)", ".xaif.json", extended.write, opens=True),
        Format("aml", "AML (Araucaria)", ".aml", aml.write, opens=True),
        Format("argdown", "Argdown", ".argdown", argdown.write, opens=True),
        Format("graphml", "GraphML", ".graphml", graphml.write),
        Format("dot", "Graphviz DOT", ".dot", dot.write),
        Format("csv", "Table of arguments (CSV)", ".csv", table.write),
        Format("standoff", "Stand-off record", ".jsonl", standoff.write, opens=True),
        Format("txt", "Source text", ".txt", plain_text.write),
        Format("scm", "Scheme set (Araucaria)", ".scm", _write_schemes, opens=True),
    )
}


def format_for(path: Path | str) -> Format | None:
    """The format that a file's name asks for."""
    name = Path(path).name.lower()
    matching = (format for format in FORMATS.values() if name.endswith(format.suffix))
    return max(matching, key=lambda format: len(format.suffix), default=None)


def write(case: Case, format_name: str) -> Written:
    """Apply `domain.scope.for_sharing` and `domain.sharing.with_sources` first, or all the case is written.

    What was rejected is left out of any format but our own, for other tools would show it as part of the map.
    """
    if format_name == NATIVE:
        return FORMATS[NATIVE].writer(case)
    rejected = any(s.state is State.REJECTED for s in case.statements.values()) or any(
        link.state is State.REJECTED for inference in case.inferences.values() for link in inference.links
    )
    written = FORMATS[format_name].writer(without_idle_answers(in_force(case) if rejected else case))
    losses = [*written.losses, *(["What was rejected is left out."] if rejected else [])]
    return Written(written.data, (*losses, *imported_losses(case, format_name)))
