"""Installing, running and watching a built app, on any of the three systems."""

import ctypes
import os
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

LISTING = r"Software\Microsoft\Windows\CurrentVersion\Uninstall\argdesk"
_SECONDS = 300


class App:
    def __init__(self, folder, home, work):
        self.folder, self.home, self.work = folder, home, work
        programs = folder / "Contents" / "MacOS" if folder.suffix == ".app" else folder
        self.window_program = programs / ("argdesk.exe" if sys.platform == "win32" else "argdesk")
        self.program = programs / "argdesk-cli.exe" if sys.platform == "win32" else self.window_program
        # Nothing of the builder's Python, Qt or settings may stand in for what the app lacks.
        foreign = ("PYTHON", "QT_", "XDG_", "ORT_", "LD_LIBRARY", "VIRTUAL_ENV", "WINEPATH")
        self.environment = {key: value for key, value in os.environ.items() if not key.startswith(foreign)}
        self.environment |= dict.fromkeys(
            ("HOME", "LOCALAPPDATA", "WIN_PD_OVERRIDE_LOCAL_APPDATA"), str(home)
        )
        if sys.platform == "win32":
            self.environment["PATH"] = os.path.expandvars(r"%SYSTEMROOT%\system32")
        home.mkdir()
        work.mkdir()

    def run(self, *words, status=0):
        """What a command printed, with its notices."""
        with self._start(self.program, words, subprocess.PIPE) as process:
            printed = process.communicate(timeout=_SECONDS)[0].decode(errors="replace")
        assert process.returncode == status and "Traceback" not in printed, printed
        return printed

    @contextmanager
    def window(self, *words):
        """Gives the running process, and fails afterwards if it stopped or reported an error."""
        log = self.work / "window.log"
        with log.open("wb") as output, self._start(self.window_program, words, output) as process:
            try:
                yield process
                assert process.poll() is None
            finally:
                process.kill()
                print(printed := log.read_text(errors="replace"))
        assert "Traceback" not in printed

    def _start(self, program, words, output):
        streams = {"stdin": subprocess.DEVNULL, "stdout": output, "stderr": subprocess.STDOUT}
        return subprocess.Popen([program, *words], cwd=self.work, env=self.environment, **streams)


def wait_for(condition):
    deadline = time.monotonic() + _SECONDS / 3
    while not condition():
        assert time.monotonic() < deadline, "it did not happen in time"
        time.sleep(0.2)


def titles(process):
    """Of its visible windows, on Windows or under X11. macOS tells only approved programs."""
    if sys.platform != "win32":
        search = ["xdotool", "search", "--all", "--onlyvisible", "--pid", str(process.pid), "--name", "."]
        search += ["getwindowname", "%@"]
        return subprocess.run(search, capture_output=True, text=True, check=False).stdout.splitlines()
    found, user = [], ctypes.windll.user32

    @ctypes.WINFUNCTYPE(ctypes.c_int, ctypes.c_void_p, ctypes.c_void_p)
    def note(handle, _):
        window, owner, title = ctypes.c_void_p(handle), ctypes.c_ulong(), ctypes.create_unicode_buffer(500)
        user.GetWindowThreadProcessId(window, ctypes.byref(owner))
        if owner.value == process.pid and user.IsWindowVisible(window):
            user.GetWindowTextW(window, title, len(title))
            found.append(title.value)
        return True

    user.EnumWindows(note, None)
    return found


def registered(key, name=""):
    """A value in this user's part of Windows' registry, or None."""
    import winreg

    try:
        with winreg.OpenKey(winreg.HKEY_CURRENT_USER, key) as opened:
            return winreg.QueryValueEx(opened, name)[0]
    except FileNotFoundError:
        return None


def install(installer):
    """Gives the folder that it chose."""
    assert not registered(LISTING, "InstallLocation"), (
        "argdesk is installed here, and the test would remove it"
    )
    subprocess.run([installer, "/S"], check=True)
    return Path(registered(LISTING, "InstallLocation"))


def uninstall(folder):
    # The uninstaller hands over to a copy of itself, and returns at once.
    subprocess.run([folder / "uninstall.exe", "/S"], check=True)
    wait_for(lambda: not registered(LISTING, "InstallLocation"))
