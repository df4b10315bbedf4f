"""From a log's episodes to recordings: settles scale and timing, and reads each action."""

import math
from collections import Counter
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from phoneworld.actions import SCALE, Action
from phoneworld.dialects import DIALECTS
from phoneworld.dialects.screen import stroke
from phoneworld.errors import BadAction, InputError
from phoneworld.trace_importer.readers.gestures import CoordinateSpace, Point
from phoneworld.trace_importer.readers.logs import columns, evidence
from phoneworld.trace_importer.readers.logs.actions import Context, is_action, read_actions
from phoneworld.trace_importer.readers.logs.episodes import Log, LoggedEpisode, is_finish, kinds_of
from phoneworld.trace_importer.readers.logs.mapping import Mapping, ambiguous, how_to_say
from phoneworld.trace_importer.readers.logs.screens import Shot, labelled_point, numbered_elements, prompted_size
from phoneworld.trace_importer.readers.logs.timeline import Step, final_shot, shifted, steps_of
from phoneworld.trace_importer.readers.source import Source
from phoneworld.trace_importer.readers.steps import Steps
from phoneworld.trace_importer.recording import Recording

# Only these syntaxes belong to one scale. Qwen's and UI-TARS's have been used with several.
_DIALECT_SCALES = {"autoglm": "0-1000", "phonebuddy": "0-1000", "androidworld": "pixels"}
_MARKING_DIALECTS = [name for name, dialect in DIALECTS.items() if dialect.first_mark is not None]
_DIALECT_WEIGHT = math.log(200)
_EPISODES_WEIGHED = 10
_APP_NAMES = ("app", "app_name", "target_app", "app_package")


class LogReader:
    """Making one opens the log's screenshots and weighs its evidence. `recordings` then reads its actions."""

    def __init__(self, source: Source, log: Log) -> None:
        self._source, self.log = source, log
        self._dialects: list[str] = []
        self.episodes: list[tuple[LoggedEpisode, list[Step]]] = []
        for place, episode in enumerate(log.episodes, 1):
            try:
                self.episodes.append((episode, steps_of(source, log, episode, place)))
            except InputError as error:
                if len(log.episodes) == 1:
                    raise
                log.notes.append(f"episode {episode.name or place} is not read: {error.reason}")
        touches = [touch for _, steps in self.episodes for touch in self._touches(steps)]
        self._main_dialect = next((name for name, _ in Counter(self._dialects).most_common(1)), "")
        self.priors = self._priors(touches)
        self.timing_known = log.timing_known or log.mapping.screenshot_taken is not None
        self.evidence = evidence.Evidence()
        if len(self.priors) > 1 or not self.timing_known:
            given = log.mapping.coordinates
            self.evidence = evidence.weigh(touches, [given] if isinstance(given, tuple) else self.priors)

    @property
    def shape(self) -> tuple[str, str, str]:
        """Logs of one shape were written by one program, so each is evidence for the others."""
        return self.log.image_field, self.log.action_field, self._main_dialect

    @property
    def detail(self) -> tuple[int, int]:
        """How many actions of its first episode can be read, and how many fields its first step has."""
        entries = [step.entry for _, steps in self.episodes[:1] for step in steps]
        return sum(is_action(entry.action, self.log.mapping) for entry in entries), sum(
            len(e.fields) for e in entries[:1]
        )

    def images(self) -> set[Path]:
        shots = (shot for _, steps in self.episodes for step in steps for shot in (step.shot, step.shot_after))
        return {shot.file for shot in shots if isinstance(shot, Shot) and shot.file}

    def for_after(self) -> float:
        """The evidence that screenshots are from after their actions."""
        rows = sum(_row_evidence(steps, self.log.mapping) for _, steps in self.episodes[:_EPISODES_WEIGHED])
        return self.evidence.for_after(self.priors) + rows

    def scores(self, after: bool) -> evidence.Scores:
        """For each scale, the evidence without the priors."""
        return self.evidence.after if after else self.evidence.before

    def recordings(self, scale: str | None, after: bool) -> Iterator[Recording]:
        """With no `scale`, only the pages."""
        log, source = self.log, self._source
        for place, (episode, steps) in enumerate(self.episodes, 1):
            name = episode.name or (str(place) if len(log.episodes) > 1 else "")
            shots = [shot for step in steps for shot in (step.shot, step.shot_after) if isinstance(shot, Shot)]
            success, frames = None, list({shot.frame.name: shot.frame for shot in shots}.values())
            if scale is not None:
                built = Steps(source, log.file, name if len(log.episodes) > 1 else "")
                self._play(built, episode, shifted(steps) if after else steps, scale)
                frames, success = built.frames(), episode.success
            last = frames[-1].action if frames else None
            if last and last.type == "finish" and success is None:
                # An agent's claim to have finished is no verdict, but a training row is there to be imitated.
                success = False if last.status != "done" else (log.format == "sharegpt") or None
            marked = any(shot.is_marked for shot in shots) or (
                log.format == "sharegpt" and self._main_dialect in _MARKING_DIALECTS
            )
            app = columns.first_value(episode.header, _APP_NAMES, columns.as_label) or ""
            with source.skipping(log.file):
                yield source.recording(
                    log.file,
                    log.format,
                    frames,
                    self._name(episode, place),
                    app=app,
                    instruction=episode.instruction,
                    success=success,
                    marked=marked,
                )

    def scale_doubt(self, after: bool) -> InputError:
        scores = evidence.with_priors(self.scores(after), self.priors)
        ranked = sorted(scores, key=scores.__getitem__, reverse=True)
        stated = next((step.stated for _, steps in self.episodes for step in steps if step.stated), None)
        sizes = {evidence.OTHER: ["WIDTH", "HEIGHT"], evidence.STATED: [round(side) for side in stated or ()]}
        choices = [sizes.get(scale, scale) for scale in ranked[:2]]
        field = "" if self.log.action_field == columns.WHOLE_ROW else f" in {self.log.action_field!r}"
        problem = f"the scale of the points{field} cannot be told, so only the pages are used"
        return ambiguous(problem, "coordinates", *choices)

    def timing_doubt(self, assumed: bool) -> InputError:
        field = f" in {self.log.image_field!r}" if self.log.image_field else ""
        if assumed:
            advice = how_to_say("screenshot_taken", "before", "after")
            problem = f"nothing shows when the screenshots{field} were taken, so each is read as from before its action"
            return InputError(f"{problem}; to settle it, {advice}")
        problem = f"the screenshots{field} may be from before or after their actions, so only the pages are used"
        return ambiguous(problem, "screenshot_taken", "after", "before")

    def _name(self, episode: LoggedEpisode, place: int) -> str:
        """A log that has a folder to itself is known by the folder."""
        folder = self.log.home
        own = self._source.name if folder == self._source.root else folder.name
        label = own if self.log.alone else self.log.file.stem
        if len(self.log.episodes) == 1:
            return label
        return episode.name.replace("/", "-").replace("\\", "-") or f"{label}-{place}"

    def _touches(self, steps: list[Step]) -> Iterator[evidence.Touch]:
        earlier = None
        for step in steps:
            points: list[Point] = []
            shot = step.shot if isinstance(step.shot, Shot) else None
            try:
                context = Context(self.log.mapping, partial(_note, points), dialects=self._dialects)
                actions = read_actions(step.entry.action, context)
            except BadAction:
                actions = []
            if shot and actions and points:
                is_tap = len(points) == 1 and actions[0].type != "swipe"
                yield evidence.Touch(tuple(points), is_tap, shot.frame, earlier, step.stated)
            earlier = shot.frame if shot else None

    def _priors(self, touches: list[evidence.Touch]) -> dict[str, float]:
        mapping = self.log.mapping
        if mapping.coordinates:
            return {str(mapping.coordinates): 0}
        if mapping.dialect:
            return {"pixels" if DIALECTS[mapping.dialect].scale is None else "0-1000": 0}
        prompted = [prompted_size(step.entry) for _, steps in self.episodes for step in steps]
        if not touches or all(prompted):
            return {"pixels": 0}
        priors = dict(evidence.PRIORS)
        if not any(touch.stated for touch in touches):
            del priors[evidence.STATED]
        if scale := _DIALECT_SCALES.get(self._main_dialect):
            priors[scale] += _DIALECT_WEIGHT
        return priors

    def _screen(self, step: Step, size: tuple[int, int], scale: str) -> CoordinateSpace:
        mapping = self.log.mapping
        if mapping.coordinates:
            return evidence.screen_for(mapping.coordinates, size)
        if prompted := prompted_size(step.entry):
            return CoordinateSpace(*prompted)
        if mapping.dialect:
            dialect = self.log.dialect or DIALECTS[mapping.dialect]()
            return CoordinateSpace(*((dialect.scale,) * 2 if dialect.scale else dialect.image_size(size)))
        return evidence.screen_for(scale, size, step.stated)

    def _play(self, built: Steps, episode: LoggedEpisode, steps: list[Step], scale: str) -> None:
        final = final_shot(self._source, self.log, episode, steps[-1])
        results = [*(step.shot for step in steps[1:]), final]
        for step, result in zip(steps, results, strict=True):
            if step is steps[0] and step.entry.action is None and step.shot_after and len(steps) > 1:
                continue  # only the first screen, which the next step starts on
            with built.step(step.number, step.follows):
                if isinstance(step.shot, InputError):
                    raise step.shot
                built.show(step.shot.frame)
                if step.entry.failure:
                    if isinstance(result, Shot) and not evidence.look_alike(step.shot.frame, result.frame):
                        raise InputError(f"the action failed ({step.entry.failure[:100]}), and yet the screen changed")
                    built.failed(step.entry.failure)
                elif step.entry.action is not None:
                    built.idle()
                    for action in self._actions(step, step.shot, result, scale):
                        built.do(action)
        if final:
            with built.step(steps[-1].number + 1):
                built.show(final.frame)

    def _actions(self, step: Step, shot: Shot, result: object, scale: str) -> list[Action]:
        screen, points = self._screen(step, shot.frame.size, scale), []

        def place(point: Point) -> tuple[int, int]:
            points.append(point)
            return screen.scaled(point)

        elements = partial(numbered_elements, self._source, step.entry, shot, step.stated)
        labelled = partial(labelled_point, shot.frame)
        context = Context(self.log.mapping, place, shot.frame.size, elements, labelled, saved=self.log.dialect)
        actions = read_actions(step.entry.action, context)
        # A finger may run off the screen, but a tap must be on it.
        if not any(action.type in ("swipe", "drag") for action in actions):
            for point in points:
                screen.touch("tap", point)
        # Logs disagree on whether "scroll down" is the page's way or the finger's, but the next screenshot may show it.
        if len(actions) == 1 and actions[0].type == "swipe" and len(points) < 2 and isinstance(result, Shot):
            (x, y), (_, end) = actions[0].point, actions[0].end
            if not self.log.mapping.scroll_direction and evidence.page_motion(shot.frame, result.frame) * (end - y) < 0:
                return [stroke((x, y), "up" if end > y else "down")]
        return actions


def _note(points: list[Point], point: Point) -> tuple[int, int]:
    points.append(point)
    return SCALE // 2, SCALE // 2


def _row_evidence(steps: list[Step], mapping: Mapping) -> float:
    """What an episode's first and last rows say for screenshots that are from after their actions."""
    first, last = steps[0].entry, steps[-1].entry
    opening, closing = (
        [step.shot.frame for step in end if isinstance(step.shot, Shot)] for end in (steps[:2], steps[-3:])
    )
    # A row with a screenshot and no action is the last screen, or else the first.
    if last.action is None and not last.damage:
        return -2 * evidence.DECISIVE
    if first.action is None and len(opening) == 2 and not evidence.look_alike(*opening):
        return 2 * evidence.DECISIVE
    if len(closing) < 2 or not is_finish(last.action, mapping):
        return 0
    # Finishing changes nothing, so its screenshot repeats the one before if both are from after.
    if not evidence.look_alike(*closing[-2:]):
        return -evidence.DECISIVE
    waited = kinds_of(steps[-2].entry.action, mapping) == ["wait"]
    return 0 if waited or evidence.look_alike(*closing[:2]) else math.log(8)
