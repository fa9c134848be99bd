"""Qt for Linux brings 32 MB of ICU's data, mostly names and dictionaries in languages that argdesk lacks.

Qt has its own tables for text in any script, and argdesk needs ICU only where Qt sorts names.
"""

import ctypes
import re
import struct
import subprocess
import tempfile
from itertools import accumulate, pairwise
from pathlib import Path

# The rules for sorting and changing case in any script, and what finds them.
_KEPT = re.compile(
    r"(coll/)?(en|en_US|keyTypeData|likelySubtags|metadata|pool|res_index|root)\.res|.*(?<!unames)\.(icu|nrm)"
)
_ALIGNMENT = 16


def keep_english(library: Path) -> None:
    """Replace libicudata with a library of the same name that holds only the items to keep."""
    symbol = f"icudt{library.name.split('.')[2]}_dat"
    header, items = _unpack(ctypes.addressof(ctypes.c_char.in_dll(ctypes.CDLL(str(library)), symbol)))
    kept = {name: data for name, data in items.items() if _KEPT.fullmatch(name.decode().partition("/")[2])}
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "data").write_bytes(_pack(header, kept))
        source = f'.section .rodata\n.balign {_ALIGNMENT}\n.globl {symbol}\n{symbol}: .incbin "data"\n'
        source += f".type {symbol}, %object\n.size {symbol}, . - {symbol}\n"
        subprocess.run(
            ["as", "--noexecstack", "-o", "data.o"], input=source, text=True, cwd=folder, check=True
        )
        library.unlink()
        link = ["ld", "-shared", "-soname", library.name, "-o", library.absolute(), "data.o"]
        subprocess.run(link, cwd=folder, check=True)


def _unpack(address: int) -> tuple[bytes, dict[bytes, bytes]]:
    """The header and named items of the package in memory. The last item has no known end, and is left out.

    After the header come a count and, for each item, the offsets from the count of its name and its data.
    """
    header = ctypes.string_at(address, ctypes.c_uint16.from_address(address).value)
    table = address + len(header)
    count = ctypes.c_uint32.from_address(table).value
    offsets = list(struct.iter_unpack("=II", ctypes.string_at(table + 4, 8 * count)))
    return header, {
        ctypes.string_at(table + name): ctypes.string_at(table + start, end - start)
        for (name, start), (_, end) in pairwise(offsets)
    }


def _pack(header: bytes, items: dict[bytes, bytes]) -> bytes:
    names = [name + b"\0" for name in items]
    name_offsets = list(accumulate(map(len, names), initial=4 + 8 * len(items)))
    padding = -(len(header) + name_offsets[-1]) % _ALIGNMENT
    data_offsets = accumulate(map(len, items.values()), initial=name_offsets.pop() + padding)
    table = (struct.pack("=II", *pair) for pair in zip(name_offsets, data_offsets, strict=False))
    return b"".join([header, struct.pack("=I", len(items)), *table, *names, bytes(padding), *items.values()])
