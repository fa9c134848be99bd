"""Decides which paragraphs are headings, and the level of each."""

import re
from collections.abc import Collection, Container, Mapping, Sequence
from itertools import groupby, takewhile

from argdesk.text.bylines import byline_in, opens_opinion
from argdesk.text.paragraph_numbers import PrintedNumber
from argdesk.text.patterns import (
    LIST_MARKER,
    OPENING_QUOTES,
    LazyPattern,
    ends_sentence,
    layout_pattern,
    layout_words,
)

_LONGEST = 300
_LONGEST_UNMARKED = 110
_DEEPEST_STACK = 6  # headings in a row; more is a list of names or a table
_DASHED_MARKER = re.compile(r"\([A-H]\d\)(?= )|(?:[IVX]{1,5}|[A-H])(?: [-–—](?= )|$|\.(?=[A-Z][a-z]|“))")
_ROMAN = re.compile(r"[ivxl]+", re.IGNORECASE)
_ITEM_END = re.compile(r"(?:[;,](?: (?:and|or|and/or))?|[-–—])$")
_ITEM_IN_LINE = LazyPattern(r"(?<=[:;?] )\(?\w{1,4}\)(?= )")
_LONGEST_ITEM = 600
_PART_MARKER = re.compile(r"(?:[IVX]+|[A-H])\.")
_PLAIN_SENTENCE = re.compile(
    r"(?:\d+\.? )?(?!Ground|Issue|Question|Point)[A-Z][a-z]* [a-z]+ [a-z].*[a-z]\.\d{0,2}"
)
_DOT_LEADER = re.compile(r"\. ?\. ?\. ?\.|…|_{3}")


def _marker(paragraph: str) -> str:
    """The number, letter or bullet that a paragraph begins with; empty if none."""
    found = _DASHED_MARKER.match(paragraph) or LIST_MARKER.match(paragraph)
    return found[0] if found else ""


def _is_capitals(title: str) -> bool:
    # "ARTICLE 6 PARA. 1 (art. 6-1)" and "PROTOCOL No. 1" are in capitals.
    capitals = sum(map(str.isupper, title)) > max(2, 2 * sum(map(str.islower, title)))
    return capitals and not title.startswith("The ")


def _opens_part(paragraph: str) -> bool:
    """Whether a paragraph heads an opinion, an annex or a main part of the judgment."""
    if layout_pattern("opinion_heading").fullmatch(paragraph):
        return paragraph.isupper() or not ends_sentence(paragraph)
    if annex := layout_pattern("annex").match(paragraph):
        return annex.end() == len(paragraph)
    if paragraph.isupper() and layout_pattern("part_heading").fullmatch(paragraph):
        return True
    # A name in capitals and no more may be a signature, or one of the bench.
    marked = paragraph.endswith((":", ")")) or "ing" in paragraph[-40:]
    return marked and bool(
        (byline := byline_in(paragraph))
        and byline.emphatic
        and byline.judges
        and not byline.words
        and not (byline.announced or byline.vote)
        and (byline.separate or "with whom" in paragraph.lower() or paragraph.endswith(":"))
    )


def looks_like_heading(paragraph: str) -> bool:
    """Whether a paragraph is worded and punctuated as a heading, wherever it stands."""
    if len(paragraph) > _LONGEST or paragraph[0] in OPENING_QUOTES:
        return False
    if _PLAIN_SENTENCE.fullmatch(paragraph):
        return False
    if _opens_part(paragraph):
        return True
    if layout_pattern("order_opening").match(paragraph):
        return _is_capitals(paragraph)
    marker = _marker(paragraph)
    title = paragraph[len(marker) :].strip()
    if not title:
        return marker[0].isupper()
    if layout_pattern("issue_label").match(title) and title[-1] not in ",;:" and not _ITEM_END.search(title):
        return not re.search(r"[a-z]{2}\. [A-Z]", title[12:])
    if marker in ("•", "·", "▪"):
        return False
    first = title.lstrip(OPENING_QUOTES)[:1]
    if not first.isupper() or title[-1] in ",;" or title.endswith("and/or") or _DOT_LEADER.search(title):
        return False
    return (
        _ends_as_heading(title, marker)
        and title.rsplit(None, 1)[-1] not in layout_words("dangling")
        and not layout_pattern("not_heading").fullmatch(title)
    )


def _ends_as_heading(title: str, marker: str) -> bool:
    if title[-1] == "?":
        return ". " not in title and len(title) < 160
    if title[-1] in ":-–—" or ends_sentence(title):
        return _is_capitals(title) and (bool(marker) or title[-1] == ":") and len(title) < 100
    return (
        bool(marker) or _is_capitals(title) or (len(title) < 2 * _LONGEST_UNMARKED and ". " not in title[20:])
    )


def is_punctuated_heading(paragraph: str, above: str, *, bold: bool) -> bool:
    """Whether a line such as "Legal framework:" is a heading, given that a numbered paragraph follows.

    `above` is the paragraph before it.
    """
    if (
        len(paragraph) > _LONGEST
        or above.endswith((":", ";", ","))
        or layout_pattern("quotation_lead").search(paragraph)
    ):
        return False
    if paragraph[0].isupper() and layout_pattern("punctuated_heading").fullmatch(paragraph):
        return True
    title = paragraph[len(_marker(paragraph)) :].strip()
    bold = bold and title[:1].isalnum() and not _ITEM_END.search(title) and not byline_in(paragraph)
    small = (
        title != paragraph and re.fullmatch(r"[a-z]+(?: [\w’']+){0,7}", title) and not _ITEM_END.search(title)
    )
    return ends_sentence(above) and bool(
        bold
        or small
        or layout_pattern("heading_before_number").fullmatch(title)
        or layout_pattern("issue_label").match(title)
    )


def may_be_heading(paragraph: str) -> bool:
    """Whether a paragraph that its file styles as a heading can really be one."""
    if looks_like_heading(paragraph):
        return True
    if (
        _ITEM_END.search(paragraph)
        or layout_pattern("not_heading").fullmatch(paragraph)
        or not any(map(str.isalpha, paragraph))
    ):
        return paragraph.isdecimal()
    if paragraph[0].islower() and not _marker(paragraph):
        return paragraph.isalpha() and len(paragraph) > 4  # its style shows it in capitals
    if paragraph[-1] == ":" and paragraph[0].islower():
        return False
    sentence = ends_sentence(paragraph) or paragraph[-1] in ":;,"
    return len(paragraph) < (40 if sentence else _LONGEST) and not (sentence and paragraph[0].isdigit())


def sub_paragraphs(paragraphs: Sequence[str], numbers: Mapping[int, PrintedNumber]) -> set[int]:
    """The indexes of paragraphs that are numbered as parts of the one above: "13.2." under [13]."""
    found, number = set(), ""
    for index, paragraph in enumerate(paragraphs):
        if index in numbers:
            number = numbers[index].label
        # Near the start, a heading's own number may be the same by chance.
        elif (
            len(number) > 1
            and paragraph.startswith(f"{number}.")
            and paragraph[len(number) + 1 :][:1].isdigit()
        ):
            found.add(index)
    return found


def find_headings(
    paragraphs: Sequence[str], likely: Sequence[bool], numbered: Collection[int], styled: Container[int]
) -> list[int]:
    """The indexes of the `likely` paragraphs that stand where a heading can.

    `numbered` are the indexes of numbered paragraphs, and `styled` of those that the file styles as headings.
    """
    prose = [index for index, paragraph in enumerate(paragraphs) if len(paragraph) > _LONGEST_UNMARKED]
    # Where full stops were lost, the lack of one says nothing.
    punctuated = 2 * sum(not paragraphs[index][-1].isalnum() for index in prose) >= len(prose)
    long = (index for index in prose if len(paragraphs[index]) > _LONGEST)
    body = min(
        numbered, default=next((at for at in long if not layout_pattern("notice").match(paragraphs[at])), 0)
    )
    last_number = max(numbered, default=-1)
    headings = []
    for is_likely, group in groupby(range(len(paragraphs)), key=likely.__getitem__):
        whole = list(group)
        run = _without_lines_above(paragraphs, whole, in_caption=whole[0] < body) if is_likely else []
        certain = [index for index in run if _is_certain_heading(paragraphs[index])]
        after = whole[-1] + 1
        if not run or len(run) > _DEEPEST_STACK or after == len(paragraphs):
            # A table may run straight into the next heading.
            found = certain or [
                index for index in run[-1:] if after in numbered and _ends_table(paragraphs, index)
            ]
        elif after in numbered or certain:
            found = run
        elif after < last_number:
            found = _between_numbers(paragraphs, run) if after > body else []
        elif _leads_into_prose(paragraphs, run):
            found = [index for index in run if _stands_out(paragraphs[index], punctuated)]
        else:
            found = []
        vouched = (
            _after_list(paragraphs, whole)
            if is_likely and whole[0] >= body
            else run
            if after >= body or not numbered
            else []
        )
        headings += sorted({*found, *(index for index in vouched if index in styled)})
    return headings


def _ends_table(paragraphs: Sequence[str], index: int) -> bool:
    return paragraphs[index - 1][-1].isdigit() and paragraphs[index].replace(" ", "").isalpha()


def _without_lines_above(paragraphs: Sequence[str], run: list[int], *, in_caption: bool) -> list[int]:
    """A run of likely headings, less the signatures, list item or caption lines that it begins with."""
    for position, index in enumerate(run):
        if _is_certain_heading(paragraphs[index]):
            # A Scottish caption names the parties after the judge.
            scottish = in_caption and paragraphs[index].startswith("OPINION OF L")
            return [index] if scottish else run[position:]
    if in_caption:
        kept = takewhile(lambda index: not _is_caption_line(paragraphs[index]), reversed(run))
        return list(kept)[:3][::-1]
    return _after_list(paragraphs, run)


def _is_caption_line(paragraph: str) -> bool:
    return bool(layout_pattern("caption_line").search(paragraph)) and not layout_pattern("issue_label").match(
        paragraph
    )


def _after_list(paragraphs: Sequence[str], run: list[int]) -> list[int]:
    """The run without the items, or the rows of a table, that belong to the paragraph above it."""
    above = paragraphs[run[0] - 1] if run[0] else "."
    introduced = above.endswith(":") and not opens_opinion(above)
    listed = (
        introduced or above.endswith((";", "; and", "; or", "; and/or", "–", "—"))
    ) and not _is_capitals(paragraphs[run[0]])
    for position, index in enumerate(run):
        paragraph = paragraphs[index]
        marker, last = _marker(paragraph), paragraphs[index - 1] if index else ""
        if _is_certain_heading(paragraph) or (
            _PART_MARKER.fullmatch(marker) and not (introduced and not position and listed)
        ):
            return run[position:]
        in_table = listed and introduced and len(run) > 2 and (index != run[-1] or bool(marker))
        # After a quoted "(2) ….", a "(3)" with no full stop may well be the court's next heading.
        next_item = _follows(marker, _marker(last)) and (
            position or paragraph[-1] in "?.:" or not ends_sentence(last)
        )
        has_next = index + 1 < len(paragraphs) and _follows(_marker(paragraphs[index + 1]), marker)
        if not (
            (listed and not position)
            or in_table
            or next_item
            or _ends_list_in_line(paragraph, last)
            or (has_next and (paragraph[-1] == "?" or (marker.islower() and index == run[-1])))
        ):
            return run[position:]
    return []


def _ends_list_in_line(paragraph: str, above: str) -> bool:
    """Whether a paragraph goes on with a list that began in the last sentence above: "two issues: (1) …?"."""
    marker = _marker(paragraph)
    items = _ITEM_IN_LINE.findall(above[-_LONGEST_ITEM:]) if marker.endswith(")") else []
    return bool(items) and _follows(marker, items[-1]) and paragraph[-1] == above[-1] == "?"


def _follows(marker: str, last: str) -> bool:
    """Whether one marker comes straight after another in a list."""
    if not marker or _marker_form(marker) != _marker_form(last):
        return False
    this, before = (each.strip("().[]").lower() for each in (marker, last))
    if this.isdecimal():
        return int(this) == int(before) + 1
    if len(this) == len(before) == 1 and ord(this) - ord(before) == this.isalpha():
        return True
    return f" {before} {this} " in " i ii iii iv v vi vii viii ix x xi xii "


def _is_certain_heading(paragraph: str) -> bool:
    return _opens_part(paragraph) or bool(layout_pattern("order_opening").match(paragraph))


def _between_numbers(paragraphs: Sequence[str], run: list[int]) -> list[int]:
    """The headings of a run that no numbered paragraph follows. Most are titles of quoted provisions."""
    if not ends_sentence(paragraphs[run[0] - 1]):
        return []
    return [index for index in run if _heading_style(paragraphs[index], ()) in ("I.", "A.")]


def _leads_into_prose(paragraphs: Sequence[str], run: list[int]) -> bool:
    below = paragraphs[run[-1] + 1]
    introduced = run[0] > 0 and paragraphs[run[0] - 1][-1] in ":,;"
    if introduced or below[0].islower() or below[0] in OPENING_QUOTES:
        return False
    return len(below) > 60 or (ends_sentence(below) and len(below) > 15)


def _stands_out(paragraph: str, punctuated: bool) -> bool:
    """Whether a line in unnumbered text is a heading. `punctuated` says that the text kept its full stops."""
    if not punctuated:
        return paragraph.isupper() and len(paragraph) > 6 and paragraph.replace(" ", "").isalpha()
    if paragraph[-1] == "?":
        return _marker(paragraph).isupper() or _is_capitals(paragraph)
    return bool(_marker(paragraph)) or _is_capitals(paragraph) or len(paragraph) <= _LONGEST_UNMARKED


def heading_levels(headings: Mapping[int, str], styled: Mapping[int, int]) -> dict[int, int]:
    """Each heading's level from 1, by its paragraph's index. `styled` has the levels that the file gives.

    Each new style of heading lies one level under the last; a style seen before returns to its level.
    """
    levels = {}
    parts = {heading for heading in headings.values() if layout_pattern("luxembourg_part").fullmatch(heading)}
    in_luxembourg = "Costs" in parts and (
        "Legal context" in parts or any("referred" in each for each in parts)
    )
    open_styles: list[str] = []
    last_markers: dict[str, str] = {}
    for index, heading in headings.items():
        style = (
            "part"
            if in_luxembourg and layout_pattern("luxembourg_part").fullmatch(heading)
            else _heading_style(heading, last_markers.values())
        )
        last_markers[style] = _marker(heading)
        if index in styled and style in ("plain", "CAPITALS") and styled[index] > 1:
            style = f"level {styled[index]}"
        if index - 1 in headings and _marker(headings[index - 1]) == headings[index - 1] != heading:
            style = style if _marker(heading) else "title of a numeral"
        # The first numbered part closes whatever the caption and syllabus left open.
        if style in ("CAPITALS", "part") or _is_certain_heading(heading) or heading == "I":
            open_styles = []
        elif style in open_styles:
            del open_styles[open_styles.index(style) :]
        elif style == "I." and "A." in open_styles and _marker(heading) != "I.":
            # Its series began before the lettered one, with a heading that was lost.
            del open_styles[open_styles.index("A.") :]
        open_styles.append(style)
        levels[index] = len(open_styles)
    return levels


def _marker_form(marker: str) -> str:
    """A marker with its value taken out: "(c)" and "(f)" both give "(a)"."""
    return re.sub(r"\d+", "1", re.sub("[A-Z]+", "A", re.sub("[a-z]+", "a", re.sub("[α-ω]", "α", marker))))


def _heading_style(heading: str, earlier_markers: Container[str]) -> str:
    """A name that headings of one level share, such as "I.", "(a)" or "CAPITALS"."""
    marker = _marker(heading)
    if not marker and layout_pattern("subheading").fullmatch(heading):
        return "subheading"
    if not marker:
        capitals = _is_capitals(heading) or opens_opinion(heading)
        return "CAPITALS" if capitals else "plain"
    roman = _ROMAN.search(marker)
    # "I." is a letter only straight after "H."
    if roman and marker.replace(roman[0], chr(ord(roman[0][0]) - 1)) not in earlier_markers:
        return _marker_form(marker).replace("A", "I").replace("a", "i")
    return _marker_form(marker)
