"""The commands `citations` and `network`: who cites what."""

from argparse import Namespace

from argdesk.cli.library.arguments import slice_of
from argdesk.cli.library.output import show, show_hit, write_file
from argdesk.domain.errors import InputError
from argdesk.library.catalogue import find_case
from argdesk.library.citation_network import (
    CitationNetwork,
    citing_passages,
    communities,
    degree_distribution,
    graphml,
    measure_nodes,
    network_of,
)
from argdesk.library.store import Library
from argdesk.text.citations.case_keys import keys_of_reference


def run_citations(library: Library, args: Namespace) -> None:
    network = network_of(library)
    node, keys = _authority(library, network, args.authority)
    for hit in citing_passages(
        library, keys if node is None else network.nodes[node].keys, slice_of(args), args.limit
    ):
        show_hit(args, hit)


def run_network(library: Library, args: Namespace) -> None:
    network = network_of(library, slice_of(args))
    if args.around:
        _show_neighbours(library, network, args)
        return
    measured = measure_nodes(network.edges)
    if args.graphml:
        write_file(args.graphml, graphml(network, measured), ".graphml", force=args.force)
    elif args.degrees:
        for times, cases in degree_distribution(measured):
            show(args, f"{times}\t{cases}", cited=times, cases=cases)
    elif args.communities:
        for number, members in list(communities(measured).items())[: args.limit]:
            names = [network.nodes[standing.node].name for standing in members]
            show(args, f"{number}\t{len(names)} cases\t{'; '.join(names[:3])}", community=number, cases=names)
    else:
        for one in sorted(measured, key=lambda standing: -getattr(standing, args.by))[: args.limit]:
            node, measures = network.nodes[one.node], one._asdict()
            del measures["node"]
            show(args, f"{measures[args.by]:.4g}\t{node.name}", name=node.name, case=node.case_id, **measures)


def _show_neighbours(library: Library, network: CitationNetwork, args: Namespace) -> None:
    centre, _ = _authority(library, network, args.around)
    if centre is None:
        raise InputError(f"no case in the library cites “{args.around}” as a case")
    for relation, others in zip(("cited by", "cites"), network.neighbours(centre), strict=True):
        for node in (network.nodes[other] for other in others[: args.limit]):
            show(args, f"{relation}\t{node.name}", relation=relation, name=node.name, case=node.case_id)


def _authority(library: Library, network: CitationNetwork, words: str) -> tuple[int | None, tuple[str, ...]]:
    """The node of the case that the words name, if the network has it, and the citation keys in them."""
    keys = keys_of_reference(words)
    node = network.find(keys)
    if node is None and keys[0].startswith(("id:", "name:")):
        named = [at for at, one in enumerate(network.nodes) if words.casefold() in one.name.casefold()]
        node = named[0] if len(named) == 1 else network.of_case(find_case(library, words).id)
    return node, keys
