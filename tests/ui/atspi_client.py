"""Work a running argdesk from outside, as a screen reader on Linux does, and print what is found as JSON.

Run it with a Python that has pyatspi, on the display and the session bus of the app.
"""

import json
import subprocess
import time

import pyatspi
from gi.repository import GLib

events = []


def wait_for(condition):
    deadline = time.monotonic() + 40
    while not (found := condition()):
        assert time.monotonic() < deadline, events
        while GLib.MainContext.default().iteration(False):
            pass
        time.sleep(0.02)
    return found


def named(name, role):
    desktop = pyatspi.Registry.getDesktop(0)
    return pyatspi.findDescendant(desktop, lambda node: node and (node.name, node.getRole()) == (name, role))


def press(key, kind):
    """The source of the event that the key causes."""
    events.clear()
    subprocess.run(["xdotool", "key", key], check=True)
    return wait_for(lambda: [e.source for e in events if e.type.startswith(kind) and e.detail1 >= 0])[-1]


def outline(node):
    return [node.name.split(": ")[0], *map(outline, node)]


def main():
    pyatspi.Registry.registerEventListener(events.append, "object")
    tree = wait_for(lambda: (one := named("Argument map", pyatspi.ROLE_TREE)) and one.childCount and one)
    subprocess.run(["xdotool", "search", "--name", "appeal.argdesk", "windowfocus", "--sync"], check=True)
    holding = tree[0][0]
    wait_for(lambda: holding.clearCache() or holding.getState().contains(pyatspi.STATE_FOCUSED))
    found = {"outline": outline(tree), "selected": tree.querySelection().getSelectedChild(0).name}
    found["focused"] = press("Down", "object:state-changed:focused").name
    press("F6", "object:text-selection-changed")
    node = named("Text of the judgment", pyatspi.ROLE_TEXT)
    text = node.queryText()
    found["selection"] = text.getText(*text.getSelection(0))
    at = text.caretOffset
    found["word"] = text.getTextAtOffset(at + 3, pyatspi.TEXT_BOUNDARY_WORD_START)[0]
    found["line"] = text.getTextAtOffset(at, pyatspi.TEXT_BOUNDARY_LINE_START)[0]
    x, y, _, height = text.getCharacterExtents(at + 2, pyatspi.DESKTOP_COORDS)
    found["under the pointer"] = text.getOffsetAtPoint(x + 1, y + height // 2, pyatspi.DESKTOP_COORDS) - at
    text.setCaretOffset(at)
    found["told of the selection"] = press("Down", "object:text-selection-changed").name
    actions = holding.queryAction()
    actions.doAction([actions.getName(n) for n in range(actions.nActions)].index("Accept"))
    found["accepted"] = wait_for(lambda: "accepted" in holding.name and holding.name)
    print(json.dumps(found))
    subprocess.run(["xdotool", "key", "ctrl+z", "ctrl+q"], check=True)


main()
