"""Collects one task's solution and checks, and makes the `Task` of them."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random
from typing import Any

from phoneworld import Action
from phoneworld.apps.alipay import alipay
from phoneworld.apps.wechat import wechat
from phoneworld.language import Words, join
from phoneworld.phone import App, Handler, World
from phoneworld.tasks import Act, Move, Open, See, Tap, Task, Type, wording
from phoneworld.verifiers import AllOf, Allow, Answer, Caption, Check, Expected, Like, Saw, normalised

BACK = Act(Action("key", key="back"), free=True)
CUE = 14
"""So many characters of a text are evidence that it was read, since a preview may cut off the rest."""


class Script:
    """A solution and its checks, written in the order in which an agent would go through the apps."""

    def __init__(self, world: World, rng: Random) -> None:
        self.world, self.rng = world, rng
        self._moves: list[Move] = []
        self._checks: list[Check] = []
        self._allowed: list[Allow] = []
        self._app: App[Any] = wechat
        self._cues: dict[App[Any], list[str]] = {}
        self._changed: set[App[Any]] = set()
        self._read: list[Words] = []

    def open(self, app: App[Any], *moves: Move) -> None:
        """Starts on the app's first screen."""
        self._app = app
        self.then(Open(app), *moves)

    def then(self, *moves: Move) -> None:
        """Goes on from the screen that the last move left."""
        self._moves += moves

    def work_out(self, *moves: Move) -> None:
        """Like `then`, for moves that type what no screen shows, such as a sum."""
        self.then(*(replace(move, free=True) if isinstance(move, Type) else move for move in moves))

    def see(self, *shown: Words) -> None:
        """Scrolls to each text. Any one of them is evidence that the app was consulted."""
        self.then(*map(See, shown))
        self.learn(*shown)

    def learn(self, *shown: Words) -> None:
        """Like `see`, for texts that the moves so far have scrolled to."""
        self._read += shown
        self.accept(*shown)

    def accept(self, *shown: Words) -> None:
        """Adds evidence that the open app was consulted, which another route may meet in place of the solution's."""
        self._cues.setdefault(self._app, []).extend(self.world.tr(words)[:CUE] for words in shown)

    def inspect(self, page: Handler, *shown: Words) -> None:
        """Opens a row's own page, reads these texts and comes back."""
        self.then(Tap(page, free=True))
        self.see(*shown)
        self.then(BACK)

    def expect(self, *checks: Check, allow: Sequence[Allow] = ()) -> None:
        """Adds checks of what the open app should have changed."""
        self._checks += checks
        self._allowed += allow
        self._changed.add(self._app)

    def answer(self, expected: Expected, *derived_from: Words) -> None:
        """Makes the task a question."""
        self._checks.append(Answer(expected, derived_from))

    def caption(self) -> Like:
        """Matches a label or note that was not asked for, if it keeps to the words that the agent has read."""
        return Caption(*self._read)

    def task(self, *wordings: str, rules: str = "|", **values: object) -> Task:
        """Returns the task. `wordings` and `rules` are "中文|English"; the rules follow whichever wording is drawn."""
        zh_rules, en_rules = rules.split("|")
        pairs = [(zh + zh_rules, f"{en} {en_rules}".strip()) for zh, en in (own.split("|") for own in wordings)]
        instruction = wording(self.rng, *pairs, **values)
        given = normalised(self.world.tr(instruction))
        # The outcome shows whether it was read well. This only keeps a guess from earning anything.
        consulted = [
            # WeChat lists Alipay's bills too.
            Saw(*dict.fromkeys(cues), app=None if app is alipay else app, what=join("the details in", app.name, by=" "))
            for app, cues in self._cues.items()
            if app not in self._changed
        ]
        return Task(
            instruction=instruction,
            verifier=AllOf(*consulted, *self._checks),
            solution=self._moves,
            may_change=self._allowed,
            carried=[words for words in self._read if normalised(self.world.tr(words)) not in given],
        )
