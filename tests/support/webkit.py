"""WebKitGTK, which shares its engine with Safari, on a display of its own."""

import os
import shutil
import subprocess
from contextlib import contextmanager

import pytest
from selenium.webdriver import WebKitGTK, WebKitGTKOptions, WebKitGTKService

from service.store.postgres.tether import Tether


@contextmanager
def _display(program):
    command = [program, "-displayfd", "1", "-screen", "0", "800x1000x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as xvfb:
        tether = Tether(xvfb.pid, "TERM")
        try:
            number = xvfb.stdout.readline().strip()
            assert number, "Xvfb did not start"
            yield f":{number}"
        finally:
            xvfb.terminate()
            xvfb.wait()
            tether.release()


@contextmanager
def webkit(home):
    """A Selenium driver. Whatever the browser stores goes under `home`."""
    driver, xvfb = shutil.which("WebKitWebDriver"), shutil.which("Xvfb")
    if not (driver and xvfb):
        stop = pytest.fail if os.environ.get("CAIRN_REQUIRE_BROWSER") else pytest.skip
        stop("The WebKit test needs Debian's webkit2gtk-driver and xvfb.")
    with _display(xvfb) as display, pytest.MonkeyPatch.context() as patch:
        # Given the driver's path, Selenium does not run its Manager. These would keep that offline and quiet.
        patch.setenv("SE_OFFLINE", "true")
        patch.setenv("SE_AVOID_STATS", "true")
        environment = {
            "PATH": os.environ["PATH"],
            "HOME": str(home),
            "DISPLAY": display,
            "NO_AT_BRIDGE": "1",
            "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
        }
        with WebKitGTK(WebKitGTKOptions(), WebKitGTKService(driver, env=environment)) as browser:
            yield browser
