"""Places for nodes on OVA's canvas, which has no layout of its own."""

from argdesk.formats.aif.graph import PLACEHOLDER, AifGraph, JsonObject

# OVA wraps a node's text to about 200 pixels.
_COLUMN, _LINE, _LETTERS_A_LINE, _GAP = 230, 16, 26, 40


def views_of(graph: AifGraph) -> dict[str, JsonObject]:
    """A position for each node, by id.

    Nodes stay where OVA had them; new ones go below, premises to the right.
    """
    nodes = {node["nodeID"]: node for node in graph.nodes}
    views = {key: graph.views.get(key, {}) for key in nodes}
    placed = {key for key, view in views.items() if _is_number(view.get("x")) and _is_number(view.get("y"))}
    top = max((int(views[key]["y"]) + _height(nodes[key]) for key in placed), default=0)
    sources: dict[str, list[str]] = {}
    for edge in graph.edges:
        sources.setdefault(edge["toID"], []).append(edge["fromID"])
    feeding = {edge["fromID"] for edge in graph.edges}
    waiting = [(key, 0) for key in sorted(nodes, key=feeding.__contains__)[::-1]]
    row_height = 0
    last_column = -1
    while waiting:
        key, column = waiting.pop()
        if key in placed:
            continue
        placed.add(key)
        # A node shares the row of the one that it feeds, unless another has taken that place.
        # On that row, an edge that closes a cycle would lie hidden under the others.
        if column <= last_column or any(
            views[source].get("y") == top + _GAP for source in sources.get(key, ())
        ):
            top, row_height = top + row_height, 0
        row_height, last_column = max(row_height, _height(nodes[key])), column
        views[key] = views[key] | {"x": _COLUMN * (column + 1), "y": top + _GAP}
        waiting += ((source, column + 1) for source in reversed(sources.get(key, ())))
    return {
        key: {"nodeID": key, "visible": True, "timestamp": ""}
        | view
        | {"nodeID": key, "visible": _shown(nodes[key], view)}
        for key, view in views.items()
    }


def _shown(node: JsonObject, view: JsonObject) -> bool:
    return view.get("visible", not PLACEHOLDER.items() <= node.items()) is not False


def _is_number(value: object) -> bool:
    return type(value) in (int, float)


def _height(node: JsonObject) -> int:
    return _LINE * (len(node["text"]) // _LETTERS_A_LINE + 2) + _GAP
