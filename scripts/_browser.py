"""Finds a Chromium and a Firefox for the browser tests, or installs them."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

#: Chromium without its windows, which takes far less time to open a page.
_LIGHTEST = "chromium-headless-shell"
_COMMANDS = [_LIGHTEST, "chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "microsoft-edge"]
_PLACES = [
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "/Applications/Microsoft Edge.app/Contents/MacOS/Microsoft Edge",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
    r"C:\Program Files (x86)\Microsoft\Edge\Application\msedge.exe",
]
_FIREFOXES = [
    "firefox-esr",
    "firefox",
    "/Applications/Firefox.app/Contents/MacOS/firefox",
    r"C:\Program Files\Mozilla Firefox\firefox.exe",
]
_ASK_PLAYWRIGHT = (
    "from playwright.sync_api import sync_playwright\n"
    "with sync_playwright() as playwright: print(playwright.chromium.executable_path)"
)


def find(python):
    """TINKERTABLE_BROWSER, if set, is the only place looked in."""
    chosen = os.environ.get("TINKERTABLE_BROWSER")
    if chosen:
        return shutil.which(chosen)
    found = next(filter(None, map(shutil.which, _COMMANDS + _PLACES)), None)
    if found:
        return found
    asked = subprocess.run([python, "-c", _ASK_PLAYWRIGHT], stdout=subprocess.PIPE, check=False)
    own = asked.stdout.decode().strip()
    return own if own and Path(own).exists() else None


def find_firefox():
    return next(filter(None, map(shutil.which, _FIREFOXES)), None)


def from_debian():
    """The packages to ask for, where a browser is missing."""
    has_chromium = os.environ.get("TINKERTABLE_BROWSER") or any(map(shutil.which, _COMMANDS))
    return ([] if has_chromium else [_LIGHTEST]) + ([] if find_firefox() else ["firefox-esr"])


def provide(python):
    if not (find(python) or os.environ.get("TINKERTABLE_BROWSER")):
        print("Installing a browser for the tests.", file=sys.stderr, flush=True)
        subprocess.call([python, "-m", "playwright", "install", "chromium"])
