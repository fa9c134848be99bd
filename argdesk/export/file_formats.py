"""The formats that a case can be written in."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from argdesk.domain.argument import State
from argdesk.domain.case import Case
from argdesk.domain.filters import without_rejected
from argdesk.domain.shared_sources import without_dangling_answers
from argdesk.formats import NATIVE, case_file, csv_table, dot, graphml, joined_text, scheme_sets, standoff
from argdesk.formats.aif import aifdb_writer, xaif_writer
from argdesk.formats.aml import writer as aml
from argdesk.formats.argdown import writer as argdown
from argdesk.formats.import_losses import imported_losses
from argdesk.formats.losses import WrittenFile


@dataclass(frozen=True)
class Format:
    name: str
    title: str
    suffix: str
    writer: Callable[[Case], WrittenFile]

    @property
    def holds_text(self) -> bool:
        """Whether the text of the sources is written, and not just what the statements quote."""
        return self.name in (NATIVE, "xaif", "aml", "standoff", "txt")


def _write_schemes(case: Case) -> WrittenFile:
    written = scheme_sets.write(case.schemes.values())
    only_schemes = ("A scheme set holds the schemes only, without the map or its text.",)
    return written._replace(
        losses=written.losses + (only_schemes if case.statements or case.documents else ())
    )


MAP_FORMATS = {
    format.name: format
    for format in (
        Format(NATIVE, "argdesk case", ".argdesk", lambda case: WrittenFile(case_file.encode(case))),
        Format("aif", "AIF JSON (AIFdb)", ".json", aifdb_writer.write),
        Format("xaif", "xAIF (OVA)", ".xaif.json", xaif_writer.write),
        Format("aml", "AML (Araucaria)", ".aml", aml.write),
        Format("argdown", "Argdown", ".argdown", argdown.write),
        Format("graphml", "GraphML", ".graphml", graphml.write),
        Format("dot", "Graphviz DOT", ".dot", dot.write),
        Format("csv", "Table of arguments (CSV)", ".csv", csv_table.write),
        Format("standoff", "Stand-off record", ".jsonl", standoff.write),
        Format("txt", "Source text", ".txt", joined_text.write_text),
        Format("scm", "Scheme set (Araucaria)", ".scm", _write_schemes),
    )
}


def format_for(path: Path | str) -> Format | None:
    """The format that a file's name asks for."""
    name = Path(path).name.lower()
    matching = (format for format in MAP_FORMATS.values() if name.endswith(format.suffix))
    return max(matching, key=lambda format: len(format.suffix), default=None)


def write_map(case: Case, format_name: str) -> WrittenFile:
    """Apply `for_sharing` and `with_sources` first, or all the case is written.

    What was rejected is left out of any format but our own, for other tools would show it as part of the map.
    """
    if format_name == NATIVE:
        return MAP_FORMATS[NATIVE].writer(case)
    rejected = any(s.state is State.REJECTED for s in case.statements.values()) or any(
        link.state is State.REJECTED for inference in case.inferences.values() for link in inference.links
    )
    written = MAP_FORMATS[format_name].writer(
        without_dangling_answers(without_rejected(case) if rejected else case)
    )
    losses = [*written.losses, *(["What was rejected is left out."] if rejected else [])]
    return WrittenFile(written.data, (*losses, *imported_losses(case, format_name)))
