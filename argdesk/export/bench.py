"""Who sat, and how they divided. A vote is given only where the judgment shows it."""

import re

from argdesk.domain.document import Document, Opinion, Stance
from argdesk.domain.naming import bench_line

_OPERATIVE_PART = re.compile(r"FOR THESE REASONS,? THE COURT")
_POINT = re.compile(r"(?m)^\s*(\d\d?)\.\s+(?=[A-Z])")
_VOTE = re.compile(r"(?i)\bunanimously|\bby\s+(\w+\s+votes\s+to\s+\w+)")
_UNANIMOUS_COURT = re.compile(r"opinion\s+for\s+a\s+unanimous\s+Court")
_OPENING = 120  # letters of an operative point


def bench_of(document: Document) -> str:
    """The judges who sat and gave no opinion of their own, and then who wrote and who agreed."""
    opinions = bench_line(document) if any(opinion.judge for opinion in document.opinions) else ""
    if all(judge in opinions for judge in document.bench):
        return opinions
    if any(opinion.judge and opinion.stance is Stance.MAJORITY for opinion in document.opinions):
        return f"{', '.join(document.bench)}. Judgment of {opinions}"
    return ". ".join(filter(None, (", ".join(document.bench), opinions)))


def vote_of(document: Document) -> str:
    """Such as "Unanimous", "4–1" or "Six votes to one on point 2"; empty where it cannot be told."""
    if document.conventions == "strasbourg":
        return _operative_votes(document)
    if _UNANIMOUS_COURT.search(document.text, 0, document.opinions[0].start if document.opinions else 0):
        return "Unanimous"
    voters = {judge for opinion in document.opinions for judge in _judges(opinion)}
    unknown = any(not opinion.judge or opinion.stance is Stance.UNKNOWN for opinion in document.opinions)
    if unknown or len(voters) < 3 or voters != set(document.bench):
        return ""
    against = {j for one in document.opinions if one.stance is Stance.DISSENTING for j in _judges(one)}
    if 2 * len(against) >= len(voters):  # Some of them dissent only in part.
        return ""
    return f"{len(voters) - len(against)}–{len(against)}" if against else "Unanimous"


def _judges(opinion: Opinion) -> tuple[str, ...]:
    return opinion.judge, *opinion.joined_by


def _operative_votes(document: Document) -> str:
    if not document.opinions:
        return ""
    text = document.text[document.opinions[0].start : document.opinions[0].end]
    _, *operative = _OPERATIVE_PART.split(text)
    if not operative:
        return ""
    preamble, *parts = _POINT.split(operative[-1])
    points: dict[str, list[str]] = {}
    for number, words in zip(parts[::2] or [""], parts[1::2] or [preamble], strict=True):
        found = _VOTE.search(words, 0, _OPENING) or _VOTE.search(preamble, 0, _OPENING)
        vote = " ".join((found[1] or "unanimous").lower().split()) if found else ""
        points.setdefault(vote, []).append(number)
    said = "; ".join(
        vote + f" on point{'s' * (len(numbers) > 1)} {', '.join(numbers)}" * (len(points) > 1)
        for vote, numbers in points.items()
        if vote
    )
    return said.capitalize()
