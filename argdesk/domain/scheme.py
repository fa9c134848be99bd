"""Argumentation schemes: patterns of reasoning, with the questions that test them."""

import re
from dataclasses import dataclass

VARIABLE = re.compile(r"\{([^{}]+)\}")


@dataclass(frozen=True, slots=True)
class Scheme:
    """Its forms and questions may name variables in braces: "{expert} asserts the claim"."""

    name: str
    premises: tuple[str, ...] = ()
    """The form of each premise slot."""
    conclusion: str = ""
    questions: tuple[str, ...] = ()
    aifdb_id: str = ""

    @property
    def variables(self) -> tuple[str, ...]:
        forms = (*self.premises, self.conclusion, *self.questions)
        return tuple(dict.fromkeys(name for form in forms for name in VARIABLE.findall(form)))
