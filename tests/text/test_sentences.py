import pytest

from argdesk.text.sentences import segments, sentence_spans
from argdesk.text.structure import document_as_is

SPLITS = [
    "See Smith v. Jones Ltd. [2004] EWCA Civ 12, para. 7.|It binds us.",
    "Mr. J. Marlow sued Acme Inc. in the U.S. District Court.|He lost.",
    "He sued Acme Inc.|The claim failed.",
    "It was sold to Acme Ltd.|I do not accept that.",
    "Art. I of the treaty and Sch. I apply.",
    "It is barred.|28 U.S.C. § 2401(b).|See id. at 5.|Id.|Nothing tolls it.",
    "He named her in his will.|Defendants object.",
    "It was late (see Quill v. Utopia, no. 77/01. Compare ibid., p. 4).|So it fails.",
    "It was late.|(See above.)|So it fails.",
    "He said: “It is late.” (emphasis added)",
    "He asked “Why?” and left.|Was it fair?|No.",
    "It was late.[3]|It fails.",
    "It was late.12|It fails.",
    "It allows “any person . . . Congress may name” to sue.",
    "It breached Article 6 § 1.|The Government disagree.",
]


@pytest.mark.parametrize("marked", SPLITS)
def test_splits(marked):
    paragraph = marked.replace("|", " ")
    assert [paragraph[start:end] for start, end in sentence_spans(paragraph)] == marked.split("|")


def test_markers_are_in_no_sentence_but_are_segments():
    text = "THE LAW\n\n1. It is late. *707 It fails:\n\n(a) on time.\n\n2. Costs follow."
    document = document_as_is(text)
    assert [text[a:b] for a, b in document.sentences] == [
        "It is late.",
        "It fails:",
        "on time.",
        "Costs follow.",
    ]
    assert [text[a:b] for a, b in segments(document)] == [
        *("THE LAW", "1.", "It is late.", "*707", "It fails:", "(a)", "on time.", "2.", "Costs follow.")
    ]


@pytest.mark.parametrize("between", [" ", "\n"])
def test_a_contents_page_of_leaders_and_brackets_does_not_backtrack(between):
    # Backtracking would not end in the lifetime of the test run.
    text = between.join(f"Ground ({line}) {'. ' * 60}{'.' * 60} [{line}]" for line in range(300))
    document = document_as_is(text)
    assert document.sentences[-1].end == len(text)
    assert not any(block.number or block.level for block in document.blocks)


@pytest.mark.parametrize("second", ["A notice followed.", "Mr Drew denies it.", "No notice was given."])
def test_a_sentence_may_end_in_a_company(second):
    assert len(list(sentence_spans(f"He sued Elm Inc. {second}"))) == 2
