"""Word's automatic numbers, counted as Word counts them: in lists, in fields, and on footnotes."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from argdesk.ingest.numerals import numeral, parse_integer
from argdesk.ingest.word.styles import WordFormatting, WordStyles, is_on, value_at
from argdesk.ingest.zip_and_xml import attribute
from argdesk.text.xml_parser import Element

_SERIES = {"lowerLetter": "a", "upperLetter": "A", "lowerRoman": "i", "upperRoman": "I", "decimalZero": "01"}
_LONGEST_TEMPLATE = 100

NOTE_KINDS = {"footnote": "decimal", "endnote": "lowerRoman"}
"""The kinds of note, each with its usual numerals."""


class _ListLevel(NamedTuple):
    start: int = 1
    format: str = "decimal"
    template: str = ""
    style: str = ""
    restart_after: int = 9
    """The deepest level, from 1, whose paragraphs make this one start again."""
    legal: bool = False


class _WordList(NamedTuple):
    definition: str
    """Lists that share a definition share its count."""
    levels: dict[int, _ListLevel]
    fresh_starts: dict[int, int]


class ListNumbering:
    """Counts the items of a file's numbered lists, which must be met in order."""

    def __init__(self, numbering: Element, styles: WordStyles) -> None:
        self._styles = styles
        self._definitions = {attribute(each, "abstractNumId"): each for each in numbering.iter("abstractNum")}
        self._instances = {attribute(each, "numId"): each for each in numbering.iter("num")}
        self._lists: dict[str, _WordList] = {}
        self._counts: dict[str, dict[int, int]] = {}
        self._last_used: dict[int, str] = {}
        self._unlisted = 0

    def next_in_field(self, code: str) -> str:
        """The number of a LISTNUM field: the next of the list that it names, else of the last one used."""
        level = re.search(r"\\l ?(\d)", code)
        depth = max(0, int(level[1]) - 1) if level else 0
        name = re.match(r'\s*\w+ +"?(\w+)', code)
        definitions = [
            key for key, each in self._definitions.items() if name and value_at(each, "name") == name[1]
        ]
        named = (
            key for key, each in self._instances.items() if value_at(each, "abstractNumId") in definitions
        )
        last = self._last_used.get(depth, self._last_used.get(0, ""))
        in_named = last in self._lists and self._lists[last].definition in definitions
        start = re.search(r"\\s ?(\d{1,5})", code)
        formatting = WordFormatting(list_id=last if in_named else next(named, last), list_level=depth)
        if (label := self.next_label(formatting, int(start[1]) if start else None)) or depth:
            return label
        self._unlisted = int(start[1]) if start else self._unlisted + 1
        return f"{self._unlisted}."

    def next_label(self, formatting: WordFormatting, start: int | None = None) -> str:
        """Count a paragraph, and return its number or bullet as printed; empty if it is in no list.

        With `start`, its level counts afresh from there.
        """
        if formatting.list_id not in self._instances:
            return ""
        if formatting.list_id not in self._lists:
            self._lists[formatting.list_id] = self._list(self._instances[formatting.list_id])
        definition, levels, fresh_starts = self._lists[formatting.list_id]
        depth = formatting.list_level
        if depth is None:
            depth = next((at for at, level in levels.items() if level.style == formatting.style != ""), 0)
        if depth not in levels:
            return ""
        if start is not None:
            fresh_starts[depth] = start
        if levels[depth].format != "bullet":
            self._last_used[depth] = formatting.list_id
        counts = self._counts.setdefault(definition, {})
        for other, level in levels.items():
            if other < depth:
                counts.setdefault(other, fresh_starts.pop(other, level.start))
            elif other > depth and depth < level.restart_after:
                counts.pop(other, None)
        counts[depth] = fresh_starts.pop(depth, counts[depth] + 1 if depth in counts else levels[depth].start)
        return _label(levels, depth, counts)

    def _list(self, instance: Element) -> _WordList:
        definition = value_at(instance, "abstractNumId")
        if linked_style := value_at(self._definitions.get(definition), "numStyleLink"):
            linked = self._instances.get(self._styles.named(linked_style).list_id)
            definition = value_at(linked, "abstractNumId", definition)
        inherited = self._definitions[definition].findall("lvl") if definition in self._definitions else []
        levels = {_depth(level): _level(level) for level in (*inherited, *instance.iter("lvl"))}
        starts = {
            _depth(override): parse_integer(start, 1)
            for override in instance.iter("lvlOverride")
            if (start := value_at(override, "startOverride"))
        }
        levels |= {
            depth: levels[depth]._replace(start=start) for depth, start in starts.items() if depth in levels
        }
        return _WordList(definition, levels, starts)


def _depth(level: Element) -> int:
    return min(8, max(0, parse_integer(attribute(level, "ilvl"), 0)))


def _level(level: Element) -> _ListLevel:
    return _ListLevel(
        parse_integer(value_at(level, "start"), 0),
        value_at(level, ".//numFmt", "decimal"),
        value_at(level, "lvlText")[:_LONGEST_TEMPLATE],
        value_at(level, "pStyle"),
        parse_integer(value_at(level, "lvlRestart"), 9),
        is_on(level.find("isLgl")),
    )


def _label(levels: dict[int, _ListLevel], depth: int, counts: dict[int, int]) -> str:
    own = levels[depth]
    if own.format == "bullet":
        return own.template if own.template in ("", "-", "–", "—") else "•"

    def printed(placeholder: re.Match[str]) -> str:
        at = int(placeholder[1]) - 1
        level = levels.get(at, _ListLevel())
        series = "1" if own.legal else _SERIES.get(level.format, "1")
        return "" if level.format == "none" else numeral(counts.get(at, level.start), series)

    return re.sub(r"%([1-9])", printed, own.template)


@dataclass
class WordField:
    """A field such as SEQ or LISTNUM, which some courts use for their paragraph numbers."""

    code: list[str] = field(default_factory=list)
    result: list[str] | None = None
    """What Word last showed. None while the code is still being read."""


class FieldNumbering:
    """Counts the fields that hold numbers, which must be met in order."""

    def __init__(self, lists: ListNumbering) -> None:
        self._lists = lists
        self._last: dict[str, int] = {}
        self._last_shown: dict[str, str] = {}

    def printed(self, closed: WordField) -> str:
        """The text that a field prints: its number, or else what Word last showed."""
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
            self._last[name] = parse_integer(shown, 0)
        else:
            self._last[name] = parse_integer(reset[1], 1) if reset else self._last.get(name, 0) + 1
        self._last_shown[name] = shown
        return str(self._last[name])


class NoteNumbering:
    """Gives the marks of footnotes and endnotes, which each section may count afresh."""

    def __init__(self, body: Element) -> None:
        self._sections = iter(
            [each for each in body.iter("sectPr") if not list(each.iterancestors("sectPr"))]
        )
        self._counts: dict[str, int] = {}
        self.next_section()

    def next_section(self) -> None:
        self._section = next(self._sections, None)
        for kind in NOTE_KINDS:
            if kind not in self._counts or value_at(self._section, f"{kind}Pr/numRestart") == "eachSect":
                self._counts[kind] = parse_integer(value_at(self._section, f"{kind}Pr/numStart"), 1) - 1

    def next(self, kind: str) -> str:
        self._counts[kind] += 1
        numerals = value_at(self._section, f"{kind}Pr/numFmt", NOTE_KINDS[kind])
        return numeral(self._counts[kind], _SERIES.get(numerals, "1"))
