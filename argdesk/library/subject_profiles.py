"""Subject profiles: lists of tags and references that give a case up to three subjects, with no training."""

import json
import math
import random
import re
import tomllib
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

import msgspec
import numpy as np

from argdesk.bundled import RESOURCES
from argdesk.domain.errors import InputError
from argdesk.domain.progress import Progress, no_progress
from argdesk.formats.json_parsing import as_type, check_version
from argdesk.library.catalogue import case_texts, normalise_typed, subjects_by_case
from argdesk.library.citation_network import authorities_of
from argdesk.library.store import Library
from argdesk.library.term_matrix import similarities, term_matrix, weighted
from argdesk.library.terms import Bag, hashed, terms_of_phrase, written_forms
from argdesk.text.citations.case_keys import keys_of_reference

Lines = tuple[str, ...]

VERSION = 1
MOST_EXAMPLES = 20
_MOST_SUBJECTS = 3
_DRAFTED_TERMS = 120
_MOST_COMPARED = 3000
_USUAL_RARITY = 2
_LOWEST_SCORE = 0.03
_SHARE_OF_BEST = 0.25
_WEIGHTED = re.compile(r"(.*\S): +(\d{1,4}(?:\.\d+)?)")


class SubjectProfile(msgspec.Struct, frozen=True):
    """The words (`tags`) and citations (`references`) of a subject.

    Each may end in a colon and its weight.
    """

    name: str
    tags: tuple[str, ...] = ()
    references: tuple[str, ...] = ()
    weight: float = 1.0
    """Scales its score against other profiles. A draft has less the fewer cases it rests on."""


class ProfileMatch(NamedTuple):
    """A subject whose profile fits a case. `because` has the tags and references that were found."""

    subject: str
    score: float
    because: list[str]


class _WeightedPhrase(NamedTuple):
    words: str
    weight: float
    terms: tuple[int, ...]


def profiles_of(library: Library) -> list[SubjectProfile]:
    """The library's profiles, which are the bundled ones until the user changes any."""
    stored = library.setting("profiles") or (RESOURCES / "library" / "profiles.toml").read_bytes()
    return parse_profiles(stored.decode())


def save_profiles(
    library: Library, changed: Iterable[SubjectProfile] = (), dropped: Iterable[str] = ()
) -> None:
    """Store the `changed` profiles in place of any with their names, and delete the `dropped` names."""
    changed, gone = list(changed), set(dropped)
    for profile in changed:
        _check(profile)
    with library.transaction():
        kept = {one.name: one for one in profiles_of(library) if one.name not in gone}
        library.set_setting(
            "profiles", profiles_text((kept | {one.name: one for one in changed}).values()).encode()
        )


def parse_profiles(text: str) -> list[SubjectProfile]:
    try:
        table = tomllib.loads("\n".join(map(normalise_typed, re.split("\r\n?|\n", text))))
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise InputError(f"it is not a file of profiles ({error})") from error
    check_version(table.get("version"), VERSION)
    return as_type(table.get("profiles", []), list[SubjectProfile])


def profiles_text(profiles: Iterable[SubjectProfile]) -> str:
    """The profiles as the TOML that `parse_profiles` reads."""
    lines = [f"version = {VERSION}"]
    for profile in profiles:
        lines += ("", "[[profiles]]")
        # JSON's strings, numbers and lists are TOML's too, but for the control character DEL.
        fields = msgspec.structs.asdict(profile).items()
        lines += (
            f"{key} = {json.dumps(value, ensure_ascii=False)}".replace("\x7f", " ") for key, value in fields
        )
    return "\n".join(lines) + "\n"


def matching_profiles(profiles: Sequence[SubjectProfile], bag: Bag) -> list[ProfileMatch]:
    """The subjects whose profiles best fit a case's terms, the best first."""
    values = 1 + np.log(bag["count"])
    found = dict(
        zip(bag["term"].tolist(), (values / max(np.linalg.norm(values), 1e-9)).tolist(), strict=True)
    )
    scored = []
    for profile in profiles:
        phrases = _weighted_phrases(profile)
        met = {
            phrase.words: phrase.weight * min(found.get(term, 0) for term in phrase.terms)
            for phrase in phrases
        }
        length = math.hypot(*(phrase.weight for phrase in phrases)) or 1
        because = sorted(filter(met.get, met), key=met.__getitem__, reverse=True)[:5]
        scored.append(ProfileMatch(profile.name, profile.weight * sum(met.values()) / length, because))
    best = sorted(scored, key=lambda one: -one.score)[:_MOST_SUBJECTS]
    return [one for one in best if one.score >= max(_LOWEST_SCORE, _SHARE_OF_BEST * best[0].score)]


def save_drafts(
    library: Library, subjects: Sequence[str] = (), progress: Progress = no_progress
) -> list[SubjectProfile]:
    """Draft and store profiles for these subjects; by default for each that has none, so no edit is lost."""
    if not subjects and (examples := _examples(library)):
        subjects = sorted(examples.keys() - {profile.name for profile in profiles_of(library)})
        if not subjects:
            raise InputError("every subject has a profile already; delete one to have it drafted again")
    drafted = draft_profiles(library, subjects, progress)
    save_profiles(library, drafted)
    return drafted


def draft_profiles(
    library: Library, subjects: Sequence[str] = (), progress: Progress = no_progress
) -> list[SubjectProfile]:
    """Profiles for these subjects, or all, from what sets a few of their cases apart from other cases."""
    matrix, examples = term_matrix(library), _examples(library)
    if missing := [subject for subject in subjects if subject not in examples]:
        raise InputError(f"no case has the subject “{missing[0]}”")
    if not examples:
        raise InputError("no case has a subject yet; label a few cases first")
    wanted, drafted = list(subjects or examples), []
    # Cases with no subject are a background too, which matters when few have one.
    others = [case_id for each in examples.values() for case_id in each] + matrix.ids[:50]
    batch = _MOST_COMPARED // MOST_EXAMPLES
    for start in range(0, len(wanted), batch):
        names = wanted[start : start + batch]
        own = [case_id for name in names for case_id in examples[name]]
        ids = sorted(set(list(dict.fromkeys(own + others))[:_MOST_COMPARED]) & set(matrix.ids))
        rows = weighted(matrix.rows(ids), matrix.rarity(matrix.terms) * (matrix.case_counts > 1))
        member = np.array([np.isin(ids, examples[name]) for name in names]).T
        shares = np.linalg.solve(similarities(rows) + np.eye(len(ids)), member - member.mean(axis=0))
        for column, name in enumerate(names):
            progress((start + column) / len(wanted))
            size, holding = len(examples[name]), rows[member[:, column]].getnnz(axis=0)
            distinctiveness = (rows.T @ shares[:, column]) * holding * (holding >= min(2, size))
            best = np.argsort(-distinctiveness, kind="stable")[:_DRAFTED_TERMS]
            best = best[distinctiveness[best] > 0]
            if len(best):
                # Rarity goes into the weights, so that a profile works alike in any library.
                weights = (
                    distinctiveness[best]
                    / np.linalg.norm(distinctiveness[best])
                    * matrix.rarity(matrix.terms[best])
                )
                trust = (size / MOST_EXAMPLES) ** 0.75 * np.linalg.norm(weights) / _USUAL_RARITY
                terms = dict(zip(matrix.terms[best].tolist(), 5 * weights / weights.max(), strict=True))
                drafted.append(
                    SubjectProfile(
                        name, *_tags_and_references(library, examples[name], terms), round(float(trust), 2)
                    )
                )
    return drafted


def _examples(library: Library) -> dict[str, list[int]]:
    """A fixed sample of the cases of each subject."""
    cases: dict[str, list[int]] = {}
    for case_id, subjects in sorted(subjects_by_case(library).items()):
        for subject in subjects:
            cases.setdefault(subject, []).append(case_id)
    return {
        name: random.Random(name).sample(cases[name], min(len(cases[name]), MOST_EXAMPLES))
        for name in sorted(cases)
    }


def _tags_and_references(
    library: Library, ids: Sequence[int], weights: dict[int, float]
) -> tuple[Lines, Lines]:
    """Write weighted term hashes as a profile's lines, in the wording of the cases with these ids."""
    cited = {hashed(key): shown for case_id in ids for key, shown in authorities_of(library, case_id).items()}
    tags = written_forms(case_texts(library, ids), weights.keys() - cited.keys())

    def listed(written: dict[int, str]) -> tuple[str, ...]:
        return tuple(f"{written[term]}: {weight:.2f}" for term, weight in weights.items() if term in written)

    references = tuple(line for line in listed(cited) if _reference_terms(_words_and_weight(line)[0]))
    return listed(tags), references


@lru_cache(maxsize=4096)
def _weighted_phrases(profile: SubjectProfile) -> list[_WeightedPhrase]:
    phrases = [
        _WeightedPhrase(words, weight, tuple(map(hashed, terms_of_phrase(words))))
        for words, weight in map(_words_and_weight, profile.tags)
    ]
    phrases += (
        _WeightedPhrase(words, weight, _reference_terms(words))
        for words, weight in map(_words_and_weight, profile.references)
    )
    return [phrase for phrase in phrases if phrase.terms]


def _check(profile: SubjectProfile) -> None:
    if not profile.name.strip() or not 0 <= profile.weight < math.inf:
        raise InputError("a profile needs a name, and a weight that is not negative")
    understood = {phrase.words for phrase in _weighted_phrases(profile)}
    for lines, fault in (
        (profile.tags, "has no word that could tell a subject"),
        (profile.references, "is not a citation; write it as in “Article 8 of the ECHR” or “Case C-6/90”"),
    ):
        if wrong := [words for words, _ in map(_words_and_weight, lines) if words not in understood]:
            raise InputError(f"in the profile “{profile.name}”, “{wrong[0]}” {fault}")


def _words_and_weight(line: str) -> tuple[str, float]:
    match = _WEIGHTED.fullmatch(normalise_typed(line))
    return (match[1], float(match[2])) if match else (line.strip(), 1.0)


def _reference_terms(words: str) -> tuple[int, ...]:
    key = keys_of_reference(words)[0]
    return () if key.startswith(("id:", "|")) else (hashed(key),)
