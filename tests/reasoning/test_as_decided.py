import json
from dataclasses import replace

import pytest

from argdesk.cli.main import main
from argdesk.domain.argument import Anchor, Role, Speaker
from argdesk.domain.document import Document
from argdesk.formats import case_file
from argdesk.formats.standoff import case_of, read_records
from argdesk.reasoning.acceptability import Standing
from argdesk.reasoning.explanations import explain_verdict
from argdesk.reasoning.what_if import consequences
from tests.reasoning.maps import drawn, random_map

COURT, PARTY = {"speaker": Speaker.COURT}, {"speaker": Speaker.APPLICANT}
HELD, RESULT = COURT | {"role": Role.HOLDING}, COURT | {"role": Role.OUTCOME}
ANALYST = {"speaker": Speaker.ANALYST}
LOSERS = ["applicant", "respondent", "third-party", "earlier-body", "separate-opinion"]


@pytest.mark.parametrize("loser", LOSERS)
@pytest.mark.parametrize("aim", ["out", "held", "fact", "i1", "i2"])
def test_no_loser_defeats_the_court_or_what_it_relies_on(loser, aim):
    case = drawn(f"fact>held held>out x!{aim}", out=RESULT, held=HELD, x={"speaker": Speaker(loser)})
    standing = Standing(case)
    assert set(standing.verdicts.values()) == {"stands"}
    assert not any(map(standing.is_challenged, case.statements))
    assert explain_verdict(standing, aim) == "Stands as decided, against § x"
    assert Standing(case, all_attacks=True).verdicts["out"] == "defeated"


def test_the_court_wins_a_mutual_attack_and_its_answer_cannot_be_undercut_by_the_loser():
    case = drawn("held!p p!held q!i1 q>r other!q", held=HELD, p=PARTY, q=PARTY, r=PARTY, other=PARTY)
    verdicts = Standing(case).verdicts
    assert [verdicts[key] for key in ("held", "p", "q", "r")] == [
        "stands",
        "defeated",
        "defeated",
        "defeated",
    ]
    assert Standing(drawn("held!p q!i1", held=HELD, p=PARTY, q=PARTY)).verdicts["p"] == "defeated"


def test_the_analyst_challenges_until_answered():
    standing = Standing(drawn("a>held x!held", held=HELD, x=ANALYST))
    assert standing.verdicts["held"] == "stands" and standing.is_challenged("held")
    assert explain_verdict(standing, "held") == "Challenged by § x"
    assert Standing(drawn("a>held x!i1", held=HELD, x=ANALYST)).is_challenged("held")
    answered = Standing(drawn("x!held y!x", held=HELD, x=ANALYST, y=ANALYST))
    assert not answered.is_challenged("held")
    assert explain_verdict(answered, "held") == "Stands: the attack from § x fails"


def test_the_analysts_own_argument_is_weighed_in_full_and_cannot_pull_the_court_down():
    standing = Standing(drawn("mine>held doubt!mine", held=HELD, mine=ANALYST, doubt=ANALYST))
    assert (standing.verdicts["mine"], standing.verdicts["held"]) == ("defeated", "stands")


@pytest.mark.parametrize("speaker", [Speaker.COURT, Speaker.APPLICANT, Speaker.UNATTRIBUTED])
def test_another_source_challenges(speaker):
    case = drawn(
        "x!a", a=COURT | {"anchor": Anchor(0, 0, 1)}, x={"speaker": speaker, "anchor": Anchor(1, 0, 1)}
    )
    assert Standing(replace(case, documents=(Document("a", (), ()),) * 2)).is_challenged("a")


def test_a_reason_that_the_court_itself_rejects_is_not_one_that_it_relied_on():
    standing = Standing(drawn("p>held answer!p", held=HELD, answer=COURT, p=PARTY))
    assert (standing.verdicts["p"], standing.verdicts["held"]) == ("defeated", "stands")


def test_whoever_attacks_what_the_result_is_never_defeated():
    for seed in range(400):
        case, speakers = random_map(seed, 6, 8), list(Speaker)
        voices = (
            replace(s, speaker=speakers[seed * (n + 3) // 7 % 8])
            for n, s in enumerate(case.statements.values())
        )
        case = case.with_nodes([*voices, replace(case.statements["s0"], **RESULT)])
        assert Standing(case).verdicts["s0"] != "defeated", seed


def test_the_outcome_stands_in_every_labelled_test_map(shared):
    records = [r for r in read_records(shared / "corpora" / "holdings.jsonl.xz") if r["split"] == "test"]
    verdicts = []
    for case in map(case_of, records):
        standing = Standing(case)
        verdicts += (
            standing.verdicts[key]
            for key, s in case.statements.items()
            if s.role is Role.OUTCOME and s.speaker is Speaker.COURT
        )
    assert len(verdicts) >= len(records) > 100 and set(verdicts) == {"stands"}


def test_status_is_as_decided_unless_asked(tmp_path, capsys):
    case = drawn("d!out x!held", out=RESULT, held=HELD, d={"speaker": Speaker.SEPARATE_OPINION}, x=ANALYST)
    (path := tmp_path / "map.argdesk").write_bytes(case_file.encode(case))

    def status(*options):
        assert main(["status", str(path), *options]) == 0
        return capsys.readouterr().out

    assert set(json.loads(status("--json")).values()) == {"stands"}
    assert "challenged § held" in status() and "Stands as decided, against § d" in status()
    weighed = json.loads(status("--json", "--all-attacks"))
    assert weighed["OUT"] == weighed["HELD"] == "defeated"


def what_if(case, key):
    return consequences(Standing(case, [key]), Standing(case)).splitlines()[1:]


def test_what_if_names_the_rulings_that_rest_on_a_reason_first():
    case = drawn("a>w w>x x>y y>held held>out d!held", held=HELD, out=RESULT, d=PARTY)
    assert what_if(case, "a") == [
        "Would fall (5): the result § out “OUT”, the holding § held “HELD” and 3 others."
    ]


def test_what_if_names_what_loses_one_reason_of_several():
    case = drawn("a>held b>held held>out lone", held=HELD, out=RESULT)
    assert what_if(case, "a") == [
        "Rests on it, but has other reasons (2): the result § out “OUT” and the holding § held “HELD”."
    ]
    assert what_if(case, "lone") == ["Nothing else would change."]
