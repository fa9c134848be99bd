import pytest

from argdesk.domain.document import Span
from argdesk.text.clauses import clause_splits
from argdesk.text.sentences import is_prose

FAILS, LATE = "the appeal must fail on this ground", "it was lodged three weeks too late"


def divisions(text):
    return [
        [text[slice(*span)] for span in (cut.conclusion, *cut.reasons)]
        for cut in clause_splits(text, Span(0, len(text)))
    ]


@pytest.mark.parametrize(
    ("text", "parts"),
    [
        (f"{FAILS}, because {LATE}.", [FAILS, f"{LATE}."]),
        (f"{FAILS} since {LATE}.", [FAILS, f"{LATE}."]),
        (f"Because {FAILS}, it is struck out with costs.", ["it is struck out with costs.", FAILS]),
        (f"{LATE}, and therefore {FAILS}.", [f"therefore {FAILS}.", LATE]),
        (f"{FAILS} (see Orrin v. Ardenia (no. 2), § 51).", [FAILS, "(see Orrin v. Ardenia (no. 2), § 51)."]),
        (
            f"{FAILS} (a) as {LATE}; and (b) as the fee was never paid.",
            [FAILS, f"(a) as {LATE}", "(b) as the fee was never paid."],
        ),
    ],
)
def test_the_conclusion_is_parted_from_its_reasons(text, parts):
    assert parts in divisions(text)


@pytest.mark.parametrize(
    "text",
    [
        f"It fails because {LATE}.",
        f"{LATE} and therefore cannot be heard by any court at all.",
        f"{FAILS}, not because {LATE}.",
        f"It cannot be said that {FAILS} merely because {LATE}.",
        "A very long period of time has passed since the child was first placed in care.",
        f"{FAILS} since 1999 saw a change in the law of appeals.",
        f'The judge wrote that "{FAILS} because {LATE}".',
        f"{FAILS} (see Orrin v. Ardenia, § 51) and on every other ground as well.",
    ],
)
def test_no_cut_leaves_a_fragment(text):
    assert divisions(text) == []


@pytest.mark.parametrize(
    ("text", "prose"),
    [
        ("We disagree.", True),
        ("THE CLAIM IS BARRED BECAUSE IT WAS NOT BROUGHT WITHIN TWO YEARS.", True),
        ("State v. Imre, 123 F.3d 456, 460 (12th Cir. 1999).", False),
        ("See Imre at 5 (holding that such stops are lawful).", False),
        ("Lord Ashby, President", False),
    ],
)
def test_prose_is_told_from_citations_and_names(text, prose):
    assert is_prose(text) is prose
