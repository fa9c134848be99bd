"""A damaged file gives a clear error, or a valid case that every writer takes."""

import json
import os
import random
import re
from contextlib import suppress
from copy import deepcopy
from pathlib import Path

import pytest
from lxml import etree

from argdesk.domain.errors import InputError
from argdesk.domain.validation import check
from argdesk.export import file_formats
from argdesk.files.opening import MAP_SUFFIXES, open_case
from argdesk.formats import case_file

SAMPLES = {path.name: path.read_bytes() for path in (Path(__file__).parent / "samples").iterdir()}
EVERY_FIELD = case_file.decode(SAMPLES["version-1.argdesk"])
SAMPLES |= {
    f"ours{f.suffix}": file_formats.write_map(EVERY_FIELD, f.name).data
    for f in file_formats.MAP_FORMATS.values()
    if f.suffix in MAP_SUFFIXES
}
ROUNDS = int(os.environ.get("FUZZ_ROUNDS", "120"))
ODD_VALUES = (
    None,
    True,
    -1,
    0,
    1,
    10**30,
    1.5,
    "",
    "1",
    "late",
    "RA",
    "<![x",
    "\0",
    [],
    [[]],
    [{}],
    {},
    {"id": 1},
)


def damage_bytes(data, chance):
    start = chance.randrange(len(data))
    end = chance.choice([start + 1, start + 30, len(data)])
    return data[:start] + chance.choice([b"", chance.randbytes(2), data[start:end] * 2]) + data[end:]


def damage_json(text, chance):
    value = json.loads(text)
    places, waiting = [], [value]
    while waiting:
        holder = waiting.pop()
        for key in holder if isinstance(holder, dict) else range(len(holder)):
            places.append((holder, key))
            waiting += [holder[key]] if isinstance(holder[key], dict | list) else []
    holder, key = chance.choice(places)
    other, other_key = chance.choice(places)
    if chance.random() < 0.25:
        del holder[key]
    else:
        holder[key] = deepcopy(chance.choice([*ODD_VALUES, *[other[other_key]] * 5]))
    return json.dumps(value)


def damage_xml(data, chance):
    root = etree.fromstring(data)
    elements = list(root.iterdescendants(etree.Element))
    element = chance.choice(elements)
    marks = root.xpath("//ROLE[starts-with(@element, '{')]")
    match chance.randrange(5):
        case 0:
            element.getparent().remove(element)
        case 1:
            chance.choice(elements).append(deepcopy(element))
        case 2 if marks:
            mark = chance.choice(marks)
            mark.set("element", damage_json(mark.get("element"), chance))
        case 3 if element.attrib:
            element.set(chance.choice(element.keys()), chance.choice(["", "-5", "9" * 30, "yes", "{}", "²"]))
        case _:
            element.text = chance.choice(["", " ", "other words"])
    return etree.tostring(root)


@pytest.mark.parametrize("name", sorted(SAMPLES))
def test_damage_gives_an_error_or_a_valid_case(name, tmp_path):
    chance, data, path = random.Random(name), SAMPLES[name], tmp_path / name
    opened = 0
    for _ in range(ROUNDS):
        if chance.random() < 0.25 or name.endswith(".argdown"):
            path.write_bytes(damage_bytes(data, chance))
        else:
            path.write_bytes(
                damage_xml(data, chance) if data[:1] == b"<" else damage_json(data, chance).encode()
            )
        try:
            case = open_case(path).case
        except InputError as error:
            assert re.fullmatch(r"[a-z][^\n]{9,}", str(error))
            continue
        opened += 1
        check(case)
        assert case_file.decode(case_file.encode(case)) == case
        for format_name in file_formats.MAP_FORMATS:
            with suppress(InputError):
                file_formats.write_map(case, format_name)
    assert 0 < opened < ROUNDS
