"""Araucaria's scheme sets: a `.scm` file, or the SCHEMESET of an AML map."""

from collections.abc import Collection, Iterable

from lxml import etree

from argdesk.domain.argument import Scheme
from argdesk.domain.errors import InputError
from argdesk.formats import xml_elements
from argdesk.formats.losses import WrittenFile
from argdesk.formats.xml_elements import XmlBuilder, text_of
from argdesk.text.xml_parser import Element

PROLOGUE = b'<?xml version="1.0" encoding="UTF-8"?>\n<!DOCTYPE ARG SYSTEM "argument.dtd">\n'


def read(data: bytes) -> dict[str, Scheme]:
    """The schemes of a `.scm` or AML file, by name."""
    root = xml_elements.parse(data)
    if root.tag != "ARG" or root.find("SCHEMESET") is None:
        raise InputError("it is not an Araucaria scheme set")
    return schemes_in(root)


def write(schemes: Collection[Scheme]) -> WrittenFile:
    builder, root = XmlBuilder(), etree.Element("ARG")
    add_schemes(builder, root, schemes)
    numbered = any(scheme.aifdb_id for scheme in schemes)
    losses = [*builder.losses, *(["A scheme set does not hold AIFdb numbers."] if numbered else [])]
    # Araucaria's loader of scheme sets garbles multi-byte characters, but not references to them.
    return WrittenFile(PROLOGUE + etree.tostring(root, encoding="ascii", pretty_print=True), tuple(losses))


def schemes_in(root: Element) -> dict[str, Scheme]:
    schemes: dict[str, Scheme] = {}
    for element in root.iterfind("SCHEMESET/SCHEME"):
        given = name = text_of(element.find("NAME")).strip()
        # Names are keys, and should be unique; where they are not, every scheme is still kept.
        while name in schemes or not name:
            name = f"{name or 'Scheme'} ({len(schemes) + 1})" if name == given else f"{name}'"
        schemes[name] = Scheme(
            name,
            tuple(text_of(premise).strip() for premise in element.iterfind("FORM/PREMISE")),
            text_of(element.find("FORM/CONCLUSION")).strip(),
            tuple(text_of(question).strip() for question in element.iterfind("CQ")),
        )
    return schemes


def add_schemes(builder: XmlBuilder, root: Element, schemes: Iterable[Scheme]) -> Element:
    scheme_set = builder.add(root, "SCHEMESET")
    for scheme in schemes:
        element = builder.add(scheme_set, "SCHEME")
        builder.add(element, "NAME", scheme.name)
        form = builder.add(element, "FORM")
        for premise in scheme.premises:
            builder.add(form, "PREMISE", premise)
        builder.add(form, "CONCLUSION", scheme.conclusion)
        for question in scheme.questions:
            builder.add(element, "CQ", question)
    return scheme_set
