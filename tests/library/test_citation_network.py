import io
from collections import Counter

import networkx
import pytest

from argdesk.domain.edits.sources import new_case
from argdesk.ingest.plain_text import document_from_text
from argdesk.library import citation_network
from argdesk.library.add_cases import add_case
from argdesk.library.catalogue import CaseFilter


def test_citations_reach_the_cases_that_the_library_holds(library):
    graph = citation_network.network_of(library)
    assert all(node.case_id for node in graph.nodes)
    marr = graph.of_case(1)
    citing, cited = graph.neighbours(marr)
    assert {graph.nodes[node].case_id for node in citing} >= set(range(5, 29, 4)) and not cited
    hit = citation_network.citing_passages(library, graph.nodes[marr].keys)[0]
    assert hit.text.endswith("no. 10007/00, § 5, ECHR 2000).") and hit.pin in ("§ 5", "§ 6")


def test_parallel_citations_in_different_cases_are_one_authority(empty):
    texts = ("[2016] UKSC 60", "[2016] 1 WLR 4799", "[2016] UKSC 60; [2016] 1 WLR 4799")
    for number, report in enumerate(texts):
        text = f"We follow Ali v Home Office {report}, and not Smith v Jones."
        add_case(empty, new_case(document_from_text(text)), f"Note {number} on {report}")
    graph = citation_network.network_of(empty)
    assert [(graph.nodes[node].name[:17], times) for node, times in graph.times_cited.items()] == [
        ("Ali v Home Office", 3)
    ]


@pytest.mark.parametrize("measured_here", [10_000, 0])
def test_rankings_equal_networkx(monkeypatch, measured_here):
    monkeypatch.setattr(citation_network, "_MEASURED_HERE", measured_here)
    graph = networkx.gnm_random_graph(60, 240, seed=1, directed=True)
    between, rank = networkx.betweenness_centrality(graph), networkx.pagerank(graph, tol=1e-12)
    measured = citation_network.measure_nodes(list(graph.edges))
    assert len(measured) == 60
    for one in measured:
        expected = graph.in_degree(one.node), between[one.node], rank[one.node]
        assert (one.cited, one.betweenness, one.pagerank) == pytest.approx(expected)
    histogram = networkx.utils.groups(dict(graph.in_degree))
    assert citation_network.degree_distribution(measured) == sorted(
        (times, len(nodes)) for times, nodes in histogram.items()
    )


def test_communities_follow_the_subjects(library):
    graph = citation_network.network_of(library)
    found = citation_network.communities(citation_network.measure_nodes(graph.edges)).values()
    # Every fifth case also cites one on another subject.
    topics = [
        Counter(graph.nodes[one.node].case_id % 4 for one in members).most_common(1)[0] for members in found
    ]
    assert sorted(topic for topic, _ in topics) == [0, 1, 2, 3] and sum(size for _, size in topics) >= 26


def test_a_slice_keeps_only_its_own_citations_and_exports_as_graphml(library):
    graph = citation_network.network_of(library, CaseFilter(subject="Detention", until=2009))
    assert {graph.nodes[citing].case_id for citing, _ in graph.edges} == {6, 10}
    read = networkx.read_graphml(
        io.BytesIO(citation_network.graphml(graph, citation_network.measure_nodes(graph.edges)))
    )
    assert len(read.edges) == len(graph.edges)
    assert {data["label"]: data["cited"] for _, data in read.nodes(data=True)}["Oduya v. Veldonia"] == 2
    assert (
        citation_network.measure_nodes(citation_network.network_of(library, CaseFilter(subject="None")).edges)
        == []
    )
