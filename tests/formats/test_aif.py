import json
import tarfile
from collections import Counter
from dataclasses import replace
from pathlib import Path

import pytest

from argdesk.domain.argument import Inference, Link, Relation, Scheme, State
from argdesk.domain.edits import links, review, statements
from argdesk.domain.errors import InputError
from argdesk.domain.filters import for_sharing
from argdesk.export import file_formats
from argdesk.formats import case_file
from tests.formats.maps import READERS, drawn, marked, reopened, shape
from tests.formats.rules import assert_ova_loads

SAMPLES = Path(__file__).parent / "samples"
DIALOGUE = (SAMPLES / "dialogue.json").read_bytes()
read = READERS["aif"]


def written(case, format_name="aif"):
    return json.loads(file_formats.write_map(case, format_name).data)


def rows(value):
    return {name: Counter(frozenset(row.items()) for row in listed) for name, listed in value.items()}


def graph_of(value):
    value = value.get("AIF", value)
    return (
        sorted((str(node["nodeID"]), node["type"], node["text"]) for node in value["nodes"]),
        sorted((str(edge["fromID"]), str(edge["toID"])) for edge in value["edges"]),
    )


def flat(types, edges):
    """Node n has the n-th type; each edge is two digits."""
    return {
        "nodes": [
            {"nodeID": str(n), "text": f"{kind} {n}", "type": kind} for n, kind in enumerate(types.split())
        ],
        "edges": [{"fromID": edge[0], "toID": edge[1]} for edge in edges.split()],
    }


def test_every_aifdb_file_is_written_back_the_same(shared):
    with tarfile.open(shared / "samples/aif.tar.xz") as tar:
        files = {m.name: tar.extractfile(m).read() for m in tar if m.name.endswith(".json")}
    assert len(files) == 2645
    for name, data in files.items():
        assert rows(written(read(data))) == rows(json.loads(data)), name


def test_every_xaif_sample_keeps_its_graph_and_obeys_ova(shared):
    for path in (shared / "samples/xaif").iterdir():
        data = file_formats.write_map(read(path.read_bytes()), "xaif").data
        assert_ova_loads(data)
        assert graph_of(json.loads(data)) == graph_of(json.loads(path.read_bytes())), path.name


def test_statements_read_cleanly_with_their_speakers_and_scheme():
    case = read(DIALOGUE)
    assert [(s.text, s.speaker_name) for s in case.statements.values()] == [
        ("the notice was late", "Counsel"),
        ("the appeal of Smith & Co fails", "Judge"),
    ]
    assert case.inferences["3"].scheme == "EstablishedRule" and not case.documents


def test_a_colleagues_file_is_whole_after_a_stay_in_our_format_and_in_xaif():
    case = case_file.decode(case_file.encode(read(DIALOGUE)))
    assert file_formats.write_map(case, "aif").losses == ()
    assert rows(written(case)) == rows(json.loads(DIALOGUE))
    assert graph_of(written(reopened(case, "xaif"))) == graph_of(json.loads(DIALOGUE))
    assert "7 dialogue or other nodes" in " ".join(file_formats.write_map(case, "aml").losses)


@pytest.mark.parametrize(
    ("types", "edges", "inferences"),
    [
        pytest.param("I I RA I I", "02 12 23 24", 2, id="several targets"),
        pytest.param("I RA I I CA", "01 12 34 41", 2, id="undercut"),
        pytest.param("I RA CA I", "01 23", 0, id="no premise or no target"),
        pytest.param("I I MA PA", "01 00 02 21", 0, id="statement to statement"),
        pytest.param("I CA CA", "01 02 12 21 11", 0, id="relations that bear only on each other"),
        pytest.param("L I RA I", "02 12 23", 1, id="locution as premise"),
    ],
)
def test_quirks_survive(types, edges, inferences):
    value = flat(types, edges)
    case = read(json.dumps(value))
    assert len(case.inferences) == inferences
    assert graph_of(written(case)) == graph_of(value)


def test_editing_one_target_of_a_node_leaves_its_other_target():
    case = links.set_relation(read(json.dumps(flat("I RA I I", "01 12 13"))), "1/2", Relation.ATTACK)
    assert shape(reopened(case, "aif"))[1] == [(["I 0"], "attack", "I 3"), (["I 0"], "support", "I 2")]


@pytest.mark.parametrize("format_name", ["aif", "xaif"])
def test_a_rejected_statement_takes_its_dialogue_and_unknown_data_with_it(format_name):
    value = json.loads(DIALOGUE) | {"summary": ["the notice was late"]}
    case = read(json.dumps(value))
    assert written(case, format_name)["summary"] == value["summary"]
    data, losses = file_formats.write_map(for_sharing(review.reject(case, ["1"])), format_name)
    assert b"late" not in data and len([loss for loss in losses if "left out" in loss.lower()]) == 2
    assert [node[0] for node in graph_of(json.loads(data))[0]] == ["2", "6", "7"]


def test_new_work_gets_ids_of_its_own_and_a_new_scheme_replaces_the_old():
    case, key = statements.add_unstated(read(DIALOGUE), "Late appeals fail")
    case = links.join(case, [key], "3")
    case = replace(case, schemes={"Sign": Scheme("Sign", aifdb_id="30")})
    value = written(case.with_nodes([replace(case.inferences["3"], scheme="Sign")]))
    nodes = {node["nodeID"]: node for node in value["nodes"]}
    assert len(nodes) == 11 and (nodes["3"]["scheme"], nodes["3"]["schemeID"]) == ("Sign", "30")
    assert len({edge["edgeID"] for edge in value["edges"]}) == 11


def test_ova2_gives_its_text_highlights_layout_and_participants():
    case = read((SAMPLES / "ova2.json").read_bytes())
    text = case.documents[0].text
    assert text == "The notice was late (§\xa04).\nSo the appeal fails.\n"
    quoted = [text[s.anchor.start : s.anchor.end] for s in case.statements.values()]
    assert quoted == ["The notice was late", "the appeal fails"]
    value = written(case, "xaif")
    assert_ova_loads(json.dumps(value))
    assert {"nodeID": "3", "schemeID": "61"} in value["AIF"]["schemefulfillments"]
    assert value["AIF"]["participants"][0]["surname"] == "Judge"
    assert [(n["x"], n["visible"]) for n in value["OVA"]["nodes"]][3:] == [(400, True), (0, False)]
    assert "late" not in json.dumps(written(for_sharing(review.reject(case, ["1"]))))


def test_xaif_that_ova_saved_again_keeps_the_map_and_its_highlights():
    case = marked("One <b>holds</b>.\nTwo & three.", outer="One <b>holds</b>.", inner="holds", last="three.")
    case = case.with_nodes([Inference("i", (Link("outer"), Link("inner")), "last")])
    value = written(case, "xaif")
    for holder in (value, *value["AIF"]["nodes"]):
        holder.pop("argdesk", None)
    again = read(json.dumps(value))
    assert shape(again) == shape(case)
    assert [s.anchor for s in again.statements.values()] == [s.anchor for s in case.statements.values()]


def test_offsets_in_our_marks_give_way_to_an_edited_text():
    value = written(marked("It was late. It fails.", s="It fails."), "xaif")
    value["text"] = "A new title<br>" + value["text"]
    case = read(json.dumps(value))
    (statement,) = case.statements.values()
    assert case.documents[0].quote(*statement.anchor[1:]) == "It fails."


def test_a_colleagues_link_to_a_suggestion_awaits_review():
    case = drawn(alone="a b")
    value = written(case.with_nodes([replace(case.statements["a"], state=State.SUGGESTED)]))
    value["nodes"].append({"nodeID": "9", "text": "RA", "type": "RA"})
    value["edges"] += [{"fromID": 1, "toID": 9}, {"fromID": 9, "toID": 2}]
    assert read(json.dumps(value)).inferences["9"].state is State.SUGGESTED


def test_new_nodes_do_not_overlap_in_ova():
    value = written(drawn("a b > c", "d > c", "c > e", "f x e", "e > a", alone="z"), "xaif")
    places = [(node["x"], node["y"]) for node in value["OVA"]["nodes"]]
    assert len(set(places)) == len(places) == 12


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (
            {"nodes": [{"nodeID": "1", "text": "a", "type": "I"}, {"nodeID": 1, "text": "b", "type": "I"}]},
            "id 1",
        ),
        ({"nodes": [{"nodeID": "1", "text": "a"}]}, "no type"),
        ({"edges": [{"fromID": "1", "toID": []}]}, "lacks its id"),
        ({"edges": "none"}, "wrong form"),
        ({"argdesk": {"version": 3}}, "newer argdesk"),
    ],
)
def test_damage_is_named(change, cause):
    with pytest.raises(InputError, match=cause):
        read(json.dumps(json.loads(DIALOGUE) | change))


def test_a_small_file_cannot_multiply_into_too_many_links():
    value = flat("RA" + " I" * 1001, "")
    value["edges"] = [{"fromID": a, "toID": b} for n in range(1, 1002) for a, b in ((n, 0), (0, n))]
    with pytest.raises(InputError, match="300,000 links"):
        read(json.dumps(value))


def test_a_cycle_does_not_lie_on_one_row_in_ova():
    value = json.loads(file_formats.write_map(drawn("a > b", "b > c", "c > a"), "xaif").data)
    places = {node["nodeID"]: (node["x"], node["y"]) for node in value["OVA"]["nodes"]}
    for edge in value["OVA"]["edges"]:
        (x, y), (to_x, to_y) = places[edge["fromID"]], places[edge["toID"]]
        assert not any(y == row == to_y and min(x, to_x) < at < max(x, to_x) for at, row in places.values())
