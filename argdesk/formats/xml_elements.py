"""Parsing and filling XML safely."""

import re

from lxml import etree

from argdesk.domain.errors import InputError
from argdesk.formats.file_bytes import as_text

Element = etree._Element
MOST_TAGS = 1_000_000
CONTROL_CHARACTERS_LOST = "XML cannot hold control characters, such as a form feed; each becomes a space."

_ILLEGAL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def parse(data: bytes) -> Element:
    """No entity is expanded, and no DTD is fetched or obeyed. The declared encoding is often wrong."""
    text = as_text(data).lstrip()
    if "<!ENTITY" in text:
        raise InputError("it defines XML entities, which no argument map needs")
    if text.count("<") > MOST_TAGS:
        raise InputError(f"it is too large: it has over {MOST_TAGS:,} tags")
    parser = etree.XMLParser(
        encoding="utf-8", resolve_entities=False, load_dtd=False, no_network=True, huge_tree=True
    )
    try:
        return etree.fromstring(text.encode(errors="replace"), parser)
    except etree.XMLSyntaxError as error:
        if "depth" in error.msg:
            raise InputError("it is nested far more deeply than any map") from error
        raise InputError(f"it is damaged or cut short ({' '.join(error.msg.split())})") from error


def text_of(element: Element | None) -> str:
    return "" if element is None else str(element.xpath("string()"))


class XmlBuilder:
    """Makes elements from any text. Offsets stay right, for each illegal character becomes one space."""

    def __init__(self) -> None:
        self.losses: list[str] = []

    def legal(self, text: str) -> str:
        text, replaced = _ILLEGAL.subn(" ", text)
        if replaced:
            self.losses = [CONTROL_CHARACTERS_LOST]
        return text

    def add(self, parent: Element, tag: str, text: str = "", /, **attributes: str) -> Element:
        element = etree.SubElement(parent, tag, {name: self.legal(v) for name, v in attributes.items()})
        element.text = self.legal(text) or None
        return element
