"""Hypothesis strategies for valid cases of every shape: forests, shared premises, undercuts and cycles."""

import re

from hypothesis import strategies as st

from argdesk.domain.argument import (
    Anchor,
    Answer,
    Inference,
    Link,
    Point,
    Relation,
    Role,
    Scheme,
    Speaker,
    State,
    Statement,
    ToulminRole,
)
from argdesk.domain.case import Case, Issue
from argdesk.domain.document import Block, BlockKind, Document, Opinion, Page, Span, Stance
from argdesk.domain.validation import check

_PIECES = (
    *("The appeal fails.", "It was late", "delay", "Kudła", "Иванов", "§ 6", "📌", "[2001] ECR I-1", "=1+1"),
    *("<b>", "&amp;", "]]>", "?>", '"', "'", "\\", "{x}", "#1", "//", "*", "_", ",", ";", ":", "-", "RA"),
    *(" ", " ", " ", "\n", "\n\n", "\r\n", "\t", "\xa0", "\u2028", "\x85"),
)
_CONTROL_CHARACTERS = ("\f", "\x01", "\0")
_NAMES = ("Expert opinion", "Precedent", "Şahin & <Co>", "Applicant")


def texts(*, control_characters=True, max_pieces=6):
    """Text made of what breaks files: markup, quotes, line ends and emoji."""
    pieces = _PIECES + (_CONTROL_CHARACTERS if control_characters else ())
    return st.lists(st.sampled_from(pieces), max_size=max_pieces).map("".join)


@st.composite
def documents(draw, *, control_characters=True):
    words = texts(control_characters=control_characters)
    text = "Held" + draw(texts(control_characters=control_characters, max_pieces=30))
    blocks = []
    for match in re.finditer(r"\S(?:[^\n]*\S)?", text):
        kind = draw(st.sampled_from(BlockKind))
        heading = kind is BlockKind.HEADING
        number = "" if heading else draw(st.sampled_from(["", str(len(blocks) + 1)]))
        blocks.append(Block(match.start(), match.start(), match.end(), kind, number, int(heading)))
    return Document(
        text,
        tuple(blocks),
        tuple(Span(block.body, block.end) for block in blocks if block.kind is not BlockKind.HEADING),
        pages=draw(st.sampled_from([(), (Page(0, "1"), Page(len(text) // 2, "ii", True))])),
        parties=draw(st.dictionaries(st.sampled_from(Speaker), st.sampled_from(_NAMES), max_size=1)),
        opinions=draw(
            st.sampled_from([(), (Opinion(1, len(text), "Orrin J", Stance.DISSENTING, ("Vale J",)),)])
        ),
        **draw(
            st.fixed_dictionaries({}, optional=dict.fromkeys(("title", "short_name", "court", "date"), words))
        ),
    )


@st.composite
def cases(draw, *, states=tuple(State), control_characters=True, max_statements=7):
    """Any valid case whose statements and links are in these `states`. It has no foreign data."""
    words = texts(control_characters=control_characters)
    sources = tuple(draw(st.lists(documents(control_characters=control_characters), max_size=2)))
    anchors = _anchors(sources) if sources else st.none()
    statements = {
        key: draw(_statements(key, sources, anchors, states, words))
        for key in (f"s{number}" for number in range(draw(st.integers(0, max_statements))))
    }
    inferences = {}
    for number in range(draw(st.integers(0, len(statements) * 3 // 2))):
        key = f"i{number}"
        inferences[key] = draw(
            _inferences(key, statements, [*statements, *inferences], anchors, states, words)
        )
    places = sorted({anchor[:2] for anchor in draw(st.lists(anchors, max_size=3)) if anchor})
    forms = words.map(str.strip)
    case = Case(
        sources,
        statements,
        inferences,
        issues=tuple(Issue(*place, draw(words), draw(st.integers(1, 3))) for place in places),
        schemes={
            name: Scheme(name, (draw(forms),), draw(forms), (draw(forms),), draw(st.sampled_from(["", "15"])))
            for name in draw(st.lists(st.sampled_from(_NAMES), max_size=2, unique=True))
        },
        eagerness=draw(st.sampled_from([0.5, 0.0, 0.85])),
    )
    check(case)
    return case


@st.composite
def _anchors(draw, sources):
    index = draw(st.integers(0, len(sources) - 1))
    start = draw(st.integers(0, len(sources[index].text) - 1))
    return Anchor(index, start, draw(st.integers(start + 1, len(sources[index].text))))


_CONFIDENCES = st.floats(0, 1)


@st.composite
def _statements(draw, key, sources, anchors, states, words):
    anchor = draw(anchors | st.none())
    quotation = st.just(sources[anchor.document].quote(anchor.start, anchor.end)) if anchor else words
    details = {
        "unstated": st.just(anchor is None),
        "speaker": st.sampled_from(Speaker),
        "role": st.sampled_from(Role),
        "owners": st.lists(st.sampled_from(_NAMES), max_size=2, unique=True).map(tuple),
        "wigmore_role": st.sampled_from(["explanatory", "evidenceCircumNegDef"]),
        "belief": st.sampled_from(["Doubt", "Strong belief"]),
        "kind": st.sampled_from(["precedent", "decision"]),
        **dict.fromkeys(("speaker_name", "wording", "note", "pin_cite"), words),
        "confidence": _CONFIDENCES,
        "cues": st.just(("therefore", "must")),
        "edited": st.booleans(),
        "position": st.builds(Point, st.floats(-5000, 5000), st.floats(-5000, 5000)),
    }
    return Statement(
        key, draw(quotation | words), anchor, draw(st.sampled_from(states)), **draw(_some(details))
    )


@st.composite
def _inferences(draw, key, statements, targets, anchors, states, words):
    target = draw(st.sampled_from(targets))
    link_details = {
        "confidence": _CONFIDENCES,
        "slot": st.integers(0, 2),
        "role": st.sampled_from(ToulminRole),
    }
    links = []
    for premise in draw(st.lists(st.sampled_from(list(statements)), min_size=1, max_size=3, unique=True)):
        unreviewed = any(
            end in statements and statements[end].state is State.SUGGESTED for end in (premise, target)
        )
        state = draw(st.sampled_from([s for s in states if not (unreviewed and s is State.ACCEPTED)]))
        links.append(Link(premise, state, **draw(_some(link_details))))
    question = st.integers(0, 2)
    answer = st.builds(Answer, question, anchors) | st.builds(
        Answer, question, attacker=st.sampled_from(list(statements))
    )
    details = {
        "scheme": st.sampled_from(_NAMES),
        "variables": st.dictionaries(st.just("expert"), words),
        "answers": st.lists(answer, max_size=2, unique_by=lambda a: a.question).map(tuple),
        "qualifier": st.sampled_from(["presumably", "Strong"]),
    }
    return Inference(key, tuple(links), target, draw(st.sampled_from(Relation)), **draw(_some(details)))


@st.composite
def _some(draw, options):
    return {
        name: draw(options[name])
        for name in draw(st.lists(st.sampled_from(list(options)), max_size=4, unique=True))
    }
