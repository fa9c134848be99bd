"""What a Word paragraph is, once its style and the styles behind that are taken into account."""

import re
from typing import NamedTuple

from argdesk.domain.document import BlockKind
from argdesk.ingest.containers import Element, attribute
from argdesk.ingest.numerals import integer

_BODY_LEVEL = 9


class Look(NamedTuple):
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


def value(parent: Element | None, path: str, default: str = "") -> str:
    return attribute(None if parent is None else parent.find(path), "val", default)


def switch(element: Element | None, inherited: bool = False) -> bool:
    """A property that is on by being there, unless its value turns it off."""
    return inherited if element is None else attribute(element, "val") not in ("0", "false", "off")


class Styles:
    def __init__(self, styles: Element) -> None:
        self._elements = {attribute(style, "styleId"): style for style in styles.iter("style")}
        self._looks: dict[str, Look] = {}

    def of_paragraph(self, properties: Element | None) -> Look:
        return _applied(self.named(value(properties, "pStyle", "Normal")), properties)

    def named(self, style_id: str) -> Look:
        if style_id not in self._looks:
            lineage: dict[str, Element] = {}
            ancestor = style_id
            while ancestor in self._elements and ancestor not in lineage and ancestor not in self._looks:
                lineage[ancestor] = self._elements[ancestor]
                ancestor = value(lineage[ancestor], "basedOn")
            look = self._looks.get(ancestor, Look())
            for name, style in reversed(lineage.items()):
                look = self._looks[name] = _styled(look, name, style)
            self._looks[style_id] = look
        return self._looks[style_id]


def _styled(look: Look, style_id: str, style: Element) -> Look:
    name = value(style, "name", style_id).lower()
    if heading := re.fullmatch(r"heading (\d)", name):
        look = look._replace(outline_level=int(heading[1]) - 1)
    return _applied(look, style.find("pPr"))._replace(
        style=style_id if style.find("pPr/numPr") is not None else look.style,
        quotation="quot" in name or name == "block text",
        capitals=switch(style.find("rPr/caps"), look.capitals),
        hidden=switch(style.find("rPr/vanish"), look.hidden),
        struck=switch(style.find("rPr/strike"), look.struck),
        bold=switch(style.find("rPr/b"), look.bold),
    )


def _applied(look: Look, properties: Element | None) -> Look:
    if properties is None:
        return look
    if (numbering := properties.find("numPr")) is not None:
        level = value(numbering, "ilvl")
        look = look._replace(
            list_id=value(numbering, "numId", look.list_id),
            list_level=integer(level, 0) if level else look.list_level,
        )
    if outline := value(properties, "outlineLvl"):
        look = look._replace(outline_level=max(0, integer(outline, _BODY_LEVEL)))
    return look
