import pytest

from tests.ingest.judgment import texts
from tests.ingest.writers import opendocument_parts, paragraph, run, word, zipped

ODT_STYLE = """<style:style style:name="S">
  <style:text-properties style:text-line-through-style="solid"/></style:style>"""
STRUCK = "".join(f"<w:r><w:rPr><w:strike/></w:rPr><w:t>{words}</w:t></w:r>" for words in ("not ", "yet "))
FILES = {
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
