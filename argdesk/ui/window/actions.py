"""The one table of actions, from which the menus, toolbar, keys and shortcut sheet are made.

To add a command, write a function of a `Session` in `ui/commands/`, and list it in `MENUS`.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QApplication

from argdesk.diagram.layout import Direction
from argdesk.diagram.notation import Notation
from argdesk.domain.argument import Depth, Role, State
from argdesk.domain.display_names import DEPTH_NAMES
from argdesk.domain.edits.statements import tidy
from argdesk.ui import theme
from argdesk.ui.commands import (
    clipboard,
    issues_and_sources,
    key_map,
    links,
    navigation,
    open_files,
    quotations,
    reasoning,
    review,
    save_files,
    save_for_others,
    show_dialogs,
    write_statements,
)
from argdesk.ui.library import commands as library
from argdesk.ui.state.editor import Pane
from argdesk.ui.state.preferences import USUAL_TEXT_SIZE
from argdesk.ui.state.session import Session
from argdesk.ui.state.suggester import model_folder, use_model

SessionFunction = Callable[[Session], object]
Key = QKeySequence.StandardKey


def _always(_: Session) -> bool:
    return True


def _has_case(session: Session) -> bool:
    return session.has_case


class Action(NamedTuple):
    """A menu entry: its id, title, command and keys, and when it is enabled or checked."""

    id: str
    title: str
    run: SessionFunction | None
    """The command. None if it only moves a pane or the keyboard, which listens to the action itself."""
    keys: Sequence[str | Key] = ()
    enabled: SessionFunction = _has_case
    checked: SessionFunction | None = None
    on_map: bool = False
    """Whether its keys work only while the map has the keyboard."""


def _has_text(session: Session) -> object:
    return session.document.blocks


def _has_selection(session: Session) -> object:
    return session.selection


def _has_premises(session: Session) -> object:
    return session.selected_premises


def _has_links(session: Session) -> object:
    return links.links_of_selection(session)


def _has_one_statement(session: Session) -> object:
    return session.selected_statement


def _has_suggestions(session: Session) -> bool:
    return any(s.state is State.SUGGESTED for s in session.live.statements.values()) or any(
        inference.awaits_review for inference in session.live.inferences.values()
    )


def _look_up_citation(session: Session) -> None:
    if citation := session.citations.at_caret():
        library.follow_citation(session, citation)


def _attach_action(number: int, title: str) -> Action:
    return Action(
        f"attach-{number}",
        title,
        lambda session: links.attach_to_likely(session, number - 1),
        [str(number)],
        _has_premises,
    )


def _theme_action(name: str, title: str) -> Action:
    return Action(
        f"theme-{name}", title, lambda _: theme.choose(name), (), _always, lambda _: theme.chosen() == name
    )


def _layout_action(direction: Direction | None, title: str) -> Action:
    return Action(
        direction.value if direction else "tree",
        title,
        lambda session: session.preferences.set_direction(direction),
        checked=lambda session: session.preferences.direction is direction,
    )


def _depth_action(depth: Depth, key: str) -> Action:
    return Action(
        f"depth-{depth}",
        DEPTH_NAMES[depth],
        lambda session: navigation.set_depth(session, depth),
        [key],
        checked=lambda session: session.map_filter.depth is depth,
    )


def _role_action(role: Role, title: str, key: str) -> Action:
    return Action(
        f"role-{role}", title, lambda session: key_map.set_role(session, role), [key], _has_premises
    )


def _pane_action(name: str, title: str, *keys: str) -> Action:
    return Action(
        name,
        title,
        lambda session: session.preferences.show(name, not session.preferences.shown[name]),
        keys,
        checked=lambda session: session.preferences.shown[name],
    )


def _notation_action(notation: Notation, title: str, key: str) -> Action:
    return Action(
        f"view-{notation}",
        title,
        lambda session: session.reasoning.draw_as(notation),
        [key],
        checked=lambda session: session.reasoning.notation is notation,
    )


RECENT = "recent"
"""In `MENUS`, this stands for the submenu of recent files, and None for a separator."""

MENUS: dict[str, list[Action | str | None]] = {
    "&File": [
        Action("new-map", "New &blank map", open_files.new_map, ["Ctrl+Shift+N"], _always),
        Action("new-window", "&New window", lambda _: Session.new(), [Key.New], _always),
        Action("open", "&Open…", open_files.choose_and_open, [Key.Open], _always),
        RECENT,
        Action(
            "paste-text", "New case from &pasted text", open_files.paste_as_case, ["Ctrl+Shift+V"], _always
        ),
        None,
        Action("add-source", "Add a so&urce…", open_files.choose_source),
        Action(
            "source-details", "&Details of this source…", issues_and_sources.describe_source, (), _has_text
        ),
        Action(
            "source-author", "&Mark this source as a party’s…", issues_and_sources.set_author, (), _has_text
        ),
        Action("remove-source", "Remo&ve this source", issues_and_sources.remove_source, (), _has_text),
        None,
        Action("save", "&Save", save_files.save, [Key.Save]),
        Action("save-as", "Save &as…", save_files.save_as, ["Ctrl+Shift+S"]),
        Action("save-copy", "Save a copy to s&hare…", save_for_others.save_copy),
        Action(
            "save-issues",
            "Save each &issue as AML…",
            save_for_others.save_issues_as_aml,
            (),
            lambda session: session.case.issues,
        ),
        Action("export", "&Export for brief…", show_dialogs.show_export, ["Ctrl+E", Key.Print]),
        None,
        Action("close", "&Close window", lambda session: session.window.close(), [Key.Close], _always),
        Action("quit", "&Quit", lambda _: QApplication.closeAllWindows(), ["Ctrl+Q"], _always),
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
        Action("copy", "&Copy", clipboard.copy, [Key.Copy], _has_selection),
        Action(
            "copy-outline",
            "Copy as &outline",
            clipboard.copy_outline,
            ["Ctrl+Shift+C"],
            clipboard.has_statements,
        ),
        Action("copy-quotation", "Copy as &quotation", clipboard.copy_quotation, enabled=_has_selection),
        Action("paste", "&Paste", clipboard.paste, [Key.Paste], _always),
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
            quotations.resize,
            ["E"],
            quotations.statement_to_resize,
        ),
        Action(
            "split",
            "&Split statement before this word",
            quotations.split,
            ["S"],
            quotations.can_split,
        ),
        Action("merge", "&Merge statements", quotations.merge, ["Shift+M"], quotations.can_merge),
        Action(
            "correct",
            "Correct the &quotation…",
            quotations.correct,
            ["F2"],
            lambda session: session.selected_statement,
        ),
        Action("parties", "Name the par&ties…", issues_and_sources.name_parties),
        None,
        Action("find", "&Find in case", None, [Key.Find], _has_text),
        Action("find-next", "Find ne&xt", None, ["F3"], _has_text),
        Action(
            "look-up",
            "&Look up this citation",
            _look_up_citation,
            ["O"],
            lambda session: session.citations.at_caret(),
        ),
        Action("go-to", "&Go to paragraph or page…", navigation.go_to_paragraph, ["Ctrl+G"], _has_text),
    ],
    "&Write": [
        Action("reword", "Re&word in place", write_statements.reword, ["Ctrl+D"], _has_one_statement),
        Action(
            "add-reason",
            "Add a &reason",
            write_statements.add_reason,
            ["Tab"],
            write_statements.selected_target,
            on_map=True,
        ),
        Action(
            "add-objection",
            "Add an &objection",
            write_statements.add_objection,
            ["Shift+Return", "Shift+Enter"],
            write_statements.selected_target,
        ),
        Action(
            "add-sibling", "Add a &statement beside it", write_statements.add_sibling, ["Alt+Return", "Ins"]
        ),
        Action("unstated", "Add an u&nstated premise", write_statements.add_unstated, ["N"]),
        None,
        Action(
            "move-up",
            "Move &up",
            lambda session: key_map.move_among_siblings(session, -1),
            ["Alt+Up"],
            _has_one_statement,
        ),
        Action(
            "move-down",
            "Move &down",
            lambda session: key_map.move_among_siblings(session, 1),
            ["Alt+Down"],
            _has_one_statement,
        ),
    ],
    "&Map": [
        Action("promote", "&Promote", key_map.promote, ["+", "="], _has_premises),
        Action("demote", "D&emote", key_map.demote, ["-"], key_map.can_demote),
        _role_action(Role.OUTCOME, "Make it the result", "Ctrl+Shift+O"),
        _role_action(Role.HOLDING, "Make it a holding", "Ctrl+Shift+H"),
        _role_action(Role.REASON, "Make it a reason", "Ctrl+Shift+R"),
        _role_action(Role.CONTENTION, "Make it a rejected argument", "Ctrl+Shift+J"),
        _role_action(Role.DETAIL, "Make it detail", "Ctrl+Shift+D"),
        None,
        Action(
            "make-argument",
            "&Make an argument",
            links.make_argument,
            ["M"],
            lambda session: len(links.argument_parts(session)) > 1,
        ),
        Action("attach", "&Attach to…", links.attach, ["A"], _has_premises),
        _attach_action(1, "Attach to the likeliest conclusion"),
        _attach_action(2, "Attach to the second likeliest"),
        _attach_action(3, "Attach to the third likeliest"),
        None,
        Action("link", "&Link premises", links.link, ["L"], links.can_link),
        Action("unlink", "&Unlink premises", links.unlink, ["U"], links.can_unlink),
        Action("reverse", "&Reverse link", links.reverse, ["R"], links.can_reverse),
        Action("switch", "&Switch support and attack", links.switch_relation, ["X"], _has_links),
        Action("detach", "&Detach from its conclusion", links.detach, ["D"], _has_links),
        None,
        Action("add-issue", "Add an &issue here…", issues_and_sources.add_issue, (), _has_text),
        Action(
            "rename-issue",
            "Re&name the issue…",
            issues_and_sources.rename_issue,
            (),
            issues_and_sources.chosen_issue,
        ),
        Action(
            "remove-issue",
            "Rem&ove issue from the contents",
            issues_and_sources.remove_issue,
            (),
            issues_and_sources.removable_issue,
        ),
        None,
        Action("tidy", "&Tidy", lambda session: session.edit("tidy", tidy(session.case)), ["T"]),
    ],
    "&Suggestions": [
        Action(
            "next", "&Next suggestion", lambda session: review.select_next_suggestion(session, True), ["J"]
        ),
        Action(
            "previous",
            "&Previous suggestion",
            lambda session: review.select_next_suggestion(session, False),
            ["K"],
        ),
        Action("accept", "&Accept", review.accept, ["Return", "Enter"], _has_selection),
        Action(
            "reject",
            "&Reject",
            review.reject,
            ["Del", "Backspace"],
            lambda session: len(session.selection) > len(session.selected_passages),
        ),
        Action(
            "another",
            "An&other sentence for this…",
            key_map.offer_other_sentences,
            ["I"],
            key_map.statement_to_replace,
        ),
        Action(
            "more-reasons",
            "Mor&e reasons for this…",
            key_map.offer_more_reasons,
            ["B"],
            key_map.holding_of_selection,
        ),
        None,
        Action(
            "accept-all",
            "A&ccept all on show",
            lambda session: review.decide_shown(session, True),
            ["Ctrl+Return"],
            _has_suggestions,
        ),
        Action(
            "reject-all",
            "Re&ject all on show",
            lambda session: review.decide_shown(session, False),
            (),
            _has_suggestions,
        ),
        Action("rejected", "Rejected &items…", show_dialogs.show_rejected_items),
        None,
        Action(
            "suggest", "&Suggest again", lambda session: session.suggester.suggest(), ["Ctrl+R"], _has_text
        ),
        Action("fewer", "&Fewer suggestions", None, ["["], _has_text),
        Action("more", "&More suggestions", None, ["]"], _has_text),
        Action(
            "regroup",
            "Re&group the selection…",
            links.regroup,
            ["G"],
            lambda session: len(session.selected_statements) > 2 and session.suggester.analyses,
        ),
        None,
        Action("learn", "&Learn from my maps…", show_dialogs.show_personal_model, (), _always),
        Action(
            "bundled-model",
            "Go back to the &bundled model",
            lambda _: use_model(None),
            (),
            lambda _: model_folder(),
        ),
    ],
    "&Reasoning": [
        _notation_action(Notation.STANDARD, "Stan&dard view", "Ctrl+1"),
        _notation_action(Notation.TOULMIN, "&Toulmin view", "Ctrl+2"),
        _notation_action(Notation.WIGMORE, "Wi&gmore view", "Ctrl+3"),
        None,
        Action(
            "argument-here",
            "An argument is &here",
            reasoning.mark_argument_here,
            ["H"],
            lambda session: session.selected_passages,
        ),
        Action("scheme", "Choose a &scheme", None, ["Y"], reasoning.inference_for_scheme),
        Action("catalogue", "&Edit schemes…", reasoning.edit_schemes, (), _always),
        None,
        Action(
            "verdicts",
            "Sh&ow what stands",
            lambda session: session.reasoning.toggle_verdicts(),
            checked=lambda session: session.reasoning.shows_verdicts,
        ),
        Action(
            "count-suggestions",
            "Count &unreviewed suggestions",
            lambda session: session.reasoning.toggle_suggestions(),
            checked=lambda session: session.reasoning.counts_suggestions,
        ),
        Action(
            "all-attacks",
            "Test the &reasoning",
            lambda session: session.reasoning.toggle_all_attacks(),
            checked=lambda session: session.reasoning.all_attacks,
        ),
        Action(
            "what-if",
            "What &if this falls?",
            reasoning.toggle_what_if,
            ["W"],
            lambda session: reasoning.what_if_candidates(session) or session.reasoning.standing.fallen,
        ),
        Action("positions", "Ways to settle dis&putes…", show_dialogs.show_disputes),
        Action("weak-points", "&Weak points…", show_dialogs.show_weak_points, ["Shift+W"]),
        None,
        Action("compare", "&Compare with another map…", reasoning.compare_with_file),
    ],
    "&View": [
        _depth_action(Depth.HOLDINGS, "Alt+1"),
        _depth_action(Depth.REASONS, "Alt+2"),
        _depth_action(Depth.ALL, "Alt+3"),
        None,
        Action(
            "focus",
            "&Focus on this conclusion",
            navigation.toggle_focus,
            ["F"],
            lambda session: session.map_filter.conclusion or session.involved_ids(),
            lambda session: session.map_filter.conclusion,
        ),
        Action(
            "fold", "&Collapse or expand its reasons", navigation.toggle_fold, ["C"], navigation.foldable_rows
        ),
        None,
        Action("zoom-in", "Zoom &in", None, [Key.ZoomIn, "Ctrl+="]),
        Action("zoom-out", "Zoom &out", None, [Key.ZoomOut]),
        Action("actual-size", "&Actual size", None, ["Ctrl+0"]),
        Action("fit", "Fi&t", None, ["Ctrl+9"]),
        None,
        _layout_action(None, "Indented tree"),
        _layout_action(Direction.LEFT_TO_RIGHT, "Side by side"),
        _layout_action(Direction.TOP_DOWN, "Top down"),
        None,
        Action(
            "larger-text",
            "&Larger text",
            lambda session: session.preferences.set_text_size(session.preferences.text_size + 1),
            ["Ctrl+]"],
            _has_text,
        ),
        Action(
            "smaller-text",
            "&Smaller text",
            lambda session: session.preferences.set_text_size(session.preferences.text_size - 1),
            ["Ctrl+["],
            _has_text,
        ),
        Action(
            "usual-text",
            "&Usual text size",
            lambda session: session.preferences.set_text_size(USUAL_TEXT_SIZE),
            (),
            _has_text,
        ),
        None,
        _pane_action("outline", "Co&ntents", "F7"),
        _pane_action("inspector", "&Details", "F8"),
        _pane_action("minimap", "&Minimap"),
        Action("next-pane", "Go to the ne&xt pane", None, ["F6"]),
        None,
        _theme_action("light", "Light theme"),
        _theme_action("dark", "Dark theme"),
        _theme_action("system", "Follow the system’s theme"),
    ],
    "&Library": [
        Action("library", "&Open the library", library.open_window, ["Ctrl+Shift+L"], _always),
        None,
        Action(
            "library-like",
            "Find arguments &like this",
            library.find_alike,
            enabled=_has_premises,
        ),
        Action("library-similar", "Find &similar cases", library.find_similar_cases),
        Action("library-add", "&Add this case to the library", library.add_this_case),
    ],
    "&Help": [
        Action("manual", "&Manual", show_dialogs.show_manual, [Key.HelpContents], _always),
        Action("shortcuts", "&Keyboard shortcuts", None, ["?"], _always),
        Action("example", "Open a fictional &appeal", open_files.open_example, (), _always),
        Action(
            "example-strasbourg",
            "Open a fictional human-&rights judgment",
            lambda session: open_files.open_example(session, "judgment"),
            (),
            _always,
        ),
    ],
}

# Context menus, as `Menus.add_context_menu` takes them.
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
CONTENTS_MENU = ("accept-all reject-all", "add-issue rename-issue remove-issue")
