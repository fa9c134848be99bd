"""Bringing part of one map into another case."""

from dataclasses import replace

from argdesk.domain.argument import Anchor, Inference, State, Statement
from argdesk.domain.case import Case
from argdesk.domain.edits.review import accept
from argdesk.domain.edits.sources import add_document


def paste(case: Case, part: Case) -> tuple[Case, list[str]]:
    """Add the part's statements and inferences, with any source that the case lacks.

    A passage that the case already quotes is not marked twice. Returns the statements' ids in the case.
    """
    places: dict[int, int] = {}
    for index in sorted({s.anchor.document for s in part.statements.values() if s.anchor}):
        texts = [document.text for document in case.documents]
        source = part.documents[index]
        places[index] = texts.index(source.text) if source.text in texts else len(texts)
        if places[index] == len(texts):
            case = add_document(case, source)

    def moved(anchor: Anchor | None) -> Anchor | None:
        return anchor._replace(document=places[anchor.document]) if anchor else None

    quoted = {s.anchor: s.id for s in case.statements.values() if s.anchor}
    statement_ids, inference_ids = case.fresh_ids("s"), case.fresh_ids("i")
    names: dict[str, str] = {}
    nodes: list[Statement | Inference] = []
    for statement in part.statements.values():
        anchor = moved(statement.anchor)
        names[statement.id] = (quoted.get(anchor) if anchor else None) or next(statement_ids)
        if names[statement.id] not in case.statements:
            nodes.append(replace(statement, id=names[statement.id], anchor=anchor, position=None, foreign={}))

    drawn = {(frozenset(i.premises), i.target, i.relation): i.id for i in case.inferences.values()}
    targets = list(part.statements)
    while targets:
        for inference in part.reasons.get(targets.pop(), ()):
            links = tuple(
                {names[k.premise]: replace(k, premise=names[k.premise]) for k in inference.links}.values()
            )
            target = names[inference.target]
            ends = (frozenset(link.premise for link in links), target, inference.relation)
            names[inference.id] = drawn.get(ends) or next(inference_ids)
            if ends not in drawn:
                answers = tuple(
                    replace(answer, passage=moved(answer.passage), attacker=names.get(answer.attacker, ""))
                    for answer in inference.answers
                    if not answer.passage or answer.passage.document in places
                )
                nodes.append(
                    replace(
                        inference,
                        id=names[inference.id],
                        links=links,
                        target=target,
                        answers=answers,
                        foreign={},
                    )
                )
            targets.append(inference.id)

    schemes = {i.scheme: part.schemes[i.scheme] for i in part.inferences.values() if i.scheme in part.schemes}
    case = replace(case, schemes=schemes | case.schemes).with_nodes(nodes)
    accepted = [key for key, s in part.statements.items() if s.state is State.ACCEPTED]
    return accept(case, (names[key] for key in accepted)), [names[key] for key in part.statements]
