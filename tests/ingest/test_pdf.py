import hashlib
import textwrap

import pypdfium2 as pdfium
import pytest

from argdesk.domain.document import BlockKind
from argdesk.domain.errors import InputError, PasswordNeeded
from tests.ingest.judgment import PARAGRAPHS, numbers, sentences, texts
from tests.ingest.writers import lines_at, pdf, picture, text_at

STAMP = text_at(90, 20, "Case 4:08-cv-02214 Document 27 Filed 02/03/09 Page 1 of 2", 10)
PLEADING = [
    "1. The defendant moved to dismiss, and for the",
    "reasons that are given below we find the motion",
    "is denied.",
    "2. Costs are reserved.",
]


def scanned(content):
    bitmap = pdfium.PdfDocument(pdf([content]))[0].render(scale=2, grayscale=True)
    return picture(bitmap.to_numpy().tobytes(), bitmap.width, bitmap.height)


@pytest.mark.parametrize("x", [40, 560])
def test_margin_line_numbers_go_and_paragraph_numbers_stay(read, x):
    margin = lines_at(x, 72, [f"{line:2}" for line in range(1, 29)], leading=24)
    document = read(pdf([margin + lines_at(90, 72 + 11 * 24, PLEADING, leading=24)]), ".pdf")
    assert texts(document) == [" ".join(PLEADING[:3]), PLEADING[3]]
    assert numbers(document) == ["1", "2"]


def test_paragraph_numbers_in_the_margin_are_not_line_numbers(read):
    page = "".join(
        text_at(40, 40 + 36 * number, str(number))
        + lines_at(90, 40 + 36 * number, ["The appeal on this ground has to", "fail."])
        for number in range(1, 19)
    )
    assert numbers(read(pdf([page]), ".pdf")) == [str(number) for number in range(1, 19)]


@pytest.mark.parametrize("head_on_first_page", [True, False])
def test_a_sentence_runs_past_footnotes_and_running_heads(read, head_on_first_page):
    head = text_at(220, 50, "MARLOW v. UTOPIA", 10)
    first = lines_at(
        72,
        600,
        ["The claim is old.  Time ran from the day of the", "refusal, and so the claim that he brought was"],
    )
    first += (
        text_at(194.5, 596, "1", 7)
        + text_at(72, 680, "1", 6)
        + text_at(78, 684, "See the long account of it that is", 9)
    )
    second = lines_at(72, 100, ["not barred by the statute when he brought it to", "the court. It succeeds."])
    second += "72 130 m 200 130 l S\n" + text_at(72, 684, "given in Quill.", 9)
    pages = [
        head * head_on_first_page + first + text_at(300, 750, "- 41 -"),
        head + second + text_at(300, 750, "- 42 -"),
    ]
    document = read(pdf(pages), ".pdf")
    assert sentences(document) == [
        "The claim is old.[1]",
        "Time ran from the day of the refusal, and so the claim that he brought was not barred by the "
        "statute when he brought it to the court.",
        "It succeeds.",
        "See the long account of it that is given in Quill.",
    ]
    assert texts(document, BlockKind.FOOTNOTE) == ["[1] See the long account of it that is given in Quill."]
    labels = [document.page_at(document.text.index(word)).label for word in ("was", "not", "See", "given")]
    assert labels == ["41", "42", "41", "42"]


def test_hyphens_at_line_ends(read):
    lines = ["The limit that was set was propor-", "tionate to the aim of the cross-", "examination."]
    expected = "The limit that was set was proportionate to the aim of the cross-examination."
    assert read(pdf([lines_at(72, 100, lines)]), ".pdf").text == expected


def test_two_columns_are_read_in_turn_whatever_the_order_in_the_file(read):
    lines = textwrap.wrap(PARAGRAPHS[5] + PARAGRAPHS[13][2:], 36)
    half = len(lines) // 2
    page = lines_at(320, 100, lines[half:], 10, 12) + lines_at(72, 100, lines[:half], 10, 12)
    assert read(pdf([page]), ".pdf").text == PARAGRAPHS[5] + PARAGRAPHS[13][2:]


def test_stamps_and_overprinting_are_left_out(read):
    body = text_at(72, 300, "The motion is denied.") + text_at(72.2, 300, "The motion is denied.")
    page = STAMP + text_at(30, 310, "COPY", turned=True) + body
    assert read(pdf([page]), ".pdf").text == "The motion is denied."


def test_a_page_set_sideways_is_read(read):
    page = "".join(text_at(100 + 14 * row, 700, line, turned=True) for row, line in enumerate(PLEADING))
    assert numbers(read(pdf([page]), ".pdf")) == ["1", "2"]


@pytest.mark.usefixtures("no_tesseract")
def test_scans_that_cannot_be_read_are_named(read):
    scan = STAMP + scanned(lines_at(90, 200, PLEADING))
    with pytest.raises(InputError, match=r"pages 1–2 .* scanned.* install Tesseract"):
        read(pdf([scan, scan]), ".pdf")
    (notice,) = read(pdf([lines_at(90, 200, PLEADING), scan, ""]), ".pdf").notices
    assert notice.startswith("Page 2 of the file is scanned")
    assert "install Tesseract" in notice


@pytest.mark.usefixtures("tesseract")
def test_a_scan_is_recognised_and_marked_so(read):
    document = read(pdf([STAMP + scanned(lines_at(90, 200, PLEADING, leading=24) * 2)]), ".pdf")
    assert "we find the motion is denied." in document.text
    assert "Filed" not in document.text
    assert document.pages[0].recognised
    assert "Page 1 of the file is scanned" in document.notices[0]


@pytest.mark.usefixtures("no_tesseract")
def test_text_that_other_software_recognised_is_marked_so(read):
    lines = lines_at(90, 200, PLEADING)
    document = read(pdf([scanned(lines) + "3 Tr " + lines]), ".pdf")
    assert numbers(document) == ["1", "2"]
    assert document.pages[0].recognised


def _rc4(key, data):
    box, j = list(range(256)), 0
    for i in range(256):
        j = (j + box[i] + key[i % len(key)]) % 256
        box[i], box[j] = box[j], box[i]
    j, out = 0, bytearray()
    for i, byte in enumerate(data, 1):
        i %= 256
        j = (j + box[i]) % 256
        box[i], box[j] = box[j], box[i]
        out.append(byte ^ box[(box[i] + box[j]) % 256])
    return bytes(out)


def locked(content, password):
    """One page under revision 2 of the standard security handler."""
    padding = bytes.fromhex("28bf4e5e4e758a4164004e56fffa01082e2e00b6d0683e802f0ca9fe6453697a")
    owner = bytes(32)
    key = hashlib.md5((password + padding)[:32] + owner + b"\xff" * 4 + b"i").digest()[:5]
    handler = f"/Filter /Standard /V 1 /R 2 /P -1 /O <{owner.hex()}> /U <{_rc4(key, padding).hex()}>"
    stream_key = hashlib.md5(key + bytes([5, 0, 0, 0, 0])).digest()[:10]
    plain = pdf([content], f"/Encrypt << {handler} >> /ID [(i) (i)]")
    return plain.replace(content.encode(), _rc4(stream_key, content.encode()))


def test_a_locked_file_asks_for_its_password(read):
    data = locked(text_at(72, 300, "It fails."), b"sesame")
    with pytest.raises(PasswordNeeded, match="locked"):
        read(data, ".pdf")
    with pytest.raises(PasswordNeeded, match="wrong"):
        read(data, ".pdf", password="barley")
    assert read(data, ".pdf", password="sesame").text == "It fails."


def test_a_running_head_goes_though_no_space_parts_it_from_the_text(read):
    words = [
        f"the {noun} was put before the court and"
        for noun in ["deed", "will", "note", "bill", "lease", "map", "plan", "writ"]
    ]
    pages = [lines_at(72, 60, ["MARLOW v. UTOPIA", *part]) for part in (words[:4], words[4:])]
    assert read(pdf(pages), ".pdf").text == " ".join(words)


def test_a_browser_s_time_and_address_go_even_from_a_single_page(read):
    head, foot = (
        text_at(30, 22, "1/2/27, 10:33 AM Order", 8),
        text_at(30, 775, "file:///home/ann/a.html 1/1", 8),
    )
    assert (
        read(pdf([head + text_at(72, 300, "The motion is denied.") + foot]), ".pdf").text
        == "The motion is denied."
    )


LINE = "The tenant gave notice by word of mouth and the landlord did not reply to"


def test_a_level_watermark_is_left_out(read):
    page = lines_at(72, 100, [LINE] * 20) + text_at(110, 250, "UNOFFICIAL COPY", size=44)
    assert read(pdf([page]), ".pdf").text == " ".join([LINE] * 20)


@pytest.mark.usefixtures("no_tesseract")
def test_a_garbled_text_layer_is_named_as_unreadable(read):
    shifted = "".join(
        chr(ord(letter) - 29) if letter.isalpha() else letter for letter in LINE.replace("y", "i")
    )
    with pytest.raises(InputError, match="garbled"):
        read(pdf([lines_at(72, 100, [shifted] * 20)]), ".pdf")


def test_a_caption_page_loses_its_margin_numbers_despite_a_wide_stamp(read):
    margin = lines_at(60, 80, [str(number) for number in range(1, 29)], leading=24)
    stamp = text_at(20, 20, "Case 1:32-cv-9 Document 4 Filed 04/09/32 Page 1 of 1")
    caption = lines_at(200, 296, ["UNITED STATES DISTRICT COURT", "DISTRICT OF UTOPIA"], leading=24)
    parties = lines_at(100, 368, ["ANN DREW,", "Plaintiff,", "v.", "BO FOX,", "Defendant."], leading=24)
    document = read(pdf([stamp + margin + caption + parties]), ".pdf")
    assert (document.title, document.court) == (
        "ANN DREW v. BO FOX",
        "UNITED STATES DISTRICT COURT DISTRICT OF UTOPIA",
    )
    assert not any(map(str.isdigit, document.text))


@pytest.mark.parametrize("form", ["¶{}", "¶ {}"])
def test_pilcrows_in_the_margin_number_whole_paragraphs(read, form):
    page = "".join(
        text_at(50, y, form.format(number))
        + text_at(126, y, LINE[:60] + " Governor")
        + lines_at(90, y + 26, [f"Ash and {LINE[4:]}", "it."], leading=26)
        for number, y in enumerate((100, 178, 256), 1)
    )
    document = read(pdf([page]), ".pdf")
    assert [block.number for block in document.blocks] == ["1", "2", "3"]


@pytest.mark.parametrize("form", ["{}", "¶{}", "¶ {}"])
def test_paragraph_numbers_in_the_right_margin_leave_the_sentence(read, form):
    lines = [LINE[:56], LINE[57:] + " it for a year or more, as he admits", "today."]
    page = "".join(
        lines_at(72, 60 * number, lines) + text_at(540, 60 * number, form.format(number))
        for number in range(1, 6)
    )
    document = read(pdf([page]), ".pdf")
    assert numbers(document) == list("12345")
    assert document.text.count(LINE) == 5


@pytest.mark.usefixtures("no_tesseract")
@pytest.mark.parametrize("first", ["!", "À"])
def test_a_font_that_numbers_its_letters_as_they_come_is_garbled(read, first):
    codes = {letter: chr(ord(first) + at) for at, letter in enumerate(dict.fromkeys(LINE.replace(" ", "")))}
    with pytest.raises(InputError, match="garbled"):
        read(pdf([lines_at(72, 100, [LINE.translate(str.maketrans(codes))] * 20)]), ".pdf")
