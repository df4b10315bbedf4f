"""Stand-ins for photographs: each is one flat colour, so a test can find it on a screen."""

import numpy as np
from PIL import Image

from phoneworld.packs.making import make_pack
from phoneworld.ui.subjects import photographed, subjects

MAGENTA = (250, 0, 250)


def photo(path, color=MAGENTA, size=(120, 90), **options):
    path.parent.mkdir(parents=True, exist_ok=True)
    Image.new("RGB", size, color).save(path, **options)
    return path


def pack_of_everything(folder, color=MAGENTA):
    """A pack with a photograph of each subject."""
    for id in photographed():
        photo(folder / "photos" / id / f"{subjects()[id].words[-1]}.png", color)
    assert list(make_pack([folder / "photos"], folder / "pack").subjects) == sorted(photographed())
    return folder / "pack"


def share_of(pixels, color=MAGENTA):
    return (np.abs(np.asarray(pixels, int) - color).max(axis=2) < 6).mean()
