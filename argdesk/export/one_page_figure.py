"""Any scope as one figure on one page. It leaves out the deepest cards first, then shortens, and says so."""

from collections import Counter
from itertools import groupby
from typing import NamedTuple

from argdesk.diagram.geometry import Rect
from argdesk.diagram.tree_card_content import REJECTED, describe_hidden
from argdesk.domain.argument import Role
from argdesk.domain.errors import InputError
from argdesk.domain.progress import Progress
from argdesk.export.extract import Extract
from argdesk.export.line_breaking import break_lines, stacked
from argdesk.export.outline import Outline
from argdesk.export.page_frame import SPACE, PageFrame
from argdesk.export.page_model import Fill, PageBlock, PageSet, PlacedBlock, Text
from argdesk.export.quoting import FOOTNOTE_OMITTED
from argdesk.export.text_formatting import Run, one_line
from argdesk.paint.palette import blend
from argdesk.paint.print_painter import PLAIN, STRONG
from argdesk.paint.typesetting import CUT_MARK

_STEP, _DEEPEST, _LABEL, _INSET = 16, 6, 72, 8
_LENGTHS = (12, 8, 6, 5, 4, 3, 2, 1)  # in lines, for a card
_FOOT_LINES = 3
_MOST_TRIED = 200  # more cards than any page holds


class _Spacing(NamedTuple):
    padding: float
    gap: float


_USUAL, _TIGHT = _Spacing(4, 5), _Spacing(0, 1)


class OnePageFigure:
    """An extract fitted to one page. Raises `InputError` if its results and holdings alone do not fit."""

    def __init__(self, extract: Extract, progress: Progress) -> None:
        self.extract, self.frame, self.outline = extract, PageFrame(extract), Outline(extract)
        self._levels = dict(self.outline.walk())
        self._lines: dict[tuple[str, int], tuple[list[PageBlock], bool]] = {}
        holdings = (key for key in self._levels if self.outline.statements[key].role is Role.HOLDING)
        # Holdings on one issue have its name once.
        self._titles = {next(keys): title for title, keys in groupby(holdings, self.outline.issue_title)}
        options = extract.options
        words = one_line(options.caption) or self._usual_caption()
        runs = [Run(f"Figure {options.first_figure}. ", strong=True), Run(words)]
        self.caption = f"Figure {options.first_figure}. {words}"
        self.body = stacked(break_lines(self.frame, runs, PLAIN, 0, self.frame.width))
        self.body.height += _USUAL.gap
        room = (
            self.frame.room - self.body.height - SPACE - _FOOT_LINES * self.frame.typesetter.small.line_height
        )
        shown, spacing = self._choose(room, progress)
        self._draw(shown, spacing)
        self.left_out = self._omissions_note(shown)
        if self.left_out:
            foot = self.frame.text(self.left_out, colour=self.frame.palette.muted, most=_FOOT_LINES)
            foot.space_above = SPACE / 2
            self.body.add(foot)

    def pages(self, *, trimmed: bool) -> PageSet:
        return self.frame.assemble([(self.body, PageBlock())], trimmed=trimmed)

    def _usual_caption(self) -> str:
        if (issue := self.extract.options.issue) and issue.title:
            return f"{one_line(issue.title)}: what was decided, and why."
        decided = {"Result", "Held"} & set(self.outline.labels.values())
        return (
            "What was decided, and why."
            if decided
            else "The argument, with each reason beneath its conclusion."
        )

    def _choose(self, room: float, progress: Progress) -> tuple[dict[str, int], _Spacing]:
        """The statements to show, each with its limit in lines, and the spacing.

        Every result and holding is shown, and then from the top down whatever else fits in `room`.
        """
        outline, statements = self.outline, self.outline.statements
        rulings = {key for key, statement in statements.items() if statement.role.is_ruling}
        shown = rulings or set(outline.children[None][:1])
        tries = [*((most, _USUAL) for most in _LENGTHS[:-1]), (2, _TIGHT), (1, _USUAL), (1, _TIGHT)]
        for most, spacing in tries if len(shown) < _MOST_TRIED else ():
            if (left := room - sum(self._height(key, most, spacing) for key in shown)) >= 0:
                break
        else:
            raise InputError(
                f"one page cannot hold its {len(shown)} results and holdings at 9 pt: choose one issue"
            )
        if most < _LENGTHS[0]:
            return self._lengthened(dict.fromkeys(shown, most), left, spacing), spacing
        places = {key: n for keys in outline.children.values() for n, key in enumerate(keys)}
        depths: dict[str, int] = {}
        for key in self._levels:
            parent = outline.parents[key]
            depths[key] = 0 if key in rulings else depths[parent] + 1 if parent else 1

        def rank(key: str) -> tuple[bool, int, int]:
            return statements[key].role is Role.DETAIL, depths[key], places[key]

        others = sorted((key for key in self._levels if key not in shown), key=rank)[:_MOST_TRIED]
        full_at = None
        for done, key in enumerate(others):
            progress(done / len(others))
            if full_at and rank(key)[:2] > full_at:
                break
            # A card comes with the steps that lead to it, or it would seem to support something else.
            needed, above = [key], outline.parents[key]
            while above and above not in shown:
                needed.append(above)
                above = outline.parents[above]
            height = sum(self._height(one, most, spacing) for one in needed if one not in shown)
            if height <= left:
                shown, left = shown.union(needed), left - height
            else:
                full_at = rank(key)[:2]
        return dict.fromkeys(shown, most), spacing

    def _lengthened(self, shown: dict[str, int], left: float, spacing: _Spacing) -> dict[str, int]:
        """`shown` with the height that is `left` given to its cards, a line at a time from the top."""
        for most in range(min(shown.values()) + 1, _LENGTHS[0] + 1):
            for key in (key for key in self._levels if key in shown):
                if (
                    more := self._height(key, most, spacing) - self._height(key, shown[key], spacing)
                ) <= left:
                    shown[key], left = most, left - more
        return shown

    def _indent(self, key: str) -> float:
        deepest = min(_DEEPEST, int(self.frame.width / 6 / _STEP))
        return _STEP * min(self._levels[key], deepest)

    def _height(self, key: str, most: int, spacing: _Spacing) -> float:
        return sum(line.height for line in self._card_lines(key, most)[0]) + 2 * spacing.padding + spacing.gap

    def _card_lines(self, key: str, most: int) -> tuple[list[PageBlock], bool]:
        """A card's lines, and whether its words are cut. The pin-cite and the marks always stay."""
        if (key, most) in self._lines:
            return self._lines[key, most]
        outline, x = self.outline, self._indent(key) + _INSET + _LABEL
        title = self._titles.get(key, "") if most > 2 else ""
        speaker, cite = outline.speaker(key), self.extract.entries[key].cite
        whole = outline.words(key, opens_sentence=not speaker)
        words = whole.removesuffix(FOOTNOTE_OMITTED).split(" ")
        omitted = FOOTNOTE_OMITTED if whole.endswith(FOOTNOTE_OMITTED) else ""
        bare = cite if cite.startswith("[") else ""  # it has brackets of its own
        remarks = "; ".join(filter(None, ("" if bare else cite, omitted.strip(" ()"), *outline.remarks(key))))
        after = (f" {bare}" if bare else "") + (f" ({remarks})" if remarks else "")
        stop = "" if title.endswith(("?", "!", ":")) else "."

        def lines(count: int) -> list[PageBlock]:
            kept = " ".join(words[:count])
            if count < len(words):
                kept += f" {CUT_MARK}”" if kept.startswith("“") else f" {CUT_MARK}"
            runs = [
                Run(f"{title}{stop} " if title else "", strong=True),
                Run(f"{speaker}: " if speaker else "", italic=True),
            ]
            return break_lines(
                self.frame, [*runs, Run(kept + after)], PLAIN, x, self.frame.width - x - _INSET
            )

        fewest, count = 1, min(len(words), 40 * most)
        while len(lines(count)) > most and fewest < count:
            middle = (fewest + count + 1) // 2
            fewest, count = (middle, count) if len(lines(middle)) <= most else (fewest, middle - 1)
        self._lines[key, most] = lines(count), count < len(words)
        return self._lines[key, most]

    def _draw(self, shown: dict[str, int], spacing: _Spacing) -> None:
        body, palette, outline = self.body, self.frame.palette, self.outline
        boxes: dict[str, Rect] = {}
        for key in (key for key in self._levels if key in shown):
            statement, label, x = outline.statements[key], outline.labels[key], self._indent(key)
            height = self._height(key, shown[key], spacing) - spacing.gap
            boxes[key] = box = Rect(x, body.height + spacing.gap, self.frame.width - x, height)
            speaker_colour = palette.speakers[statement.speaker]
            against = label in (REJECTED, "Objection", "Undercuts")
            tint = blend(speaker_colour, palette.paper, 0.09) if statement.role.is_ruling else palette.paper
            if (above := boxes.get(outline.parents[key] or "")) and above.x < x:
                lane, middle = above.x + _STEP / 2, box.y + spacing.padding + 8
                body.items.append(Fill(Rect(lane, above.bottom, 1, middle - above.bottom), palette.outline))
                body.items.append(Fill(Rect(lane, middle, x - lane, 1), palette.outline))
            body.items += [Fill(box, tint, palette.rule), Fill(box._replace(width=3), speaker_colour)]
            top = box.y + spacing.padding
            body.items.append(
                Text([label], x + _INSET, top, STRONG, palette.attack if against else palette.ink)
            )
            body.items.append(PlacedBlock(stacked(self._card_lines(key, shown[key])[0]), 0, top))
            body.height = box.bottom

    def _omissions_note(self, shown: dict[str, int]) -> str:
        """The sentences that say what was left out or shortened; empty if nothing was."""
        roles = Counter(s.role for key, s in self.outline.statements.items() if key not in shown)
        hidden = describe_hidden(tuple((role, roles[role]) for role in Role if role in roles)).replace(
            " · ", ", "
        )
        cut = sum(self._card_lines(key, most)[1] for key, most in shown.items())
        sentences = [f"Left out to fit the page: {hidden}."] if hidden else []
        if cut:
            sentences.append(f"{cut} card{'s are' if cut > 1 else ' is'} shortened at {CUT_MARK}.")
        return " ".join(sentences)
