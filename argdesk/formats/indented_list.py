"""Reading an indented list as a map: each item is a reason for, or an objection to, the one above it."""

import re
from itertools import pairwise
from typing import NamedTuple

from argdesk.domain.argument import Inference, Link, Relation, Role, Statement
from argdesk.domain.case import Case

_BULLETS = "-*+•◦▪‣·–—\uf0b7\uf0a7"
_ITEM = re.compile(
    rf"(?P<indent>\s*)(?:(?P<bullet>[{_BULLETS}](?=\s)|[o§](?=\t))"
    r"|(?P<number>\(?(?:\d{1,3}(?:\.\d{1,3})*|[a-zA-Z]|[ivxIVX]{2,5})[.)](?=\s)|\d{1,3}(?:\.\d{1,3})+(?=\s)))?"
    r"\s*(?P<text>.*)"
)
_WORD_LEVELS = {"o": 1, "◦": 1, "§": 2, "▪": 2, "\uf0a7": 2}
"""A list copied from Word loses its indents, but each level keeps its bullet."""
_LABEL = re.compile(r"(\w+):\s+(?=\S)")
_ROLES = {"result": Role.OUTCOME, "held": Role.HOLDING, "rejected": Role.CONTENTION, "because": Role.REASON}
_ROLES |= {role.value: role for role in Role}
_OBJECTIONS = {"objection", "against", "but", "however", "reply", "answer", "rebuttal", "con"}
_SUPPORTS = {"for", "pro", "since"}
_OBJECTS = re.compile(r"(?:But(?! for\b)|However,|Yet)\s")
_LONGEST_PLAIN_ITEM = 400


class _Item(NamedTuple):
    indent: int
    bullet: str
    numbered: bool
    text: str
    after_blank: bool


def read(text: str) -> Case | None:
    """The map in a list; None for text that could as well be prose, such as indented quotations."""
    items = _items(text)
    parents = _parents(items)
    if not _is_list(items, parents):
        return None
    # Among pluses, a dash is a minus.
    signed = {item.bullet for item, parent in zip(items, parents, strict=True) if parent is not None}
    nodes: list[Statement | Inference] = []
    for index, (item, parent) in enumerate(zip(items, parents, strict=True)):
        label = found[1].casefold() if (found := _LABEL.match(item.text)) else ""
        known = found and (label in _ROLES or label in _OBJECTIONS | _SUPPORTS)
        words = item.text[found.end() :] if found and known else item.text
        role = _ROLES.get(label, Role.REASON)
        nodes.append(Statement(f"s{index}", " ".join(words.split()), role=role))
        if parent is None:
            continue
        objects = (
            label in _OBJECTIONS or _OBJECTS.match(item.text) or (item.bullet == "-" and signed == {"+", "-"})
        )
        # The link to a losing contention runs from the answer to it.
        premise, target = (parent, index) if role is Role.CONTENTION else (index, parent)
        relation = Relation.ATTACK if objects or role is Role.CONTENTION else Relation.SUPPORT
        nodes.append(Inference(f"i{index}", (Link(f"s{premise}"),), f"s{target}", relation))
    return Case().with_nodes(nodes)


def _items(text: str) -> list[_Item]:
    items: list[_Item] = []
    wrapped: dict[int, list[str]] = {}
    after_blank = False
    for line in text.split("\n"):
        found = _ITEM.match(line.rstrip())
        if not found or not found["text"]:
            after_blank = bool(items)
            continue
        indent, bullet = len(found["indent"].expandtabs(4)), found["bullet"] or ""
        if (
            items
            and items[-1].bullet
            and not (bullet or found["number"] or after_blank)
            and indent > items[-1].indent
        ):
            wrapped.setdefault(len(items) - 1, []).append(found["text"])
        else:
            items.append(_Item(indent, bullet, bool(found["number"]), found["text"], after_blank))
        after_blank = False
    for index, rest in wrapped.items():
        items[index] = items[index]._replace(text=" ".join([items[index].text, *rest]))
    if len({item.indent for item in items}) == 1:
        items = [i._replace(indent=_WORD_LEVELS.get(i.bullet, 0) + 1 if i.bullet else 0) for i in items]
    return items


def _parents(items: list[_Item]) -> list[int | None]:
    parents: list[int | None] = []
    above: list[int] = []
    for index, item in enumerate(items):
        # Bullets belong to the plain line that introduces them, even where they are not indented.
        while above and (items[above[-1]].indent, bool(items[above[-1]].bullet)) >= (
            item.indent,
            bool(item.bullet),
        ):
            above.pop()
        parents.append(above[-1] if above else None)
        above.append(index)
    return parents


def _is_list(items: list[_Item], parents: list[int | None]) -> bool:
    with_children = set(parents) - {None}
    plain = [(index, item) for index, item in enumerate(items) if not item.bullet]
    beneath = [item for index, item in plain if parents[index] is not None]
    return bool(
        with_children
        and all(parents[index] is not None or index in with_children for index, _ in plain)
        and all(len(item.text) <= _LONGEST_PLAIN_ITEM for _, item in plain)
        and not any(item.after_blank for item in beneath)
        # In wrapped prose, and in the clauses of a statute, a line carries on the sentence before it.
        and not any(
            not later.bullet
            and later.text[0].islower()
            and not re.match("(?:because|but|since) ", later.text)
            and earlier.text[0].isupper()
            and earlier.text[-1] not in ".?!"
            for earlier, later in pairwise(items)
        )
    )
