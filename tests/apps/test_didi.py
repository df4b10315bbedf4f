"""Didi's fares and cancellation fee, on the paths that no task takes."""

from random import Random

import pytest

from phoneworld.apps.didi.app import didi
from phoneworld.apps.didi.records import CANCEL_FEE, Ride
from phoneworld.apps.didi.screens import billing, riding
from phoneworld.apps.didi.seeding import plant_ride
from phoneworld.features import REASON
from phoneworld.kit import METHOD
from phoneworld.phone import Payment, Set
from phoneworld.tasks import Tap
from phoneworld.tasks.didi.shared import open_trip, unvisited
from phoneworld.world import balance
from support.system_apps import opened, play


def on_a_trip(minutes_ahead):
    phone, rng = opened(didi), Random(0)
    ride = plant_ride(phone.world, rng, unvisited(phone.world, rng)[0], minutes_ahead)
    play(phone, *open_trip(ride))
    return phone, ride


@pytest.mark.parametrize(("minutes_ahead", "fee"), [(10, CANCEL_FEE), (120, 0)])
def test_cancelling_costs_a_fee_once_the_driver_has_set_off(minutes_ahead, fee):
    phone, ride = on_a_trip(minutes_ahead)
    before = balance(phone.world)
    play(phone, Tap(riding.cancel), Tap(Set(REASON, "plans")), Tap(riding.cancelling.cancel))
    assert phone.world.state.row(Ride, ride.id).status == "cancelled"
    assert before - balance(phone.world) == fee


def test_a_fare_beyond_the_balance_must_be_paid_another_way():
    phone, ride = on_a_trip(-300)
    phone.context.pay("Shop", "Everything", balance(phone.world), "balance")
    play(phone, Tap(billing.payment.page), Tap(Set(METHOD, "balance")), Tap(billing.payment.pay))
    assert phone.world.state.row(Ride, ride.id).status == "open"
    play(phone, Tap(Set(METHOD, "card")), Tap(billing.payment.pay))
    assert phone.world.state.row(Ride, ride.id).status == "paid"
    assert phone.world.state.all(Payment)[-1].method == "card"
