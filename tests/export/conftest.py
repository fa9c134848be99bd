import pytest


@pytest.fixture(autouse=True)
def fonts(qapp):
    """Qt measures no text without an application."""
