"""The screens' pictures: asking about their pixels, and storing them under the hash of their content."""

import hashlib
from functools import lru_cache
from io import BytesIO
from pathlib import Path

import numpy as np
from PIL import Image

from phoneworld.elements import Bounds
from phoneworld.storage.files import decode_image, portable_image
from phoneworld.trace_importer.boxes import clip, grown, rescaled
from phoneworld.trace_importer.perception import Screen
from phoneworld.trace_importer.perception.colours import commonest, hex_color
from phoneworld.trace_importer.perception.picture import extent
from phoneworld.trace_importer.redrawing import redrawn

FOLDER = "images"
CHANGED = 16
"""Grey levels in a thumbnail, beyond what compression does."""


class Pictures:
    def __init__(self, folder: Path, redraw: frozenset[str] = frozenset()) -> None:
        """`folder` is the app's, and `redraw` has the ids of the screens whose marks are to go."""
        self._folder, self._redraw = folder, redraw
        self._stored: dict[str, str] = {}
        self.image = lru_cache(maxsize=4)(self._decode)

    def store(self, screen: Screen) -> str:
        """The picture's path within the folder. An ordinary screenshot's bytes are kept as they are."""
        if screen.id not in self._stored:
            data = screen.frame.read_image()
            if screen.id in self._redraw:
                redrawn(screen, decode_image(data, screen.frame.name)).save(
                    encoded := BytesIO(), "JPEG", quality=92, subsampling=0
                )
                data = encoded.getvalue()
            data, suffix = portable_image(data, screen.frame.name)
            name = f"{FOLDER}/{hashlib.sha256(data).hexdigest()[:20]}.{suffix}"
            (self._folder / FOLDER).mkdir(exist_ok=True)
            (self._folder / name).write_bytes(data)
            self._stored[screen.id] = name
        return self._stored[screen.id]

    def path(self, screen: Screen) -> Path:
        return self._folder / self.store(screen)

    def _decode(self, screen: Screen) -> Image.Image:
        return decode_image(self.path(screen).read_bytes(), screen.frame.name)

    def color(self, screen: Screen, box: Bounds, edge: bool = False) -> str:
        """The commonest colour in a box, or along its top and bottom."""
        left, top, right, bottom = clip(box, (0, 0, *screen.size))
        crop = self.image(screen).crop((left, top, max(right, left + 1), max(bottom, top + 1)))
        pixels = np.asarray(crop.resize((min(crop.width, 48), min(crop.height, 48)), Image.Resampling.NEAREST))
        return hex_color(commonest(pixels[[0, -1]] if edge else pixels))

    def accent(self, screen: Screen) -> str | None:
        """The commonest strong colour that white text can be read on."""
        colors = np.asarray(self.image(screen).resize((60, 120), Image.Resampling.NEAREST)).reshape(-1, 3)
        strong = colors[(np.ptp(colors, axis=1) > 90) & (colors @ np.array([0.3, 0.6, 0.1]) < 150)]
        return hex_color(commonest(strong)) if len(strong) > 30 else None

    def difference(self, a: Screen, b: Screen, box: Bounds) -> float:
        """The mean difference in grey levels within a box."""
        first, second = a.thumbnail, b.thumbnail
        left, top, right, bottom = rescaled(clip(box, (0, 0, *a.size)), a.size, first.shape[::-1])
        window = np.s_[top : max(bottom, top + 1), left : max(right, left + 1)]
        gaps = np.abs(first[window].astype(np.int16) - second[window])
        return float(gaps.mean()) if gaps.size and a.size == b.size else 255.0

    def changed(self, a: Screen, b: Screen) -> Bounds | None:
        """The box around all that differs below the status bar."""
        first, second = a.thumbnail, b.thumbnail
        differs = np.abs(first.astype(np.int16) - second) > CHANGED
        differs[: len(differs) // 20] = False
        box = extent(differs) if a.size == b.size else None
        return box and clip(rescaled(grown(box, 1, 1), first.shape[::-1], a.size), (0, 0, *a.size))
