"""The bench and the vote, for the head of a case note. A vote is given only where the judgment shows it."""

import re

from argdesk.domain.display_names import bench_line
from argdesk.domain.document import Document, Opinion, Stance

_OPERATIVE_PART = re.compile(r"FOR THESE REASONS,? THE COURT")
_POINT = re.compile(r"(?m)^\s*(\d\d?)\.\s+(?=[A-Z])")
_VOTE = re.compile(r"(?i)\bunanimously|\bby\s+(\w+\s+votes\s+to\s+\w+)")
_UNANIMOUS_COURT = re.compile(r"opinion\s+for\s+a\s+unanimous\s+Court")
_ARTICLE = re.compile(r"(?:violation|breach)\s+of\s+Article\s+(\d+(?:\s+of\s+Protocol\s+No\.\s+\d+)?)")
_UNANIMOUS = "unanimous"
_OPENING = 120  # letters of an operative point


def bench_of(document: Document) -> str:
    """One line on who sat, who wrote and who agreed; empty if the source does not say."""
    opinions = bench_line(document) if any(opinion.judge for opinion in document.opinions) else ""
    if all(judge in opinions for judge in document.bench):
        return opinions
    if any(opinion.judge and opinion.stance is Stance.MAJORITY for opinion in document.opinions):
        by = "Opinion by" if document.conventions == "us" else "Judgment of"
        opinions = f"{by} {opinions}"
    bench = ", ".join(document.bench)
    return f"{bench.removesuffix('.')}. {opinions}" if opinions else bench


def bench_label(document: Document) -> str:
    """The label for `bench_of`: "Bench", or "Opinion by" or "Opinions" if only authors are known."""
    authors = {judge for opinion in document.opinions for judge in _judges(document, opinion)}
    led = any(opinion.judge and opinion.stance is Stance.MAJORITY for opinion in document.opinions)
    if set(document.bench) - authors or vote_of(document) or (led and document.conventions != "us"):
        return "Opinion by" if document.conventions == "us" and len(document.bench) == 1 else "Bench"
    return "Opinion by" if led else "Opinions"


def vote_of(document: Document) -> str:
    """The vote, as "Unanimous", "4–1" or "Six votes to one on point 2"; empty if it cannot be told."""
    if document.conventions == "strasbourg":
        return _operative_votes(document)
    if _UNANIMOUS_COURT.search(document.text, 0, document.opinions[0].start if document.opinions else 0):
        return "Unanimous"
    voters = {judge for opinion in document.opinions for judge in _judges(document, opinion)}
    unknown = any(not opinion.judge or opinion.stance is Stance.UNKNOWN for opinion in document.opinions)
    if unknown or len(voters) < 3 or voters != set(document.bench):
        return ""
    against = {
        j for one in document.opinions if one.stance is Stance.DISSENTING for j in _judges(document, one)
    }
    if 2 * len(against) >= len(voters):  # Some of them dissent only in part.
        return ""
    return f"{len(voters) - len(against)}–{len(against)}" if against else "Unanimous"


def _judges(document: Document, opinion: Opinion) -> tuple[str, ...]:
    """Those who wrote an opinion or joined it. A joint one names its authors together: "A and B"."""
    authors = re.split(r", | and ", opinion.judge)
    # A single name can hold the word too, as a peer's title may.
    return *(authors if set(authors) <= set(document.bench) else [opinion.judge]), *opinion.joined_by


def _operative_votes(document: Document) -> str:
    """The votes on the points of a Strasbourg judgment's operative part."""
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
        vote = " ".join((found[1] or _UNANIMOUS).lower().split()) if found else ""
        article = _ARTICLE.search(words)
        points.setdefault(vote, []).append(number + (f" (Article {article[1]})" if article else ""))
    if len(points) == 1:
        return "".join(points).capitalize()
    # The reader wants to know where the court divided.
    otherwise = "" not in points and bool(points.pop(_UNANIMOUS, None))
    said = [
        f"{vote} on point{'s' if len(on) > 1 else ''} {', '.join(on)}" for vote, on in points.items() if vote
    ]
    if otherwise:
        said.append(f"otherwise {_UNANIMOUS}")
    line = "; ".join(said)
    return line[:1].upper() + line[1:]
