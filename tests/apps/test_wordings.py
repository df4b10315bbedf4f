"""Every template's own wordings, and the references that they use."""

import re
from collections import Counter
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from phoneworld.app_names import nicknames
from phoneworld.apps.didi.records import Ride
from phoneworld.apps.meituan.app import meituan
from phoneworld.apps.meituan.records import Order
from phoneworld.apps.wechat.people import name_of
from phoneworld.catalog import TRACKS, app_sources, load_app
from phoneworld.envs.simulated import SimulatedEnv
from phoneworld.language import LOCALES, translate
from phoneworld.phone import App
from phoneworld.phone.app import app_called
from phoneworld.tasks import Extra, Task, template, wording
from phoneworld.tasks.engine import task as engine
from phoneworld.ui import Text
from phoneworld.verifiers import Asked, Inserted
from phoneworld.world import Contact, places

every_track = pytest.mark.parametrize("track", [None, *TRACKS])
every_locale = pytest.mark.parametrize("locale", LOCALES)


def short_of_wordings(env, monkeypatch):
    """The tasks whose instruction comes from no `wording`, or has a part with under three in some locale."""
    draws, draw, short = [], engine.draw_wording, []

    def noting(rng, pairs):
        draws.append((draw(rng, pairs), pairs))
        return draws[-1][0]

    monkeypatch.setattr(engine, "draw_wording", noting)
    for id in env.task_ids:
        draws.clear()
        env.begin(0, {"task": id})
        for side, locale in enumerate(LOCALES):
            said = translate(env.referee.task.instruction, locale)
            # Wordings also make the texts that a task plants on the phone.
            used = [pairs for pair, pairs in draws if all(part in said for part in re.split(r"{\w+}", pair[side]))]
            if min((len({pair[side] for pair in pairs}) for pairs in used), default=0) < 3:
                short.append((id, locale))
    return short


@every_track
def test_every_template_has_three_wordings_in_each_locale(track, monkeypatch):
    assert short_of_wordings(SimulatedEnv(track=track, screenshot=False), monkeypatch) == []


def test_too_few_wordings_are_found(monkeypatch):
    app, three = App("terse", "Terse"), [("甲", "A"), ("乙", "B"), ("丙", "C")]

    @app.screen
    def home(view):
        return Text("Nothing here")

    instructions = {
        "enough": lambda rng: wording(rng, *three),
        "fixed": lambda rng: "Do it",
        "planted": lambda rng: wording(rng, *three) and "Do it",
        "repeated": lambda rng: wording(rng, *three[:2], ("丙", "B")),
        "two": lambda rng: wording(rng, *three[:2]),
    }
    for name, words in instructions.items():

        def make(world, rng, words=words):
            return Task(instruction=words(rng), verifier=Asked(), solution=[])

        make.__name__ = name
        template(app, level=1)(make)
    short = Counter(id for id, _ in short_of_wordings(SimulatedEnv([app], screenshot=False), monkeypatch))
    assert short == {"terse.fixed": 2, "terse.planted": 2, "terse.repeated": 1, "terse.two": 2}


@pytest.mark.slow
@every_track
@every_locale
def test_a_hundred_seeds_give_forty_instructions(track, locale):
    env = SimulatedEnv(track=track, locale=locale, screenshot=False)
    counts = {id: len({env.referee.begin(id, seed).instruction for seed in range(100)}) for id in env.task_ids}
    assert {id: count for id, count in counts.items() if count < 40} == {}


@settings(max_examples=30)
@given(st.integers(0, 10**6), st.integers(1, 4))
def test_an_extra_wording_changes_no_later_draw(seed, count):
    before, after, ordinary = Random(seed), Random(seed), list("abcd"[:count])
    old, new = wording(before, *ordinary), wording(after, *ordinary, Extra("x", "x"))
    assert new in (old, ("x", "x")) and before.getstate() == after.getstate()


def test_an_extra_wording_is_as_likely_as_any_other():
    drawn = Counter(wording(Random(seed), "a", "b", Extra("x", "x")).en for seed in range(900))
    assert len(drawn) == 3 and min(drawn.values()) > 250


def test_every_nickname_opens_its_app():
    apps = [load_app(name) for name in app_sources()]
    named = [(name, app) for app in apps for pair in nicknames(app.name.zh) for name in pair]
    assert ("B站", load_app("bilibili")) in named and all(app_called(name, apps) is app for name, app in named)


def test_an_app_that_is_called_by_its_nickname_is_not_named_again():
    env = SimulatedEnv(task="bilibili.coin_balance,amap.navigate", screenshot=False, plain_instructions=True)
    said = [env.reset(seed=seed)[0]["instruction"] for seed in range(30)]
    assert any("B站" in text for text in said) and not any(re.match("打开[^，]*：", text) for text in said)


def episodes(task, locale):
    """At each of many seeds: the world, the instruction, and the fields of the first row that the task must add."""
    env = SimulatedEnv(None if task.startswith("cross") else [task.partition(".")[0]], locale=locale, task=task)
    for seed in range(40):
        env.begin(seed)
        wanted = next(check for check in env.referee.task.verifier.leaves() if isinstance(check, Inserted))
        yield env.device.world, env.referee.instruction, wanted.fields


def only_one_called(instruction, labels):
    """The one contact whose whole label the instruction uses, outside what it quotes. Another's label holds it."""
    own_words = re.sub("“.*”", "", instruction).casefold()
    (person,) = (person for person, label in labels.items() if label and label.casefold() in own_words)
    assert sum(labels[person] in label for label in labels.values()) == 2 and person.name not in instruction
    return person


@every_locale
def test_a_relation_means_one_contact(locale):
    for world, said, wanted in episodes("contacts.call_by_relation", locale):
        assert only_one_called(said, {it: it.note for it in world.state.all(Contact)}).phone == wanted["subject"]
    for world, said, wanted in episodes("cross.pay_a_relation", locale):
        assert only_one_called(said, {it: it.note for it in world.state.all(Contact)}).id == wanted["chat"]
    for world, said, wanted in episodes("wechat.message_by_alias", locale):
        assert (
            only_one_called(said, {it: name_of(world, it.id) for it in world.state.all(Contact)}).id == wanted["chat"]
        )


@every_locale
def test_the_usual_is_one_order_and_not_the_latest(locale):
    for world, said, wanted in episodes("meituan.order_the_usual", locale):
        shops = meituan.content(world).shops
        orders = [order for order in world.state.all(Order) if world.tr(shops[order.shop_id].name) in said]
        (usual, times), (_, next_most) = Counter(order.items for order in orders).most_common(2)
        assert usual == wanted["items"] != max(orders, key=lambda order: order.placed_at).items and times > next_most


@every_locale
def test_last_time_is_one_ride_to_a_place_with_a_name_of_its_own(locale):
    for world, _, wanted in episodes("didi.ride_as_last_time", locale):
        *_, before, last = sorted(world.state.all(Ride), key=lambda ride: ride.pickup_at)
        names = [world.tr(place.name) for place in places(world)]
        assert last.end == wanted["end"] and before.pickup_at < last.pickup_at < world.now
        assert names.count(names[last.end]) == 1
