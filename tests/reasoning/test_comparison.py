import json
import random
from dataclasses import replace

import pytest

from argdesk.cli.main import main
from argdesk.domain.argument import Relation, Speaker, State
from argdesk.domain.edits import links, schemes, statements
from argdesk.domain.edits.review import reject
from argdesk.domain.errors import InputError
from argdesk.domain.filters import without_rejected
from argdesk.domain.validation import check
from argdesk.export.file_formats import write_map
from argdesk.reasoning.agreement import agreement
from argdesk.reasoning.differences import Comparison
from argdesk.reasoning.scheme_catalogue import bundled_schemes
from tests.maps import TEXT, anchor_of, blank, mapped
from tests.reasoning.maps import drawn, random_map

MINE = mapped(State.ACCEPTED)


def second_reading():
    case = reject(MINE, ["event"])
    case = statements.reanchor(case, "ill", anchor_of(case, "The applicant was in hospital"))
    case = statements.update_statements(case, ["late"], speaker=Speaker.COURT)
    case = schemes.set_scheme(case, "for-late", bundled_schemes()["Established rule"])
    case, key = statements.add_unstated(case, "Illness excuses delay.")
    case = links.join(statements.update_statements(case, [key], note="private"), [key], "for-extend")
    return without_rejected(links.connect(case, ["extend"], "for-late", Relation.ATTACK))


def take_all(mine, theirs, pick=lambda found: found[0]):
    for _ in range(60):
        if not (found := Comparison(without_rejected(mine), theirs).differences()):
            return mine
        check(mine := pick(found).take(mine))
    pytest.fail("the differences never ran out")


def test_figures_and_differences():
    comparison = Comparison(MINE, second_reading())
    figures = agreement(comparison)
    assert figures["statements"] == pytest.approx(6 / 7) and figures["speakers"] == pytest.approx(5 / 6)
    assert (figures["support"], figures["attacks"]) == (0.75, 0)
    assert figures["arguments"] == pytest.approx(4 / 5)  # two of my three groups are their two
    assert figures["kappa"] == pytest.approx(8 / 11)  # nine sentences; seven against six of them
    assert [one.topic.name.lower() for one in comparison.differences()] == [
        *("speaker", "argument", "scheme", "extent", "argument", "statement", "argument", "statement")
    ]


def test_taking_over_every_choice_leaves_no_difference_and_no_private_note():
    merged = take_all(MINE, second_reading())
    assert set(agreement(Comparison(without_rejected(merged), second_reading())).values()) == {1}
    assert not any(statement.note for statement in merged.statements.values())


def test_taking_over_in_any_order_ends_on_random_maps():
    for seed in range(80):
        theirs = random_map(seed + 1000, 6, 4)
        shapes = {(frozenset(i.premises), i.target, i.relation) for i in theirs.inferences.values()}
        if len(shapes) == len(theirs.inferences):
            merged = take_all(random_map(seed, 5, 4), theirs, random.Random(seed).choice)
            assert len(without_rejected(merged).inferences) == len(theirs.inferences)


def test_a_copy_of_the_text_with_other_spacing_is_the_same_text_and_another_is_refused():
    other = blank(TEXT.replace(". ", ".  ").replace("THE LAW", "* THE LAW *"))
    other, _ = statements.mark(other, anchor_of(other, "Costs follow the event"))
    assert list(Comparison(MINE, other).pairs.values()) == ["event"]
    with pytest.raises(InputError, match="different text"):
        Comparison(MINE, blank("Another judgment altogether."))


@pytest.fixture
def saved(tmp_path):
    def save(case, name, format_name="argdesk"):
        (tmp_path / name).write_bytes(write_map(case, format_name).data)
        return str(tmp_path / name)

    return save


def test_compare_command(saved, capsys):
    paths = [saved(MINE, "a.argdesk"), saved(second_reading(), "b.aml", "aml")]
    assert main(["compare", *paths, "--json"]) == 0
    printed = json.loads(capsys.readouterr().out)
    assert printed["agreement"]["support"] == 0.75 and len(printed["differences"]) == 8
    assert main(["compare", *paths]) == 0
    assert "second  Illness excuses delay." in capsys.readouterr().out


def test_status_command(saved, capsys):
    path = saved(drawn("a!b b!c x!y y!x"), "map.json", "aif")
    assert main(["status", path, "--json"]) == 0
    assert json.loads(capsys.readouterr().out) == {
        "A": "stands",
        "B": "defeated",
        "C": "stands",
        "X": "undecided",
        "Y": "undecided",
    }
    assert main(["status", path]) == main(["status", path, "--weak-points"]) == 0
    printed = capsys.readouterr().out
    assert all(
        words in printed for words in ("Defeated by", "Dispute 1", "no support", "not a legal opinion")
    )


def test_status_keeps_both_verdicts_on_the_same_words(saved, capsys):
    case = drawn("a!b c")
    main(["status", saved(case.with_nodes([replace(case.statements["c"], text="B")]), "m.argdesk"), "--json"])
    assert json.loads(capsys.readouterr().out) == {"A": "stands", "B": "defeated", "B (2)": "stands"}


def test_status_leaves_suggestions_out_unless_asked_and_refuses_a_judgment(saved, capsys):
    path = saved(mapped(), "m.argdesk")
    main(["status", path, "--json"])
    printed = capsys.readouterr()
    assert json.loads(printed.out) == {} and "--include-suggestions" in printed.err
    main(["status", path, "--json", "--include-suggestions"])
    assert len(json.loads(capsys.readouterr().out)) == 7
    assert main(["status", saved(MINE, "judgment.txt", "txt")]) == 1
    assert "judgment.txt: it is a text, not an argument map" in capsys.readouterr().err
