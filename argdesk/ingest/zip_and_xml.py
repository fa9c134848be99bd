"""Opens the zip archives and XML of Word, OpenDocument and Akoma Ntoso files, within the size limits."""

import zlib
from collections.abc import Sequence
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from lxml import etree

from argdesk.domain.errors import InputError
from argdesk.ingest.limits import DAMAGED, MAX_NESTING, MAX_TAGS, MAX_UNPACKED_BYTES, MEGABYTE
from argdesk.text.xml_parser import Element, XmlError, parse_xml

_BROKEN_ZIP = (BadZipFile, zlib.error, EOFError, NotImplementedError, RuntimeError, ValueError, OSError)


class ZipArchive:
    """A zip file in memory. Names ignore letter case, and all reads count towards one size limit."""

    def __init__(self, data: bytes) -> None:
        try:
            self._zip = ZipFile(BytesIO(data))
        except _BROKEN_ZIP as error:
            raise InputError(DAMAGED) from error
        self._members = {member.filename.lower(): member for member in self._zip.infolist()}
        self._allowance = MAX_UNPACKED_BYTES

    def __contains__(self, name: str) -> bool:
        return name.lower() in self._members

    def read(self, name: str) -> bytes:
        member = self._members.get(name.lower())
        if member is None or member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            raise InputError(DAMAGED)
        self._allowance -= member.file_size
        if self._allowance < 0:
            raise InputError(f"it is too large (over {MAX_UNPACKED_BYTES // MEGABYTE} MB when unpacked)")
        try:
            with self._zip.open(member) as stream:
                return stream.read(member.file_size + 1)
        except _BROKEN_ZIP as error:
            raise InputError(DAMAGED) from error

    def xml(self, name: str, unread: Sequence[str] = ()) -> Element:
        """The root element of an XML member; an empty element if the archive has no such member."""
        return xml_tree(self.read(name), unread) if name in self else etree.Element("missing")


def xml_tree(source: bytes | str, unread: Sequence[str] = ()) -> Element:
    """The tree, with namespaces taken off its tags. A `str` overrides the encoding that it declares.

    Elements with an `unread` tag are dropped first, which is quicker than renaming them.
    """
    check_tag_count(source)
    try:
        root = parse_xml(source, elements_only=True)
    except XmlError as error:
        if error.too_deep:
            raise too_deep_error() from error
        raise InputError(f"{DAMAGED} (its XML breaks off at line {error.line})") from error
    if next(root.iter(etree.Entity), None) is not None:
        raise InputError("it defines XML entities, which are never expanded")
    etree.strip_elements(root, *(f"{{*}}{tag}" for tag in unread), with_tail=False)
    for element in root.iter():
        element.tag = str(element.tag).rpartition("}")[2]
    return root


def check_tag_count(source: bytes | str) -> None:
    """Refuse markup with too many tags, before parsing it could take all the memory there is."""
    if (source.count("<") if isinstance(source, str) else source.count(b"<")) > MAX_TAGS:
        raise InputError(f"it is too large (over {MAX_TAGS:,} tags)")


def too_deep_error(limit: int = MAX_NESTING) -> InputError:
    return InputError(f"its contents are nested too deeply (over {limit} levels)")


def attribute(element: Element | None, name: str, default: str = "") -> str:
    """The value of the element's attribute with this name, in any namespace."""
    if element is not None:
        for key, value in element.items():
            if str(key).rpartition("}")[2] == name:
                return str(value)
    return default
