"""Run the model for one window: suggest a map in the background, and rank sentences and conclusions.

The model is imported at first use, to keep it off the start-up path.
"""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QObject, QSettings, Signal

from argdesk.domain.argument import Anchor, Role, Speaker
from argdesk.domain.case import Case
from argdesk.domain.document import Document
from argdesk.domain.edits.clipboard import paste
from argdesk.domain.edits.sources import new_case
from argdesk.domain.edits.statements import StatementChanges, mark
from argdesk.domain.filters import with_all_premises
from argdesk.domain.progress import Progress, part_of
from argdesk.ui.jobs import JobRunner
from argdesk.ui.state.editor import Editor
from argdesk.workspace.first_screen import with_rulings_folded
from argdesk.workspace.visible_map import VisibleMap

if TYPE_CHECKING:
    from argdesk.mining.analysis import Analysis
    from argdesk.mining.model import Model

MODEL_SETTING = "model-folder"
_MOST_CONCLUSIONS = 3


_AnalysisKey = tuple[str, Speaker | None]


def _analysis_key(document: Document) -> _AnalysisKey:
    """All that an analysis depends on."""
    return document.text, document.author


class _Analyses(NamedTuple):
    """The analyses of a case's texts by one model."""

    model: object
    by_text: dict[_AnalysisKey, "Analysis"]


@lru_cache(maxsize=1)
def _model(folder: str) -> "Model":
    from argdesk.mining.model import load_model

    return load_model(Path(folder) if folder else None)


def use_model(folder: Path | None) -> None:
    """Use the personal model in this folder from now on; for None, the bundled model."""
    QSettings().setValue(MODEL_SETTING, str(folder or ""))
    _model.cache_clear()


def model_folder() -> str:
    """The folder of the personal model in use, or "" for the bundled model."""
    return str(QSettings().value(MODEL_SETTING, ""))


class Suggester(QObject):
    """Analyses each source of the editor's case once, and makes suggestions from those analyses."""

    analysed = Signal()
    first_suggested = Signal()
    """The first suggestions for a text have arrived."""
    failed = Signal(object)

    def __init__(self, editor: Editor) -> None:
        super().__init__(editor)
        self.editor, self.runner = editor, JobRunner(self)
        self._cache = _Analyses(None, {})

    @property
    def analyses(self) -> "list[Analysis]":
        """An analysis for each source, or an empty list until all are ready."""
        found = [self._cache.by_text.get(_analysis_key(document)) for document in self.editor.case.documents]
        ready = [analysis for analysis in found if analysis is not None]
        return ready if len(ready) == len(found) else []

    def analyse(self) -> None:
        """Start analysing the sources, and leave the map as it is."""
        self._start(None, "", first=False)

    def suggest(self, eagerness: float | None = None, *, first: bool = False) -> None:
        """Start suggesting again, keeping the user's decisions.

        `eagerness`, from 0 to 1, sets how much is suggested; None keeps the case's. `first` is for a text
        that has just been opened, and leaves no step to undo.
        """
        if eagerness is None:
            self._start(self.editor.case.eagerness, "suggest again", first)
        else:
            self._start(eagerness, "fewer or more suggestions", first)

    def suggest_for(self, sources: Sequence[int]) -> None:
        """Map sources that were just added, and leave the rest of the map as it is."""
        self._start(self.editor.case.eagerness, "suggest", first=False, only=sources)

    def other_sentences(self, statement_id: str) -> list[Anchor]:
        """Sentences that could take the statement's place, the likeliest first."""
        from argdesk.mining.candidates import other_sentences

        found = other_sentences(self.editor.case, self.analyses, statement_id) if self.analyses else []
        return [anchor for anchor, _ in found]

    def other_reasons(self, statement_id: str) -> list[Anchor]:
        """Sentences that could be further reasons for the statement, the likeliest first."""
        from argdesk.mining.candidates import other_reasons

        found = other_reasons(self.editor.case, self.analyses, statement_id) if self.analyses else []
        return [anchor for anchor, _ in found]

    def mark_passages(self, case: Case, premises: Sequence[str | Anchor]) -> tuple[Case, list[str]]:
        """Make statements of the passages among `premises`. Returns the new case, and the ids of all."""
        ids = []
        for premise in premises:
            if isinstance(premise, Anchor):
                case, premise = mark(case, premise, **self._attribution(premise))
            ids.append(premise)
        return case, list(dict.fromkeys(ids))

    def likely_conclusions(self, case: Case, statement_id: str) -> list[tuple[str, float]]:
        """The three statements that this one most likely supports, as ids with probabilities."""
        if not (analyses := self.analyses) or case.statements[statement_id].anchor is None:
            return []
        from argdesk.mining.candidates import likely_conclusions

        # Its own reasons are no conclusions for it: that would be a circle.
        reasons, on_show = with_all_premises(self.editor.live, [statement_id]), self.editor.rows.by_ref
        likely = likely_conclusions(case, analyses, statement_id, len(case.statements))
        return [
            (key, chance)
            for key, chance in likely
            if key not in reasons and (key in on_show or case.statements[key].role is not Role.DETAIL)
        ][:_MOST_CONCLUSIONS]

    def conclusion_among(self, case: Case, statement_ids: Sequence[str]) -> str:
        """The id of the likeliest conclusion among these; without an analysis, the last in the text."""
        if not (analyses := self.analyses):
            return max(statement_ids, key=case.reading_order.__getitem__)
        from argdesk.mining.candidates import likeliest_conclusion

        return likeliest_conclusion(case, analyses, statement_ids)

    def _attribution(self, anchor: Anchor) -> StatementChanges:
        """The speaker and kind of a passage, as fields for its statement."""
        if not (analyses := self.analyses):
            author = self.editor.case.documents[anchor.document].author
            return {"speaker": author} if author else {}
        from argdesk.mining.candidates import passage_at

        if not (passage := passage_at(analyses, anchor)):
            return {}
        return {"speaker": passage.speaker, "speaker_name": passage.speaker_name, "kind": passage.kind}

    def _start(self, eagerness: float | None, label: str, first: bool, only: Sequence[int] = ()) -> None:
        """Analyse in the background, then suggest unless `eagerness` is None. `only` limits the sources."""
        snapshot, known, folder = self.editor.case, self._cache, model_folder()
        map_filter = self.editor.map_filter

        def work(progress: Progress) -> tuple[_Analyses, VisibleMap | None]:
            from argdesk.mining.suggest import suggest

            cache = _analyse_all(snapshot, _model(folder), known, part_of(progress, 0, 0.9))
            if eagerness is None:
                return cache, None
            analyses = [cache.by_text[_analysis_key(document)] for document in snapshot.documents]
            if only:
                case = _with_sources_mapped(snapshot, analyses, only)
            else:
                wanted = replace(snapshot, eagerness=eagerness)
                case = suggest(wanted, analyses, part_of(progress, 0.9, 1))
            view = VisibleMap(case, map_filter)
            return cache, with_rulings_folded(view) if first else view

        def done(result: tuple[_Analyses, VisibleMap | None]) -> None:
            self._cache, suggested = result
            if eagerness is not None and self.editor.case is not snapshot:
                self._start(eagerness, label, first, only)  # the user decided something meanwhile
                return
            if suggested:
                self._apply(suggested, label, first)
            self.analysed.emit()

        if snapshot.documents:
            self.runner.start(work, done, self.failed.emit)

    def _apply(self, view: VisibleMap, label: str, first: bool) -> None:
        editor, before = self.editor, self.editor.case
        if first and not editor.history.done and not editor.history.undone:
            editor.start_from(view)
        else:
            editor.edit(label, view.case, gesture=label, prepared=view)
        if first:
            self.first_suggested.emit()
        elif editor.case is before:
            editor.show_status("The suggestions stay as they are")


def _with_sources_mapped(case: Case, analyses: "list[Analysis]", sources: Sequence[int]) -> Case:
    from argdesk.mining.suggest import suggest

    for index in (index for index in sources if index < len(analyses)):
        alone = replace(new_case(case.documents[index]), eagerness=case.eagerness)
        case, _ = paste(case, suggest(alone, [analyses[index]]))
    return case


def _analyse_all(case: Case, model: "Model", known: _Analyses, progress: Progress) -> _Analyses:
    from argdesk.mining.analysis import analyse

    by_text = {}
    for index, document in enumerate(case.documents):
        if known.model is model and _analysis_key(document) in known.by_text:
            by_text[_analysis_key(document)] = known.by_text[_analysis_key(document)]
            continue
        report = part_of(progress, index / len(case.documents), (index + 1) / len(case.documents))
        by_text[_analysis_key(document)] = analyse(document, model, report)
    return _Analyses(model, by_text)
