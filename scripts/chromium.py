"""Find the Chromium that the browser tests drive. Run as a script, install one if need be."""

import os
import platform
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

from playwright.sync_api import sync_playwright

_USUAL_NAMES = (
    "chromium",
    "chromium-browser",
    "google-chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
)
_APT_COMMANDS = (
    ("apt-get", "update"),
    ("apt-get", "install", "--yes", "--no-install-recommends", "chromium", "fonts-dejavu-core"),
)
_PLAYWRIGHT_COMMANDS = ((sys.executable, "-m", "playwright", "install", "chromium"),)


def find_chromium() -> str | None:
    """The browser's path. Where $CHROMIUM is set, no other browser will do."""
    if chosen := os.environ.get("CHROMIUM"):
        return shutil.which(chosen)
    for name in _USUAL_NAMES:
        if path := shutil.which(name):
            return path
    # Playwright starts once a thread, and the caller may have started it on this one.
    with ThreadPoolExecutor() as pool:
        return pool.submit(_playwrights_copy).result()


def main() -> None:
    if find_chromium():
        return
    if chosen := os.environ.get("CHROMIUM"):
        sys.exit(f"CHROMIUM is set to {chosen}, which is not a program.")
    print("The browser tests need Chromium. Installing it.", flush=True)
    installers = [_APT_COMMANDS] if _is_root_on_debian() else []
    for commands in (*installers, _PLAYWRIGHT_COMMANDS):
        if all(subprocess.call(command) == 0 for command in commands) and find_chromium():
            return
    sys.exit(
        "Chromium could not be installed. Install Chromium or Google Chrome yourself,"
        " and set CHROMIUM to its path if it is not on PATH."
    )


def _playwrights_copy() -> str | None:
    with sync_playwright() as playwright:
        return shutil.which(playwright.chromium.executable_path)


def _is_root_on_debian() -> bool:
    """Debian itself: on Ubuntu the package is only a stub for a snap."""
    try:
        return platform.freedesktop_os_release()["ID"] == "debian" and os.geteuid() == 0
    except OSError:
        return False


if __name__ == "__main__":
    main()
