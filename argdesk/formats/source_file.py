"""Reading the bytes of a map, up to the size that we open."""

import lzma
import os
from contextlib import suppress
from pathlib import Path

from argdesk.domain.errors import InputError
from argdesk.text.decoding import decode

MAX_BYTES = 500_000_000


def read_bytes(path: Path, *, head: int | None = None) -> bytes:
    """The whole file, or its first `head` bytes. A file named `.xz` is unpacked."""
    try:
        if head is None and path.stat().st_size > MAX_BYTES:
            raise _too_large()
        with lzma.open(path) if path.suffix.lower() == ".xz" else path.open("rb") as file:
            data = bytearray()
            wanted = head or MAX_BYTES + 1
            while len(data) < wanted and (chunk := file.read(min(wanted - len(data), 1 << 20))):
                data += chunk
    except (lzma.LZMAError, EOFError) as error:
        raise InputError("it is a damaged or incomplete .xz archive") from error
    except OSError as error:
        is_folder = os.path.isdir(path)  # noqa: PTH112 (never raises)
        cause = "it is a folder" if is_folder else (error.strerror or str(error)).lower()
        raise InputError(f"it cannot be read: {cause}") from error
    if len(data) > MAX_BYTES:
        raise _too_large()
    return bytes(data)


def as_text(data: bytes) -> str:
    """Maps are UTF-8 by definition, whatever characters they hold, unless an editor saved them otherwise."""
    with suppress(UnicodeError):
        if b"\0" not in data[:4]:
            return data.decode("utf-8-sig")
    return decode(data).lstrip("\ufeff")


def _too_large() -> InputError:
    return InputError(f"it is larger than {MAX_BYTES // 1_000_000} MB, the most that a map may be")
