"""A checksum near the end of a figure or report: it shows that we wrote it, and nobody has edited it."""

import re
import struct
import zlib
from hashlib import sha256

_DIGITS = 32
_CHECKSUM = re.compile(rb"argdesk[ \0]([0-9a-f]{%d})" % _DIGITS)
_LONGEST_ENDING = 32
_COMMENTS = {
    "svg": (b"<!-- ", b" -->\n"),
    "html": (b"<!-- ", b" -->\n"),
    "graphml": (b"<!-- ", b" -->\n"),
    "toml": (b"\n# ", b"\n"),
    "dot": (b"// ", b"\n"),
}


def with_checksum(data: bytes, suffix: str) -> bytes:
    """The file with a checksum added, in a comment of the kind that its `suffix` allows."""
    kind, comment_length = suffix.lstrip("."), len(b"argdesk ") + _DIGITS
    if kind == "png":
        head, last_chunk = data[:-12] + struct.pack(">I", comment_length) + b"tEXt", data[-12:]
        text = b"argdesk\0" + _checksum(head)
        return head + text + struct.pack(">I", zlib.crc32(b"tEXt" + text)) + last_chunk
    if kind == "pdf":
        cut = data.rindex(b"startxref")
        head, ending = data[:cut] + b"% ", b"\n" + data[cut:]
    elif kind == "docx":  # a zip archive ends with the length of its comment
        head, ending = data[:-2] + struct.pack("<H", comment_length), b""
    else:
        head, ending = data + _COMMENTS[kind][0], _COMMENTS[kind][1]
    return head + b"argdesk " + _checksum(head) + ending


def has_valid_checksum(data: bytes) -> bool:
    """Whether the file is just as `with_checksum` left it."""
    found = _CHECKSUM.search(data, max(0, len(data) - _LONGEST_ENDING - _DIGITS - len(b"argdesk ")))
    return bool(found and found[1] == _checksum(data[: found.start()]))


def _checksum(data: bytes) -> bytes:
    return sha256(data).hexdigest()[:_DIGITS].encode()
