"""The native painter against the portable one, on screens that no app would think of."""

import gc
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from phoneworld.envs.simulated import SimulatedEnv
from phoneworld.painters import portable, sprites
from phoneworld.storage.cache import clear_caches, untrack
from phoneworld.ui import Bitmap, Emoji, Gradient, Icon, Lines, QrCode, Row, Text
from phoneworld.ui.display import Block, Placed, Run, Shape
from phoneworld.ui.widgets import Artwork

native = pytest.importorskip("phoneworld.painters.native", reason="the native painter was not compiled")

places, lengths = st.floats(-30, 70) | st.integers(-2, 40), st.floats(0, 90) | st.sampled_from([0.1, 40, 60])
opaque = st.binary(min_size=3, max_size=3).map(lambda rgb: f"#{rgb.hex()}") | st.just("#f5f5f5")
colors = opaque | st.binary(min_size=4, max_size=4).map(lambda rgba: f"#{rgba.hex()}") | st.just("#00000080")
radii = st.floats(-1, 40) | st.just(0)
sizes = st.sampled_from([0.2, 7, 11.5, 30])


def artwork(emoji, seed, radius):
    return Artwork(emoji, "", seed, "#ffe9dc", "", radius, 1, 1)


def marks(image):
    paths = st.lists(st.lists(st.tuples(places, places), min_size=2, max_size=3).map(tuple), max_size=2).map(tuple)
    fills = colors | st.builds(Gradient, colors, colors, st.booleans())
    return st.one_of(
        st.builds(Shape, fills, radii | st.tuples(radii, radii, radii, radii), st.none() | colors),
        st.builds(Run, st.text("jf W奶茶，\u0301\u302a𠮷", max_size=6), sizes, colors, st.booleans()),
        st.builds(Icon, st.sampled_from(["cart", "wifi"]), sizes, colors),
        st.builds(Emoji, st.sampled_from("🍜😀"), sizes),
        st.builds(Lines, paths, lengths, lengths, colors, st.floats(0.1, 5)),
        st.builds(artwork, st.sampled_from("🍜🍉👩🌄🏨"), st.integers(0, 2), radii | st.tuples(*[radii] * 4)),
        st.just(QrCode("1234")),
        st.just(Bitmap(image, 1, 1, (0.1, 0, 1, 0.7))),
    )


def op(mark, x, y, w, h):
    return mark, x, y, w, getattr(mark, "size", h)


def blocks(image):
    def holding(marks):
        ops = st.lists(st.builds(op, marks, places | st.just(0), places, lengths, lengths), min_size=1, max_size=5)
        return st.builds(Block, lengths, lengths, st.none() | opaque, ops)

    clips = st.none() | st.tuples(places, places, lengths, lengths)
    return holding(st.recursive(marks(image), lambda inner: st.builds(Placed, holding(inner), clips), max_leaves=8))


def painted(paint, root, scale=1.0, size=(40, 40), leftover=0, stretch=1):
    frame = np.full((size[1], size[0], 3), leftover, np.uint8)
    paint(root, scale, frame, None, stretch)
    return frame


@pytest.fixture(scope="module")
def image(tmp_path_factory):
    path = tmp_path_factory.mktemp("native") / "noise.png"
    Image.fromarray(np.random.default_rng(0).integers(0, 256, (20, 30, 3), np.uint8)).save(path)
    return str(path)


@settings(max_examples=80)
@given(st.data(), st.sampled_from([0.25, 1, 1.85, 3]), st.integers(1, 130), st.integers(1, 150))
def test_both_painters_give_the_same_pixels_for_any_display_list(image, data, scale, width, height):
    root = Block(40, 40, None, data.draw(blocks(image)).ops)
    stretch, painters = data.draw(st.sampled_from([1, 1, 0.96, 1.04])), (native.paint, portable.paint)
    frames = [painted(paint, root, scale, (width, height), n, stretch) for n, paint in enumerate(painters)]
    assert np.array_equal(*frames)


@settings(max_examples=60)
@given(st.sampled_from("🍜👩"), st.tuples(*[radii] * 4), places, places, st.integers(1, 90), st.integers(1, 90))
def test_both_painters_round_a_picture_alike_across_bands_and_edges(emoji, radius, x, y, w, h):
    under = (Shape(Gradient("#ff0000", "#0000ff"), 0), 0, 0, 60, 90)
    root = Block(60, 90, None, [under, (artwork(emoji, 0, radius), x, y, w, h)])
    assert np.array_equal(*(painted(paint, root, 2, (120, 180)) for paint in (native.paint, portable.paint)))


@pytest.mark.parametrize("far", [1e9, -1e9, 1e300, float("inf"), float("nan")])
def test_marks_at_absurd_places_leave_the_frame_and_the_memory_around_it_alone(far):
    ops = [
        (mark, far, far, 10, 10)
        for mark in (Shape("#000000", 3), Run("字", 9, "#000000", False), Emoji("🍜", 9), artwork("🍜", 0, 3))
    ]
    memory = np.zeros((3, 40, 40, 3), np.uint8)
    native.paint(Block(40, 40, None, ops), 1.0, memory[1])
    assert memory.sum(axis=(1, 2, 3)).tolist() == [0, 40 * 40 * 3 * 255, 0]


@pytest.mark.parametrize("paint", [native.paint, portable.paint])
@pytest.mark.parametrize(
    ("mark", "message"),
    [(Shape("red", 0), "a colour is"), (Icon("no such"), "no Material Design icon"), (Emoji("x"), "no picture")],
)
def test_a_wrong_mark_raises_and_says_why(paint, mark, message):
    with pytest.raises(ValueError, match=message):
        painted(paint, Block(40, 40, None, [(mark, 0, 0, 9, 9)]))


def test_a_frame_of_another_shape_or_a_block_inside_itself_is_refused():
    root = Block(40, 40, None)
    for frame in (
        np.zeros((4, 4, 4), np.uint8),
        np.zeros((4, 4, 3), np.float32),
        np.zeros((4, 8, 3), np.uint8)[:, ::2],
    ):
        with pytest.raises(ValueError, match=r"frame|contiguous"):
            native.paint(root, 1.0, frame)
    root.ops.append((Placed(root, None), 0, 0, 40, 40))
    with pytest.raises(RecursionError):
        painted(native.paint, root)


def test_threads_paint_the_same_while_the_caches_drop_what_they_draw(monkeypatch):
    env = SimulatedEnv(["meituan"], screen=(180, 400))
    expected = env.reset(seed=0)[0]["screenshot"]
    monkeypatch.setattr(sprites.GLYPHS, "limit", 2000)
    monkeypatch.setattr(sprites.CORNERS, "limit", 0)
    clear_caches()
    with ThreadPoolExecutor(4) as pool:
        assert all(np.array_equal(frame, expected) for frame in pool.map(lambda _: env.device.screenshot(), range(8)))


def test_painting_keeps_no_reference():
    root = Block(40, 40, "#ffffff", [(Run("茶", 9, "#000000", False), 0, 0, 9, 9), (Shape("#00ff00", 4), 0, 0, 9, 9)])
    frame = painted(native.paint, root)
    watched = (root, root.ops, *root.ops, frame, sprites.CORNERS[4], next(sprites.glyphs("茶", 9, False))[1])
    before = list(map(sys.getrefcount, watched))
    native.paint(root, 1.0, frame)
    assert list(map(sys.getrefcount, watched)) == before


def test_untracked_widgets_are_hidden_from_the_collector_and_still_freed():
    witness = object()
    row = Row(Text("a"), label=witness)
    untrack((row,))
    assert not gc.is_tracked(row) and not gc.is_tracked(row.children[0])
    held = sys.getrefcount(witness)
    del row
    assert sys.getrefcount(witness) == held - 1


def test_without_the_compiled_modules_an_episode_looks_the_same():
    script = """
import sys
sys.modules["phoneworld.painters.native"] = sys.modules["phoneworld.untracking"] = None
from phoneworld.envs.simulated import SimulatedEnv
from phoneworld.painters.raster import IS_NATIVE
sys.stdout.buffer.write(bytes([IS_NATIVE]) + SimulatedEnv(["meituan"]).reset(seed=3)[0]["screenshot"].tobytes())
"""
    output = subprocess.run([sys.executable, "-c", script], capture_output=True, check=True).stdout
    assert output == b"\0" + SimulatedEnv(["meituan"]).reset(seed=3)[0]["screenshot"].tobytes()
