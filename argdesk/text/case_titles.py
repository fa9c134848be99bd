"""Reads the name of a case from the lines of its caption."""

import re
from collections.abc import Iterator, Sequence
from itertools import chain, pairwise, takewhile

from argdesk.text.party_roles import ROLES
from argdesk.text.patterns import LazyPattern, layout_pattern

_LONGEST_NAME = 160
_MOST_PARTY_LINES = 40
_TALLEST_COLUMN = 12
_V = r"(?:vs?\.?|versus|(?<![a-z] )V(?:\.(?! [A-Z]\S* [a-z]))?|VS\.?|VERSUS|- ?[vV] ?-)"
_STATED = LazyPattern(
    r"(?:.*\b(?:Indexed as|STYLE OF CAUSE)|Citation|CITATION|Cite as|Case [Nn]ame): ?(?P<labelled>.{3,200})"
    r"|\[(?:Until .{0,120} cited|Cite) as (?P<bracketed>.{3,200})\]"
    r"|In the case of (?P<decided>.{1,150}? v\. .{1,100}?)(?: ?[\[(]\d\d?[\])]|\*)* ?,"
    r"|CASE OF (?P<headed>.{1,150} v\. .{1,100})"
)
_COMMISSION = LazyPattern(r"\bby ([A-Z].{1,100})\sagainst (.{1,60})\n(?=The European Commission)")
_ON_ONE_LINE = LazyPattern(
    rf"(?P<first>[A-Z\d].{{0,{_LONGEST_NAME}}}?) (?P<v>{_V}) (?P<second>(?:the )?[A-Z\d(].*)"
)
_AFTER_TITLE = LazyPattern(
    r" ?,? (?:[\[(]\d{4}[\])]|\d+ [A-Z][A-Za-z.]*[A-Z.]|\(\d+ \w+ \d{4}\)|(?:19|20)\d\d-|No\. ?\d+[-:]"
    r"|United States Court|File No|Date:).*"
)
_SEPARATOR = LazyPattern(
    rf"[-–— ]*(?P<v>{_V}|(?i:and|against))[-–— ]*"
    r"|(?i:(?:the )?other part(?:y|ies) to the \w+(?: \w+)? being):?"
)
_ENDS_SIDE = LazyPattern(
    rf"(?: (?P<v>{_V}|[-–] ?(?i:and) ?[-–])(?: |$)|^(?P<leading>{_V}|[-–] ?(?i:and) ?[-–]) )"
)
_OPENS_PARTIES = LazyPattern(
    r"(?i:b ?e ?t ?w ?e ?e ?n)\b ?:?-? ?|.* BETWEEN ?:?-?$|.*\bin the (?:\w+ )?proceedings(?: \w+)?:?$"
    r"|(?:APPEALS?|ACTION)\b.* (?:brought|lodged) on .*"
    r"|(?i:in (?:the )?(?:appeal in the )?(?:cause|causa|petition(?: of)?|(?:appeal|petition|note) by)|by)$"
)
_AFTER_PARTIES = LazyPattern(r"THE (?:GENERAL )?COURT(?: \([\w ,]+\))?,|(?:Cases|Authors) Cited")
_ROLE = LazyPattern(
    rf"(?:\.{{2,}}|[ ,(…])*(?<![\w'’]){ROLES}(?i: company)?\)?"
    rf"(?:[-–—/ .,;]*$|(?= \()|[ ,](?=\(|[Vv][s. ]|and |- )| (?:at|in) .*)|(?<=\w) \({ROLES}\)"
)
_ITEM = LazyPattern(r"^\(?\d{1,2}[.)] ?")
_DESCRIPTION = LazyPattern(
    r",? (?:established|represented|residing|acting|formerly|previously|dba|d/b/a"
    r"|in (?:his|her|their|its)|individually"
    r"|an? (?:[a-zA-Z-]+ ){1,5}(?i:corporation|company|individual|subdivision|partnership|association))\b.*"
    r"| \((?:(?!on the app)[a-z][^()]{12,}|FORMERLY .*|(?i:(?:no )?anonymity [^()]*)|C-\d[^()]*)\)?"
    r"|;.*| \(2\).*"
)
_JUDICIAL_REVIEW = LazyPattern(
    r"(?:THE )?(?:KING|QUEEN|R|REGINA|REX),? ?\(? ?(?:ON THE APPLICATION OF|OAO\b):?\)? ?(?:\(1\) ?)?"
    r"(?P<claimant>.*?)\)?$",
    re.IGNORECASE,
)
_ONE_PARTY = LazyPattern(
    r"(?i:(?:In re|Re|Ex parte|In the (?:matter|interest|marriage|estate) of):? "
    r"(?!.*\bAct \d{4}|an? (?:arbitration|appeal|application(?! by))).{1,200})"
    r"|[A-Z]{1,3}(?:(?:-|, | and | & )[A-Z]{1,3})* \((?i:a child|children|a minor)\b.{0,120}"
)
_CROWN = LazyPattern(r"R|R ?E ?X|R ?E ?G ?I ?N ?A|THE (?:KING|QUEEN)", re.IGNORECASE)
_UNFINISHED_NAME = LazyPattern(r" (?:of|for|the|and|&|majesty['’]s)$", re.IGNORECASE)
_END_OF_NAME = LazyPattern(
    r"(?:(?:holdings|group|services|international|company|\(UK\)|NHS|foundation|borough) )*"
    r"(?:limited|ltd\.?|plc|llp|trust|council)|(?:of|for|&) .*",
    re.IGNORECASE,
)
_NOT_A_TITLE = LazyPattern(
    r"(?:See|In(?! [Rr]e| the (?i:matter|interest|marriage|estate))|As|Cf\.|On|Appeal from) "
)


def title_of(caption: Sequence[str]) -> str:
    """A title such as "Marlow v Quillon", with the first party of each side as printed. Empty if in doubt."""
    caption = [line.replace("**", "").replace("(s)", "").replace("(S)", "") for line in caption]
    caption = list(takewhile(lambda line: not _AFTER_PARTIES.fullmatch(line), caption))
    if found := _COMMISSION.search("\n".join(caption)):
        return f"{found[1]} v {found[2]}"
    # Strasbourg names the case in capitals, and then again as it is cited.
    for line in sorted(caption, key=lambda line: line.startswith("CASE OF")):
        if (
            (found := _STATED.fullmatch(line))
            and _is_title(title := _AFTER_TITLE.sub("", found[found.lastgroup or 0]))
            and re.search(r" v\.? |^R[e.]", title)
        ):
            return title
    opening = next((k for k, line in enumerate(caption) if _OPENS_PARTIES.match(line)), None)
    if opening is not None and (title := _title_after_between(caption[opening:])):
        return title
    titles = (
        *_titles_around_versus(caption),
        _title_from_labels(caption),
        _title_from_roles(caption),
        *(
            _one_party_title(caption, index)
            for index, line in enumerate(caption)
            if _ONE_PARTY.fullmatch(line)
        ),
    )
    return next((title.rstrip(",;* ") for title in titles if title and _is_title(title)), "")


def _is_title(title: str) -> bool:
    """Whether the words are a title, and not a sentence that cites a case."""
    outside = re.sub(r"\([^()]*\)| and (?:others|another)", "", title).split()
    small = sum(word.islower() and len(word) > 3 for word in outside)
    return small <= 1 + len(outside) // 6 and not _NOT_A_TITLE.match(title)


def _one_party_title(caption: Sequence[str], index: int) -> str:
    following = caption[index + 1] if index + 1 < len(caption) else ""
    title = _AFTER_TITLE.sub("", caption[index])
    return f"{title} {following}" if following.rstrip(",").endswith("Litigation") else title


def _title_from_labels(caption: Sequence[str]) -> str:
    """Read lines such as "Appellant: Marlow" and "Respondent: Quillon"."""
    named = [found[1] for line in caption if (found := re.fullmatch(rf"{ROLES} ?: (.+)", line))]
    return _title_from_sides(named[:1], "v", named[1:])


def _title_from_roles(caption: Sequence[str]) -> str:
    """Read two adjacent lines such as "MARLOW APPELLANT" and "QUILLON RESPONDENT"."""
    for first, second in pairwise(caption):
        if re.fullmatch(r"[^a-z]+ APPELLANTS?", first) and re.fullmatch(r"[^a-z]+ RESPONDENTS?", second):
            return _title_from_sides([first], "v", [second])
    return ""


def _title_after_between(lines: Sequence[str]) -> str:
    """Read the parties listed after "Between"."""
    opening = _OPENS_PARTIES.match(lines[0])
    rest = lines[0][opening.end() :] if opening else ""
    pieces = re.split(r"(?:(?<=ant)|(?<=ants)|(?<=iff)),? (and) ", rest, maxsplit=1)
    # Where "BETWEEN" stands in a column beside the first party, "AND" does beside the second.
    below = (re.split(r"^(AND) ", line) if rest else [line] for line in lines[1:_MOST_PARTY_LINES])
    listed = list(_with_versus_apart([*filter(None, chain(pieces, *below))]))
    # The first line is a party's, though its initials be "VS".
    separators = [k for k, line in enumerate(listed) if k and _SEPARATOR.fullmatch(line)]
    # "And" also joins the parties of one side, so it separates the sides only if "v" does not.
    at = next((k for k in separators if "and" not in listed[k].lower()), None) if separators else None
    if separators and (at is None or any(_ROLE.search(line) for line in listed[: separators[0]])):
        at = separators[0]
    return _title_from_sides(listed[:at], listed[at], listed[at + 1 :]) if at else ""


def _with_versus_apart(lines: Sequence[str]) -> Iterator[str]:
    """The lines, with any "v" on a line of its own."""
    for line in lines:
        if not _SEPARATOR.fullmatch(line) and (found := _ENDS_SIDE.search(line)):
            yield from filter(
                None, (line[: found.start()], found["v"] or found["leading"], line[found.end() :])
            )
        else:
            yield line


def _titles_around_versus(caption: Sequence[str]) -> Iterator[str]:
    """A possible title for each "v" within a line, or between lines that name parties."""
    for index, line in enumerate(caption):
        whole = _ON_ONE_LINE.fullmatch(line)
        if whole and not re.fullmatch(rf"{ROLES}[,.]?", whole["first"]):
            first, second = (
                _DESCRIPTION.sub("", _ROLE.sub("", _AFTER_TITLE.sub("", f" {whole[side]}"))).strip(" ,")
                for side in ("first", "second")
            )
            if first and second:
                yield f"{first} {_versus(whole['v'])} {second}"
        elif whole or _ENDS_SIDE.search(line) or (_SEPARATOR.fullmatch(line) and line.lower() != "and"):
            above = list(takewhile(_may_name_party, reversed(caption[: _first_side_end(caption, index)])))
            if above and _CROWN.fullmatch(above[0]):
                above = above[:1]
            listed = list(_with_versus_apart([*above[:_MOST_PARTY_LINES][::-1], *caption[index : index + 4]]))
            at = next(
                k
                for k in range(len(above[:_MOST_PARTY_LINES]), len(listed))
                if _SEPARATOR.fullmatch(listed[k])
            )
            below = listed[at + 1 :]
            # A line of the right-hand column may lie between the "v." and a party that has its role below.
            if below[2:] and re.fullmatch(rf"{ROLES}[,.]", below[2]) and not _may_name_party(below[0]):
                below = below[1:]
            if not any(layout_pattern("not_party").search(each) for each in below[:1]):
                yield _title_from_sides(listed[:at], listed[at], below)


def _may_name_party(line: str) -> bool:
    return bool(re.search(rf"[A-Z\d], {ROLES},$", line)) or not layout_pattern("not_party").search(line)


def _first_side_end(caption: Sequence[str], versus: int) -> int:
    """The index after the first party's lines.

    A pleading's right-hand column may lie between it and the "v.".
    """
    above = range(max(0, versus - _TALLEST_COLUMN), versus)
    role = max((index for index in above if re.fullmatch(rf"{ROLES}[,.]", caption[index])), default=None)
    beside = role is not None and any(
        layout_pattern("not_party").search(line) for line in caption[role + 1 : versus]
    )
    return role + 1 if role is not None and beside else versus


def _versus(separator: str) -> str:
    return "v." if separator.lower() in ("v.", "vs.") else "v"


def _title_from_sides(first: Sequence[str], separator: str, second: Sequence[str]) -> str:
    names = [_first_party(side) for side in (first, second)]
    return f" {_versus(separator)} ".join(names) if all(names) else ""


def _first_party(lines: Sequence[str]) -> str:
    named = [
        line
        for line in lines
        if re.search(r"\w", line) and not re.fullmatch(rf"\(?{ROLES}\)?[-–—/ .,;]*", line)
    ]
    if not named:
        return ""
    # A name may be broken over lines, and the Crown's always is from the claimant's.
    if review := _JUDICIAL_REVIEW.match(named[0]) or _JUDICIAL_REVIEW.match(" ".join(named[:2])):
        rest = named[1 if _JUDICIAL_REVIEW.match(named[0]) else 2 :]
        claimant = _first_party([review["claimant"]] if review["claimant"] else rest)
        return f"R ({claimant})" if claimant else ""
    name = re.sub(r"^(?:[A-Z] ){2,}[A-Z]$", lambda spaced: spaced[0].replace(" ", ""), named[0])
    if named[1:] and (_UNFINISHED_NAME.search(_ROLE.sub("", name)) or _END_OF_NAME.fullmatch(named[1])):
        name = f"{_ROLE.sub('', name)} {named[1]}"
    name = _DESCRIPTION.sub("", _ROLE.sub("", _ITEM.sub("", name))).strip(" ,")
    return name if len(name) < _LONGEST_NAME else ""
