"""Reading a pack, and painting with one."""

import base64
import io
import json
import re
import shutil
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from phoneworld.errors import InputError
from phoneworld.kit import Avatar, Picture
from phoneworld.packs.pack import open_pack
from phoneworld.painters import portable
from phoneworld.painters.html import paint_html
from phoneworld.painters.raster import RasterPainter
from phoneworld.ui import Column, Tile
from phoneworld.ui.display import Display
from phoneworld.ui.layout import Layout
from phoneworld.ui.look import Look
from support.packs import photo, share_of

VERSION_1 = Path(__file__).parent / "version-1"
"""One magenta photograph each of a chicken dish, noodles and a woman."""
TINT = "#ffe9dc"


def display(widget, pack):
    return Display(Layout(Look(), {}).block(Column(Tile(Column(widget), "#ffffff")), 60, 60), pack)


@pytest.fixture
def copy(tmp_path):
    return shutil.copytree(VERSION_1, tmp_path / "pack")


def test_version_1_opens_with_the_digest_that_stored_runs_have(copy):
    (copy / "pack.json").write_text(json.dumps(json.loads((copy / "pack.json").read_text())), "utf-16")
    assert open_pack(VERSION_1).digest == open_pack(copy).digest == "f373f9bd34f4addc"


@pytest.mark.parametrize(
    ("widget", "is_photo"),
    [
        (Picture("🍜", TINT, 60), True),
        (Picture("🍅", TINT, 60, name="番茄鸡蛋面"), True),
        (Picture("🥘", TINT, 60), True),
        (Avatar("👩", 60, of="Lin"), True),
        (Picture("🥘", TINT, 60, name="麻婆豆腐"), False),
        (Picture("🍔", TINT, 60), False),
        (Picture("🧩", TINT, 60), False),
        (Picture("🍜", TINT, 60, always_drawn=True), False),
        (Avatar("👨", 60, of="Lin"), False),
        (Avatar("👩", 60), False),
    ],
)
def test_every_painter_shows_a_photograph_only_for_its_own_subject(widget, is_photo):
    for pack in (None, open_pack(VERSION_1), None):
        shown, by_numpy = display(widget, pack), np.empty((90, 90, 3), np.uint8)
        pixels = RasterPainter((90, 90)).paint(shown)
        portable.paint(shown.root, 1.5, by_numpy, pack)
        assert np.array_equal(pixels, by_numpy)
        assert share_of(pixels) > 0.7 if is_photo and pack else share_of(pixels) == 0
        for data in re.findall(r"image/png;base64,([^\"]*)", paint_html(shown, (90, 90))):
            in_page = np.array(Image.open(io.BytesIO(base64.b64decode(data))))
            assert np.array_equal(in_page[20:70, 20:70], pixels[20:70, 20:70])


@pytest.mark.parametrize(
    ("listing", "reason"),
    [
        ({"version": 2, "subjects": {}}, "needs a newer PhoneWorld"),
        ({"version": 1, "subjects": {}}, "lists 0 photographs"),
        ({"version": 1, "subject": {}}, "unknown key"),
        ({"version": 1, "subjects": {"noodle": ["a.jpg"]}}, "no subject 'noodle'.*noodles"),
        ({"version": 1, "subjects": {"cat": ["a.jpg"] * 2001}}, "from 1 to 2000"),
        ({"version": 1, "subjects": {"cat": ["../outside.jpg"]}}, "leaves the folder"),
        ({"version": 1, "subjects": {"cat": ["gone.jpg"]}}, "no such file"),
        ({"version": 1, "subjects": {"cat": ["pack.json"]}}, "not a PNG"),
        ({"version": 1, "subjects": {"cat": ["large.jpg"]}}, "at most 1024"),
        ({"version": 1, "subjects": {"cat": ["cut.jpg"]}}, "cut off"),
        ([], "valid dictionary"),
    ],
)
def test_a_damaged_pack_is_refused_when_it_is_opened(copy, listing, reason):
    photo(copy / "large.jpg", size=(1025, 64))
    (copy / "cut.jpg").write_bytes(photo(copy.parent / "outside.jpg").read_bytes()[:-50])
    (copy / "pack.json").write_text(json.dumps(listing))
    with pytest.raises(InputError, match=reason):
        open_pack(copy)


def test_what_is_no_pack_is_refused(tmp_path):
    for wrong, reason in ((tmp_path, "phoneworld pictures"), (tmp_path / "gone", "no such"), (True, "the folder that")):
        with pytest.raises(InputError, match=reason):
            open_pack(wrong)


def test_an_open_pack_outlives_its_folder(copy):
    pack = open_pack(copy)
    shutil.rmtree(copy)
    assert share_of(RasterPainter((61, 61)).paint(display(Picture("🍜", TINT, 60), pack))) > 0.7
