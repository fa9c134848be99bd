"""The smoke test drives a built app from outside, and imports nothing of argdesk.

pytest packaging/smoke --app=dist/argdesk      or dist/argdesk.app, or dist/argdesk-VERSION-setup.exe
"""

from pathlib import Path

import pytest
from built_app import App, install, uninstall
from samples import write_judgments


def pytest_addoption(parser):
    parser.addoption("--app", type=Path, required=True, help="the app's folder, or Windows' installer")


@pytest.fixture(scope="session")
def installer(request):
    """None where a folder was given."""
    given = request.config.getoption("--app").resolve()
    return given if given.suffix == ".exe" else None


@pytest.fixture(scope="session")
def app(request, installer, tmp_path_factory):
    """With an empty home, and at work in a folder that holds a Word file and a PDF."""
    root = tmp_path_factory.mktemp("Zoë Şahin")
    folder = install(installer) if installer else request.config.getoption("--app").resolve()
    app = App(folder, root / "home", root / "work")
    write_judgments(app.work / "cases")
    yield app
    if installer and (folder / "uninstall.exe").exists():
        uninstall(folder)
