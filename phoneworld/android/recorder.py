"""Writes each episode on a phone as a trace while it happens, so that an interrupted one keeps its steps."""

import itertools
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from phoneworld.actions import Action
from phoneworld.android.capture import Capture
from phoneworld.android.device import AndroidDevice
from phoneworld.android.letterbox import Letterbox
from phoneworld.android.passwords import told_in
from phoneworld.device import Briefing, Referee
from phoneworld.storage.files import write_atomic, writing
from phoneworld.traces import Step, Trace
from phoneworld.verdict import Verdict


class Recorder:
    """A referee that passes every call on to another, and records what it sees."""

    def __init__(self, referee: Referee, device: AndroidDevice, out: Path, app: str | None, keep_goal: bool) -> None:
        self._referee, self._device, self._out, self._app, self._keep_goal = referee, device, out, app, keep_goal
        self.steps: dict[Path, int] = {}
        """The number of actions in each episode's folder."""

    @property
    def task_ids(self) -> Sequence[str]:
        return self._referee.task_ids

    def begin(self, task_id: str, seed: int) -> Briefing:
        briefing = self._referee.begin(task_id, seed)
        # Each step is written at once, so this cannot wait until the password is typed.
        self._device.passwords.known |= told_in(briefing.instruction)
        self._instruction = briefing.instruction if self._keep_goal else None
        self._folder: Path | None = None
        self._done: list[Step] = []
        self._written: dict[int, bytes] = {}
        return briefing

    def reply(self, question: str) -> str:
        return self._referee.reply(question)

    def judge(self, finish: Action | None) -> Verdict:
        history = self._device.history
        if not history:
            return self._referee.judge(finish)
        acted = len(history) > len(self._done)
        # All are gone over, since a password that has just been typed changes the earlier steps that showed it.
        self._done = [self._step(place, screen) for place, screen in enumerate(history)]
        if acted:
            # Taking the next screen is what most often fails, and the action must not be lost with it.
            self._save([], None)
        verdict = self._referee.judge(finish)
        success = verdict.success if finish and verdict.graded else None
        passwords = self._device.passwords
        last = replace(passwords.conceal(self._device.screen), action=finish and passwords.stored(finish))
        self._save([self._step(len(history), last)], success)
        return verdict

    def _step(self, place: int, screen: Capture) -> Step:
        """Keeps the phone's own pixels, which the dump's bounds refer to."""
        folder = self._folder = self._folder or self._new_folder()
        picture, tree = f"{place:04}.png", f"{place:04}.xml"
        if self._written.get(place) is not screen.png:
            write_atomic(folder / picture, screen.png)
            if screen.xml is not None:
                write_atomic(folder / tree, screen.xml)
            self._written[place] = screen.png
        action = screen.action and _on_the_phone(screen.action, screen.letterbox)
        return Step(screenshot=picture, hierarchy=screen.xml and tree, package=screen.package or None, action=action)

    def _save(self, last: list[Step], success: bool | None) -> None:
        assert self._folder is not None
        instruction = self._device.passwords.scrub(self._instruction)
        Trace(app=self._app, instruction=instruction, success=success, steps=self._done + last).save(self._folder)
        self.steps[self._folder] = len(self._done)

    def _new_folder(self) -> Path:
        """A folder that does not exist yet, so that a second recording adds to the first."""
        for number in itertools.count(1):
            folder = self._out / f"{number:04}"
            with writing(folder), suppress(FileExistsError):
                folder.mkdir(parents=True)
                break
        return folder


def _on_the_phone(action: Action, letterbox: Letterbox) -> Action:
    """The action from 0 to 1000 on the phone's own screen, without the letterbox."""
    if action.x is None or letterbox.phone == letterbox.frame:
        return action
    whole = Letterbox(letterbox.phone, letterbox.phone)
    end = action.point if action.x2 is None else action.end
    x, y, x2, y2 = whole.scaled((*letterbox.pixel(action.point), *letterbox.pixel(end, clamp=True)))
    return replace(action, x=x, y=y) if action.x2 is None else replace(action, x=x, y=y, x2=x2, y2=y2)
