"""Railway 12306's tool, which reads the timetable. Tickets are left to the screen."""

from phoneworld import BadAction
from phoneworld.apps.railway12306.app import railway12306
from phoneworld.apps.railway12306.content import Train, trains_between
from phoneworld.features.journeys import DAYS_ON_SALE, days_on_sale, moment
from phoneworld.features.tools import Data, Day, listing, tools_of
from phoneworld.formats import clock, money
from phoneworld.phone import Context
from phoneworld.world import CITIES


def _city(ctx: Context, name: str) -> int:
    for id, city in enumerate(CITIES):
        if name.strip().casefold() in (city.zh, city.en.casefold()):
            return id
    raise BadAction(f"the cities are {', '.join(map(ctx.tr, CITIES))}")


def railway_find_trains(ctx: Context, origin: str, destination: str, day: Day) -> Data:
    """List a day's trains between two cities, with the fares of the classes on sale. Booking needs the screen."""
    start, end = _city(ctx, origin), _city(ctx, destination)
    if start == end:
        raise BadAction("the two cities are the same")
    if day.toordinal() not in days_on_sale(ctx):
        raise BadAction(f"tickets are on sale for {DAYS_ON_SALE} days from {ctx.now.date()}")

    def shown(train: Train) -> Data:
        fares = {name: money(cents) for name, cents in train.fares if train.seats_left(day.toordinal(), name)}
        times = {"leaves": clock(train.leaves), "arrives": clock(train.leaves + train.minutes)}
        return {"train": train.code, **times, "minutes": train.minutes, "fares": fares}

    trains = trains_between(ctx.world, start, end)
    return listing(shown(train) for train in trains if moment(day.toordinal(), train.leaves) > ctx.now)


TOOLS = tools_of(railway12306, railway_find_trains)
