from dataclasses import replace

import pytest
from PIL import Image

from phoneworld.actions import Action
from phoneworld.errors import InputError
from phoneworld.trace_importer.boxes import iou
from phoneworld.trace_importer.perception import likeness, perceive
from phoneworld.trace_importer.perception.picture import extent
from support.drawn_screens import SIZE, Drawing, dialog, episode, menu, screens_of, shops, swipe, tap, with_keyboard

either_source = pytest.mark.parametrize("nodes", [False, True], ids=["pixels", "hierarchy"])
SOUND = ("Ring volume", "Vibrate for calls", "Do not disturb", "Alarm tone", "Key clicks")
DISPLAY = ("Brightness", "Dark theme", "Font size and weight", "Screen timeout", "Wallpaper")


def pages_of(screens):
    """Each screen's page as a number, in order of first appearance."""
    order = list(dict.fromkeys(screen.page for screen in screens))
    return [order.index(screen.page) for screen in screens]


@either_source
def test_other_content_is_the_same_page_and_another_title_is_not(nodes):
    screens = screens_of(shops(1), menu("Sound", SOUND), shops(2), menu("Display", DISPLAY), shops(3, 200), nodes=nodes)
    assert pages_of(screens) == [0, 1, 0, 2, 0]
    assert len(set(screens)) == 5


@either_source
def test_another_tab_is_another_page_although_the_bars_and_rows_are_alike(nodes):
    assert pages_of(screens_of(shops(1), shops(2, 60, tab="Saved"), shops(3, 60), nodes=nodes)) == [0, 1, 0]


def test_activities_part_pages_that_look_alike():
    frames = [shops(seed).frame(str(seed), activity=name) for seed, name in enumerate(("a/.Near", "a/.Far", "a/.Near"))]
    perception = perceive([replace(episode(), frames=frames)], ocr=False)
    assert pages_of(perception.screen_of.values()) == [0, 1, 0]


def test_the_clock_and_compression_make_no_new_screen_but_one_digit_does():
    def counted(count, clock, quality):
        return shops(clock=clock).text(400, 85, f"{count} left", 20).frame(f"{count}{clock}", quality=quality)

    frames = [counted(6, "9:41", 95), counted(6, "10:58", 90), counted(8, "9:41", 95)]
    first, later, changed = perceive([replace(episode(), frames=frames)], ocr=False).screen_of.values()
    assert first is later
    assert changed is not first and changed.page == first.page


def test_a_caret_makes_no_new_screen():
    def form(caret):
        page = menu("Sound", SOUND)
        page.node((20, 700, 520, 760), "EditText", "note", editable=True, focused=True)
        page.draw.line((40, 712, 40, 748), fill="blue" if caret else "white", width=2)
        return page

    assert len(set(screens_of(form(True), form(False), nodes=True))) == 1


@either_source
def test_a_dialog_is_a_layer_over_its_page(nodes):
    steps = [(shops(), tap(470, 225)), (dialog(shops(), "Remove this shop?"), tap(370, 670)), shops(5)]
    steps += [(menu("Sound", SOUND), tap(200, 200)), dialog(menu("Sound", SOUND), "Remove this shop?")]
    perception = perceive([episode(*steps, nodes=nodes)], ocr=False)
    page, layer, _, other, other_layer = screens = list(perception.screen_of.values())
    assert pages_of(screens) == [0, 1, 0, 2, 3]
    assert (layer.kind, layer.under, other_layer.under) == ("layer", page, other)
    assert layer.under.page == page.page
    assert iou(layer.panel, (60, 480, 480, 720)) > 0.9
    assert layer.elements and all(480 <= element.bounds[1] < 720 for element in layer.elements)


def test_a_dark_dialog_is_found_by_how_it_dims_the_frame_before():
    def dark():
        return menu("Sound", SOUND * 2, "#181818", "white")

    page, layer = screens_of((dark(), tap(200, 200)), dialog(dark(), "Reset the tone?", "#404040", "white"))
    assert (page.kind, layer.kind, layer.under) == ("page", "layer", page)
    assert iou(layer.panel, (60, 480, 480, 720)) > 0.8


def test_a_scroll_stays_on_its_page_when_nothing_is_fixed():
    first, second = (Drawing().photo((0, 60, 540, 1160), seed) for seed in (1, 2))
    assert pages_of(screens_of((first, swipe(1)), second)) == [0, 0]
    assert pages_of(screens_of((first, tap(200, 200)), second)) == [0, 1]


def launcher():
    page = Drawing()
    page.image.paste(Image.merge("RGB", [Image.linear_gradient("L").resize(SIZE).point(lambda v: v * 0.7)] * 3))
    for place in range(4):
        page.photo((30 + place * 135, 1020, 110 + place * 135, 1100), place)
    return page


def test_launcher_splash_blank_and_loading_frames_are_recognised():
    def emblem(page):
        page.draw.arc((230, 560, 310, 640), 0, 290, fill="#e53935", width=10)
        return page

    skeleton = Drawing().title("Orders")
    for top in range(200, 1000, 100):
        skeleton.draw.rounded_rectangle((30, top, 500, top + 70), 10, fill="#f2f2f2")
    empty = Drawing().title("Saved").text(270, 600, "Nothing saved yet", anchor="mm")
    steps = [launcher(), emblem(Drawing()), Drawing(), emblem(Drawing().title("Reviews")), skeleton, empty, shops()]
    kinds = [screen.kind for screen in screens_of(*steps)]
    assert kinds == ["launcher", "splash", "blank", "loading", "loading", "page", "page"]


def test_a_launcher_is_known_by_its_package_or_the_home_key_but_not_by_an_activity_name():
    frames = [
        shops(1).frame("a", package="com.android.launcher3"),
        shops(2).frame("b", Action("key", key="home"), package="app", activity="app/.LauncherAlias"),
        menu("Sound", SOUND).frame("c"),
    ]
    screens = perceive([replace(episode(), frames=frames)], ocr=False).screen_of.values()
    assert [screen.kind for screen in screens] == ["launcher", "page", "launcher"]


def test_a_keyboard_is_found_and_hides_what_it_covers():
    plain, typing = screens_of(shops(), with_keyboard(shops()), nodes=True)
    assert plain.keyboard is None and plain.page == typing.page
    assert abs(typing.keyboard[1] - 780) < 20
    assert max(element.bounds[3] for element in typing.elements) <= typing.keyboard[1]


def test_pages_are_named_after_their_titles_and_names_are_unique():
    odd = Drawing().title("Sound").photo((0, 200, 540, 900), 1)
    frames = [menu("Sound", SOUND).frame("a", nodes=True), odd.frame("b", nodes=True, package="other")]
    frames[0] = replace(frames[0], package="app")
    pages = perceive([replace(episode(), frames=frames)], ocr=False).pages
    assert [(key, page.name) for key, page in pages.items()] == [("sound", "Sound"), ("sound-2", "Sound 2")]


def test_a_corrupt_image_skips_its_episode_only():
    good, bad = episode(shops(), name="good"), episode(menu("Sound", SOUND), shops(2), name="bad", quality=80)
    data = bad.frames[1].read_image()
    bad.frames[1] = replace(bad.frames[1], read_image=lambda: data[: len(data) // 2])
    perception = perceive([bad, good], ocr=False)
    assert perception.recordings == [good]
    assert list(perception.page_of) == ["good/0"] and len(perception.pages) == 1
    assert [(item.file, "corrupt" in item.reason) for item in perception.skipped] == [("bad/1", True)]


def test_a_corrupt_hierarchy_loses_only_the_hierarchy():
    def broken():
        raise InputError("not a uiautomator dump", "0.xml")

    recording = episode(shops())
    recording.frames[0] = replace(recording.frames[0], read_nodes=broken)
    perception = perceive([recording], ocr=False)
    assert [item.file for item in perception.skipped] == ["0.xml"]
    assert perception.screen_of["e/0"].layout.source == "pixels"


@pytest.mark.parametrize("size", [(1, 1), (2, 3000), (3000, 2), (40, 40), (1200, 540), (800, 1280)])
def test_any_shape_of_image_is_taken(size):
    def noise(seed):
        page = Drawing(size=size)
        page.image.paste(shops(seed).image.resize(size))
        return page

    assert len(screens_of((noise(1), tap(9, 9)), (noise(2).dimmed(), swipe(1)), (noise(3), tap(9, 9)), shops())) == 4


def test_comparisons_per_frame_do_not_grow_with_the_number_of_pages(monkeypatch):
    count = 0

    def counting(a, b, difference=likeness.difference):
        nonlocal count
        count += 1
        return difference(a, b)

    monkeypatch.setattr(likeness, "difference", counting)
    pages = [Drawing().photo((0, 60, 540, 200), seed).photo((0, 600, 540, 640), 0) for seed in range(80)]
    assert len(set(pages_of(screens_of(*pages)))) == 80
    assert 80 < count <= 6 * 80


def test_a_screen_keeps_a_thumbnail():
    page = Drawing()
    page.draw.rectangle((60, 600, 119, 659), fill="black")
    (screen,) = screens_of(page)
    assert extent(screen.thumbnail < 100) == (10, 100, 20, 110)


def test_progress_counts_every_frame():
    calls = []
    perceive([episode(shops(), shops())], ocr=False, on_progress=lambda *call: calls.append(call[1:]))
    assert calls == [(1, 2), (2, 2), (1, 1)]
