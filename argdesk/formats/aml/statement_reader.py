"""Reading an AML argument unit (AU) as a statement."""

import re
from collections.abc import Hashable, Iterator
from dataclasses import replace
from functools import cached_property

from argdesk.domain.argument import Anchor, Statement
from argdesk.domain.case import Case
from argdesk.domain.errors import InputError
from argdesk.formats.aml import markers
from argdesk.formats.aml.markers import Marker
from argdesk.formats.anchoring import PassageFinder
from argdesk.formats.joined_text import JoinedText
from argdesk.formats.json_parsing import as_type, parse
from argdesk.formats.marks import apply_mark
from argdesk.formats.xml_elements import text_of
from argdesk.text.encodings import Utf16Offsets
from argdesk.text.xml_parser import Element

_READ_ELSEWHERE = {markers.NODE_CLASS, markers.CASE_CLASS, "toulmin", "wigmore"}


class ArgumentUnit:
    """What one AU element says in its PROP: words, owners, schemes, roles and our marker."""

    def __init__(self, element: Element) -> None:
        prop = element.find("PROP")
        if prop is None:
            raise InputError(f"it is damaged: the argument on line {element.sourceline} has no statement")
        self.element, self.prop = element, prop
        self.words = text_of(prop.find("PROPTEXT"))
        self.missing = prop.get("missing", "").lower() == "yes"
        self.owners = [owner.get("name", "") for owner in prop.iterfind("OWNER")]
        self.uses = dict.fromkeys(
            (name, tag.get("schid", ""))
            for tag in prop.iterfind("INSCHEME")
            if (name := tag.get("scheme", "").strip())
        )
        roles = ((role.get("class", ""), role.get("element", "")) for role in prop.iterfind("ROLE"))
        self.roles = {name: value for name, value in roles if markers.DEFAULT_ROLES.get(name) != value}
        marker = self.roles.get(markers.NODE_CLASS)
        self.marker = as_type(parse(marker), Marker) if marker else Marker()

    def label(self, attribute: str) -> str:
        value = self.prop.get(attribute, "")
        return "" if value in (markers.SUGGESTED_LABEL, markers.SUGGESTED_LINK_LABEL) else value

    def is_top(self) -> bool:
        named = self._is_added(markers.TOP) or self.prop.get("identifier") == "DummyRoot"
        return named and not self._has("REFUTATION")

    def is_negation(self) -> bool:
        return self._is_added(markers.NEGATION) and not self._has("REFUTATION")

    def stands_for_inference(self) -> bool:
        """Whether the reasons for and against this linked premise are really about its inference."""
        if self.marker.id:
            return False
        added = self.marker.added or (self.roles.get("addedNegation") == "yes" and self._has("REFUTATION"))
        return self._is_added(markers.SOUNDNESS) or (added and self.words.startswith(markers.NO_EXCEPTION))

    def _is_added(self, words: str) -> bool:
        return self.marker.added and self.words == words

    def _has(self, tag: str) -> bool:
        return self.element.find(tag) is not None


class StatementReader:
    """Collects the statements of a file in `by_id`. The copies of a statement become one."""

    def __init__(self, case: Case, text_fits: bool, fresh_ids: Iterator[str]) -> None:
        self.by_id: dict[str, Statement] = {}
        self._joined = JoinedText(case.documents)
        self._offsets = Utf16Offsets(self._joined.text)
        self._text_fits, self._fresh_ids = text_fits, fresh_ids
        self._originals: dict[Hashable, str] = {}

    def read(self, unit: ArgumentUnit) -> str:
        """Add the unit's statement, unless it is a copy, and return its id."""
        statement = self._statement(unit)
        identity: Hashable = unit
        if unit.marker.id:
            identity = (unit.marker.id, unit.words)
        elif statement.anchor:
            identity = (statement.anchor, statement.owners, statement.belief, statement.wigmore_role)
        if identity in self._originals:
            self._merge(self.by_id[self._originals[identity]], statement)
        else:
            key = (
                unit.marker.id
                if unit.marker.id and unit.marker.id not in self.by_id
                else next(self._fresh_ids)
            )
            self._originals[identity] = key
            self.by_id[key] = replace(statement, id=key)
        return self._originals[identity]

    def _merge(self, first: Statement, copy: Statement) -> None:
        """Keep what a colleague added to a copy."""
        self.by_id[first.id] = replace(
            first,
            owners=(*first.owners, *(owner for owner in copy.owners if owner not in first.owners)),
            belief=first.belief or copy.belief,
            wigmore_role=first.wigmore_role or copy.wigmore_role,
        )

    def _statement(self, unit: ArgumentUnit) -> Statement:
        anchor, tutor, marker = self._anchor(unit), unit.prop.find("TUTOR"), unit.marker
        kept = markers.KeptOnStatement(
            unit.prop.get("identifier", ""),
            {name: value for name, value in unit.roles.items() if name not in _READ_ELSEWHERE},
            None if tutor is None else {str(name): str(value) for name, value in tutor.items()},
        )
        plain = Statement(
            "",
            unit.words if marker.id and not anchor else " ".join(unit.words.split()),
            anchor,
            unstated=unit.missing,
            owners=tuple(owner for owner in unit.owners if owner != (marker.speaker_owner or None)),
            wigmore_role=unit.roles.get("wigmore", ""),
            belief=unit.label("nodelabel"),
            foreign=markers.to_foreign(kept),
        )
        outdated = {
            "text": unit.words != markers.BLANK,
            "anchor": not self._text_fits,
            **dict.fromkeys(("speaker", "speaker_name"), marker.speaker_owner not in ("", *unit.owners)),
        }
        return apply_mark(plain, {name: v for name, v in marker.statement.items() if not outdated.get(name)})

    def _anchor(self, unit: ArgumentUnit) -> Anchor | None:
        element = unit.prop.find("PROPTEXT")
        offset = "" if element is None else element.get("offset", "").strip()
        if unit.missing or offset.startswith("-") or not unit.words.strip():
            return None
        start = self._offsets.points(int(offset)) if re.fullmatch("[0-9]{1,12}", offset) else 0
        if self._joined.text.startswith(unit.words, start):
            return self._joined.anchor(start, start + len(unit.words))
        # Araucaria never checks an offset, and a change of line ends moves them all.
        found = self._finder.find(unit.words, near=start)
        return self._joined.anchor(*found) if found else None

    @cached_property
    def _finder(self) -> PassageFinder:
        return PassageFinder(self._joined.text)
