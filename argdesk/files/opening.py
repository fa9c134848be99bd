"""Opening any file as a case: a map in any format that we read, or a judgment."""

import os
import re
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal

from argdesk.domain.case import Case
from argdesk.domain.display_names import counted
from argdesk.domain.document import Document
from argdesk.domain.edits.sources import new_case
from argdesk.domain.errors import InputError
from argdesk.domain.progress import Progress, no_progress
from argdesk.files.saving import FileStamp, stamp_of
from argdesk.files.temporary_files import remove_abandoned
from argdesk.formats import NATIVE, case_file, file_bytes, standoff
from argdesk.formats.aif import dialects, highlights
from argdesk.formats.aif import reader as aif
from argdesk.formats.aif.graph import KNOWN_TYPES
from argdesk.formats.aif.imported_data import imported_graph
from argdesk.formats.aml import reader as aml
from argdesk.formats.file_bytes import as_text, read_bytes
from argdesk.formats.json_parsing import parse
from argdesk.formats.text_maps import TextMap, read_text_map
from argdesk.ingest.file_reader import read_document
from argdesk.ingest.plain_text import read_text

CORPUS_SUFFIXES = (".jsonl", ".jsonl.xz")
MAP_SUFFIXES = (".argdesk", ".json", ".xaif.json", ".aml", ".argdown", ".jsonl", ".scm", ".jsonl.xz")

Syntax = Literal["json", "xml"]

_HEAD = 65_536
_DOCUMENTS = (b"%PDF-", b"PK\x03\x04", b"{\\rtf")
_ARGDOWN_SUFFIXES = (".argdown", ".argdn", ".adown", ".ad")
_TYPED_SUFFIXES = (".txt", ".text", ".md", ".markdown")
_LONGEST_TYPED, _LONGEST_ARGDOWN = 500_000, 20_000_000
_JSON = re.compile(rb'\s*\{\s*"')
_AML = re.compile(rb"(?:\s++|<\?[^>]*+>|<!--(?>.*?-->))*+<(?:!DOCTYPE\s+)?ARG[\s/>\[]", re.DOTALL)
_SECOND_RECORD = re.compile(r"\s*\{[^\n]*\}[ \t\r]*\n\s*\{")


@dataclass(frozen=True)
class OpenedFile:
    """The case in a file, with its format and what the user should be told about it."""

    case: Case
    format: str | None
    """The name of a map format, or "list"; None for a judgment. OVA2 counts as "xaif"."""
    notices: tuple[str, ...] = ()
    stamp: FileStamp | None = None
    """The file's stamp from just before it was read."""

    @property
    def format_to_save(self) -> str | None:
        """The format in which to save over the file.

        None where that would destroy something: a judgment, other records, typed text.
        """
        return self.format if self.format in (NATIVE, "aif", "xaif", "aml", "scm") else None


def open_case(path: Path, *, password: str = "", progress: Progress = no_progress) -> OpenedFile:
    """The case in any file that argdesk reads; of several stand-off records, the first."""
    stamp = stamp_of(Path(path))
    content = open_content(Path(path), password=password, progress=progress)
    if isinstance(content, OpenedFile):
        return replace(content, stamp=stamp)
    several = (
        f"The file holds {len(content)} records, and this is the first; `argdesk convert` separates them."
    )
    return OpenedFile(standoff.case_of(content[0]), "standoff", (several,) if len(content) > 1 else (), stamp)


def open_content(
    path: Path, *, password: str = "", progress: Progress = no_progress
) -> OpenedFile | list[standoff.Record]:
    """The file's one case, or its stand-off records."""
    remove_abandoned(Path(os.path.realpath(path)).parent)
    if content := open_map(path, progress):
        return content
    document = read_document(path, password=password, progress=progress)
    return OpenedFile(new_case(document), None, document.notices)


def open_map(path: Path, progress: Progress = no_progress) -> OpenedFile | list[standoff.Record] | None:
    """The case or the stand-off records in a map file; None for any other file."""
    if syntax := _map_syntax(path):
        return _read_map(read_bytes(path, most=_largest(path)), syntax, path, progress)
    typed = _typed_map(path)
    return OpenedFile(typed.case, typed.format) if typed else None


def reread(data: bytes, path: Path) -> Case:
    """What opening `path` would give, once it held this map in AIF or AML."""
    content = _read_map(data, "json" if _JSON.match(data) else "xml", path)
    assert isinstance(content, OpenedFile)
    return content.case


def _read_map(
    data: bytes, syntax: Syntax, path: Path, progress: Progress = no_progress
) -> OpenedFile | list[standoff.Record]:
    progress(0.1)
    if syntax == "xml":
        case = aml.read(data)
        return OpenedFile(case, "scm" if case.schemes and not (case.statements or case.documents) else "aml")
    text = as_text(data)
    if _SECOND_RECORD.match(text):
        return standoff.parse_records(data)
    value = case_file.parse_case(text) if case_file.has_signature(data) else parse(text)
    progress(0.4)
    if case_file.recognises(value):
        return OpenedFile(case_file.case_of(value), NATIVE)
    dialect = dialects.dialect_of(value)
    if dialect is None and standoff.recognises(value):
        return [value | {"id": str(value.get("id", path.stem))}]
    notices: list[str] = []
    case = aif.read(value, lambda: _document_beside(path, notices, progress), notices.append)
    if case.documents and (missing := sum(not (s.anchor or s.unstated) for s in case.statements.values())):
        notices.append(f"The source text does not hold the words of {counted(missing, 'statement')}.")
    rest = imported_graph(case).rest
    if direct := sum(
        edge["fromID"] in case.statements and edge["toID"] in case.statements for edge in rest.edges
    ):
        notices.append(f"Kept but not shown: {counted(direct, 'link')} with no RA or CA node.")
    if unknown := [node["type"] for node in rest.nodes if node["type"] not in KNOWN_TYPES]:
        notices.append(
            f"Kept but not shown: {counted(len(unknown), 'node')} of an unknown type, such as {unknown[0]!r}."
        )
    return OpenedFile(case, "aif" if dialect == "aif" else "xaif", tuple(notices))


def text_beside(path: Path) -> Path | None:
    """The text file of the same name, which AIFdb gives with a map."""
    if not path.name.lower().endswith(".json"):
        return None
    candidates = (path.with_suffix(suffix) for suffix in (".txt", ".TXT"))
    return next(filter(os.path.isfile, candidates), None)  # unlike Path.is_file, it never raises


def _largest(path: Path) -> int:
    """The most bytes that are read of a map. Our own cases and corpora may be larger than other tools'."""
    is_large = path.name.lower().endswith(CORPUS_SUFFIXES) or case_file.has_signature(
        read_bytes(path, head=99)
    )
    return file_bytes.MAX_BYTES if is_large else file_bytes.MAX_EXCHANGED_BYTES


def _map_syntax(path: Path) -> Syntax | None:
    """Whether a map is JSON or XML, by its first bytes; None for any other file."""
    name = path.name.lower()
    named_as_map = name.endswith(MAP_SUFFIXES)
    if name.endswith(".xz") and not named_as_map:
        return None
    # Without byte order marks and zeros, the opening of UTF-16 reads as ASCII.
    head = read_bytes(path, head=_HEAD).lstrip(b"\xef\xbb\xbf\xff\xfe\0").replace(b"\0", b"")
    if _JSON.match(head):
        return "json"
    if _AML.match(head):
        return "xml"
    if named_as_map and not name.endswith(_ARGDOWN_SUFFIXES) and not head.startswith(_DOCUMENTS):
        raise InputError("it is not an argument map, or it is damaged" if head.strip() else "it is empty")
    return None


def _typed_map(path: Path) -> TextMap | None:
    is_argdown = path.suffix.lower() in _ARGDOWN_SUFFIXES
    if not is_argdown and path.suffix.lower() not in _TYPED_SUFFIXES:
        return None
    data = read_bytes(path, head=None if is_argdown else _LONGEST_TYPED, most=_LONGEST_ARGDOWN)
    if data.startswith(_DOCUMENTS) or (len(data) == _LONGEST_TYPED and not is_argdown):
        return None
    if is_argdown and not data.strip():
        raise InputError("it is empty")
    return read_text_map(as_text(data), is_argdown=is_argdown)


def _document_beside(path: Path, notices: list[str], progress: Progress) -> Document | None:
    beside = text_beside(path)
    if beside is None:
        return None
    try:
        text = as_text(read_bytes(beside))
        return read_text(highlights.read(text)[0] if highlights.is_markup(text) else text, progress)
    except InputError as error:
        notices.append(f"{beside.name} was not taken as the source text: {error}.")
        return None
