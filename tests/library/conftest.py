import pytest

from argdesk.library.store import open_library
from tests.library import fiction


@pytest.fixture
def library(tmp_path, tmp_path_factory):
    """Cases 0 to 23 are reviewed and labelled, and 24 to 27 are not. Case n has the id n + 1."""
    with open_library(fiction.copy_to(tmp_path / "fiction.arglib", tmp_path_factory)) as opened:
        yield opened


@pytest.fixture
def empty(tmp_path):
    with open_library(tmp_path / "empty.arglib", create=True) as opened:
        yield opened
