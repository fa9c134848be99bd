"""Brings the mentions of one case together under its fullest citation."""

import re
from itertools import islice

from argdesk.text.citations.case_names import name_words
from argdesk.text.citations.citation import Authority, AuthorityKind, Mention
from argdesk.text.citations.identifiers import most_reliable_first

_NOTE_MARK = re.compile(r"(?: \([^()]{1,50}\))?[,.;:]?[\"”']? ?\[(\d{1,3})\]")
# Volumes that run on from year to year are often cited without it.
_DATED_VOLUME = re.compile(r"(?<=^report:)\d{4} (?=(?:[5-9]|\d{2,3}) (?!SCC|SCR|SC |SCALE))")
_WHOLE_NAME = re.compile(r" v\b|\b[Rr]e ")
_SAME_CASE = re.compile(r"(?:the same case|[Ss]\. ?[Cc]\.)(?:,| at| in)? \Z")
_NOTE_START = re.compile(r"\n\[(\d{1,3})\] ?\Z")
_LONGEST_OPINION = 120  # pages
_FURTHEST_NAME = 900  # letters
_MOST_MERGED = 40


def with_pins_as_short(mentions: list[Mention]) -> list[Mention]:
    """Turn into short forms the mentions that give a page within a case that is cited in full elsewhere.

    An example is "Dale, supra, 280 Conn. 755".
    """
    opening: dict[str, list[tuple[int, Authority]]] = {}
    for mention in mentions:
        if mention.authority.title and "year" not in mention.authority.lacks and not mention.history:
            for volume, page in _american_pages(mention.authority):
                opening.setdefault(volume, []).append((page, mention.authority))

    def within(mention: Mention) -> Authority | None:
        words = set(name_words(mention.authority.title))
        for volume, page in _american_pages(mention.authority):
            for first, case in opening.get(volume, ())[:_MOST_MERGED]:
                if 0 < page - first < _LONGEST_OPINION and words <= set(name_words(case.title)):
                    return case
        return None

    return [
        one._replace(authority=case, short=True)
        if "year" in one.authority.lacks and not one.history and (case := within(one))
        else one
        for one in mentions
    ]


def _american_pages(authority: Authority) -> list[tuple[str, int]]:
    places = (key.rpartition(" ") for key in authority.keys if key.startswith("us:"))
    return [(volume, int(page)) for volume, _, page in places]


def with_detached_names(text: str, mentions: list[Mention]) -> list[Mention]:
    """Give nameless citations the name at their footnote's mark, or the one in "In Dale v. Fox, we held"."""
    named, by_note = list(mentions), {}
    for at, mention in enumerate(mentions):
        if mention.authority.title:
            mark = _NOTE_MARK.match(text, mention.end) or _NOTE_MARK.fullmatch(mention.pin)
            if mention.short and mark:
                by_note[mark[1]] = mention
            continue
        note = _NOTE_START.search(text, max(0, mention.start - 8), mention.start)
        name = by_note.get(note[1]) if note else None
        if (
            not note
            and at
            and mention.authority.kind is AuthorityKind.US
            and (last := mentions[at - 1]).short
        ):
            between = text[last.end : mention.start]
            introduced = text.endswith(("In ", "in "), 0, last.start) and " v. " in last.authority.title
            if (
                introduced
                and len(between) < _FURTHEST_NAME
                and re.search(r"[.:?][\"”' ]*\s(?:See )?\Z", between)
            ):
                name = (
                    last
                    if between.count("\n") <= 2 and (mention.pin or len(between) < _FURTHEST_NAME / 4)
                    else None
                )
        if at and _SAME_CASE.search(text, max(0, mention.start - 30), mention.start):
            name = named[at - 1]
        if name:
            named[at] = mention._replace(authority=mention.authority._replace(title=name.authority.title))
    return named


def with_whole_names(mentions: list[Mention]) -> list[Mention]:
    """Replace a short name before numbers by the whole name, where the text gives that without numbers."""
    whole: dict[str, dict[str, list[str]]] = {}
    for mention in mentions:
        if mention.short and _WHOLE_NAME.search(title := mention.authority.title):
            words = [word for word in name_words(title) if word not in ("in", "re")]
            whole.setdefault("".join(words[:1]), {})[title] = words

    def renamed(mention: Mention) -> Mention:
        authority = mention.authority
        if mention.short or authority.kind is AuthorityKind.LUXEMBOURG or _WHOLE_NAME.search(authority.title):
            return mention
        words = name_words(authority.title)
        known = islice(whole.get("".join(words[:1]), {}).items(), _MOST_MERGED)
        fitting = [title for title, longer in known if longer[: len(words)] == words]
        return (
            mention._replace(authority=authority._replace(title=fitting[0]))
            if words and len(fitting) == 1
            else mention
        )

    return [renamed(mention) for mention in mentions]


def with_merged_authorities(mentions: list[Mention]) -> list[Mention]:
    """Give mentions that share a key one authority, with all their keys and the fullest name and numbers."""
    groups: list[Authority] = []
    group_of: dict[str, int] = {}
    became: list[int] = []
    named = {
        key
        for one in mentions
        if _WHOLE_NAME.search(one.authority.title) and not one.history
        for key in one.authority.keys
    }

    def current(place: int) -> int:
        while became[place] != place:
            became[place] = became[became[place]]
            place = became[place]
        return place

    for at, mention in enumerate(mentions):
        # History borrows its name, which gives way to the one that the case is cited by.
        borrowed = mention.history and any(key in named for key in mention.authority.keys)
        groups.append(mention.authority._replace(title="") if borrowed else mention.authority)
        became.append(at)
        keys = [_DATED_VOLUME.sub("", key) for key in mention.authority.keys]
        for place in {current(group_of[key]) for key in keys if key in group_of}:
            known = groups[place]
            groups[at] = _fullest(known, groups[at]) if len(known.keys) < _MOST_MERGED else known
            became[place] = at
        group_of |= dict.fromkeys(keys, at)
    return [mention._replace(authority=groups[current(at)]) for at, mention in enumerate(mentions)]


def _fullest(first: Authority, later: Authority) -> Authority:
    if first == later:
        return first
    best = min(first, later, key=lambda one: (len(one.lacks), -len(one.numbers)))
    title = max(first.title, later.title, key=lambda name: (bool(_WHOLE_NAME.search(name)), bool(name)))
    title = later.title if later.title.endswith(f" {title}") or later.title.startswith(f"{title} ") else title
    return best._replace(keys=most_reliable_first([*first.keys, *later.keys]), title=title)
