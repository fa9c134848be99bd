"""The parties' roles: who is appellant or respondent, and which side of the trial appeals."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from argdesk.domain.argument import Speaker
from argdesk.domain.document import Document
from argdesk.text.courts import CourtProfile
from argdesk.text.patterns import LazyPattern

TRIAL_ROLES = {
    **dict.fromkeys(("claimant", "plaintiff", "pursuer"), Speaker.APPLICANT),
    **dict.fromkeys(("defendant", "defender"), Speaker.RESPONDENT),
}
_ROLES_IN_THIS_COURT = {
    **dict.fromkeys(("appellant", "petitioner"), Speaker.APPLICANT),
    **dict.fromkeys(("respondent", "appellee"), Speaker.RESPONDENT),
    "applicant": Speaker.APPLICANT,
    **dict.fromkeys(
        ("intervener", "intervenor", "interested party", "interested partie"), Speaker.THIRD_PARTY
    ),
}
_ONE_ROLE = "|".join((*_ROLES_IN_THIS_COURT, *TRIAL_ROLES))
ROLE = f"(?i:(?:{_ONE_ROLE})s?)"

_CAPTION_BLOCKS = 60
_LONGEST_LINE = 300
_OPENING = 5000
ROLES = (
    rf"(?:(?i:first|second|third|fourth|fifth|and|\d\w\w),? )*{ROLE}"
    rf"(?:(?: ?[-–—/] ?| and |, | ?\()(?i:cross[- ])?{ROLE})*"
)
_ROLE_AFTER_NAME = LazyPattern(
    rf"[\s(,.…-]*\b(?P<role>{ROLES})(?:\)|(?i: company)?[-–/,.;:\s)]*$| (?:at|in|on) | (?=and |v\. |- ))"
)
_FOR_THE_ROLE = LazyPattern(
    r"(?P<before>.*?)(?: ?\((?:instructed|of) .*)?,? ?\b(?:[Ff]or|[Oo]n behalf of) (?:the )?"
    rf"(?P<role>{ROLES})\b(?:.{{0,40}}$|:(?P<after>.*?)(?:,? (?:instructed|of counsel).*)?$)"
)
_ROLE_WORD = LazyPattern(
    r"(?i:ppell|espondent|etitioner|laintiff|efend|laimant|pplicant|nterven|ursuer|nterested)"
)
_DESCRIPTION = LazyPattern(r"established|represented|residing|acting")
_OTHER_PARTIES = LazyPattern(r"other part(?:y|ies) to the", re.IGNORECASE)
_BEFORE_PARTIES = LazyPattern(r"(?i)(?:and )?between ?:?|[-– ]*(?:v|vs|versus|and)\.?[-– ]*|[-_– ]+")
_AT_TRIAL = "|".join(TRIAL_ROLES)
_APPEAL_COURT = LazyPattern(r"Appe(?:al|ll)|Supreme|Circuit|Privy|Lords", re.IGNORECASE)
_ON_APPEAL = LazyPattern(
    r"\b(?:[Tt]his|[Tt]hese|an|[Oo]n|present|instant) appeals?\b|\bappeals? (?:from|against)\b|[Aa]ppellant"
    r"|certiorari"
)
_PETITION = LazyPattern(r"\b(?:grant\w+|writ of|on) certiorari|certiorari was granted|petitions? for review")
_BOTH_ROLES = LazyPattern(
    rf"(?P<below>{_AT_TRIAL})s?(?: ?[-–—/] ?| and | \((?:the |now )?|, (?:the |now ))"
    r"(?P<here>appell(?:ant|ee)|respondent|petitioner)"
    r"|(?P<here2>appell(?:ant|ee)|respondent|petitioner)s?"
    r"(?:[-–—/]| \((?:the )?|,? (?:who )?(?:was|were|is|are|as) (?:the )?)(?:original )?"
    rf"(?P<below2>{_AT_TRIAL})"
)
_APPEALS = LazyPattern(
    rf"(?P<below>{_AT_TRIAL})s?(?:(?!{_AT_TRIAL}|\. [a-z]+ [a-z]+ | (?:and|but) the ).){{0,70}}?(?<!cross)"
    r"(?<!\bthe)(?<!this)(?<!\bon)(?<!\bof)(?<!\ban) appeal(?:s|ed)?\b(?! court)"
    rf"|appeals? (?:is )?(?:brought )?by (?:the )?(?P<below2>{_AT_TRIAL})"
)
_PROSECUTION_APPEALS = LazyPattern(
    r"\b(?:government|state|commonwealth|people|crown|united states) (?:now |has )?appeal(?:s|ed)\b"
)


class CaptionRole(NamedTuple):
    """A role in the caption, with the parties that have it or the advocates who appear for it."""

    role: str
    names: Sequence[str] = ()
    counsel: str = ""
    side: Speaker | None = None
    """Set where the caption's layout gives the side, whatever the role."""


def other_side(side: Speaker | None) -> Speaker | None:
    return (
        {Speaker.APPLICANT: Speaker.RESPONDENT, Speaker.RESPONDENT: Speaker.APPLICANT}.get(side)
        if side
        else None
    )


def _roles_in(phrase: str) -> list[str]:
    return re.findall(rf"(?<!cross.)({_ONE_ROLE})", phrase.lower())


def side_of_roles(phrase: str, at_trial: Mapping[str, Speaker]) -> Speaker | None:
    """The side of a phrase such as "Defendant-Appellant", given the sides that the roles at trial are on."""
    roles = _roles_in(phrase)
    here = [_ROLES_IN_THIS_COURT[role] for role in roles if role in _ROLES_IN_THIS_COURT]
    side = here[0] if here else (TRIAL_ROLES | dict(at_trial))[roles[0]] if roles else None
    return None if side is Speaker.UNATTRIBUTED else side


def caption_roles(document: Document) -> list[CaptionRole]:
    """The roles that a document's caption lists, in order."""
    entries: list[CaptionRole] = []
    waiting: list[str] = []
    opposing = listing = False
    body = document.opinions[0].start if document.opinions else len(document.text)
    for block in document.blocks[:_CAPTION_BLOCKS]:
        if block.start >= body or (
            block.end - block.start > _LONGEST_LINE
            and (block.number or block.end - block.start > 3 * _LONGEST_LINE)
        ):
            break
        line = document.quote(block.start, block.end)
        opposing |= bool(_OTHER_PARTIES.search(line))
        if _BEFORE_PARTIES.fullmatch(line):
            waiting, listing = [], True
        elif found := _ROLE_WORD.search(line) and list(_roles_on_line(line, waiting)):
            # An appeal in Luxembourg lists its respondents under the roles that they had below.
            entries += (
                entry._replace(side=Speaker.RESPONDENT)
                if opposing and side_of_roles(entry.role, {}) is not Speaker.THIRD_PARTY
                else entry
                for entry in found
            )
            waiting, listing = waiting if line.startswith("(") else [], False
            if line.startswith("(") and len(entries) > 1 and not entries[-1].names:
                # "Appellants", and beneath it "(Claimants)"
                entries[-2:] = [entries[-2]._replace(role=f"{entries[-2].role}/{entries[-1].role}")]
        else:
            # Several parties may share the role that follows them.
            shared = [
                each
                for each in waiting
                if listing or (_DESCRIPTION.search(each) and _DESCRIPTION.search(line))
            ]
            waiting = [*shared, line]
    return entries


def _roles_on_line(line: str, waiting: Sequence[str]) -> list[CaptionRole]:
    """The roles on one line of a caption. `waiting` are the lines above, which may hold their names."""
    if found := _FOR_THE_ROLE.fullmatch(line):
        counsel = (
            found["after"]
            or found["before"]
            or " ".join(each for each in waiting[-2:] if re.search(r"[QK]C|instructed", each))
        )
        counsel = re.sub(r"\([^()]*\)?|, [^,]*(?:Attorney|Counsel|Defender|Solicitor)[^,]*", "", counsel)
        return (
            [CaptionRole(found["role"], counsel=counsel)]
            if len(re.findall(r" [a-z]{3,}", counsel)) < 8
            else []
        )
    entries: list[CaptionRole] = []
    start = 0
    for found in _ROLE_AFTER_NAME.finditer(line):
        name = re.split(r" v\.? ", line[start : found.start()])[-1].strip()
        start = found.end()
        described = _DESCRIPTION.split(name)[0]
        if len(re.findall(r"(?<!\S)[a-z]{2,}", re.sub(r"\(.*", "", described))) <= 3:
            names = [
                *(
                    _DESCRIPTION.split(each)[0]
                    for each in waiting
                    if not entries and (not name or name[0] == "(")
                ),
                described,
            ]
            entries.append(CaptionRole(found["role"], [each for each in names if each]))
    return entries


def trial_sides(document: Document, entries: Sequence[CaptionRole]) -> dict[str, Speaker]:
    """On appeal, the side that the plaintiff and the defendant are on; unattributed if the text does not say.

    Empty at first instance, where each is on its usual side.
    """
    opening = document.text[:_OPENING]
    roles = [_roles_in(entry.role) for entry in entries]
    appeal = any(role.startswith("appell") for each in roles for role in each)
    if not appeal and not (
        _APPEAL_COURT.search(document.court)
        or (not document.court and not roles and _ON_APPEAL.search(opening, 0, 1500))
    ):
        return {}
    votes: Counter[Speaker | None] = Counter()

    def vote(role: str, side: Speaker | None, weight: int) -> None:
        """Add evidence that a trial role is on a side. `votes` is kept for the plaintiff."""
        votes[side if TRIAL_ROLES[role] is Speaker.APPLICANT else other_side(side)] += weight

    for entry, named in zip(entries, roles, strict=True):
        for role in TRIAL_ROLES.keys() & named:
            vote(
                role,
                entry.side or side_of_roles(entry.role, dict.fromkeys(TRIAL_ROLES, Speaker.UNATTRIBUTED)),
                4,
            )
    lowered = opening.lower()
    if any(role in lowered for role in TRIAL_ROLES):
        for found in _BOTH_ROLES.finditer(lowered):
            vote(found["below"] or found["below2"], _ROLES_IN_THIS_COURT[found["here"] or found["here2"]], 3)
        for found in _APPEALS.finditer(lowered):
            vote(found["below"] or found["below2"], Speaker.APPLICANT, 1 if found[0].endswith("ed") else 2)
    if not votes:
        # The history of the case may run on for pages before it comes to the appeal.
        for sign in re.finditer(r" appeal(?:s|ed)\b", document.text[: 5 * _OPENING]):
            if late := _APPEALS.search(document.text[max(0, sign.start() - 25) : sign.end() + 6].lower()):
                vote(late["below"] or late["below2"], Speaker.APPLICANT, 1)
    if _PROSECUTION_APPEALS.search(lowered):
        vote("plaintiff", Speaker.APPLICANT, 2)
    elif "convict" in lowered or "guilty" in lowered:
        vote("defendant", Speaker.APPLICANT, 1)
    lead = votes[Speaker.APPLICANT] - votes[Speaker.RESPONDENT]
    if not lead:
        return dict.fromkeys(TRIAL_ROLES, Speaker.UNATTRIBUTED)
    return {role: usual if lead > 0 else other_side(usual) or usual for role, usual in TRIAL_ROLES.items()}


def party_terms(document: Document, court: CourtProfile) -> dict[Speaker, str]:
    """What the court calls each side: its role in the caption, else the one that the text uses most."""
    entries = [] if court.parties else caption_roles(document)
    at_trial = trial_sides(document, entries)
    terms: dict[Speaker, str] = {}
    for entry in sorted(entries, key=lambda entry: bool(entry.counsel)):
        side = entry.side or side_of_roles(entry.role, at_trial)
        printed = re.findall(rf"(?<![Cc]ross.){ROLE}", entry.role)
        term = next(
            (each for each in printed if _roles_in(each)[0] in _ROLES_IN_THIS_COURT), printed[0]
        ).title()
        if side and not entry.side:
            terms.setdefault(side, term)
    if not {Speaker.APPLICANT, Speaker.RESPONDENT} <= terms.keys():
        sample = document.text[: 3 * _OPENING].lower()
        sample = sample.replace("public defender", "")
        uses = {role: sample.count(role) for role in (*_ROLES_IN_THIS_COURT, *TRIAL_ROLES)}
        for role in sorted(uses, key=uses.__getitem__, reverse=True):
            side = side_of_roles(role, at_trial)
            if uses[role] > 2 and side in (Speaker.APPLICANT, Speaker.RESPONDENT):
                plural = 2 * sample.count(f"{role}s") > uses[role]
                terms.setdefault(side, f"{role.title()}s" if plural else role.title())
        terms = _usual_terms(sample, terms, on_appeal=bool(at_trial), american=court.name == "us") | terms
    return terms | court.parties


def _usual_terms(
    opening: str, terms: Mapping[Speaker, str], *, on_appeal: bool, american: bool
) -> dict[Speaker, str]:
    """The terms of this kind of proceeding, for a court that calls the parties by their names."""
    used = {term.removesuffix("s") for term in terms.values()}
    if "Petitioner" in used or (on_appeal and "Appellant" not in used and _PETITION.search(opening)):
        return {Speaker.APPLICANT: "Petitioner"}
    if on_appeal and " appeal" in opening and "Applicant" not in used:
        # Several states say "respondent".
        appellee = american and ("appellee" in opening or "respondent" not in opening)
        return {Speaker.APPLICANT: "Appellant"} | ({Speaker.RESPONDENT: "Appellee"} if appellee else {})
    if not on_appeal and american and used & {"Plaintiff", "Defendant"} and "indict" not in opening:
        return {Speaker.APPLICANT: "Plaintiff", Speaker.RESPONDENT: "Defendant"}
    return {}
