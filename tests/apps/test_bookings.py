"""Paying, refunds and saved travellers in Ctrip and Railway 12306."""

from random import Random

import pytest

from phoneworld.apps.ctrip import ctrip
from phoneworld.apps.ctrip.app import travellers
from phoneworld.apps.ctrip.content import flights_between, hotels_in
from phoneworld.apps.ctrip.records import Booking
from phoneworld.apps.ctrip.screens import flying, orders
from phoneworld.apps.railway12306 import railway12306
from phoneworld.envs.simulated import SimulatedEnv
from phoneworld.features import ORDER_CLOSED
from phoneworld.features.journeys import today
from phoneworld.features.travellers import Traveller
from phoneworld.kit.material import GonePage
from phoneworld.phone import Payment
from phoneworld.state import diff
from phoneworld.tasks import Tap
from phoneworld.tasks.ctrip import shared as flights
from phoneworld.tasks.families.travel import add_person, companions, myself, new_traveller
from phoneworld.tasks.railway12306 import shared as trains
from phoneworld.world import balance
from support.system_apps import play


def opened(app):
    phone = SimulatedEnv([app.id], locale="en", screenshot=False).device
    phone.reset(3)
    phone.context.open_app(app)
    return phone


def flight(world):
    return flights.book_flight(flights_between(world, 0, 1)[0], today(world) + 3, "flex", companions(world, Random(0)))


def room(world):
    day = today(world) + 3
    return [*flights.open_hotels(1, day, 1), *flights.book_room(hotels_in(world, 1)[0], day, 1, 0, [myself(world)])]


def train(world):
    return trains.buy(trains.some_seat(world, Random(0)), [myself(world)])


@pytest.mark.parametrize(("app", "booking"), [(ctrip, flight), (ctrip, room), (railway12306, train)])
def test_an_empty_wallet_books_nothing(app, booking):
    phone = opened(app)
    *to_the_cashier, pay = booking(phone.world)
    play(phone, *to_the_cashier)
    phone.context.pay("Someone", "Everything", balance(phone.world), "balance")
    before, cashier = phone.world.state.tables, phone.desk.top.screen
    play(phone, pay)
    assert diff(before, phone.world.state.tables) == [] and phone.desk.top.screen is cashier


def test_a_flight_for_people_who_were_deleted_meanwhile_cannot_be_paid():
    phone = opened(ctrip)
    play(phone, *flight(phone.world)[:-1])
    phone.world.state.delete(*companions(phone.world, Random(0)))
    assert flying.payment.page.build(phone.context, *phone.desk.top.args) == ORDER_CLOSED


def test_a_flight_is_refunded_only_once():
    ctx = opened(ctrip).context
    booking = next(row for row in ctx.state.all(Booking) if row.day > today(ctx))
    before = len(ctx.state.all(Payment))
    for _ in range(2):
        ctx.go(orders.refund_flight, booking.id)
        orders.flight_refund.cancel(ctx, booking.id)
    assert [row.cents for row in ctx.state.all(Payment)[before:]] == [booking.refund_fee - booking.total]


def test_an_id_number_is_saved_only_once():
    phone = opened(ctrip)
    world = phone.world
    before, person = world.state.all(Traveller), new_traveller(world, Random(0))
    world.state.update(before[1], document=person.document)
    play(phone, Tap(travellers.manage), *add_person(travellers, person))
    assert len(world.state.all(Traveller)) == len(before) and phone.desk.top.screen.name == "edit_traveller"


def test_the_form_of_a_traveller_who_was_deleted_meanwhile_says_so():
    ctx = opened(ctrip).context
    person = ctx.state.all(Traveller)[-1]
    ctx.run(travellers.editor.open(person.id))
    ctx.state.delete(person)
    assert ctx.entry.screen.build(ctx, person.id) == GonePage()
