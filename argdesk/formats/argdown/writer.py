"""Writing Argdown."""

import json
import re

from argdesk.domain.argument import Inference, Relation, State
from argdesk.domain.case import Case
from argdesk.domain.display_names import SPEAKER_NAMES
from argdesk.formats.losses import WrittenFile, left_out
from argdesk.formats.statement_fields import PARTS_WRITTEN, SUGGESTED, short_names, statement_fields

_MARKUP = re.compile(r"[\\\[\]<>*_#@{}]|/(?=/)")
_SYMBOL_CODE = re.compile(r"\.(?=[AEOPv~^]\.)|:(?=[^:]+:)")
"""Such as .A. and :love:, which Argdown turns into symbols."""
_TAG = f" #{SUGGESTED}"
STAND_INS = _DENIAL, _BACKING, _UNDERCUT = (
    ("Not {0}", "{0} does not hold.", "-> [{0}]"),
    ("Sound {0}", "The inference of {0} is sound.", "+> <{0}>"),
    ("Not {0}", "The inference of {0} fails.", "_> <{0}>"),
)
"""The title, words and relation of the statements that are made for arguments to conclude."""


def write(case: Case) -> WrittenFile:
    names = short_names(case)
    parts = [f"===\ntitle: {_yaml(case.title)}\n==="] if case.title else []
    for key in case.reading_order:
        statement = case.statements[key]
        data = statement_fields(case, statement)
        if data.get("speaker", "") not in ("", SPEAKER_NAMES[statement.speaker]):
            data["side"] = statement.speaker.value
            if statement.speaker_name not in ("", data["speaker"]):
                data["name"] = statement.speaker_name
        tag = _TAG if data.pop("status", "") else ""
        parts.append(f"[{names[key]}]: {_escaped(statement.text)}{tag}" + (f" {_yaml(data)}" if data else ""))
    parts += (_argument(case, case.inferences[key], names) for key in names if key in case.inferences)
    text = "\n\n".join(parts if case.statements else [*parts, "# Nothing is mapped yet"])
    return WrittenFile(f"{text}\n".encode(), tuple(left_out(case, "Argdown", PARTS_WRITTEN)))


def _argument(case: Case, inference: Inference, names: dict[str, str]) -> str:
    """Premises and a conclusion. Any argument but plain support concludes a statement made for it."""
    name, target = names[inference.id], names[inference.target]
    suggested = [names[link.premise] for link in inference.links if link.state is State.SUGGESTED]
    data = {"scheme": inference.scheme, "suggestedPremises": suggested}
    heading = f"<{name}>: " + f"{'For' if inference.relation is Relation.SUPPORT else 'Against'} {target}"
    if inference.scheme or suggested:
        heading += (
            f"{_TAG if suggested else ''} {_yaml({key: value for key, value in data.items() if value})}"
        )
    supports = inference.relation is Relation.SUPPORT
    if inference.target in case.statements and supports:
        conclusion = f"[{target}]"
    else:
        stand_in = _BACKING if supports else _DENIAL if inference.target in case.statements else _UNDERCUT
        conclusion = "[{}]: {}\n    {}".format(*stand_in).format(target)
    premises = [f"({number}) [{names[key]}]" for number, key in enumerate(inference.premises, 1)]
    return "\n".join([heading, "", *premises, "----", f"({len(premises) + 1}) {conclusion}"])


def _escaped(text: str) -> str:
    escaped = " ".join(map(_escaped_word, text.replace("\0", " ").split())) or "(no words)"
    # After the title, a dash, a plus or a number could still open a relation or a list.
    return escaped if escaped[0].isalpha() or escaped[0] == "\\" else f"\\{escaped}"


def _escaped_word(word: str) -> str:
    escaped, markup = _MARKUP.subn(r"\\\g<0>", word)
    # Argdown reads whatever lies between two full stops or colons as one token, escapes included.
    return re.sub("[.:]" if markup else _SYMBOL_CODE, r"\\\g<0>", escaped)


def _yaml(value: object) -> str:
    """A value as YAML, escaped: Argdown ends data at a brace and front matter at ===, even in a string."""
    if isinstance(value, dict):
        return "{" + ", ".join(f"{name}: {_yaml(item)}" for name, item in value.items()) + "}"
    text = json.dumps(value, ensure_ascii=False)
    return re.sub("[{}=\x7f-\x9f\u2028\u2029\ufffe\uffff]", lambda match: f"\\u{ord(match[0]):04x}", text)
