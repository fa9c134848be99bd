"""Writing the files that the library's commands are asked for."""

from pathlib import Path

from argdesk.cli.library.printing import about
from argdesk.cli.outputs import check_replaceable
from argdesk.formats.seal import sealed
from argdesk.workspace.saving import write_atomically


def write_file(path: Path, data: bytes, suffix: str, *, force: bool) -> None:
    """`suffix` gives the kind of file. Without `force`, it replaces only an unedited one of ours."""
    data = sealed(data, suffix)
    with about(path):
        if not force:
            check_replaceable(path, data)
        write_atomically(path, data)
