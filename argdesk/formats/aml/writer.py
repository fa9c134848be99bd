"""A case as AML."""

import json
from dataclasses import replace

from lxml import etree

from argdesk.domain.argument import Scheme
from argdesk.domain.case import Case
from argdesk.formats.aml import markers
from argdesk.formats.aml.statement_writer import StatementWriter
from argdesk.formats.aml.tree import AmlTree
from argdesk.formats.losses import CasePart, WrittenFile, for_argdesk_only
from argdesk.formats.marks import case_mark
from argdesk.formats.scheme_sets import PROLOGUE, add_schemes
from argdesk.formats.xml_elements import XmlBuilder

_SHOWN_BY_ARAUCARIA = (
    *(
        CasePart.TEXT,
        CasePart.UNREVIEWED,
        CasePart.SPEAKERS,
        CasePart.NAMES,
        CasePart.OWNERS,
        CasePart.UNSTATED,
    ),
    *(CasePart.CORRECTIONS, CasePart.SCHEMES, CasePart.ROLES),
)
MOST_QUICKLY_OPENED = 100  # statements


def write(case: Case) -> WrittenFile:
    builder, root = XmlBuilder(), etree.Element("ARG")
    writer = StatementWriter(case, builder)
    tree = AmlTree(case, writer)
    undefined = sorted(writer.schemes_used - case.schemes.keys())
    root.append(etree.PI("Araucaria", "UTF-8"))
    add_schemes(builder, root, [*case.schemes.values(), *map(Scheme, undefined)])
    builder.add(root, "TEXT", writer.text)
    edata = builder.add(root, "EDATA")
    about = {"AUTHOR": "null", "SOURCE": case.title} | markers.kept_on_case(case.foreign).edata
    for tag in ("AUTHOR", "DATE", "SOURCE", "COMMENTS"):
        if tag in about:
            builder.add(edata, tag, about[tag])

    mark = case_mark(replace(case, schemes={}), writer.text) | {
        "undefined_schemes": undefined,
        "aifdb_ids": {name: scheme.aifdb_id for name, scheme in case.schemes.items() if scheme.aifdb_id},
    }
    encoded = json.dumps(mark, separators=(",", ":"))
    if tree.top is None:
        root.append(etree.PI(markers.CASE_INSTRUCTION, encoded.replace(">", "\\u003e")))
    else:
        writer.add_role(tree.top, markers.CASE_CLASS, encoded)
        root.append(tree.top)
    losses = (
        *tree.workarounds(),
        *_slow_to_open(case),
        *for_argdesk_only(case, "Araucaria keeps them without showing them", _SHOWN_BY_ARAUCARIA),
        *builder.losses,
    )
    return WrittenFile(PROLOGUE + etree.tostring(root, encoding="utf-8", pretty_print=True), losses)


def _slow_to_open(case: Case) -> list[str]:
    if len(case.statements) <= MOST_QUICKLY_OPENED:
        return []
    return [
        f"Araucaria may take minutes to open {len(case.statements)} statements. The key map alone "
        "(--depth reasons), or a file for each issue (--per-issue), opens sooner."
    ]
