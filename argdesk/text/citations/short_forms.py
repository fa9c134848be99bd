"""Resolves citations that depend on a fuller one: "Lingens, cited above", "442 U.S., at 279", "ibid."."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from difflib import get_close_matches
from operator import attrgetter

from argdesk.text.citations.case_names import name_key, name_words
from argdesk.text.citations.citation import Authority, AuthorityKind, Mention
from argdesk.text.citations.identifiers import US_VOLUME
from argdesk.text.citations.merging import (
    with_detached_names,
    with_merged_authorities,
    with_pins_as_short,
    with_whole_names,
)
from argdesk.text.citations.name_boundaries import name_start
from argdesk.text.citations.pins_and_dates import PIN, pin_after
from argdesk.text.citations.word_lists import series_key, us_reporters, word_list

_START = attrgetter("start")
_NEAREST = 40
_LEAST_SIMILARITY = 0.93
_FURTHEST_IBID = 2500
_ADJACENT = 12
_AFTER_SHORT_NAME = re.compile(
    r"(?=[, ])(?:(?P<back>(?: judgment| case(?:-law)?| decision)?,? \(?(?:(?:both|all|also) )?"
    r"(?:cited above|supra\b|(?:op|loc)\. cit|(?<=\()above\)))"
    rf"|,? \(?(?={PIN})|(?<!'s) (?:judgment|case|decision)\b(?!-| law))"
)
_OWN_PART = re.compile(r"(?:Section|Part|Note|Paragraph|Chapter) ")
_NOT_AFTER_NAME = re.compile(r"(?<=[a-z]{3}\.) \[\d| decision of \d")
_OTHER_SOURCE = re.compile(
    r"(?:\bat|\bpp?\.) \d|\b(?:Rep|Rec|Arg|Compl|App|Tr|Sess|Stat|Ex|Doc|Br|Rev)\.|\d ed\."
    r"|\b(?:Restatement|Treatise|Dictionary|Jur\.|C\.J\.S\.|L\. ?J\.)"
    r"|§ ?\d[\w.:()-]{0,12} \((?:\w+\.? ){0,3}\d{4}\)"
)
_ASIDE = re.compile(
    r"\((?:[^()]{0,200} )?(?:quoting|citing)\b(?:[^()]|\((?:[^()]|\([^()]{0,100}\)){0,300}+\)){0,600}+\)"
    # New York's brackets, and the older form with none: "(1973), quoting Dale v. Roe, 300 U.S. 10 (1937)".
    r"|\[(?:[^\[\]]{0,200} )?(?:quoting|citing)\b(?:[^\[\]]|\[[^\[\]]{0,100}\]){0,600}+\]"
    r"|(?<=[\d)\]]), (?:quoting|citing) [^()\n;]{0,200}\([^()]{0,40}\d{4}\)"
)
_VOLUME_AT = re.compile(rf"{US_VOLUME}(?=,? ?at (?:pp?\. )?[\d_])")
_IBID = re.compile(r"[Ii](?<!\w.)(?:bid(?:em)?\b\.?|d\.|dem\b)")


class _CitedCases:
    """Looks up the cases that a text cites in full, by name or volume. The nearest to offset `at` wins."""

    def __init__(self, mentions: list[Mention]) -> None:
        self._by_word_or_volume: dict[str, list[Mention]] = {}
        self._words: dict[Authority, list[str]] = {}
        for mention in mentions:
            words = self._words[mention.authority] = name_words(mention.authority.title)
            volumes = (key.rpartition(" ")[0] for key in mention.authority.keys if key.startswith("us:"))
            for clue in {*words, *volumes}:
                self._by_word_or_volume.setdefault(clue, []).append(mention)

    def named(self, name: str, at: int, *, whole: bool = False) -> Authority | None:
        """The case whose name begins with `name`, or else holds its words.

        A `whole` name has both parties.
        """
        words = name_words(name)
        distinctive = [
            word for word in words if word not in word_list("frequent_parties") and not word.isdigit()
        ]
        if not distinctive:
            return None
        near = self._nearest(distinctive[0], at)
        fitting = [one for one in near if set(words) <= set(self._words[one])]
        opening = (one for one in fitting if self._words[one][: len(words)] == words)
        if not fitting and whole and "v" in words[1:-1]:
            # Writers shorten each party, and what precedes a name can be taken for part of it.
            around = set(words[words.index("v", 1) - 1 :][:3])
            fitting = [
                one
                for one in self._nearest(words[words.index("v", 1) - 1], at)
                if around <= set(self._words[one])
            ]
            fitting = [one for one in fitting if around - word_list("frequent_parties") and "no" not in words]
        return (
            next(opening, None)
            or next(iter(fitting), None)
            or (self._misspelt(words, distinctive, at) if whole else None)
        )

    def _misspelt(self, words: list[str], distinctive: list[str], at: int) -> Authority | None:
        """The case whose name is abbreviated differently, or differs by a letter or two."""
        near = dict.fromkeys(
            one for clue in {distinctive[0], distinctive[-1]} for one in self._nearest(clue, at)
        )
        names = {" ".join(self._words[one]): one for one in near if len(self._words[one]) == len(words)}
        name = " ".join(words)
        for other, one in names.items():
            pairs = zip(words, other.split(), strict=True)
            if words[0] == self._words[one][0] and all(
                _abbreviates(*sorted(pair, key=len)) for pair in pairs
            ):
                return one
        alike = (
            get_close_matches(name, names, 1, _LEAST_SIMILARITY)
            if not re.search(r"\d|\b[^v\s]\b", name)
            else []
        )
        return names[alike[0]] if alike else None

    def in_volume(self, volume: str, name: str, at: int) -> Authority | None:
        near, words = self._nearest(volume, at), set(name_words(name))
        return next((one for one in near if words & set(self._words[one])), None) or next(iter(near), None)

    def _nearest(self, clue: str, at: int) -> list[Authority]:
        """The cases with this word or volume: those before `at`, latest first, and then those after it."""
        mentions = self._by_word_or_volume.get(clue, [])
        cut = bisect_left(mentions, at, key=_START)
        near = [*reversed(mentions[max(0, cut - _NEAREST) : cut]), *mentions[cut : cut + _NEAREST]]
        return [mention.authority for mention in near]


def with_short_forms(text: str, mentions: list[Mention]) -> list[Mention]:
    """The mentions and the short forms between them, each with the fullest citation of its case."""
    mentions = with_merged_authorities(
        with_detached_names(text, with_whole_names(with_pins_as_short(mentions)))
    )
    own = [one for one in mentions if not one.history]
    numbered = [one for one in own if not _is_name_only(one.authority)]
    dated = [one for one in own if _is_name_only(one.authority) and one.authority.numbers]
    for fuller in filter(None, (numbered, dated)):
        cited = _CitedCases(fuller)
        mentions = [_with_numbers(one, cited) if fuller is numbered or one.short else one for one in mentions]
    cited = _CitedCases([mention for mention in mentions if not mention.history])
    mentions = _merged(mentions, list(_by_volume(text, mentions, cited)), replace=True)
    return _merged(mentions, list(_by_name(text, mentions, cited)))


def _abbreviates(short: str, word: str) -> bool:
    """Whether `short` is the word or an abbreviation of it, as "bd" is of "board"."""
    letters = iter(word)
    return short == word or (len(short) > 1 and short[0] == word[0] and all(one in letters for one in short))


def _is_name_only(authority: Authority) -> bool:
    return bool(authority.lacks) and all(key.startswith("name:") for key in authority.keys)


def _with_numbers(mention: Mention, cited: _CitedCases) -> Mention:
    """Give a mention that has only a name, or a name and date, the text's full citation of that case."""
    given = mention.authority
    full = cited.named(given.title, mention.start, whole=True) if _is_name_only(given) else None
    if full and all(_is_among(number, full.numbers) for number in re.findall(r"\d{3,}", given.numbers)):
        return mention._replace(authority=full, short=True)
    return mention


def _is_among(number: str, numbers: str) -> bool:
    """Whether a citation's `numbers` hold this one, or the next year, in which a case may be reported."""
    return number in numbers or (len(number) == len("2031") and f"[{int(number) + 1}]" in numbers)


def with_ibids(text: str, mentions: list[Mention]) -> list[Mention]:
    """The mentions, with one more for each "ibid." or "id." whose authority is clear."""
    found: list[Mention] = []
    cited = _without_asides(text, mentions)
    cases = [mention for mention in cited if mention.authority.kind is not AuthorityKind.PROVISION]

    def latest(among: list[Mention], at: int) -> Mention | None:
        return max(filter(None, (_last_before(among, at), *found[-1:])), key=_START, default=None)

    for ibid in _IBID.finditer(text):
        end, pin = pin_after(text, ibid.end())
        american = ibid[0].lower() == "id."
        if american and pin.startswith("§"):
            continue  # a provision in its own right
        last = latest(cited, ibid.start())
        # With a pin, or at a distance, it passes over provisions to the last case.
        if pin or (last and not american and ibid.start() - last.end > _ADJACENT):
            last = latest(cases, ibid.start())
        near = last and ibid.start() - last.end < _FURTHEST_IBID
        # A book, a brief or the record may have been cited since.
        if last and near and not _OTHER_SOURCE.search(_ASIDE.sub("", text[last.end : ibid.start()])):
            found.append(Mention(ibid.start(), end, last.authority, pin or last.pin, short=True))
    return _merged(mentions, found)


def _without_asides(text: str, mentions: list[Mention]) -> list[Mention]:
    """The mentions that an "Id." can mean: not what another case quotes, nor its later history."""
    asides = [aside.span() for aside in _ASIDE.finditer(text)]

    def is_aside(mention: Mention) -> bool:
        index = bisect_right(asides, (mention.start, 0))
        return index > 0 and mention.start < asides[index - 1][1]

    return [mention for mention in mentions if not (mention.history or is_aside(mention))]


def _by_volume(text: str, mentions: list[Mention], cited: _CitedCases) -> Iterator[Mention]:
    """Short forms such as "442 U.S., at 279"."""
    for volume in _VOLUME_AT.finditer(text):
        reporter = us_reporters().get(series_key(volume[2]))
        name_end = volume.start() - 2 if text.endswith(", ", 0, volume.start()) else volume.start()
        start = name_start(text, name_end, 0)
        name = text[start:name_end]
        authority = cited.in_volume(f"us:{volume[1]} {reporter}", name, start) or cited.named(name, start)
        if reporter and authority:
            end, pin = pin_after(text, volume.end() - volume[0].endswith(" "))
            before = _last_before(mentions, volume.start())
            if before and volume.start() - before.end <= 2 and before.short:
                start = before.start
            elif not name or (before and before.end > start):
                start = volume.start()
            yield Mention(start, end, authority, pin, short=True)


def _by_name(text: str, mentions: list[Mention], cited: _CitedCases) -> Iterator[Mention]:
    """Short forms such as "Lingens, cited above" and "the Lingens judgment"."""
    reached = 0
    for sign in _AFTER_SHORT_NAME.finditer(text):
        before = _last_before(mentions, sign.start())
        earliest = max(reached, before.end if before else 0)
        # Most matches follow a small word, which ends no name.
        last = text[text.rfind(" ", max(0, sign.start() - 40), sign.start()) + 1 : sign.start()]
        if earliest >= sign.start() or (
            last.isalpha() and last.islower() and last not in ("others", "another")
        ):
            continue
        # A footnote's mark after a sentence, or some body's decision.
        if _NOT_AFTER_NAME.match(text, sign.start()):
            continue
        start = name_start(text, sign.start(), earliest)
        if start == sign.start():
            continue
        # Words before the name can look like part of it, so its ends are tried too.
        starts = [
            start + word.start() for word in re.finditer(r"(?<!\S)[^\Wa-z]", text[start : sign.start()])
        ]
        tried = ((at, cited.named(text[at : sign.start()], at)) for at in starts)
        start, authority = next(((at, one) for at, one in tried if one), (start, None))
        name = text[start : sign.start()]
        # An unknown name before ", supra" is usually an author's.
        pointed = sign["back"] and sign["back"] not in (", supra", " (above)") and sign["back"][-3:] != "cit"
        if (
            not authority
            and pointed
            and not _OWN_PART.match(name)
            and set(name_words(name)) - word_list("frequent_parties")
        ):
            authority = Authority((name_key(name),), name, AuthorityKind.OTHER_CASE, lacks=("report",))
        if authority:
            reached, pin = pin_after(text, sign.end() if sign[0] in (" case", " decision") else sign.start())
            yield Mention(start, reached, authority, pin, short=True)


def _last_before(mentions: list[Mention], at: int) -> Mention | None:
    index = bisect_right(mentions, at, key=_START)
    return mentions[index - 1] if index else None


def _merged(mentions: list[Mention], more: list[Mention], *, replace: bool = False) -> list[Mention]:
    """Both lists in order and without overlaps; parallel citations of one case become one mention.

    With `replace`, one of `more` wins over a mention that starts at the same place.
    """
    merged: list[Mention] = []
    for mention in sorted([*more, *mentions] if replace else [*mentions, *more], key=_START):
        parallel = (
            merged
            and mention.authority == merged[-1].authority
            and mention.authority.kind is not AuthorityKind.PROVISION
        )
        if parallel and mention.start - merged[-1].end <= 2:
            merged[-1] = merged[-1]._replace(
                end=max(mention.end, merged[-1].end), pin=merged[-1].pin or mention.pin
            )
        elif not merged or mention.start >= merged[-1].end:
            merged.append(mention)
    return merged
