"""Whether a file may be replaced without asking: only if writing it again would bring it back."""

import os
import re
from pathlib import Path

from argdesk.domain.argument import State
from argdesk.domain.case import Case
from argdesk.domain.errors import InputError
from argdesk.files.opening import OpenedFile, open_map
from argdesk.formats import NATIVE, csv_table, standoff
from argdesk.formats.file_bytes import read_bytes
from argdesk.formats.output_checksum import has_valid_checksum

_REVIEWED = "it holds reviewed work"
_NOT_OURS = "argdesk did not write it, or it has been edited since"
_TIMESTAMP = re.compile(rb'"timestamp":"[^"]*"')
_MARK = re.compile(rb'"argdesk":\s*\{|class="argdeskCase"|<\?argdesk ')


def reason_to_keep(path: Path, new_data: bytes) -> str:
    """Why the file at `path` must not be replaced, as a clause; empty if it may be, or there is none."""
    if not os.path.isfile(path):  # noqa: PTH113 (never raises)
        return ""
    try:
        data = read_bytes(path)
        unchanged = len(data) == len(new_data) and _TIMESTAMP.sub(b"", data) == _TIMESTAMP.sub(b"", new_data)
        if not data or unchanged or has_valid_checksum(data) or csv_table.recognises(data):
            return ""
        content = open_map(path)
        if content is None:
            return _NOT_OURS
        if isinstance(content, OpenedFile):
            if _is_reviewed(content.case):
                return _REVIEWED
            suggested_by_us = content.format == NATIVE or content.case.statements or _MARK.search(data)
            return "" if suggested_by_us else _NOT_OURS
        if any(map(standoff.has_accepted_labels, content)):
            return _REVIEWED
        return "" if all(map(standoff.is_ours, content)) else _NOT_OURS
    except InputError:
        return "argdesk cannot read it, so it may hold somebody’s work"


def _is_reviewed(case: Case) -> bool:
    """Whether it holds anything that mining its one source would not give."""
    return (
        len(case.documents) > 1
        or any(
            s.state is not State.SUGGESTED or s.edited or s.note or s.wording or s.position
            for s in case.statements.values()
        )
        or any(
            inference.answers or any(link.state is not State.SUGGESTED for link in inference.links)
            for inference in case.inferences.values()
        )
    )
