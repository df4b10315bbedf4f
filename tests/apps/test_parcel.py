"""Parcel's tariff."""

import pytest

from phoneworld.apps.parcel.records import quote


@pytest.mark.parametrize(
    ("service", "zone", "kilos", "cents", "days"),
    [("standard", 0, 1, 1200, 2), ("standard", 1, 3, 2200, 2), ("express", 3, 2, 3200, 2), ("economy", 2, 10, 3900, 5)],
)
def test_postage_grows_with_the_zone_and_each_kilo(service, zone, kilos, cents, days):
    assert quote(service, zone, kilos) == (cents, days)
