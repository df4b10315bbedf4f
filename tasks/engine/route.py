"""The route of a task's solution, as it goes from the start, and how far any other state is from each of its stops."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import TYPE_CHECKING, Any, NamedTuple

from phoneworld.actions import Action
from phoneworld.errors import BadAction
from phoneworld.phone.context import View
from phoneworld.phone.desk import SYSTEM, Desk, Entry
from phoneworld.phone.phone import Moment
from phoneworld.state import graded_values, written_tables
from phoneworld.tasks.engine.marks import Mark, Marker, Marks, kinds_of
from phoneworld.tasks.engine.plan import Ask, Call, Open
from phoneworld.tasks.engine.readings import Place, Sight, place_of, readings, sight_of
from phoneworld.tasks.engine.solver import Solver, Stuck
from phoneworld.tasks.engine.track import Taken
from phoneworld.ui.style import styled
from phoneworld.verifiers.outcome import ASKED

if TYPE_CHECKING:
    from phoneworld.tasks.engine.referee import TaskReferee


class Stop(NamedTuple):
    """The phone before a move of the solution, or after the last."""

    moment: Moment
    witnessed: frozenset[str]
    marks: Marks
    steps: int
    """How many the solution has taken to get here."""


class Fit(NamedTuple):
    """How a desk can be made to look like a stop's."""

    steps: int
    """To open the app and go back."""
    extra_values: int
    """Things typed or chosen that the solution has left alone there."""


class _Defaults(dict[str, Any]):
    """A screen's values that note what the screen takes each one to be while it is not set."""

    def __init__(self, values: Mapping[str, Any], noted: dict[str, Any]) -> None:
        super().__init__(values)
        self._noted = noted

    def get(self, key: str, default: Any = None, /) -> Any:
        self._noted.setdefault(key, default)
        return super().get(key, default)


class Route:
    """Making one plays the solution, so do it in a rehearsal."""

    def __init__(self, referee: "TaskReferee") -> None:
        self._referee, self.plan, phone = referee, referee.task.solution, referee.phone
        self.marker, self.end = Marker(referee.baseline), len(self.plan)
        self.stops: list[Stop] = []
        self.moments: list[Moment] = []
        """Before and after each action."""
        self.actions: list[list[Action]] = []
        """Those of each move."""
        self._defaults: dict[Place, dict[str, Any]] = {}
        self._reached: dict[frozenset[Mark], int] = {}
        self._leading_past: dict[int, set[int]] = {}
        sights: list[list[Sight]] = []
        referee.rewind()
        self.moments.append(phone.moment)
        with suppress(Stuck):
            self._play(referee.opening())
            self._stop()
            for move in self.plan:
                before = sight_of(phone)
                actions, seen = self._play(Solver(phone).play(move))
                sights.append([before] * (not sights or not seen) + seen)
                self.actions.append(actions)
                self._stop()
        finish = referee.task.finish(phone.world)
        self.wins = len(self.stops) > self.end and referee.judge(finish).success
        self.readings = readings(referee.task, phone.world, referee.instruction, sights)
        saved = [stop.marks.saved for stop in self.stops]
        self.saved_from = [frozenset[Mark]().union(*saved[index:]) for index in range(len(saved))]
        """For each stop, the marks that the solution has there or later."""
        self.harmless = frozenset(mark for stop in self.stops for mark in stop.marks.harmless)
        phone.context.go_home()
        self._ends_anywhere = referee.judge(finish).success and not (finish.text and self.readings)

    def _play(self, actions: Iterator[Action]) -> tuple[list[Action], list[Sight]]:
        referee, taken, sights = self._referee, [], []
        for action in actions:
            with suppress(BadAction):
                referee.take(action)
            referee.look()
            taken.append(action)
            sights.append(sight_of(referee.phone))
            self.moments.append(referee.phone.moment)
        return taken, sights

    def _stop(self) -> None:
        phone = self._referee.phone
        moment, top = phone.moment, phone.desk.top
        self.stops.append(
            Stop(moment, self._referee.witnessed, self.marker.marks(moment.tables), len(self.moments) - 1)
        )
        spy = top._replace(values=_Defaults(top.values, self._defaults.setdefault(place_of(top), {})))
        with styled(top.screen.app.style):
            top.screen.build(View(phone.world, phone.apps, phone.desk, spy), *top.args)

    def steps_from(self, index: int) -> int:
        return self.stops[-1].steps - self.stops[index].steps

    def saves(self, index: int) -> bool:
        """Whether the move changes something that a verdict counts."""
        return self.stops[index].marks.saved != self.stops[index + 1].marks.saved

    def restarts(self, index: int) -> bool:
        """Whether the solution itself closes an app in this move."""
        return any(action.type == "close_app" for action in self.actions[index])

    def leading_past(self, reached: int) -> set[int]:
        """The stops from which the plan gets to this one or beyond without saving again what is saved by then."""
        if reached not in self._leading_past:
            places = [place_of(stop.moment.desk.top) for stop in self.stops]
            limit = next((index for index in range(reached, self.end) if self.saves(index)), self.end)
            found = self._leading_past[reached] = set(range(reached, self.end + 1))
            for index in reversed(range(reached)):
                later = [other for other in found if other <= limit]
                if (not self.saves(index) and index + 1 in found) or any(
                    places[other] == places[index] or self._needs_no_screen(other) for other in later
                ):
                    found.add(index)
        return self._leading_past[reached]

    def _needs_no_screen(self, index: int) -> bool:
        return self._ends_anywhere if index == self.end else isinstance(self.plan[index], Open | Call)

    def steps_to_redo(self, index: int, marks: Marks) -> int:
        """From the first move whose harmless change, such as a tick or a song's place in a queue, is missing."""
        if not (missing := self.stops[index].marks.harmless - marks.harmless):
            return 0
        first = next(number for number, stop in enumerate(self.stops) if stop.marks.harmless & missing)
        return self.stops[index].steps - self.stops[max(first - 1, 0)].steps

    def reached(self, saved: frozenset[Mark]) -> int:
        """The first stop whose tables are nearest to these. A cart that is full again does not undo an order."""
        if saved not in self._reached:
            gaps = [
                len(stop.marks.saved - saved) + len((saved & self.saved_from[index]) - stop.marks.saved)
                for index, stop in enumerate(self.stops)
            ]
            self._reached[saved] = gaps.index(min(gaps))
        return self._reached[saved]

    def is_done(self, index: int, marks: Marks) -> bool:
        """Whether the move saves something, and it has been saved, in its turn or early."""
        made = self.stops[index + 1].marks.saved - self.stops[index].marks.saved
        return self.saves(index) and (index < self.reached(marks.saved) or (bool(made) and made <= marks.saved))

    def lacks(self, index: int, marks: Marks) -> bool:
        """Whether something that is saved by this stop has not been saved at all, even with other values."""
        own = self.stops[index].marks.saved
        return not own <= marks.saved and bool(kinds_of(own) - kinds_of(marks.saved))

    def untold(self) -> frozenset[int]:
        """The indexes of the questions and calls that the episode has not yet made."""
        referee = self._referee
        talks = [index for index, move in enumerate(self.plan) if isinstance(move, Ask | Call)]
        if not referee.track or not talks:
            return frozenset(() if ASKED in referee.witnessed else talks)
        # A question may be in any words.
        made = Counter(row.route if row.route == "user" else row.action for row in referee.phone.world.state.all(Taken))
        left = []
        for index in talks:
            own = next(action for action in self.actions[index] if action.type in ("ask_user", "call"))
            made[key := "user" if own.type == "ask_user" else own.to_json()] -= 1
            left += [index] * (made[key] < 0)
        return frozenset(left)

    def furthest(self, read: frozenset[int]) -> int:
        """The last stop from which the solution can go on, given these readings and what the referee has witnessed."""
        unread = [reading.last for number, reading in enumerate(self.readings) if number not in read]
        witnessed = self._referee.witnessed
        unseen = [max(index - 1, 0) for index, stop in enumerate(self.stops) if not stop.witnessed <= witnessed]
        return min([self.end, *unread, *unseen, *self.untold()])

    def fit(self, index: int, desk: Desk, by_any_way: bool = False) -> Fit | None:
        """None unless the stop's screens are open, with all that the solution has typed and chosen on them.

        With `by_any_way` its top screen is enough, whatever lies under it.
        """
        upcoming = next((later for later in range(index, self.end) if not isinstance(self.plan[later], Call)), None)
        if upcoming is None and (self._ends_anywhere or index < self.end):
            return Fit(0, 0)
        if upcoming is not None and isinstance(move := self.plan[upcoming], Open):
            return None if Solver(self._referee.phone).restarts(move, desk) > self.restarts(upcoming) else Fit(0, 0)
        own = self.stops[index].moment.desk
        if own.front == SYSTEM:
            return Fit(0, 0)
        home = Entry(self._referee.phone.apps[own.front].home)
        stack = desk.stacks.get(own.front, (home,))
        places, wanted = list(map(place_of, stack)), list(map(place_of, own.stack))
        if places[: len(wanted)] == wanted:
            depth, pairs = len(wanted), list(zip(stack, own.stack, strict=False))
        elif by_any_way and wanted[-1] in places:
            depth = len(places) - places[::-1].index(wanted[-1])
            pairs = [(stack[depth - 1], own.top)]
        else:
            return None
        differences = [is_set for entry, other in pairs for is_set in self._differences(entry, other)]
        if any(differences):
            return None
        return Fit((desk.front != own.front) + len(stack) - depth, len(differences))

    def is_like(self, entry: Entry, own: Entry) -> bool:
        """Whether it is the same screen, with the same things typed and chosen."""
        return place_of(entry) == place_of(own) and not list(self._differences(entry, own))

    def _differences(self, entry: Entry, own: Entry) -> Iterator[bool]:
        """For each value that differs, whether the solution has set it."""
        for key in {*entry.values, *own.values} if entry.values != own.values else ():
            if (value := self._value(own, key)) != self._value(entry, key):
                yield value is not None

    def _value(self, entry: Entry, key: str) -> Any:
        """None for a value that is as if it had never been set."""
        defaults, value = self._defaults.get(place_of(entry), {}), entry.values.get(key)
        return None if (value == defaults[key] if key in defaults else not value) else value

    def is_in_place(self, index: int, desk: Desk) -> bool:
        """Whether the move only sets values of its screen, and this desk has them already."""
        before, after = self.stops[index : index + 2]
        old, new = before.moment.desk, after.moment.desk
        if before.marks != after.marks or not place_of(old.top) == place_of(new.top) == place_of(desk.top):
            return False
        keys = [key for key in new.top.values if self._value(old.top, key) != self._value(new.top, key)]
        return bool(keys) and all(self._value(desk.top, key) == self._value(new.top, key) for key in keys)

    def is_ruled_out(self, now: Moment) -> bool:
        """Whether a track's logs, which nothing can undo, hold something with which even the solution would fail."""
        referee, last = self._referee, self.stops[-1]
        referee.phone.moment, referee.witnessed = last.moment, last.witnessed | referee.witnessed
        state = referee.phone.world.state
        for table in [table for table in written_tables(now.tables) if table.harmless and table.ledger]:
            own = [graded_values(row) for row in state.all(table)]
            for row in now.tables[table].values():
                if graded_values(row) not in own:
                    state.add(replace(row, id=-1))
        return not referee.judge(referee.task.finish(referee.phone.world)).success

    def leading_to(self, trail: Sequence[Moment]) -> list[Moment]:
        """A trail that begins on the route, as after a restore, is taken to have come along it."""
        known = self.moments.index(trail[0]) if trail[0] in self.moments else 0
        return [*self.moments[:known], *trail]
