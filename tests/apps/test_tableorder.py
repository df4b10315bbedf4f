"""TableOrder's bills and queue."""

import pytest

from phoneworld.apps.tableorder.content import make_menu
from phoneworld.apps.tableorder.queueing import size_for
from phoneworld.apps.tableorder.records import bill_for

MENU = [dish._replace(cents=cents) for dish, cents in zip(make_menu(0), (6800, 900), strict=False)]
ITEMS = [(0, "hot", 1), (1, "", 3)]


def test_a_bill_adds_two_yuan_a_head():
    assert bill_for(MENU, ITEMS, 4, member=False).total == 10_300


def test_a_member_saves_a_tenth_on_the_dishes_alone():
    assert bill_for(MENU, ITEMS, 4, member=True) == (9500, 800, 950)


@pytest.mark.parametrize(("people", "size"), [(1, "S"), (2, "S"), (3, "M"), (5, "M"), (6, "L"), (10, "L")])
def test_a_party_queues_for_the_smallest_table_that_seats_it(people, size):
    assert size_for(people) == size
