"""The graph of which case cites which, with its measures and its export as GraphML."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from io import BytesIO
from typing import NamedTuple

from argdesk.domain.document import Span
from argdesk.domain.errors import InputError
from argdesk.domain.progress import Progress, no_progress
from argdesk.library.catalogue import ALL_CASES, CaseFilter, case_ids, listings
from argdesk.library.process_pool import map_in_processes
from argdesk.library.search import HIT_COLUMNS, Hit, hit_of
from argdesk.library.store import Library, cached_until_cases_change
from argdesk.text.citations import AuthorityKind

Edge = tuple[int, int]
# rustworkx holds the interpreter while it works, so a larger graph is measured in another process.
_MEASURED_HERE = 3000


class CaseNode(NamedTuple):
    """A case that the library holds, or one that it only cites."""

    name: str
    keys: tuple[str, ...]
    case_id: int | None = None
    year: int | None = None


class NodeMeasures(NamedTuple):
    """A node's citations in (`cited`) and out (`cites`), and how central it is."""

    node: int
    cited: int
    cites: int
    betweenness: float
    pagerank: float
    community: int
    """The number of its community, from 1 for the largest."""


@dataclass(frozen=True)
class CitationNetwork:
    """Cases and the citations between them. A node is known by its index in `nodes`."""

    nodes: Sequence[CaseNode]
    edges: Sequence[Edge]
    """From the citing node to the cited one."""

    @cached_property
    def times_cited(self) -> Counter[int]:
        return Counter(cited for _, cited in self.edges)

    @cached_property
    def _by_key(self) -> dict[str, int]:
        return {key: index for index, node in enumerate(self.nodes) for key in node.keys}

    def find(self, keys: Iterable[str]) -> int | None:
        """The node with any of these keys, preferring a case that the library holds."""
        found = [self._by_key[key] for key in keys if key in self._by_key]
        return min(found, key=lambda index: self.nodes[index].case_id is None, default=None)

    def of_case(self, case_id: int) -> int | None:
        return next((index for index, node in enumerate(self.nodes) if node.case_id == case_id), None)

    def neighbours(self, node: int) -> tuple[list[int], list[int]]:
        """The nodes that cite this one and those that it cites, the most cited first."""

        def ranked(others: Iterable[int]) -> list[int]:
            return sorted(others, key=lambda other: (-self.times_cited[other], self.nodes[other].name))

        return ranked(a for a, b in self.edges if b == node), ranked(b for a, b in self.edges if a == node)


def network_of(library: Library, case_filter: CaseFilter = ALL_CASES) -> CitationNetwork:
    """The citations made by the cases that pass the filter. A node's index is the same under any filter."""
    whole = _whole_network(library)
    if case_filter == ALL_CASES:
        return whole
    inside = set(case_ids(library, case_filter))
    return CitationNetwork(
        whole.nodes, [edge for edge in whole.edges if whole.nodes[edge[0]].case_id in inside]
    )


def measure_nodes(edges: Sequence[Edge], progress: Progress = no_progress) -> list[NodeMeasures]:
    """The measures of every node that cites or is cited, the most cited first."""
    if len(edges) <= _MEASURED_HERE:
        return _measure(edges)
    ((_, measured),) = map_in_processes(_measure, [edges], 1, lambda: progress(0.5))
    if isinstance(measured, InputError):
        raise InputError("the network is too large to be measured on this computer") from measured
    return measured


def communities(measured: Iterable[NodeMeasures]) -> dict[int, list[NodeMeasures]]:
    """The nodes by community, the largest first. Its cases cite each other more than they cite the rest."""
    members: dict[int, list[NodeMeasures]] = {}
    for one in measured:
        members.setdefault(one.community, []).append(one)
    return dict(sorted(members.items()))


def degree_distribution(measured: Iterable[NodeMeasures]) -> list[tuple[int, int]]:
    """How many cases are cited each number of times."""
    return sorted(Counter(one.cited for one in measured).items())


def citing_passages(
    library: Library, keys: Sequence[str], case_filter: CaseFilter = ALL_CASES, limit: int = 200
) -> list[Hit]:
    """The sentences that cite an authority, the latest case first."""
    condition, values = case_filter.condition()
    rows = library.sql.execute(
        f"""SELECT DISTINCT {HIT_COLUMNS}, citations.start, citations.end FROM citations
            JOIN cases ON cases.id = citations.case_id JOIN passages ON passages.id = (
                SELECT id FROM passages WHERE case_id = cases.id AND document = citations.document
                AND start <= citations.start AND statement = '' ORDER BY start DESC LIMIT 1)
            WHERE key IN ({", ".join("?" * len(keys))}) AND {condition}
            ORDER BY year DESC, title, citations.start LIMIT ?""",
        (*keys, *values, limit),
    )
    return [_sentence_of(library, row[:-2], Span(*row[-2:])) for row in rows]


def authorities_of(library: Library, case_id: int) -> dict[str, str]:
    """The names, by key, of what a case's text cites, the most cited first."""
    query = """SELECT key, name FROM citations WHERE case_id = ? AND document IS NOT NULL
               GROUP BY key ORDER BY count(*) DESC, name"""
    return dict(library.sql.execute(query, (case_id,)))


def graphml(network: CitationNetwork, measured: Iterable[NodeMeasures]) -> bytes:
    import networkx

    from argdesk.formats.xml_elements import XmlBuilder

    graph, builder = networkx.DiGraph(), XmlBuilder()
    for one in measured:
        node, measures = network.nodes[one.node], one._asdict()
        year = {"year": node.year} if node.year else {}
        graph.add_node(
            measures.pop("node"),
            label=builder.legal(node.name),
            in_library=bool(node.case_id),
            **year,
            **measures,
        )
    graph.add_edges_from(network.edges)
    file = BytesIO()
    networkx.write_graphml(graph, file)
    return file.getvalue()


def centralities(edges: Sequence[Edge]) -> dict[int, tuple[float, float]]:
    """Betweenness and PageRank, by node."""
    import rustworkx

    graph: rustworkx.PyDiGraph[int, None] = rustworkx.PyDiGraph()
    places = {node: graph.add_node(node) for node in dict.fromkeys(node for edge in edges for node in edge)}
    graph.add_edges_from_no_data([(places[citing], places[cited]) for citing, cited in edges])
    between = rustworkx.digraph_betweenness_centrality(graph)
    rank = rustworkx.pagerank(graph, tol=1e-12, max_iter=1000)
    return {node: (between[place], rank[place]) for node, place in places.items()}


def _measure(edges: Sequence[Edge]) -> list[NodeMeasures]:
    import networkx

    if not edges:
        return []
    found = networkx.community.louvain_communities(networkx.Graph(list(edges)), seed=0, threshold=1e-4)
    community = {node: n for n, nodes in enumerate(sorted(found, key=len, reverse=True), 1) for node in nodes}
    cites, cited = Counter(edge[0] for edge in edges), Counter(edge[1] for edge in edges)
    measured = [
        NodeMeasures(node, cited[node], cites[node], *central, community[node])
        for node, central in centralities(edges).items()
    ]
    return sorted(measured, key=lambda one: (-one.cited, -one.pagerank))


@cached_until_cases_change
def _whole_network(library: Library) -> CitationNetwork:
    from scipy.cluster.hierarchy import DisjointSet

    cited = library.sql.execute(
        "SELECT DISTINCT case_id, key, name FROM citations WHERE kind != ? ORDER BY rowid",
        (AuthorityKind.PROVISION.value,),
    ).fetchall()
    # Too many cases share a name for it to identify one without a year.
    cited = [row for row in cited if not row[1].startswith("name:") or row[1][-4:].isdigit()]
    identities = library.sql.execute("SELECT case_id, key FROM identities ORDER BY case_id").fetchall()
    parallels = library.sql.execute("SELECT DISTINCT key, other FROM parallels").fetchall()
    same = DisjointSet(
        [*(row[1] for row in (*cited, *identities)), *(key for pair in parallels for key in pair)]
    )
    for key, other in parallels:
        same.merge(key, other)

    cases = listings(library)
    place = {case_id: index for index, case_id in enumerate(cases)}
    keys: list[set[str]] = [set() for _ in cases]
    # A decision and the later judgment share their number; citations go to the later.
    owner = {
        key: place[case_id] for case_id, key in sorted(identities, key=lambda row: cases[row[0]].year or 0)
    }
    node_of = {same[key]: index for key, index in owner.items()}
    names: list[Counter[str]] = []
    edges: dict[Edge, None] = {}
    for case_id, key, name in cited:
        target = owner[key] if key in owner else node_of.setdefault(same[key], len(keys))
        if target == len(keys):
            keys.append(set())
            names.append(Counter())
        if target >= len(cases):
            names[target - len(cases)][name] += 1
        if target != place[case_id]:
            edges[place[case_id], target] = None
    for key in same:
        if (index := owner.get(key, node_of.get(same[key]))) is not None:
            keys[index].add(key)
    described: list[tuple[str, int | None, int | None]] = [
        (one.title, one.id, one.year) for one in cases.values()
    ]
    described += ((max(each, key=lambda name: (" v" in name, each[name])), None, None) for each in names)
    nodes = [
        CaseNode(name, tuple(sorted(own)), case_id, year)
        for (name, case_id, year), own in zip(described, keys, strict=True)
    ]
    return CitationNetwork(nodes, list(edges))


def _sentence_of(library: Library, row: tuple[object, ...], sentence: Span) -> Hit:
    """The hit for one sentence of the paragraph in a row of `HIT_COLUMNS`."""
    paragraph = hit_of(library, row)
    assert paragraph.anchor
    start, end = (max(0, offset - paragraph.anchor.start) for offset in sentence)
    anchor = paragraph.anchor._replace(start=sentence.start, end=sentence.end)
    return paragraph._replace(anchor=anchor, text=" ".join(str(row[7])[start:end].split()))
