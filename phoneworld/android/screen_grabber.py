"""Takes screens from the phone, once they have come to rest."""

import re
import time
from contextlib import suppress
from typing import NamedTuple

from PIL import Image
from tenacity import RetryError, retry, retry_if_exception_type, retry_if_result, stop_after_attempt, stop_after_delay

from phoneworld.android.adb import SCRATCH, Link
from phoneworld.android.capture import Capture, is_black, look_alike
from phoneworld.android.errors import CommandFailed, DeviceTimeout
from phoneworld.android.letterbox import Letterbox
from phoneworld.android.visible import visible_elements
from phoneworld.device import Pixels
from phoneworld.errors import InputError
from phoneworld.recording.hierarchy import ViewNode, parse_uiautomator
from phoneworld.storage.files import decode_image

ATTEMPTS = 3
DUMP_PATIENCE = 15
"""Seconds after which a failed dump is not tried again. Android waits up to ten in each."""

_PNG = b"\x89PNG\r\n\x1a\n"
_PICTURE = "screencap -p"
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
        image = self._picture(_PICTURE).image
        return Letterbox(image.size, self._size).fit(image)

    def _take(self) -> Shot:
        # If the dump hangs, the picture alone shows whether the whole phone does.
        with suppress(DeviceTimeout, RetryError):
            if shot := self._with_tree():
                return shot
        return self._shot(self._picture(f"{_FOCUS}; {_PICTURE}"), None, None)

    @retry(
        retry=retry_if_result(lambda shot: shot is None),
        stop=stop_after_attempt(ATTEMPTS) | stop_after_delay(DUMP_PATIENCE),
    )
    def _with_tree(self) -> Shot | None:
        picture = self._picture(f"{_TREE}; {_FOCUS}; {_PICTURE}")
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
    def _picture(self, line: str) -> _Picture:
        """Runs a line that ends in `screencap`, and decodes the PNG. A foldable prints a warning before it."""
        result = self._link.read(line)
        before, signature, rest = result.out.partition(_PNG)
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
    found = _FOCUSED_PACKAGE.search(dumpsys)
    return found[1] if found else ""
