"""The part of a case that an export may show, in the words that every format uses for it."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from argdesk.diagram.argument_trees import Node
from argdesk.diagram.card_content import Phrasing, card_content
from argdesk.diagram.drawing import CardContent, CardForm
from argdesk.diagram.tree_card_content import role_label
from argdesk.diagram.visible_rows import Row
from argdesk.domain import filters
from argdesk.domain.argument import Depth, Inference, Relation, Role, Speaker, State, Statement
from argdesk.domain.case import Case
from argdesk.domain.case_names import case_name
from argdesk.domain.display_names import date_in_words, pin_cite, quotation, speaker_label
from argdesk.domain.document import Document, Stance
from argdesk.domain.errors import InputError
from argdesk.domain.hierarchy import Hierarchy
from argdesk.domain.shared_sources import maps_first_source, plan_sources, with_passages_only
from argdesk.domain.statement_numbers import numbers_of
from argdesk.export.options import ExportOptions, usual_paper
from argdesk.export.quoting import in_quotation_marks
from argdesk.export.text_formatting import clipped, one_line
from argdesk.reasoning.wigmore import FORCES
from argdesk.text.citations.styles import case_reference, court_name
from argdesk.text.issues import headings_over, issue_name

SUGGESTIONS_WARNING = "Includes machine suggestions that have not been reviewed."
PARTLY_SHOWN = "Has reasons outside this extract."
HEADING_SEPARATOR = " – "
"""Between a heading and one beneath it."""
_MOST_NAMED = 6
_OMISSIONS = {
    Depth.HOLDINGS: "Results and holdings only: their reasons are left out.",
    Depth.REASONS: "Main reasons only: further steps are left out.",
}


class StatementEntry(NamedTuple):
    """One statement, as tables and lists give it."""

    number: str
    speaker: str
    cite: str
    text: str
    wording: str
    """Empty unless the export uses the analyst's wording."""
    source: str
    """The anchored words; empty without an anchor."""
    note: str
    unstated: bool
    suggested: bool

    @property
    def edited(self) -> bool:
        return self.source not in ("", self.text)

    @property
    def attribution(self) -> str:
        """The speaker and the pin-cite."""
        return ", ".join(filter(None, (self.speaker, self.cite)))

    @property
    def marks(self) -> list[str]:
        marks = {"unstated": self.unstated, "suggested": self.suggested}
        return [mark for mark, applies in marks.items() if applies]

    @property
    def quotation(self) -> str:
        """The text, in quotation marks only if the source has exactly these words."""
        return in_quotation_marks(self.text) if self.text == self.source else self.text

    @property
    def asides(self) -> list[str]:
        """The sentences to print beneath the quotation: the source's words, the rewording, the note."""
        labelled = (
            ("The source reads: “{}”", self.source if self.edited else ""),
            ("Reworded as: {}", self.wording),
            ("Note: {}", self.note),
        )
        return [form.format(words) for form, words in labelled if words]


@dataclass(frozen=True)
class Extract:
    """What one export shows. `case` holds only the statements that the options let out."""

    case: Case
    options: ExportOptions
    entries: dict[str, StatementEntry]
    """By statement id, in the order of their numbers."""
    partial: frozenset[str]
    """The statements that have reasons which the scope leaves out, at the chosen depth."""
    omissions: str
    """A sentence that says what the depth leaves out; empty if nothing."""
    whole: Case
    """All that could be exported, in or out of the scope."""

    cut_sources: tuple[int, ...]
    """The indexes of the sources of which only the quoted words may be shown."""
    in_word: bool = False
    """Its figures are for the Word report, whose pages have no heads or legends and so hold more."""

    @cached_property
    def passages(self) -> Case:
        """The case with its `cut_sources` reduced to the quoted words, for showing surrounding text."""
        return with_passages_only(self.case, self.cut_sources)

    @cached_property
    def hierarchy(self) -> Hierarchy:
        """The hierarchy of the whole map, so a reason keeps its place when a step above it is left out."""
        return Hierarchy(replace(self.whole, issues=self.case.issues))

    @cached_property
    def has_suggestions(self) -> bool:
        return filters.has_suggestions(self.case)

    @property
    def title(self) -> str:
        return "".join(one_line(case_name(d)) for d in self.case.documents[:1]) or "Argument map"

    @property
    def details(self) -> str:
        """The line beneath the title: citation, court and date."""
        first = self.case.documents[:1]
        return " · ".join(
            clipped(part)
            for d in first
            for part in (case_reference(d), court_name(d), date_in_words(d))
            if part
        )

    def content(self, node: Node) -> CardContent:
        """What a node's card says in a figure."""
        if inference := self.case.inferences.get(node.statement):
            return CardContent("Inference", "", f"The {self.step(inference)}.", form=CardForm.UNSTATED)
        entry = self.entries[node.statement]
        content = card_content(self.case, node, Phrasing(self.options.cite_style, self.options.use_wording))
        parts = [entry.number, self._role(node.statement), *content.heading.split(" · ")]
        if entry.edited and not entry.wording:
            parts.append("edited")
        if not self.options.numbers:
            parts = [part for part in parts[1:] if part not in ("reworded", "edited")]
        footer = [f"{content.footer}."] if content.footer else []
        if node.ref in self.partial:
            footer.append(PARTLY_SHOWN)
        return content._replace(
            heading=" · ".join(filter(None, parts)),
            cite=entry.cite,
            body=entry.wording or entry.text,
            footer=" ".join(footer),
        )

    def _role(self, key: str) -> str:
        """A card's label, such as "Result", "Held" or "Rejected"; empty for a reason."""
        role = self.case.statements[key].role
        answered = any(one.relation is Relation.ATTACK for one in self.whole.reasons.get(key, ()))
        row = Row(key, key, answered=role is Role.CONTENTION and answered)
        return role_label(self.whole, row) if role.is_ruling or role is Role.CONTENTION else ""

    def step(self, inference: Inference) -> str:
        """A phrase for an inference: "step from S3, S4 to S7"."""
        premises = sorted(inference.premises, key=self.case.reading_order.__getitem__)
        start = ", ".join(self.entries[key].number for key in premises[:_MOST_NAMED])
        if len(premises) > _MOST_NAMED:
            start += " and others"
        end = self.entries[self.case.conclusion_of(inference).id].number
        if inference.target in self.case.inferences:
            return f"step from {start} about the reasons for {end}"
        return f"step from {start} {'to' if inference.relation is Relation.SUPPORT else 'against'} {end}"

    def issue_name(self, key: str) -> str:
        """The issue that a holding answers, or that another statement stands under; empty for a result."""
        statement = self.case.statements[key]
        if statement.role is Role.OUTCOME:
            return ""  # it belongs to no one issue, whichever heading it stands under
        if statement.role is Role.HOLDING:
            name = issue_name(self.hierarchy, key)
        else:
            name = statement.issue or HEADING_SEPARATOR.join(headings_over(self.case, statement.anchor))
        return one_line(name).replace(" · ", HEADING_SEPARATOR).removesuffix(".")


def extract_of(case: Case, options: ExportOptions) -> Extract:
    """The part of the case that the options choose and allow. Raises `InputError` if that is empty."""
    options = replace(options, paper=options.paper or usual_paper(case))
    shared = filters.for_sharing(case, suggestions=options.suggestions, notes=options.notes)
    chosen = in_scope(shared, options)
    if not chosen.statements:
        raise InputError(_why_empty(case, options))
    shared = replace(shared, numbers={}) if options.renumber else shared
    numbers = numbers_of(shared)
    entries = {
        key: _entry(chosen, chosen.statements[key], number, options)
        for key, number in numbers.items()
        if key in chosen.statements
    }
    # Nearly every card would be marked for what the depth leaves out, so that is said once.
    as_deep = in_scope(shared, ExportOptions(depth=options.depth))
    cut = (i for i in as_deep.inferences.values() if chosen.inferences.get(i.id) != i)
    partial = frozenset(shared.conclusion_of(inference).id for inference in cut)
    deeper = as_deep is not shared and len(_chosen_part(shared, options).statements) > len(chosen.statements)
    omissions = _OMISSIONS[options.depth] if options.depth and deeper else ""
    chosen = chosen if options.evaluations else _without_evaluations(chosen)
    sources = plan_sources(case, chosen)
    if 0 in sources.unquoted and not maps_first_source(case):
        # It would give the export its title.
        chosen = replace(chosen, documents=(Document("", (), ()), *chosen.documents[1:]))
    cut_sources = () if options.whole_sources else sources.second
    # Captions would give away their headings.
    issues = (i for i in chosen.issues if i.document not in cut_sources or i == options.issue)
    chosen = replace(chosen, issues=tuple(issues))
    return Extract(_with_printable_names(chosen), options, entries, partial, omissions, shared, cut_sources)


def _without_evaluations(case: Case) -> Case:
    """The case without beliefs and forces. A qualifier like "presumably" is argument, and stays."""
    statements = (replace(s, belief="") for s in case.statements.values() if s.belief)
    forced = (i for i in case.inferences.values() if i.qualifier.removesuffix(" Negatory") in FORCES)
    return case.with_nodes([*statements, *(replace(inference, qualifier="") for inference in forced)])


def _with_printable_names(case: Case) -> Case:
    """The case with its names and labels on one line and of bounded length."""
    speakers = (
        replace(
            s,
            speaker_name=clipped(s.speaker_name),
            belief=clipped(s.belief),
            owners=tuple(filter(None, [clipped(", ".join(s.owners))])),
        )
        for s in case.statements.values()
        if s.speaker_name or s.owners or s.belief
    )
    labels = (
        replace(i, scheme=one_line(i.scheme), qualifier=one_line(i.qualifier))
        for i in case.inferences.values()
        if i.scheme or i.qualifier
    )
    documents = tuple(
        replace(d, parties=names)
        if (names := {k: clipped(v) for k, v in d.parties.items()}) != d.parties
        else d
        for d in case.documents
    )
    return replace(case.with_nodes([*speakers, *labels]), documents=documents)


def in_scope(case: Case, options: ExportOptions) -> Case:
    """The case restricted to the options' issue or selection, and to their depth."""
    part = _chosen_part(case, options)
    depth = options.depth or Depth.ALL
    shown = {key for key, statement in part.statements.items() if depth.shows(statement.role)}
    return part if len(shown) == len(part.statements) else filters.restrict(part, shown)


def _chosen_part(case: Case, options: ExportOptions) -> Case:
    if options.issue:
        return filters.restrict(case, filters.issue_statements(case, options.issue))
    if options.selection is None:
        return case
    keys = (
        filters.with_all_premises(case, options.selection) if options.with_reasons else set(options.selection)
    )
    return filters.restrict(case, keys)


def _why_empty(case: Case, options: ExportOptions) -> str:
    part = "this issue" if options.issue else "the case" if options.selection is None else "the selection"
    if in_scope(filters.without_rejected(case), options).statements:
        return f"nothing in {part} has been accepted yet: review the suggestions, or include them"
    return f"there is nothing to export: {part} has no statements"


def _speaker(case: Case, statement: Statement) -> str:
    """The speaker's name. A separate opinion's judge comes from the source if the map names none."""
    anchor = statement.anchor
    opinion = case.documents[anchor.document].opinion_at(anchor.start) if anchor else None
    unnamed = statement.speaker is Speaker.SEPARATE_OPINION and not statement.speaker_name
    if unnamed and opinion and opinion.stance is not Stance.MAJORITY:
        if opinion.judge:
            return speaker_label(case, replace(statement, speaker_name=opinion.judge))
        if opinion.stance is not Stance.UNKNOWN:
            return f"{opinion.stance.capitalize()} opinion"
    return speaker_label(case, statement)


def _entry(case: Case, statement: Statement, number: str, options: ExportOptions) -> StatementEntry:
    anchor, text = statement.anchor, one_line(quotation(case, statement))
    source = case.documents[anchor.document].text[anchor.start : anchor.end] if anchor else ""
    return StatementEntry(
        number=number,
        speaker=clipped(_speaker(case, statement)),
        cite=clipped(pin_cite(case, statement, options.cite_style)),
        text=text,
        wording=one_line(statement.wording) if options.use_wording else "",
        source=text if source == statement.text else one_line(source),
        note=one_line(statement.note),
        unstated=statement.unstated,
        suggested=statement.state is State.SUGGESTED,
    )
