from random import Random

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import ImageFont

from phoneworld.envs.random_play import random_action
from phoneworld.envs.simulated import SimulatedEnv
from phoneworld.marks import draw_marks
from phoneworld.painters import portable, sprites
from phoneworld.painters.html_assets import ASSETS
from phoneworld.painters.raster import RasterPainter
from phoneworld.storage.cache import clear_caches
from phoneworld.ui import At, Column, Emoji, Gradient, Icon, Lines, Row, Stack, Text
from phoneworld.ui.assets import LATIN_FONT, LATIN_RANGES
from phoneworld.ui.display import Display
from phoneworld.ui.layout import Layout
from phoneworld.ui.look import Look
from phoneworld.ui.text import text_width


def paint(widget, look=None):
    return RasterPainter((200, 200)).paint(Display(Layout(look or Look(), {}).block(widget, 100, 100)))


def test_shapes_have_their_colours_corners_and_borders():
    card = Row(h=40, margin=10, bg="#0000ff", border="#00ff00", radius=10)
    pixels = paint(Column(card, Row(h=40, bg=Gradient("#000000", "#ffffff")), bg="#ff0000"))
    at = {
        "page": (5, 5),
        "corner": (21, 21),
        "border": (20, 100),
        "card": (60, 100),
        "top": (120, 199),
        "foot": (199, 0),
    }
    assert {name: pixels[place].tobytes().hex() for name, place in at.items()} == {
        "page": "ff0000",
        "corner": "ff0000",
        "border": "00ff00",
        "card": "0000ff",
        "top": "000000",
        "foot": "ffffff",
    }


def test_a_scrim_darkens_what_is_under_it():
    assert paint(Stack(Row(bg="#c86432"), At(Row(h=50, bg="#00000080"), None, 0)))[10, 10].tolist() == [100, 50, 25]


@pytest.mark.parametrize("mark", [Text("奶茶 Tea", 14), Text("😀", 20), Icon("cart", 30), Emoji("🍜", 30)])
def test_ink_stays_inside_the_box_that_the_tree_reports(mark):
    widget = Stack(Row(bg="#ffffff"), At(Row(mark, label="it"), 0.5, 0.5))
    left, top, right, bottom = (
        edge // 5 for edge in Display(Layout(Look(), {}).block(widget, 100, 100)).elements()[0].bounds
    )
    ink = (paint(widget) != 255).any(axis=2)
    assert ink.sum() == ink[top : bottom + 1, left : right + 1].sum() > 150


def test_the_dark_theme_turns_paper_dark_and_ink_light_but_keeps_brand_colours():
    pixels = paint(Column(Text("国", 40), Row(h=20, bg="#ffd100"), bg="#ffffff"), Look(theme="dark"))
    assert pixels[0, 199].max() < 60 < 200 < pixels[:100].max()
    assert pixels[120, 100].tolist() == [255, 209, 0]


@settings(max_examples=12)
@given(
    st.integers(0, 10**6),
    st.sampled_from([(720, 1600), (333, 777), (90, 200), (800, 450)]),
    st.sampled_from(["zh", "en"]),
)
def test_cached_and_uncached_painting_give_identical_pixels(seed, size, locale):
    env, rng = SimulatedEnv(["meituan"], screen=size, locale=locale, variation=True, max_steps=99), Random(seed)
    env.begin(seed)
    plan = env.solution()
    for step in range(9):
        action = next(plan, None) if step < 5 else None
        env.act(action if action and action.type != "finish" else random_action(rng, env.elements()))
        # Leftovers in the buffer would show any pixel that the painter skips.
        cached = env.device.screenshot(out=np.full((size[1], size[0], 3), step, np.uint8))
        root, other = env.device.display().root, np.empty_like(cached)
        for tiles_cached in (True, False):
            portable.paint(root, size[0] / root.w, other, cached=tiles_cached)
            assert np.array_equal(cached, other)
    snapshot, tree = env.snapshot(), env.observe()["ui_tree"]
    clear_caches()
    fresh = env.with_options()
    fresh.restore(snapshot)
    assert fresh.observe()["ui_tree"] == tree
    assert np.array_equal(fresh.device.screenshot(), cached)


def test_a_screenshot_can_go_into_part_of_a_larger_array():
    env, wide = SimulatedEnv(["meituan"], screen=(90, 200)), np.zeros((200, 100, 3), np.uint8)
    expected = env.reset(seed=0)[0]["screenshot"]
    env.observe(out=wide[:, :90])
    assert np.array_equal(wide[:, :90], expected) and not wide[:, 90:].any()


def test_marks_outline_controls_on_a_copy():
    env = SimulatedEnv(["meituan"], screen=(360, 800))
    plain = env.reset(seed=0)[0]["screenshot"]
    marked = env.with_options(marks=True).reset(seed=0)[0]["screenshot"]
    assert np.array_equal(marked, draw_marks(plain, env.elements()))
    assert 0.02 < (marked != plain).any(axis=2).mean() < 0.3


def test_a_line_thinner_than_a_pixel_is_painted():
    hairline = Lines((tuple((x / 7, x / 11) for x in range(200)),), 120, 80, width=0.1)
    assert sprites.stretched(hairline, 30, 20, 0.25, 0.25).alpha.any()


def test_latin_letters_are_robotos_in_every_painter():
    # Roboto's "m" is 1796 of 2048 units wide, and Noto's 926 of 1000.
    assert text_width("m中", 1, False) == pytest.approx(1796 / 2048 + 1, abs=0.002)
    ((_, glyph),) = sprites.glyphs("g", 40, False)
    roboto = ImageFont.truetype(LATIN_FONT, 40, layout_engine=ImageFont.Layout.BASIC).getmask("g")
    assert sum(glyph.cover) == sum(bytes(roboto))
    ranges = ", ".join(f"U+{first:X}-{last:X}" for first, last in LATIN_RANGES)
    assert f"unicode-range: {ranges};" in ASSETS["screen.css"].read().decode()


def test_roboto_has_every_character_that_is_set_in_it():
    font = ImageFont.truetype(LATIN_FONT, 20, layout_engine=ImageFont.Layout.BASIC)
    missing = bytes(font.getmask("中"))
    chars = [chr(code) for first, last in LATIN_RANGES for code in range(first, last + 1)]
    assert [char for char in chars if bytes(font.getmask(char)) == missing] == []
