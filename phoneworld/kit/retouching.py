"""Edits of a picture file. They are part of its text, so every copy carries them and every app draws them."""

from typing import NamedTuple

from phoneworld.phone.files import File
from phoneworld.ui import Row, Stack, Widget

CROPS = {"original": 1.0, "square": 1.0, "wide": 9 / 16, "portrait": 4 / 3}
"""Each crop's height, as a share of its width. "original" leaves that to the app."""
FILTERS = {"none": "", "warm": "#ff8a2b48", "cool": "#2b7bff48", "rose": "#ff4f9a48", "faded": "#c9c5bc70"}
BRIGHTNESS = range(-50, 51, 10)
_MARK = "(edited) "


class Retouch(NamedTuple):
    """How a picture differs from the one that was taken: keys of `CROPS` and `FILTERS`, and a `BRIGHTNESS`."""

    crop: str = "original"
    filter: str = "none"
    brightness: int = 0


def retouch_of(file: File) -> tuple[str, Retouch]:
    """Returns the text of the picture as it was taken, and its edits. Any other text counts as unedited."""
    original, _, edits = file.text.partition(_MARK)
    match edits.split():
        case [crop, filter, level] if crop in CROPS and filter in FILTERS and level in map(str, BRIGHTNESS):
            return original, Retouch(crop, filter, int(level))
    return file.text, Retouch()


def retouched_text(file: File, edits: Retouch) -> str:
    """Returns the text of a copy that has these edits in place of the file's own."""
    original = retouch_of(file)[0]
    return original if edits == Retouch() else f"{original}{_MARK}{' '.join(map(str, edits))}\n"


def Retouched(picture: Widget, edits: Retouch, w: float, h: float, radius: float = 0) -> Widget:
    """A picture of `w` by `h` dp under the filter and brightness of `edits`."""
    light = f"{'#ffffff' if edits.brightness > 0 else '#000000'}{abs(edits.brightness) * 2:02x}"
    colors = (FILTERS[edits.filter], light if edits.brightness else "")
    veils = [Row(w=w, h=h, bg=color, radius=radius) for color in colors if color]
    return Stack(picture, *veils, w=w, h=h) if veils else picture
