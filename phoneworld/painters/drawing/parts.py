"""The pixels of one part of a drawn picture. Many pictures share each part, which is what keeps steps quick."""

from collections.abc import Callable
from typing import NamedTuple

from PIL import Image, ImageChops, ImageFilter

from phoneworld.painters.sprites import Sprite, emoji_svg, rasterised, sprite_bytes
from phoneworld.storage.cache import ByteCache

SHADOW_PIXELS = 40
"""Light and shadow are soft, so they are worked out at about this size and enlarged."""
BACKDROP_HEIGHTS, FIGURE_SIDES, PROP_SIDES = (60, 140), (56, 112, 224), (72, 150, 280)
"""Rasterising SVG takes far longer than resizing, so parts are resized from originals of these few sizes in pixels."""
ENLARGEMENT = 1.25
"""How far an original is enlarged before a larger one is used."""
MARGIN = 10
"""Room for a shadow, as a percentage of the side."""
ORIGINAL_BYTES, SPRITE_BYTES = 128 * 2**20, 256 * 2**20
"""The caches' limits, for screens of up to `USUAL_PIXELS`."""
USUAL_PIXELS = 720 * 1600


class Backdrop(NamedTuple):
    draw: Callable[[str, int, float], str]
    tint: str
    variant: int
    width: int
    height: int


class Prop(NamedTuple):
    """A square drawing, `side` pixels wide."""

    draw: Callable[[str, int], str]
    color: str
    variant: int
    side: int
    casts_shadow: bool = True


class Figure(NamedTuple):
    """An emoji, lit from the top left and turned by `degrees`."""

    emoji: str
    side: int
    degrees: int = 0
    casts_shadow: bool = True


Part = Backdrop | Prop | Figure


def _document(body: str, width: int, height: int, view: str) -> Image.Image:
    size = f'width="{width}" height="{height}" viewBox="{view}" preserveAspectRatio="none"'
    return rasterised(f'<svg xmlns="http://www.w3.org/2000/svg" {size}>{body}</svg>')


def _lit(image: Image.Image) -> Image.Image:
    """Rounds a flat figure: edges that face the light get lighter, and the others darker."""
    alpha = image.getchannel("A")
    relief = ImageChops.multiply(alpha, image.convert("L").point(lambda level: 150 + level * 105 // 255))
    relief = relief.resize((SHADOW_PIXELS,) * 2, Image.Resampling.BOX).filter(ImageFilter.GaussianBlur(1.6))
    slope = ImageChops.subtract(ImageChops.offset(relief, -1, -1), ImageChops.offset(relief, 1, 1), 1.7, 124)
    light = slope.resize(image.size, Image.Resampling.BILINEAR).convert("RGB")
    lit = ImageChops.hard_light(image.convert("RGB"), light)
    lit.putalpha(alpha)
    return lit


def _on_shadow(image: Image.Image) -> Image.Image:
    shadow = image.getchannel("A").resize((SHADOW_PIXELS,) * 2, Image.Resampling.BOX)
    shadow = ImageChops.offset(shadow, 0, 1).filter(ImageFilter.GaussianBlur(1)).point(lambda level: level * 9 // 16)
    under = Image.new("RGBA", image.size, "#1a0c04")
    under.putalpha(shadow.resize(image.size, Image.Resampling.BILINEAR))
    return Image.alpha_composite(under, image)


def _original(part: Part) -> Image.Image:
    if isinstance(part, Backdrop):
        units = 100 * part.width // part.height
        body = part.draw(part.tint, part.variant, units)
        return _document(body, part.width, part.height, f"0 0 {units} 100").convert("RGB")
    if isinstance(part, Prop):
        body = part.draw(part.color, part.variant)
    else:
        body = emoji_svg(part.emoji).replace("<svg ", '<svg width="100" height="100" ', 1)
    margin = MARGIN * part.casts_shadow
    side = part.side * (100 + 2 * margin) // 100
    image = _document(body, side, side, f"{-margin} {-margin} {100 + 2 * margin} {100 + 2 * margin}")
    if part.casts_shadow:
        image = _on_shadow(_lit(image) if isinstance(part, Figure) else image)
    return image.convert("RGBa")  # premultiplied, as resizing needs it


_ORIGINALS = ByteCache[Part, Image.Image](lambda image: 4 * image.width * image.height, ORIGINAL_BYTES)


def _least(sizes: tuple[int, ...], needed: int) -> int:
    return next((size for size in sizes if size * ENLARGEMENT >= needed), sizes[-1])


def _backdrop(part: Backdrop) -> Sprite:
    """Cut from the middle of an original that is one, two or four times as wide as it is high."""
    aspect, height = part.width / part.height, _least(BACKDROP_HEIGHTS, part.height)
    width = height * (1 if aspect < 1.2 else 2 if aspect < 2.4 else 4)
    key = part._replace(width=width, height=height)
    spare = max(0, width - height * aspect) / 2
    box = (spare, 0, width - spare, height)
    image = _ORIGINALS.get(key, _original, key).resize((part.width, part.height), Image.Resampling.BILINEAR, box)
    return Sprite(b"", image.tobytes(), *image.size)


def _sprite(part: Part) -> Sprite:
    """That of a prop or a figure is placed by its middle."""
    if isinstance(part, Backdrop):
        return _backdrop(part)
    key: Prop | Figure
    if isinstance(part, Prop):
        key = part._replace(side=_least(PROP_SIDES, part.side))
    else:
        key = part._replace(side=_least(FIGURE_SIDES, part.side), degrees=0)
    image = _ORIGINALS.get(key, _original, key)
    side = max(1, image.width * part.side // key.side)
    image = image.resize((side, side), Image.Resampling.BILINEAR)
    if isinstance(part, Figure) and part.degrees:
        image = image.rotate(-part.degrees, Image.Resampling.BILINEAR, expand=True)
    x, y = image.width // 2, image.height // 2
    left, top, right, bottom = image.getbbox() or (0, 0, 1, 1)
    image = image.crop((left, top, right, bottom)).convert("RGBA")
    return Sprite(image.tobytes("raw", "A"), image.tobytes("raw", "RGB"), *image.size, left - x, top - y)


_SPRITES = ByteCache[Part, Sprite](sprite_bytes, SPRITE_BYTES)


def sprite_of(part: Part) -> Sprite:
    return _SPRITES.get(part, _sprite, part)


def make_room(screen: tuple[int, int]) -> None:
    """Pictures grow with the screen, so their caches do too, up to twice the usual size."""
    factor = min(screen[0] * screen[1] / USUAL_PIXELS, 2)
    for cache, usual in ((_ORIGINALS, ORIGINAL_BYTES), (_SPRITES, SPRITE_BYTES)):
        cache.limit = max(cache.limit, round(usual * factor))
