"""Reading Argdown as a map."""

from dataclasses import dataclass, field, replace
from typing import Any

from argdesk.domain.argument import (
    KIND_NAMES,
    Inference,
    Link,
    Relation,
    Role,
    Speaker,
    State,
    Statement,
    kind_fields,
)
from argdesk.domain.case import Case
from argdesk.domain.display_names import SPEAKER_NAMES
from argdesk.domain.errors import InputError
from argdesk.formats.argdown.parser import ArgdownEntry, entries_of
from argdesk.formats.argdown.writer import STAND_INS
from argdesk.formats.marks import finish_reading
from argdesk.formats.statement_fields import SUGGESTED

_SPEAKERS = {speaker.value: speaker for speaker in Speaker} | {
    name.casefold(): speaker for speaker, name in SPEAKER_NAMES.items()
}
_KINDS = {name: kind for kind, name in KIND_NAMES.items()}
_ROLES = {role.value: role for role in Role}


@dataclass(eq=False)
class _Step:
    premises: list["_Node"]
    conclusion: "_Node | _Step"
    relation: Relation = Relation.SUPPORT
    data: dict[str, Any] = field(default_factory=dict)


@dataclass(eq=False)
class _Node:
    """A statement or an argument, gathered from every entry that bears its title."""

    title: str
    text: str = ""
    tags: list[str] = field(default_factory=list)
    data: dict[str, Any] = field(default_factory=dict)
    last_step: _Step | None = None
    """Of an argument that is set out as premises and a conclusion."""


def read(source: str) -> Case:
    """The case that an Argdown text describes.

    An argument that is only described becomes a statement; one that is set out becomes inferences.
    """
    entries = entries_of(source)
    nodes = _nodes(entries)
    steps = _steps(entries, nodes)
    steps += _relations(entries, nodes)
    steps, stand_ins = _without_stand_ins(steps)
    shown = (node for node in nodes.values() if not node.last_step and node not in stand_ins)
    ids: dict[_Node | _Step, str] = {node: f"s{n}" for n, node in enumerate(dict.fromkeys(shown), 1)}
    statements = [_statement(key, node) for node, key in ids.items() if isinstance(node, _Node)]
    ids |= {step: f"i{n}" for n, step in enumerate(steps, 1)}
    return finish_reading(
        Case().with_nodes([*statements, *(_inference(step, ids) for step in steps)]), {}, text_fits=False
    )


def _nodes(entries: list[ArgdownEntry]) -> dict[ArgdownEntry, _Node]:
    titled: dict[tuple[bool, str], _Node] = {}
    nodes = {}
    for entry in entries:
        if not entry.title and not entry.text:
            raise InputError(f"the statement on line {entry.line} has no words")
        node = _Node(entry.title)
        nodes[entry] = node = (
            titled.setdefault((entry.is_argument, entry.title), node) if entry.title else node
        )
        node.text = node.text or entry.text
        node.tags += entry.tags
        node.data |= entry.data
    return nodes


def _steps(entries: list[ArgdownEntry], nodes: dict[ArgdownEntry, _Node]) -> list[_Step]:
    steps: list[_Step] = []
    argument: _Node | None = None
    numbered: dict[str, _Node] = {}
    unused: list[_Node] = []
    for entry in entries:
        if entry.parent:
            continue
        if entry.step is None or str(entry.step) in numbered:
            argument, numbered, unused = nodes[entry] if entry.is_argument else None, {}, []
        if entry.step is None:
            continue
        if entry.rule:
            named = [numbered[n] for n in _listed(entry.rule.data.get("uses")) if n in numbered]
            if not (named or unused):
                raise InputError(f"the inference on line {entry.rule.line} has no premises before it")
            data = {"scheme": entry.rule.text} | (argument.data if argument else {})
            steps.append(_Step(list(dict.fromkeys(named or unused)), nodes[entry], data=data))
            unused = [node for node in unused if named and node not in named]
            if argument:
                argument.last_step = steps[-1]
        numbered[str(entry.step)] = nodes[entry]
        unused.append(nodes[entry])
    return steps


def _relations(entries: list[ArgdownEntry], nodes: dict[ArgdownEntry, _Node]) -> list[_Step]:
    pairs: dict[tuple[_Node, _Node, str], None] = {}
    for entry in entries:
        if entry.parent:
            child, parent, sign = nodes[entry], nodes[entry.parent], entry.relation.strip("<>") or "-"
            if not entry.relation.endswith(">"):
                pairs[child, parent, sign] = None
            if ">" in entry.relation:
                pairs[parent, child, sign] = None
    steps: list[_Step] = []
    made_by: dict[_Node, list[_Step]] = {}
    # Undercuts come last, for they are aimed at the steps that the other relations make.
    for source, target, sign in sorted(pairs, key=lambda pair: pair[2] == "_"):
        premise = source.last_step.conclusion if source.last_step else source
        assert isinstance(premise, _Node)
        if source.last_step and premise is target and sign == "+":
            continue
        undercut = made_by.get(target) if sign == "_" and not target.last_step else None
        aims: list[_Node | _Step] = [*undercut] if undercut else [target.last_step or target]
        for aim in aims:
            steps.append(_Step([premise], aim, Relation.SUPPORT if sign == "+" else Relation.ATTACK))
            if sign != "_":
                made_by.setdefault(source, []).append(steps[-1])
    return steps


def _without_stand_ins(steps: list[_Step]) -> tuple[list[_Step], set[_Node]]:
    """The steps without the stand-in statements that our writer adds, and those statements.

    Argdown's arguments only support, so ours attack by way of a statement made for the purpose.
    """
    onward: dict[_Node, list[_Step]] = {}
    for step in steps:
        for premise in step.premises:
            onward.setdefault(premise, []).append(step)
    aimed_at = {step.conclusion for step in steps}
    attacked = {step.conclusion for step in steps if step.relation is Relation.ATTACK}
    stand_ins = {
        node: uses[0]
        for node, uses in onward.items()
        if len(uses) == 1 and uses[0].premises == [node] and uses[0] not in aimed_at
        if node in aimed_at and node not in attacked and _is_stand_in(node)
    }
    ends = {step.conclusion for step in stand_ins.values()}
    stand_ins = {node: step for node, step in stand_ins.items() if node not in ends}
    for step in steps:
        if isinstance(step.conclusion, _Node) and (last := stand_ins.get(step.conclusion)):
            step.conclusion, step.relation = last.conclusion, last.relation
    gone = set(stand_ins.values())
    return [step for step in steps if step not in gone], set(stand_ins)


def _is_stand_in(node: _Node) -> bool:
    name = node.title.partition(" ")[2]
    return any(
        (node.title, node.text) == (title.format(name), text.format(name)) for title, text, _ in STAND_INS
    )


def _statement(key: str, node: _Node) -> Statement:
    about = {name: value for name, value in node.data.items() if isinstance(value, str)}
    label, kind = about.get("speaker", ""), about.get("kind", "")
    speaker = _SPEAKERS.get(about.get("side", label).casefold(), Speaker.UNATTRIBUTED)
    roles = (_ROLES.get(name.casefold()) for name in (about.get("role", ""), *node.tags))
    statement = Statement(
        key,
        node.text or node.title,
        state=State.SUGGESTED if SUGGESTED in node.tags else State.ACCEPTED,
        unstated=about.get("unstated", "false").casefold() not in ("false", "no"),
        speaker=speaker,
        **kind_fields(_KINDS.get(kind, kind.lower().replace(" ", "-"))),
        wording=about.get("wording", ""),
        note=about.get("note", ""),
        pin_cite=about.get("cite", ""),
        role=next(filter(None, roles), Role.REASON),
    )
    named = _SPEAKERS.get(label.casefold()) is not speaker
    return replace(statement, speaker_name=about.get("name", label)) if named else statement


def _inference(step: _Step, ids: dict[_Node | _Step, str]) -> Inference:
    suggested, scheme = _listed(step.data.get("suggestedPremises")), step.data.get("scheme")
    links = (Link(ids[p], State.SUGGESTED if p.title in suggested else State.ACCEPTED) for p in step.premises)
    return Inference(
        ids[step],
        tuple(links),
        ids[step.conclusion],
        step.relation,
        scheme if isinstance(scheme, str) else "",
    )


def _listed(value: object) -> list[str]:
    return [item for item in value if isinstance(item, str)] if isinstance(value, list) else []
