"""Runs as the folder app starts, and stands in for large modules that are imported but never used.

SciPy imports its Fourier transforms and its solver of linear programmes, and nltk imports HTTPS.
"""

import sys
from types import ModuleType
from typing import NoReturn

_MISSING = (
    "scipy.fft._pocketfft.pypocketfft",
    "scipy.optimize._highspy._core",
    "scipy.optimize._highspy._highs_wrapper",
    "ssl",
)


class _Missing(ModuleType):
    """Gives any name that is imported from it, and fails when one is called."""

    def __getattr__(self, name: str) -> object:
        if name.startswith("__"):
            raise AttributeError(name)

        def fail(*_arguments: object, **_keywords: object) -> NoReturn:
            raise ImportError(f"{self.__name__} is left out of the folder app")

        return fail


sys.modules.update({name: _Missing(name) for name in _MISSING})
