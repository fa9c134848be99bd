from dataclasses import replace
from pathlib import Path

import pytest
from lxml import etree

from argdesk.domain.argument import Link, Relation, Scheme, Speaker, State, ToulminRole
from argdesk.domain.edits.statements import update_statements
from argdesk.domain.errors import InputError
from argdesk.export import file_formats
from argdesk.formats import case_file, scheme_sets
from argdesk.formats.aml import markers
from argdesk.formats.aml.reader import read
from tests.formats.maps import drawn, reopened, shape, without_foreign
from tests.formats.rules import assert_araucaria_opens

REBUTTAL = (Path(__file__).parent / "samples/rebuttal.aml").read_bytes()


def tree_of(case):
    return etree.fromstring(file_formats.write_map(case, "aml").data)


def units(root, words):
    return root.xpath("//AU[PROP/PROPTEXT=$words]", words=words)


def as_araucaria_shows(data):
    """The tree, without our markers and the roles that it fills in by itself."""

    def shown(unit):
        prop, words = unit[0], unit[0].find("PROPTEXT")
        roles = {role.get("class"): role.get("element") for role in prop.iter("ROLE")}
        return (
            (
                words.text,
                words.get("offset"),
                prop.get("missing"),
                prop.get("nodelabel"),
                prop.get("supportlabel"),
            ),
            [owner.get("name") for owner in prop.iter("OWNER")],
            [(tag.get("scheme").strip(), tag.get("schid")) for tag in prop.iter("INSCHEME")],
            {k: v for k, v in (markers.DEFAULT_ROLES | {"toulmin": "data"} | roles).items() if k not in ours},
            [dict(tutor.attrib) for tutor in prop.iter("TUTOR")],
            [(group.tag, [shown(member) for member in group]) for group in unit[1:]],
        )

    ours, root = (markers.NODE_CLASS, markers.CASE_CLASS), etree.fromstring(data)
    about = {
        element.tag: element.text
        for element in root.find("EDATA")
        if element.text and element.tag != "SOURCE"
    }
    return root.findtext("TEXT"), about, shown(root.find("AU"))


def test_every_sample_round_trips(shared):
    paths = sorted((shared / "samples/aml").glob("*.aml"))
    assert len(paths) == 9
    for path in paths:
        case = read(path.read_bytes())
        data = file_formats.write_map(case, "aml").data
        etree.DTD(shared / "samples/aml/argument.dtd").assertValid(etree.fromstring(data))
        assert_araucaria_opens(data)
        assert read(data) == case, path.name
        assert as_araucaria_shows(data) == as_araucaria_shows(path.read_bytes()), path.name


@pytest.mark.parametrize(("name", "schemes", "questions"), [("walton", 30, 86), ("pollock", 7, 7)])
def test_araucarias_scheme_sets_import_whole(shared, name, schemes, questions):
    found = scheme_sets.read((shared / f"samples/aml/{name}.scm").read_bytes())
    assert (len(found), sum(len(scheme.questions) for scheme in found.values())) == (schemes, questions)
    data = scheme_sets.write(found.values()).data
    etree.DTD(shared / "samples/aml/argument.dtd").assertValid(etree.fromstring(data))
    assert scheme_sets.read(data) == found


def test_a_scheme_set_is_ascii_and_keeps_schemes_of_one_name():
    data = scheme_sets.write([Scheme("Şahin", ("§ 6 <applies>",)), Scheme("Şahin", conclusion="Other")]).data
    assert data.isascii()
    assert list(scheme_sets.read(data).values()) == [
        Scheme("Şahin", ("§ 6 <applies>",)),
        Scheme("Şahin (2)", conclusion="Other"),
    ]


def test_schemes_owners_roles_and_labels_reach_their_fields():
    case = read(REBUTTAL)
    conclusion, datum, *_ = case.statements.values()
    inference, undercut = case.inferences.values()
    assert (conclusion.owners, conclusion.belief) == (("Judge",), "Strong belief")
    assert datum.wigmore_role == "evidenceCircumAffirm"
    assert (inference.scheme, inference.qualifier) == ("Rule", "presumably")
    assert case.schemes["Rule"].questions == ("Is there an exception?",)
    assert [link.role for link in inference.links] == [ToulminRole.DATA, ToulminRole.WARRANT]
    assert (undercut.target, undercut.relation) == (inference.id, Relation.ATTACK)


def test_a_colleagues_file_is_whole_after_a_stay_in_our_format():
    case = case_file.decode(case_file.encode(read(REBUTTAL)))
    data = file_formats.write_map(case, "aml").data
    assert as_araucaria_shows(data) == as_araucaria_shows(REBUTTAL) and b'"Wigmore_12"' in data
    assert any("Only AML holds" in loss for loss in file_formats.write_map(case, "xaif").losses)


@pytest.mark.parametrize(
    "saved",
    [
        REBUTTAL.replace(b"\n", b"\r\n"),
        REBUTTAL.decode().encode("utf-8-sig"),
        REBUTTAL.decode().encode("utf-16"),
        REBUTTAL.decode().encode("cp1252"),
        REBUTTAL.replace(b'offset="53"', b'offset="55"').replace(b'offset="78"', b'offset="999"'),
        REBUTTAL.replace(b' offset="29"', b"").replace(b'offset="10"', b'offset="ten"'),
    ],
    ids=["CRLF", "BOM", "UTF-16", "Windows-1252", "wrong offsets", "no offsets"],
)
def test_a_file_as_it_is_really_saved_reads_the_same(saved):
    assert read(saved) == read(REBUTTAL)


def test_araucaria_shows_speakers_and_suggestions():
    case = update_statements(drawn(alone="a"), ["a"], speaker=Speaker.APPLICANT, state=State.SUGGESTED)
    root = tree_of(case)
    assert root.xpath("//OWNER/@name | //@nodelabel") == ["Machine-suggested", "Applicant"]
    root.find(".//OWNER").set("name", "Government")
    statement = read(etree.tostring(root)).statements["a"]
    assert (statement.speaker, statement.owners) == (Speaker.UNATTRIBUTED, ("Government",))


def test_a_colleagues_edits_to_copies_and_added_statements_are_read():
    case = drawn("p > a", "p > b", "u x a", "v x a")
    root = tree_of(case)
    added = '<CA><AU><PROP identifier="N{0}" missing="yes"><PROPTEXT>new {0}</PROPTEXT></PROP></AU></CA>'
    units(root, "Point p holds.")[1].append(etree.fromstring(added.format(1)))
    units(root, markers.NEGATION)[0].append(etree.fromstring(added.format(2)))
    units(root, markers.TOP)[0].append(etree.fromstring(added.format(3)))
    deleted = units(root, "Point u holds.")[0].getparent()
    deleted.getparent().remove(deleted)
    assert shape(read(etree.tostring(root))) == (
        ["Point a holds.", "Point b holds.", "Point p holds.", "Point v holds.", "new 1", "new 2", "new 3"],
        [
            (["Point p holds."], "support", "Point a holds."),
            (["Point p holds."], "support", "Point b holds."),
            (["Point v holds."], "attack", "Point a holds."),
            (["new 1"], "support", "Point p holds."),
            (["new 2"], "attack", "Point a holds."),
        ],
    )


def test_an_added_statement_that_a_colleague_rewords_becomes_theirs():
    root = tree_of(drawn(alone="a b"))
    root.find("AU/PROP/PROPTEXT").text = "The appeal fails"
    assert [conclusion for *_, conclusion in shape(read(etree.tostring(root)))[1]] == ["The appeal fails"] * 2


def test_shared_premises_are_copied_once_a_link():
    case = drawn(*(f"a{n + 1} b{n + 1} > {side}{n}" for n in range(40) for side in "ab"))
    assert len(tree_of(case).xpath("//AU")) == 160 + 3
    assert without_foreign(reopened(case, "aml")) == case


def test_a_long_chain_stays_within_what_any_xml_parser_reads():
    case = drawn(*(f"p{n + 1} > p{n}" for n in range(1500)))
    assert without_foreign(read(etree.tostring(tree_of(case)))) == case


def test_nesting_past_the_limits_is_refused():
    with pytest.raises(InputError, match="nested too deeply for AML"):
        file_formats.write_map(drawn("a > b", *(f"a x i{n}" for n in range(1200))), "aml")
    with pytest.raises(InputError, match="nested far more deeply"):
        read(b"<ARG>" + b"<AU><CA>" * 5000)


def test_entities_are_refused_and_no_dtd_is_read(tmp_path):
    (tmp_path / "words.dtd").write_text('<!ENTITY words "from outside">')
    with pytest.raises(InputError, match="entities"):
        read(b'<!DOCTYPE ARG [<!ENTITY a "b">]><ARG><TEXT>&a;</TEXT></ARG>')
    address = (tmp_path / "words.dtd").as_uri()
    case = read(f'<!DOCTYPE ARG SYSTEM "{address}"><ARG><TEXT>A &words;</TEXT></ARG>'.encode())
    assert "outside" not in case.documents[0].text


def test_losses_name_only_what_this_case_needs():
    assert file_formats.write_map(drawn("a b > c", "d x a"), "aml").losses == ()
    case = drawn("p > a", "p > b")
    case = case.with_nodes([replace(case.statements["p"], wording="Put briefly")])
    forest, copies, marked = file_formats.write_map(case, "aml").losses
    assert "2 separate arguments" in forest and "1 statement will" in copies and "your wording" in marked


def test_a_suggested_link_is_marked_where_no_view_takes_it_for_a_qualifier():
    case = drawn("a > b")
    case = case.with_nodes([replace(case.inferences["i0"], links=(Link("a", State.SUGGESTED),))])
    root = tree_of(case)
    assert (
        root.xpath("//@nodelabel | //@supportlabel")
        == root.xpath("//@nodelabel")
        == ["Link machine-suggested"]
    )
    assert without_foreign(read(etree.tostring(root))) == case


def test_a_map_too_large_for_araucaria_comes_with_ways_to_cut_it():
    (loss,) = file_formats.write_map(drawn(*(f"p{n} > c" for n in range(100))), "aml").losses
    assert "--depth reasons" in loss and "--per-issue" in loss


def test_an_attacked_conclusion_is_not_the_top_whose_attacks_the_toulmin_view_omits():
    case = drawn("a > c", "d x c")
    root = tree_of(case)
    assert root.findtext("AU/PROP/PROPTEXT") == markers.TOP and root.find("AU/CA/AU/REFUTATION") is not None
    assert shape(read(etree.tostring(root))) == shape(case)


@pytest.mark.parametrize(("role", "negations"), [(None, 0), (ToulminRole.REBUTTAL, 1)])
def test_only_a_toulmin_rebuttal_lies_under_a_negation_that_the_wigmore_view_folds(role, negations):
    case = drawn("a > c", "d x c")
    support, attack = case.inferences.values()
    case = case.with_nodes([replace(attack, target=support.id, links=(Link("d", role=role),))])
    root = tree_of(case)
    assert len(root.xpath("//ROLE[@class='addedNegation']")) == negations
    assert shape(read(etree.tostring(root))) == shape(case)
