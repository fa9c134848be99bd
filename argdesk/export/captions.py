"""What a figure's caption says: the analyst's words, or else the issue and what the figure shows."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from textwrap import shorten

from argdesk.diagram.pagination import Figure
from argdesk.domain.argument import Relation, Role, Speaker, Statement
from argdesk.domain.case import Case
from argdesk.domain.errors import InputError
from argdesk.export.extract import HEADING_SEPARATOR, Extract
from argdesk.export.text_formatting import one_line

_NOUNS = {Role.OUTCOME: "result", Role.HOLDING: "holding", Role.CONTENTION: "argument"}
_LONGEST_HEADING = 80
_PLACES = ("[", "§", "¶", "para", "p. ", "pp. ", "n. ")


def with_caption(case: Case, figure: Figure, words: str) -> Case:
    """The case with these words as the figure's caption. Empty words restore the usual caption."""
    parts = [*case.captions.get(figure.subject, ()), *[""] * (figure.part + 1)]
    parts[figure.part] = one_line(words)
    while parts and not parts[-1]:
        parts.pop()
    captions = case.captions | {figure.subject: tuple(parts)}
    return replace(case, captions={subject: given for subject, given in captions.items() if given})


def with_captions(case: Case, figures: Sequence[Figure], captions: Mapping[int, str]) -> Case:
    """The case with new captions, given by figure number. Raises `InputError` for an unknown number."""
    numbered = {figure.number: figure for figure in figures}
    for number, words in captions.items():
        if number not in numbered:
            raise InputError(f"there is no Figure {number}: they run from {min(numbered)} to {max(numbered)}")
        case = with_caption(case, numbered[number], words)
    return case


class Captions:
    """Writes the captions of an extract's figures."""

    def __init__(self, extract: Extract) -> None:
        self._extract = extract
        self._issues: dict[str, str] = {}
        self._usual: dict[str, str] = {}

    def words(self, figure: Figure) -> str:
        """The figure's caption, without "Figure 1."."""
        given = self._extract.case.captions.get(figure.subject, ())
        if figure.part < len(given) and given[figure.part]:
            return one_line(given[figure.part])
        if figure.subject not in self._usual:
            self._usual[figure.subject] = one_line("".join(given[:1])) or self._describe(figure)
        first = self._usual[figure.subject]
        return f"{first.removesuffix('.')}, continued." if figure.part else first

    def issue(self, figure: Figure) -> str:
        """The name of the issue that the figure belongs to; empty if it has none."""
        if figure.subject not in self._issues:
            case = self._extract.case
            inference = case.inferences.get(figure.subject)
            key = case.conclusion_of(inference).id if inference else figure.subject
            headings = self._extract.issue_name(key).split(HEADING_SEPARATOR) if key else ()
            self._issues[figure.subject] = HEADING_SEPARATOR.join(
                shorten(h, _LONGEST_HEADING, placeholder="…") for h in headings
            )
        return self._issues[figure.subject]

    def _describe(self, figure: Figure) -> str:
        case = self._extract.case
        if not figure.subject:
            return "Statements not linked to any other."
        statement = case.statements.get(figure.subject)
        subject = (
            self._named(statement)
            if statement
            else f"the {self._extract.step(case.inferences[figure.subject])}"
        )
        relations = {reason.relation for reason in case.reasons[figure.subject]}
        if Relation.ATTACK not in relations:
            words = f"reasons for {subject}"
        elif statement and statement.role is Role.CONTENTION:
            words = f"{subject}, and the answer to it"
        else:
            words = f"{'reasons for and against' if len(relations) > 1 else 'objections to'} {subject}"
        issue = self.issue(figure)
        return f"{issue}: {words}." if issue else f"{words[0].upper()}{words[1:]}."

    def _named(self, statement: Statement) -> str:
        """A phrase for a statement: "the holding at [27]", or "the argument at § 5 (Government)"."""
        entry, noun = self._extract.entries[statement.id], _NOUNS.get(statement.role, "point")
        understood = statement.speaker in (Speaker.COURT, Speaker.UNATTRIBUTED) and not statement.speaker_name
        asides, name = [] if understood else [entry.speaker], f"the {noun}"
        if entry.cite.startswith((*_PLACES, "at ")):
            name += f" at {entry.cite.removeprefix('at ')}"
        elif entry.cite:
            asides.append(entry.cite)
        elif self._extract.options.numbers and statement.role is not Role.OUTCOME:
            asides.insert(0, entry.number)  # nothing else tells it from the others
        return f"{name} ({', '.join(asides)})" if asides else name
