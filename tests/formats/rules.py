"""What Araucaria and OVA3 demand of a file."""

import json
import re
from collections import Counter

from lxml import etree

from argdesk.formats.aml.markers import NODE_CLASS


def assert_araucaria_opens(data):
    """The rules that its DTD does not state."""
    assert data.startswith(b"<?xml") and b'<!DOCTYPE ARG SYSTEM "argument.dtd">' in data[:100]
    root = etree.fromstring(data)
    units = (root.findtext("TEXT") or "").encode("utf-16-le")
    names = {name.text for name in root.iterfind("SCHEMESET/SCHEME/NAME")}
    for prop in root.iter("PROP"):
        words, offset = prop.findtext("PROPTEXT"), int(prop.find("PROPTEXT").get("offset"))
        assert words.strip() and prop.get("identifier") not in (None, "DummyRoot")
        if offset != -1:
            assert prop.get("missing") == "no" and not words[0].isspace()
            assert units[2 * offset :].startswith(words.encode("utf-16-le"))
        assert {tag.get("scheme") for tag in prop.iter("INSCHEME")} <= names
        assert max(Counter(role.get("class") for role in prop.iter("ROLE")).values()) == 1
    assert all(len(group) == 1 for group in root.iter("CA"))


def as_araucaria_saves(data):
    """It drops processing instructions, and gives every statement its default roles after ours."""
    root = etree.fromstring(data, etree.XMLParser(remove_pis=True, remove_blank_text=True))
    for prop in root.iter("PROP"):
        roles = {role.get("class"): role for role in prop.iter("ROLE")}
        defaults = {
            "wigmoreFact": "none",
            "addedNegation": "no",
            "toulmin": "data",
            "wigmore": "evidenceTestAffirm",
        }
        for name in defaults.keys() - roles.keys():
            roles[name] = etree.Element("ROLE", {"class": name, "element": defaults[name]})
            roles[NODE_CLASS].addnext(roles[name])
    for group in root.iter("LA"):
        for role in group.xpath("AU/PROP/ROLE[@class='toulmin'][@element='data']")[1:]:
            role.set("element", "warrant")
    return etree.tostring(root)


def assert_ova_loads(data):
    value = json.loads(data)
    graph, view, text = value["AIF"], value["OVA"], value["text"]
    types = {node["nodeID"]: node["type"] for node in graph["nodes"]}
    assert len(types) == len(graph["nodes"]) and all(isinstance(key, str) for key in types)
    assert view["nodes"] and [node["nodeID"] for node in view["nodes"]] == list(types)
    assert all({"visible", "x", "y", "timestamp"} <= node.keys() for node in view["nodes"])
    assert {"firstname", "surname", "url"} <= view.keys()
    assert [edge["edgeID"] for edge in graph["edges"]] == list(range(1, len(graph["edges"]) + 1))
    ends = [(edge["fromID"], edge["toID"]) for edge in graph["edges"]]
    assert ends == [(edge["fromID"], edge["toID"]) for edge in view["edges"]]
    assert {end for pair in ends for end in pair} <= types.keys()
    schemes = {row["nodeID"]: row["schemeID"] for row in graph["schemefulfillments"]}
    assert all(isinstance(schemes[key], str) for key, kind in types.items() if kind in ("RA", "CA"))
    assert isinstance(graph["participants"], list) and isinstance(graph["locutions"], list)
    opening = r'<span class="highlighted" id="node([^"<>]+)">'
    highlighted = re.findall(opening, text)
    assert len(highlighted) == len(set(highlighted)) == text.count("</span>")
    assert not text or {key for key, kind in types.items() if kind == "I"} <= set(highlighted)
    assert "<" not in re.sub(f"{opening}|</span>|<br>", "", text)
