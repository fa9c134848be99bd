from itertools import product

import pytest

from argdesk.domain.argument import Relation
from argdesk.domain.edits.statements import update_statements
from argdesk.reasoning.acceptability import Standing
from argdesk.reasoning.disputes import MOST_POSITIONS, disputes
from argdesk.reasoning.explanations import explain_verdict, opening_of
from tests.reasoning.maps import drawn, random_map

STANDS, DEFEATED, UNDECIDED = "stands", "defeated", "undecided"


def by_the_rules(case, key, verdicts):
    """The two rules of docs/what-stands.md, word for word."""
    aimed = [one for one in case.inferences.values() if one.target == key]
    supports = [verdicts[one.id] for one in aimed if one.relation is Relation.SUPPORT]
    attacks = [verdicts[one.id] for one in aimed if one.relation is Relation.ATTACK]
    premises = [verdicts[p] for p in case.inferences[key].premises] if key in case.inferences else []
    upheld = not supports or STANDS in supports
    if upheld and all(v == STANDS for v in premises) and all(v == DEFEATED for v in attacks):
        return STANDS
    if DEFEATED in premises or STANDS in attacks or (supports and all(v == DEFEATED for v in supports)):
        return DEFEATED
    return UNDECIDED


def readings(case, fallen=()):
    """Every assignment of verdicts that obeys the rules. Those on statements fix those on inferences."""
    for choice in product((STANDS, DEFEATED, UNDECIDED), repeat=len(case.statements)):
        verdicts = dict(zip(case.statements, choice, strict=True))
        for key in reversed(case.inferences):
            verdicts[key] = DEFEATED if key in fallen else by_the_rules(case, key, verdicts)
        if all(
            verdicts[key] == (DEFEATED if key in fallen else by_the_rules(case, key, verdicts))
            for key in case.statements
        ):
            yield verdicts


def decided(verdicts):
    return frozenset((key, str(verdict)) for key, verdict in verdicts.items() if verdict != UNDECIDED)


def grounded(case, fallen=()):
    """What all the readings agree on."""
    return frozenset.intersection(*map(decided, readings(case, fallen)))


def test_verdicts_agree_with_brute_force_on_random_maps():
    seen = set()
    for seed in range(500):
        case = random_map(seed, 5, 2 + seed % 7)
        fallen = ["s0"] * (seed % 4 == 0)
        standing = Standing(case, fallen)
        assert decided(standing.verdicts) == grounded(case, fallen), seed
        for key, verdict in standing.verdicts.items():
            words = explain_verdict(standing, key)
            assert not words.endswith(" ") and "  " not in words
            seen.add((verdict, words.split()[0].rstrip(":")))
    assert seen == {
        (STANDS, "Stands"),
        (UNDECIDED, "Undecided"),
        *((DEFEATED, word) for word in ("Defeated", "Falls", "Undercut", "Assumed")),
    }


def test_positions_agree_with_brute_force_on_random_maps():
    contested = 0
    for seed in range(400):
        case = random_map(seed, 4, 4 + seed % 4, attacks=0.75)
        attacks = {key for key, one in case.inferences.items() if one.relation is Relation.ATTACK}
        defensible = [
            decided(verdicts)
            for verdicts in readings(case)
            if decided(verdicts) == grounded(case, {key for key in attacks if verdicts[key] == DEFEATED})
        ]
        preferred = {one for one in defensible if not any(one < other for other in defensible)}
        found = disputes(Standing(case))
        choices = product(*([p.failed for p in dispute.positions] or [()] for dispute in found))
        assert {decided(Standing(case, set().union(*c)).verdicts) for c in choices} == preferred, seed
        assert all(dispute.complete for dispute in found)
        contested += len(preferred) > 1
    assert contested > 20


@pytest.mark.parametrize(
    ("sketch", "expected"),
    [
        ("a!b b!c", {"a": STANDS, "b": DEFEATED, "c": STANDS}),
        ("a!b b!a", {"a": UNDECIDED, "b": UNDECIDED}),
        ("a>c u!i1", {"a": STANDS, "c": DEFEATED}),
        ("a+b>c x!b", {"a": STANDS, "b": DEFEATED, "c": DEFEATED}),
        ("a>c b>c x!b", {"c": STANDS}),
        ("a>c a>d u!i1", {"c": DEFEATED, "d": STANDS}),
        ("a>b b>a", {"a": UNDECIDED, "b": UNDECIDED}),
        ("a>b b>a c>a", {"a": STANDS, "b": STANDS}),
        ("a!a", {"a": UNDECIDED}),
    ],
)
def test_textbook_cases(sketch, expected):
    assert Standing(drawn(sketch)).verdicts.items() >= expected.items()


@pytest.mark.parametrize(
    ("sketch", "words"),
    [
        ("b!c", "Defeated by § b"),
        ("a!b b!c", "Stands: the attack from § b fails"),
        ("a+b>c", "Stands on § a and § b"),
        ("a+b>c x!b", "Falls with § b"),
        ("a>c u!i1", "Falls: its support is undercut by § u"),
        ("b!c c!b", "Undecided: the attack from § b is not resolved"),
        ("a>c a!b b!a", "Undecided: it depends on § a"),
    ],
)
def test_reasons_are_plain(sketch, words):
    assert explain_verdict(Standing(drawn(sketch)), "c") == words


@pytest.mark.parametrize(
    ("text", "opening"),
    [
        ("The Court further notes that the fine was very heavy indeed.", "“…the fine was very heavy…”"),
        ("The Court cannot find that it was late.", "“The Court cannot find that…”"),
        ("The State denied that it was late.", "“The State denied that it…”"),
    ],
)
def test_a_statement_is_never_named_by_words_that_reverse_it(text, opening):
    case = drawn("a")
    assert opening_of(update_statements(case, ["a"], text=text), "a") == opening
    assert opening_of(update_statements(case, ["a"], wording=text), "a") == f"[{opening[1:-1]}]"


def test_what_if_names_what_falls_and_what_revives():
    case = drawn("a>b b>c b!d a>e x>e")
    assert Standing(case, {"a"}).changes_from(Standing(case)) == ["b", "c", "d"]


def test_a_chain_of_ten_thousand_needs_no_recursion():
    case = drawn(" ".join(f"s{n}!s{n + 1}" for n in range(10_000)))
    assert Standing(case).verdicts["s10000"] == STANDS


def test_the_search_for_positions_is_bounded_and_says_so():
    tangle = " ".join(f"a{n}!b{n} b{n}!a{n} a{n}>z" for n in range(40))
    large, small = sorted(disputes(Standing(drawn(f"{tangle} x!y y!x"))), key=lambda d: d.complete)
    assert len(large.positions) == MOST_POSITIONS and not large.complete
    assert sorted(p.standing for p in small.positions) == [["x"], ["y"]] and small.complete
    assert not disputes(Standing(drawn(tangle)), most_work=1000)[0].complete
