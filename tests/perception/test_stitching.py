from itertools import pairwise

import numpy as np
import pytest

from phoneworld.trace_importer.perception import perceive, scroll_runs, stitch
from support.drawn_screens import BOTTOM, ROW, TOP, episode, shop_name, shops, swipe, tap


def stitched(offsets, **options):
    steps = [(shops(offset=offset), swipe(following - offset)) for offset, following in pairwise(offsets)]
    (run,) = scroll_runs(perceive([episode(*steps, shops(offset=offsets[-1]), **options)], ocr=False))
    return stitch(run)


@pytest.mark.parametrize("options", [{"nodes": True}, {}, {"quality": 75}], ids=["hierarchy", "pixels", "jpeg"])
@pytest.mark.parametrize("offsets", [[0, 333, 1040], [700, 390, 0], [0, 520, 37, 800]], ids=["down", "up", "both"])
def test_offsets_and_fixed_bars_are_found(offsets, options):
    scroll = stitched(offsets, **options)
    assert scroll.offsets == offsets
    assert np.abs(np.subtract(scroll.viewport, (0, TOP, 540, BOTTOM))).max() <= (8 if "quality" in options else 0)


def test_the_tall_page_has_seams_within_overlaps_and_each_row_once():
    scroll = stitched([0, 600, 1210], nodes=True)
    depth = BOTTOM - TOP
    seams = [0, (depth + 600) // 2, (600 + depth + 1210) // 2, 1210 + depth]
    assert list(scroll.strips.items()) == list(enumerate(pairwise(seams)))
    names = [element for element in scroll.layout.elements if element.view_id == "name"]
    assert [element.text for element in names] == [shop_name(0, place) for place in range(17)]
    assert [element.row for element in names] == list(range(17))
    assert [row[1] for row in scroll.layout.groups[0].rows] == [place * ROW for place in range(17)]
    assert {"title", "tab"} <= {element.key for element in scroll.fixed}


@pytest.mark.parametrize("nodes", [False, True])
def test_frames_that_share_nothing_are_put_end_to_end(nodes):
    scroll = stitched([0, 20 * ROW], nodes=nodes)
    depth = scroll.viewport[3] - scroll.viewport[1]
    assert (scroll.offsets, scroll.strips) == ([0, depth], {0: (0, depth), 1: (depth, 2 * depth)})


def test_a_swipe_that_scrolls_nothing_gives_no_tall_page():
    badge = shops().text(400, 85, "3 new")
    (run,) = scroll_runs(perceive([episode((shops(), swipe(1)), badge)], ocr=False))
    assert stitch(run) is None


def test_a_tap_ends_a_run_and_a_repeated_run_is_given_once():
    steps = [(shops(), swipe(1)), (shops(0, 300), tap(9, 400)), (shops(1), swipe(1)), shops(1, 300)]
    perception = perceive([episode(*steps, name="a"), episode(*steps, name="b")], ocr=False)
    runs = [[screen.frame.name for screen in run.screens] for run in scroll_runs(perception)]
    assert runs == [["a/0", "a/1"], ["a/2", "a/3"]]
