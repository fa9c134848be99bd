"""Writing Graphviz's DOT language."""

import re
import textwrap

from argdesk.domain.argument import Relation, State
from argdesk.domain.case import Case
from argdesk.formats.losses import WrittenFile, left_out
from argdesk.formats.output_checksum import with_checksum
from argdesk.formats.statement_fields import PARTS_WRITTEN, short_names, statement_fields, status

_WIDTH = 60
_COLOURS = {Relation.SUPPORT: "darkgreen", Relation.ATTACK: "firebrick"}


def write(case: Case) -> WrittenFile:
    names = short_names(case)
    lines = ["rankdir=LR", 'node [shape=box, fontname="Helvetica"]']
    if case.title:
        lines += [f"label={_label(case.title)}", "labelloc=t"]
    for key in case.reading_order:
        statement = case.statements[key]
        about = statement_fields(case, statement)
        added = [f"{name.capitalize()}: {about.pop(name)}" for name in ("wording", "note") if name in about]
        label = _label(" · ".join(about.values()), statement.text, *added)
        lines.append(f"{names[key]} [label={label}, style={_style(statement.state)}]")
    for key, inference in case.inferences.items():
        colour = f"color={_COLOURS[inference.relation]}"
        label = _label(inference.relation.value, inference.scheme, status(inference.state))
        style = f"{colour}, style={_style(inference.state)}"
        lines.append(f"{names[key]} [shape=ellipse, label={label}, {style}]")
        lines += (
            f"{names[link.premise]} -> {names[key]} [arrowhead=none, {colour}, style={_style(link.state)}]"
            for link in inference.links
        )
        head = "normal" if inference.relation is Relation.SUPPORT else "tee"
        lines.append(f"{names[key]} -> {names[inference.target]} [arrowhead={head}, {style}]")
    text = "digraph arguments {\n" + "".join(f"  {line};\n" for line in lines) + "}\n"
    return WrittenFile(with_checksum(text.encode(), ".dot"), tuple(left_out(case, "DOT", PARTS_WRITTEN)))


def _style(state: State) -> str:
    return "dashed" if state is State.SUGGESTED else "solid"


def _label(*paragraphs: str) -> str:
    """Left-aligned lines, each a string of its own: Graphviz limits the length of one."""
    lines = (
        line.replace("\\", "\\\\").replace('"', '\\"').replace("&", "&amp;")
        for paragraph in paragraphs
        for line in textwrap.wrap(re.sub("[\x00-\x1f]", " ", paragraph), _WIDTH)
    )
    return " + ".join(f'"{line}\\l"' for line in lines) or '""'
