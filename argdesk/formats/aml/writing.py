"""A case as AML."""

import json
from dataclasses import replace

from lxml import etree

from argdesk.domain.case import Case
from argdesk.domain.scheme import Scheme
from argdesk.formats.aml import vocabulary
from argdesk.formats.aml.props import PropWriter
from argdesk.formats.aml.tree import Tree
from argdesk.formats.losses import Part, for_argdesk_only
from argdesk.formats.marks import case_mark
from argdesk.formats.scheme_sets import PROLOGUE, add_schemes
from argdesk.formats.written import Written
from argdesk.formats.xml_values import Builder

_SHOWN_BY_ARAUCARIA = (
    *(Part.TEXT, Part.UNREVIEWED, Part.SPEAKERS, Part.NAMES, Part.OWNERS, Part.UNSTATED),
    *(Part.CORRECTIONS, Part.SCHEMES, Part.ROLES),
)
MOST_QUICKLY_OPENED = 100  # statements


def write(case: Case) -> Written:
    builder, root = Builder(), etree.Element("ARG")
    props = PropWriter(case, builder)
    tree = Tree(case, props)
    undefined = sorted(props.schemes_used - case.schemes.keys())
    root.append(etree.PI("Araucaria", "UTF-8"))
    add_schemes(builder, root, [*case.schemes.values(), *map(Scheme, undefined)])
    builder.add(root, "TEXT", props.text)
    edata = builder.add(root, "EDATA")
    about = {"AUTHOR": "null", "SOURCE": case.title} | vocabulary.kept_on_case(case.foreign).edata
    for tag in ("AUTHOR", "DATE", "SOURCE", "COMMENTS"):
        if tag in about:
            builder.add(edata, tag, about[tag])

    mark = case_mark(replace(case, schemes={}), props.text) | {
        "undefined_schemes": undefined,
        "aifdb_ids": {name: scheme.aifdb_id for name, scheme in case.schemes.items() if scheme.aifdb_id},
    }
    encoded = json.dumps(mark, separators=(",", ":"))
    if tree.top is None:
        root.append(etree.PI(vocabulary.CASE_INSTRUCTION, encoded.replace(">", "\\u003e")))
    else:
        props.add_role(tree.top, vocabulary.CASE_CLASS, encoded)
        root.append(tree.top)
    losses = (
        *tree.workarounds(),
        *_slow_to_open(case),
        *for_argdesk_only(case, "Araucaria keeps them without showing them", _SHOWN_BY_ARAUCARIA),
        *builder.losses,
    )
    return Written(PROLOGUE + etree.tostring(root, encoding="utf-8", pretty_print=True), losses)


def _slow_to_open(case: Case) -> list[str]:
    if len(case.statements) <= MOST_QUICKLY_OPENED:
        return []
    return [
        f"Araucaria may take minutes to open {len(case.statements)} statements. The key map alone "
        "(--depth reasons), or a file for each issue (--per-issue), opens sooner."
    ]
