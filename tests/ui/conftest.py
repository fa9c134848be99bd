import pytest
from PySide6.QtCore import QEvent, QSettings, Qt
from PySide6.QtWidgets import QApplication, QDialog

from argdesk.ui import app, theme
from argdesk.ui.jobs import JobRunner
from argdesk.ui.window.main_window import MainWindow
from tests.ui.driver import Driver, open_windows


@pytest.fixture(scope="session")
def application(qapp):
    qapp.setAttribute(Qt.ApplicationAttribute.AA_DontUseNativeDialogs)
    QSettings.setDefaultFormat(QSettings.Format.IniFormat)
    app.prepare(qapp)
    return qapp


@pytest.fixture(autouse=True)
def fresh_settings(application, home):
    QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, str(home))
    yield
    if theme.chosen() != "system":
        theme.choose("system")


@pytest.fixture
def user(qtbot, fresh_settings):
    """Somebody at a new, empty window."""
    window = MainWindow.new()
    window.resize(1840, 1000)
    driver = Driver(qtbot, window)
    yield driver
    driver.stop_answering()
    for dialog in QApplication.topLevelWidgets():
        if isinstance(dialog, QDialog) and dialog.isVisible():
            dialog.reject()
    for window in open_windows():
        for runner in window.findChildren(JobRunner):
            runner.stop()
        window.session.file.track(None, None, window.session.case)
        window.close()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
