"""Reading a file's bytes, up to a limit on its size, and decoding those of a map."""

import lzma
import os
from contextlib import suppress
from io import BytesIO
from pathlib import Path

from argdesk.domain.errors import InputError
from argdesk.text.encodings import decode

MAX_BYTES = 500_000_000
MAX_EXCHANGED_BYTES = 100_000_000
"""For one map in another tool's format."""


def read_bytes(path: Path, *, head: int | None = None, most: int | None = None) -> bytes:
    """The whole file, or its first `head` bytes. A file named `.xz` is unpacked."""
    most = most or MAX_BYTES
    try:
        if head is None and path.stat().st_size > most:
            raise too_large(most)
        with lzma.open(path) if path.suffix.lower() == ".xz" else path.open("rb") as file:
            data = BytesIO()  # which hands over its bytes without a copy
            wanted = head or most + 1
            while data.tell() < wanted and (chunk := file.read(min(wanted - data.tell(), 1 << 20))):
                data.write(chunk)
    except (lzma.LZMAError, EOFError) as error:
        raise InputError("it is a damaged or incomplete .xz archive") from error
    except OSError as error:
        is_folder = os.path.isdir(path)  # noqa: PTH112 (never raises)
        cause = "it is a folder" if is_folder else (error.strerror or str(error)).lower()
        raise InputError(f"it cannot be read: {cause}") from error
    if data.tell() > most:
        raise too_large(most)
    return data.getvalue()


def as_text(data: bytes) -> str:
    """The text of a map file: UTF-8, unless an editor saved it in another encoding."""
    with suppress(UnicodeError):
        if b"\0" not in data[:4]:
            return data.decode("utf-8-sig")
    return decode(data).text.lstrip("\ufeff")


def too_large(most: int) -> InputError:
    return InputError(f"it is larger than {most // 1_000_000} MB, the most that such a map may be")
