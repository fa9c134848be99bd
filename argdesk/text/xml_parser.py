"""The parser for all XML that comes from outside. It fetches nothing, and obeys no external DTD."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import chain
from typing import Any, BinaryIO

from lxml import etree

Element = etree._Element

_DEEPEST_HUGE = 2048
"""libxml2's own limit on a huge tree. Older versions have none, such as the one in lxml for Windows."""
_LEVELS_AT_ONCE = 128


class XmlError(Exception):
    """The XML is not well formed, or is nested too deeply. Callers put this in the user's words."""

    def __init__(self, message: str, line: int | None = None, *, too_deep: bool = False) -> None:
        super().__init__(" ".join(message.split()))
        self.line, self.too_deep = line, too_deep


def parse_xml(source: bytes | str, *, huge: bool = False, elements_only: bool = False) -> Element:
    """The root element, with no entity expanded. A `str` overrides the encoding that it declares.

    `huge` allows longer texts and deeper nesting. `elements_only` drops comments and processing instructions.
    """
    data = source.encode(errors="replace") if isinstance(source, str) else source

    def parse(*, recover: bool) -> Element:
        parser = etree.XMLParser(
            encoding="utf-8" if isinstance(source, str) else None,
            resolve_entities=False,
            load_dtd=False,
            no_network=True,
            huge_tree=huge,
            remove_comments=elements_only,
            remove_pis=elements_only,
            recover=recover,
        )
        return etree.fromstring(data, parser)

    try:
        root = parse(recover=False)
    except etree.XMLSyntaxError as error:
        too_deep = "depth" in error.msg
        if huge and not too_deep:
            with suppress(etree.XMLSyntaxError):
                too_deep = _is_deeper(parse(recover=True), _DEEPEST_HUGE)
        raise XmlError(error.msg, error.lineno, too_deep=too_deep) from error
    if huge and _is_deeper(root, _DEEPEST_HUGE):
        raise XmlError("excessive depth", too_deep=True)
    return root


def stream_xml(file: BinaryIO) -> Iterator[Element]:
    """Each element as it ends, for files too large to parse whole.

    Entities that the file itself spells out are expanded, since RDF abbreviates its addresses with them.
    """
    try:
        for _, element in etree.iterparse(file, resolve_entities="internal", load_dtd=False, no_network=True):
            yield element
    except etree.XMLSyntaxError as error:
        raise XmlError(error.msg, error.lineno) from error


def _is_deeper(root: Element | None, levels: int) -> bool:
    # XPath makes no Python object for the elements that it passes, but takes only so long a path.
    down, reached = "/".join("*" * _LEVELS_AT_ONCE), [] if root is None else [root]
    for _ in range(levels // _LEVELS_AT_ONCE):
        found: list[Any] = [element.xpath(down) for element in reached]
        reached = list(chain.from_iterable(found))
    return bool(reached)
