"""Finds and starts a Chromium that talks to nothing but this machine."""

import os
import shutil
from pathlib import Path

from playwright.sync_api import Browser, Error, Playwright

from phoneworld.errors import MachineryFault

VARIABLE = "PHONEWORLD_CHROMIUM"
NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
QUIET = (
    *("--no-first-run", "--no-pings", "--no-proxy-server", "--disable-quic", "--disable-sync"),
    *("--disable-background-networking", "--disable-component-update", "--disable-domain-reliability"),
    # With the older ~NOTFOUND, Chromium still asks the system for a route to the internet.
    "--host-resolver-rules=MAP * ^NOTFOUND, EXCLUDE 127.0.0.1",
)
# Without these, a frame's pixels depend on the host's graphics and font settings, and on the frame before.
REPEATABLE = (
    *("--disable-gpu", "--disable-partial-raster", "--disable-checker-imaging"),
    *("--disable-lcd-text", "--font-render-hinting=none", "--force-color-profile=srgb"),
)


def find_chromium(playwright: Playwright) -> str | None:
    """None stands for Playwright's own."""
    if named := os.environ.get(VARIABLE):
        if found := shutil.which(Path(named).expanduser()):
            return str(found)
        raise MachineryFault(f"{VARIABLE} is {named!r}, which is not a program")
    if on_path := next(filter(None, map(shutil.which, NAMES)), None):
        return on_path
    if Path(playwright.chromium.executable_path).is_file():
        return None
    raise MachineryFault(
        f"no Chromium was found: install your system's, run `playwright install chromium`, or set {VARIABLE}"
    )


def launch(playwright: Playwright) -> Browser:
    program = find_chromium(playwright)
    try:
        return playwright.chromium.launch(executable_path=program, args=[*QUIET, *REPEATABLE])
    except Error as error:
        raise MachineryFault(f"{program or 'Chromium'} did not start: {error.message[:600]}") from None
