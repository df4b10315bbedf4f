"""The pixels of one part of a drawn picture. Many pictures share each part, which is what keeps steps quick."""

from collections.abc import Callable
from typing import NamedTuple

from PIL import Image, ImageChops, ImageFilter

from phoneworld.painters.sprites import Sprite, emoji_svg, rasterised, sprite_bytes
from phoneworld.storage.cache import ByteMemo

SHADOW_PIXELS = 40
"""Light and shadow are soft, so they are worked out at about this size and enlarged."""
SHARPEST_BACKDROP = 240
"""A larger backdrop is enlarged from this height, which puts it a little out of focus."""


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


def _backdrop(part: Backdrop) -> Sprite:
    units, height = 100 * part.width / part.height, min(part.height, SHARPEST_BACKDROP)
    width = max(1, part.width * height // part.height)
    image = _document(part.draw(part.tint, part.variant, units), width, height, f"0 0 {units:.2f} 100").convert("RGB")
    return Sprite(b"", image.resize((part.width, part.height), Image.Resampling.BILINEAR).tobytes(), *part[3:])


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


def _sprite(part: Part) -> Sprite:
    """That of a prop or a figure is placed by its middle."""
    if isinstance(part, Backdrop):
        return _backdrop(part)
    if isinstance(part, Prop):
        body = part.draw(part.color, part.variant)
    else:
        inner = emoji_svg(part.emoji).replace("<svg ", '<svg width="100" height="100" ', 1)
        body = f'<g transform="rotate({part.degrees} 50 50)">{inner}</g>'
    # Room for the shadow, and for the corners of a figure that is turned.
    margin = 0 if not part.casts_shadow else 10 if isinstance(part, Prop) or not part.degrees else 22
    side = max(1, part.side * (100 + 2 * margin) // 100)
    image = _document(body, side, side, f"{-margin} {-margin} {100 + 2 * margin} {100 + 2 * margin}")
    if part.casts_shadow:
        image = _on_shadow(_lit(image) if isinstance(part, Figure) else image)
    left, top, right, bottom = image.getbbox() or (0, 0, 1, 1)
    image = image.crop((left, top, right, bottom))
    return Sprite(
        image.tobytes("raw", "A"), image.tobytes("raw", "RGB"), *image.size, left - side // 2, top - side // 2
    )


PARTS = ByteMemo[Part, Sprite](_sprite, sprite_bytes, 256 * 2**20)
