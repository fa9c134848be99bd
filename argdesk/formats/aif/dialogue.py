"""The dialogue beside an AIF map: who said each statement, and what must go when a statement does."""

import re
from collections.abc import Collection

from argdesk.formats.aif.graph import AifGraph, JsonObject

_SAID = re.compile(r"\s*([^:\n]{1,80}?)(?:\s*:(?!//|\d)|\ssays\s(?=['‘\"]))(.*)", re.DOTALL)
_ABOUT_OTHERS = ("Disagreeing", "Agreeing", "Challenging", "Analysing")


class Dialogue:
    """Looks up, by a statement's node id, the locution (L node) in which somebody said it."""

    def __init__(self, graph: AifGraph) -> None:
        locutions = {node["nodeID"]: node for node in graph.nodes if node["type"] == "L"}
        acts = _own_acts(graph)
        uttered = {
            edge["toID"]: locutions[edge["fromID"]]
            for edge in graph.edges
            if edge["toID"] in acts and edge["fromID"] in locutions
        }
        self._locutions: dict[str, JsonObject] = {}
        for edge in graph.edges:
            if edge["fromID"] in uttered:
                self._locutions.setdefault(edge["toID"], uttered[edge["fromID"]])

    def locution_id(self, key: str) -> str:
        return str(self._locutions[key]["nodeID"]) if key in self._locutions else ""

    def speaker(self, key: str) -> str:
        return self._said(key)[0]

    def words(self, key: str) -> str:
        return self._said(key)[1]

    def _said(self, key: str) -> tuple[str, str]:
        text = self._locutions[key]["text"] if key in self._locutions else ""
        match = _SAID.match(text)
        return (match[1], match[2]) if match else ("", text)


def _own_acts(graph: AifGraph) -> set[str]:
    """The speech acts by which speakers put something forward themselves."""
    return {n["nodeID"] for n in graph.nodes if n["type"] == "YA" and not n["text"].endswith(_ABOUT_OTHERS)}


def orphaned_nodes(rest: AifGraph, mapped: Collection[str]) -> set[str]:
    """The ids of the nodes in `rest` that served only nodes which are no longer `mapped`.

    They must go too, since a locution repeats the words of its statement.
    """
    types = {node["nodeID"]: node["type"] for node in rest.nodes}
    gone = [
        end for e in rest.edges for end in (e["fromID"], e["toID"]) if end not in types and end not in mapped
    ]
    sources: dict[str, set[str]] = {}
    targets: dict[str, set[str]] = {}
    for edge in rest.edges:
        source, target = edge["fromID"], edge["toID"]
        # A locution lives by its speech acts alone, and a relation by what it relates.
        if types.get(source) != "L" or types.get(target) == "YA":
            targets.setdefault(source, set()).add(target)
        if types.get(target) != "L" and types.get(source) != "YA":
            sources.setdefault(target, set()).add(source)
    own_acts = _own_acts(rest)
    for key, needed in targets.items():
        if types.get(key) == "TA":
            targets[key] = {target for target in needed if types.get(target) != "YA"}
        elif types.get(key) == "L":
            targets[key] = needed & own_acts or needed
    dependants: dict[str, list[tuple[str, set[str]]]] = {}
    for needs in (sources, targets):
        for key, needed in needs.items():
            for other in needed if key in types else ():
                dependants.setdefault(other, []).append((key, needed))
    lost: set[str] = set()
    while gone:
        removed = gone.pop()
        for key, needed in dependants.pop(removed, ()):
            needed.discard(removed)
            if not needed and key not in lost:
                lost.add(key)
                gone.append(key)
    # AIFdb often keeps an analyst's copy of a locution, "Analyst: Speaker: words", without its edges.
    endings = {
        n["nodeID"]: n["text"].rpartition(":")[2].strip()[-30:] for n in rest.nodes if n["type"] == "L"
    }
    unsaid = {endings[key] for key in lost & endings.keys()}
    return lost | {key for key, ending in endings.items() if ending in unsaid and key not in targets}
