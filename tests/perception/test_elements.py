from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from phoneworld.recording.hierarchy import ViewNode
from phoneworld.trace_importer.boxes import area, holds, iou, share_inside, to_pixels
from phoneworld.trace_importer.perception import perceive, tap_target
from support.drawn_screens import BOTTOM, ROW, SIZE, TOP, Drawing, episode, menu, screens_of, shop_name, shops, tap

either_source = pytest.mark.parametrize("nodes", [False, True], ids=["pixels", "hierarchy"])


def by_key(screen):
    return {element.key: element for element in screen.elements}


def test_a_hierarchy_gives_roles_labels_state_and_groups():
    page = shops(1)
    page.node((300, 70, 400, 120), "android.widget.Switch", "open_now", checkable=True, checked=True, enabled=False)
    page.node((410, 70, 530, 120), "EditText", "query", editable=True, text="Search", hint="Search")
    (screen,) = screens_of(page, nodes=True)
    found = by_key(screen)
    assert (found["open_now"].role, found["open_now"].checked, found["open_now"].enabled) == ("switch", True, False)
    assert (found["query"].editable, found["query"].text, found["query"].hint) == (True, "", "Search")
    assert (found["tab"].text, found["tab"].selected, found["tab#2"].selected) == ("Home", True, False)
    assert (found["up"].text, found["up"].text_bounds) == ("Back", None)
    assert (found["name#3"].text, found["name#3"].group, found["name#3"].row) == (shop_name(1, 2), "shop", 2)
    assert screen.layout.scrollers == [(0, TOP, 540, BOTTOM)]
    assert all(share_inside(e.bounds, screen.layout.scrollers[0]) == 1 for e in screen.elements if e.group == "shop")


def test_what_is_covered_unpainted_or_off_screen_is_left_out():
    page = menu("Sound", ["Ring volume", "Alarm tone", "Key clicks"])
    under = shops()
    shift = len(under.nodes) - 1
    page.nodes = under.nodes + [replace(node, parent=node.parent and node.parent + shift) for node in page.nodes[1:]]
    page.node((30, 900, 300, 940), "TextView", text="Not painted")
    page.node((30, 1300, 300, 1340), "Button", text="Off screen", clickable=True)
    (screen,) = screens_of(page, nodes=True)
    assert [element.text for element in screen.elements if element.text] == [
        *("Back", "Sound", "Ring volume", "Alarm tone", "Key clicks")
    ]


def test_a_clear_sheet_over_a_card_hides_nothing():
    page = Drawing().text(40, 300, "Maple soup").text(40, 350, "Served hot")
    page.node((20, 280, 520, 400), clickable=True)
    (screen,) = screens_of(page, nodes=True)
    assert [element.text for element in screen.elements] == ["Maple soup", "Served hot", ""]


def test_keys_hold_when_text_changes_or_moves():
    def form(repeat, chips, count):
        page = menu("Event", ["Reminder", "Colour", "Guests", "Notes"]).text(30, 600, repeat)
        for place, chip in enumerate(chips):
            page.node((30 + place * 150, 700, 170 + place * 150, 750), "CheckBox", text=chip)
        return page.button((30, 1000, 510, 1060), f"Show {count} results")

    first, second = screens_of(form("Never", "ABC", 5), form("Every week", "CAB", 1200), nodes=True)
    before, after = ({element.text: element.key for element in screen.elements} for screen in (first, second))
    assert before["Never"] == after["Every week"]
    assert before["Show 5 results"] == after["Show 1200 results"]
    assert all(before[chip] == after[chip] for chip in "ABC")


def test_a_web_chip_is_checked_if_it_is_filled_with_colour():
    page = Drawing().title("Filters")
    for place, (label, fill) in enumerate((("Cotton", "#f4f4f4"), ("Wool", "#e0f2fa"), ("Silk", "#f4f4f4"))):
        page.draw.rounded_rectangle(bounds := (30 + place * 150, 300, 170 + place * 150, 350), 8, fill=fill)
        page.node(bounds, "CheckBox", text=label)
    (screen,) = screens_of(page, nodes=True)
    assert [element.text for element in screen.elements if element.checked] == ["Wool"]


def test_cells_without_flags_are_buttons_where_the_recorder_lists_only_controls():
    page = Drawing().title("June")
    for place in range(7):
        page.node((place * 77, 300, place * 77 + 77, 450), name="day")
    (screen,) = screens_of(page, nodes=True, node_detail="unflagged")
    assert [element.role for element in screen.elements if element.group] == ["button"] * 7


def test_boxes_that_a_data_set_detected_stand_in_for_ocr():
    page = menu("Sound", ["Ring volume"])
    page.nodes = [replace(node, parent=-1) for node in page.nodes if node.text]
    (screen,) = screens_of(page, nodes=True, node_detail="detected")
    assert (screen.kind, screen.layout.source) == ("page", "ocr")
    assert [element.text for element in screen.elements if element.text] == ["Sound", "Ring volume"]


@either_source
@pytest.mark.parametrize(
    ("point", "expected"),
    [
        ((440, TOP + 2 * ROW + 70), (420, TOP + 2 * ROW + 60, 520, TOP + 2 * ROW + 110)),
        ((330, TOP + 2 * ROW + 100), (0, TOP + 2 * ROW, 540, TOP + 3 * ROW)),
        ((36, 96), (10, 66, 70, 126)),
    ],
    ids=["button", "row", "icon"],
)
def test_a_tap_target_is_the_size_of_its_control(nodes, point, expected):
    (screen,) = screens_of(shops(), nodes=nodes, quality=85)
    target = tap_target(screen, tap(*point).point).bounds
    assert share_inside(expected, target) > 0.9 and iou(target, expected) > 0.5


def test_the_view_that_a_format_names_is_the_target():
    (screen,) = screens_of(shops(), nodes=True)
    row = (0, TOP, 540, TOP + ROW)
    target = tap_target(screen, tap(470, TOP + 80).point, row)
    assert (target.bounds, target.text) == (row, shop_name(0, 0))


PLAIN = menu("Sound", ["Ring volume", "Alarm tone", "Key clicks"]).frame()
coordinates = st.integers(-200, 1400)
views = st.builds(
    ViewNode,
    bounds=st.tuples(coordinates, coordinates, coordinates, coordinates),
    parent=st.integers(-1, 12),
    class_name=st.sampled_from(["View", "TextView", "Button", "RecyclerView", "WebView", "ImageView", "EditText"]),
    resource_id=st.sampled_from(["", "a:id/row", "a:id/row#2", "a:id/title"]),
    text=st.sampled_from(["", " ", "12", "Save"]),
    clickable=st.booleans(),
    scrollable=st.booleans(),
)


@given(st.lists(views, max_size=25), st.tuples(st.integers(0, 1000), st.integers(0, 1000)))
def test_any_hierarchy_gives_unique_keys_on_screen_and_a_target_under_the_finger(nodes, point):
    recording = replace(episode(), frames=[replace(PLAIN, read_nodes=lambda: nodes)])
    (screen,) = perceive([recording], ocr=False).screen_of.values()
    assert len(by_key(screen)) == len(screen.elements)
    assert all(area(e.bounds) and share_inside(e.bounds, (0, 0, *SIZE)) == 1 for e in screen.elements)
    target = tap_target(screen, point)
    assert holds(target.bounds, to_pixels(point, SIZE))
