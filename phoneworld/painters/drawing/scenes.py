"""Arranges a drawn picture: a backdrop that suits it, and over it the subject, which fills the frame."""

from collections.abc import Callable
from math import ceil, log2
from random import Random

from phoneworld.painters.drawing import backdrops, faces, food
from phoneworld.painters.drawing.parts import Backdrop, Figure, Part, Prop
from phoneworld.ui.subjects import subject_of
from phoneworld.ui.widgets import Artwork

Scene = list[tuple[Part, int, int]]
"""Parts from the back to the front, each with its place in pixels."""

LANDSCAPES = frozenset("🌄🌅🌆🌇🌃🌉🌌🏞🏙🌁🌠🎆🎇")
"""Emoji that are square pictures already."""
SERVED = frozenset("🍜🍝🍛🍱🍚🥘🍲🥣🥗🍢🍳🍗🥩🥓🍖🥤🧋🍹🧃☕🍵🥛💧🧊🍄🐟🦆")
"""Emoji that a drawn dish or drink stands for, or that look inedible. Any other is shown with it, as an ingredient."""
AT_HOME = ("room", "outdoors", "studio")
"""The settings for an emoji that is no known subject's."""
WIDE = 1.35
SIZES_PER_DOUBLING = 4
DISH_VARIANTS = 2


def arrange(art: Artwork, width: int, height: int) -> Scene:
    scene, subject = _Scene(art, width, height), subject_of(art.emoji, art.name)
    setting = art.setting or (subject.setting if subject else scene.rng.choice(AT_HOME))
    color = subject.color if subject and subject.color else "#b5522a"
    is_prepared = setting in food.DISHES or setting == "cup"
    if art.emoji.rstrip("\ufe0f") in LANDSCAPES:
        scene.landscape(backdrops.SURROUNDINGS.get(setting, backdrops.outdoors))
    elif setting == "table" or (is_prepared and (art.always_drawn or art.emoji == "☕")):
        scene.served()
    elif setting == "face":
        scene.portrait(subject.id if subject else "person")
    elif setting in food.DISHES:
        scene.meal(food.DISHES[setting], color)
    elif setting == "cup":
        scene.drinks(color)
    elif setting == "pile":
        scene.pile()
    else:
        scene.standing(backdrops.SURROUNDINGS[setting])
    return scene.parts


class _Scene:
    """Sizes are in units of the frame's shorter side, and so are places, which are measured from its middle."""

    def __init__(self, art: Artwork, width: int, height: int) -> None:
        self.emoji, self.tint, self.rng = art.emoji, art.tint, Random(art.seed)
        self.width, self.height, self.unit = width, height, min(width, height)
        self.side = self.rng.choice((-1, 1))
        self.is_wide = width > WIDE * height
        self.floor = height / self.unit / 2
        self.parts: Scene = []

    def _pixels(self, size: float) -> int:
        """One of a few sizes, so that frames of nearly one size share their parts."""
        return max(1, round(2 ** (round(log2(size * self.unit) * SIZES_PER_DOUBLING) / SIZES_PER_DOUBLING)))

    def _put(self, part: Part, x: float = 0, y: float = 0) -> None:
        self.parts.append((part, round(self.width / 2 + x * self.unit), round(self.height / 2 + y * self.unit)))

    def _backdrop(self, draw: Callable[[str, int, float], str], tint: str = "") -> None:
        variant = 0 if draw is backdrops.plain else self.rng.randrange(backdrops.VARIANTS)
        tint = tint or (self.tint if draw in backdrops.TINTED else "")
        self.parts.append((Backdrop(draw, tint, variant, self.width, self.height), 0, 0))

    def _figure(self, size: float, x: float, y: float, degrees: int = 0) -> None:
        self._put(Figure(self.emoji, self._pixels(size), degrees), x, y)

    def _prop(self, draw: Callable[[str, int], str], color: str, variant: int, size: float, x: float, y: float) -> None:
        self._put(Prop(draw, color, variant, self._pixels(size)), x, y)

    def landscape(self, backdrop: Callable[[str, int, float], str]) -> None:
        self._backdrop(backdrop)
        if self.width < 2 * self.height:  # a narrower strip of the emoji would show nothing
            # It is a little larger than the frame, which cuts off its round corners.
            self._put(Figure(self.emoji, ceil(max(self.width, self.height) * 1.1) + 2, 0, False))

    def meal(self, dish: Callable[[str, int], str], color: str) -> None:
        rng, side = self.rng, self.side
        variant, x, y = rng.randrange(DISH_VARIANTS), side * rng.uniform(0, 0.09), rng.uniform(-0.02, 0.08)
        self._backdrop(backdrops.tabletop)
        if self.is_wide:
            for step in range(1, ceil(self.width / self.unit / 2 + 0.3)):
                for way in (-1, 1):
                    self._prop(dish, color, (variant + step) % DISH_VARIANTS, 1, x + way * step, way * side * 0.25)
        else:
            self._prop(food.soup, "#e7b968", 0, 0.45, -side * 0.46, -self.floor + 0.05)
            self._prop(food.chopsticks, "#d9b57a", 0, 1, -side * 0.5, 0.25)
        self._prop(dish, color, variant, 1, x, y)
        if self.emoji not in SERVED:
            for dx, dy in ((-0.13, -0.08), (0.14, -0.04), (0, 0.13)):
                self._figure(0.3, x + dx * side, y + dy)

    def drinks(self, color: str) -> None:
        variant, side, foot = self.rng.randrange(DISH_VARIANTS), self.side, self.floor - 0.5
        self._backdrop(backdrops.counter)
        for x in (-0.75, 0.75, -0.36, 0.36) if self.is_wide else (side * 0.3,):
            self._prop(food.cup, color, 1 - variant, 0.72, x, foot - 0.02)
        self._prop(food.cup, color, variant, 0.98, 0 if self.is_wide else -side * 0.1, foot)
        if self.emoji not in SERVED:
            self._figure(0.36, side * 0.24, foot + 0.3)

    def served(self) -> None:
        side, foot = self.side, self.floor - 0.5
        self._backdrop(backdrops.counter)
        self._prop(food.board, self.rng.choice(("#f7f4ec", "#d2a266")), 0, 1.2, 0, foot + 0.33)
        for x in (-0.62, 0.62) if self.is_wide else (side * 0.28,):
            self._figure(0.55, x, foot - (0 if self.is_wide else 0.1))
        self._figure(0.78, 0 if self.is_wide else -side * 0.08, foot + 0.06)

    def pile(self) -> None:
        rng, step = self.rng, 0.42
        self._backdrop(backdrops.tabletop)
        columns, rows = (min(ceil(length / self.unit / step), 12) for length in (self.width, self.height))
        for row in range(rows):
            for column in range(columns):
                x, y = column - (columns - 1) / 2 + row % 2 * 0.4 - 0.2, row - (rows - 1) / 2
                self._figure(0.5, x * step + rng.uniform(-0.04, 0.04), y * step, rng.choice((0, 40)))
        self._figure(0.7, self.side * 0.05, 0.06)

    def standing(self, backdrop: Callable[[str, int, float], str]) -> None:
        self._backdrop(backdrop)
        shift = self.side * self.rng.uniform(0, 0.25 if self.is_wide else 0.05)
        self._figure(0.78, 0 if backdrop is backdrops.studio else shift, self.floor * 0.8 - 0.36)

    def portrait(self, who: str) -> None:
        rng, size = self.rng, self.height + 2
        is_woman = rng.random() < 0.5 if who == "person" else who.endswith("woman")
        hair, style = rng.choice(faces.GREY_HAIR if who.startswith("old") else faces.HAIR), rng.randrange(faces.STYLES)
        self._backdrop(backdrops.plain, rng.choice(faces.WALLS))
        layers = (
            is_woman and (faces.long_hair, hair, style),
            (faces.clothes, rng.choice(faces.CLOTHES), rng.randrange(2)),
            (faces.head, rng.choice(faces.SKINS), rng.randrange(faces.STYLES)),
            self.emoji == "🧔" and (faces.beard, hair, 0),
            (faces.fringe if is_woman else faces.short_hair, hair, style),
            rng.random() < 0.3 and (faces.glasses, faces.DARK, rng.randrange(2)),
        )
        for layer in layers:
            if layer:
                self._put(Prop(*layer, size, False))
