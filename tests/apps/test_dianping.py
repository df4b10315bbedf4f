from dataclasses import replace

import pytest

from phoneworld.actions import Action
from phoneworld.apps.dianping import booking
from phoneworld.apps.dianping.browsing import find
from phoneworld.apps.dianping.content import DINNER, all_shops, full_slots, line_for
from phoneworld.apps.dianping.records import Booking
from phoneworld.envs.simulated import SimulatedEnv
from phoneworld.phone import View
from phoneworld.world import ServiceText, place_named


def start(task):
    env = SimulatedEnv(["dianping"], locale="en", screen=(90, 200))
    env.reset(seed=0, options={"task": f"dianping.{task}"})
    return env


def play(env):
    for action in env.solution():
        if action.type != "finish":
            env.step(action)


def test_a_booking_is_confirmed_by_a_text_with_its_code():
    env = start("book_table")
    play(env)
    world = env.device.world
    text = world.state.all(ServiceText, sender="Dianping")[-1].text
    assert text.startswith("Table booked") and booking.code(world, world.state.all(Booking)[-1].id) in text


def test_full_past_repeated_and_undersized_bookings_are_refused():
    device = start("book_table").device
    world, view = device.world, View(device.world, {}, device.desk)
    own = world.state.all(Booking)[-1]
    full = full_slots(world.seed, own.shop, own.day, True)
    room = replace(own, room=True, party=4, minute=min(set(DINNER) - full))
    assert booking.problem_with(view, own) is None and booking.problem_with(view, room) is None
    for bad, words in (
        (replace(room, minute=max(full)), "full"),
        (replace(room, party=3), "4 people or more"),
        (replace(own, day=own.day - 9), "passed"),
        (replace(own, id=99), "already booked"),
    ):
        assert words in booking.problem_with(view, bad).en


@pytest.mark.parametrize(("cancel_old", "reward"), [(True, 1), (False, 0)])
def test_booking_afresh_counts_as_a_change_once_the_old_one_is_cancelled(cancel_old, reward):
    env = start("change_booking")
    before = env.device.world.state.all(Booking)
    play(env)
    state = env.device.world.state
    old = next(it for it in before if it != state.row(Booking, it.id))
    new = state.row(Booking, old.id)
    state.update(old, minute=old.minute, party=old.party, cancelled=cancel_old)
    state.add(replace(new, id=99))
    assert env.step(Action("finish", status="done"))[1] == reward


def test_a_party_queues_for_its_size_of_table():
    assert "".join(line_for(0, 0, party).letter for party in (1, 2, 3, 4, 5, 12)) == "AABBCC"


def test_a_branch_is_found_however_its_brackets_are_typed():
    world = start("save_restaurant").device.world
    shop = all_shops(world)[0]
    for opening, closing in (("(", ")"), ("（", "）"), ("", ""), (" ", "")):
        assert find(world, shop.name.zh.replace("(", opening).replace(")", closing)) == [shop]


def test_a_shared_restaurant_keeps_its_address_and_rating():
    world = start("save_restaurant").device.world
    place, (shop,) = place_named(world, "East Gate Kitchen"), find(world, "East Gate Kitchen")
    assert (shop.address, shop.rating) == (place.address, place.rating)
