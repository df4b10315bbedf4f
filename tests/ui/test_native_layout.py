"""The native layout against the Python one, on real screens and on widgets that no app would think of."""

import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from phoneworld.catalog import app_sources
from phoneworld.envs.simulated import SimulatedEnv
from phoneworld.language import Say
from phoneworld.phone.compositor import compose
from phoneworld.storage.cache import clear_caches
from phoneworld.ui import At, Column, Emoji, Gradient, Icon, List, Row, Stack, Strip, Text, Tile, Wrap, layout
from phoneworld.ui.display import Block, Placed
from phoneworld.ui.look import ACCENT, Look
from phoneworld.ui.widgets import IGNORE, Handler

native = pytest.importorskip("phoneworld.ui.native", reason="the native layout was not compiled")

lengths = st.sampled_from([0, 0.3, 7, 12.5, 40, 133, 400])
edges = st.just(0) | lengths | st.tuples(lengths, lengths) | st.tuples(*[lengths] * 4)
colors = st.sampled_from(["#ffffff", "#222222", "#e03030", "#00000080", ACCENT])
words = st.text("jf W奶茶，¥·\n★🍜", max_size=9) | st.sampled_from([Say("保存", "Save"), "Save", "a long line " * 9])
flexes, flags = st.sampled_from([0, 0, 0, 1, 2.5]), st.booleans()
handlers = st.sampled_from([None, None, IGNORE, Handler(len, (1,))])
places = st.sampled_from([None, 0, 0.5, 1])


def text(*args, **options):
    return Text(*args, **options)  # Hypothesis would fill a named tuple's other fields too


leaves = st.one_of(
    st.builds(text, words, st.sampled_from([9, 14, 17.5]), colors, flags, st.integers(1, 3), flex=flexes),
    st.builds(text, words, align=st.sampled_from(["start", "center", "end"]), strike=flags, keep_end=flags),
    st.builds(Icon, st.just("cart"), lengths, colors),
    st.just(Emoji("🍜")),
)
looks = st.builds(
    Look,
    st.sampled_from(["zh", "en"]),
    st.sampled_from(["light", "dark", "warm"]),
    st.sampled_from([1.0, 1.12]),
    st.just("#ffd100"),
    st.just(()),
    corners=st.sampled_from([1.0, 0.4]),
    bold_from=st.sampled_from([0.0, 15.5]),
)


def boxes(inner):
    options = st.fixed_dictionaries(
        {},
        optional={
            **dict.fromkeys(("w", "h", "gap", "radius"), lengths),
            **dict.fromkeys(("on_tap", "on_long_press", "on_swipe"), handlers),
            "flex": flexes,
            "pad": edges,
            "margin": edges,
            "align": st.sampled_from(["start", "center", "end", "stretch", "baseline"]),
            "justify": st.sampled_from(["start", "center", "end", "between"]),
            "bg": colors | st.just(Gradient("#ffffff", "#eeeeee")),
            "border": colors,
            "role": st.sampled_from(["", "text", "input", "image", "tab"]),
            "label": words,
            "flags": st.sampled_from([("disabled",), ("selected",)]),
        },
    )

    def holding(kinds, children):
        return st.builds(lambda kind, own, more: kind(*own, **more), kinds, st.lists(children, max_size=4), options)

    return st.one_of(
        holding(st.sampled_from([Row, Row, Column, Wrap]), inner),
        holding(st.just(Stack), inner | st.builds(At, inner, places, places, lengths, lengths)),
        st.builds(Tile, inner, st.sampled_from([None, "#ffffff"])),
        st.builds(Strip, inner, st.just("strip"), flexes),
        st.builds(lambda rows: List(*rows, h=90), st.lists(inner, max_size=3)),
    )


def as_data(block):
    ops = [
        ((as_data(mark.block), mark.clip) if type(mark) is Placed else (type(mark), mark), *at)
        for mark, *at in block.ops
    ]
    nodes = [(*area, own._replace(scroller=own.scroller and own.scroller[:4])) for *area, own in block.nodes]
    return block.w, block.h, block.bg, ops, nodes, block.covers, block.scrolls


def both_ways(make):
    results = []
    for lay in (layout.Layout.lay_in_python, native.lay):
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(layout, "lay", lay)
            layout._BLOCKS.clear()
            results.append(as_data(make()))
    return results


@settings(max_examples=150, derandomize=True, deadline=None)
@given(boxes(st.recursive(leaves, boxes, max_leaves=10)), looks)
def test_any_widgets_give_the_same_display_list(widget, look):
    in_python, in_c = both_ways(lambda: layout.Layout(look, {}).block(widget, 360, 300))
    assert in_python == in_c


@pytest.mark.parametrize("name", app_sources())
def test_an_apps_screens_are_the_same(name):
    env = SimulatedEnv([name], variation=True, screenshot=False, locale=("zh", "en")[len(name) % 2])
    for seed in range(2):
        env.begin(seed)
        for action in env.solution():
            phone = env.device
            in_python, in_c = both_ways(lambda: compose(phone.world, phone.apps, phone.desk, phone.look).root)  # noqa: B023
            assert in_python == in_c
            env.act(action)


@pytest.mark.parametrize(
    "wrong", [Row(pad=(1, 2, 3)), Row(w="wide"), Row("text"), Row(Text(None)), Row(Text("a"), align="left"), At(Row())]
)
def test_a_malformed_widget_raises(wrong):
    with pytest.raises((TypeError, ValueError, KeyError, AttributeError)):
        layout.Layout(Look(), {}).block(wrong, 360, 300)


def test_widgets_that_are_nested_too_deeply_raise():
    widget = Text("a")
    for _ in range(20_000):
        widget = Row(widget)
    with pytest.raises(RecursionError):
        layout.Layout(Look(), {}).block(widget, 360, 300)


def test_laying_out_keeps_and_loses_no_reference():
    clear_caches()
    text, color, tap = f"Save {id(native)}", "#10203" + "0", Handler(len)
    widget = Stack(Row(Text(text, color=color), Icon("cart", 9, color), on_tap=tap), At(Row(label=text, bg=color, h=9)))
    own = layout.Layout(Look(), {})

    def counts():
        native.lay(own, Block(0, 0, None), widget, 360, True, None, True)
        return [sys.getrefcount(value) for value in (text, color, tap, widget, own)]

    assert counts() == [counts() for _ in range(50)][-1]
