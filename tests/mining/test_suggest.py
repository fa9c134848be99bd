"""Suggesting again, around what the analyst has decided."""

from dataclasses import replace

from hypothesis import given
from hypothesis import strategies as st

from argdesk.domain.argument import Anchor, LinkRef, Point, Relation, State
from argdesk.domain.edits.links import connect
from argdesk.domain.edits.review import accept, reject
from argdesk.domain.edits.sources import add_document, new_case
from argdesk.domain.edits.statements import mark, place, update_statements
from argdesk.domain.filters import without_rejected
from argdesk.domain.validation import check
from argdesk.mining.suggest import suggest
from tests.mining.judgments import EXAMPLE, LUXEMBOURG, STRASBOURG, UK, links_of, mined, result_of, saying


def link_from(case, words):
    premise = saying(case, words).id
    return LinkRef(case.uses[premise][0].id, premise)


def anchor_of(case, words):
    start = case.documents[0].text.index(words)
    return Anchor(0, start, start + len(words))


def test_suggesting_again_changes_nothing():
    case, analyses = mined(STRASBOURG)
    assert suggest(case, analyses) is case


def test_what_comes_out_the_same_keeps_its_object():
    case, analyses = mined(STRASBOURG)
    again = suggest(reject(case, [saying(case, "relied on that ground").id]), analyses)
    dissent = saying(case, "tried to flee")
    assert again.statements[dissent.id] is dissent


def test_a_rejected_statement_does_not_return_even_trimmed():
    case, analyses = mined(STRASBOURG)
    blank, key = mark(
        new_case(case.documents[0]), anchor_of(case, "the domestic courts relied on that ground alone")
    )
    again = suggest(reject(blank, [key]), analyses)
    assert saying(again, "relied on that ground").state is State.REJECTED


def test_a_rejected_link_stays_rejected_through_fewer_and_more():
    case, analyses = mined(STRASBOURG)
    ref = link_from(case, "relied on that ground")
    target = case.inferences[ref.inference].target
    case = reject(case, [ref])
    for eagerness in (0.0, 1.0, 0.5):
        case = suggest(replace(case, eagerness=eagerness), analyses)
        assert case.link(ref).state is State.REJECTED
        assert (ref.premise, target) not in links_of(without_rejected(case))


def test_a_restored_statement_gets_its_links_back():
    case, analyses = mined(STRASBOURG)
    ref = link_from(case, "relied on that ground")
    again = suggest(reject(case, [ref.premise]), analyses)
    assert without_rejected(accept(again, [ref.premise])).contains(ref)


def test_edited_and_placed_suggestions_outlast_fewer():
    case, analyses = mined(UK)
    first, second, *_ = sorted(case.statements, key=lambda key: case.statements[key].confidence)
    case = place(update_statements(case, [first], note="ask counsel"), {second: Point(5, 5)})
    again = suggest(replace(case, eagerness=0), analyses)
    assert all(again.statements[key] is case.statements[key] for key in (first, second))


def test_an_argument_with_a_scheme_is_kept_whole():
    case, analyses = mined(STRASBOURG)
    inference = replace(
        case.inferences[link_from(case, "relied on that ground").inference], scheme="Precedent"
    )
    assert (
        suggest(replace(case.with_nodes([inference]), eagerness=0), analyses).inferences[inference.id]
        == inference
    )


def test_the_analysts_own_statement_is_linked_and_not_duplicated():
    case, analyses = mined(STRASBOURG)
    blank, key = mark(
        new_case(case.documents[0]), anchor_of(case, "they never examined any alternative measure")
    )
    again = suggest(blank, analyses)
    assert saying(again, "alternative measure").id == key
    assert (key, saying(again, "were not sufficient").id) in links_of(again)


def test_a_premise_that_the_analyst_moved_is_not_linked_elsewhere():
    case, analyses = mined(STRASBOURG)
    ref, target = link_from(case, "relied on that ground"), result_of(case).id
    again = without_rejected(suggest(connect(case, [ref.premise], target, leaving=[ref]), analyses))
    assert [inference.target for inference in again.uses[ref.premise]] == [target]


def test_a_marked_passage_neither_hides_suggestions_nor_gets_links():
    case, analyses = mined(STRASBOURG)
    marked, key = mark(
        new_case(case.documents[0]),
        anchor_of(case, "courts relied on that ground alone."),
        unanalysed=True,
    )
    again = suggest(marked, analyses)
    assert len(again.statements) == len(case.statements) + 1
    assert key not in again.uses and key not in again.reasons


def test_eagerness_gives_fewer_and_more():
    case, analyses = mined(EXAMPLE)
    fewer, usual, more = (len(suggest(replace(case, eagerness=e), analyses).statements) for e in (0, 0.5, 1))
    assert 0 < fewer < usual < more


def test_each_document_is_mined_in_its_own_right():
    (first, one), (second, other) = mined(STRASBOURG), mined(LUXEMBOURG)
    both = suggest(add_document(first, second.documents[0]), [*one, *other])
    check(both)
    assert len(both.statements) == len(first.statements) + len(second.statements)
    assert saying(both, "common ground").anchor.document == 1


def decisions_of(case):
    links = {
        (i.id, i.target, k)
        for i in case.inferences.values()
        for k in i.links
        if k.state is not State.SUGGESTED
    }
    return [s for s in case.statements.values() if s.state is not State.SUGGESTED], links


@given(st.data())
def test_any_review_is_kept_and_settles_at_once(data):
    case, analyses = mined(STRASBOURG)
    for _ in range(3):
        refs = [
            *case.statements,
            *(LinkRef(i.id, key) for i in case.inferences.values() for key in i.premises),
        ]
        for ref, decide in data.draw(
            st.lists(st.tuples(st.sampled_from(refs), st.sampled_from([accept, reject])), max_size=5)
        ):
            case = decide(case, [ref])
        before = replace(case, eagerness=data.draw(st.sampled_from([0, 0.3, 0.5, 0.8, 1])))
        case = suggest(before, analyses)
        check(case)
        assert decisions_of(case) == decisions_of(before)
        assert suggest(case, analyses) is case
        pairs = [(key, i.target) for i in case.inferences.values() for key in i.premises]
        assert len(pairs) == len(set(pairs))


def test_a_detail_that_gives_its_own_reason_is_divided():
    claim = "He argued that there had been no risk of his absconding"
    reason = "he had a home, a family and a steady job in the town where he was tried."
    case, _ = mined(STRASBOURG.replace("\n\n3. ", f" {claim}, since {reason}\n\n3. "))
    conclusion, premise = saying(case, claim), saying(case, reason)
    assert (conclusion.text, premise.text) == (claim, reason)
    assert links_of(case)[premise.id, conclusion.id] is Relation.SUPPORT
