"""The HTML painter in a real browser, against the raster painter and the layout."""

from base64 import b64decode
from inspect import signature
from io import BytesIO

import numpy as np
import pytest
from PIL import Image, ImageChops, ImageFilter

import phoneworld
from phoneworld.apps import BUILT_IN
from phoneworld.catalog import load_app
from phoneworld.disturbances.choosing import BUILT_IN as DISTURBANCES
from phoneworld.kit import Picture
from phoneworld.painters.browser_host import Easel
from phoneworld.painters.html import paint_html, screenshot_html
from phoneworld.painters.raster import RasterPainter
from phoneworld.tour import tour
from phoneworld.ui import Column, Icon, Row, Text
from phoneworld.ui.display import Display, Placed, Run
from phoneworld.ui.layout import Layout
from phoneworld.ui.look import Look
from phoneworld.ui.widgets import IGNORE, Bitmap, Emoji, Gradient, Handler, Lines, List, QrCode, Stack, Strip
from phoneworld.wrappers import RecordEpisodes
from support.browser import chromium
from support.cli import run_cli
from support.controls import moments_with_controls
from support.friction import at
from support.groceries import groceries_env

SIZE = (720, 1600)
MOST_MEAN = 3
"""The mean over a screen of each pixel's largest difference in a channel, out of 255."""
MOST_LOCAL = 48
"""The largest difference between 7×7 averages. Font hinting stays under it; a missing or moved mark does not."""
TAP = Handler(print)
MEASURE = """() => {
  const edges = ({left, top, right, bottom}) => [left, top, right, bottom];
  const run = span => {
    const range = new Range();
    range.selectNodeContents(span);
    const {left, right} = range.getBoundingClientRect();
    return [span.textContent, left, span.getBoundingClientRect().top, right];
  };
  return {
    controls: [...document.querySelectorAll("[data-index]")].map(e => edges(e.getBoundingClientRect())),
    runs: [...document.querySelectorAll(".pw-text")].filter(e => e.textContent).map(run),
  };
}"""


@pytest.fixture(scope="module")
def easel():
    with chromium() as browser:
        yield Easel(browser)


def shown(easel, html, size):
    return Image.open(BytesIO(b64decode(easel.screenshot(html, *size)))).convert("RGB")


def marks_of(block, x=0, y=0):
    for mark, left, top, width, height in block.ops:
        if isinstance(mark, Placed):
            yield from marks_of(mark.block, x + left, y + top)
        else:
            yield mark, np.array([x + left, y + top, x + left + width, y + top + height])


def difference(first, second):
    red, green, blue = ImageChops.difference(first, second).split()
    return np.array(ImageChops.lighter(red, ImageChops.lighter(green, blue)))


def has_a_line(wrong):
    for along in (wrong, wrong.T):
        for step in (1, 2, 4, 8, 16, 16):
            along = along[step:] & along[:-step]
        if along.any():
            return True
    return False


def assert_close(easel, display, size, what="", raster_display=None):
    """Returns the mean and the largest local difference."""
    browser = shown(easel, paint_html(display, size), size)
    raster = Image.fromarray(RasterPainter(size).paint(raster_display or display))
    sharp, blur = difference(browser, raster), ImageFilter.BoxBlur(3)
    mean, local = sharp.mean(), difference(browser.filter(blur), raster.filter(blur)).max()
    assert mean < MOST_MEAN and local < MOST_LOCAL, (what, mean, local)
    # A pale hairline is too faint for those, so away from glyphs no 48 pixels in a row may differ. Curves give fewer.
    for mark, edges in marks_of(display.root):
        if isinstance(mark, Run | Icon | Emoji | Lines):
            left, top, right, bottom = np.maximum(edges * size[0] / display.root.w + (-2, -2, 2, 2), 0).astype(int)
            sharp[top:bottom, left:right] = 0
    assert not has_a_line(sharp > 12), what
    return mean, local


def assert_agree(easel, display, size=SIZE, what=""):
    figures = assert_close(easel, display, size, what)
    found, scale = easel.page.evaluate(MEASURE), size[0] / display.root.w
    for element, box in zip(display.elements(), found["controls"], strict=True):
        assert box == pytest.approx(np.multiply(element.bounds, size * 2) / 1000, abs=0.1), (what, element)
    runs = [(mark.text, edges[:3]) for mark, edges in marks_of(display.root) if isinstance(mark, Run) and mark.text]
    for (text, edges), (found_text, *box) in zip(runs, found["runs"], strict=True):
        # Each level of tiles starts on a whole pixel, and sizes are rounded to a quarter of one.
        assert (found_text, box) == (text, pytest.approx(edges * scale, abs=3 + len(text) / 8)), (what, text)
    return figures


def laid_out(*widgets, height=400):
    return Display(Layout(Look(), {}).block(Column(*widgets, pad=10, gap=8, align="start"), 360, height))


def screens_of_solutions(env, seed):
    """The first display of each screen that the solutions pass, with and without the keyboard."""
    seen = set()
    for number, task in enumerate(env.task_ids):
        env.begin(seed + number, {"task": task})
        for action in env.solution():
            top = env.device.desk.top
            if (kind := (top.screen, top.focus is None, env.device.loading)) not in seen:
                seen.add(kind)
                yield top.screen, env.device.display()
            env.act(action)


@pytest.mark.parametrize(("locale", "variation", "size"), [("zh", False, SIZE), ("en", True, (1080, 2400))])
def test_example_app(easel, locale, variation, size):
    screens = list(screens_of_solutions(groceries_env(locale=locale, variation=variation, screen=size), seed=2))
    assert len(screens) >= 4
    for screen, display in screens:
        assert_agree(easel, display, size, screen)


LOOKS = [("zh", False), ("en", True), ("zh", True), ("en", False)]


def every_screen(app, locale, variation):
    """Those that a tour reaches, and any other that takes no argument, such as a pop-up."""
    env = phoneworld.make(app, locale=locale, variation=variation).unwrapped
    stops, phone = tour(env, seed=1).stops, env.device
    for screen, snapshot in stops.items():
        env.restore(snapshot)
        yield screen, phone.display()
    last = env.snapshot()
    for screen in (screen for own in phone.apps.values() for screen in own.screens.values()):
        if screen not in stops and len(signature(screen.build).parameters) == 1:
            env.restore(last)
            phone.context.go(screen)
            yield screen, phone.display()


@pytest.mark.parametrize("turn", range(2))
def test_a_sample_of_meituans_screens(easel, turn):
    screens = sorted(every_screen("meituan", *LOOKS[turn]), key=lambda pair: repr(pair[0]))
    assert len(screens) > 50
    for screen, display in screens[turn * 3 :: 6]:
        assert_agree(easel, display, what=screen)


@pytest.mark.slow
@pytest.mark.parametrize("look", LOOKS)
@pytest.mark.parametrize("app", [name.lower() for name in BUILT_IN])
def test_every_screen_of_every_app_in_every_look(easel, app, look):
    screens = dict(every_screen(app, *look))
    found = [assert_agree(easel, display, what=screen) for screen, display in screens.items()]
    print(f"{app} {look}: {len(found)} screens; mean {np.mean(found, 0)[0]:.2f}; worst {np.max(found, 0).round(2)}")
    print("not reached:", set(load_app(app).screens.values()) - set(screens))


def assert_imported_agrees(easel, recordings, folder, most, **options):
    """Its pages are all one kind of screen, so this takes each different display that the solutions pass."""
    assert run_cli("import-trace", recordings, "--out", folder, "--no-ocr").code == 0
    env, displays = phoneworld.make(folder, **options).unwrapped, {}
    for seed, task in enumerate(env.task_ids):
        env.begin(seed, {"task": task})
        for action in env.solution():
            displays[tuple(env.elements()), env.device.desk.top.screen] = env.device.display()
            env.act(action)
    chosen = list(displays.items())[:: -(-len(displays) // most)]
    assert any(isinstance(mark, Bitmap) for _, display in chosen for mark, _ in marks_of(display.root))
    found = [assert_agree(easel, display, env.device.size, screen) for (_, screen), display in chosen]
    print(f"{recordings.name}: {len(found)} screens; worst {np.max(found, 0).round(2)}")


def test_an_app_imported_from_the_example_apps_episodes(easel, tmp_path):
    with RecordEpisodes(groceries_env(task="*.add_item", screen=(360, 800)), tmp_path / "recordings") as env:
        env.reset(seed=1)
        for action in env.unwrapped.solution():
            env.step(action)
    assert_imported_agrees(easel, tmp_path / "recordings", tmp_path / "app", 6, screen=SIZE)


@pytest.mark.slow
@pytest.mark.parametrize(("name", "look"), [("droidbot-yelp", LOOKS[1]), ("meituan-browse", LOOKS[0])])
def test_apps_imported_from_real_recordings(easel, real_traces, tmp_path, name, look):
    assert_imported_agrees(easel, real_traces / name, tmp_path / "app", 40, locale=look[0], variation=look[1])


@pytest.mark.parametrize("size", [(720, 800), (999, 1110)])
def test_every_kind_of_mark(easel, tmp_path, size):
    picture = tmp_path / "图 片.png"
    Image.radial_gradient("L").convert("RGB").save(picture)
    chips = [Row(Text(f"标签 {n}"), pad=8, bg="#ffe0b2", radius=(12, 0, 12, 3)) for n in range(9)]
    display = laid_out(
        Text("AVATAR office fi “引号”，、。（括号）！ 50% ¥12.5 😀 a  b", 13),
        Text('Don\'t ——… a–b "q" 1·2 ‘x’', 24, bold=True),
        Text("A long struck line that wraps, and then ends in an ellipsis " * 3, 12, lines=2, strike=True, bold=True),
        Row(
            Icon("cart_outline", 30, "#ff3b24"),
            Emoji("🍉", 40),
            Bitmap(str(picture), 60, 40, (0.5, 0, 1, 0.6)),
            Picture("🍜", "#ffe9dc", 80, 40, banner="面馆"),
            QrCode("1234", 40),
        ),
        Row(*(Row(w=90, h=30, bg=Gradient("#ff0000", "#0000ff", way), radius=99) for way in (False, True))),
        Lines((((5, 5), (60, 35), (130, 10)), ((20, 30), (20, 30))), 120, 40, "#1565c0", 3),
        Stack(Row(Text("under a veil"), pad=6, border="#222222", radius=6), Row(bg="#00000080", on_tap=IGNORE)),
        Row(Strip(Row(*chips, gap=4), "chips", flex=1), w=300),
        List(*(Text(f"第 {n} 行", 20) for n in range(9)), w=200, h=70, bg="#eeeeee"),
    )
    assert_agree(easel, display, size)


@pytest.mark.parametrize(
    "fault", [{"color": "#ff3b24"}, {"text": "¥38 奶"}, {"pad": (8, 9.5, 8, 6.5)}, {"border": "#eeeeee"}], ids=str
)
def test_the_comparison_sees_small_faults(easel, fault):
    def tag(text="¥38 奶茶", color="#222222", pad=8, border=None):
        return laid_out(Row(Text(text, 14, color), pad=pad, border=border))

    assert_close(easel, tag(), (720, 800))
    with pytest.raises(AssertionError):
        assert_close(easel, tag(), (720, 800), raster_display=tag(**fault))


def test_chinese_has_its_simplified_forms_whatever_the_page_language(easel):
    """The collection's first face is Japanese, in which each of these is drawn differently."""
    display, size = laid_out(Text("直骨门画海", 60)), (720, 800)
    image = shown(easel, paint_html(display, size).replace(' lang="zh-Hans"', ' lang="en"'), size)
    assert (np.abs(np.asarray(image, np.int16) - RasterPainter(size).paint(display)) > 200).mean() < 0.0005


def test_controls_are_real(easel):
    display = laid_out(
        Row(Text("Pay"), on_tap=TAP, flags=("disabled",)),
        Row(Text("Wi-Fi"), on_tap=TAP, role="switch", flags=("checked",)),
        Row(Text("Small"), on_tap=TAP, role="radio"),
        Row(Text("Home"), on_tap=TAP, role="tab", flags=("selected",)),
        Row(w=200, h=30, on_tap=TAP, role="input", label="Search", flags=("empty",)),
        Row(w=200, h=90, on_tap=TAP, role="input", label="\n少辣\n多醋"),
        Row(Emoji("🍜"), role="image", label="Noodles"),
        Text("Plain"),
    )
    shown(easel, paint_html(display, (720, 800)), (720, 800))
    role = easel.page.get_by_role
    found = [role("button", name="Pay", disabled=True), role("switch", name="Wi-Fi", checked=True)]
    found += [role("radio", name="Small", checked=False), role("tab", name="Home", selected=True)]
    assert [locator.count() for locator in (*found, role("img", name="Noodles"))] == [1] * 5
    assert [field.input_value() for field in role("textbox").all()] == ["", "\n少辣\n多醋"]
    assert easel.page.get_by_placeholder("Search").count() == 1
    assert role("paragraph").all_text_contents() == ["Plain"]


def test_text_stays_text(easel):
    text = """"'><b id=x>&amp;</textarea><img src=x onerror=f()>"""
    controls = [Row(w=300, h=h, on_tap=TAP, role=role, label=text) for role, h in [("input", 20), ("input", 90)]]
    controls += [Row(w=300, h=20, role=role, label=text) for role in ("button", "image", text)]
    assert_agree(easel, laid_out(Text(text, 10), *controls), (720, 800))
    told = "e => e.ariaLabel ?? e.value ?? e.textContent"
    assert [e.evaluate(told) for e in easel.page.locator(".pw-text, [data-index]").all()] == [text] * 7
    assert easel.page.locator("b, img").count() == 0


def test_a_colour_cannot_carry_markup():
    with pytest.raises(ValueError):
        paint_html(laid_out(Text("x", color='#"><b>x')), (720, 800))


def test_a_screenshot_keeps_its_pixels_and_gains_controls(easel):
    env = groceries_env(screen=(360, 640))
    screenshot = env.reset(seed=1)[0]["screenshot"]
    assert np.array_equal(shown(easel, screenshot_html(screenshot, env.elements()), (360, 640)), screenshot)
    assert easel.page.get_by_role("button", name="添加").count() == 1


@pytest.mark.parametrize(("locale", "seed"), [("zh", 1), pytest.param("en", 2, marks=pytest.mark.slow)])
def test_disturbances(easel, locale, seed):
    for name in DISTURBANCES:
        assert_agree(easel, at(name, locale=locale, seed=seed, screen=SIZE).device.display(), SIZE, name)


def test_wheels_sliders_open_rows_menus_and_candidates(easel):
    screens = list(moments_with_controls(SIZE))
    assert len(screens) >= 8
    for screen, display in screens:
        assert_agree(easel, display, what=screen)
        assert easel.page.get_by_role("slider").count() == [it.role for it in display.elements()].count("slider")
