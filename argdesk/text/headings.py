"""Which paragraphs are headings, and how deep each lies."""

import re
from collections.abc import Collection, Container, Mapping, Sequence
from itertools import groupby, takewhile

from argdesk.text.conventions import LIST_MARKER, OPENING_QUOTES, ends_sentence, pattern, words

_LONGEST = 300
_LONGEST_UNMARKED = 110
_DEEPEST_STACK = 6  # headings in a row; more is a list of names or a table
_DASHED_MARKER = re.compile(r"(?:[IVX]{1,5}|[A-H]) [-–—](?= )|(?:[IVX]{1,5}|[A-H])$")
_ROMAN = re.compile(r"[ivxl]+", re.IGNORECASE)
_LEADER = re.compile(r"\. ?\. ?\. ?\.|…|_{3}")


def _marker(paragraph: str) -> str:
    found = _DASHED_MARKER.match(paragraph) or LIST_MARKER.match(paragraph)
    return found[0] if found else ""


def _is_capitals(title: str) -> bool:
    # "ARTICLE 6 PARA. 1 (art. 6-1)" and "PROTOCOL No. 1" are in capitals.
    return sum(map(str.isupper, title)) > max(2, 2 * sum(map(str.islower, title)))


def _opens_part(paragraph: str) -> bool:
    if pattern("opinion_heading").fullmatch(paragraph):
        return paragraph.isupper() or not ends_sentence(paragraph)
    return paragraph.isupper() and bool(pattern("part_heading").fullmatch(paragraph))


def looks_like_heading(paragraph: str) -> bool:
    if len(paragraph) > _LONGEST or paragraph[0] in OPENING_QUOTES:
        return False
    if _opens_part(paragraph):
        return True
    if pattern("order_opening").match(paragraph):
        return _is_capitals(paragraph)
    marker = _marker(paragraph)
    title = paragraph[len(marker) :].strip()
    if not title:
        return marker[0].isupper()
    if pattern("judge_heading").fullmatch(paragraph) and (_is_capitals(title[:12]) or " Justice " in title):
        return len(title.split("(")[0].split()) <= 7 or _is_capitals(title.split("(")[0])
    first = title.lstrip(OPENING_QUOTES)[:1]
    if not first.isupper() or title[-1] in ",;" or _LEADER.search(title):
        return False
    if title.rsplit(None, 1)[-1] in words("dangling") or pattern("not_heading").fullmatch(title):
        return False
    if title[-1] == "?":
        return ". " not in title and len(title) < 160
    if title[-1] in ":-–—" or ends_sentence(title):
        return _is_capitals(title) and (bool(marker) or title[-1] == ":") and len(title) < 100
    return (
        bool(marker) or _is_capitals(title) or (len(title) < 2 * _LONGEST_UNMARKED and ". " not in title[20:])
    )


def may_be_heading(paragraph: str) -> bool:
    """The looser test for a paragraph that its file styles as a heading."""
    if looks_like_heading(paragraph):
        return True
    if paragraph[0].islower() and not _marker(paragraph):
        return False
    sentence = ends_sentence(paragraph) or paragraph[-1] in ":;,"
    return len(paragraph) < (40 if sentence else _LONGEST) and not (sentence and paragraph[0].isdigit())


def find_headings(
    paragraphs: Sequence[str], likely: Sequence[bool], numbered: Collection[int], styled: Container[int]
) -> list[int]:
    """Those of the `likely` paragraphs that stand where a heading can."""
    prose = [index for index, paragraph in enumerate(paragraphs) if len(paragraph) > _LONGEST_UNMARKED]
    # Where full stops were lost, the lack of one says nothing.
    punctuated = 2 * sum(not paragraphs[index][-1].isalnum() for index in prose) >= len(prose)
    long = (index for index in prose if len(paragraphs[index]) > _LONGEST)
    body = min(numbered, default=next((at for at in long if not pattern("notice").match(paragraphs[at])), 0))
    last_number = max(numbered, default=-1)
    headings = []
    for is_likely, group in groupby(range(len(paragraphs)), key=likely.__getitem__):
        whole = list(group)
        run = _trimmed(paragraphs, whole, in_caption=whole[0] < body) if is_likely else []
        firm = [index for index in run if _is_firm(paragraphs[index])]
        after = whole[-1] + 1
        if not run or len(run) > _DEEPEST_STACK or after == len(paragraphs):
            found = firm
        elif after in numbered or firm:
            found = run
        elif after < last_number:
            found = _between_numbers(paragraphs, run) if after > body else []
        elif _leads_into_prose(paragraphs, run):
            found = [index for index in run if _stands_out(paragraphs[index], punctuated)]
        else:
            found = []
        vouched = whole if is_likely and whole[0] >= body else run if after >= body or not numbered else []
        headings += sorted({*found, *(index for index in vouched if index in styled)})
    return headings


def _trimmed(paragraphs: Sequence[str], run: list[int], *, in_caption: bool) -> list[int]:
    """Without the signatures, list item or caption that may run straight into a heading."""
    for position, index in enumerate(run):
        if _is_firm(paragraphs[index]):
            return run[position:]
    if in_caption:
        kept = takewhile(lambda index: not pattern("caption_line").search(paragraphs[index]), reversed(run))
        return list(kept)[:3][::-1]
    above, first = paragraphs[run[0] - 1] if run[0] else ".", paragraphs[run[0]]
    same_list = _marker(first).islower() and _shape(_marker(above)) == _shape(_marker(first))
    listed = above.endswith((":", ";", "; and", "; or")) or (same_list and first.endswith("?"))
    return run[1:] if listed and not _is_capitals(first) else run


def _is_firm(paragraph: str) -> bool:
    return _opens_part(paragraph) or bool(pattern("order_opening").match(paragraph))


def _between_numbers(paragraphs: Sequence[str], run: list[int]) -> list[int]:
    """What no numbered paragraph follows is most often the title of a quoted provision."""
    if not ends_sentence(paragraphs[run[0] - 1]):
        return []
    return [index for index in run if _style(paragraphs[index], ()) in ("I.", "A.")]


def _leads_into_prose(paragraphs: Sequence[str], run: list[int]) -> bool:
    below = paragraphs[run[-1] + 1]
    introduced = run[0] > 0 and paragraphs[run[0] - 1][-1] in ":,;"
    if introduced or below[0].islower() or below[0] in OPENING_QUOTES:
        return False
    return len(below) > 60 or (ends_sentence(below) and len(below) > 15)


def _stands_out(paragraph: str, punctuated: bool) -> bool:
    if not punctuated:
        return paragraph.isupper() and len(paragraph) > 6 and paragraph.replace(" ", "").isalpha()
    if paragraph[-1] == "?":
        return _marker(paragraph).isupper() or _is_capitals(paragraph)
    return bool(_marker(paragraph)) or _is_capitals(paragraph) or len(paragraph) <= _LONGEST_UNMARKED


def heading_levels(headings: Mapping[int, str], styled: Mapping[int, int]) -> dict[int, int]:
    """Each new style of heading lies one level under the last; a style seen before returns to its level."""
    levels = {}
    open_styles: list[str] = []
    last_markers: dict[str, str] = {}
    for index, heading in headings.items():
        style = _style(heading, last_markers.values())
        last_markers[style] = _marker(heading)
        if index in styled and style in ("plain", "CAPITALS") and styled[index] > 1:
            style = f"level {styled[index]}"
        if index - 1 in headings and _marker(headings[index - 1]) == headings[index - 1] != heading:
            style = style if _marker(heading) else "title of a numeral"
        # The first numbered part closes whatever the caption and syllabus left open.
        if style == "CAPITALS" or _is_firm(heading) or heading == "I":
            open_styles = []
        elif style in open_styles:
            del open_styles[open_styles.index(style) :]
        open_styles.append(style)
        levels[index] = len(open_styles)
    return levels


def _shape(marker: str) -> str:
    return re.sub(r"\d+", "1", re.sub("[A-Z]+", "A", re.sub("[a-z]+", "a", re.sub("[α-ω]", "α", marker))))


def _style(heading: str, earlier_markers: Container[str]) -> str:
    marker = _marker(heading)
    if not marker and pattern("subheading").fullmatch(heading):
        return "subheading"
    if not marker:
        capitals = _is_capitals(heading) or pattern("judge_heading").fullmatch(heading)
        return "CAPITALS" if capitals else "plain"
    roman = _ROMAN.search(marker)
    # "I." is a letter only straight after "H."
    if roman and marker.replace(roman[0], chr(ord(roman[0][0]) - 1)) not in earlier_markers:
        return _shape(marker).replace("A", "I").replace("a", "i")
    return _shape(marker)
