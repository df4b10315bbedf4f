"""The pocket policy's prompts: a page, and what the policy itself has seen and done in this episode."""

from collections import Counter
from typing import NamedTuple

import numpy as np

from phoneworld.actions import Action
from phoneworld.agents import Decision, Observation
from phoneworld.buddy.pocket import features
from phoneworld.buddy.pocket.features import Ids, feature
from phoneworld.buddy.pocket.options import NAMING, WIDTH, Option, Page, read_page
from phoneworld.buddy.policy import Prompt
from phoneworld.elements import Element

START = Option("start", None, "start")
MOST_TRIES = 2
PAST_NAMING = (WIDTH + 4, WIDTH + 6)
NAME_DROPOUT, WORD_DROPOUT = 0.5, 0.3


class Menus(NamedTuple):
    """A reply is one token, the option. Typing adds two: where its text starts in the instruction, and its length."""

    page: Page
    instruction: str
    options: Ids
    context: tuple[Ids, Ids]
    """The instruction, and the last actions."""

    def following(self, tokens: tuple[int, ...]) -> Ids | None:
        """The menu for the next token, or None once the reply is whole."""
        if not tokens:
            return self.options
        if len(tokens) == 3 or not self.page.options[tokens[0]].types:
            return None
        if len(tokens) == 1:
            return features.span_starts(self.instruction)
        return features.span_ends(self.instruction, tokens[1])

    def with_dropout(self, rng: np.random.Generator) -> "Menus":
        """Hides some names and some of the instruction. A name that is met once would else explain its own tap."""
        options, (words, recent) = self.options.copy(), self.context
        taps = np.array([option.kind == "tap" for option in self.page.options])
        options[np.ix_(taps & (rng.random(len(taps)) < NAME_DROPOUT), (*NAMING, *PAST_NAMING))] = 0
        kept = words[rng.random(len(words)) >= WORD_DROPOUT]
        return self._replace(options=options, context=(kept if len(kept) else words, recent))

    def action(self, tokens: tuple[int, ...]) -> Action:
        text = self.instruction[tokens[1] : tokens[1] + tokens[2] + 1] if tokens[1:] else ""
        return self.page.options[tokens[0]].action(text)

    def tokens(self, action: Action) -> tuple[int, ...] | None:
        """None for an action that is on no menu."""
        option, text = self.page.find(action), action.text or ""
        if option is None:
            return None
        if action.type != "type":
            return (option,)
        start = self.instruction.find(text)
        return (option, start, len(text) - 1) if start >= 0 and 0 < len(text) <= features.MAX_TYPED else None


class PocketMemory:
    def __init__(self) -> None:
        self._page: Page | None = None
        self._last = self._earlier = START
        self._spent: list[str] = []
        self._used: Counter[str] = Counter()
        self._tried: Counter[tuple[int, str, Element | None]] = Counter()

    def prompt(self, observation: Observation, error: str) -> Prompt:
        instruction = observation["instruction"][: features.MAX_INSTRUCTION]
        before, page = self._page, self._untried(read_page(observation["ui_tree"], self._unspent(instruction)))
        self._page, last = page, self._last
        changed = before is None or before.content != page.content
        known = {option.name for option in before.options} if before else set()
        past = [self._past(option, page, option.name in known, changed) for option in page.options]
        options = np.hstack([page.features, features.table(past, features.WIDTH - WIDTH)])
        recent = feature("last", last.name), feature("earlier", self._earlier.name), feature("did", last.kind, changed)
        context = features.instruction_features(instruction), np.array(recent, np.int32)
        return Prompt(page.screen, Menus(page, instruction, options, context))

    def note(self, decision: Decision) -> None:
        assert self._page is not None
        if (at := self._page.find(decision.action) if decision.action else None) is not None:
            self._earlier, self._last = self._last, self._page.options[at]
            self._used[self._last.name] += 1
            if (
                (button := self._last.element)
                and button.role in ("button", "tab")
                and self._last.grade == features.WHOLE
            ):
                self._spent.append(button.text)
            self._tried[self._page.content, *self._last[:2]] += 1

    def _untried(self, page: Page) -> Page:
        """Without what has been tried twice on this very screen, or a sure but wrong policy would never explore."""
        kept = [at for at, option in enumerate(page.options) if self._tried[page.content, *option[:2]] < MOST_TRIES]
        return page._replace(options=[page.options[at] for at in kept], features=page.features[kept])

    def _unspent(self, instruction: str) -> str:
        """Words that have been tapped are done with, or a page's title would outmatch the row that is wanted."""
        for text in self._spent:
            instruction = instruction.replace(text, "\n")
        return instruction

    def _past(self, option: Option, page: Page, known: bool, changed: bool) -> tuple[int, ...]:
        kind, last = option.kind, self._last
        tried = (page.content, *option[:2]) in self._tried
        return (
            feature("tried here", tried),
            feature(kind, "tried here", tried),
            feature(kind, "used", min(self._used[option.name], 2)),
            feature(kind, "was there", known),
            feature(option.name, "after", last.name),
            feature(kind, option.grade, "after", last.name),
            feature(option.name, "after", last.kind, last.grade),
            feature(kind, "after", last.kind, changed),
        )
