"""Which of the lines that read as bylines really open an opinion of this court.

Judges' names also stand in captions, headings, quotations, running heads, signatures and transcripts.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import islice, pairwise

from argdesk.domain.document import BlockKind, Document, Stance
from argdesk.text.bylines import LONGEST_BYLINE, Byline, byline_in
from argdesk.text.courts import CourtProfile
from argdesk.text.judges import LARGEST_BENCH, surname
from argdesk.text.judges_votes import states_a_vote, unquoted
from argdesk.text.patterns import OPENING_QUOTES, LazyPattern, layout_pattern
from argdesk.text.sentences import is_running_text

LONGEST_COVER = 2500
"""Characters of caption and counsel."""

_LONGEST_HEADNOTE = 30_000
_SHORTEST_REASONS = 300
_FIRST_PERSON = LazyPattern(
    r"\b(?:(?:I|[Ww]e) (?:would|agree|hold|think|consider|conclude|affirm|reverse|do not|have|am|are)"
    r"|[Ii]n (?:my|our) (?:view|judgment|opinion))\b"
)
_BYLINE_CONTINUES = LazyPattern(
    r"\(?(?:[Cc]oncurring|[Dd]issenting|with whom|specially)\b(?! [A-Z]|.?opinion)|delivered|announced"
    r"|for the|(?:AND|JOINED|OF) "
)
_LEADING_PAGE_OR_NUMBER = LazyPattern(r"^(?:\s|\[?\*+\d+\]?|[{\[]?¶ ?\d+[}\].]? |\d{1,3} (?=[A-Z]{3}\w*, ))+")
_JOINERS_CONTINUE = LazyPattern(r"\b(?:with whom|joined by)\b[^:)]{0,300}(?<![.:)])$")
_FIRST_PERSON_SINGULAR = LazyPattern(r"\bI (?!\()[a-z]|\b[Ii]n my (?:view|opinion|judgment)\b")
_LEADS_IN = LazyPattern(r"(?: \S+){3}[a-z]:$")


def _differ(one: Byline, other: Byline) -> bool:
    return {*map(surname, one.judges)}.isdisjoint(map(surname, other.judges))


def _may_list_opinions(line: str) -> bool:
    """Whether a line such as "Dissent by Judge Alm" is set as a cover sets it, and not as a heading."""
    return bool(re.search(r"(?<!joined) by\b", line)) and not re.search(r"(?<!by):", line)


def in_first_person(text: str) -> bool:
    """Whether judges speak in the text ("I would", "we hold"), as they do not in a headnote."""
    return len(list(islice(_FIRST_PERSON.finditer(text), 2))) == 2


def speaks_alone(text: str) -> bool:
    """Whether a writer says "I" near the start of the text, outside quotations, as a bench does not."""
    return bool(_FIRST_PERSON_SINGULAR.search(unquoted(text[:LONGEST_COVER])))


class BylineFinder:
    """Finds the bylines that open opinions. `lines` are the texts of the document's blocks."""

    def __init__(
        self, document: Document, lines: Sequence[str], bench: Sequence[str], court: CourtProfile
    ) -> None:
        self._document, self._blocks, self._lines, self._court = document, document.blocks, lines, court
        self._bench = {surname(judge) for judge in bench}
        self.later_remarks: set[int] = set()
        """The blocks at which, in a transcript, a judge who has given judgment speaks again."""
        self.bare_votes: set[int] = set()
        """The bylines that record a vote which no reasons follow."""

    def find(self, first: int) -> dict[int, Byline]:
        """The bylines by the index of their block, from block `first` on."""
        lines = self._lines
        orders = (k for k in reversed(range(len(lines))) if layout_pattern("operative").match(lines[k]))
        if self._court.house_style and (order := next(orders, None)) is not None:
            # Before its order, such a court may head a passage with a national judge's dissent.
            # "THE COURT" within the order opens nothing: its reasons came first.
            found = {k: each for k, each in self._candidates(order) if each.stance is not Stance.MAJORITY}
        else:
            found = dict(self._candidates(first))
        if self._court.announces_opinions and any(each.announced for each in found.values()):
            found = self._announced(found)
        kept: dict[int, Byline] = {}
        heading = None
        for index, after in pairwise([*found, len(lines)]):
            byline = found[index]
            # Above another judge's byline, "Dissent by Judge Alm" only lists the opinions.
            if heading and not (heading.judges and byline.judges and _differ(heading, byline)):
                byline = byline._replace(
                    judges=byline.judges or heading.judges,
                    stance=heading.stance if byline.stance is Stance.UNKNOWN else byline.stance,
                    separate=True,
                )
            heading = None
            if byline.vote:
                self._keep_vote(kept, index, after, byline)
            elif self._has_words(index, after, byline):
                self._keep(kept, index, byline)
            elif byline.separate and after == index + 1:
                heading = byline
        return kept

    def _text(self, first: int, after: int) -> str:
        return " ".join(self._lines[first:after])

    def _is_on_bench(self, byline: Byline) -> bool:
        return any(surname(judge) in self._bench for judge in byline.judges)

    def _candidates(self, first: int) -> Iterator[tuple[int, Byline]]:
        lines, taken, is_first, court_is_due = self._lines, -1, True, False
        for index in range(first, len(lines)):
            block = self._blocks[index]
            line = _LEADING_PAGE_OR_NUMBER.sub("", lines[index][block.body - block.start :])
            line = line.replace(", in dissent:", ", dissenting:")
            below = lines[index + 1] if index + 1 < len(lines) else ""
            goes_on = len(line) < LONGEST_BYLINE and (
                line.endswith(("delivered by", "delivered by:"))
                or _BYLINE_CONTINUES.match(below)
                or (("with whom" in line or "joined by" in line) and _JOINERS_CONTINUE.search(line))
            )
            joined = byline_in(f"{line} {below}") if goes_on else None
            byline = joined or byline_in(line)
            # A sentence may be broken after a name.
            broken = not joined and below[:1].islower() and not line.isupper() and not line.endswith(":")
            if (
                byline
                and index != taken
                and (byline.words or not broken)
                and not (byline.vote and is_first and self._blocks[index].start < LONGEST_COVER)
                and (
                    self._is_credible(index, byline, is_first)
                    or (court_is_due and line.startswith("PER CURIAM"))
                )
            ):
                # Where a dissent is printed first, the court has yet to speak.
                at_top = is_first and not any(map(is_running_text, lines[first:index]))
                court_is_due = byline.separate and (at_top or court_is_due)
                taken, is_first = index + bool(joined), False
                yield index, byline

    def _is_credible(self, index: int, byline: Byline, is_first: bool) -> bool:
        """Whether a byline's judge and position fit an opinion of this court."""
        if self._is_on_bench(byline):
            return True
        block, line = self._blocks[index], self._lines[index]
        at_top = is_first and block.start < LONGEST_COVER
        if byline.announced:
            return (
                at_top
                or self._court.announces_opinions
                or (bool(self._document.court) and (is_first or line.endswith("by")))
            )
        if block.kind is BlockKind.QUOTATION or byline.words.startswith(tuple(OPENING_QUOTES)):
            return False
        if index and _LEADS_IN.search(self._lines[index - 1][-80:]):
            # A judge is being quoted, unless the reporter is bringing in one who wrote later.
            return self._lines[index - 1].startswith("The separate opinion") and line.isupper()
        if not byline.judges and byline.stance is Stance.MAJORITY:
            return is_first and not in_first_person(
                self._document.text[: min(block.start, _LONGEST_HEADNOTE)]
            )
        if not byline.judges and index and self._lines[index - 1].startswith(f"{line} by:"):
            return True  # as Lexis heads a separate opinion
        if line.startswith(("Dissent by:", "Concur by:")):
            return not is_first
        if not byline.judges and not byline.emphatic:  # "Dissent", alone on a line
            following = self._lines[index + 1 : index + 3]
            # "DISSENT" may head the court's answer to one; a longer title in capitals does not.
            titled = line.isupper() and len(re.split("[ /]", line)) > 1
            titled &= not is_first or speaks_alone(" ".join(following))
            return self._court.house_style or (
                len(self._bench) != 1
                and (titled or any(states_a_vote(each) or byline_in(each) for each in following))
            )
        if at_top:
            return not (byline.separate and _may_list_opinions(line))
        if self._bench and byline.judges and not re.search(r"[A-Z]{3}", line[:40]):
            # The caption may list only part of the bench, but one who is not listed needs more to show.
            numbered_below = any(each.number for each in self._blocks[index + 1 : index + 3])
            return (line.endswith(":") and numbered_below) or (byline.separate and len(self._bench) < 3)
        return byline.emphatic

    def _announced(self, found: dict[int, Byline]) -> dict[int, Byline]:
        """Only the bylines that the reporter announces, with stances from the dissenters in the headnote."""
        cover = min(index for index, each in found.items() if each.announced)
        held = re.findall(r"\bHeld(?::| \(([^()]{3,120}) dissenting)", self._text(0, cover))
        dissenters = " ".join(held).lower()
        return {
            index: each._replace(stance=Stance.DISSENTING)
            if each.separate and each.judges and surname(each.judges[0]) in dissenters
            else each._replace(stance=Stance.CONCURRING)
            if held and each.separate and each.judges and each.stance is Stance.UNKNOWN
            else each
            for index, each in found.items()
            if (each.announced and (each.judges or each.joined_by or index == cover))
            or (
                index > cover and each.words and (self._is_on_bench(each) or each.stance is Stance.DISSENTING)
            )
        }

    def _has_words(self, index: int, after: int, byline: Byline) -> bool:
        """Whether an opinion's text follows the byline, so that it is no signature or name in a list."""
        rest_of_line = self._lines[index][LONGEST_BYLINE:] if byline.words else ""
        text = f"{byline.words}{rest_of_line} {self._text(index + 1, after)}".strip()
        if byline.separate or byline.stance is Stance.MAJORITY:
            return bool(re.search(r"[a-z]{2}", text))
        if any(block.number for block in self._blocks[index:after]):
            return True
        if len(text) < LONGEST_COVER and states_a_vote(text):
            return True
        on_cover = self._blocks[index].start < LONGEST_COVER
        if on_cover and after < len(self._lines) and len(text) < LONGEST_COVER:
            return False
        enough = on_cover or len(text) > _SHORTEST_REASONS
        return enough and any(map(is_running_text, (byline.words, *self._lines[index + 1 : after])))

    def _keep_vote(self, kept: dict[int, Byline], index: int, after: int, byline: Byline) -> None:
        """Add a recorded vote to `kept`, unless the court's own text follows, as its footnotes do."""
        text = f"{byline.words} {self._text(index + 1, after)}"
        if _FIRST_PERSON_SINGULAR.search(text, 0, LONGEST_COVER):
            self._keep(kept, index, byline)
        elif len(text) < _SHORTEST_REASONS and (kept or after == len(self._lines)):
            self.bare_votes.add(index)
            kept[index] = byline
        else:
            while kept and next(reversed(kept)) in self.bare_votes:
                kept.popitem()

    def _keep(self, kept: dict[int, Byline], index: int, byline: Byline) -> None:
        """Add a byline, unless it only repeats the name of a judge who has begun."""
        names = [surname(judge) for judge in byline.judges]
        recent = list(islice(reversed(kept), LARGEST_BENCH))[::-1]
        same = (k for k in recent if names and [surname(judge) for judge in kept[k].judges] == names)
        earlier = next(same, None)
        if earlier is None:
            kept[index] = byline
            return
        end = next((k for k in recent if k > earlier), index)
        short = self._blocks[end].start - self._blocks[earlier].start < LONGEST_COVER
        unnumbered = short and not any(block.number for block in self._blocks[earlier:end])
        listed = earlier == next(iter(kept)) and end != index and kept[earlier].separate
        if (
            earlier in self.bare_votes
            or (listed and _may_list_opinions(self._lines[earlier]))
            or (unnumbered and not states_a_vote(self._text(earlier, end)))
        ):
            del kept[earlier]
            kept[index] = byline
        elif byline.words and not byline.separate and not states_a_vote(byline.words):
            self.later_remarks.add(index)
        elif end != index or (byline.separate and not kept[earlier].separate):
            kept[index] = byline
