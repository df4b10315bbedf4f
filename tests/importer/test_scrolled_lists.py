"""Recordings that scroll a list and then edit it. The import is played beside the app that was recorded."""

import json
import re
import xml.etree.ElementTree as ET

import numpy as np
import pytest

from phoneworld.wrappers import RecordEpisodes
from support.cli import run_cli
from support.groceries import groceries_env
from support.importing import User

TASK = "recorded.errands.000000"
FLAG = (255, 59, 36)


class Original(User):
    """On the example app itself, which lists Milk to Bread, a sliver of Apples, and then Bananas to Rice."""

    def __init__(self, folder=None):
        self.env = groceries_env(locale="en", screen=(360, 800), max_steps=200)
        self.env = RecordEpisodes(self.env, folder) if folder else self.env
        self.obs, self.info = self.env.reset(seed=1, options={"task": "groceries.mark_urgent"})


def down(user):
    return user.swipe(771, 234)


def up(user):
    return user.swipe(150, 850)


def retype(user, old, new):
    user.write(old, new, clear=True)
    return user.tap("Save")


def add(user, name="Tea", count="7"):
    return user.tap("Add").write("What to buy", name).write("How many", count).tap("Save")


def delete(user, name):
    user.tap(name, "Delete")
    x, y = [element for element in user.env.unwrapped.elements() if element.text == "Delete"][-1].center
    return user.do({"type": "tap", "x": x, "y": y})


ERRANDS = {
    "flag": lambda user: down(user).tap("Apples", "Urgent", "Save"),
    "count": lambda user: retype(down(user).tap("Apples"), "29", "5"),
    "rename": lambda user: retype(down(user).tap("Apples"), "Apples", "Pears"),
    "delete": lambda user: delete(down(user), "Bananas"),
    "cut-off row": lambda user: retype(down(user).tap("Toothpaste"), "18", "5"),
    "delete at the end": lambda user: delete(down(user).swipe(800, 100), "Batteries"),
    "edit and scroll back": lambda user: up(retype(down(user).tap("Apples"), "29", "5")),
}


def nest(file):
    """Rewrites a hierarchy as most apps have it: a row is a container, without the texts that are out of sight."""
    tree = ET.parse(file)
    for rows in [node for node in tree.iter("node") if node.get("scrollable") == "true"]:
        if not any(node.get("text").startswith("×") for node in rows):
            continue
        for node in list(rows):
            left, top, _, bottom = map(int, re.findall(r"\d+", node.get("bounds")))
            if node.get("clickable") == "true":
                row, name = node, node.get("text")
                row.attrib |= {"text": "", "class": "android.widget.LinearLayout"}
                top = bottom - 70 if top <= 76 else top
                if top + 12 >= 76 and top + 34 <= bottom:
                    box = f"[{left + 12},{top + 12}][{left + 200},{top + 36}]"
                    title = {"text": name, "class": "android.widget.TextView", "clickable": "false", "bounds": box}
                    ET.SubElement(row, "node", row.attrib | title)
            else:
                rows.remove(node)
                row.append(node)
    tree.write(file, encoding="utf-8")


def imported_with(folder, errand, nested=False):
    """An app from the errand, and from one recording each of flagging, adding and deleting."""
    for play in (ERRANDS["flag"], errand, add, lambda user: delete(user, "Milk")):
        play(Original(folder / "errands")).finish()
    for file in (folder / "errands").glob("*/*.xml") if nested else ():
        nest(file)
    result = run_cli("import-trace", folder / "errands", "--out", folder / "app", "--no-ocr")
    assert result.code == 0, result.err
    return folder / "app"


@pytest.fixture(scope="module", params=["flat", "nested"])
def app(request, tmp_path_factory):
    return imported_with(tmp_path_factory.mktemp("scrolled"), ERRANDS["delete"], request.param == "nested")


def rows(user):
    """The name and second line of each row that is well inside the list, and roughly where it is."""
    elements = user.env.unwrapped.elements()
    lines = [element for element in elements if element.text.startswith("×") and 170 < element.center[1] < 850]
    buttons = [element for element in elements if element.role == "button"]
    return [
        ([row.text for row in buttons if row.bounds[1] <= line.center[1] < row.bounds[3]], line.text) for line in lines
    ]


def flags(user):
    """The names of the rows that are painted with a flag."""
    is_red = (np.abs(user.obs["screenshot"].astype(int) - FLAG).max(axis=2) < 50).any(axis=1)
    buttons = [element for element in user.env.unwrapped.elements() if element.role == "button"]
    return [row.text for row in buttons if is_red[slice(*(y * len(is_red) // 1000 for y in row.bounds[1::2]))].any()]


def difference(one, other):
    return np.abs(one.obs["screenshot"].astype(int) - other.obs["screenshot"]).mean()


@pytest.mark.parametrize("nested", [False, True])
@pytest.mark.parametrize("name", ERRANDS)
def test_a_recorded_edit_replays_and_the_list_then_scrolls_with_its_own_values(tmp_path, name, nested):
    user, original = User(imported_with(tmp_path, ERRANDS[name], nested), TASK, screen=(360, 800)), Original()
    for each in (user, original):
        if nested and name == "cut-off row":  # its name is out of sight
            retype(down(each).do({"type": "tap", "x": 500, "y": 115}), "18", "5")
        else:
            ERRANDS[name](each)
    assert rows(user) == rows(original) != []
    assert difference(user, original) < 1
    for swipe in ((400, 600), (150, 850), (700, 500)):
        assert rows(user.swipe(*swipe)) == rows(original.swipe(*swipe)) != []


@pytest.mark.parametrize(
    "play",
    [
        lambda user: retype(user.tap("Milk"), "25", "3"),
        lambda user: retype(user.swipe(700, 500).tap("Soap"), "Soap", "Salt"),
        lambda user: retype(down(user).tap("Bread"), "8", "12"),
        lambda user: down(user).tap("Apples", "Save"),
        lambda user: delete(user, "Eggs"),
        lambda user: delete(user.swipe(700, 500), "Soap"),
        lambda user: up(delete(down(user), "Rice")),
        lambda user: add(down(user), "Rope", "3").swipe(800, 100),
    ],
)
def test_another_edit_leaves_the_list_as_the_real_app_does(app, play):
    user, original = play(User(app, TASK, screen=(360, 800))), play(Original())
    assert rows(user) == rows(original) != []
    assert not flags(user)
    margins = [np.median(each.obs["screenshot"][200:600, 2:5]) for each in (user, original)]
    assert margins[0] == pytest.approx(margins[1], abs=3)


def test_a_redrawn_row_is_painted_with_its_own_texts_and_no_other_rows_flag(app):
    user = User(app, TASK, screen=(360, 800))
    assert flags(ERRANDS["flag"](user)) == ["Apples"]
    assert set(flags(user.swipe(400, 600))) <= {"Apples"}
    before = up(user).obs["screenshot"]
    top, bottom = (y * len(before) // 1000 for y in user.find("Honey").bounds[1::2])
    middle = (top + bottom) // 2
    for old, new, line in (("28", "1", slice(middle, bottom)), ("Honey", "Jam", slice(top, middle))):
        after = retype(user.tap("Honey"), old, new).obs["screenshot"]
        assert np.abs(after[line].astype(int) - before[line]).max() > 50
        before = after


@pytest.mark.parametrize("name", ["flag", "count", "rename"])
def test_one_recording_of_an_edit_is_enough(tmp_path, name):
    ERRANDS[name](Original(tmp_path / "errands")).finish()
    assert run_cli("import-trace", tmp_path / "errands", "--out", tmp_path / "app", "--no-ocr").code == 0
    user, original = User(tmp_path / "app", "*", screen=(360, 800)), Original()
    for each in (user, original):
        retype(each.tap("Eggs"), "26", "4").swipe(700, 600)
    assert rows(user) == rows(original) != []
    assert not flags(user)


def test_a_list_that_moves_by_itself_after_a_save_does_so_again(tmp_path):
    original = down(Original(tmp_path / "errands"))
    up(retype(original.tap("Apples"), "29", "5")).finish()
    # Without the last swipe and the screen before it, saving leads to the top of the list.
    file = tmp_path / "errands" / "000000" / "trace.json"
    trace = json.loads(file.read_text(encoding="utf-8"))
    del trace["steps"][-2]
    file.write_text(json.dumps(trace), encoding="utf-8")
    assert run_cli("import-trace", tmp_path / "errands", "--out", tmp_path / "app", "--no-ocr").code == 0
    user = retype(down(User(tmp_path / "app", "*", screen=(360, 800))).tap("Bananas"), "2", "9")
    assert rows(user) == rows(original) != []


def test_no_label_is_doubled_or_astray(app):
    user = User(app, TASK)
    for step in (lambda user: user, down, up, ERRANDS["flag"], lambda user: user.swipe(400, 500)):
        elements = step(user).env.unwrapped.elements()
        names = [element.text for element in elements if element.role == "button" and element.text]
        assert len(names) == len(set(names))
        assert [element.text for element in elements if element.role == "list"] == [""]
        assert all(e.bounds[1] >= 94 for e in elements if e.role == "button")


def test_a_row_that_one_recording_saw_cut_off_has_the_cells_that_another_saw(grocery_app):
    user = User(grocery_app, "recorded.errands.000002").swipe(800, 100)
    assert "× 2" in user.texts and "Bananas" in user.texts
