"""Writing GraphML. Statements and inferences are both nodes, so that links stay linked."""

from io import BytesIO

from argdesk.domain.case import Case
from argdesk.formats.losses import left_out
from argdesk.formats.particulars import HELD, particulars, short_names, status
from argdesk.formats.seal import sealed
from argdesk.formats.written import Written
from argdesk.formats.xml_values import Builder


def write(case: Case) -> Written:
    import networkx

    names, builder, graph = short_names(case), Builder(), networkx.DiGraph()

    def attributes(**values: str) -> dict[str, str]:
        return {name: builder.legal(value) for name, value in values.items() if value}

    for key in case.reading_order:
        statement = case.statements[key]
        graph.add_node(
            names[key], **attributes(type="statement", label=statement.text, **particulars(case, statement))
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
    return Written(sealed(file.getvalue(), ".graphml"), (*left_out(case, "GraphML", HELD), *builder.losses))
