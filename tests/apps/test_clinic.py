"""Clinic's rotas."""

from phoneworld.apps.clinic.booking import free_times, open_days
from phoneworld.apps.clinic.content import make_doctors
from phoneworld.apps.clinic.records import Appointment
from phoneworld.phone import World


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
