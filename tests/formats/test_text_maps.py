"""Argdown and indented lists, opened and pasted."""

import json
import random
from collections import Counter
from contextlib import suppress
from dataclasses import replace

import pytest
from hypothesis import given

from argdesk.cli.main import main
from argdesk.domain.argument import Role, Speaker, State
from argdesk.domain.display_names import pin_cite
from argdesk.domain.errors import InputError
from argdesk.domain.filters import without_rejected
from argdesk.domain.validation import check
from argdesk.export import file_formats
from argdesk.files.opening import open_case
from argdesk.formats.standoff import read_records
from argdesk.formats.text_maps import read_text_map
from tests.strategies import cases

FULL = """===
title: The lease
===
# Notice

// a comment
[Void]: The **notice** was
    void. #holding {speaker: Court, cite: "[4]"}
  + <Late>: It came a day late, see [the log](https://example.org/log).
    _ [Waived]: The tenant waived the delay. /* check this */
  <- [Served]: It was served, as @[Void] admits.
  +> [Stays]: The tenant stays.
  >< [Valid]

<Form>

(1) A notice must be signed.
(2) [Unsigned]: This one was not.
    - It bears initials.
-- Rule {uses: [1, 2]} --
(3) It lacks form.
(4) What lacks form is void.
----
(5) [Void]
"""


def links(case, name=lambda statement: statement.text):
    def words(key):
        if key in case.statements:
            return name(case.statements[key])
        step = case.inferences[key]
        sign = ">" if step.relation == "support" else "!"
        return f"({' + '.join(map(words, step.premises))} {sign} {words(step.target)})"

    return Counter(words(key)[1:-1] for key in case.inferences)


def test_argdown_relations_arguments_and_markup():
    case, format_name = read_text_map(FULL)
    late = "It came a day late, see the log. > The notice was void."
    assert format_name == "argdown" and set(links(case)) == {
        late,
        f"The tenant waived the delay. ! ({late})",
        "It was served, as Void admits. ! The notice was void.",
        "The notice was void. > The tenant stays.",
        "The notice was void. ! Valid",
        "Valid ! The notice was void.",
        "It bears initials. ! This one was not.",
        "A notice must be signed. + This one was not. > It lacks form.",
        "It lacks form. + What lacks form is void. > The notice was void.",
    }
    void = case.statements["s1"]
    assert (void.role, void.speaker, void.pin_cite) == (Role.HOLDING, Speaker.COURT, "[4]")


@given(cases())
def test_our_own_argdown_reads_back(case):
    roles = list(Role)
    case = without_rejected(
        case.with_nodes(replace(s, role=roles[n % 5]) for n, s in enumerate(case.statements.values()))
    )
    back = read_text_map(file_formats.write_map(case, "argdown").data.decode(), is_argdown=True).case

    def described(one):
        statements = (one.statements[key] for key in one.reading_order)
        rank = lambda statement: str(one.reading_order[statement.id])  # noqa: E731
        return (
            [
                (
                    s.text.replace("\0", " ").split() or ["(no", "words)"],
                    s.role,
                    s.speaker,
                    s.state,
                    s.note,
                    s.wording,
                    s.unstated,
                    pin_cite(one, s),
                )
                for s in statements
            ],
            links(one, rank),
            Counter(
                (i.scheme, *(link.state is State.SUGGESTED for link in i.links))
                for i in one.inferences.values()
            ),
        )

    assert described(back) == described(case)


@pytest.mark.parametrize(
    "text",
    [
        "Void\n\tLate\n\t\tObjection: Waived\n\tUnsigned",
        "Void\r\n  Late\r\n    But: Waived\r\n  Unsigned\r\n",
        "- Void\n  - Late\n    - Against: Waived\n\n  - Unsigned",
        "Void\n+ Late\n  - Waived\n+ Unsigned",
        "•\tVoid\no\tLate\n§\tObjection: Waived\no\tUnsigned",
        "1. Void\n   a. Late\n      i. Objection: Waived\n   b. Unsigned",
        "    * Void\n        * Because: Late\n            * Reply: Waived\n        * Unsigned",
        "[V]: Void\n+ [L]: Late\n  - Waived\n+ Unsigned",
    ],
)
def test_a_list_however_it_is_typed(text):
    assert set(links(read_text_map(text).case)) == {"Late > Void", "Waived ! Late", "Unsigned > Void"}


def test_labels_give_roles_and_a_rejected_contention_is_attacked_from_above():
    case = read_text_map(
        "- Result: Allowed\n  - Held: It was\n    void\n    - Rejected: Cured\n    - But it was read"
    ).case
    assert [s.role for s in case.statements.values()] == ["outcome", "holding", "contention", "reason"]
    assert set(links(case)) == {
        "It was void > Allowed",
        "It was void ! Cured",
        "But it was read ! It was void",
    }


@pytest.mark.parametrize(
    "text",
    [
        "",
        "One sentence.",
        "The facts are long.\n\n" * 100 + "The witnesses were:\n- [redacted]\n",
        "- One\n- Two",
        "1. The facts.\n\n    “A quotation.”\n\n2. The law.",
        "    The appellant rented a flat and\nnever paid.\n    The landlord sued.",
        "1. The appellant rented a flat and\n   never paid.\n2. The landlord gave\n   notice.",
        "[1] The appeal fails.\n[2] There are two reasons:\n  - delay;\n  - waiver.\n[3] Costs follow.",
        "(1) A notice is void if—\n    (a) it is late, or\n    (b) it is unsigned.",
    ],
)
def test_prose_is_no_map(text):
    assert read_text_map(text) is None


def test_no_real_judgment_is_taken_for_a_map(shared):
    for corpus in ("echr", "cjeu", "common-law"):
        assert not any(
            read_text_map(r["text"]) for r in read_records(shared / "corpora" / f"{corpus}.jsonl.xz")
        )


@pytest.mark.parametrize(
    ("text", "cause"),
    [("(1) A\n----\nB", "line 2 has no numbered conclusion"), ("[A]: B\n  +\n", "line 2 has no words")],
)
def test_a_mistake_in_argdown_is_named_by_its_line(text, cause):
    with pytest.raises(InputError, match=cause):
        read_text_map(text, is_argdown=True)


def test_shuffled_argdown_is_a_sound_map_or_a_clear_error():
    lines = [
        *FULL.splitlines(),
        "  _> <Form>",
        "  + <Form>",
        "[Not A]: A does not hold.",
        "  -> [Not A]",
        "(1) <Form>",
    ]
    for seed in range(500):
        rng = random.Random(seed)
        with suppress(InputError):
            check(read_text_map("\n".join(rng.choices(lines, k=12)), is_argdown=True).case)


@pytest.mark.parametrize("name", ["map.argdown", "map.ad", "map.txt", "map.md"])
def test_files_open_as_maps_and_convert(tmp_path, capsys, name):
    (tmp_path / name).write_text("[A]: Void.\n  + [B]: Late.\n  - [C]: Waived.\n")
    assert main(["convert", str(tmp_path / name), str(tmp_path / "out.argdesk")]) == 0
    assert set(links(open_case(tmp_path / "out.argdesk").case)) == {"Late. > Void.", "Waived. ! Void."}
    (tmp_path / "list.txt").write_text("Void.\n\tObjection: Waived.\n")
    capsys.readouterr()
    assert main(["status", str(tmp_path / "list.txt"), "--json"]) == 0
    assert json.loads(capsys.readouterr().out) == {"Void.": "defeated", "Waived.": "stands"}
