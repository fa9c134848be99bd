"""How well British Word judgments are read, against the National Archives' XML of the same judgments.

usage: python -m tests.benchmarks.british ../shared/samples
"""

import re
import sys
import tarfile
from collections import Counter
from datetime import datetime
from difflib import SequenceMatcher
from pathlib import Path
from tempfile import TemporaryDirectory

from lxml import etree

from argdesk.domain.document import BlockKind
from argdesk.ingest.file_reader import read_document

_NOT_NAMES = {
    "the",
    "and",
    "of",
    "on",
    "application",
    "r",
    "king",
    "queen",
    "ors",
    "anor",
    "others",
    "another",
}


def letters(text):
    return re.sub(r"[\W_]", "", text.lower())


def words_in(element):
    return " ".join("".join(element.itertext()).split())


def cited_by(document, offset):
    heading = document.blocks[document.block_index(offset)].kind is BlockKind.HEADING
    return "heading" if heading else document.paragraph_number(offset)


def paragraph_numbers(root, document):
    """Each number of the reference, with those that we cite its paragraph's first and last lines by."""
    places = [at for at, letter in enumerate(document.text) if letter.isalnum()]
    text, at = letters(document.text), 0
    for paragraph in root.xpath("//*[local-name()='decision']//*[starts-with(@eId, 'para_')]"):
        lines = [found for each in paragraph.iter("{*}p") if (found := letters(words_in(each)))]
        if not lines or paragraph.find("{*}num") is None:
            continue
        number = words_in(paragraph.find("{*}num")).strip(".[]() ")
        first = text.find(letters(number) + lines[0][:40], at)
        if first < 0:
            first = text.find(lines[0][:40], at)
        if first < 0:
            first = text.find(lines[0][-30:], at)
        last = text.find(lines[-1][:40], first)
        at = max(at, first + 1)
        cited = [cited_by(document, places[each]) if each >= 0 else "?" for each in (first, max(first, last))]
        yield number, cited, lines[0][:50]


def same_parties(ours, theirs):
    """Whether each side of our title has the first name of that side in theirs."""
    sides = [
        re.split(r" v\.? ", title.lower(), maxsplit=1) for title in (ours, re.sub(r" \(by .*?\)", "", theirs))
    ]
    names = [
        [[w for w in re.findall(r"\w+", side) if w not in _NOT_NAMES and not w.isdigit()] for side in each]
        for each in sides
    ]
    return len(names[0]) == len(names[1]) and all(set(b[:2]) <= set(a) for a, b in zip(*names, strict=True))


def iso_date(printed):
    plain = re.sub(r"(?<=\d)(?:st|nd|rd|th)|,", "", printed)
    for form in ("%d %B %Y", "%d/%m/%Y", "%d %b %Y", "%d/%m/%y", "%d.%m.%Y"):
        try:
            return datetime.strptime(plain, form).date().isoformat()
        except ValueError:
            continue
    return printed


def checks(word_file, reference):
    """Each thing compared: its kind, whether we have it right, and what to show if not."""
    root, document = etree.parse(reference).getroot(), read_document(word_file)
    etree.strip_elements(root, "{*}authorialNote", with_tail=False)
    for number, cited, opening in paragraph_numbers(root, document):
        yield "paragraph numbers", cited[0] == number, (number, cited, opening)
        # The reference often takes the next heading for a paragraph's last line.
        yield (
            "paragraphs cited to their end",
            cited in ([number, number], [number, "heading"]),
            (number, cited, opening),
        )
    if (name := root.find(".//{*}FRBRWork/{*}FRBRname")) is not None:
        yield "titles", same_parties(document.title, name.get("value")), (document.title, name.get("value"))
    date = root.find(".//{*}FRBRWork/{*}FRBRdate").get("date")
    if date != "1000-01-01":  # the archive's mark for a date that it did not find
        yield "dates", iso_date(document.date) == date, (document.date, date)
    cite = root.findtext(".//{*}cite") or ""
    unpadded = [letters(re.sub(r"\b0+", "", each)) for each in (document.citation, cite)]
    if cite:
        yield "citations", unpadded[0] == unpadded[1], (document.citation, cite)
    yield "courts named", bool(document.court), ""
    ours = [document.quote(b.start, b.end) for b in document.blocks if b.kind is BlockKind.HEADING]
    theirs = [
        words_in(h)
        for h in root.iterfind(".//{*}decision//{*}heading")
        if next(h.iterancestors("{*}embeddedStructure"), None) is None
    ]
    for heading in filter(letters, theirs):
        yield (
            "headings found",
            any(
                SequenceMatcher(None, letters(heading), letters(each)[-len(letters(heading)) :]).ratio() > 0.9
                for each in ours
            ),
            heading,
        )
    quoted = {letters(words_in(p)) for p in root.iterfind(".//{*}embeddedStructure//{*}p")} - set(
        map(letters, theirs)
    )
    for heading in ours:
        forms = {letters(heading), letters(heading.partition(" ")[2])} - {""}
        yield "our headings that are not quoted", not forms & quoted, heading


def pairs(samples, folder):
    with tarfile.open(samples / "uk.tar.xz") as archive:
        archive.extractall(folder, filter="data")
    yield from ((path, path.with_suffix(".xml")) for path in sorted(folder.rglob("*.docx")))
    for reference in sorted((samples / "judgments").glob("*.akn.xml")):
        yield reference.with_name(reference.name.replace(".akn.xml", ".docx")), reference


def main(samples):
    counts = Counter()
    with TemporaryDirectory() as folder:
        for word_file, reference in pairs(Path(samples), Path(folder)):
            for kind, right, detail in checks(word_file, reference):
                counts[kind, right] += 1
                if not right:
                    print(word_file.stem, kind, detail)
    for kind in sorted({kind for kind, _ in counts}):
        right, every = counts[kind, True], counts[kind, True] + counts[kind, False]
        print(f"{kind:34} {right:5} of {every:5} {right / every:7.1%}")


if __name__ == "__main__":
    main(*sys.argv[1:])
