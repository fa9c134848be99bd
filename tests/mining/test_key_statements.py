"""The shape of a suggested map, and floors under its accuracy, on judgments that nothing was fitted on."""

from collections import Counter
from copy import copy
from dataclasses import replace

import pytest

from argdesk.domain.argument import Relation, Role, Speaker, State
from argdesk.domain.edits.review import accept, reject
from argdesk.domain.edits.sources import new_case
from argdesk.domain.edits.statements import update_statements
from argdesk.domain.filters import without_rejected
from argdesk.files.opening import open_case
from argdesk.formats.standoff import read_records
from argdesk.mining.analysis import analyse
from argdesk.mining.candidates import other_reasons, other_sentences
from argdesk.mining.key_statements import KeyStatements, Restatements
from argdesk.mining.link_ranking import LinkRanker
from argdesk.mining.model import load_model
from argdesk.mining.parsed_text import parse_text
from argdesk.mining.suggest import suggest
from argdesk.text.party_sides import PARTIES
from argdesk.training.accuracy_measures import FigureTotals, tally_record
from argdesk.training.evaluation import evaluate
from argdesk.training.examples import relabelled
from tests.mining.judgments import BRIEF, LUXEMBOURG, STRASBOURG, UK, US, mined, saying


def with_role(case, role):
    return [statement for statement in case.statements.values() if statement.role is role]


def root_of(case, key):
    """Where following a key statement's conclusions, or a contention's answer, ends."""
    if case.statements[key].role is Role.CONTENTION:
        (key,) = (i.premises[0] for i in case.reasons[key] if i.relation is Relation.ATTACK)
    while uses := [use for use in case.uses.get(key, ()) if use.relation is Relation.SUPPORT]:
        (use,) = uses
        key = use.target
    return case.statements[key]


@pytest.fixture(scope="module")
def held_out(shared):
    """Every third test case of `holdings`: its record, labelled map, suggested map and analysis."""
    records = [r for r in read_records(shared / "corpora" / "holdings.jsonl.xz") if r["split"] == "test"]
    found = []
    for record in records[::3]:
        labelled = relabelled(record)
        analysis = analyse(labelled.documents[0], load_model())
        found.append((record, labelled, suggest(new_case(labelled.documents[0]), [analysis]), analysis))
    return found


def test_accuracy_on_model_labelled_judgments_keeps_its_floors(held_out):
    tally = FigureTotals()
    for record, labelled, suggested, analysis in held_out:
        tally_record(tally, record, labelled, suggested, analysis.passages)
    figures = tally.figures()
    floors = {
        "outcome_right": 0.85,
        "ruling_f1": 0.57,
        "key_f1": 0.5,
        "key_link_f1": 0.22,
        "key_on_map": 0.92,
        "speaker_accuracy": 0.83,
        "edits_saved": 0.46,
    }
    ceilings = {"key_cards": 22, "key_falsely_court": 0.06, "party_as_court": 0.07}
    assert not {name: figures[name] for name, floor in floors.items() if figures[name] < floor}
    assert not {name: figures[name] for name, ceiling in ceilings.items() if figures[name] > ceiling}


@pytest.mark.parametrize(
    ("name", "figure", "floor"), [("cjeu", "link_f1", 0.29), ("echr-speakers", "speaker_accuracy", 0.97)]
)
def test_accuracy_on_peoples_labels_keeps_its_floors(shared, name, figure, floor):
    records = [r for r in read_records(shared / "corpora" / f"{name}.jsonl.xz") if r["split"] == "test"]
    assert evaluate(records[:6], load_model())[0][figure] >= floor


def test_every_key_statement_hangs_from_an_outcome_of_its_own_opinion(held_out):
    for _, _, case, analysis in held_out:
        predictions = analysis.predictions
        opinions = dict(
            zip((start for start, _ in predictions.sentences), predictions.attribution.opinions, strict=True)
        )
        for statement in case.statements.values():
            if statement.role is not Role.DETAIL:
                root = root_of(case, statement.id)
                assert root.role is Role.OUTCOME
                assert opinions[root.anchor.start] == opinions[statement.anchor.start]


def test_a_party_never_holds_and_the_court_never_loses(held_out):
    for _, _, case, _ in held_out:
        for statement in case.statements.values():
            if statement.role is Role.CONTENTION:
                assert statement.speaker not in (Speaker.COURT, Speaker.SEPARATE_OPINION)
            elif statement.role is not Role.DETAIL:
                assert statement.speaker not in (*PARTIES, Speaker.EARLIER_BODY)


def test_reasons_are_independent_but_for_a_cue(held_out):
    sizes = Counter(len(i.links) for _, _, case, _ in held_out for i in case.inferences.values())
    assert max(sizes) == 2 and sizes[2] < sizes[1] / 20
    case, _ = mined(LUXEMBOURG)
    rule, fact = saying(case, "settled case-law"), saying(case, "In the present case")
    assert case.uses[rule.id][0].premises == (rule.id, fact.id)


def test_a_syllabus_is_neither_suggested_nor_the_courts(shared):
    case = open_case(shared / "samples" / "judgments" / "us-scotus-tarrant.pdf").case
    analysis = analyse(case.documents[0], load_model())
    opinion = case.documents[0].text.index("delivered the opinion of the Court") - 40
    assert all(p.speaker is not Speaker.COURT for p in analysis.passages if p.end < opinion)
    assert min(s.anchor.start for s in suggest(case, [analysis]).statements.values()) > opinion


def test_the_court_and_its_dissenter_each_have_one_outcome():
    for text, ours, theirs in ((STRASBOURG, "been a violation", "no violation"), (UK, "dismiss", "allow")):
        court, dissent = with_role(mined(text)[0], Role.OUTCOME)
        assert (court.speaker, dissent.speaker) == (Speaker.COURT, Speaker.SEPARATE_OPINION)
        assert ours in court.text and theirs in dissent.text


def court_outcomes(text):
    return [s.text for s in with_role(mined(text)[0], Role.OUTCOME) if s.speaker is Speaker.COURT]


def test_an_appeal_and_a_cross_appeal_each_have_an_outcome():
    both = "dismiss the appeal. I would allow the cross-appeal and remit it to the Appeal Board."
    appeal, cross_appeal = court_outcomes(UK.replace("dismiss the appeal.", both))
    assert "dismiss the appeal" in appeal and "allow the cross-appeal" in cross_appeal


def test_the_outcome_is_the_order_and_not_the_words_that_lead_to_it():
    order = "make the following order:\n\nThe notice stands, and the tenant is to give up possession."
    (outcome,) = court_outcomes(UK.replace("dismiss the appeal.", order))
    assert outcome.startswith("The notice stands")


def with_chances(text, **by_words):
    """The predictions with these chances of each role, and the rows of the sentences that have the words."""
    predictions = mined(text)[1][0].predictions
    roles = predictions.roles.copy()
    rows = [next(k for k, one in enumerate(predictions.parsed.texts) if words in one) for words in by_words]
    roles[rows] = list(by_words.values())
    return replace(predictions, roles=roles), rows


def test_what_the_court_would_have_ordered_gives_way_to_what_it_ordered():
    otherwise = "If, contrary to my view, the notice was bad, I would give relief."
    predictions, (ordered, supposed) = with_chances(
        UK.replace("dismiss the appeal.", f"refuse relief. {otherwise}"),
        refuse=(0.5, 0, 0, 0, 0, 0.5),
        contrary=(0.1, 0, 0, 0, 0, 0.9),
    )
    roles = KeyStatements(predictions, {}, (), 1).roles
    assert roles[ordered] is Role.OUTCOME and roles.get(supposed) is not Role.OUTCOME


def test_a_sentence_too_short_to_say_anything_needs_a_higher_chance_to_be_key():
    added = "That ground lacks substance. The lease nowhere requires the landlord to use registered post."
    chances = 0, 0.5, 0.5, 0, 0, 0
    predictions, (short, full) = with_chances(
        UK.replace("dismiss the appeal.", f"dismiss the appeal. {added}"), substance=chances, nowhere=chances
    )
    roles = KeyStatements(predictions, {}, (), 1).roles
    assert full in roles and short not in roles


def test_an_annex_changes_nothing_and_is_not_suggested():
    terms = "".join(f"\n\n{k}. The claim of tenant {k} is therefore dismissed." for k in range(1, 30))
    plain, annexed = (mined(text)[0].statements.values() for text in (UK, f"{UK}\n\nAppendix 1{terms}"))
    assert [(s.text, s.role) for s in annexed] == [(s.text, s.role) for s in plain]


def test_reasons_that_follow_an_annex_are_still_read():
    body = "".join(f"\n\n{k}. The notice of tenant {k} was therefore good." for k in range(1, 9))
    document = mined(f"IN THE COURT OF APPEAL\n\nLORD JUSTICE ARDEN:{body}")[0].documents[0]
    blocks = tuple(replace(b, annex="Annex") if b.number in ("3", "4") else b for b in document.blocks)
    assert document.opinions and sum(bool(block.annex) for block in blocks) == 2
    assert "tenant 8" in parse_text(replace(document, blocks=blocks)).texts[-1]


def test_a_tribute_to_the_judge_below_is_not_suggested():
    tribute = "I wish to pay tribute to the judgment below, which was correct in all material respects."
    case, _ = mined(UK.replace("dismiss the appeal.", f"dismiss the appeal. {tribute}"))
    assert tribute in case.documents[0].text and all(s.text != tribute for s in case.statements.values())


def test_an_argument_of_the_winner_is_shown_as_rejected_only_when_that_is_likely():
    case, (analysis,) = mined(US)
    row = analysis.predictions.sentences.index(saying(case, "Defendant argues").anchor[1:])
    roles = analysis.predictions.roles.copy()
    roles[row] = 0, 0.55, 0, 0.45, 0, 0

    def rejected(result):
        parsed = copy(analysis.predictions.parsed)
        parsed.__dict__["texts"] = [
            text.replace("We therefore hold", f"We {result}, holding") for text in parsed.texts
        ]
        predictions = replace(analysis.predictions, roles=roles, parsed=parsed)
        return KeyStatements(predictions, {}, (), 1).roles.get(row) is Role.CONTENTION

    assert rejected("affirm") and not rejected("reverse")


def test_a_bare_agreement_gets_no_outcome():
    case, _ = mined(UK.replace("LORD KEMBLE", "LADY CORRAN:\n\nI also agree.\n\nLORD KEMBLE"))
    assert [s.speaker_name for s in with_role(case, Role.OUTCOME)] == ["", "Lord Kemble"]


def test_nothing_is_suggested_twice():
    case, _ = mined(UK)
    key = [
        s.text for s in case.statements.values() if s.role is not Role.DETAIL and s.speaker is Speaker.COURT
    ]
    assert len(key) > 2 and len(key) == len(set(key))


def test_a_brief_has_no_outcome_and_a_source_marked_as_a_partys_is_one():
    assert not with_role(mined(BRIEF)[0], Role.OUTCOME)
    document = replace(mined(US)[0].documents[0], author=Speaker.RESPONDENT)
    case = suggest(new_case(document), [analyse(document, load_model())])
    assert saying(case, "stop was lawful").speaker is Speaker.RESPONDENT and not with_role(case, Role.OUTCOME)


def test_the_next_outcome_takes_the_place_of_a_rejected_one():
    case, analyses = mined(STRASBOURG)
    outcome, _ = with_role(case, Role.OUTCOME)
    others = with_role(without_rejected(suggest(reject(case, [outcome.id]), analyses)), Role.OUTCOME)
    (other,) = (statement for statement in others if statement.speaker is Speaker.COURT)
    assert other.id != outcome.id and "been a violation" in other.text


def test_a_role_that_the_analyst_chose_is_kept_and_built_on():
    case, analyses = mined(STRASBOURG)
    key = saying(case, "gravity of a charge").id
    again = suggest(update_statements(accept(case, [key]), [key], role=Role.HOLDING), analyses)
    assert (again.statements[key].role, again.statements[key].state) == (Role.HOLDING, State.ACCEPTED)
    assert root_of(again, key).role is Role.OUTCOME


def test_other_candidates_are_new_to_the_key_map_and_in_the_same_opinion():
    case, analyses = mined(STRASBOURG)
    text = case.documents[0].text
    outcome, holding = with_role(case, Role.OUTCOME)[0], with_role(case, Role.HOLDING)[0]
    key = {s.anchor for s in case.statements.values() if s.role is not Role.DETAIL}
    restated = other_sentences(case, analyses, outcome.id)
    assert "been a violation" in case.documents[0].quote(*restated[0][0][1:])
    for offers in (
        restated,
        other_sentences(case, analyses, holding.id),
        other_reasons(case, analyses, holding.id),
    ):
        anchors, chances = zip(*offers, strict=True)
        assert key.isdisjoint(anchors) and max(anchors).end < text.index("DISSENTING")
        assert list(chances) == sorted(chances, reverse=True)


def test_what_would_follow_on_a_supposition_is_no_holding():
    added = "But if the lease were silent, the notice would have been good for every purpose."
    predictions, (supposed,) = with_chances(
        UK.replace("\n\n3. ", f" {added}\n\n3. "), silent=(0, 0.3, 0.2, 0, 0.5, 0)
    )
    assert KeyStatements(predictions, {}, (), 1).roles[supposed] is Role.REASON


def test_a_headed_issue_with_a_rejected_argument_has_a_holding():
    issue = (
        "ESTOPPEL\n\n3. Mr Drew next submits that the landlord is estopped from denying the notice. "
        "In my judgment the promise was far too vague to found an estoppel of any kind.\n\nDISPOSAL\n\n4. "
    )
    predictions, (_, answer) = with_chances(
        UK.replace("4. ", "5. ").replace("3. ", issue),
        estopped=(0, 0.1, 0, 0.9, 0, 0),
        vague=(0, 0.2, 0.7, 0, 0.1, 0),
    )
    assert KeyStatements(predictions, {}, (), 1).roles[answer] is Role.HOLDING


def test_the_holdings_on_an_appeal_do_not_hang_from_the_cross_appeal():
    cross = (
        "dismiss the appeal.\n\n4. I conclude that the award of rent was wrong in law, since none was due. "
        "For all these reasons I would allow the cross-appeal and remit it to the Appeal Board."
    )
    text = UK.replace("4. ", "5. ").replace("dismiss the appeal.", cross)
    predictions, (first, appeal, second, cross_appeal) = with_chances(
        text, **dict.fromkeys(("cannot accept", "dismiss the", "award of rent", "allow the cross"), (1,) * 6)
    )
    roles = {first: Role.HOLDING, appeal: Role.OUTCOME, second: Role.HOLDING, cross_appeal: Role.OUTCOME}
    links = LinkRanker(
        predictions, roles, predictions.attribution.speakers, Restatements(predictions)
    ).links()
    targets = {link.target for link in links if link.source == first}
    assert appeal in targets and cross_appeal not in targets
    assert cross_appeal in {link.target for link in links if link.source == second}


def test_one_headed_issue_is_no_reason_for_the_next(shared):
    case = open_case(shared / "samples" / "judgments" / "us-ca5-st-pierre.pdf").case
    case = suggest(case, [analyse(case.documents[0], load_model())])
    for words in ("the promise is an implicit one", "breach of contract claim also fails"):
        (use,) = (u for u in case.uses[saying(case, words).id] if u.relation is Relation.SUPPORT)
        assert case.statements[use.target].role is Role.OUTCOME
