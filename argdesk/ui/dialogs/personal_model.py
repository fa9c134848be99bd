"""The "Learn from my maps" dialog: fit a personal model, and compare it with the bundled one."""

import shutil
import uuid
from pathlib import Path
from typing import TYPE_CHECKING

from platformdirs import user_data_path
from PySide6.QtWidgets import QDialog, QFileDialog, QWidget

from argdesk.domain.errors import InputError
from argdesk.domain.progress import Progress
from argdesk.ui.jobs import JobProgress, JobRunner
from argdesk.ui.messages import as_sentence, dialog_buttons
from argdesk.ui.state.preferences import recent_folder
from argdesk.ui.state.suggester import model_folder, use_model
from argdesk.ui.widgets import button, column, label, list_widget, row

if TYPE_CHECKING:
    from argdesk.training.fit_personal_model import ModelComparison

_INTRODUCTION = (
    "argdesk can learn how you map, from cases that you have saved. It uses only what you reviewed, "
    "and tests the result on maps that it has not learned from. Nothing changes until you choose to switch."
)


def _models_folder() -> Path:
    return user_data_path("argdesk", appauthor=False) / "models"


class PersonalModelDialog(QDialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.paths: list[Path] = []
        self.folder = _models_folder() / uuid.uuid4().hex
        self.runner = JobRunner(self)
        self.setWindowTitle("Learn from my maps")
        self.resize(600, 460)
        self.list = list_widget("Saved maps")
        self.add, self.learn = button("Add maps…", self._choose), button("Learn and compare", self._learn)
        self.report = label(wrap=True)
        buttons = dialog_buttons(self, "Switch to my model")
        self.switch = buttons.buttons()[0]
        self.learn.setEnabled(False)
        self.switch.setEnabled(False)
        steps = row(self.add, self.learn, None, JobProgress(self.runner, "Learning"))
        self.setLayout(
            column(
                label(_INTRODUCTION, wrap=True), self.list, steps, self.report, buttons, margin=18, spacing=10
            )
        )
        self.runner.busy_changed.connect(self.add.setDisabled)
        self.runner.busy_changed.connect(self.learn.setDisabled)
        self.finished.connect(self._finish)

    def _choose(self) -> None:
        names, _ = QFileDialog.getOpenFileNames(
            self, "Saved maps", str(recent_folder()), "argdesk cases (*.argdesk)"
        )
        self.paths = list(dict.fromkeys([*self.paths, *map(Path, names)]))
        self.list.clear()
        self.list.addItems([path.name for path in self.paths])
        self.learn.setEnabled(bool(self.paths))

    def _learn(self) -> None:
        paths, folder = self.paths, self.folder

        def work(progress: Progress) -> "ModelComparison":
            from argdesk.files.opening import open_case
            from argdesk.training.fit_personal_model import fit_personal

            cases = []
            for path in paths:
                try:
                    cases.append(open_case(path).case)
                except InputError as error:
                    raise InputError(f"the map {path.name} could not be opened: {error}") from error
            folder.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            return fit_personal(cases, folder, progress)

        def done(comparison: "ModelComparison") -> None:
            self.report.setText(comparison.summary)
            self.switch.setEnabled(True)
            (self.switch if comparison.personal_is_better else self.add).setFocus()

        self.report.clear()
        self.switch.setEnabled(False)
        self.runner.start(work, done, lambda error: self.report.setText(as_sentence(error)))

    def _finish(self, switched: int) -> None:
        self.runner.stop()
        if switched:
            use_model(self.folder)
        elif str(self.folder) != model_folder():
            shutil.rmtree(self.folder, ignore_errors=True)
