"""Writing the arguments as a CSV table: a row for each premise, and for each statement that stands alone."""

import csv
import re
from collections.abc import Iterator
from io import StringIO

from argdesk.domain.case import Case
from argdesk.formats.losses import WrittenFile, left_out
from argdesk.formats.statement_fields import PARTS_WRITTEN, short_names, statement_fields, status

_ABOUT = ("id", "speaker", "cite", "kind", "unstated", "status", "wording", "note", "role")
_COLUMNS = (
    *("argument", "relation", "conclusion", "premise", "scheme", "link_status"),
    *(f"{side}_{name}" for side in ("conclusion", "premise") for name in _ABOUT),
)
# Where lists are separated by semicolons, a spreadsheet also starts a cell after one, or after a line break.
_FORMULA_START = re.compile(r"(?:^|(?<=[;\t\r\n]))(?=[\s\"]{0,20}+[=+\-@＝＋－＠])")


def write(case: Case) -> WrittenFile:
    file = StringIO()
    writer = csv.DictWriter(file, _COLUMNS)
    writer.writeheader()
    writer.writerows({column: _as_text(cell) for column, cell in row.items()} for row in _rows(case))
    # Without the byte order mark, Excel reads the file in the local code page.
    return WrittenFile(file.getvalue().encode("utf-8-sig"), tuple(left_out(case, "The table", PARTS_WRITTEN)))


def recognises(data: bytes) -> bool:
    """Whether a file has the columns of our table, and none that somebody added."""
    return data.startswith(f"{','.join(_COLUMNS)}\r\n".encode("utf-8-sig"))


def _rows(case: Case) -> Iterator[dict[str, str]]:
    names = short_names(case)

    def cells(side: str, key: str) -> dict[str, str]:
        if key in case.inferences:
            return {side: f"The inference of argument {names[key]}", f"{side}_id": names[key]}
        about = {"id": names[key]} | statement_fields(case, case.statements[key])
        return {side: case.statements[key].text} | {f"{side}_{name}": value for name, value in about.items()}

    for inference in (case.inferences[key] for key in names if key in case.inferences):
        argument = {
            "argument": names[inference.id],
            "relation": inference.relation.value,
            "scheme": inference.scheme,
        }
        argument |= cells("conclusion", inference.target)
        for link in inference.links:
            yield argument | cells("premise", link.premise) | {"link_status": status(link.state)}
    for key in case.reading_order:
        if key not in case.uses and key not in case.reasons:
            yield cells("conclusion", key)


def _as_text(cell: str) -> str:
    return _FORMULA_START.sub("'", cell.replace("\0", " ").strip())
