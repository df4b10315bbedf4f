"""Tries moves, and the rest of a plan, on states that the episode might reach. Use it in a rehearsal."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, NamedTuple

from phoneworld.actions import Action
from phoneworld.errors import BadAction
from phoneworld.phone.phone import Moment
from phoneworld.state import Record, with_rows
from phoneworld.tasks.engine.marks import Mark, Marks
from phoneworld.tasks.engine.plan import Ask, Call, Move
from phoneworld.tasks.engine.readings import sight_of
from phoneworld.tasks.engine.route import Route
from phoneworld.tasks.engine.solver import MAX_SWIPES, Purpose, Solver, Stuck

if TYPE_CHECKING:
    from phoneworld.tasks.engine.referee import TaskReferee

# What things are taken to cost, in steps.
WRONG_CHANGE = 3.0
WRONG_VALUE = 1.0
HARMLESS_CHANGE = 0.4
RESTART = 12.0

SPARE_SWIPES = 8


class Leg(NamedTuple):
    """A move of a recovery. `place` is its index if it is the plan's, and `purpose` is that of its own action."""

    move: Move
    place: int | None = None
    purpose: Purpose = "move"
    upwards: bool = False
    settles: bool = True
    """False for a move on a disturbance's own screen."""


class Branch(NamedTuple):
    """The episode as it would be after these `legs`."""

    moment: Moment
    witnessed: frozenset[str]
    read: frozenset[int]
    """The numbers of the route's readings that have been on screen."""
    cost: float = 0
    legs: tuple[Leg, ...] = ()


class Way(NamedTuple):
    """A stop of the route from which the plan may go on."""

    stop: int
    steps: int
    """To open the app and go back to it."""
    amiss: float
    """The cost of what differs there."""


class Lookahead:
    def __init__(self, referee: "TaskReferee", route: Route) -> None:
        self.referee, self.phone, self.route = referee, referee.phone, route
        self.drafts = frozenset[type[Record]]()
        """Harmless tables whose changes count as wrong all the same, such as a basket that an order is made from."""
        self._finish = referee.task.finish(self.phone.world)

    def at_end_of(self, trail: Sequence[Moment]) -> Branch:
        read = frozenset[int]()
        for moment in self.route.leading_to(trail):
            self.phone.moment = moment
            read = self._read(read)
        return Branch(trail[-1], self.referee.witnessed, read)

    def enter(self, branch: Branch) -> None:
        self.phone.moment, self.referee.witnessed = branch.moment, branch.witnessed

    def marks(self, branch: Branch) -> Marks:
        return self.route.marker.marks(branch.moment.tables)

    def wrong(self, branch: Branch) -> frozenset[Mark]:
        """The changes that the solution does not have from here on."""
        saved, harmless = self.marks(branch)
        drafted = {mark for mark in harmless - self.route.harmless if mark.table in self.drafts}
        return saved - self.route.saved_from[self.route.reached(saved)] | drafted

    def tables_at_fault(self, branch: Branch, stop: int) -> frozenset[type[Record]]:
        """Each table with a harmless change, without which the plan would win from this stop."""
        own, moment = self.route.stops[stop].moment.tables, branch.moment

        def wins_without(table: type[Record]) -> bool:
            mended = moment._replace(tables=with_rows(moment.tables, table, own.get(table, {})))
            return self.won_from(branch._replace(moment=mended), stop, jumps=True) is not None

        return frozenset(filter(wins_without, {it.table for it in self.marks(branch).harmless - self.route.harmless}))

    def wins(self, branch: Branch) -> bool:
        """Whether to finish here would win, and on the strength of what has been seen."""
        self.enter(branch)
        if len(branch.read) < len(self.route.readings) or (self._finish.text and self.route.untold()):
            return False
        return self.referee.judge(self._finish).success

    def looked(self, branch: Branch) -> Branch:
        """With what its screen shows."""
        self.enter(branch)
        self.referee.look()
        return branch._replace(witnessed=self.referee.witnessed, read=self._read(branch.read))

    def settled(self, branch: Branch) -> Branch:
        return self._after(branch, Solver(self.phone).settle())

    def played(self, branch: Branch, leg: Leg, swipes: int = 0) -> Branch | None:
        """None if the screen does not offer it. It is not `looked`, since most branches never need laying out."""
        restart = 0 if leg.place is not None and self.route.restarts(leg.place) else RESTART
        try:
            after = self._after(branch, Solver(self.phone, swipes, leg.upwards, leg.settles).play(leg.move), restart)
        except (Stuck, BadAction):
            return None
        return after._replace(legs=(*branch.legs, leg))

    def moved(self, branch: Branch, index: int) -> Branch | None:
        """After a move of the plan. Where a list has been scrolled, the target is sought on its nearer side."""
        route, leg = self.route, Leg(self.route.plan[index], index)
        if any(reading.due <= index and number not in branch.read for number, reading in enumerate(route.readings)):
            return None
        if branch.moment.desk.top.scrolls == route.stops[index].moment.desk.top.scrolls:
            tries = [self.played(branch, leg, min(len(route.actions[index]) + SPARE_SWIPES, MAX_SWIPES))]
        else:
            tries = [self.played(branch, leg._replace(upwards=upwards), MAX_SWIPES) for upwards in (False, True)]
        best = min(filter(None, tries), key=lambda after: after.cost, default=None)
        return best and self.looked(best)

    def is_needless(self, branch: Branch, index: int) -> bool:
        """Whether what the plan's move does is done."""
        self.enter(branch)
        if isinstance(self.route.plan[index], Ask | Call) and index not in self.route.untold():
            return True
        return self.route.is_done(index, self.marks(branch)) or self.route.is_in_place(index, branch.moment.desk)

    def ways_on(self, branch: Branch, first: int = 0) -> list[Way]:
        """From the stop `first` on, in order."""
        route, marks, ways = self.route, self.marks(branch), []
        self.enter(branch)
        reached, furthest, wrong = route.reached(marks.saved), route.furthest(branch.read), len(self.wrong(branch))
        open_stops = route.leading_past(min(reached, furthest))
        for index in (index for index in range(first, furthest + 1) if index in open_stops):
            # The plan's own way to a screen may be closed: it saves something, or the episode began there.
            by_any_way = index >= reached and (reached > 0 or self.referee.task.start is not None)
            if (fit := route.fit(index, branch.moment.desk, by_any_way)) and not route.lacks(index, marks):
                own = route.stops[index].marks
                amiss = WRONG_CHANGE * (wrong + 2 * len(own.saved - marks.saved)) + WRONG_VALUE * fit.extra_values
                ways.append(Way(index, fit.steps, amiss + HARMLESS_CHANGE * len(own.harmless ^ marks.harmless)))
        return ways

    def won_from(self, branch: Branch, first: int, jumps: bool) -> Branch | None:
        """After the plan from this move on, if that wins.

        It leaves out the moves that are done and, with `jumps`, those that only lead to them.
        """
        route, index = self.route, first
        while index < route.end:
            # The search starts at a question that has been put only once going on without it has failed.
            if (index == first and isinstance(route.plan[index], Ask)) or not self.is_needless(branch, index):
                if (after := self.moved(branch, index)) is None:
                    return None
                branch = after
            index += 1
            ways = [way for way in self.ways_on(branch, index) if not way.steps] if jumps else []
            if ways and (ways[0].stop == index or route.is_done(index - 1, self.marks(branch))):
                index = min(reversed(ways), key=lambda way: way.amiss).stop
        return branch if self.wins(branch) else None

    def _after(self, branch: Branch, actions: Iterator[Action], restart: float = 0) -> Branch:
        self.enter(branch)
        read, cost = branch.read, branch.cost
        for taken, action in enumerate(actions):
            if taken:
                self.referee.look()
                read = self._read(read)
            self.referee.take(action)
            cost += 1 + restart * (action.type == "close_app")
        return Branch(self.phone.moment, self.referee.witnessed, read, cost, branch.legs)

    def _read(self, read: frozenset[int]) -> frozenset[int]:
        route, top = self.route, self.phone.desk.top
        unread = ((number, it) for number, it in enumerate(route.readings) if number not in read)
        here = [(number, it) for number, it in unread if any(route.is_like(top, own) for own in it.entries)]
        text = sight_of(self.phone).text if here else ""
        return read | {number for number, reading in here if reading.is_in(text)}
