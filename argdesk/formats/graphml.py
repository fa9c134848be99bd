"""Writing GraphML. Statements and inferences are both nodes, so that links stay linked."""

from io import BytesIO

from argdesk.domain.case import Case
from argdesk.formats.losses import WrittenFile, left_out
from argdesk.formats.output_checksum import with_checksum
from argdesk.formats.statement_fields import PARTS_WRITTEN, short_names, statement_fields, status
from argdesk.formats.xml_elements import XmlBuilder


def write(case: Case) -> WrittenFile:
    import networkx

    names, builder, graph = short_names(case), XmlBuilder(), networkx.DiGraph()

    def attributes(**values: str) -> dict[str, str]:
        return {name: builder.legal(value) for name, value in values.items() if value}

    for key in case.reading_order:
        statement = case.statements[key]
        graph.add_node(
            names[key],
            **attributes(type="statement", label=statement.text, **statement_fields(case, statement)),
        )
    for key, inference in case.inferences.items():
        relation = inference.relation.value
        described = attributes(
            type=relation, label=relation, scheme=inference.scheme, status=status(inference.state)
        )
        graph.add_node(names[key], **described)
        graph.add_edge(names[key], names[inference.target], type=relation)
        for link in inference.links:
            graph.add_edge(
                names[link.premise], names[key], **attributes(type="premise", status=status(link.state))
            )
    file = BytesIO()
    networkx.write_graphml(graph, file)
    return WrittenFile(
        with_checksum(file.getvalue(), ".graphml"),
        (*left_out(case, "GraphML", PARTS_WRITTEN), *builder.losses),
    )
