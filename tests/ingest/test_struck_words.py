import pytest

from tests.ingest.judgment import texts
from tests.ingest.writers import lines_at, opendocument_parts, paragraph, pdf, run, text_at, word, zipped

ODT_STYLE = """<style:style style:name="S">
  <style:text-properties style:text-line-through-style="solid"/></style:style>"""
STRUCK = "".join(f"<w:r><w:rPr><w:strike/></w:rPr><w:t>{words}</w:t></w:r>" for words in ("not ", "yet "))


def line(first, last, y, pen="m"):
    """Across letters `first` to `last` of a line of 12-point Courier that starts an inch in."""
    left, right = 72 + 7.2 * first, 72 + 7.2 * last
    if pen == "re":
        return f"{left} {792 - y} {right - left} 0.6 re f\n"
    return f"{left} {792 - y} m {right} {792 - y} l S\n"


SENTENCE = text_at(72, 200, "It is not yet barred.")
FILES = {
    ".pdf": pdf([SENTENCE + line(6, 13, 196.5)]),
    ".docx": word(paragraph(run("It is ") + STRUCK + run("barred."))),
    ".rtf": rb"{\rtf1 It is \strike not {\b yet} \strike0 barred.\par}",
    ".html": '<p>It is <s>not</s> <span style="text-decoration: line-through">yet</span> barred.</p>',
    ".md": "It is ~~not yet~~ barred.",
    ".odt": zipped(
        opendocument_parts(
            '<text:p>It is <text:span text:style-name="S">not yet</text:span> barred.</text:p>', ODT_STYLE
        )
    ),
}


@pytest.mark.parametrize("suffix", FILES)
def test_struck_words_neither_vanish_nor_read_as_the_courts(read, suffix):
    assert texts(read(FILES[suffix], suffix)) == ["It is [struck out: not yet] barred."]


def test_each_struck_paragraph_is_marked(read):
    struck = '<div style="text-decoration:line-through"><p>It fails.</p><p>Costs follow.</p></div>'
    document = read(f"{struck}<p>It succeeds.</p>", ".html")
    assert texts(document) == ["[struck out: It fails.]", "[struck out: Costs follow.]", "It succeeds."]


QUAD = "[115 601 166 601 115 589 166 589]"
STRIKE_OUT = f"<< /Subtype /StrikeOut /Rect [115 589 166 601] /QuadPoints {QUAD} >>"


@pytest.mark.parametrize(
    "file",
    [
        pdf([SENTENCE + line(6, 13, 197, "re")]),
        pdf([SENTENCE + line(6, 13, 195.8) + line(6, 13, 197.4)]),
        pdf([SENTENCE + line(6, 13, 196.5).replace(" S", "") + line(0, 40, 300)]),
        pdf(["0 1 -1 0 700 0 cm " + SENTENCE + line(6, 13, 196.5)]),
        pdf([SENTENCE], annotations=STRIKE_OUT),
    ],
    ids=["a thin box", "a double line", "part of a path", "on a turned page", "an annotation"],
)
def test_the_ways_that_a_pdf_strikes_words(read, file):
    assert texts(read(file, ".pdf")) == ["It is [struck out: not yet] barred."]


@pytest.mark.parametrize(
    "drawing",
    [
        line(6, 13, 201.5),
        line(0, 60, 190) + line(0, 60, 204),
        line(0, 65, 196.5),
        "1 G " + line(6, 13, 196.5),
        "0.9 g 115 589 51 13 re f 0 g\n",
    ],
    ids=["underlining", "a table's rules", "a rule that meets a few words", "a white line", "highlighting"],
)
def test_other_lines_in_a_pdf_strike_nothing(read, drawing):
    assert texts(read(pdf([drawing + "0 G " + SENTENCE]), ".pdf")) == ["It is not yet barred."]


def test_a_printed_deletion_is_parted_from_the_insertion_that_it_touches(read):
    page = text_at(72, 200, "The appeal is alloweddismissed.") + line(14, 21, 196.5) + line(21, 30, 201.5)
    assert texts(read(pdf([page]), ".pdf")) == ["The appeal is [struck out: allowed]dismissed."]


def test_struck_words_run_on_over_a_broken_line_and_are_found_in_a_note(read):
    lines = [
        "The order that the judge made on that day was not a propor-",
        "tionate one and must be set aside.",
    ]
    page = lines_at(72, 200, lines) + line(46, 59, 196.5) + line(0, 7, 210.5)
    page += text_at(317, 210, "1", 8) + text_at(72, 700, "1 It was never served.", 9)
    page += line(0, 20, 685) + "120.6 94.7 m 147.6 94.7 l S\n"
    assert texts(read(pdf([page]), ".pdf")) == [
        "The order that the judge made on that day was [struck out: not a proportionate] one and must be set "
        "aside.[1]",
        "[1] It was [struck out: never] served.",
    ]
