"""Parcel's tariff, and the deadlines that its tasks set."""

import re

import pytest

from phoneworld.apps.parcel.records import quote
from phoneworld.envs.simulated import SimulatedEnv


@pytest.mark.parametrize(
    ("service", "zone", "kilos", "cents", "days"),
    [("standard", 0, 1, 1200, 2), ("standard", 1, 3, 2200, 2), ("express", 3, 2, 3200, 2), ("economy", 2, 10, 3900, 5)],
)
def test_postage_grows_with_the_zone_and_each_kilo(service, zone, kilos, cents, days):
    assert quote(service, zone, kilos) == (cents, days)


def test_a_deadline_is_one_day_or_several_days():
    env = SimulatedEnv(["parcel"], locale="en", screenshot=False)
    said = set()
    for seed in range(12):
        observation, _ = env.reset(seed=seed, options={"task": "parcel.send_cheapest_in_time"})
        said.add(re.search(r"within (\d days?)", observation["instruction"])[1])
    assert {"1 day", "2 days"} <= said <= {"1 day", "2 days", "3 days", "4 days", "5 days"}
