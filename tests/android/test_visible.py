from dataclasses import replace
from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st

from phoneworld.actions import Action
from phoneworld.android.capture import Capture
from phoneworld.android.letterbox import Letterbox
from phoneworld.android.risks import risks_of
from phoneworld.android.screen_grabber import focused_package, read_tree
from phoneworld.android.visible import visible_elements
from phoneworld.elements import Element, format_ui_tree, parse_ui_tree
from phoneworld.recording.hierarchy import ViewNode
from phoneworld.recording.hierarchy_xml import CLASSES, hierarchy_xml

SQUARE = Letterbox((1000, 1000), (1000, 1000))


def test_layouts_go_and_controls_take_their_words():
    text = ViewNode((10, 10, 90, 90), class_name="android.widget.TextView")
    nodes = [
        ViewNode((0, 0, 1000, 1000)),
        ViewNode((0, 0, 500, 100), parent=0, clickable=True),
        replace(text, parent=1, text="奶茶"),
        replace(text, parent=1, text="¥9"),
        replace(text, parent=0, text="below the screen", bounds=(0, 1000, 90, 1100)),
        replace(text, parent=0, text="under the sheet", bounds=(0, 800, 90, 900)),
        ViewNode((0, 600, 1000, 1200), parent=0, clickable=True, resource_id="app:id/sheet"),
        replace(text, parent=6, text="Size", bounds=(0, 600, 90, 700)),
    ]
    assert format_ui_tree(visible_elements(nodes, SQUARE)).split("\n") == [
        '[0] button "奶茶 ¥9" (0,0,500,100)',
        '[1] button "sheet" (0,600,1000,1000)',
        '[2] text "Size" (0,600,90,700)',
    ]


SIDE = st.tuples(st.integers(0, 499), st.integers(500, 1000))
TEXT = st.text(st.characters(exclude_categories=["Cc", "Cs", "Cn"], include_characters='\n\t<&"'), min_size=1)


@given(st.lists(st.tuples(st.sampled_from(list(CLASSES)), TEXT.filter(str.strip), SIDE, SIDE, st.booleans())))
def test_a_served_tree_reads_back_as_it_was(rows):
    elements = [
        Element(index, role, text, (across[0], down[0], across[1], down[1]), ("disabled",) * disabled)
        for index, (role, text, across, down, disabled) in enumerate(rows)
    ]
    _, nodes = read_tree(hierarchy_xml(elements, "a.b", (1000, 1000)))
    assert visible_elements(nodes, SQUARE) == elements


@pytest.mark.parametrize(
    ("dumpsys", "package"),
    [
        ("  mCurrentFocus=Window{41b37570 u0 com.a.b/com.a.b.Main}", "com.a.b"),
        ("  mCurrentFocus=null\n  mCurrentFocus=Window{1f u10 com.a/com.a.Main}", "com.a"),
        ("mCurrentFocus=Window{1f u0 PopupWindow:9c}\nmFocusedApp=ActivityRecord{2e u0 com.c/.Main t14}", "com.c"),
        ("mFocusedApp=AppWindowToken{42 token=Token{43 ActivityRecord{44 u0 com.d/.ui.Play t14}}}", "com.d"),
        ("mCurrentFocus=Window{1f u0 NotificationShade}", ""),
    ],
)
def test_the_app_in_front(dumpsys, package):
    assert focused_package(dumpsys) == package


def real_screens(folder):
    for file in sorted(folder.rglob("*.xml")):
        xml, nodes = read_tree(f"{file.read_text('utf-8')}UI hierchary dumped to: /dev/tty\n")
        size = (max(node.bounds[2] for node in nodes), max(node.bounds[3] for node in nodes))
        letterbox = Letterbox(size, (720, 1600))
        yield Capture(b"", letterbox, nodes[0].package, xml, nodes, visible_elements(nodes, letterbox))


def test_real_dumps(real_traces):
    screens = list(real_screens(real_traces))
    ours = set(ElementTree.fromstring(hierarchy_xml([], "a", (1, 1)))[0].attrib)
    assert len(screens) >= 40
    texts = kept = 0
    for screen in screens:
        assert screen.elements and screen.package
        assert parse_ui_tree(format_ui_tree(screen.elements)) == screen.elements
        assert all(0 <= a < c <= 1000 and 0 <= b < d <= 1000 for a, b, c, d in (e.bounds for e in screen.elements))
        assert set(ElementTree.fromstring(screen.xml.encode())[0].attrib) - {"drawing-order"} <= ours
        for node in screen.nodes:
            if node.text.strip() and min(node.bounds[2] - node.bounds[0], node.bounds[3] - node.bounds[1]) > 8:
                texts += 1
                kept += any(node.text in element.text for element in screen.elements)
    assert kept > 0.95 * texts


def test_the_guard_on_real_dumps(real_traces):
    taps = [
        (element.text, bool(risks_of(Action("tap", *element.center), screen)))
        for screen in real_screens(real_traces)
        for element in screen.elements
        if element.role not in ("text", "image", "list")
    ]
    for start, asked in (("Delete ", True), ("Send ", True), ("Save for later", True), ("Navigate up", False)):
        assert {risky for text, risky in taps if text.startswith(start)} == {asked}, start
    assert sum(risky for _, risky in taps) < 0.7 * len(taps)
