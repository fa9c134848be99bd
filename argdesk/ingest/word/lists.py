"""Word's automatic numbering, counted as Word counts it."""

import re
from typing import NamedTuple

from argdesk.ingest.containers import Element, attribute
from argdesk.ingest.numerals import integer, numeral
from argdesk.ingest.word.styles import Look, Styles, switch, value

SERIES = {"lowerLetter": "a", "upperLetter": "A", "lowerRoman": "i", "upperRoman": "I", "decimalZero": "01"}
_LONGEST_TEMPLATE = 100


class _Level(NamedTuple):
    start: int = 1
    format: str = "decimal"
    template: str = ""
    style: str = ""
    restart_after: int = 9
    """The deepest level, from 1, whose paragraphs make this one start again."""
    legal: bool = False


class _List(NamedTuple):
    definition: str
    """Lists that share a definition share its count."""
    levels: dict[int, _Level]
    fresh_starts: dict[int, int]


class Lists:
    def __init__(self, numbering: Element, styles: Styles) -> None:
        self._styles = styles
        self._definitions = {attribute(each, "abstractNumId"): each for each in numbering.iter("abstractNum")}
        self._instances = {attribute(each, "numId"): each for each in numbering.iter("num")}
        self._lists: dict[str, _List] = {}
        self._counts: dict[str, dict[int, int]] = {}
        self._last_used: dict[int, str] = {}
        self._unlisted = 0

    def next_in_field(self, code: str) -> str:
        """The number of a LISTNUM field: the next of the list that it names, else of the last one used."""
        level = re.search(r"\\l ?(\d)", code)
        depth = max(0, int(level[1]) - 1) if level else 0
        name = re.match(r'\s*\w+ +"?(\w+)', code)
        definitions = [
            key for key, each in self._definitions.items() if name and value(each, "name") == name[1]
        ]
        named = (key for key, each in self._instances.items() if value(each, "abstractNumId") in definitions)
        last = self._last_used.get(depth, self._last_used.get(0, ""))
        in_named = last in self._lists and self._lists[last].definition in definitions
        if label := self.next_label(Look(list_id=last if in_named else next(named, last), list_level=depth)):
            return label
        self._unlisted += not depth
        return "" if depth else f"{self._unlisted}."

    def next_label(self, look: Look) -> str:
        if look.list_id not in self._instances:
            return ""
        if look.list_id not in self._lists:
            self._lists[look.list_id] = self._list(self._instances[look.list_id])
        definition, levels, fresh_starts = self._lists[look.list_id]
        depth = look.list_level
        if depth is None:
            depth = next((at for at, level in levels.items() if level.style == look.style != ""), 0)
        if depth not in levels:
            return ""
        if levels[depth].format != "bullet":
            self._last_used[depth] = look.list_id
        counts = self._counts.setdefault(definition, {})
        for other, level in levels.items():
            if other < depth:
                counts.setdefault(other, fresh_starts.pop(other, level.start))
            elif other > depth and depth < level.restart_after:
                counts.pop(other, None)
        counts[depth] = fresh_starts.pop(depth, counts[depth] + 1 if depth in counts else levels[depth].start)
        return _label(levels, depth, counts)

    def _list(self, instance: Element) -> _List:
        definition = value(instance, "abstractNumId")
        if linked_style := value(self._definitions.get(definition), "numStyleLink"):
            linked = self._instances.get(self._styles.named(linked_style).list_id)
            definition = value(linked, "abstractNumId", definition)
        inherited = self._definitions[definition].findall("lvl") if definition in self._definitions else []
        levels = {_depth(level): _level(level) for level in (*inherited, *instance.iter("lvl"))}
        starts = {
            _depth(override): integer(start, 1)
            for override in instance.iter("lvlOverride")
            if (start := value(override, "startOverride"))
        }
        levels |= {
            depth: levels[depth]._replace(start=start) for depth, start in starts.items() if depth in levels
        }
        return _List(definition, levels, starts)


def _depth(level: Element) -> int:
    return min(8, max(0, integer(attribute(level, "ilvl"), 0)))


def _level(level: Element) -> _Level:
    return _Level(
        integer(value(level, "start"), 0),
        value(level, ".//numFmt", "decimal"),
        value(level, "lvlText")[:_LONGEST_TEMPLATE],
        value(level, "pStyle"),
        integer(value(level, "lvlRestart"), 9),
        switch(level.find("isLgl")),
    )


def _label(levels: dict[int, _Level], depth: int, counts: dict[int, int]) -> str:
    own = levels[depth]
    if own.format == "bullet":
        return own.template if own.template in ("", "-", "–", "—") else "•"

    def printed(placeholder: re.Match[str]) -> str:
        at = int(placeholder[1]) - 1
        level = levels.get(at, _Level())
        series = "1" if own.legal else SERIES.get(level.format, "1")
        return "" if level.format == "none" else numeral(counts.get(at, level.start), series)

    return re.sub(r"%([1-9])", printed, own.template)
