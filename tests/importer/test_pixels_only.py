"""Recordings with no hierarchy and no OCR."""

import pytest
from PIL import Image, ImageDraw

from phoneworld.storage.files import write_json
from support.cli import run_cli
from support.importing import User

OPEN, WIFI, SOUND = ({"type": "tap", "x": x, "y": y} for x, y in ((500, 500), (850, 250), (850, 450)))


def draw_home():
    image = Image.new("RGB", (360, 800), "#ffd000")
    draw = ImageDraw.Draw(image)
    for top in range(60, 760, 110):
        draw.rounded_rectangle((20, top, 340, top + 90), 10, "white")
        draw.text((40, top + 30), f"Section number {top}", "black", font_size=24)
    return image


def draw_switches(*states):
    image = Image.new("RGB", (360, 800), "white")
    draw = ImageDraw.Draw(image)
    draw.rectangle((0, 0, 360, 100), "#203060")
    draw.text((20, 55), "Options of the app", "white", font_size=24)
    for y, on in zip((200, 360, 520, 680), (*states, False, False), strict=True):
        draw.text((20, y - 12), f"A thing to switch {y}", "black", font_size=20)
        draw.rounded_rectangle((280, y - 14, 335, y + 14), 14, "#10a040" if on else "#cccccc")
        draw.ellipse((309 if on else 282, y - 12, 333 if on else 306, y + 12), "white")
    return image


@pytest.fixture(scope="module")
def app(tmp_path_factory):
    folder = tmp_path_factory.mktemp("pixels")
    images = [draw_home(), draw_switches(False, False), draw_switches(True, False), draw_switches(True, True)]
    actions = [OPEN, WIFI, SOUND, {"type": "finish"}]
    steps = [{"screenshot": f"{number}.png", "action": action} for number, action in enumerate(actions)]
    write_json(folder / "set" / "both" / "trace.json", {"instruction": "Both on", "success": True, "steps": steps})
    for number, image in enumerate(images):
        image.save(folder / "set" / "both" / f"{number}.png")
    assert run_cli("import-trace", folder / "set", "--out", folder / "app", "--no-ocr").code == 0
    return folder / "app"


def is_green(user, y):
    red, green, _ = user.obs["screenshot"][y, 292].astype(int)
    return green > red + 60


@pytest.mark.parametrize(
    ("actions", "reward"), [([WIFI, SOUND], 1), ([SOUND, WIFI], 1), ([SOUND], 0), ([WIFI, SOUND, WIFI], 0)]
)
def test_switches_work_in_any_order(app, actions, reward):
    assert User(app, "recorded.*").do(OPEN, *actions).finish() == reward


def test_a_combination_that_nobody_recorded_is_drawn_and_lasts(app):
    user = User(app, "recorded.*").do(OPEN, SOUND).back().do(OPEN)
    assert (is_green(user, 200), is_green(user, 360)) == (False, True)


def test_an_unexplained_tap_is_flagged_and_costs_a_step_back(app):
    user = User(app, "recorded.*").do(OPEN)
    before = user.obs["screenshot"].copy()
    assert not user.info["unexplained"]
    assert user.do({"type": "tap", "x": 250, "y": 850}).info["unexplained"]
    assert (user.obs["screenshot"] != before).any()
    assert (user.back().obs["screenshot"] == before).all()


def test_without_words_no_task_is_generated(app):
    assert User(app, "recorded.*").env.unwrapped.task_ids == ["recorded.set.both"]
