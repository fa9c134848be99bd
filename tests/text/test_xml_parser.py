from io import BytesIO

import pytest

from argdesk.text import xml_parser
from argdesk.text.xml_parser import XmlError, parse_xml, stream_xml


@pytest.mark.parametrize("closed", [True, False])
def test_depth_is_limited_even_where_libxml2_would_go_on(closed, monkeypatch):
    monkeypatch.setattr(xml_parser, "_DEEPEST_HUGE", 256)
    assert parse_xml("<a>" * 256 + "</a>" * 256, huge=True).tag == "a"
    with pytest.raises(XmlError) as raised:
        parse_xml("<a>" * 257 + ("</a>" * 257 if closed else ""), huge=True)
    assert raised.value.too_deep


@pytest.mark.parametrize("source", ["<a>\n<b>", "\n", "\nwords"])
def test_damage_is_not_taken_for_depth(source):
    with pytest.raises(XmlError) as raised:
        parse_xml(source, huge=True)
    assert not raised.value.too_deep and raised.value.line == 2


def test_only_a_stream_expands_the_entities_of_its_own_file():
    data = b'<!DOCTYPE a [<!ENTITY e "words">]><a>&e;</a>'
    assert parse_xml(data).text is None
    assert [element.text for element in stream_xml(BytesIO(data))] == ["words"]
