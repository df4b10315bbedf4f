"""Finds a way to win from a state that is off the solution's route.

It is a best-first search on the phone itself. Its steps are those that a person has: Back, opening the app, a move of
the plan, clearing a field, scrolling, and touching a control that the screen shows. From each state that looks like a
stop of the route it rehearses the rest of the plan, and the verifier says whether that wins.
"""

import heapq
from collections import Counter
from collections.abc import Callable, Hashable, Iterator, Sequence
from functools import partial
from itertools import count

from phoneworld.actions import Action
from phoneworld.phone import grips, keyboard
from phoneworld.phone.desk import SYSTEM
from phoneworld.phone.handlers import Back, field_of
from phoneworld.phone.phone import Moment
from phoneworld.tasks.engine.lookahead import WRONG_CHANGE, Branch, Leg, Lookahead, Way
from phoneworld.tasks.engine.marks import Mark
from phoneworld.tasks.engine.plan import Act, Move, Open, Press, Slide, Tap, Type
from phoneworld.tasks.engine.readings import Place, place_of
from phoneworld.tasks.engine.solver import Solver, aims_at
from phoneworld.ui.widgets import Handler

# What the search takes things to cost, in steps.
OWN_TOUCH = 0.25
"""Besides its step, for a touch that is not the plan's."""
RETYPING = 4.0
"""For putting a field's old text back from memory, where opening its screen again may do as well."""
TRYING_CONTROLS = 0.5
"""So that Back and the plan come first where they promise as much."""
TRIED_BEFORE = 2.0
"""For each time that a state of the same kind has been tried, so that new ones come first."""
SCREEN_WORN, FRESH_TRIES = 0.25, 10
"""For each further try of one screen in any state, since its filters and options combine without end."""
OFF_ROUTE = 2.5
"""So that an undo is sought first on the screens of the route, where most mistakes are made."""
LOST = 8.0
"""Besides the whole route, for a state that looks like none of its stops."""
FAILED = 0.5
"""For each rehearsal from the same stop that has failed, since something must differ that does not show."""
GOOD_ENOUGH = 3.0
"""A way that wins is taken unless another promises to be shorter by more than this."""

MOST_STATES = 400
MOST_REPEATS = 5
MOST_SCREENS, FEW_SCREENS = 200, 10
"""Whose controls are tried."""
MOST_REHEARSALS, MOST_WITH_A_CHANGE = 60, 3


def recover(ahead: Lookahead, trail: Sequence[Moment]) -> tuple[Leg, ...] | None:
    """The legs after which the task's `finish` wins, from the end of the trail, or None if it finds none."""
    if not ahead.route.wins:
        return None
    search = _Search(ahead, trail)
    if (legs := search.run()) is None and search.first_failure:
        ahead.drafts = ahead.tables_at_fault(*search.first_failure)
        ahead.enter(search.start)
        return _Search(ahead, search.trail).run() if ahead.drafts else None
    return legs


class _Search:
    def __init__(self, ahead: Lookahead, trail: Sequence[Moment]) -> None:
        self.ahead, self.phone, self.route, self.trail = ahead, ahead.phone, ahead.route, trail
        self.start = ahead.at_end_of(trail)
        rows = [row for change in ahead.referee.changes() for row in (change.row, change.before) if row]
        self.clues = {value for row in rows for value in vars(row).values() if isinstance(value, int | str)}
        self.first_texts: dict[tuple[Place, str], str] = {}
        """What each field held when it was first seen."""
        self.first_values: dict[tuple[Place, Hashable], Handler] = {}
        """The same for each wheel and slider, which goes by its first choice."""
        self.queue: list[tuple[float, int, Callable[[], None]]] = []
        self.order = count()
        self.visited: set[Hashable] = set()
        self.states = self.screens = self.rehearsals = 0
        self.tried = Counter[Hashable]()
        self.failed_with, self.failed_from = Counter[frozenset[Mark]](), Counter[int]()
        self.first_failure: tuple[Branch, int] | None = None
        """Of a rehearsal that no wrong change explains: where it began, and from which stop."""
        self.found: tuple[Leg, ...] | None = None

    def run(self) -> tuple[Leg, ...] | None:
        starts = self._starts()
        if won := next(filter(self.ahead.wins, starts), None):
            return won.legs
        if self._has_too_much() or self.route.is_ruled_out(self.start.moment):
            return None
        for start in starts:
            self._add(self.ahead.settled(start), explores=False)
        while self.queue and self.found is None:
            heapq.heappop(self.queue)[2]()
        return self.found

    def _starts(self) -> list[Branch]:
        """An action that is being held, as a payment is for its PIN, may be a mistake. So it is also called off."""
        own = self.start.moment.desk.disturbance
        if own is None or not own.holds:
            return [self.start]
        called_off = self.ahead.played(self.start, Leg(Press("back"), None, "dismiss", settles=False))
        return [self.ahead.settled(self.start), *filter(None, [called_off])]

    def _has_too_much(self) -> bool:
        """Whether a ledger, which nothing can undo, holds more rows than the solution adds and the task allows."""
        added = Counter(mark.table for mark in self.ahead.marks(self.start).saved if mark.table.ledger)
        added -= Counter(mark.table for mark in self.route.stops[-1].marks.saved)
        allowed = {allow.table for allow in self.ahead.referee.task.may_change}
        return any(table not in allowed and not table.free_to_add for table in added)

    def _lasting(self, branch: Branch) -> set[Mark]:
        return {mark for mark in self.ahead.wrong(branch) if mark.table.ledger}

    def _later(self, priority: float, job: Callable[[], None]) -> None:
        # Of equal jobs the newest comes first, so that one way is followed to its end.
        heapq.heappush(self.queue, (round(priority, 3), -next(self.order), job))

    def _add(self, branch: Branch | None, explores: bool) -> None:
        """It `explores` if any of its legs is a control that the search has tried on its own."""
        if branch is None or self._lasting(branch) - self._lasting(self.start):
            return
        self.ahead.enter(branch)
        desk = branch.moment.desk
        screens = repr(([(it.screen, it.args, it.values, it.scrolls) for it in desk.stack], sorted(desk.stacks)))
        key = screens, self.ahead.marks(branch), branch.witnessed, branch.read, self.route.untold()
        if (key, False) not in self.visited and (key, explores) not in self.visited:
            self.visited.add((key, explores))
            estimate = self._estimate(branch)
            self._later(estimate, partial(self._expand, branch, estimate, explores))

    def _estimate(self, branch: Branch) -> float:
        route, wrong = self.route, self.ahead.wrong(branch)
        lost = LOST + route.steps_from(0) + WRONG_CHANGE * len(wrong)
        # Once a wrong change is known to matter, being near the end of the route is worth nothing until it is undone.
        ways = [] if wrong and self.failed_with.total() else self.ahead.ways_on(branch)
        costs = (way.steps + way.amiss + self._doubt(branch, way) + route.steps_from(way.stop) for way in ways)
        return branch.cost + min([lost, *costs])

    def _doubt(self, branch: Branch, way: Way) -> float:
        """The further cost if it turns out that the plan cannot go on from there."""
        return self.route.steps_to_redo(way.stop, self.ahead.marks(branch)) + FAILED * self.failed_from[way.stop]

    def _expand(self, branch: Branch, expected: float, explores: bool) -> None:
        # The way through a restart is tried even after the others have used up the allowance.
        if self.states >= MOST_STATES * (2 if any(leg.purpose == "restart" for leg in branch.legs[-3:]) else 1):
            return
        ahead, kind = self.ahead, self._kind_of(branch)
        screen = branch.moment.desk.top.screen, len(ahead.wrong(branch))
        worn = TRIED_BEFORE * self.tried[kind] + SCREEN_WORN * max(self.tried[screen] - FRESH_TRIES, 0)
        further = worn + OFF_ROUTE * bool(ahead.wrong(branch))
        if (estimate := self._estimate(branch) + further * explores) > expected:
            self._later(estimate, partial(self._expand, branch, estimate, explores))
            return
        self.states += 1
        self.tried.update([kind, screen])
        branch = ahead.looked(branch)
        self._later(estimate + TRYING_CONTROLS, partial(self._try_controls, branch))
        for leg in self._ways_back(branch):
            self._add(ahead.played(branch, leg), explores)
        for way in (way for way in ahead.ways_on(branch) if not way.steps):
            hope, doubt = branch.cost + way.amiss + self.route.steps_from(way.stop), self._doubt(branch, way)
            move = partial(self._take_move, branch, way.stop, explores)
            self._later(max(hope + doubt, estimate) + TRYING_CONTROLS + OWN_TOUCH, move)
            self._later(hope + doubt * bool(self.failed_from[way.stop]), partial(self._rehearse, branch, way.stop))

    def _kind_of(self, branch: Branch) -> Hashable:
        """All products' pages are of one kind, but for those that have to do with what has changed."""
        top = branch.moment.desk.top
        telling = tuple(arg for arg in top.args if isinstance(arg, int | str) and arg in self.clues)
        return top.screen, telling, repr((top.values, top.scrolls)), len(self.ahead.wrong(branch))

    def _rehearse(self, branch: Branch, stop: int) -> None:
        wrong, plays = self.ahead.wrong(branch), stop < self.route.end
        if plays and (self.rehearsals >= MOST_REHEARSALS or self.failed_with[wrong] >= MOST_WITH_A_CHANGE):
            return
        self.rehearsals += plays
        won = self.ahead.won_from(branch, stop, jumps=True)
        if won is None and not wrong and not self.failed_from[stop]:
            won = self.ahead.won_from(branch, stop, jumps=False)
        if won:
            self._later(won.cost - GOOD_ENOUGH, partial(self._accept, won))
        elif not wrong:
            self.failed_from[stop] += 1
            self.first_failure = self.first_failure or ((branch, stop) if plays else None)
        elif plays or wrong not in self.failed_with:
            self.failed_with[wrong] += 1

    def _accept(self, branch: Branch) -> None:
        self.found = branch.legs

    def _take_move(self, branch: Branch, index: int, explores: bool) -> None:
        """A mistake may have to be undone further along the route."""
        if index < self.route.end and not self.route.saves(index) and not self.ahead.is_needless(branch, index):
            self._add(self.ahead.moved(branch, index), explores)

    def _ways_back(self, branch: Branch) -> Iterator[Leg]:
        desk, phone = branch.moment.desk, self.phone
        if len(desk.stack) > 1:
            yield Leg(Press("back"), None, "dismiss" if desk.top.screen.layer else "go_back")
        for app_id in dict.fromkeys(stop.moment.desk.front for stop in self.route.stops):
            app = phone.apps[app_id]
            if app_id not in (SYSTEM, desk.front):
                yield Leg(Open(app, resume=True))
            elif app_id != SYSTEM and len(branch.legs) < 2:
                yield Leg(Act(Action("close_app", app=phone.world.tr(app.name))), None, "restart")

    def _try_controls(self, branch: Branch) -> None:
        # A payment that differs from the solution's may be as right, but no control will mend it.
        if self.screens >= (FEW_SCREENS if self._lasting(branch) else MOST_SCREENS):
            return
        if not self.screens:
            self._recall_fields()
        self.screens += 1
        self.ahead.enter(branch)
        # All are played before any is weighed, while the screen is still laid out.
        tried = [self.ahead.played(branch, leg) for leg in self._controls()]
        for after in reversed([after for after in tried if after and not self._adds_a_mistake(branch, after)]):
            leg = self._explained(after.legs[-1], branch, after)
            cost = after.cost + (RETYPING if isinstance(leg.move, Type) and leg.move.text else OWN_TOUCH)
            self._add(self._repeated(branch, after._replace(cost=cost, legs=(*branch.legs, leg))), explores=True)

    def _repeated(self, before: Branch, after: Branch) -> Branch:
        """A control that alters a wrong change, as a minus does, is touched again if that gets rid of it."""
        wrong, last, again = self.ahead.wrong, before, after
        for _ in range(MOST_REPEATS):
            if len(wrong(again)) < len(wrong(before)):
                return again
            if wrong(again) == wrong(last) or (then := self.ahead.played(again, after.legs[-1])) is None:
                break
            last, again = again, then
        return after

    def _adds_a_mistake(self, before: Branch, after: Branch) -> bool:
        """Nobody empties a cart by ordering what is in it and cancelling the order."""
        old, new = self.ahead.wrong(before), self.ahead.wrong(after)
        return len(new) > len(old) or not {mark.table for mark in new} <= {mark.table for mark in old}

    def _recall_fields(self) -> None:
        for moment in self.route.leading_to(self.trail):
            self.phone.moment = moment
            for field in filter(None, (field_of(node.control.on_tap) for node in self.phone.display().nodes)):
                self.first_texts.setdefault((place_of(moment.desk.top), field.key), field.text)
            for _, own in grips.scales(self.phone.display()):
                self.first_values.setdefault((place_of(moment.desk.top), own.choices[0]), own.choices[own.at])

    def _controls(self) -> list[Leg]:
        """What can be done on this screen, from the top."""
        moves: list[Move] = []
        place = place_of(self.phone.desk.top)
        scales = [own for _, own in grips.scales(self.phone.display())]
        # Of a wheel's many values, only one that it has had can undo anything.
        moves += [Slide(it) for it in self.first_values.values() if any(it in own.choices for own in scales)]
        moves += [Tap(button) for _, own in grips.drawers(self.phone.display()) for button in own.buttons]
        for *_, control in self.phone.display().nodes:
            if any(control.on_tap in (grips.Grip(own), *own.choices) for own in scales):
                continue
            if field := field_of(control.on_tap):
                texts = dict.fromkeys(["", self.first_texts.get((place, field.key), "")])
                moves += [Type(field.key, text) for text in texts if text != field.text]
            elif control.role and control.on_tap and control.on_tap.target not in (None, keyboard.press, Back().target):
                moves.append(Tap(control.on_tap))
            if control.role and control.on_long_press:
                moves.append(Tap(control.on_long_press, long=True))
        touches = [Leg(move, None, "undo") for number, move in enumerate(moves) if move not in moves[:number]]
        return touches + [Leg(Act(swipe), None, "scroll") for swipe in Solver(self.phone).swipes()]

    def _explained(self, leg: Leg, before: Branch, after: Branch) -> Leg:
        """A touch that undoes nothing may be one of the plan's, or lead back to its route."""
        route, touch = self.route, leg.move
        if not isinstance(touch, Tap) or not isinstance(touch.target, Handler) or self.ahead.wrong(before):
            return leg
        place = place_of(after.moment.desk.top)
        for index, move in enumerate(route.plan):
            is_same = isinstance(move, Tap) and move.long == touch.long and aims_at(move.target, touch.target)
            if is_same and place_of(route.stops[index + 1].moment.desk.top) == place:
                return leg if self.ahead.is_needless(before, index) else leg._replace(place=index, purpose="move")
        return leg if place == place_of(before.moment.desk.top) else leg._replace(purpose="go_back")
