import pytest

from argdesk.text.encodings import DecodedText, decode

PLAIN = "The tenant gave notice in May and the landlord took no step until the autumn. " * 250


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-16-le", "utf-16-be", "cp1252", "mac-roman"])
def test_a_judgment_comes_back_from_each_encoding(encoding):
    text = "The court’s answer under § 40 was that “the notice came too late” to be of use. " * 5 + PLAIN
    assert decode(text.encode(encoding)).text == text


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_one_sign_far_into_a_long_text_is_read_right(encoding):
    text = f"{PLAIN}The claim is for £12,400. {PLAIN}"
    assert decode(text.encode(encoding)).text == text


def test_a_page_is_read_in_the_encoding_that_it_declares():
    page = f'<html><head><meta charset="windows-1250"><p>{PLAIN} Mr Kovač left.'
    assert decode(page.encode("cp1250")).text == page


def test_the_notice_shows_the_words_that_are_in_doubt():
    (notice,) = decode(f"{PLAIN}The court’s answer to Mr Kovač was “no”.".encode("cp1250")).notices
    assert "not in Unicode" in notice
    assert "Kova" in notice
    assert "court’s" in notice
    assert "save the file as UTF-8" in notice


def test_the_notice_shows_a_lone_sign_with_its_number():
    (notice,) = DecodedText("The claim under ¤ 40 fails.", "Windows-1252").notices
    assert "it has: ¤ 40." in notice
