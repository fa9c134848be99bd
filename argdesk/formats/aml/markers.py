"""What AML's reader and writer share: argdesk's markers, added statements, and data kept from import."""

import msgspec

from argdesk.domain.argument import Foreign
from argdesk.formats.json_parsing import as_type
from argdesk.formats.marks import Mark

# A ROLE of any class survives a re-save in Araucaria, one for each class.
NODE_CLASS = "argdeskNode"
CASE_CLASS = "argdeskCase"
CASE_INSTRUCTION = "argdesk"
"""The processing instruction that carries the case's mark in a file with no statement."""

DEFAULT_ROLES = {"wigmore": "evidenceTestAffirm", "wigmoreFact": "none", "addedNegation": "no"}
SUGGESTED_LABEL = "Machine-suggested"
SUGGESTED_LINK_LABEL = "Link machine-suggested"
BLANK = "(no words)"

# Statements that we add to make a tree. One that a colleague has reworded is read as theirs.
TOP = "The arguments of this case"
NEGATION = "That is not so"
SOUNDNESS = "This inference is sound"
NO_EXCEPTION = "It is not the case that"
"""The start of the linked premise that an undercut refutes, as Araucaria draws a Toulmin rebuttal."""


class Marker(msgspec.Struct, omit_defaults=True):
    """What the `NODE_CLASS` role of one PROP says."""

    added: bool = False
    id: str = ""
    """The same on every copy of a statement."""
    statement: Mark = {}
    speaker_owner: str = ""
    """The OWNER that only shows the speaker."""
    inference_id: str = ""
    inference: Mark = {}
    link: Mark = {}


class KeptOnStatement(msgspec.Struct, omit_defaults=True):
    identifier: str = ""
    roles: dict[str, str] = {}
    tutor: dict[str, str] | None = None


class KeptOnInference(msgspec.Struct, omit_defaults=True):
    uses: list[tuple[str, str]] = []
    """Scheme and `schid`: Araucaria lets one use span several inferences, and an inference have several."""
    labels: dict[str, str] = {}
    """Each premise's `supportlabel`, where a premise after the first has one."""


class KeptOnCase(msgspec.Struct, omit_defaults=True):
    edata: dict[str, str] = {}
    refuted_top: bool = False
    """The file's own top statement was refuted, and so stays at the top when it is saved back."""


def to_foreign(kept: msgspec.Struct) -> Foreign:
    # Through JSON, so that the value is the same once a case has been saved and opened.
    value = msgspec.json.decode(msgspec.json.encode(kept))
    return {"aml": value} if value else {}


def kept_on_statement(foreign: Foreign) -> KeptOnStatement:
    return as_type(foreign.get("aml", {}), KeptOnStatement)


def kept_on_inference(foreign: Foreign) -> KeptOnInference:
    return as_type(foreign.get("aml", {}), KeptOnInference)


def kept_on_case(foreign: Foreign) -> KeptOnCase:
    return as_type(foreign.get("aml", {}), KeptOnCase)
