"""Wigmore's kinds of evidence, and degrees of belief and force, under the names that AML gives them."""

from enum import StrEnum
from typing import NamedTuple

_DEFENCE = "Def"


class Evidence(StrEnum):
    TESTIMONY = "evidenceTestAffirm"
    TESTIMONY_DENYING = "evidenceTestNeg"
    CIRCUMSTANCE = "evidenceCircumAffirm"
    CIRCUMSTANCE_DENYING = "evidenceCircumNeg"
    EXPLANATORY = "explanatory"
    CORROBORATIVE = "corroborative"


EVIDENCE_NAMES = {
    Evidence.TESTIMONY: "Testimony or assertion",
    Evidence.TESTIMONY_DENYING: "Testimony that denies",
    Evidence.CIRCUMSTANCE: "Circumstance",
    Evidence.CIRCUMSTANCE_DENYING: "Circumstance that denies",
    Evidence.EXPLANATORY: "Explains away",
    Evidence.CORROBORATIVE: "Corroborates",
}
BELIEFS = ("Strong belief", "Belief", "Doubt", "Disbelief", "Strong disbelief")
FORCES = (
    *("Conclusive", "Strong", "Provisional", "Doubt", "Strong inference", "Weak inference", "No inference"),
    *("Strongly supports", "Supports", "Detracts", "Strongly detracts"),
)


class WigmoreRole(NamedTuple):
    evidence: Evidence
    defence: bool
    """Offered by the defence."""

    @classmethod
    def named(cls, name: str) -> "WigmoreRole":
        kind = name.removesuffix(_DEFENCE)
        return cls(next((one for one in Evidence if one == kind), Evidence.TESTIMONY), kind != name)

    @property
    def name(self) -> str:
        """The role as `Statement.wigmore_role` holds it."""
        if self.defence:
            return self.evidence.value + _DEFENCE
        return "" if self.evidence is Evidence.TESTIMONY else self.evidence.value
