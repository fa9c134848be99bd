"""What an analyst's map teaches: only the parts that were reviewed."""

from dataclasses import dataclass

import numpy as np

from argdesk.domain.argument import Relation, State
from argdesk.domain.case import Case
from argdesk.mining.analysis import Analysis, Findings
from argdesk.mining.builder import placing
from argdesk.mining.context import latest
from argdesk.mining.decisions import claims
from argdesk.mining.ngrams import Array, Grams
from argdesk.reasoning.matching import sentences_of

_LONGEST_GAP = 25
"""Sentences. A longer stretch with nothing marked was more likely skipped than read and passed over."""


@dataclass(frozen=True)
class Lesson:
    """One document. It holds the bundled model's logits beside the analyst's decisions."""

    grams: Grams
    speakers: Array
    logits: Array
    threshold: float
    marked: Array
    """For each sentence: 1, 0, or NaN where it was not reviewed."""
    link_sources: Array
    link_logits: Array
    link_steps: Array
    link_in_paragraph: Array
    linked: Array
    """For each pair on which the analyst ruled."""


def lesson_of(case: Case, document: int, analysis: Analysis) -> Lesson | None:
    """None where the document has no reviewed statement, or is not in English."""
    findings = analysis.findings
    rows = sentences_of(claims(case), case.documents[document].sentences, document)
    states = {state: np.zeros(len(analysis.passages), bool) for state in State}
    for key, found in rows.items():
        states[case.statements[key].state][found] = True
    accepted, waiting = states[State.ACCEPTED], states[State.SUGGESTED]
    ruled = accepted | (states[State.REJECTED] & ~waiting)
    if findings is None or not ruled.any():
        return None
    # A sentence that was never marked counts only between two decisions, with no open suggestion between.
    before = latest(ruled | waiting)
    after = len(ruled) - 1 - latest((ruled | waiting)[::-1])[::-1]
    padded = np.append(ruled, False)
    reviewed = padded[before] & padded[after] & (after - before <= _LONGEST_GAP)
    return Lesson(
        findings.reading.grams,
        np.array([passage.speaker for passage in analysis.passages]),
        findings.logits,
        findings.threshold,
        np.where(reviewed, accepted, np.nan),
        *_link_rulings(case, rows, findings, np.flatnonzero(accepted | waiting), accepted),
    )


def _link_rulings(
    case: Case, rows: dict[str, list[int]], findings: Findings, pool: Array, accepted: Array
) -> tuple[Array, Array, Array, Array, Array]:
    """An accepted link also rules out its premise's other targets; a rejected link rules out only itself."""
    pairs: dict[State, set[tuple[int, int]]] = {state: set() for state in State}
    for inference in case.inferences.values():
        if inference.relation is Relation.SUPPORT:
            for link in inference.links:
                ends = ((a, b) for a in rows.get(link.premise, ()) for b in rows.get(inference.target, ()))
                pairs[link.state].update(
                    (a, b)
                    for a, b in ends
                    if a != b and (link.state is not State.ACCEPTED or accepted[a] & accepted[b])
                )
    settled = {source for source, _ in pairs[State.ACCEPTED]}
    sources = np.flatnonzero(np.isin(pool, [*settled, *(source for source, _ in pairs[State.REJECTED])]))
    if not len(sources):
        nothing = np.zeros(0)
        return nothing, nothing, nothing, nothing, nothing
    presence = np.isin(np.arange(len(accepted)), pool).astype(np.float32)
    targets, logits = findings.link_logits(presence, pool, sources)
    real = targets >= 0
    starts = np.broadcast_to(pool[sources, None], targets.shape)[real]
    asked = list(zip(starts.tolist(), targets[real].tolist(), strict=True))
    linked = np.array([pair in pairs[State.ACCEPTED] for pair in asked], bool)
    ruled = linked | np.array(
        [
            pair in pairs[State.REJECTED] or (pair[0] in settled and pair not in pairs[State.SUGGESTED])
            for pair in asked
        ],
        bool,
    )
    steps, in_paragraph = placing(findings.reading, pool[sources], targets)
    return starts[ruled], logits[real][ruled], steps[ruled], in_paragraph[ruled], linked[ruled]
