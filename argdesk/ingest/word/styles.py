"""Resolves a Word paragraph's formatting from its own properties and the styles that it inherits."""

import re
from typing import NamedTuple

from argdesk.domain.document import BlockKind
from argdesk.ingest.numerals import parse_integer
from argdesk.ingest.zip_and_xml import attribute
from argdesk.text.xml_parser import Element

_BODY_LEVEL = 9


class WordFormatting(NamedTuple):
    style: str = ""
    list_id: str = ""
    list_level: int | None = None
    outline_level: int = _BODY_LEVEL
    quotation: bool = False
    capitals: bool = False
    hidden: bool = False
    struck: bool = False
    bold: bool = False

    @property
    def kind(self) -> BlockKind:
        if self.quotation:
            return BlockKind.QUOTATION
        return BlockKind.HEADING if self.outline_level < _BODY_LEVEL else BlockKind.PARAGRAPH


def value_at(parent: Element | None, path: str, default: str = "") -> str:
    """The `val` attribute of the element at this path."""
    return attribute(None if parent is None else parent.find(path), "val", default)


def is_on(element: Element | None, inherited: bool = False) -> bool:
    """Read an on/off property, which is on by being there unless its value turns it off."""
    return inherited if element is None else attribute(element, "val") not in ("0", "false", "off")


class WordStyles:
    def __init__(self, styles: Element) -> None:
        self._elements = {attribute(style, "styleId"): style for style in styles.iter("style")}
        self._formats: dict[str, WordFormatting] = {}

    def of_paragraph(self, properties: Element | None) -> WordFormatting:
        return _with_properties(self.named(value_at(properties, "pStyle", "Normal")), properties)

    def named(self, style_id: str) -> WordFormatting:
        if style_id not in self._formats:
            lineage: dict[str, Element] = {}
            ancestor = style_id
            while ancestor in self._elements and ancestor not in lineage and ancestor not in self._formats:
                lineage[ancestor] = self._elements[ancestor]
                ancestor = value_at(lineage[ancestor], "basedOn")
            formatting = self._formats.get(ancestor, WordFormatting())
            for name, style in reversed(lineage.items()):
                formatting = self._formats[name] = _with_style(formatting, name, style)
            self._formats[style_id] = formatting
        return self._formats[style_id]


def _with_style(formatting: WordFormatting, style_id: str, style: Element) -> WordFormatting:
    name = value_at(style, "name", style_id).lower()
    if heading := re.fullmatch(r"heading (\d)", name):
        formatting = formatting._replace(outline_level=int(heading[1]) - 1)
    return _with_properties(formatting, style.find("pPr"))._replace(
        style=style_id if style.find("pPr/numPr") is not None else formatting.style,
        quotation="quot" in name or name == "block text",
        capitals=is_on(style.find("rPr/caps"), formatting.capitals),
        hidden=is_on(style.find("rPr/vanish"), formatting.hidden),
        struck=is_on(style.find("rPr/strike"), formatting.struck),
        bold=is_on(style.find("rPr/b"), formatting.bold),
    )


def _with_properties(formatting: WordFormatting, properties: Element | None) -> WordFormatting:
    if properties is None:
        return formatting
    if (numbering := properties.find("numPr")) is not None:
        level = value_at(numbering, "ilvl")
        formatting = formatting._replace(
            list_id=value_at(numbering, "numId", formatting.list_id),
            list_level=parse_integer(level, 0) if level else formatting.list_level,
        )
    if outline := value_at(properties, "outlineLvl"):
        formatting = formatting._replace(outline_level=max(0, parse_integer(outline, _BODY_LEVEL)))
    return formatting
