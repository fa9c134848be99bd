"""Reading and building the XML of maps, with failures put in the user's words."""

import re

from lxml import etree

from argdesk.domain.errors import InputError
from argdesk.formats.file_bytes import as_text
from argdesk.text.xml_parser import Element, XmlError, parse_xml

MOST_TAGS = 1_000_000
CONTROL_CHARACTERS_LOST = "XML cannot hold control characters, such as a form feed; each becomes a space."

_ILLEGAL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def parse(data: bytes) -> Element:
    """The root of a map's XML. Raises `InputError` if it is damaged, too large or defines entities."""
    text = as_text(data).lstrip()  # the encoding that it declares is often wrong
    if "<!ENTITY" in text:
        raise InputError("it defines XML entities, which no argument map needs")
    if text.count("<") > MOST_TAGS:
        raise InputError(f"it is too large: it has over {MOST_TAGS:,} tags")
    try:
        return parse_xml(text, huge=True)
    except XmlError as error:
        if error.too_deep:
            raise InputError("it is nested far more deeply than any map") from error
        raise InputError(f"it is damaged or cut short ({error})") from error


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
