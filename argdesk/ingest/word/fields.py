"""Word's fields, some of which hold the court's paragraph numbers."""

import re
from dataclasses import dataclass, field

from argdesk.ingest.numerals import integer
from argdesk.ingest.word.lists import Lists


@dataclass
class Field:
    code: list[str] = field(default_factory=list)
    result: list[str] | None = None
    """What Word last showed. None while the code is still being read."""


class Sequences:
    def __init__(self, lists: Lists) -> None:
        self._lists = lists
        self._last: dict[str, int] = {}
        self._last_shown: dict[str, str] = {}

    def printed(self, closed: Field) -> str:
        code, shown = "".join(closed.code), "".join(closed.result or ())
        verb, name, *_ = [*code.upper().split(), "", ""]
        if verb == "LISTNUM":
            return self._lists.next_in_field(code)
        if verb in ("AUTONUM", "AUTONUMLGL"):
            self._last[verb] = self._last.get(verb, 0) + 1
            return f"{self._last[verb]}."
        if verb != "SEQ" or re.search(r"\\[ch]\b", code) or (shown and not shown.isdecimal()):
            return shown
        reset = re.search(r"\\r ?(\d+)", code)
        # A field that was pasted and never updated shows nothing, or the number of the one before.
        if shown and (shown != self._last_shown.get(name) or "\\s" in code):
            self._last[name] = integer(shown, 0)
        else:
            self._last[name] = integer(reset[1], 1) if reset else self._last.get(name, 0) + 1
        self._last_shown[name] = shown
        return str(self._last[name])
