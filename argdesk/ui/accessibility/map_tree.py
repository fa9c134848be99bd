"""The map as a tree of statements for assistive tools, whichever way it is drawn."""

import sys
from collections.abc import Callable
from typing import Any

import shiboken6
from PySide6.QtCore import QObject, QPoint, QRect, QRectF, QSizeF
from PySide6.QtGui import (
    QAccessible,
    QAccessibleActionInterface,
    QAccessibleAttributesInterface,
    QAccessibleInterface,
    QAccessibleSelectionInterface,
    QWindow,
)
from PySide6.QtWidgets import QAccessibleWidget

from argdesk.diagram.tree_card_content import describe_hidden, role_label
from argdesk.diagram.visible_rows import Row
from argdesk.domain.argument import Point, Ref
from argdesk.domain.display_names import pin_cite, quotation, speaker_label
from argdesk.ui.canvas.scene import captions_of
from argdesk.ui.canvas.view import Canvas
from argdesk.ui.commands import navigation, review
from argdesk.ui.state.editor import Pane
from argdesk.ui.state.session import Session
from argdesk.workspace.review_items import undecided

# PySide would hand None to Qt as the address of Python's None.
_NULL: Any = shiboken6.VoidPtr(0)
_REGISTERED: dict[int, "AccessibleMap | AccessibleCard"] = {}
"""By Qt's id. Qt deletes an interface, and until then Python must not."""
# On Linux Qt presents a tree item as a table cell, and Orca reads a cell's children in place of its name.
CARD_ROLE = QAccessible.Role.ListItem if sys.platform == "linux" else QAccessible.Role.TreeItem
_KEYS = {"Accept": "Enter", "Reject": "Delete", "Unfold": "Right", "Fold": "Left"}


def _register(interface: "AccessibleMap | AccessibleCard") -> int:
    _REGISTERED[number := QAccessible.registerAccessibleInterface(interface)] = interface
    return number


def _unregister(number: int) -> None:
    if shiboken6.isValid(_REGISTERED[number]):
        QAccessible.deleteAccessibleInterface(number)
    del _REGISTERED[number]


def _unregister_closed() -> None:
    for number in [number for number, one in _REGISTERED.items() if not one.is_alive()]:
        _unregister(number)


class AccessibleMap(QAccessibleWidget):
    """The canvas as a tree of cards. It reads the session at each query, and makes cards on demand."""

    def __init__(self, canvas: Canvas) -> None:
        super().__init__(canvas, QAccessible.Role.Tree)
        self.canvas, self.session, self._selection = canvas, canvas.session, _TreeSelection(self)
        self.cards: dict[Ref, AccessibleCard] = {}
        self._captions: tuple[object, dict[str, str]] = (None, {})
        canvas.destroyed.connect(_unregister_closed)
        # No factory is installed: Qt would call it for every widget, even while one is half built.
        QAccessible.deleteAccessibleInterface(
            QAccessible.uniqueId(QAccessible.queryAccessibleInterface(canvas))
        )
        _register(self)

    def is_alive(self) -> bool:
        return shiboken6.isValid(self) and shiboken6.isValid(self.canvas)

    @property
    def rows(self) -> dict[Ref, Row]:
        return self.session.rows.by_ref if self.is_alive() else {}

    def card(self, ref: Ref) -> "AccessibleCard":
        if ref not in self.cards:
            self.cards[ref] = AccessibleCard(self, ref)
        return self.cards[ref]

    def forget(self, ref: Ref) -> None:
        _unregister(self.cards[ref].number)
        del self.cards[ref]

    def selected(self) -> list[Ref]:
        """The selected cards. An argument or a link stands for its first premise."""
        refs: list[Ref] = [pick for pick in self.session.selection if pick in self.rows]
        if not refs and self.rows and (self.session.selected_inference_ids or self.session.selected_links):
            refs += [row.ref] if (row := review.selected_row(self.session)) else []
        return refs

    def focused(self) -> Ref | None:
        return next(reversed(self.selected()), None) if self.is_alive() and self.canvas.hasFocus() else None

    def caption(self, ref: Ref) -> str:
        if self._captions[0] is not (view := self.session.view):
            self._captions = view, captions_of(view)
        return self._captions[1].get(str(ref), "")

    def _roots(self) -> list[Row]:
        return self.session.rows.roots if self.is_alive() else []

    def _is_editing(self) -> bool:
        """Whether the card editor or sentence picker is open. Their parent is then listed after the cards."""
        return self.is_alive() and (self.canvas.editor.isVisible() or self.canvas.picker.isVisible())

    def childCount(self) -> int:
        return len(self._roots()) + (1 if self._is_editing() else 0)

    def child(self, index: int) -> Any:
        if index == len(roots := self._roots()) and self._is_editing():
            return QAccessible.queryAccessibleInterface(self.canvas.viewport())
        return self.card(roots[index].ref) if 0 <= index < len(roots) else None

    def indexOfChild(self, child: QAccessibleInterface) -> int:
        if isinstance(child, AccessibleCard):
            return _index(self._roots(), child)
        return len(self._roots()) if self._is_editing() and child.object() is self.canvas.viewport() else -1

    def childAt(self, x: int, y: int) -> Any:
        if not self.is_alive():
            return None
        at = self.canvas.viewport().mapFromGlobal(QPoint(x, y))
        card = self.canvas.scene.card_at(self.canvas.to_scene(at.toPointF()))
        return self.card(card.ref) if card and card.ref in self.rows else None

    def focusChild(self) -> Any:
        return self.card(ref) if (ref := self.focused()) else super().focusChild()

    def state(self) -> QAccessible.State:
        state = super().state()
        state.multiSelectable = state.extSelectable = True
        return state

    def interface_cast(self, kind: QAccessible.InterfaceType) -> Any:
        return self._selection if kind is QAccessible.InterfaceType.SelectionInterface else _NULL


class AccessibleCard(QAccessibleInterface):
    """One card of the map. A tool may go on asking after the card has gone, and gets empty answers."""

    def __init__(self, tree: AccessibleMap, ref: Ref) -> None:
        super().__init__()
        self.tree, self.ref = tree, ref
        self._interfaces = {
            QAccessible.InterfaceType.ActionInterface: _CardActions(self),
            QAccessible.InterfaceType.AttributesInterface: _CardLevel(self),
        }
        self.number = _register(self)
        self.announced = self.announcement()
        """What assistive tools were last told of it."""

    def is_alive(self) -> bool:
        return self.tree.is_alive()

    @property
    def row(self) -> Row | None:
        return self.tree.rows.get(self.ref)

    def announcement(self) -> tuple[str, str, bool]:
        """Its name, its description, and whether it is unfolded."""
        row = self.row
        return (self._name(row), self._description(row), bool(row.children)) if row else ("", "", False)

    def _name(self, row: Row) -> str:
        case = self.tree.session.rows.case
        statement = case.statements[row.statement]
        marks = [role_label(case, row), speaker_label(case, statement), pin_cite(case, statement)]
        flags = {"unstated": statement.unstated, "reworded": statement.wording, "repeated": row.is_repeat}
        marks += [statement.state, *(word for word, applies in flags.items() if applies)]
        return f"{', '.join(filter(None, marks))}: {statement.wording or quotation(case, statement)}"

    def _description(self, row: Row) -> str:
        card = self.tree.canvas.scene.drawing.card(row.ref)
        folded = f"Folded away: {describe_hidden(row.hidden)}" if row.hidden else ""
        return ". ".join(
            filter(None, (self.tree.caption(row.ref), card.content.verdict_text if card else "", folded))
        )

    def text(self, kind: QAccessible.Text) -> str:
        words = {QAccessible.Text.Name: self._name, QAccessible.Text.Description: self._description}.get(kind)
        return words(row) if words and (row := self.row) else ""

    def setText(self, kind: QAccessible.Text, text: str) -> None:
        """Statements are reworded in the card's editor."""

    def isValid(self) -> bool:
        return self.row is not None

    def object(self) -> QObject:
        return None  # type: ignore[return-value]

    def window(self) -> QWindow:
        return self.tree.canvas.window().windowHandle() if self.is_alive() else None  # type: ignore[return-value]

    def role(self) -> QAccessible.Role:
        return CARD_ROLE

    def parent(self) -> Any:
        if (row := self.row) and row.parent:
            return self.tree.card(row.parent.ref)
        return self.tree if self.is_alive() else None

    def childCount(self) -> int:
        return len(self.row.children) if self.row else 0

    def child(self, index: int) -> Any:
        children = self.row.children if self.row else []
        return self.tree.card(children[index].ref) if 0 <= index < len(children) else None

    def indexOfChild(self, child: QAccessibleInterface) -> int:
        return _index(self.row.children, child) if self.row and isinstance(child, AccessibleCard) else -1

    def childAt(self, x: int, y: int) -> Any:
        """No card lies inside another."""
        return None

    def rect(self) -> QRect:
        canvas = self.tree.canvas
        if not self.row or not (rect := canvas.scene.rect_of(self.ref)):
            return QRect()
        corner = canvas.viewport().mapToGlobal(canvas.to_view(Point(rect.x, rect.y)))
        return QRectF(corner, QSizeF(rect.width, rect.height) * canvas.zoom).toRect()

    def state(self) -> QAccessible.State:
        state = QAccessible.State()
        if not (row := self.row):
            state.invalid = True
            return state
        state.focusable = state.selectable = True
        state.selected, state.focused = self.ref in self.tree.selected(), self.ref == self.tree.focused()
        state.expandable, state.expanded = bool(row.children or row.hidden), bool(row.children)
        state.collapsed = bool(row.hidden and not row.children)
        state.offscreen = not self.rect().intersects(self.tree.rect())
        return state

    def interface_cast(self, kind: QAccessible.InterfaceType) -> Any:
        return self._interfaces.get(kind, _NULL)


def _index(rows: list[Row], card: AccessibleCard) -> int:
    return rows.index(row) if (row := card.row) and row in rows else -1


class _CardActions(QAccessibleActionInterface):
    """What a tool can do to a card. The first is the default: to select it, as a click does."""

    def __init__(self, card: AccessibleCard) -> None:
        super().__init__()
        self.card = card

    def _offered(self) -> dict[str, Callable[[], object]]:
        if not (row := self.card.row):
            return {}
        session = self.card.tree.session

        def select() -> None:
            session.select([row.ref])
            session.give_keyboard_to(Pane.CANVAS)

        def decide(command: Callable[[Session], None]) -> None:
            select()
            command(session)

        offered: dict[str, Callable[[], object]] = {
            self.pressAction(): select,
            self.setFocusAction(): select,
            self.toggleAction(): lambda: session.toggle_selected(row.ref, Pane.CONTENTS),
        }
        if row.hidden:
            offered["Unfold"] = lambda: navigation.unfold(session, [row])
        if row.children:
            offered["Fold"] = lambda: navigation.fold(session, [row])
        if undecided(session.rows, row):
            offered["Accept"] = lambda: decide(review.accept)
        offered["Reject"] = lambda: decide(review.reject)
        return offered

    def actionNames(self) -> list[str]:
        return list(self._offered())

    def doAction(self, name: str) -> None:
        if self.card.row:
            self.card.tree.session.end_draft()
        if action := self._offered().get(name):
            action()

    def keyBindingsForAction(self, name: str) -> list[str]:
        return [_KEYS[name]] if name in _KEYS else []


class _CardLevel(QAccessibleAttributesInterface):
    """Tells a tool how deep in the tree a card is."""

    def __init__(self, card: AccessibleCard) -> None:
        super().__init__()
        self.card = card

    def attributeKeys(self) -> list[QAccessible.Attribute]:
        return [QAccessible.Attribute.Level]

    def attributeValue(self, key: QAccessible.Attribute) -> int | None:
        level, row = 0, self.card.row
        while row:
            level, row = level + 1, row.parent
        return level if key is QAccessible.Attribute.Level else None


class _TreeSelection(QAccessibleSelectionInterface):
    def __init__(self, tree: AccessibleMap) -> None:
        super().__init__()
        self.tree = tree

    def selectedItemCount(self) -> int:
        return len(self.tree.selected())

    def selectedItems(self) -> list[QAccessibleInterface]:
        return [self.tree.card(ref) for ref in self.tree.selected()]

    def select(self, item: QAccessibleInterface) -> bool:
        return (
            isinstance(item, AccessibleCard)
            and item.isValid()
            and self._select([*self.tree.selected(), item.ref])
        )

    def unselect(self, item: QAccessibleInterface) -> bool:
        return isinstance(item, AccessibleCard) and self._select(
            [r for r in self.tree.selected() if r != item.ref]
        )

    def selectAll(self) -> bool:
        return self._select(list(self.tree.rows))

    def clear(self) -> bool:
        return self._select([])

    def _select(self, refs: list[Ref]) -> bool:
        self.tree.session.select(refs)
        return True
