"""Pictures of things and of people. All are one widget, which is drawn or, with a pack, shows a photograph."""

from functools import lru_cache
from zlib import crc32

from phoneworld.formats import money
from phoneworld.kit.colors import WHITE
from phoneworld.language import Words, translate
from phoneworld.ui import Column, Emoji, Radius, Row, Spacer, Stack, Text, Widget
from phoneworld.ui.look import rgba
from phoneworld.ui.subjects import subject_of
from phoneworld.ui.widgets import Artwork

TINTS = ("#e8906f", "#e3b04b", "#7fb685", "#5aa9c9", "#8f8fdb", "#d983a8", "#b08968", "#5fb3a6", "#6f8fc9", "#d9776f")
"""Mid-tone colours for the header of a playlist or the like."""
PALE_TINTS = ("#f6dcd2", "#f6e8c8", "#d9e9da", "#d0e6ef", "#dfdff4", "#f3dae5")


def _seed(*parts: Words | int) -> int:
    """The same in every locale and process, which Python's `hash` is not."""
    text = "/".join([str(part) if isinstance(part, int) else translate(part, "zh") for part in parts])
    return crc32(text.encode(errors="replace"))


@lru_cache(maxsize=2048)
def Picture(
    emoji: str,
    tint: str,
    w: float | None,
    h: float | None = None,
    radius: Radius = 8,
    *,
    name: Words = "",
    key: Words | int = "",
    headline: Words = "",
    banner: Words = "",
    price: int | None = None,
    poster: bool = False,
    always_drawn: bool = False,
) -> Widget:
    """A picture that fills its frame: a drawn scene, or a photograph if the env's pack has one of its subject.

    It is square unless `h` is given. With `w=None` it takes its parent's width, and needs `h`.

    The subject is what `name` ends in, such as noodles for "牛肉面", or else what `emoji` shows. Pictures of one
    subject differ by `name`, by the pale "#rrggbb" `tint` and by `key`, which may be an id or any words. A `poster` is
    drawn under spotlights.

    `headline` is printed at the top, `banner` along the foot, and `price`, in cents, in a corner. None of them is in
    the UI tree, and words that do not fit are left off, so print only what the screen also says elsewhere.

    Set `always_drawn` where a task tells pictures apart by what they show. The emoji itself is then the subject of the
    drawing, and no pack replaces it.
    """
    rgba(tint)  # so that a wrong colour is reported with the screen that has it
    subject = (emoji, translate(name, "zh"), _seed(emoji, tint, name, key), tint, "stage" if poster else "")
    cost = "" if price is None else money(price)
    return Artwork(*subject, radius, w, h or w or 0, always_drawn, headline, banner, cost)


@lru_cache(maxsize=1024)
def Cover(
    emoji: str,
    shade: int,
    w: float | None,
    h: float,
    radius: Radius = 6,
    caption: Words = "",
    *,
    headline: Words = "",
    always_drawn: bool = False,
) -> Widget:
    """A `Picture` for a video, note or album, with a `caption` across it if given. The caption is in the UI tree.

    `shade` is any integer, such as the item's id, and varies the picture. With `w=None` it takes its parent's width.
    """
    tint = PALE_TINTS[shade % len(PALE_TINTS)]
    picture = Picture(emoji, tint, w, h, radius, key=shade, headline=headline, always_drawn=always_drawn)
    if not caption:
        return picture
    words = Column(Text(caption, 13 if h < 150 else 16, WHITE, True, align="center"), pad=(4, 0), bg="#00000088")
    return Stack(picture, Column(Spacer(round(min(w or h, h) * 0.42)), words, gap=2, justify="center"), w=w)


@lru_cache(maxsize=1024)
def Avatar(
    emoji: str,
    size: float = 36,
    tint: str = "#ffe9b8",
    radius: float | None = None,
    *,
    of: Words | int | None = None,
) -> Widget:
    """A profile picture. It is round, unless a corner `radius` is given.

    `of` says whose it is, by a name or an id, and gives each their own picture: a portrait if `emoji` is a person,
    such as "👩", and otherwise a `Picture` of the emoji. Without `of` it is an icon: the emoji on the colour `tint`.
    """
    radius = radius or size / 2
    if of is None:
        return Row(Emoji(emoji, size * 0.66), w=size, h=size, bg=tint, radius=radius, justify="center")
    seed, subject = _seed(emoji, of), subject_of(emoji)
    # A heap of fruit or a laid table would be a blur at this size.
    setting = "" if subject and subject.setting == "face" else ("outdoors", "sea", "room", "stage", "studio")[seed % 5]
    return Artwork(emoji, "", seed, PALE_TINTS[seed // 5 % len(PALE_TINTS)], setting, radius, size, size)
