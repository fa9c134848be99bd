"""A case's earlier and later history: "aff'd", "cert. denied", "rev'g"."""

import re

from argdesk.text.citations.citation import Mention
from argdesk.text.citations.identifiers import BLANK_REPORT

_TREATMENT = (
    r"(?:[a-z'.]{2,15},? (?:to appeal (?:to (?:this Court|[A-Z.]{3,7}) )?)?){0,3}"
    r"(?:approved|adopted|filed|denied|den\b\.?|dismissed|refused|granted"
    r"|allowed)"
    r"|aff'?[dg]\b\.?|rev'?[dg]\b\.?|affirm(?:ed|ing)|revers(?:ed|ing)|var(?:ied|ying)|vacat(?:ed|ing)"
    r"|modified|remanded|summarily"
    r"|amend(?:ed|ing)|(?:further )?clarified|adh'd|(?:on )?reh'g|overruled"
    r"|abrogated|superseded|withdrawn|upheld"
    r"|reinstated|enf'd|enforced"
)
_QUALIFIER = (
    r"and|&|in|part|on|other|grounds?|en|banc|per|curiam|mem\.|remanded|by|to|reh'g|as|moot|for|reasons"
    r"|stated"
    r"|therein|o\.b\.|at|without|opinion|op\.?|relevant|pertinent"
    r"|appeal|the|(?:Federal |Supreme )?Court|of|Appeal"
)
_REMARK = r"\((?:[^()\n]|\((?:[^()\n]|\([^()\n]{0,100}\)){0,300}+\)){0,600}+\)"
_HISTORY_PHRASE = re.compile(
    rf"(?:[\]'\"]| ?{_REMARK}| \[[^\[\]\n]{{1,200}}\]){{0,4}} ?[,;]? \(? ?(?:as )?"
    rf"(?P<treatment>(?:{_TREATMENT})(?:,? (?:{_TREATMENT}|{_QUALIFIER})){{0,9}})"
    r"[,:]? ?(?:(?:\d{2,4}-\d{4},? ){1,3}\((?:La\.)[^()]{5,25}\), |No\. [^,]{4,24}, )?"
    rf"(?:{BLANK_REPORT}(?:, ?[-—_]+)?,? ?)?[(\[]?"
)
_LONGEST_GAP = 700
_MOST_CASES_BACK = 4


def with_history(text: str, earlier: list[Mention], mention: Mention) -> Mention | None:
    """If a nameless citation is the history of one in `earlier`, return it under that case's name.

    The case in `earlier` is changed too: the history is added to its numbers.
    """
    for at in reversed(range(len(earlier))[-_MOST_CASES_BACK:]):
        case = earlier[at]
        if mention.start - case.end > _LONGEST_GAP:
            break
        if case.authority.title and (link := _HISTORY_PHRASE.fullmatch(text, case.end, mention.start)):
            first = next(n for n in range(at, -1, -1) if not earlier[n].history)
            known, later = earlier[first].authority, mention.authority
            # The year is given once where it is the same.
            lacks = tuple(one for one in known.lacks if one != "year" or one in later.lacks)
            treatment = link["treatment"]
            if not treatment.endswith(("f'g", "v'g", "ing", " by", " at", " in")):
                treatment += ","
            numbers = f"{known.numbers}, {treatment} {later.numbers.lstrip(', ')}"
            earlier[first] = earlier[first]._replace(authority=known._replace(numbers=numbers, lacks=lacks))
            return mention._replace(authority=later._replace(title=known.title), history=True)
    return None
