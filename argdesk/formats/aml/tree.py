"""Arranging any map as the one tree that AML holds."""

from collections import deque

from lxml import etree

from argdesk.domain.argument import Inference, Link, Relation, ToulminRole
from argdesk.domain.case import Case
from argdesk.domain.display_names import counted
from argdesk.domain.errors import InputError
from argdesk.formats.aml import markers
from argdesk.formats.aml.statement_writer import StatementWriter
from argdesk.text.xml_parser import Element

# XML parsers commonly stop at 256 levels, and each level of the tree takes two.
_CUT_DEPTH = 80
_MOST_DEPTH = 124


class AmlTree:
    """Builds the AU elements of a case, under `top`.

    A statement's reasons hang beneath its first appearance only; the others are bare copies.
    """

    def __init__(self, case: Case, writer: StatementWriter) -> None:
        self._case, self._writer = case, writer
        self._placed: set[str] = set()
        self._waiting: deque[tuple[Element, str, int]] = deque()
        self._cut: deque[str] = deque()
        self._copied: set[str] = set()
        self._negations = 0
        self._roots: list[Element] = []
        for key in case.reading_order:
            if key not in case.uses:
                self._add_tree(key)
        for key in case.reading_order:
            if key not in self._placed:
                self._add_tree(self._on_cycle(key))
        self.top = self._roots[0] if len(self._roots) == 1 else None
        # Araucaria's Toulmin view leaves out an attack on the top statement, but shows one further down.
        attacked = self.top is not None and self.top.find("REFUTATION") is not None
        self._top_attacked = attacked and not markers.kept_on_case(case.foreign).refuted_top
        if len(self._roots) > 1 or self._top_attacked:
            self.top = writer.added(markers.TOP)
            for root in self._roots:
                etree.SubElement(self.top, "CA").append(root)

    def workarounds(self) -> list[str]:
        """A sentence for each way in which the tree differs from the map."""
        undercuts = sum(i.target in self._case.inferences for i in self._case.inferences.values())
        forms = {
            f"the {len(self._roots)} separate arguments hang beneath an added top statement": len(self._roots)
            > 1,
            "the conclusion, which is attacked, hangs beneath an added top statement": self._top_attacked,
            f"{counted(len(self._copied), 'statement')} will appear more than once": self._copied,
            "some attacks support an added denial": self._negations,
            "each argument about an inference is aimed at an added premise of that inference": undercuts,
        }
        return [
            f"AML holds one tree, so in Araucaria {form}; argdesk reads back the original map."
            for form, used in forms.items()
            if used
        ]

    def _on_cycle(self, key: str) -> str:
        seen = set()
        while key not in seen:
            seen.add(key)
            key = self._case.conclusion_of(self._case.uses[key][0]).id
        return key

    def _add_tree(self, conclusion: str) -> None:
        self._placed.add(conclusion)
        self._cut.append(conclusion)
        while self._cut:
            key = self._cut.popleft()
            self._roots.append(self._writer.statement(key))
            self._waiting.append((self._roots[-1], key, 1))
            while self._waiting:
                unit, key, depth = self._waiting.popleft()
                self._add_reasons(unit, self._case.reasons.get(key, []), depth + 1)

    def _add_reasons(self, unit: Element, reasons: list[Inference], depth: int) -> None:
        if attacks := [inference for inference in reasons if inference.relation is Relation.ATTACK]:
            refutation, first = etree.SubElement(unit, "REFUTATION"), attacks[0]
            if (
                len(attacks) == len(first.links) == 1
                and not first.scheme
                and first.id not in self._case.reasons
            ):
                refutation.append(self._premise(first, first.links[0], depth))
            else:
                self._negations += 1
                refutation.append(self._writer.added(markers.NEGATION))
                for attack in attacks:
                    self._add_inference(refutation[0], attack, depth + 1)
        for inference in reasons:
            if inference.relation is Relation.SUPPORT:
                self._add_inference(unit, inference, depth)

    def _add_inference(self, conclusion: Element, inference: Inference, depth: int) -> None:
        units = [self._premise(inference, link, depth) for link in inference.links]
        self._writer.add_scheme(inference, [conclusion, *units])
        for reason in self._case.reasons.get(inference.id, ()):
            if reason.relation is Relation.ATTACK:
                words = self._case.statements[reason.links[0].premise].text
                # A marked negation makes Toulmin's own figure, but Wigmore's view hides what refutes it.
                toulmin = any(link.role is ToulminRole.REBUTTAL for link in reason.links)
                units.append(self._writer.added(f'{markers.NO_EXCEPTION} "{words}"', negation=toulmin))
            else:
                units.append(self._writer.added(markers.SOUNDNESS))
            self._add_reasons(units[-1], [reason], depth + 1)
        etree.SubElement(conclusion, "LA" if len(units) > 1 else "CA").extend(units)

    def _premise(self, inference: Inference, link: Link, depth: int) -> Element:
        if depth > _MOST_DEPTH:
            raise InputError("its undercuts of undercuts are nested too deeply for AML; save it as AIF")
        key = link.premise
        unit = self._writer.statement(key, inference, link)
        if key in self._placed:
            self._copied.add(key)
        elif depth >= _CUT_DEPTH and key in self._case.reasons:
            self._copied.add(key)
            self._cut.append(key)
        else:
            self._waiting.append((unit, key, depth))
        self._placed.add(key)
        return unit
