from dataclasses import replace

import pytest

from argdesk.domain.argument import Answer, LinkRef, State, ToulminRole
from argdesk.domain.edits import schemes as edits
from argdesk.domain.edits.review import reject
from argdesk.domain.filters import without_rejected
from argdesk.domain.validation import check
from argdesk.formats import scheme_sets
from argdesk.reasoning import toulmin
from argdesk.reasoning.acceptability import Standing
from argdesk.reasoning.scheme_catalogue import bundled_schemes, likely_schemes
from argdesk.reasoning.scheme_slots import QuestionState, missing_premises, questions_of
from tests.maps import arguments, mapped
from tests.reasoning.maps import drawn, random_map

SCHEMES = bundled_schemes()
EXPERT = SCHEMES["Expert opinion"]


def test_every_bundled_scheme_is_whole_and_survives_a_scheme_set():
    assert all(s.premises and s.conclusion and len(s.questions) > 1 and s.variables for s in SCHEMES.values())
    assert EXPERT.variables == ("expert", "domain", "claim") and EXPERT.aifdb_id == "15"
    back = scheme_sets.read(scheme_sets.write(SCHEMES.values()).data)
    assert back == {name: replace(scheme, aifdb_id="") for name, scheme in SCHEMES.items()}


def test_the_catalogue_shares_no_run_of_six_words_with_araucarias_sets(shared):
    def runs(schemes):
        forms = (
            f.lower().split() for s in schemes.values() for f in (*s.premises, s.conclusion, *s.questions)
        )
        return {tuple(words[at : at + 6]) for words in forms for at in range(len(words) - 5)}

    for name in ("walton", "pollock"):
        assert not runs(SCHEMES) & runs(scheme_sets.read((shared / f"samples/aml/{name}.scm").read_bytes()))


@pytest.mark.parametrize(
    ("details", "likely"),
    [
        ({"kind": "precedent"}, {"Precedent": []}),
        ({"text": "The forensic EXPERT found no trace."}, {"Expert opinion": ["forensic", "expert"]}),
        ({"text": "The driver was expected at noon."}, {}),
    ],
)
def test_schemes_are_suggested_by_kind_and_by_whole_cue_words(details, likely):
    case = drawn("a>b")
    case = case.with_nodes([replace(case.statements["a"], **details)])
    assert likely_schemes(case, case.inferences["i1"]) == likely


def test_a_slot_is_named_as_missing_only_when_that_is_known():
    def missing(case):
        return [one.slot for one in missing_premises(case, case.inferences["i1"])]

    case = edits.set_scheme(drawn("a>b c d"), "i1", EXPERT)
    assert missing(case) == [None]
    assert missing(case := edits.fill_slot(case, "i1", 1, "a")) == [0, 2]
    assert missing(edits.fill_slot(edits.fill_slot(case, "i1", 0, "c"), "i1", 2, "d")) == []


def test_giving_a_suggested_argument_a_scheme_accepts_it():
    case = edits.set_scheme(mapped(), "for-late", SCHEMES["Established rule"])
    check(case)
    assert arguments(case, State.ACCEPTED) == {"fact+rule>late"}


def test_a_question_becomes_an_attack_and_can_be_taken_back():
    def state(case):
        live = without_rejected(case)
        return questions_of(live, live.inferences["i1"])[3].state, Standing(live).verdicts["b"]

    case, key = edits.attack_with_question(edits.set_scheme(drawn("a>b"), "i1", EXPERT), "i1", 3, "Biased?")
    assert state(case) == (QuestionState.ATTACK, "defeated")
    assert state(reject(case, [key])) == (QuestionState.OPEN, "stands")
    withdrawn = edits.set_answer(case, "i1", 3, None)
    assert (
        state(withdrawn) == (QuestionState.NOT_YET, "stands")
        and key not in without_rejected(withdrawn).statements
    )


def test_slots_and_answers_follow_an_edited_scheme():
    case = edits.fill_slot(edits.set_scheme(drawn("a>b"), "i1", EXPERT), "i1", 0, "a")
    case = edits.set_answer(edits.set_answer(case, "i1", 0, Answer(0)), "i1", 2, Answer(2))
    edited = replace(EXPERT, name="Expert", premises=EXPERT.premises[::-1], questions=EXPERT.questions[1:])
    inference = edits.redefine_scheme(case, EXPERT.name, edited).inferences["i1"]
    assert (inference.scheme, inference.links[0].slot, inference.answers) == ("Expert", 2, (Answer(1),))


def test_a_premise_takes_any_toulmin_role_that_is_not_refused():
    given = set()
    for seed in range(150):
        case = random_map(seed, 6, 4, attacks=0.2)
        first = case.inferences["i1"]
        case = edits.update_link(case, LinkRef("i1", first.premises[0]), role=ToulminRole.WARRANT)
        for ref in (LinkRef(one.id, key) for one in case.inferences.values() for key in one.premises):
            for role in (r for r in ToulminRole if not toulmin.why_not_role(case, ref, r)):
                check(changed := toulmin.give_role(case, ref, role))
                live = without_rejected(changed)
                assert role in {k.role for u in live.uses[ref.premise] for k in u.links}, (seed, ref, role)
                given.add(role)
    assert given == set(ToulminRole)
