"""Argdown's lines as entries: statements and arguments, with their relations and numbered steps."""

import re
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from argdesk.domain.errors import InputError

_FRONT_MATTER = re.compile(r"\A\s*===+[ \t]*\n.*?\n===+[ \t]*$", re.DOTALL | re.MULTILINE)
_ASIDES = re.compile(
    r"\\.|(?P<data>\{[^{}]*+(?:\{[^{}]*+\}[^{}]*+)*+\})"
    r"|(?P<comment>(?<!:)//[^\n]*|/\*.*?(?:\*/|\Z)|<!--.*?(?:-->|\Z))",
    re.DOTALL,
)
_DATA = re.compile(r"\0(\d+)\0")
_MOST_BRACKETS = 50
_OPENING = re.compile(
    r"(?P<relation>><|[-+_]>|<[-+_](?=[\s\[<])|\+|-(?!-)|_(?=\s))|\((?P<step>\d{1,4})\)|(?P<item>(?:\*|\d+\.)\s)"
)
_TITLE = re.compile(r"(?:\[(?P<statement>[^\]]+)\]|<(?P<argument>[^>]+)>)\s*(?::|$)")
_TAG = re.compile(r"(?<!\S)#(?:([^\W\d][\w-]*)|\(([^()]+)\))$")
_MARKUP = re.compile(
    r"\\(?P<escaped>.)|@[\[<](?P<mention>[^\[\]<>]+)[\]>]|\[(?P<link>[^\[\]]+)\]\([^()\s]+\)"
    r"|(?<!\w)(?P<stress>\*\*?|__?)(?P<stressed>[^\s*_][^*_]*+)(?<![\s\\])(?P=stress)(?!\w)"
)


@dataclass(eq=False)
class ArgdownEntry:
    """One statement or argument as it is written, which may take several lines."""

    line: int
    relation: str = ""
    """Its symbol, such as "+" or "->", where it stands beneath `parent`."""
    parent: "ArgdownEntry | None" = None
    step: int | None = None
    """Its number among the premises and conclusions of an argument."""
    rule: "ArgdownEntry | None" = None
    """The line of dashes that makes this step a conclusion."""
    title: str = ""
    is_argument: bool = False
    text: str = ""
    tags: list[str] = field(default_factory=list)
    data: dict[str, Any] = field(default_factory=dict)


def entries_of(source: str) -> list[ArgdownEntry]:
    """The entries of an Argdown text, in order. Front matter, comments and headings are passed over."""
    data: list[dict[str, Any]] = []

    def without_aside(match: re.Match[str]) -> str:
        line_breaks = "\n" * match[0].count("\n")
        if match["data"] and (mapping := _mapping(match[0])):
            data.append(mapping)
            return f"\0{len(data) - 1}\0{line_breaks}"
        return line_breaks if match["comment"] else match[0]

    source = _FRONT_MATTER.sub(lambda match: "\n" * match[0].count("\n"), source.replace("\0", " "))
    lines = _lines_by_entry(_ASIDES.sub(without_aside, source))
    for entry, words in lines.items():
        text = " ".join(words)
        for index in _DATA.findall(text):
            entry.data |= data[int(index)]
        _fill(entry, _DATA.sub(" ", text))
    rules = {entry.rule for entry in lines}
    return [entry for entry in lines if entry not in rules]


def _lines_by_entry(source: str) -> dict[ArgdownEntry, list[str]]:
    lines: dict[ArgdownEntry, list[str]] = {}
    above: list[tuple[int, ArgdownEntry]] = []
    running: ArgdownEntry | None = None
    rule: ArgdownEntry | None = None
    in_rule = False
    for number, line in enumerate(source.expandtabs(4).split("\n"), 1):
        words, indent = line.strip(), len(line) - len(line.lstrip())
        opening = _OPENING.match(words)
        if rule and in_rule:
            in_rule = not words.endswith("--")
            lines[rule].append(words.strip("-"))
        elif words.startswith("--") and above:
            running, rule = None, ArgdownEntry(number)
            lines[rule] = [words.strip("-")]
            in_rule = words == "--" or not words.endswith("--")
        elif not words or re.match(r"#+\s", words):
            running = None
        elif not opening and (running or (lines and _DATA.fullmatch(words))) and not _opens_title(words):
            lines[running or next(reversed(lines))].append(words)
        else:
            running = ArgdownEntry(number)
            lines[running] = [words[opening.end() if opening else 0 :]]
            # People and word processors often leave the first level of relations unindented.
            depth = indent if opening and opening["relation"] else -1
            while above and above[-1][0] >= depth:
                above.pop()
            if opening and opening["relation"] and above:
                running.relation, running.parent = opening["relation"], above[-1][1]
            elif opening and opening["step"]:
                running.step, running.rule, rule = int(opening["step"]), rule, None
            above.append((depth, running))
            if rule:
                break
    if rule:
        raise InputError(f"the inference on line {rule.line} has no numbered conclusion after it")
    return lines


def _opens_title(words: str) -> bool:
    return bool((title := _TITLE.match(words)) and title[0].endswith(":"))


def _fill(entry: ArgdownEntry, words: str) -> None:
    words = " ".join(words.split())
    while tag := _TAG.search(words, max(0, len(words) - 200)):
        entry.tags.append((tag[1] or tag[2]).casefold())
        words = words[: tag.start()].rstrip()
    if title := _TITLE.match(words):
        entry.title = (title["statement"] or title["argument"]).strip()
        entry.is_argument, words = bool(title["argument"]) and entry.step is None, words[title.end() :]
    entry.text = _plain(words).strip()


def _plain(words: str) -> str:
    return _MARKUP.sub(lambda m: m["escaped"] or _plain(m["mention"] or m["link"] or m["stressed"]), words)


def _mapping(braces: str) -> dict[str, Any] | None:
    """The YAML between braces, all values as text; None where the braces are only punctuation."""
    import yaml

    if ":" in braces and re.sub(r'"(?:\\.|[^"\\])*+"', "", braces).count("[") < _MOST_BRACKETS:
        with suppress(yaml.YAMLError, RecursionError, ValueError):
            return dict(yaml.load(braces, yaml.BaseLoader))
    return None
