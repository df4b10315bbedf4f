"""Amap, Ctrip, Didi and Railway 12306."""

import pytest

from phoneworld.apps.amap.app import amap
from phoneworld.apps.amap.content import routes_between
from phoneworld.apps.amap.screens import directions
from phoneworld.apps.ctrip.app import ctrip
from phoneworld.apps.ctrip.records import Booking
from phoneworld.apps.ctrip.screens import orders as flight_orders
from phoneworld.apps.didi.app import didi
from phoneworld.apps.didi.records import Invoice, Ride
from phoneworld.apps.didi.screens import billing
from phoneworld.apps.railway12306.app import railway12306
from phoneworld.apps.railway12306.content import trains_between
from phoneworld.apps.railway12306.records import Ticket
from phoneworld.apps.railway12306.screens import orders as train_orders
from phoneworld.apps.railway12306.tools import railway_find_trains
from phoneworld.envs.simulated import SimulatedEnv
from phoneworld.features.journeys import today
from phoneworld.features.travellers import toggle_traveller
from phoneworld.formats import clock
from phoneworld.phone import Payment
from phoneworld.tasks import Open, Tap
from phoneworld.tasks.didi.shared import get_invoice
from phoneworld.world.city import CITIES, places
from support.system_apps import play, texts


def opened(app):
    env = SimulatedEnv([app.id], locale="en", screenshot=False)
    env.device.reset(3)
    env.device.context.open_app(app)
    return env.device


@pytest.mark.parametrize(
    ("orders", "success"),
    [([(0, 1), (2,)], True), ([(0, 2), (1,)], True), ([(0,), (1,), (2,)], True), ([(0, 1)], False)],
)
def test_a_family_may_be_booked_in_any_orders_that_cover_it(orders, success):
    env = SimulatedEnv(["railway12306"], screenshot=False)
    env.begin(0, {"task": "railway12306.buy_family_tickets"})
    plan = env.referee.task.solution
    people = [m for m in plan if isinstance(m, Tap) and getattr(m.target, "target", None) is toggle_traveller]
    for order in orders:
        left_out = [move for at, move in enumerate(people) if at not in order]
        play(env.device, Open(railway12306), *(move for move in plan if move not in left_out))
    env.step({"type": "finish"})
    assert env.verdict.success == success


def test_a_ticket_is_changed_only_once():
    ctx = opened(railway12306).context
    ticket = ctx.state.all(Ticket)[-1]
    for days in (1, 2):
        train_orders.change_ticket(ctx, ticket.id, ticket.train_id, ticket.day - days, ticket.seat_class, ticket.price)
    assert ctx.state.row(Ticket, ticket.id).day == ticket.day - 1


def test_the_tool_lists_no_train_that_has_left():
    ctx = opened(railway12306).context
    trains = trains_between(ctx.world, 0, 1)
    to_come = [train.code for train in trains if clock(train.leaves) > f"{ctx.now:%H:%M}"]
    result = str(railway_find_trains(ctx, CITIES[0].en, CITIES[1].en, ctx.now.date()))
    assert 0 < len(to_come) < len(trains)
    assert [train.code for train in trains if train.code in result] == to_come


def test_baggage_is_bought_only_once():
    ctx = opened(ctrip).context
    booking = next(row for row in ctx.state.all(Booking) if row.day > today(ctx))
    paid_before = len(ctx.state.all(Payment))
    for kilos in (20, 10):
        ctx.go(flight_orders.baggage, booking.id)
        flight_orders.buy_baggage(ctx, booking.id, kilos)
    assert ctx.state.row(Booking, booking.id).extra_kilos == 20
    assert len(ctx.state.all(Payment)) == paid_before + 1


def test_a_ride_is_invoiced_only_once():
    phone = opened(didi)
    first, second, *_ = phone.world.state.all(Ride)
    *filling, submit = get_invoice([first, second], "Acme", "a@example.com")
    play(phone, *filling)
    earlier = phone.world.state.add(Invoice(rides=(first.id,), title="Acme", tax_number="", email="", cents=1))
    play(phone, submit)
    assert phone.world.state.all(Invoice) == [earlier]
    assert phone.desk.top.screen is not billing.invoice_form


def test_one_traffic_light_is_singular():
    phone = opened(amap)
    world = phone.world
    start, *others = places(world)
    end = next(end for end in others if routes_between(world.seed, start, end, "foot")[0].lights == 1)
    phone.context.go(directions.steps, start.id, end.id, "foot", 0)
    assert "Walk · 1 light" in texts(phone)
