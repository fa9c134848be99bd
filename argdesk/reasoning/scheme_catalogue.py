"""The schemes that ship with the app, and which of them an inference is likely to follow."""

import re
import tomllib
from collections.abc import Mapping
from functools import cache
from typing import Any

from argdesk.bundled import RESOURCES
from argdesk.domain.argument import Inference, Scheme
from argdesk.domain.case import Case

_MOST_OFFERED = 3


@cache
def _entries() -> list[dict[str, Any]]:
    text = (RESOURCES / "schemes" / "catalogue.toml").read_text(encoding="utf-8")
    return list(tomllib.loads(text)["scheme"])


@cache
def bundled_schemes() -> Mapping[str, Scheme]:
    return {
        entry["name"]: Scheme(
            entry["name"],
            tuple(entry["premises"]),
            entry["conclusion"],
            tuple(entry["questions"]),
            entry.get("aifdb_id", ""),
        )
        for entry in _entries()
    }


@cache
def _cue_patterns() -> dict[str, re.Pattern[str]]:
    def pattern(cues: list[str]) -> re.Pattern[str]:
        choices = "|".join(re.escape(cue).replace(r"\*", r"\w*") for cue in cues)
        return re.compile(rf"\b(?:{choices})(?!\w)", re.IGNORECASE)

    return {entry["name"]: pattern(entry["cues"]) for entry in _entries()}


def likely_schemes(case: Case, inference: Inference) -> dict[str, list[str]]:
    """The names of a few schemes for an inference, likeliest first, each with its cue words found."""
    statements = [case.statements[key] for key in (*inference.premises, case.conclusion_of(inference).id)]
    text, kinds = " ".join(s.text for s in statements), {s.kind for s in statements}
    cues, scores = {}, {}
    for entry in _entries():
        name = entry["name"]
        cues[name] = list(dict.fromkeys(cue.lower() for cue in _cue_patterns()[name].findall(text)))
        scores[name] = len(cues[name]) + len(kinds.intersection(entry.get("kinds", ())))
    ranked = sorted(filter(scores.get, scores), key=lambda name: -scores[name])
    return {name: cues[name] for name in ranked[:_MOST_OFFERED]}
