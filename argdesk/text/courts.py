"""Tells which court wrote a text, and loads that court's conventions from `resources/courts`."""

import re
import tomllib
from dataclasses import dataclass
from functools import cache
from typing import Any

from argdesk.bundled import RESOURCES
from argdesk.domain.argument import Speaker
from argdesk.domain.document import Document
from argdesk.text.patterns import LazyPattern
from argdesk.text.words import words_of

_SAMPLE_CHARACTERS = 6000
"""Read at each end of a text."""
_FEWEST_SIGNS = 2


@dataclass(frozen=True)
class CourtProfile:
    """One court's conventions. `resources/courts/general.toml` explains the fields."""

    name: str
    tradition: str
    house_style: bool
    merits_heading: LazyPattern | None
    headings: dict[str, LazyPattern]
    openings: dict[str, LazyPattern]
    announces_opinions: bool
    keeps_trial_title: bool
    parties: dict[Speaker, str]
    mentions: dict[Speaker, LazyPattern]
    intervention: LazyPattern | None
    authorship: dict[str, LazyPattern]
    aliases: dict[str, str]

    def shows(self, kind: str, text: str) -> bool:
        """Whether either end of the text has the words of this `kind` of document: "ruling" or "brief"."""
        ends = (text[-_SAMPLE_CHARACTERS:], text[:_SAMPLE_CHARACTERS])
        return any(self.authorship[kind].search(" ".join(words_of(end))) for end in ends)


def court_profile(document: Document) -> CourtProfile:
    """The conventions of a document's court.

    Its name comes first, so that correcting the name takes effect. Failing that, the court found at import.
    """
    found = _profile_matching("names", document.court) or document.conventions
    return _load_profile(found if found in _court_files() else detect_court(document))


def detect_court(document: Document) -> str:
    """The stem of the court file that fits a document: by its caption, else by the phrases it uses most."""
    named = _profile_matching("names", document.court) or _profile_matching(
        "citations", document.citation or document.case_number
    )
    if named:
        return named
    text = document.text
    ends = (
        text
        if len(text) <= 2 * _SAMPLE_CHARACTERS
        else f"{text[:_SAMPLE_CHARACTERS]} {text[-_SAMPLE_CHARACTERS:]}"
    )
    sample = f" {' '.join(words_of(ends))} "
    # The root keeps one much-repeated phrase from outvoting several others.
    votes = {
        name: sum(sample.count(f" {sign} ") ** 0.5 for sign in profile.get("signs", ()))
        for name, profile in _court_files().items()
    }
    best = max(votes, key=votes.__getitem__)
    return best if votes[best] >= _FEWEST_SIGNS else "general"


def _profile_matching(key: str, value: str) -> str:
    """The first court file whose pattern under `key` is found in `value`; empty if none."""
    fitting = (
        name for name, profile in _court_files().items() if key in profile and re.search(profile[key], value)
    )
    return next(fitting, "") if value else ""


@cache
def _court_files() -> dict[str, dict[str, Any]]:
    paths = sorted((RESOURCES / "courts").glob("*.toml"))
    return {path.stem: tomllib.loads(path.read_text(encoding="utf-8")) for path in paths}


@cache
def _load_profile(name: str) -> CourtProfile:
    """Merge a court's file with the one that it extends, and with general.toml."""
    profiles = _court_files()
    lineage = [profiles[key] for key in dict.fromkeys(("general", profiles[name].get("extends", name), name))]
    settings = {key: value for profile in lineage for key, value in profile.items()}

    def patterns(table: str, form: str) -> dict[str, LazyPattern]:
        merged: dict[str, list[str]] = {}
        for profile in lineage:
            for key, entries in profile.get(table, {}).items():
                merged.setdefault(key, []).extend(entries)
        return {key: LazyPattern(form.format("|".join(entries))) for key, entries in merged.items()}

    return CourtProfile(
        name=name,
        tradition=settings["tradition"],
        house_style=settings.get("house_style", False),
        merits_heading=LazyPattern(settings["merits_heading"]) if "merits_heading" in settings else None,
        authorship=patterns("authorship", r"\b(?:{})\b"),
        headings=patterns("headings", "{}"),
        openings=patterns("openings", "{}"),
        keeps_trial_title=settings.get("keeps_trial_title", False),
        announces_opinions=settings.get("announces_opinions", False),
        parties={Speaker(side): term for side, term in settings.get("parties", {}).items()},
        mentions={Speaker(key): found for key, found in patterns("mentions", r"\b(?:{})\b").items()},
        intervention=LazyPattern(settings["intervention"]) if "intervention" in settings else None,
        aliases=settings.get("aliases", {}),
    )
