from dataclasses import fields
from itertools import combinations
from typing import get_args, get_type_hints

import pytest

from phoneworld import kit
from phoneworld.catalog import app_sources
from phoneworld.envs.simulated import SimulatedEnv
from phoneworld.painters.raster import RasterPainter
from phoneworld.phone import App, Back, Toast
from phoneworld.phone.compositor import compose
from phoneworld.ui import At, Column, Lazy, List, Row, Stack, Style, current_style
from phoneworld.ui.display import Shape
from phoneworld.ui.layout import Layout
from phoneworld.ui.look import Look
from support.cli import run_cli
from support.public import ROOT

CHOICES = [(name, value) for name, kind in get_type_hints(Style).items() for value in get_args(kind)]
NUMBERS = [
    ("text_scale", 0.85),
    ("text_scale", 1.15),
    ("density", 0.7),
    ("density", 1.4),
    ("corners", 0),
    ("corners", 2),
]


def sampler(view):
    tap = Toast("tapped")
    rows = [
        lambda: Row(kit.SearchPill("Find", tap)),
        lambda: kit.Tabs("tab", [(0, "One"), (1, "Two")], 0),
        lambda: kit.Card(kit.Heading("Heading"), kit.Chips("size", [(0, "S"), (1, "M")], 0), kit.Button("Buy", tap)),
        lambda: kit.Group(kit.MenuRow("Name", tap, icon=kit.Glyph("cart", "#d04020")), kit.SwitchRow("On", True, tap)),
    ]
    tabs = kit.BottomTabs(kit.MainTab("home", "Home", tap, True), kit.MainTab("cart", "Cart", tap, False))
    dialog = kit.Dialog("Sure?", "", "Yes", Back()).children[1].child
    page = kit.Page(kit.TitleBar("Title"), List(Lazy(rows, lambda row: row())), tabs)
    return Stack(page, At(dialog, 0.5, 0.88))


@pytest.fixture(scope="module")
def shown():
    """Draws the sampler in a style. All draw in one process, so a tile that was cached for another would show."""
    phone = SimulatedEnv(["Clock"], screen=(180, 400))
    phone.begin(0, {})
    phone = phone.device

    def draw(style):
        app = App("sampler", "Sampler", style=style)
        entry = phone.desk.top._replace(screen=app.screen(sampler), args=())
        display = compose(phone.world, phone.apps, phone.desk.with_stack((entry,)), Look("en"))
        controls = [(node.control.role, node.control.text, node.control.on_tap) for node in display.nodes]
        return RasterPainter((180, 400)).paint(display).tobytes(), [own for own in controls if own[2]]

    return draw


def test_every_value_looks_different_and_keeps_the_controls(shown):
    pixels, controls = shown(Style())
    seen = {pixels: "usual"}
    for name, value in CHOICES + NUMBERS:
        if value not in ("usual", "centered"):  # a TitleBar is usually centred
            own, own_controls = shown(Style(**{name: value}))
            assert seen.setdefault(own, (name, value)) == (name, value)
            assert sorted(own_controls, key=repr) == sorted(controls, key=repr), (name, value)
    assert shown(Style()) == (pixels, controls) and current_style() == Style()


def test_corners_leave_circles_and_pills_round():
    boxes = (
        Row(w=20, h=20, radius=10, bg="#000000"),
        Row(h=30, radius=15, bg="#000000"),
        Row(h=60, radius=12, bg="#000000"),
    )
    block = Layout(Look(corners=0.5), {}).block(Column(*boxes), 100, 200)
    assert [op[0].radius for op in block.ops if isinstance(op[0], Shape)] == [10, 15, 6]


@pytest.mark.parametrize(
    ("wrong", "message"),
    [
        ({"cards": "shadow"}, "cards is one of usual, flat, lined, outlined, raised, not 'shadow'"),
        ({"density": 3}, "density is a number from 0.7 to 1.4, not 3"),
        ({"corners": "round"}, "corners is a number from 0 to 2, not 'round'"),
        ({"text_scale": float("nan")}, "text_scale is a number"),
    ],
)
def test_a_wrong_value_is_named(wrong, message):
    with pytest.raises(ValueError, match=message):
        Style(**wrong)


def test_any_two_built_in_apps_differ_in_five_values():
    apps = SimulatedEnv(list(app_sources())).device.apps
    styles = {name: apps[name.lower()].style for name in app_sources()}
    assert styles["Meituan"] == Style()
    for (first, one), (second, other) in combinations(styles.items(), 2):
        assert sum(getattr(one, own.name) != getattr(other, own.name) for own in fields(Style)) >= 5, (first, second)


@pytest.mark.parametrize(
    ("body", "kind", "line"),
    [
        ("1 / 0", "ZeroDivisionError", 2),
        ("List(Lazy([0], lambda n: 1 / n))", "ZeroDivisionError", 2),
        ("Action('hop')", "BadAction", 2),
        ("None", "TypeError", -1),
        ("Text(5)", "Error", -1),
        ("Text('a', color='reddish')", "ValueError", -1),
        ("Icon('no_such_icon')", "Error", -1),
    ],
)
def test_the_gallery_names_a_screen_that_raises_and_its_line(tmp_path, body, kind, line):
    source = (ROOT / "examples" / "groceries" / "groceries.py").read_text("utf-8")
    head = "def confirm_delete(view: View, id: int) -> Widget:\n"
    file = tmp_path / "app.py"
    file.write_text(
        source.replace(head, f"{head}    from phoneworld.actions import Action\n    return {body}\n"), "utf-8"
    )
    done = run_cli("gallery", file, "--out", tmp_path / "out", "--json")
    assert done.code == 2 and "Traceback" not in done.err
    assert kind in done.json["error"] and "the screen groceries.confirm_delete" in done.json["error"]
    assert f"{file}:{source.splitlines().index(head.strip()) + 1 + line}" in done.json["error"]


def test_a_style_is_in_the_fingerprint_since_it_moves_what_an_earlier_trace_tapped():
    assert SimulatedEnv(["calendar"], screenshot=False).fingerprint["app calendar"] == "1+styled"
