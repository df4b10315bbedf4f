"""The pixels of an `Artwork`: a photograph if the pack has one of its subject, and otherwise a drawing."""

from math import ceil

from PIL import Image

from phoneworld.painters.drawing.parts import sprite_of
from phoneworld.painters.drawing.scenes import Scene, arrange
from phoneworld.painters.sprites import Sprite, sprite_bytes
from phoneworld.storage.cache import ByteCache
from phoneworld.storage.files import opened_image
from phoneworld.ui.display import Photographs
from phoneworld.ui.subjects import subject_of
from phoneworld.ui.widgets import Artwork

_SCENES = ByteCache[object, Scene](lambda scene: 500 + 200 * len(scene), 8 * 2**20)
_PHOTOS = ByteCache[object, Sprite](sprite_bytes, 192 * 2**20)
ABOVE_THE_MIDDLE = 0.4
"""Where a tall photograph is cut to a wide frame. Heads and dishes lie a little above the middle."""


def layers(art: Artwork, width: int, height: int, pack: Photographs | None) -> list[tuple[Sprite, int, int]]:
    """Sprites to draw in order, each with its place in the frame. The first is opaque and fills it."""
    subject = subject_of(art.emoji, art.name) if pack and not art.always_drawn else None
    if pack and subject and (files := pack.files_of(subject.id)):
        file = files[art.seed % len(files)]
        return [(_PHOTOS.get((file, width, height), _photo, pack, file, width, height), 0, 0)]
    scene = _SCENES.get((art[:5], art.always_drawn, width, height), arrange, art, width, height)
    return [(sprite_of(part), x, y) for part, x, y in scene]


def _photo(pack: Photographs, file: str, width: int, height: int) -> Sprite:
    with opened_image(pack.read(file), file) as image:
        zoom = max(width / image.width, height / image.height)
        image.draft("RGB", (ceil(image.width * zoom), ceil(image.height * zoom)))
        zoom = max(width / image.width, height / image.height)
        across, down = min(width / zoom, image.width), min(height / zoom, image.height)
        left, top = (image.width - across) / 2, (image.height - down) * ABOVE_THE_MIDDLE
        shown = image.resize((width, height), Image.Resampling.BILINEAR, (left, top, left + across, top + down))
    return Sprite(b"", shown.tobytes(), width, height)
