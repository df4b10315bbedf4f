"""The process that drives Chromium for `BrowserPainter`: a line of JSON in, a line of JSON out.

It ends, with its browser, when its input closes. The system does that however the painter's process ends.
"""

import json
import os
import sys
import threading
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser, Error, sync_playwright

from phoneworld.errors import MachineryFault
from phoneworld.painters.chromium import launch
from phoneworld.painters.html_assets import ASSETS

FRAME_SECONDS = 120
PAGE = '<!doctype html><meta charset="utf-8"><link rel="stylesheet" href="screen.css"><body style="margin:0">'
LOAD_FONTS = "() => Promise.all([...document.fonts].map(font => font.load())).then(fonts => fonts.length)"
SHOW = "html => { document.body.innerHTML = html; return Promise.all([...document.images].map(i => i.decode())) }"


class Easel:
    """One page with the fonts loaded, which shows one painted screen after another."""

    def __init__(self, browser: Browser) -> None:
        self.page = browser.new_page(locale="zh-CN")
        self._devtools = self.page.context.new_cdp_session(self.page)
        with TemporaryDirectory(prefix="phoneworld-") as folder:
            for name, asset in ASSETS.items():
                Path(folder, name).write_bytes(asset.read())
            index = Path(folder, "index.html")
            index.write_text(PAGE, encoding="utf-8")
            self.page.goto(index.as_uri(), timeout=FRAME_SECONDS * 1000)
            self.page.evaluate(LOAD_FONTS)

    def screenshot(self, html: str, width: int, height: int) -> str:
        """A PNG in base64."""
        if self.page.viewport_size != {"width": width, "height": height}:
            self.page.set_viewport_size({"width": width, "height": height})
        self.page.evaluate(SHOW, html)
        return str(self._devtools.send("Page.captureScreenshot", {"format": "png", "optimizeForSpeed": True})["data"])


def _answer(**reply: str) -> None:
    # Not `print`: when the painter is gone, nothing must be left in a buffer to complain about.
    with open(sys.stdout.fileno(), "wb", closefd=False) as pipe:
        pipe.write(json.dumps(reply).encode() + b"\n")


def _serve() -> None:
    with sync_playwright() as playwright, launch(playwright) as browser:
        easel = Easel(browser)
        for line in sys.stdin.buffer:
            # Playwright would wait for ever on a frozen browser. Its driver kills the browser once we are gone.
            watchdog = threading.Timer(FRAME_SECONDS, os._exit, [1])
            watchdog.start()
            try:
                png = easel.screenshot(**json.loads(line))
            finally:
                watchdog.cancel()
            _answer(png=png)


def main() -> None:
    try:
        try:
            _serve()
        except MachineryFault as fault:
            _answer(error=str(fault))
        except Error as error:
            _answer(error=f"Chromium failed: {error.message[:600]}")
    except (BrokenPipeError, json.JSONDecodeError):
        pass  # the painter's process ended in the middle of a frame


if __name__ == "__main__":
    main()
