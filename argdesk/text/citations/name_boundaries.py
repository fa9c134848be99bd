"""Finds where a party's name begins and ends in a sentence.

Positions are offsets into the normalised text. No name is sought before `earliest`.
"""

import re
from collections.abc import Iterator
from functools import cache

from argdesk.text.citations.bluebook import abbreviations
from argdesk.text.citations.word_lists import word_list

_LONGEST_NAME = 170
_MOST_SMALL_WORDS = 4
_NEARBY = 4000
_LONGEST_QUOTED = 100
VERSUS = re.compile(
    r"[ \n](?:(?<= )\[?|(?<=[a-z]\n)(?=v\.? ))"
    r"(?:(?:v|vs|Vs|VS|[Vv]ersus|v/s|V/s|V(?=\.)|c(?=\. [A-Z]))\.?,? "
    r"|(?:v|[Vv]s)\.(?=[A-Z]|\d{4} [A-Z])|v,\. )"
    r"(?=[\w\"“'($])"
)
_TOKEN = re.compile(r"\((?:[^()\n]|\([^()\n]{1,30}\)){1,90}+\),?|[^ ,]+,?|,")
_ASIDE = re.compile(
    r"\((?:on the application of |formerly |trading as |t/a |in (?:liq|admin|receiv)|a "
    r"(?:firm|child|minor)|dead"
    r"|in prov|S\d{1,3}[A-Z]?\)|deceased|decd|[Nn]os?\.? ?\d\d?(?: and \d\d?)?(?: of \d{4})?\)|(?![^)]*"
    r"(?:omitted|added|supplied|original|\bJJ?\b))[A-Z][^\d/]*\))"
)
_LATER_TOKEN = re.compile(
    r"(?P<aside>\.? ?\((?:[^()\n]|\([^()\n]{1,40}\)){1,130}\)|\s\[No\.? ?\d\])"
    r"|(?P<lead>\.?(?: ?,)? |\.|(?<= of)\n|(?<=[a-z])\n(?=(?:[A-Z&][\w.&]* ){1,4}[\[(]\d{4})|(?<=[a-z])-)"
    r"(?P<word>[^\s,;:()\[\]]*[^\s,;:()\[\].])"
)
_ROLE = re.compile(
    r"(?:(?:A?C|L|S)?J[JA]?\.?|MR|VC|QC|KC|Court|Convention|Act|Appeal|Lords|Circuit|Amendment|Chamber"
    r"|Brief|Majority),?"
)
# The first parts of a party's name that has commas in it: "Secretary of State for Business, Energy and".
_FIRST_PARTS = re.compile(
    r"(?:(?P<signal>; (?:and )?|\b(?:[Ss]ee(?: also| generally)?|citing|quoting|Compare|[Cc]f\.|e\.g\.,?) )"
    r"|\b(?:[Ii]n|by|and|of) |[(\n] ?|[a-z\]][:,][\"”]? |\b(?:on|the|The) |\[|\] |[a-z)]{2}\.[\"”]? )"
    r"(?P<parts>(?:[A-Z][\w'&.-]*(?: (?:(?:of|for|the|and|ex rel\.) ){0,2}[A-Z&][\w'&.-]*){0,8}, ){1,3})\Z"
)
_LAST_PART = re.compile(
    r"(?!.* (?:and|&) (?i:others|another|ors|anr)).* (?:and|&) |[A-Z][a-z]{1,4}\.$|Local |States$"
    r"|Dep'?t\.? of|Div(?:ision|\.)"
)
_LEADING = re.compile(r"(?<!\w)(?:de|van|von|van de[nr]|de la) $")
_INITIALS = re.compile(r"\w\.|(?:\w{1,4}[.'-]{1,2}){2,}")
# As Canada names an accused: "W.(D.)".
_BRACKETED_INITIALS = re.compile(r"[A-Z]\.?\((?:[A-Z]\.?){1,4}\)")
_PARTICLE = re.compile(r"(?:d'|l'|al-|el-|[ei])[A-Z]|\d{1,3}[A-Z]")
# The end of the sentence before, with no space after it.
_RUN_ON = re.compile(
    r"[^\[]*[a-z\d][.,](?:\[\d+\]|[\"”']+"
    r"|(?:(?<=[a-z]{3}\.)|(?<=\d{4}\.))(?=[A-Z][a-z])(?!Com\b|Net\b|Org\b))(?=[A-Z])"
)
_WITHIN_NAME = re.compile(
    r"in (?:right|re|liq|the Internal)"
    r"|(?:in|to(?: the| a)?|at|from) (?!Court|Lord|Case|[Pp]ara)[A-Z]|per l"
    r"|as (?:[(\[]|Delegate|Trustee|Executor|Liquidator)|at \d{1,5} [A-Z][a-z]{3}"
)
_OPENING_ASIDE = re.compile(r"(?:\([^()]*\),? ?)+(?:(?:and|&) )?")
_SUBJECT = re.compile(
    r"\((?!.*(?:see|supra|above|below|omitted|added|dissenting|concurring|then was))[a-z][^()\d]+\)"
)
_SMALL_WORD = re.compile(r"(?:[^\W\dA-Z]|[.'-])+,?")
_STAR_PAGE = re.compile(r"\d*\*\d+")
_DESCRIBING = ("a", "an", "at", "from", "in", "to", "with")
_ALSO_IN_NAMES = ("At", "Under", "On", "Order", "Later", "Only", "Both", "First", "For", "From", "Of", "By")
_WITHIN_CITATION = re.compile(r"(?:; |\b(?:[Ss]ee|quoting|citing|in|(?!Court|Lord)[A-Z][a-z]+) )\Z")
_ON = re.compile(
    r"(?:(?:Comm|Coun|Cent|Subcomm)\S* on|\S+ (?:on behalf|on the |(?:up)?on "
    r"(?:Thames|Tyne|Hull|Avon|Trent|Tees)))"
)
# Bodies that are named for their purpose: "Citizens to Save the Harbour".
_PURPOSE = re.compile(
    r"((?:Claimants|Litigants|Partners|Investors|Women)(?= in)|(?:Citizens|Committee|Comm\.|Coalition"
    r"|Coal\.|Alliance"
    r"|Campaign|Proceedings|proceedings|Right|League|Neighbors|Residents|United|Movement)"
    r"(?= to| against)) (?:in|to|against) "
    r"(?:the )?\Z"
)
_JOINED_BY_SMALL_WORD = re.compile(
    r"(?:; |\b(?:[Ss]ee(?: also)?|[Cc]f\.|citing|quoting) |\()"
    r"(?P<cited>(?:[A-Z][\w'.]* ){1,4})(?:on|to|through) "
    r"|\b(?P<office>(?:Registrar|Trustee|Receiver|General) )in (?=Bankruptcy)"
    r"|\b(?P<state>State )(?:on (?=Behalf)|through |bank of )"
    r"|\b(?P<crown>(?:The )?(?:Queen|King) )in (?=Right)"
)
# As in "See 321 Studios" and "65302 British Columbia Ltd.", but not a year or a footnote's number.
_OPENING_NUMBER = re.compile(
    r"(?:\b(?:[Ss]ee|also|citing|quoting|[Ii]n) |; |(?<![\w/.-])(?=\d{5}))"
    r"(?!(?:1[89]|20)\d\d )(?P<number>\d{3,8}) \Z"
)
_ODD_ENDING = re.compile(
    r"(?:(?:\b[A-Z]{1,3})?\([^()\n]+\)|\[[^\[\]\n]+\]|“[^“”\n]+”|(?<!\S)[A-Z]*\d[\d/.-]*)\Z"
)
_COURT = re.compile(r" (?:[A-Z][a-z]+ ){0,2}(?:Court|House|Tribunal|Circuit)\b")
_NUMBERED_THING = re.compile(
    r"(?:Art|Sec|Rule|Para|Part|Chapter|Count|Ground|Issue|Note|Schedule|Order|Point)"
)
_OTHERS = ("others", "another", "ors", "anr")
_NO_NAME = re.compile(r"[;:)\]?]$|^(?![A-Z]\d{1,3}/\d{2,4}[A-Z]?$).*\d/\d")
_FILE_NUMBER = re.compile(r"\b[A-Z\d][A-Z\d/]+ of \d{4}\Z|\bA[BC]N[ \d]{9,15}\Z")
_FIRST_OF_TWO = re.compile(r"([^\d;]*\S) and (?!Others|others|Another|another)[^\d;]*")


def earlier_start(text: str, start: int, end: int, earliest: int) -> int:
    """Move back the `start` of a first party's name, where a comma or a small word cut it short."""
    if start == end:
        return _start_before_number_or_aside(text, end, earliest)
    if (closing := text.find("”", start, end)) >= 0 and "“" not in text[start:closing]:
        opening = text.rfind("“", max(earliest, closing - _LONGEST_QUOTED), start)
        # Either some of the name is in quotation marks, or a quotation ends before it.
        if opening < 0 or not text[closing - 1].isalpha():
            return min(end, closing + 2)
        before = name_start(text, opening - 1, earliest)
        return before if before < opening - 1 else opening
    at = max(earliest, start - 110) if text.endswith(", ", 0, start) else start
    while first := _FIRST_PARTS.search(text, at, start):
        words = first["parts"].replace(",", "").split()
        official = any(word in word_list("offices") or word in ("Corporation", "Ltd.") for word in words)
        official |= len(words) > 2 and first[0][: first.start("parts") - first.start()].endswith((". ", "” "))
        if not _is_no_party(words) and (first["signal"] or official or _LAST_PART.match(text[start:end])):
            return first.start("parts")
        at = first.start() + 1
    if joined := _JOINED_BY_SMALL_WORD.search(text, max(earliest, start - 70), start + len("Bankruptcy")):
        group = joined.lastgroup or 0
        if joined.end() == start and not _is_no_party((joined["cited"] or "").split()):
            return joined.start(group)
    if number := _OPENING_NUMBER.search(text, max(earliest, start - 20), start):
        return number.start("number")
    if purpose := _PURPOSE.search(text, max(earliest, start - 30), start):
        return name_start(text, purpose.end(1), earliest)
    before = max(earliest, start - 9)
    leading = _LEADING.search(text[before:start])
    if text.startswith(("Queen", "King "), start) and text.endswith("The ", earliest, start):
        return start - len("The ")
    return before + leading.start() if leading else start


def _is_no_party(words: list[str]) -> bool:
    return any(word.rstrip(".") in word_list("openers") or _ROLE.fullmatch(word) for word in words)


def loose_name_start(text: str, end: int, earliest: int) -> int:
    """Where a first party begins that ends in small letters: "Comité de déontologie", "Dale s.r.l."."""
    at = end
    for _ in range(_MOST_SMALL_WORDS):
        space = text.rfind(" ", max(earliest, at - 30), at)
        word = text[space + 1 : at]
        if space < 0 or not _SMALL_WORD.fullmatch(word) or word in word_list("prose"):
            break
        at = space
        if (start := name_start(text, at, earliest)) < at:
            return start
    return end


def name_start(text: str, end: int, earliest: int) -> int:
    """Where the name that stops at `end` begins; `end` itself if there is none."""
    earliest = max(earliest, end - _LONGEST_NAME, text.rfind("\n", max(0, end - _LONGEST_NAME), end) + 1)
    start, following = end, ""
    for token in reversed(list(_TOKEN.finditer(text, earliest, end))):
        word = token[0] if _ASIDE.match(token[0]) else token[0].lstrip("([{\"“'")
        if word == "," and following.rstrip(",.") in word_list("companies"):
            continue
        if word == "reference" and following.startswith("(No"):
            following = "Reference"
            continue
        if mark := _RUN_ON.match(token[0]):
            return start if token[0][mark.end() :] in word_list("openers") else token.start() + mark.end()
        if word.endswith(",") and not _continues_after_comma(word, following, text[start:end]):
            break
        abbreviated, word = word.endswith(".,"), word.removesuffix(",")
        if word == "And" and following.rstrip(".").lower() in _OTHERS:
            continue
        if word.rstrip(".") in word_list("openers") and not _opens_name(word, following, text, token.start()):
            break
        if following in ("on", "upon") and not _ON.match(text, token.start()):
            break
        abbreviated |= following.rstrip(",.") in word_list("companies")
        if (
            following
            and word.endswith("'s")
            and (_ROLE.fullmatch(word[:-2]) or word[:-2] in ("Government", "Tribunal"))
        ):
            break
        if following and not abbreviated and word_ends_sentence(word, text, token.start()):
            break
        if following in ("and", "of") and _ROLE.fullmatch(word) and (following == "and" or len(word) < 3):
            break
        # As in "Forum 187" and "Perfect 10, Inc.".
        numbered = (
            word.isdigit() and len(word) < 4 and following.rstrip(",.") in ("", *word_list("companies"))
        )
        numbered |= word.isdigit() and following.rstrip(",.") in word_list("companies")
        # As in "Harbour Hotel (1957) Ltd" and "Applicant M17 of 2002".
        numbered |= bool(re.fullmatch(r"\(\d{4}\)", token[0])) and following.rstrip(".") in word_list(
            "companies"
        )
        numbered |= word.isdigit() and bool(_FILE_NUMBER.search(text, earliest, end))
        numbered |= not following and bool(re.fullmatch(r"\(\d\)", token[0]))
        numbered |= word.isdigit() and following[:1].isupper() and _is_numbered_name(text, token.start())
        numbered |= word.isdigit() and text.endswith("Local ", 0, token.start())
        # As in "Osei (rights of appeal) Ghana".
        numbered |= following[:1].isupper() and bool(_SUBJECT.fullmatch(token[0]))
        if _is_name_word(word):
            start = token.end() - len(token[0].lstrip("([{\"“'"))
            start = token.start() if word[0] == "(" else start
        elif (
            word not in word_list("connectors")
            and word.rstrip(".") not in _OTHERS
            and not _STAR_PAGE.fullmatch(word)
            and not numbered
        ):
            break
        if not token[0].startswith(word) and not numbered:
            break
        following = word
    # A name does not open with an aside.
    aside = _OPENING_ASIDE.match(text, start, end)
    return aside.end() if aside else start


def _start_before_number_or_aside(text: str, end: int, earliest: int) -> int:
    """Where a name begins that ends, before its "v", in a number, brackets or a quotation."""
    last = _ODD_ENDING.search(text, max(earliest, end - _LONGEST_QUOTED), end)
    if not last:
        return end
    before = name_start(text, last.start() - 1, earliest) if last.start() > earliest else last.start()
    if before < last.start() - 1:
        return before
    return last.start() if last[0][0] == "“" or last[0][0].isupper() else end


def _is_numbered_name(text: str, number: int) -> bool:
    """Whether a number is part of a name, as in "Level 3 Networks" but not in "Article 8"."""
    before = re.search(
        r"\b(No\.|[A-Z][a-z]+) \d{1,3} \Z", text[max(0, number - 20) : text.find(" ", number) + 1]
    )
    return bool(before and not (_NUMBERED_THING.match(before[1]) or _ROLE.fullmatch(before[1])))


def _opens_name(word: str, following: str, text: str, at: int) -> bool:
    """Whether a word that usually opens a sentence is here part of a name, as in "see At Sea Corp."."""
    if word in ("Case", "Cases") or text.startswith(("See v. ", "See v "), at):
        return not following
    return word in _ALSO_IN_NAMES and bool(_WITHIN_CITATION.search(text, max(0, at - 20), at))


def longer_names(text: str, end: int, *, matter: bool) -> Iterator[int]:
    """Each later offset at which a name that seems to stop at `end` might end, up to prose or another case.

    The name of a `matter` can be a long description: "In re Application for an Order to Disclose Records".
    """
    end += len(dangling[0]) if (dangling := re.match(r" of(?=\n)", text[end : end + 4])) else 0
    limit, small, last = (
        end + (2 * _LONGEST_NAME if matter else _LONGEST_NAME),
        0,
        text[text.rfind(" ", 0, end) + 1 : end],
    )
    while end < limit and (token := _LATER_TOKEN.match(text, end)):
        word = token["word"] or ""
        if matter and token["lead"] == " " and (word in _DESCRIBING or word in word_list("openers")):
            end, last = token.end(), word
            continue
        if word in ("v", "vs", "Vs") or (
            word in word_list("prose") and not _WITHIN_NAME.match(text, token.start("word"))
        ):
            return
        if word in word_list("openers") and word not in (
            "Of",
            "For",
            "And",
            "The",
            "On",
            "By",
            "Case",
            "Cases",
            "To",
        ):
            return
        if (
            word
            and token["lead"][0] == "."
            and word_ends_sentence(f"{last}.")
            and word[0].isupper()
            and len(last) > 8
        ):
            return
        if not word and re.search(r"\b(?:see|cited|supra|above|at|para|which|that|was)\b| v\.? |§", token[0]):
            return
        if word == "the" and _COURT.match(text, token.end()):
            return
        small += word.islower() and word.isascii() and word not in word_list("connectors")
        if (
            small > _MOST_SMALL_WORDS
            or word[:1] == "§"
            or (word[:1] in ('"', "“") and not word[1:2].isupper())
        ):
            return
        end, last = token.end(), word
        if word not in word_list("connectors") or word in ("plc", "mbH", "ltd", "al", "national", "inc"):
            yield end + (text[end : end + 1] == "." and not word_ends_sentence(f"{word}."))


def name_end(text: str, start: int) -> int:
    """Where the name that begins at `start` ends; `start` itself if there is none."""
    line = text[start : start + _LONGEST_NAME].partition("\n")[0]
    # In "A v B and C v D", the second party stops short of C.
    if (versus := VERSUS.search(line)) and (first := _FIRST_OF_TWO.fullmatch(line, 0, versus.start())):
        line = first[1]
    if quoted := re.match(r"[\"“][A-Z][^\"”]{1,40}[\"”]", line):
        return start + quoted.end()
    end, tokens = 0, list(_TOKEN.finditer(line))
    for token, following in zip(tokens, [*(token[0] for token in tokens[1:]), ""], strict=False):
        word = token[0].removesuffix(",") if _ASIDE.match(token[0]) else token[0].rstrip(',;:)]"”')
        if word.rstrip(".") in (
            "Series",
            "Reports",
            "AIR",
            "No",
            "Case",
            "Indlaw",
            "ECHR",
            "See",
        ) or (word == "Application" and following[:2].lower() == "no"):
            break
        if word in word_list("openers") and line[: token.start()].endswith(". "):
            break
        if word.rstrip(".") in ("Ex", "In") and end:
            break
        dated = following.rstrip(".,") in word_list("companies") and re.fullmatch(r"\(\d{4}\)", token[0])
        word = token[0] if dated else word
        if word.endswith(").") or (word_ends_sentence(word) and not token[0].endswith(".,")):
            word = word.rstrip('.)]"”')
        if initials := _BRACKETED_INITIALS.match(token[0]):
            return start + token.start() + initials.end()
        if _is_name_word(word) and "(" not in word[1:] and not re.search(r":|\[", word):
            if word[0] == "(" and re.search(r"\.|GC", word):
                break
            end = token.start() + len(word)
        elif word in ("others", "another", "plc", "al.") or dated:
            if word in ("others", "another") and not line.endswith(("and ", "& "), 0, token.start()):
                break
            end = token.start() + len(word)
        elif _STAR_PAGE.fullmatch(word) or (not end and re.fullmatch(r"\$?[\d,.'-]+", word)):
            continue
        elif (
            (word == "the" and end and end == token.start() - 1)
            or word not in word_list("connectors")
            or (word == "on" and not following[:1].isupper())
        ):
            break
        if word != token[0] and not (
            token[0] == f"{word},"
            and not line.startswith(" C.A. No", token.end())
            and following.rstrip(".,") in word_list("companies")
        ):
            break
    return start + end


def _is_name_word(word: str) -> bool:
    if word.startswith("("):
        return bool(_ASIDE.match(word))
    return (word[:1].isupper() or bool(_PARTICLE.match(word))) and not _NO_NAME.search(word)


def word_ends_sentence(word: str, text: str = "", at: int = 0) -> bool:
    """Whether a word's full stop ends a sentence.

    A short word is taken for an abbreviation, unless `text` has it with no full stop near offset `at`.
    """
    if word.endswith("s.'") and word[:-2] in _abbreviations():
        return False
    stem = word.rstrip("\"”'")
    if not stem.endswith(".") or stem in word_list("connectors"):
        return False
    if stem == word and (last := re.search(r"[/-]([A-Z][a-z]+\.)$", stem)):
        return word_ends_sentence(last[1], text, at)
    if stem == word and (_INITIALS.fullmatch(stem) or stem[:-1] in _abbreviations()):
        return False
    if (
        stem != word
        or not stem[0].isupper()
        or len(stem) > 6
        or (stem.isupper() and len(stem) > 3 and stem[:-1].title() not in _abbreviations())
    ):
        return True
    if not re.search("[aeiouyAEIOU]", stem) and not stem.isupper():
        return False
    whole = text.find(f" {stem[:-1]} ", max(0, at - _NEARBY), at + _NEARBY) >= 0
    return whole or len(stem) > 5


@cache
def _abbreviations() -> frozenset[str]:
    return word_list("abbreviations") | abbreviations()


def _continues_after_comma(word: str, following: str, rest: str) -> bool:
    """Whether a name goes on past a comma: "Perfect 10, Inc.", "Abdulaziz, Cabales and Balkandali"."""
    if following.rstrip(".") in word_list("companies") or following in ("Petitioner", "et"):
        return True
    if word[:-1] in word_list("offices") and following[:1].isupper():
        return True
    listing = re.fullmatch(r"(?:[^ ]+, ){0,3}[^ ]+ (?:and|&) (?!Others)[^ ]+", rest)
    return bool(listing) and word[:1].isupper() and word[:-1] not in ("Court", "Convention")
