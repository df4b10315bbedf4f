"""Takes screens from the phone, once they have come to rest."""

import re
import time
from contextlib import suppress
from typing import NamedTuple

import numpy as np
from PIL import Image
from tenacity import RetryError, retry, retry_if_exception_type, retry_if_result, stop_after_attempt, stop_after_delay

from phoneworld.android.adb import SCRATCH, Link
from phoneworld.android.capture import Capture, is_black, look_alike
from phoneworld.android.errors import CommandFailed, DeviceTimeout
from phoneworld.android.letterbox import Letterbox
from phoneworld.android.panels import Panels
from phoneworld.android.visible import visible_elements
from phoneworld.device import Pixels
from phoneworld.errors import InputError
from phoneworld.recording.hierarchy import ViewNode, parse_uiautomator
from phoneworld.storage.files import decode_image

ATTEMPTS = 3
DUMP_PATIENCE = 15
"""Seconds after which a failed dump is not tried again. Android waits up to ten in each."""

_PNG = b"\x89PNG\r\n\x1a\n"
_SEVERAL_DISPLAYS = b"Multiple displays"
_FOCUS = "dumpsys window | grep -E 'mCurrentFocus|mFocusedApp'"
# A failed dump exits with 0 and leaves the last file in place.
_TREE = f"rm -f {SCRATCH}.xml; uiautomator dump {SCRATCH}.xml > /dev/null; cat {SCRATCH}.xml"
_FOCUSED_PACKAGE = re.compile(r"(?:mCurrentFocus|mFocusedApp)=.*? u\d+ ([\w.]+)/")


class Shot(NamedTuple):
    """A screen, with what is known only while it is the current one."""

    screen: Capture
    pixels: Pixels
    black: bool
    settled: bool = True


class _Picture(NamedTuple):
    before: str
    """What was printed ahead of the PNG."""
    png: bytes
    image: Image.Image


class _BadScreenshot(CommandFailed):
    """The phone's output held no whole PNG. Another try may give one."""


class ScreenGrabber:
    """Takes a phone's screenshot and view hierarchy, waiting up to `settle` seconds for the screen to stop moving."""

    def __init__(self, link: Link, size: tuple[int, int], settle: float) -> None:
        self._link, self._size, self._settle = link, size, settle
        self._panels = Panels(link)

    def shoot(self) -> Shot:
        """A dump waits for the app to go idle. If the picture then still moves, both are taken again."""
        deadline = time.monotonic() + self._settle
        shot = self._take()
        while self._settle and not look_alike(shot.pixels, pixels := self._glance()):
            if time.monotonic() > deadline:
                return shot._replace(settled=False)
            while time.monotonic() < deadline and not look_alike(pixels, pixels := self._glance()):
                continue
            shot = self._take()
        return shot

    def has_moved(self, shot: Shot) -> bool:
        """Whether the screen differs from `shot`.

        No changed pixels are tolerated, since a button's word is a small change.
        """
        return not look_alike(shot.pixels, self._glance(), slack=0)

    def _glance(self) -> Pixels:
        image = self._picture().image
        return Letterbox(image.size, self._size).fit(image)

    def _take(self) -> Shot:
        # If the dump hangs, the picture alone shows whether the whole phone does.
        with suppress(DeviceTimeout, RetryError):
            if shot := self._with_tree():
                return shot
        return self._shot(self._picture(_FOCUS), None, None)

    @retry(
        retry=retry_if_result(lambda shot: shot is None),
        stop=stop_after_attempt(ATTEMPTS) | stop_after_delay(DUMP_PATIENCE),
    )
    def _with_tree(self) -> Shot | None:
        picture = self._picture(_TREE, _FOCUS)
        tree = read_tree(picture.before)
        return self._shot(picture, *tree) if tree else None

    def _shot(self, picture: _Picture, xml: str | None, nodes: list[ViewNode] | None) -> Shot:
        letterbox = Letterbox(picture.image.size, self._size)
        package = (nodes[0].package if nodes else "") or focused_package(picture.before)
        elements = None if nodes is None else visible_elements(nodes, letterbox)
        pixels = letterbox.fit(picture.image)
        left, top, right, bottom = letterbox.box
        black = is_black(pixels[top:bottom, left:right])
        return Shot(Capture(picture.png, letterbox, package, xml, nodes, elements), pixels, black)

    @retry(retry=retry_if_exception_type(_BadScreenshot), stop=stop_after_attempt(ATTEMPTS), reraise=True)
    def _picture(self, *first: str) -> _Picture:
        """Runs the `first` commands and takes a screenshot. Of several displays that may be lit, it takes a lit one."""
        panels, black = self._panels.candidates(), []
        for panel in panels:
            with suppress(_BadScreenshot):
                picture = self._capture(*first, f"screencap -d {panel} -p")
                if len(panels) == 1 or not is_black(np.asarray(picture.image)):
                    return picture
                black.append(picture)
        return black[0] if black else self._capture(*first, "screencap -p")

    def _capture(self, *commands: str) -> _Picture:
        result = self._link.read("; ".join(commands))
        before, signature, rest = result.out.partition(_PNG)
        # The warning tells of a display that has been plugged in since the phone was asked.
        self._panels.may_be_several |= _SEVERAL_DISPLAYS in before + result.err
        with suppress(InputError):
            png = signature + rest
            return _Picture(before.decode(errors="replace"), png, decode_image(png, "the screenshot"))
        said = result.err.decode(errors="replace").strip()[-200:]
        raise _BadScreenshot(f"{self._link.serial} gave no usable screenshot{said and f': {said}'}")


def native_size(link: Link) -> tuple[int, int]:
    """The upright size of the phone's screenshots. An override, if there is one, is printed last."""
    sizes = re.findall(r"size: (\d{1,5})x(\d{1,5})", said := link.ask("wm", "size").text)
    if not sizes:
        raise CommandFailed(f"{link.serial} did not give its size: {said[:200]}")
    return int(sizes[-1][0]), int(sizes[-1][1])


def read_tree(output: str) -> tuple[str, list[ViewNode]] | None:
    xml = "".join(output.rpartition("</hierarchy>")[:2])
    try:
        nodes = parse_uiautomator(xml, "the dump").nodes
    except InputError:
        return None
    return (xml[xml.find("<") :], nodes) if nodes else None


def focused_package(dumpsys: str) -> str:
    """A display that is off may have an app, but no window with the focus."""
    found = min(_FOCUSED_PACKAGE.finditer(dumpsys), key=lambda line: line[0].startswith("mFocusedApp"), default=None)
    return found[1] if found else ""
