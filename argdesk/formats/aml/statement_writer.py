"""Writing a statement as an AML argument unit (AU), with its part in the inference above it."""

import json
import re
from collections.abc import Iterator
from itertools import count, product
from string import ascii_uppercase

import msgspec
from lxml import etree

from argdesk.domain.argument import Inference, Link, Relation, Speaker, State, Statement, ToulminRole
from argdesk.domain.case import Case
from argdesk.domain.display_names import speaker_label
from argdesk.formats.aml import markers
from argdesk.formats.aml.markers import Marker
from argdesk.formats.joined_text import JoinedText
from argdesk.formats.marks import mark_of
from argdesk.formats.xml_elements import XmlBuilder
from argdesk.text.encodings import Utf16Offsets
from argdesk.text.xml_parser import Element

_XML_NAME = re.compile(r"(?!DummyRoot$)[A-Za-z_][A-Za-z0-9_.-]*")


class StatementWriter:
    def __init__(self, case: Case, builder: XmlBuilder) -> None:
        self._case, self._builder = case, builder
        self._joined = JoinedText(case.documents)
        self.text = builder.legal(self._joined.text)
        self._offsets = Utf16Offsets(self.text)
        self.schemes_used: set[str] = set()
        self._tagged: dict[Element, tuple[Element, set[tuple[str, str]]]] = {}
        self._kept = {key: markers.kept_on_statement(s.foreign) for key, s in case.statements.items()}
        self._unclaimed = {k.identifier for k in self._kept.values() if _XML_NAME.fullmatch(k.identifier)}
        self._identifiers = _letters_except(frozenset(self._unclaimed))
        schids = {n for i in case.inferences.values() for _, n in markers.kept_on_inference(i.foreign).uses}
        self._schids = (str(number) for number in count() if str(number) not in schids)

    def added(self, words: str, *, negation: bool = False) -> Element:
        """The AU of a statement that is not in the case, and is there only to make a tree."""
        unit = self._unit(words, next(self._identifiers), missing=True)
        if negation:
            self.add_role(unit, "addedNegation", "yes")
        self._add_marker(unit, Marker(added=True))
        return unit

    def statement(self, key: str, inference: Inference | None = None, link: Link | None = None) -> Element:
        """The AU of a statement of the case; with an `inference` and a `link`, as that premise."""
        statement, kept = self._case.statements[key], self._kept[key]
        identifier = kept.identifier if kept.identifier in self._unclaimed else next(self._identifiers)
        self._unclaimed.discard(identifier)
        unit, held = self._worded(statement, identifier)
        prop = unit[0]
        marker = Marker(id=key, statement=mark_of(statement, **held))
        unreviewed = markers.SUGGESTED_LABEL if statement.state is State.SUGGESTED else ""
        if label := statement.belief or unreviewed:
            prop.set("nodelabel", self._builder.legal(label))
        owners = list(statement.owners)
        attributed = statement.speaker is not Speaker.UNATTRIBUTED or statement.speaker_name
        if attributed and (speaker := speaker_label(self._case, statement)) not in owners:
            marker.speaker_owner = self._builder.legal(speaker)
            owners.append(speaker)
        for owner in owners:
            self._builder.add(prop, "OWNER", name=owner)
        if kept.tutor is not None:
            self._builder.add(
                prop, "TUTOR", **{k: kept.tutor[k] for k in ("start", "end") if k in kept.tutor}
            )
        for name, value in (kept.roles | {"wigmore": statement.wigmore_role}).items():
            if value:
                self.add_role(unit, name, value)
        if inference and link:
            self._describe_link(unit, marker, inference, link)
        self._add_marker(unit, marker)
        return unit

    def add_scheme(self, inference: Inference, units: list[Element]) -> None:
        """Tag the AUs of an inference's conclusion and premises with its scheme."""
        if not inference.scheme:
            return
        uses = markers.kept_on_inference(inference.foreign).uses
        if not uses or uses[0][0] != inference.scheme:
            uses = [(inference.scheme, next(self._schids))]
        for name, schid in uses:
            self.schemes_used.add(name)
            for prop in (unit[0] for unit in units):
                if prop not in self._tagged:
                    self._tagged[prop] = next(prop.iter("ROLE")), set()
                first_role, tags = self._tagged[prop]
                if (name, schid) not in tags:
                    tags.add((name, schid))
                    first_role.addprevious(self._builder.add(prop, "INSCHEME", scheme=name, schid=schid))

    def add_role(self, unit: Element, name: str, value: str) -> None:
        role = self._builder.add(unit[0], "ROLE", **{"class": name, "element": value})
        if (tutor := unit[0].find("TUTOR")) is not None:
            tutor.addprevious(role)

    def _worded(self, statement: Statement, identifier: str) -> tuple[Element, dict[str, object]]:
        """The AU, and the fields that it holds without our marker."""
        words, offset, anchor = statement.text, -1, statement.anchor
        if anchor and not statement.unstated:
            start, end = self._joined.span(anchor)
            quoted = words == self._case.documents[anchor.document].quote(anchor.start, anchor.end)
            # Araucaria highlights as many units as PROPTEXT has, and fails on a span that starts blank.
            if quoted and not self.text[start].isspace():
                words, offset = self.text[start:end], self._offsets.units(start)
        blank = not self._builder.legal(words).strip()
        held = {name: getattr(statement, name) for name in ("unstated", "owners", "wigmore_role", "belief")}
        held |= {
            "text": markers.BLANK if blank else statement.text,
            "anchor": anchor if offset >= 0 else None,
        }
        return self._unit(markers.BLANK if blank else words, identifier, statement.unstated, offset), held

    def _describe_link(self, unit: Element, marker: Marker, inference: Inference, link: Link) -> None:
        marker.inference_id, marker.link = inference.id, mark_of(link)
        marker.inference = mark_of(inference, scheme=inference.scheme, qualifier=inference.qualifier)
        labels = markers.kept_on_inference(inference.foreign).labels
        if next(iter(labels.values()), None) != inference.qualifier or labels.keys() - set(
            inference.premises
        ):
            labels = {inference.links[0].premise: inference.qualifier}
        if label := labels.get(link.premise):
            unit[0].set("supportlabel", self._builder.legal(label))
        # On the arrow, the mark would be drawn as Toulmin's qualifier.
        if link.state is State.SUGGESTED and not unit[0].get("nodelabel"):
            unit[0].set("nodelabel", markers.SUGGESTED_LINK_LABEL)
        undercuts = inference.relation is Relation.ATTACK and inference.target in self._case.inferences
        if role := link.role or (ToulminRole.REBUTTAL if undercuts and len(inference.links) == 1 else None):
            self.add_role(unit, "toulmin", role.value)

    def _unit(self, words: str, identifier: str, missing: bool, offset: int = -1) -> Element:
        unit = etree.Element("AU")
        prop = self._builder.add(unit, "PROP", identifier=identifier, missing="yes" if missing else "no")
        self._builder.add(prop, "PROPTEXT", words, offset=str(offset))
        return unit

    def _add_marker(self, unit: Element, marker: Marker) -> None:
        self.add_role(
            unit, markers.NODE_CLASS, json.dumps(msgspec.to_builtins(marker), separators=(",", ":"))
        )


def _letters_except(taken: frozenset[str]) -> Iterator[str]:
    names = ("".join(letters) for size in count(1) for letters in product(ascii_uppercase, repeat=size))
    return (name for name in names if name not in taken)
