"""AML as a case. The tree gives the shape of the map; our markers say which nodes are copies or added."""

from collections import deque
from collections.abc import Iterator
from dataclasses import replace
from itertools import count

from argdesk.domain.argument import Inference, Link, Relation, ToulminRole
from argdesk.domain.case import Case
from argdesk.domain.errors import InputError
from argdesk.formats import marks, xml_elements
from argdesk.formats.aml import markers
from argdesk.formats.aml.statement_reader import ArgumentUnit, StatementReader
from argdesk.formats.json_parsing import as_type, parse
from argdesk.formats.marks import Mark
from argdesk.formats.scheme_sets import schemes_in
from argdesk.formats.xml_elements import text_of
from argdesk.text.xml_parser import Element


def read(data: bytes) -> Case:
    root = xml_elements.parse(data)
    if root.tag != "ARG":
        raise InputError("it is XML, but not an Araucaria map")
    mark, text = _case_mark(root), text_of(root.find("TEXT"))
    case = marks.unmapped_case(mark, text)
    edata = {
        str(element.tag): value
        for element in root.iterfind("EDATA/*")
        if (value := text_of(element)) not in ("", "null", case.title if mark else "")
    }
    undefined = as_type(mark.get("undefined_schemes", []), set[str])
    aifdb_ids = as_type(mark.get("aifdb_ids", {}), dict[str, str])
    schemes = {
        name: replace(scheme, aifdb_id=aifdb_ids.get(name, ""))
        for name, scheme in schemes_in(root).items()
        if name not in undefined or scheme.premises or scheme.conclusion or scheme.questions
    }
    text_fits = marks.text_matches(mark, text)
    reader = _MapReader(root, case, text_fits)
    case = replace(
        case,
        statements=reader.statements.by_id,
        inferences=reader.inferences,
        schemes=schemes,
        foreign=markers.to_foreign(markers.KeptOnCase(edata, root.find("AU/REFUTATION") is not None)),
    )
    return marks.finish_reading(case, mark, text_fits=text_fits)


def _case_mark(root: Element) -> Mark:
    found = [role.get("element") for role in root.iterfind(f".//ROLE[@class='{markers.CASE_CLASS}']")]
    found.append(str(root.xpath(f"string(processing-instruction('{markers.CASE_INSTRUCTION}'))")))
    return as_type(parse(found[0]), Mark) if found[0] else {}


class _MapReader:
    def __init__(self, root: Element, case: Case, text_fits: bool) -> None:
        self._units = {element: ArgumentUnit(element) for element in root.iter("AU")}
        self._marked_ids = {key for u in self._units.values() for key in (u.marker.id, u.marker.inference_id)}
        self.inferences: dict[str, Inference] = {}
        self.statements = StatementReader(case, text_fits, self._fresh_ids("s"))
        self._inference_ids = self._fresh_ids("i")
        self._drawn: set[tuple[tuple[str, ...], str, Relation]] = set()
        self._waiting: deque[tuple[ArgumentUnit, str, Relation]] = deque()
        roots = deque(self._within(root, "AU"))
        while roots:
            unit = roots.popleft()
            if unit.is_top():
                roots += self._within(unit.element, "*/AU")
            else:
                self._statement(unit)
        while self._waiting:
            self._read_reasons(*self._waiting.popleft())

    def _fresh_ids(self, prefix: str) -> Iterator[str]:
        return (key for number in count(1) if (key := f"{prefix}{number}") not in self._marked_ids)

    def _within(self, element: Element, path: str) -> list[ArgumentUnit]:
        return [self._units[found] for found in element.iterfind(path)]

    def _statement(self, unit: ArgumentUnit) -> str:
        key = self.statements.read(unit)
        self._waiting.append((unit, key, Relation.SUPPORT))
        return key

    def _read_reasons(self, unit: ArgumentUnit, target: str, relation: Relation) -> None:
        for group in unit.element.iterchildren("REFUTATION", "CA", "LA"):
            members = self._within(group, "AU")
            if group.tag == "LA" and members:
                self._read_inference(unit, members, target, relation)
                continue
            for member in members:
                if group.tag == "CA":
                    self._read_inference(unit, [member], target, relation)
                elif member.is_negation():
                    self._waiting.append((member, target, Relation.ATTACK))
                else:
                    self._read_inference(unit, [member], target, Relation.ATTACK)

    def _read_inference(
        self, conclusion: ArgumentUnit, members: list[ArgumentUnit], target: str, relation: Relation
    ) -> None:
        premises = [unit for unit in members if not unit.stands_for_inference()] or members
        by_key = {self._statement(unit): unit for unit in premises}
        marker = next((unit.marker for unit in premises if unit.marker.inference_id), premises[0].marker)
        stand_ins = [unit for unit in members if premises is not members and unit.stands_for_inference()]
        drawn = (tuple(by_key), target, relation)
        # An analyst who copies a premise by hand may copy its reasons too.
        if drawn in self._drawn and not marker.inference_id and not stand_ins:
            return
        self._drawn.add(drawn)
        key = marker.inference_id
        if not key or key in self.inferences or key in self.statements.by_id:
            key = next(self._inference_ids)
        uses = list(dict.fromkeys(use for unit in premises for use in unit.uses if use in conclusion.uses))
        labels = {premise: label for premise, unit in by_key.items() if (label := unit.label("supportlabel"))}
        kept = markers.KeptOnInference(uses, labels if labels.keys() - {drawn[0][0]} else {})
        inference = Inference(
            key,
            tuple(_link(premise, unit, index > 0) for index, (premise, unit) in enumerate(by_key.items())),
            target,
            relation,
            scheme=uses[0][0] if uses else "",
            qualifier=next(iter(labels.values()), ""),
            foreign=markers.to_foreign(kept),
        )
        self.inferences[key] = marks.apply_mark(inference, marker.inference)
        self._waiting += ((unit, key, Relation.SUPPORT) for unit in stand_ins)


def _link(premise: str, unit: ArgumentUnit, follows_another: bool) -> Link:
    link = marks.apply_mark(Link(premise), unit.marker.link)
    role = next((role for role in ToulminRole if role == unit.roles.get("toulmin")), link.role)
    if unit.marker.id:
        # On saving, Araucaria gives a role to every statement, and makes warrants of all data but the first.
        if follows_another and role is ToulminRole.WARRANT and link.role in (None, ToulminRole.DATA):
            return link
        if link.role is None and role in (ToulminRole.DATA, ToulminRole.REBUTTAL):
            return link
    return replace(link, role=role)
