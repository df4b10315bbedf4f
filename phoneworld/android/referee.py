"""Sets and judges tasks on a real phone, where only checkers can tell what happened."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from phoneworld.actions import Action
from phoneworld.android.checkers import Checker, Episode, GivesUp, PhoneCheck
from phoneworld.android.device import AndroidDevice
from phoneworld.android.guard import ask_on_terminal
from phoneworld.android.task_file import DeviceTask
from phoneworld.device import Briefing
from phoneworld.verdict import Finding, Verdict
from phoneworld.verifiers.episodes import verdict_of

NO_REPLY = "No one is here to answer."


def unless_blocked(verdict: Verdict, device: AndroidDevice) -> Verdict:
    """Once the guard has stopped an action, nobody can know how the agent would have done."""
    if not device.guard.blocked:
        return verdict
    finding = Finding("guard", False, "no blocked action", device.guard.blocked[0])
    return replace(verdict, success=False, progress=0.0, graded=False, findings=(*verdict.findings, finding))


class CheckingReferee:
    def __init__(
        self, device: AndroidDevice, tasks: Mapping[str, DeviceTask], checkers: Sequence[Checker], clear_data: bool
    ) -> None:
        self._device, self.tasks, self.shared_checkers, self._clear_data = device, tasks, checkers, clear_data

    @property
    def task_ids(self) -> Sequence[str]:
        return list(self.tasks)

    def begin(self, task_id: str, seed: int) -> Briefing:
        task = self._task = self.tasks[task_id]
        for command in filter(None, (check.shell for check in task.checks)):
            self._device.guard.check_command(command)
        self._checkers = [*(check.checker() for check in task.checks), *self.shared_checkers]
        named = [*filter(None, [task.app]), *(task.allow_apps or ())]
        self._device.begin(named if named or task.allow_apps is not None else None)
        self._device.restart(task.app, self._clear_data)
        self._solved_at_start: bool | None = None
        self._questions: list[tuple[str, str]] = []
        return Briefing(task.instruction, task.max_steps)

    def reply(self, question: str) -> str:
        self._questions.append((question, reply := self._reply(question)))
        return reply

    def _reply(self, question: str) -> str:
        if self._task.reply is not None:
            return self._task.reply
        # The person may well log in, or solve a puzzle, on the phone itself.
        self._device.forget_screen()
        return ask_on_terminal(f"The agent asks: {question}") or NO_REPLY

    def judge(self, finish: Action | None) -> Verdict:
        steps = [*self._device.history, replace(self._device.screen, action=finish)]
        # The steps hold a stand-in for each password, so the task's words must agree with them.
        scrub = self._device.passwords.scrub
        questions = [(scrub(question), scrub(reply)) for question, reply in self._questions]
        episode = Episode(scrub(self._task.instruction), steps, self._device, questions)
        gave_up = episode.status not in ("done", "") and not any(isinstance(c, GivesUp) for c in self._checkers)
        # A model judge costs money, and cannot change the verdict once the agent has given up or been blocked.
        final = finish is not None and not gave_up and not self._device.guard.blocked
        parts = [verdict_of(c, episode) if final or isinstance(c, PhoneCheck) else Verdict() for c in self._checkers]
        holds = bool(parts) and all(part.success for part in parts)
        if self._solved_at_start is None:
            self._solved_at_start = holds
        findings = [finding for part in parts for finding in part.findings]
        if gave_up:
            findings.append(Finding("the finish status", False, "done", episode.status))
        if self._solved_at_start:
            findings.append(Finding("start", False, "a task still to be done", "every check passing at reset"))
        # One plain failure settles it. Otherwise every checker must have been able to tell.
        knowable = finish is None or gave_up or holds or any(part.graded and not part.success for part in parts)
        graded = bool(parts) and knowable and not self._solved_at_start
        verdict = Verdict(
            success=holds and graded and finish is not None and not gave_up,
            progress=sum(part.progress for part in parts) / len(parts) if graded else 0.0,
            findings=tuple(findings),
            side_effects=tuple(effect for part in parts for effect in part.side_effects),
            graded=graded,
        )
        return unless_blocked(verdict, self._device)
