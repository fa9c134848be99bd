"""Which court wrote a text, and that court's conventions, from resources/courts."""

import re
import tomllib
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

from argdesk.bundled import RESOURCES
from argdesk.domain.argument import Speaker

_TITLE_CHARACTERS = 2500
_SAMPLE_CHARACTERS = 200_000
_FEWEST_SIGNS = 2


@dataclass(frozen=True)
class Court:
    """resources/courts/general.toml explains the fields."""

    name: str
    tradition: str
    firm: bool
    gate: re.Pattern[str] | None
    headings: dict[str, re.Pattern[str]]
    openings: dict[str, re.Pattern[str]]
    opinions: tuple[re.Pattern[str], ...]
    mentions: dict[Speaker, re.Pattern[str]]
    authorship: dict[str, re.Pattern[str]]
    aliases: dict[str, str]


def court_of(text: str, sentences: Sequence[Sequence[str]]) -> Court:
    """The court named earliest at the top, else the one whose phrases the sentences use most."""
    profiles = _profiles()
    titles = [
        (found.start(), name)
        for name, profile in profiles.items()
        if "title" in profile and (found := re.search(profile["title"], text[:_TITLE_CHARACTERS]))
    ]
    if titles:
        return _court(min(titles)[1])
    sample = f" {' '.join(map(' '.join, sentences))[:_SAMPLE_CHARACTERS]} "
    # The root keeps one much-repeated phrase from outvoting several others.
    votes = {
        name: sum(sample.count(f" {sign} ") ** 0.5 for sign in profile.get("signs", ()))
        for name, profile in profiles.items()
    }
    best = max(votes, key=votes.__getitem__)
    return _court(best if votes[best] >= _FEWEST_SIGNS else "general")


@cache
def _profiles() -> dict[str, dict[str, Any]]:
    paths = sorted((RESOURCES / "courts").glob("*.toml"))
    return {path.stem: tomllib.loads(path.read_text(encoding="utf-8")) for path in paths}


@cache
def _court(name: str) -> Court:
    profiles = _profiles()
    lineage = [profiles[key] for key in dict.fromkeys(("general", profiles[name].get("extends", name), name))]
    settings = {key: value for profile in lineage for key, value in profile.items()}

    def patterns(table: str, form: str) -> dict[str, re.Pattern[str]]:
        merged: dict[str, list[str]] = {}
        for profile in lineage:
            for key, entries in profile.get(table, {}).items():
                merged.setdefault(key, []).extend(entries)
        return {key: re.compile(form.format("|".join(entries))) for key, entries in merged.items()}

    return Court(
        name=name,
        tradition=settings["tradition"],
        firm=settings.get("firm", False),
        gate=re.compile(settings["gate"]) if "gate" in settings else None,
        authorship=patterns("authorship", r"\b(?:{})\b"),
        headings=patterns("headings", "{}"),
        openings=patterns("openings", "{}"),
        opinions=tuple(re.compile(entry) for profile in lineage for entry in profile.get("opinions", ())),
        mentions={Speaker(key): found for key, found in patterns("mentions", r"\b(?:{})\b").items()},
        aliases=settings.get("aliases", {}),
    )
