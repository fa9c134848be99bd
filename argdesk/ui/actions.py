"""The one table of actions, from which the menus, toolbar, keys and shortcut sheet are made."""

from typing import TYPE_CHECKING

from PySide6.QtWidgets import QApplication

from argdesk.diagram.layout import Direction
from argdesk.domain.edits.statements import tidy
from argdesk.ui import theme
from argdesk.ui.action import Action, Key, always, on_desk
from argdesk.ui.commands import (
    clipboard,
    mapping,
    opening,
    organising,
    review,
    saving,
    showing,
    spans,
    viewing,
)
from argdesk.ui.library import actions as library
from argdesk.ui.reader.view import USUAL_TEXT_SIZE
from argdesk.ui.reasoning import actions as reasoning
from argdesk.ui.suggester import model_folder, use_model

if TYPE_CHECKING:
    from argdesk.ui.window import Window


def _text(w: "Window") -> object:
    return w.reader.document.blocks


def _selection(w: "Window") -> object:
    return w.desk.selection


def _premises(w: "Window") -> object:
    return w.desk.premises


def _links(w: "Window") -> object:
    return mapping.selected_links(w.desk)


def _issue(w: "Window") -> object:
    return w.desk.lens.issue


def _pending(w: "Window") -> bool:
    return any(item.pending for item in w.desk.agenda)


def _likely(number: int, title: str) -> Action:
    return Action(
        f"attach-{number}", title, lambda w: mapping.attach_to_likely(w, number - 1), [str(number)], _premises
    )


def _theme(name: str, title: str) -> Action:
    return Action(
        f"theme-{name}", title, lambda _: theme.choose(name), (), always, lambda _: theme.chosen() == name
    )


def _direction(way: Direction, title: str) -> Action:
    return Action(
        way.value,
        title,
        lambda w: w.canvas.set_direction(way),
        checked=lambda w: w.canvas.scene.layout.direction is way,
    )


RECENT = "recent"
"""Stands for the submenu of recent files."""

MENUS: dict[str, list[Action | str | None]] = {
    "&File": [
        Action("new-window", "&New window", lambda w: w.new(), [Key.New], always),
        Action("open", "&Open…", opening.choose_and_open, [Key.Open], always),
        RECENT,
        Action("paste-text", "New case from &pasted text", opening.paste_as_case, ["Ctrl+Shift+V"], always),
        None,
        Action("add-source", "Add a so&urce…", opening.choose_source),
        Action("source-details", "&Details of this source…", organising.describe_source, (), _text),
        None,
        Action("save", "&Save", saving.save, [Key.Save]),
        Action("save-as", "Save &as…", saving.save_as, ["Ctrl+Shift+S"]),
        Action(
            "save-issues",
            "Save each &issue as AML…",
            saving.save_issues_as_aml,
            (),
            lambda w: w.desk.case.issues,
        ),
        Action("export", "&Export for brief…", saving.export, ["Ctrl+E", Key.Print]),
        None,
        Action("close", "&Close window", lambda w: w.close(), [Key.Close], always),
        Action("quit", "&Quit", lambda _: QApplication.closeAllWindows(), ["Ctrl+Q"], always),
    ],
    "&Edit": [
        Action("undo", "&Undo", lambda w: w.desk.undo(), [Key.Undo], lambda w: w.desk.history.done),
        Action(
            "redo",
            "&Redo",
            lambda w: w.desk.redo(),
            [Key.Redo, "Ctrl+Shift+Z", "Ctrl+Y"],
            lambda w: w.desk.history.undone,
        ),
        None,
        Action("copy", "&Copy", on_desk(clipboard.copy), [Key.Copy], _selection),
        Action("paste", "&Paste", clipboard.paste, [Key.Paste], always),
        Action(
            "select-all",
            "Select &all on the map",
            lambda w: w.desk.select(w.desk.shown.statements, w.canvas),
            [Key.SelectAll],
        ),
        Action("back-out", "Select &nothing", viewing.back_out, ["Esc"]),
        None,
        Action(
            "resize",
            "Resi&ze statement to the selected words",
            on_desk(spans.resize),
            ["E"],
            on_desk(spans.to_resize),
        ),
        Action(
            "split",
            "&Split statement before this word",
            on_desk(spans.split),
            ["S"],
            on_desk(spans.can_split),
        ),
        Action("merge", "&Merge statements", on_desk(spans.merge), ["Shift+M"], on_desk(spans.can_merge)),
        Action("correct", "Correct the &quotation…", spans.correct, ["F2"], lambda w: w.desk.statement),
        Action("parties", "Name the par&ties…", organising.name_parties),
        None,
        Action("find", "&Find in case", viewing.find, [Key.Find], _text),
        Action("find-next", "Find ne&xt", lambda w: w.toolbar.finder.step(1), ["F3"], _text),
        Action(
            "look-up",
            "&Look up this citation",
            viewing.look_up,
            ["O"],
            lambda w: w.reader.authorities.at_caret(),
        ),
        Action("go-to", "&Go to paragraph…", viewing.go_to_paragraph, ["Ctrl+G"], _text),
    ],
    "&Map": [
        Action(
            "make-argument",
            "&Make an argument",
            mapping.make_argument,
            ["M"],
            lambda w: len(mapping.argument_parts(w.desk)) > 1,
        ),
        Action("attach", "&Attach to…", mapping.attach, ["A"], _premises),
        _likely(1, "Attach to the likeliest conclusion"),
        _likely(2, "Attach to the second likeliest"),
        _likely(3, "Attach to the third likeliest"),
        Action("unstated", "Add an u&nstated premise…", mapping.add_unstated_premise, ["N"]),
        None,
        Action("link", "&Link premises", on_desk(mapping.link), ["L"], on_desk(mapping.can_link)),
        Action("unlink", "&Unlink premises", on_desk(mapping.unlink), ["U"], on_desk(mapping.can_unlink)),
        Action("reverse", "&Reverse link", on_desk(mapping.reverse), ["R"], on_desk(mapping.can_reverse)),
        Action("switch", "&Switch support and attack", on_desk(mapping.switch_relation), ["X"], _links),
        Action("detach", "&Detach from its conclusion", on_desk(mapping.detach), ["D"], _links),
        None,
        Action("add-issue", "Add an &issue here…", organising.add_issue, (), _text),
        Action("rename-issue", "R&ename issue…", organising.rename_issue, (), _issue),
        Action(
            "remove-issue", "Rem&ove issue from the outline", on_desk(organising.remove_issue), (), _issue
        ),
        None,
        Action("tidy", "&Tidy", lambda w: w.desk.edit("tidy", tidy(w.desk.case)), ["T"]),
    ],
    "&Suggestions": [
        Action("next", "&Next suggestion", lambda w: review.step(w.desk, True), ["J"]),
        Action("previous", "&Previous suggestion", lambda w: review.step(w.desk, False), ["K"]),
        Action("accept", "&Accept", review.accept, ["Return", "Enter"], _selection),
        Action(
            "reject",
            "&Reject",
            review.reject,
            ["Del", "Backspace"],
            lambda w: len(w.desk.selection) > len(w.desk.passages),
        ),
        None,
        Action(
            "accept-all",
            "A&ccept all on show",
            lambda w: review.decide_issue(w.desk, True),
            ["Ctrl+Return"],
            _pending,
        ),
        Action(
            "reject-all", "Re&ject all on show", lambda w: review.decide_issue(w.desk, False), (), _pending
        ),
        Action("rejected", "Rejected &items…", showing.rejected),
        None,
        Action("suggest", "&Suggest again", lambda w: w.suggester.suggest(), ["Ctrl+R"], _text),
        Action("fewer", "&Fewer suggestions", lambda w: w.toolbar.nudge_slider(-1), ["["], _text),
        Action("more", "&More suggestions", lambda w: w.toolbar.nudge_slider(1), ["]"], _text),
        Action(
            "regroup",
            "Re&group the selection…",
            mapping.regroup,
            ["G"],
            lambda w: len(w.desk.statements) > 2 and w.suggester.analyses,
        ),
        None,
        Action("learn", "&Learn from my maps…", showing.learning, (), always),
        Action(
            "bundled-model",
            "Go back to the &bundled model",
            lambda _: use_model(None),
            (),
            lambda _: model_folder(),
        ),
    ],
    "&Reasoning": reasoning.MENU,
    "&View": [
        Action(
            "focus",
            "&Focus on this conclusion",
            on_desk(viewing.focus),
            ["F"],
            lambda w: w.desk.lens.conclusion or w.desk.involved(),
            lambda w: w.desk.lens.conclusion,
        ),
        Action(
            "fold", "&Collapse or expand its reasons", on_desk(viewing.fold), ["C"], on_desk(viewing.foldable)
        ),
        None,
        Action(
            "zoom-in", "Zoom &in", lambda w: w.canvas.zoom_to(w.canvas.zoom * 1.2), [Key.ZoomIn, "Ctrl+="]
        ),
        Action("zoom-out", "Zoom &out", lambda w: w.canvas.zoom_to(w.canvas.zoom / 1.2), [Key.ZoomOut]),
        Action("actual-size", "&Actual size", lambda w: w.canvas.zoom_to(1), ["Ctrl+0"]),
        Action("fit", "Fi&t", lambda w: w.canvas.fit(), ["Ctrl+9"]),
        _direction(Direction.LEFT_TO_RIGHT, "Left to right"),
        _direction(Direction.TOP_DOWN, "Top down"),
        None,
        Action(
            "larger-text",
            "&Larger text",
            lambda w: w.reader.set_text_size(w.reader.text_size + 1),
            ["Ctrl+]"],
            _text,
        ),
        Action(
            "smaller-text",
            "&Smaller text",
            lambda w: w.reader.set_text_size(w.reader.text_size - 1),
            ["Ctrl+["],
            _text,
        ),
        Action(
            "usual-text", "&Usual text size", lambda w: w.reader.set_text_size(USUAL_TEXT_SIZE), (), _text
        ),
        None,
        Action(
            "outline",
            "Outli&ne",
            lambda w: w.outline.setVisible(w.outline.isHidden()),
            ["F7"],
            checked=lambda w: not w.outline.isHidden(),
        ),
        Action(
            "inspector",
            "Ins&pector",
            lambda w: w.inspector.setVisible(w.inspector.isHidden()),
            ["F8"],
            checked=lambda w: not w.inspector.isHidden(),
        ),
        Action(
            "minimap", "&Minimap", viewing.toggle_minimap, checked=lambda w: not w.canvas.minimap.isHidden()
        ),
        Action("next-pane", "Go to the ne&xt pane", viewing.next_pane, ["F6"]),
        None,
        _theme("light", "Light theme"),
        _theme("dark", "Dark theme"),
        _theme("system", "Follow the system’s theme"),
    ],
    "&Library": library.MENU,
    "&Help": [
        Action("manual", "&Manual", showing.manual, [Key.HelpContents], always),
        Action("shortcuts", "&Keyboard shortcuts", showing.shortcuts, ["?"], always),
        Action("example", "Open the fictional &example", opening.open_example, (), always),
    ],
}

# Context menus, as groups of ids.
READER_MENU = (
    "accept reject",
    "make-argument argument-here attach",
    "resize split merge correct",
    "copy look-up add-issue",
)
CANVAS_MENU = (
    "accept reject",
    "make-argument attach unstated regroup",
    "link unlink reverse switch detach",
    "merge correct",
    "scheme what-if",
    "focus fold",
    "copy paste tidy",
)
OUTLINE_MENU = ("accept-all reject-all", "add-issue rename-issue remove-issue")
