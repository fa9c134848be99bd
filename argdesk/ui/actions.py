"""The one table of actions, from which the menus, toolbar, keys and shortcut sheet are made."""

from PySide6.QtWidgets import QApplication

from argdesk.diagram.layout import Direction
from argdesk.domain.argument import Depth, Role, State
from argdesk.domain.display_names import DEPTH_NAMES
from argdesk.domain.edits.statements import tidy
from argdesk.ui import theme
from argdesk.ui.action import Action, Key, always
from argdesk.ui.commands import (
    clipboard,
    drafting,
    mapping,
    opening,
    organising,
    review,
    saving,
    shaping,
    sharing,
    showing,
    spans,
    viewing,
    writing,
)
from argdesk.ui.editor import Pane
from argdesk.ui.library import actions as library
from argdesk.ui.preferences import USUAL_TEXT_SIZE
from argdesk.ui.reasoning import actions as reasoning
from argdesk.ui.session import Session
from argdesk.ui.suggester import model_folder, use_model


def _text(session: Session) -> object:
    return session.document.blocks


def _selection(session: Session) -> object:
    return session.selection


def _premises(session: Session) -> object:
    return session.premises


def _links(session: Session) -> object:
    return mapping.selected_links(session)


def _statement(session: Session) -> object:
    return session.statement


def _pending(session: Session) -> bool:
    return any(s.state is State.SUGGESTED for s in session.live.statements.values()) or any(
        inference.awaits_review for inference in session.live.inferences.values()
    )


def _likely(number: int, title: str) -> Action:
    return Action(
        f"attach-{number}",
        title,
        lambda session: mapping.attach_to_likely(session, number - 1),
        [str(number)],
        _premises,
    )


def _theme(name: str, title: str) -> Action:
    return Action(
        f"theme-{name}", title, lambda _: theme.choose(name), (), always, lambda _: theme.chosen() == name
    )


def _direction(way: Direction | None, title: str) -> Action:
    return Action(
        way.value if way else "tree",
        title,
        lambda session: session.preferences.set_direction(way),
        checked=lambda session: session.preferences.direction is way,
    )


def _depth(depth: Depth, key: str) -> Action:
    return Action(
        f"depth-{depth}",
        DEPTH_NAMES[depth],
        lambda session: viewing.set_depth(session, depth),
        [key],
        checked=lambda session: session.map_filter.depth is depth,
    )


def _role(role: Role, title: str, key: str) -> Action:
    return Action(f"role-{role}", title, lambda session: shaping.set_role(session, role), [key], _premises)


def _part(name: str, title: str, *keys: str) -> Action:
    return Action(
        name,
        title,
        lambda session: session.preferences.show(name, not session.preferences.shown[name]),
        keys,
        checked=lambda session: session.preferences.shown[name],
    )


RECENT = "recent"
"""Stands for the submenu of recent files."""

MENUS: dict[str, list[Action | str | None]] = {
    "&File": [
        Action("new-map", "New &blank map", opening.new_map, ["Ctrl+Shift+N"], always),
        Action("new-window", "&New window", lambda _: Session.new(), [Key.New], always),
        Action("open", "&Open…", opening.choose_and_open, [Key.Open], always),
        RECENT,
        Action("paste-text", "New case from &pasted text", opening.paste_as_case, ["Ctrl+Shift+V"], always),
        None,
        Action("add-source", "Add a so&urce…", opening.choose_source),
        Action("source-details", "&Details of this source…", organising.describe_source, (), _text),
        Action("source-author", "&Mark this source as a party’s…", organising.set_author, (), _text),
        Action("remove-source", "Remo&ve this source", organising.remove_source, (), _text),
        None,
        Action("save", "&Save", saving.save, [Key.Save]),
        Action("save-as", "Save &as…", saving.save_as, ["Ctrl+Shift+S"]),
        Action("save-copy", "Save a copy to s&hare…", sharing.save_copy),
        Action(
            "save-issues",
            "Save each &issue as AML…",
            sharing.save_issues_as_aml,
            (),
            lambda session: session.case.issues,
        ),
        Action("export", "&Export for brief…", saving.export, ["Ctrl+E", Key.Print]),
        None,
        Action("close", "&Close window", lambda session: session.window.close(), [Key.Close], always),
        Action("quit", "&Quit", lambda _: QApplication.closeAllWindows(), ["Ctrl+Q"], always),
    ],
    "&Edit": [
        Action(
            "undo", "&Undo", lambda session: session.undo(), [Key.Undo], lambda session: session.history.done
        ),
        Action(
            "redo",
            "&Redo",
            lambda session: session.redo(),
            [Key.Redo, "Ctrl+Shift+Z", "Ctrl+Y"],
            lambda session: session.history.undone,
        ),
        None,
        Action("copy", "&Copy", clipboard.copy, [Key.Copy], _selection),
        Action(
            "copy-outline",
            "Copy as &outline",
            drafting.copy_outline,
            ["Ctrl+Shift+C"],
            drafting.has_statements,
        ),
        Action("copy-quotation", "Copy as &quotation", drafting.copy_quotation, enabled=_selection),
        Action("paste", "&Paste", clipboard.paste, [Key.Paste], always),
        Action(
            "select-all",
            "Select &all on the map",
            lambda session: session.select(session.shown.statements, Pane.CANVAS),
            [Key.SelectAll],
        ),
        Action("back-out", "Select &nothing", None, ["Esc"]),
        None,
        Action(
            "resize",
            "Resi&ze statement to the selected words",
            spans.resize,
            ["E"],
            spans.to_resize,
        ),
        Action(
            "split",
            "&Split statement before this word",
            spans.split,
            ["S"],
            spans.can_split,
        ),
        Action("merge", "&Merge statements", spans.merge, ["Shift+M"], spans.can_merge),
        Action(
            "correct", "Correct the &quotation…", spans.correct, ["F2"], lambda session: session.statement
        ),
        Action("parties", "Name the par&ties…", organising.name_parties),
        None,
        Action("find", "&Find in case", None, [Key.Find], _text),
        Action("find-next", "Find ne&xt", None, ["F3"], _text),
        Action(
            "look-up",
            "&Look up this citation",
            viewing.look_up,
            ["O"],
            lambda session: session.authorities.at_caret(),
        ),
        Action("go-to", "&Go to paragraph or page…", viewing.go_to_paragraph, ["Ctrl+G"], _text),
    ],
    "&Write": [
        Action("reword", "Re&word in place", writing.reword, ["Ctrl+D"], _statement),
        Action("add-reason", "Add a &reason", writing.add_reason, ["Tab"], writing.target, on_map=True),
        Action(
            "add-objection",
            "Add an &objection",
            writing.add_objection,
            ["Shift+Return", "Shift+Enter"],
            writing.target,
        ),
        Action("add-sibling", "Add a &statement beside it", writing.add_sibling, ["Alt+Return", "Ins"]),
        Action("unstated", "Add an u&nstated premise", writing.add_unstated, ["N"]),
        None,
        Action("move-up", "Move &up", lambda session: shaping.move(session, -1), ["Alt+Up"], _statement),
        Action("move-down", "Move &down", lambda session: shaping.move(session, 1), ["Alt+Down"], _statement),
    ],
    "&Map": [
        Action("promote", "&Promote", shaping.promote, ["+", "="], _premises),
        Action("demote", "D&emote", shaping.demote, ["-"], shaping.can_demote),
        _role(Role.OUTCOME, "Make it the result", "Ctrl+Shift+O"),
        _role(Role.HOLDING, "Make it a holding", "Ctrl+Shift+H"),
        _role(Role.REASON, "Make it a reason", "Ctrl+Shift+R"),
        _role(Role.CONTENTION, "Make it a rejected argument", "Ctrl+Shift+J"),
        _role(Role.DETAIL, "Make it detail", "Ctrl+Shift+D"),
        None,
        Action(
            "make-argument",
            "&Make an argument",
            mapping.make_argument,
            ["M"],
            lambda session: len(mapping.argument_parts(session)) > 1,
        ),
        Action("attach", "&Attach to…", mapping.attach, ["A"], _premises),
        _likely(1, "Attach to the likeliest conclusion"),
        _likely(2, "Attach to the second likeliest"),
        _likely(3, "Attach to the third likeliest"),
        None,
        Action("link", "&Link premises", mapping.link, ["L"], mapping.can_link),
        Action("unlink", "&Unlink premises", mapping.unlink, ["U"], mapping.can_unlink),
        Action("reverse", "&Reverse link", mapping.reverse, ["R"], mapping.can_reverse),
        Action("switch", "&Switch support and attack", mapping.switch_relation, ["X"], _links),
        Action("detach", "&Detach from its conclusion", mapping.detach, ["D"], _links),
        None,
        Action("add-issue", "Add an &issue here…", organising.add_issue, (), _text),
        Action("rename-issue", "Re&name the issue…", organising.rename_issue, (), organising.chosen_issue),
        Action(
            "remove-issue",
            "Rem&ove issue from the contents",
            organising.remove_issue,
            (),
            organising.removable_issue,
        ),
        None,
        Action("tidy", "&Tidy", lambda session: session.edit("tidy", tidy(session.case)), ["T"]),
    ],
    "&Suggestions": [
        Action("next", "&Next suggestion", lambda session: review.step(session, True), ["J"]),
        Action("previous", "&Previous suggestion", lambda session: review.step(session, False), ["K"]),
        Action("accept", "&Accept", review.accept, ["Return", "Enter"], _selection),
        Action(
            "reject",
            "&Reject",
            review.reject,
            ["Del", "Backspace"],
            lambda session: len(session.selection) > len(session.passages),
        ),
        Action("another", "An&other sentence for this…", shaping.another_sentence, ["I"], shaping.to_replace),
        Action(
            "more-reasons",
            "Mor&e reasons for this…",
            shaping.more_reasons,
            ["B"],
            shaping.holding_of_selection,
        ),
        None,
        Action(
            "accept-all",
            "A&ccept all on show",
            lambda session: review.decide_shown(session, True),
            ["Ctrl+Return"],
            _pending,
        ),
        Action(
            "reject-all",
            "Re&ject all on show",
            lambda session: review.decide_shown(session, False),
            (),
            _pending,
        ),
        Action("rejected", "Rejected &items…", showing.rejected),
        None,
        Action("suggest", "&Suggest again", lambda session: session.suggester.suggest(), ["Ctrl+R"], _text),
        Action("fewer", "&Fewer suggestions", None, ["["], _text),
        Action("more", "&More suggestions", None, ["]"], _text),
        Action(
            "regroup",
            "Re&group the selection…",
            mapping.regroup,
            ["G"],
            lambda session: len(session.statements) > 2 and session.suggester.analyses,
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
        _depth(Depth.HOLDINGS, "Alt+1"),
        _depth(Depth.REASONS, "Alt+2"),
        _depth(Depth.ALL, "Alt+3"),
        None,
        Action(
            "focus",
            "&Focus on this conclusion",
            viewing.focus,
            ["F"],
            lambda session: session.map_filter.conclusion or session.involved(),
            lambda session: session.map_filter.conclusion,
        ),
        Action("fold", "&Collapse or expand its reasons", viewing.toggle_fold, ["C"], viewing.foldable),
        None,
        Action("zoom-in", "Zoom &in", None, [Key.ZoomIn, "Ctrl+="]),
        Action("zoom-out", "Zoom &out", None, [Key.ZoomOut]),
        Action("actual-size", "&Actual size", None, ["Ctrl+0"]),
        Action("fit", "Fi&t", None, ["Ctrl+9"]),
        None,
        _direction(None, "Indented tree"),
        _direction(Direction.LEFT_TO_RIGHT, "Side by side"),
        _direction(Direction.TOP_DOWN, "Top down"),
        None,
        Action(
            "larger-text",
            "&Larger text",
            lambda session: session.preferences.set_text_size(session.preferences.text_size + 1),
            ["Ctrl+]"],
            _text,
        ),
        Action(
            "smaller-text",
            "&Smaller text",
            lambda session: session.preferences.set_text_size(session.preferences.text_size - 1),
            ["Ctrl+["],
            _text,
        ),
        Action(
            "usual-text",
            "&Usual text size",
            lambda session: session.preferences.set_text_size(USUAL_TEXT_SIZE),
            (),
            _text,
        ),
        None,
        _part("outline", "Co&ntents", "F7"),
        _part("inspector", "&Details", "F8"),
        _part("minimap", "&Minimap"),
        Action("next-pane", "Go to the ne&xt pane", None, ["F6"]),
        None,
        _theme("light", "Light theme"),
        _theme("dark", "Dark theme"),
        _theme("system", "Follow the system’s theme"),
    ],
    "&Library": library.MENU,
    "&Help": [
        Action("manual", "&Manual", showing.manual, [Key.HelpContents], always),
        Action("shortcuts", "&Keyboard shortcuts", None, ["?"], always),
        Action("example", "Open a fictional &appeal", opening.open_example, (), always),
        Action(
            "example-strasbourg",
            "Open a fictional human-&rights judgment",
            lambda session: opening.open_example(session, "judgment"),
            (),
            always,
        ),
    ],
}

# Context menus, as groups of ids.
READER_MENU = (
    "accept reject",
    "role-outcome role-holding role-reason role-contention",
    "make-argument argument-here attach",
    "resize split merge correct",
    "copy copy-quotation look-up add-issue",
)
CANVAS_MENU = (
    "accept reject",
    "another more-reasons promote demote",
    "reword add-reason add-objection unstated",
    "make-argument merge regroup",
    "Links: attach link unlink reverse switch detach scheme",
    "Copy: copy copy-outline copy-quotation",
    "paste correct what-if focus fold rename-issue",
)
SOURCE_MENU = ("source-details source-author parties", "add-source remove-source")
OUTLINE_MENU = ("accept-all reject-all", "add-issue rename-issue remove-issue")
