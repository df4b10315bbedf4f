from dataclasses import replace
from functools import partial
from io import BytesIO

import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageFont

from phoneworld.actions import Action
from phoneworld.recording.hierarchy import ViewNode
from phoneworld.storage.files import decode_image
from phoneworld.trace_importer.perception.ocr import Line, TextReader
from phoneworld.trace_importer.personal_data.cleaning import Cleaner
from phoneworld.trace_importer.personal_data.painting import repaint_line
from phoneworld.trace_importer.personal_data.stand_ins import Swap
from phoneworld.trace_importer.recording import Frame, Recording

FONT = ImageFont.load_default(24)
USER = ViewNode((0, 100, 400, 200), editable=True, resource_id="app:id/user")
SECRET = ViewNode((0, 200, 400, 300), editable=True, password=True)
TYPE = Action("type", text="hunter22")


def frame(action=None, nodes=(), lines=()):
    image = Image.new("RGB", (400, 1000), "white")
    for place, text in enumerate(lines):
        ImageDraw.Draw(image).text((20, 100 + 30 * place), text, "black", FONT)
    image.save(data := BytesIO(), "PNG")
    return Frame("a.png", image.size, data.getvalue, partial(list, nodes) if nodes else None, action)


def cleaned(tmp_path, *frames, instruction="", ocr=False):
    return Cleaner(tmp_path, ocr=ocr).clean([Recording("in", "one", "", list(frames), instruction=instruction)])[0]


@pytest.mark.parametrize(("background", "ink"), [("#ffffff", "#888888"), ("#121212", "#ffd100")])
def test_only_the_value_is_painted_in_its_own_place_size_and_colour(background, ink):
    def drawn(text):
        ImageDraw.Draw(image := Image.new("RGB", (400, 60), background)).text((20, 15), text, ink, FONT)
        return image

    image, before = drawn(text := "Call 13912345678 today"), np.asarray(drawn(text), int)
    repaint_line(image, (16, 15, 330, 46), text, [Swap(5, 16, "15087650432", "phone number")])
    changed = np.flatnonzero((np.asarray(image) != before).any(axis=(0, 2)))
    start, end = (20 + FONT.getlength(text[:place]) for place in (5, 16))
    assert abs(changed[0] - start) <= 4 and abs(changed[-1] - end) <= 4
    old, new = (np.asarray(picture)[:, changed[0] : changed[-1]].astype(int) for picture in (before, image))
    rows = [np.flatnonzero((abs(part - part[0, 0]) > 40).any(axis=(1, 2)))[[0, -1]] for part in (old, new)]
    assert abs(rows[0] - rows[1]).max() <= 1
    assert abs(np.ptp(old, axis=(0, 1)) - np.ptp(new, axis=(0, 1))).max() <= 12


def test_a_value_that_wraps_is_replaced_on_both_lines(tmp_path):
    lines = ["Write to me at margaret.hill@", "northmail.test if it is late"]
    (after,) = cleaned(tmp_path, frame(lines=lines), ocr=True).frames
    text = " ".join(line.text for line in TextReader().read(decode_image(after.read_image(), "")))
    assert "Write to me at" in text and "if it is late" in text and "margaret" not in text and "northmail" not in text


def test_the_hierarchy_corrects_a_misreading(tmp_path, monkeypatch):
    monkeypatch.setattr(TextReader, "read", lambda self, image: [Line("Tel 13912345673", (18, 100, 220, 130))])
    shown = frame(nodes=[ViewNode((0, 90, 400, 140), text="Tel 13912345678")], lines=["Tel 13912345678"])
    (after,) = (cleaner := Cleaner(tmp_path)).clean([Recording("in", "one", "", [shown])])[0].frames
    (line,) = cleaner.reader.read(decode_image(after.read_image(), ""))
    assert line.text == after.read_nodes()[0].text and "1391" not in line.text


@pytest.mark.parametrize(
    ("steps", "is_secret"),
    [
        ([(replace(TYPE, x=500, y=250), [USER, SECRET])], True),
        ([(replace(TYPE, x=500, y=150), [USER, replace(SECRET, focused=True)])], False),
        ([(TYPE, [USER, replace(SECRET, focused=True)])], True),
        ([(Action("tap", 500, 250), [USER, SECRET]), (TYPE, [USER, SECRET])], True),
        ([(Action("tap", 500, 150), [USER, SECRET]), (TYPE, [USER, SECRET])], False),
        ([(TYPE, [replace(USER, focused=True), SECRET]), (None, [USER, replace(SECRET, text="••••••••")])], True),
        ([(TYPE, [replace(USER, resource_id="app:id/etLoginPwd")])], True),
        ([(TYPE, [replace(USER, hint="请输入密码")])], True),
        ([(TYPE, [replace(USER, resource_id="app:id/shipping_note")])], False),
    ],
)
def test_which_typing_is_a_password(steps, is_secret, tmp_path):
    after = cleaned(tmp_path, *(frame(*step) for step in steps), instruction="Enter hunter22")
    assert ("hunter22" not in repr([after.instruction, [frame.action for frame in after.frames]])) == is_secret


def test_a_password_typed_in_pieces_or_only_told_is_replaced(tmp_path):
    steps = [frame(Action("type", text=piece), [replace(SECRET, focused=True)]) for piece in ("su", "n", "shine")]
    after = cleaned(
        tmp_path, *steps, instruction="Try sunshine, then change the password to Rain#2025. 支付密码是135790"
    )
    assert after.instruction.startswith(f"Try {''.join(frame.action.text for frame in after.frames)}, then")
    assert not any(secret in after.instruction for secret in ("sunshine", "Rain", "135790"))
    assert cleaned(tmp_path, frame(), instruction=(plain := "Open the password settings")).instruction == plain
