"""An extract as a tree that has each statement once, under a word such as Held, Because or Rejected."""

from bisect import bisect_left
from collections.abc import Callable, Iterator
from functools import cached_property
from typing import NamedTuple

from argdesk.diagram.tree_card_content import REJECTED, role_label
from argdesk.diagram.visible_rows import Row
from argdesk.domain.argument import Relation, Role, Speaker, State, Statement
from argdesk.domain.display_names import pin_cite
from argdesk.export.extract import HEADING_SEPARATOR, Extract
from argdesk.export.quoting import FOOTNOTE_OMITTED, quoted
from argdesk.export.text_formatting import Run, clipped, one_line
from argdesk.reasoning.scheme_slots import questions_of
from argdesk.text.citations import AuthorityKind, Citation, find_citations
from argdesk.text.citations.case_names import short_name
from argdesk.text.citations.styles import name_with_pin

_CONTRARY = (
    "but",
    "(but",
    "cf.",
    "(cf.",
    "contra",
    "contrast",
    "(contrast",
    "compare",
    "(compare",
    "contrario,",
)
_CITATION_SENTENCE = 0.6  # the least share of a sentence that is citation, for it to be nothing else


class OutlineLine(NamedTuple):
    """A statement's id, and how deep it is beneath the top of the walk."""

    key: str
    level: int
    """0 at the top of what is walked."""


class Outline:
    """The statements of an extract by id: their places in `parents` and `children`, their `labels`.

    `children[None]` has the tops of the trees. With `citing`, `runs` adds the case that a passage cites, for
    which the sources must be read through.
    """

    def __init__(self, extract: Extract, *, citing: bool = True) -> None:
        self._citing = citing
        self.extract, self.statements = extract, extract.case.statements
        self.hierarchy = extract.hierarchy
        self.parents: dict[str, str | None] = {}
        self.labels: dict[str, str] = {}
        self.heads: dict[str, str] = {}
        """For each statement the ruling that it comes under, or else the top of its tree."""
        self._assign_parents()
        self._move_answers()
        self.children: dict[str | None, list[str]] = {}
        # A reason that followed a rejected argument would be read as part of the answer to it.
        for key in sorted(self.parents, key=lambda key: self.labels[key] == REJECTED):
            self.children.setdefault(self.parents[key], []).append(key)

    def walk(self, top: str | None = None, enters: Callable[[str], bool] = bool) -> Iterator[OutlineLine]:
        """The branch at `top`, or every tree, from the top down, less children that `enters` refuses."""
        waiting = [OutlineLine(key, 0) for key in ([top] if top else self.children[None])][::-1]
        while waiting:
            yield (line := waiting.pop())
            waiting += (
                OutlineLine(k, line.level + 1) for k in self.children.get(line.key, [])[::-1] if enters(k)
            )

    def issue_title(self, key: str) -> str:
        """The title of a holding's issue. A heading that is over every issue goes with the first only."""
        return self._titles.get(key, "")

    def words(self, key: str, *, opens_sentence: bool = True) -> str:
        """The analyst's wording of a statement, or else its quotation."""
        entry = self.extract.entries[key]
        return entry.wording or quoted(self.extract.case, self.statements[key], opens_sentence=opens_sentence)

    def speaker(self, key: str, understood: str | None = None) -> str:
        """The speaker's name, unless it is the one understood: by default, the court or the voice above."""
        statement, name = self.statements[key], self.extract.entries[key].speaker
        if understood is None:
            parent = self.parents[key]
            above = self.extract.entries[parent].speaker if parent else ""
            court = statement.speaker is Speaker.COURT and (not parent or statement.role.is_ruling)
            answer = self.labels[key] == "Answer" and name == self.extract.entries[self.heads[key]].speaker
            understood = name if court or answer else above
        nameless = statement.speaker is Speaker.UNATTRIBUTED and not statement.speaker_name
        own_map = statement.speaker is Speaker.ANALYST and not self.extract.case.documents
        return "" if nameless or own_map or name == understood else name[:1].upper() + name[1:]

    def runs(self, key: str, understood: str | None = None, *, strong: bool = False) -> list[Run]:
        """The speaker, the words, the pin-cite, and the case that the passage rests on."""
        speaker, entry = self.speaker(key, understood), self.extract.entries[key]
        words = self.words(key, opens_sentence=not speaker)
        quotation = words.removesuffix(FOOTNOTE_OMITTED)
        runs = [Run(f"{speaker}: " if speaker else ""), Run(quotation, strong)]
        if entry.cite:
            runs.append(Run(f" {entry.cite}" if entry.cite.startswith("[") else f" ({entry.cite})"))
        runs.append(Run(words[len(quotation) :]))
        if self._citing and (citation := self._cited(key)):
            name, full = short_name(one_line(citation.name)), one_line(name_with_pin(citation))
            lead = ", citing " if entry.cite else " Citing "
            runs += [Run(lead), Run(name, italic=True), Run(full[len(name) :])]
        if remarks := self.remarks(key):
            runs.append(Run(f" ({'; '.join(remarks)})", italic=True))
        return [run for run in runs if run.text]

    def remarks(self, key: str) -> list[str]:
        """What to say in brackets after a statement: "suggested", "answered at [12]" and the like."""
        whole, entry, home = self.extract.whole, self.extract.entries[key], self.hierarchy.placements.get(key)
        remarks = entry.marks
        if home and not entry.suggested and (link := whole.link(home.link)) and link.state is State.SUGGESTED:
            remarks.append("suggested link")
        if home and home.answered:
            answer = home.link.premise
            beside = answer == self.parents[key] or self.parents.get(answer) == key
            cite = pin_cite(whole, whole.statements[answer], self.extract.options.cite_style)
            here, there = whole.statements[key].anchor, whole.statements[answer].anchor
            # The name of a source that nothing here quotes must not leave.
            may_name = answer in self.statements or (here and there and here.document == there.document)
            if cite and may_name and not beside:
                remarks.append(f"answered at {clipped(cite).replace('at ', '')}")
        if belief := self.statements[key].belief:
            remarks.append(f"evaluation: {belief.lower()}")
        return remarks

    def asides(self, key: str) -> Iterator[tuple[str, str]]:
        """A label and words for the private note and the answered critical questions, where asked for."""
        case = self.extract.case
        if note := self.extract.entries[key].note:
            yield "Note", note
        for inference in case.reasons.get(key, ()) if self.extract.options.questions else ():
            for question in questions_of(case, inference):
                if question.answer and (at := question.answer.passage):
                    passage = Statement("", case.documents[at.document].quote(at.start, at.end), at)
                    cite = pin_cite(case, passage, self.extract.options.cite_style)
                    yield "Question", one_line(f"{question.words} {quoted(case, passage)} {cite}")

    def _assign_parents(self) -> None:
        """Put each statement beneath the nearest one above it that the extract has."""
        whole, hierarchy = self.extract.whole, self.hierarchy
        waiting: list[tuple[str, Row | None, str | None, bool]] = [
            (k, None, None, True) for k in hierarchy.roots[::-1]
        ]
        while waiting:
            key, above, parent, direct = waiting.pop()
            home = hierarchy.placements.get(key)
            row = Row(key, key, above, home.link if home else None, bool(home and home.answered))
            if key in self.statements:
                self.parents[key] = parent
                is_head = parent is None or self.statements[key].role.is_ruling
                self.heads[key] = key if is_head or not parent else self.heads[parent]
                # "Because" is untrue of a statement that bears on its parent only through an objection.
                alone = Row(key, key, children=[row] if key in hierarchy.children else [])
                self.labels[key] = role_label(whole, row if row.answered or (parent and direct) else alone)
                parent, direct = key, True
            elif home:
                step = whole.inferences[home.link.inference]
                direct = direct and step.relation is Relation.SUPPORT and step.target in whole.statements
            waiting += ((child, row, parent, direct) for child in hierarchy.beneath(key)[::-1])

    def _move_answers(self) -> None:
        """Move each reason that answers a rejected argument beneath that argument, as its "Answer"."""
        for key, parent in list(self.parents.items()):
            home = self.hierarchy.placements.get(key)
            if home and home.answered and parent == self.heads[key]:
                answer = home.link.premise
                beside = self.heads.get(answer) == parent and self.labels[answer] == "Because"
                if beside and answer != parent and key not in self._above(answer):
                    self.parents[answer], self.labels[answer] = key, "Answer"

    def _above(self, key: str) -> Iterator[str]:
        while parent := self.parents[key]:
            yield (key := parent)

    @cached_property
    def _titles(self) -> dict[str, str]:
        holdings = (key for key, _ in self.walk() if self.statements[key].role is Role.HOLDING)
        names = {key: self.extract.issue_name(key) for key in holdings}
        first = next(filter(None, names.values()), "")
        wider = first.partition(HEADING_SEPARATOR)[0]
        if any(name.partition(HEADING_SEPARATOR)[0] != wider for name in names.values() if name):
            return names
        return {
            key: name if name == first else name.removeprefix(wider + HEADING_SEPARATOR)
            for key, name in names.items()
        }

    @cached_property
    def _citations(self) -> dict[int, list[Citation]]:
        case = self.extract.passages
        sources = {s.anchor.document for s in case.statements.values() if s.anchor}
        found = {index: find_citations(case.documents[index]) for index in sources}
        return {i: [one for one in found[i] if one.kind is not AuthorityKind.PROVISION] for i in sources}

    def _cited(self, key: str) -> Citation | None:
        """The first case cited after the quoted words, in their sentence or in one of citations alone."""
        case = self.extract.passages
        if not (anchor := case.statements[key].anchor):
            return None
        document, citations = case.documents[anchor.document], self._citations[anchor.document]
        first = bisect_left(citations, anchor.end, key=lambda one: one.span.start)
        after = citations[first : first + 8]
        if not after or document.block_index(after[0].span.start) != document.block_index(anchor.end - 1):
            return None
        start, end = after[0].sentence
        together = [one for one in after if one.span.start < end]
        share = sum(one.span.end - one.span.start for one in together) / max(1, end - max(start, anchor.end))
        if start > anchor.end + 2 or share < _CITATION_SENTENCE:
            return None
        # "But see" and "cf." introduce what does not support the words.
        if not set(document.text[anchor.end : after[0].span.start].lower().split()).isdisjoint(_CONTRARY):
            return None
        # A report without a name tells the reader nothing.
        return after[0] if after[0].name[:1].isalpha() else None
