"""Small maps, and the means to compare a map with what a file gives back."""

from dataclasses import replace

from argdesk.domain.argument import Anchor, Inference, Link, Relation, Statement
from argdesk.domain.edits.sources import new_case
from argdesk.export import file_formats
from argdesk.formats import case_file, standoff
from argdesk.formats.aif import reader as aif
from argdesk.formats.aml import reader as aml
from argdesk.formats.json_parsing import parse
from argdesk.text.structure import document_as_is

READERS = {
    "argdesk": case_file.decode,
    "aif": lambda data: aif.read(parse(data)),
    "xaif": lambda data: aif.read(parse(data)),
    "aml": aml.read,
    "standoff": lambda data: standoff.case_of(standoff.parse_records(data)[0]),
}


def marked(text, **passages):
    """A case of this text, with a statement for each passage, under its keyword."""
    case = new_case(document_as_is(text))
    anchors = {
        key: Anchor(0, text.index(words), text.index(words) + len(words)) for key, words in passages.items()
    }
    return case.with_nodes(Statement(key, case.documents[0].quote(*a[1:]), a) for key, a in anchors.items())


def drawn(*arguments, alone=""):
    """A map from lines such as "a b > c" (support) and "d x i0" (attack). Argument n has the id "in"."""
    lines = [argument.split() for argument in arguments]
    inferences = [
        Inference(
            f"i{n}", tuple(map(Link, premises)), target, Relation.SUPPORT if sign == ">" else Relation.ATTACK
        )
        for n, (*premises, sign, target) in enumerate(lines)
    ]
    keys = {key for i in inferences for key in (*i.premises, i.target)} - {i.id for i in inferences}
    passages = {key: f"Point {key} holds." for key in sorted(keys | set(alone.split()))}
    return marked(" ".join(passages.values()), **passages).with_nodes(inferences)


def reopened(case, format_name):
    return READERS[format_name](file_formats.write_map(case, format_name).data)


def shape(case):
    """The arguments by their words, whatever the ids."""

    def named(key):
        if key in case.statements:
            return case.statements[key].text
        inference = case.inferences[key]
        return (sorted(map(named, inference.premises)), inference.relation.value, named(inference.target))

    return sorted(s.text for s in case.statements.values()), sorted(map(named, case.inferences), key=repr)


def without_foreign(case):
    nodes = (*case.statements.values(), *case.inferences.values())
    return replace(case.with_nodes(replace(node, foreign={}) for node in nodes), foreign={})


def renumbered(case):
    """The case with ids that follow from the order of its nodes."""
    ids = {key: f"n{number}" for number, key in enumerate([*case.statements, *case.inferences])}
    inferences = {
        ids[key]: replace(
            inference,
            id=ids[key],
            target=ids[inference.target],
            links=tuple(replace(link, premise=ids[link.premise]) for link in inference.links),
            answers=tuple(replace(a, attacker=ids.get(a.attacker, "")) for a in inference.answers),
        )
        for key, inference in case.inferences.items()
    }
    statements = {ids[key]: replace(s, id=ids[key]) for key, s in case.statements.items()}
    return replace(case, statements=statements, inferences=inferences)
