"""The canvas under a line that says which part of the case it shows."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QSizePolicy, QWidget

from argdesk.diagram.notation import Notation
from argdesk.text.casing import readable_title
from argdesk.ui.canvas.view import Canvas
from argdesk.ui.reasoning.choice import Choice, Option
from argdesk.ui.reasoning.supposition import Supposition
from argdesk.ui.widgets import ElidedLabel, button, column, row
from argdesk.workspace.describing import cited


class CanvasPane(QWidget):
    def __init__(self, canvas: Canvas, actions: Mapping[str, QAction]) -> None:
        super().__init__()
        self.session = session = canvas.session
        self.title = ElidedLabel("title")
        self.title.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.title.setFixedHeight(30)
        self.widen = button("Show the whole case", lambda: session.look(issue=None, conclusion=None), "quiet")
        self.reasoner, self.view, self.supposition = (
            canvas.scene.reasoner,
            Choice("View"),
            Supposition(session),
        )
        self.view.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.header = row(self.title, self.widen, self.view)
        self.header.setStretch(0, 1)
        self.header.setContentsMargins(18, 6, 10, 2)
        self.setAttribute(Qt.WidgetAttribute.WA_StyledBackground)
        self.setProperty("role", "side")
        self.setLayout(column(self.header, self.supposition, canvas, spacing=0))
        session.changed.connect(self._name_the_part)
        actions["zoom-in"].triggered.connect(lambda: canvas.zoom_to(canvas.zoom * 1.2))
        actions["zoom-out"].triggered.connect(lambda: canvas.zoom_to(canvas.zoom / 1.2))
        actions["actual-size"].triggered.connect(lambda: canvas.zoom_to(1))
        actions["fit"].triggered.connect(canvas.fit)

    def _name_the_part(self) -> None:
        case, lens = self.session.case, self.session.lens
        if lens.conclusion:
            self.title.setText(f"Reasons for {cited(case, case.statements[lens.conclusion], 60)}")
        else:
            self.title.setText(readable_title(lens.issue.title if lens.issue else case.title) or "Whole case")
        self.widen.setVisible(bool(lens.issue or lens.conclusion))
        draw_as, now = self.reasoner.draw_as, self.reasoner.notation
        self.view.offer([Option(one.capitalize(), partial(draw_as, one), one is now) for one in Notation])
