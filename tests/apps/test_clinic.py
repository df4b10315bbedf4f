"""Clinic's rotas."""

from phoneworld.apps.clinic import visits
from phoneworld.apps.clinic.booking import free_times, open_days
from phoneworld.apps.clinic.content import make_doctors
from phoneworld.apps.clinic.records import Appointment
from phoneworld.envs.simulated import SimulatedEnv
from phoneworld.phone import World
from phoneworld.world import balance


def test_a_doctor_is_full_on_two_of_the_six_days():
    world = World(3, "en")
    for doctor in make_doctors(3):
        assert sum(not free_times(world, doctor.id, day) for day in open_days(world)) == 2


def test_a_booked_time_is_taken_until_it_is_cancelled():
    world = World(3, "en")
    day = next(day for day in open_days(world) if free_times(world, 7, day))
    times = free_times(world, 7, day)
    row = world.state.add(Appointment(doctor=7, patient=0, day=day, minute=times[0]))
    assert free_times(world, 7, day) == times[1:]
    world.state.update(row, cancelled="busy")
    assert free_times(world, 7, day) == times


def test_a_department_has_no_tie_in_fee_or_rating():
    for seed in range(20):
        doctors = make_doctors(seed)
        assert len({(d.department, d.cents) for d in doctors}) == len({(d.department, d.rating) for d in doctors}) == 40


def test_a_visit_is_refunded_only_once():
    phone = SimulatedEnv(["clinic"], locale="en", screenshot=False).device
    phone.reset(3)
    ctx = phone.context
    row = next(row for row in ctx.state.all(Appointment) if row.day > ctx.now.toordinal())
    before = balance(ctx.world)
    for reason in ("busy", "better"):
        ctx.go(visits.appointment, row.id)
        ctx.go(visits.cancel_sheet, row.id)
        ctx.set(reason=reason)
        visits.cancelling.cancel(ctx, row.id)
    assert ctx.state.row(Appointment, row.id).cancelled == "busy"
    assert balance(ctx.world) - before == make_doctors(3)[row.doctor].cents
