import json
from types import SimpleNamespace

import pytest

from argdesk.domain.argument import Speaker
from argdesk.domain.edits.statements import add_unstated
from argdesk.domain.errors import InputError
from argdesk.formats import standoff
from tests.formats.maps import drawn

RECORD = {
    "id": "a",
    "text": "It was late.\r\nSo it\u2028fails.",
    "statements": [
        {"start": 0, "end": 12, "speaker": "court", "kinds": ["rule", "fact"], "role": "reason"},
        {"start": 14, "end": 26, "role": "contention"},
    ],
    "arguments": [{"premises": [0], "conclusion": 1, "relation": "attack"}],
    "fold": 3,
}


def test_a_record_round_trips():
    (record,) = standoff.parse_records(standoff.write(standoff.case_of(RECORD), "a").data)
    assert RECORD.items() <= record.items() and record["sentences"][0] == [0, 12]


def test_a_corpus_keeps_its_text_and_labels(shared):
    def labels(record):
        spans = [(s["start"], s["end"], s.get("kinds") or []) for s in record["statements"]]
        arguments = [([spans[n] for n in a["premises"]], spans[a["conclusion"]]) for a in record["arguments"]]
        return record["text"], sorted(spans), arguments

    for record in standoff.read_records(shared / "corpora/cjeu.jsonl.xz")[:5]:
        assert labels(standoff.record_of(standoff.case_of(record), record["id"])) == labels(record)


def test_passages_are_written_for_scoring():
    passage = SimpleNamespace(start=0, end=12, speaker=Speaker.COURT, kind="decision")
    record = standoff.record_of(standoff.case_of(RECORD), "a", passages=[passage])
    assert record["passages"] == [{"start": 0, "end": 12, "speaker": "court", "kinds": ["decision"]}]


def test_what_points_at_no_text_is_reported():
    case, _ = add_unstated(drawn("a > b", "c x i0"), "Unsaid")
    data, losses = standoff.write(case)
    assert len(json.loads(data)["statements"]) == 3 and len(json.loads(data)["arguments"]) == 1
    assert "1 statement" in losses[0] and "1 argument" in losses[1]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ('{"text": "cut', "line 2: it is damaged or cut short"),
        ('{"id": "b"}', 'line 2 .* no "text"'),
        ('{"text": "ab", "statements": [{"start": 0, "end": 3}]}', "outside the text"),
        ('{"text": "ab", "arguments": [{"premises": [0], "conclusion": -1}]}', "not there"),
    ],
)
def test_a_bad_record_is_named(line, cause):
    with pytest.raises(InputError, match=cause):
        standoff.case_of(standoff.parse_records(f"{json.dumps(RECORD)}\n{line}".encode())[1])


def test_offsets_as_a_data_frame_writes_them():
    case = standoff.case_of({"text": "It was late.", "statements": [{"start": 3.0, "end": "11"}]})
    assert case.statements["s0"].text == "was late"
