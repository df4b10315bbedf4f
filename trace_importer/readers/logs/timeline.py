"""Puts each step of a logged episode beside the screenshot that it was taken on."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from phoneworld.errors import InputError
from phoneworld.trace_importer.readers.gestures import Point
from phoneworld.trace_importer.readers.logs import columns
from phoneworld.trace_importer.readers.logs.episodes import Entry, Log, LoggedEpisode, is_finish, kinds_of, step_numbers
from phoneworld.trace_importer.readers.logs.images import following_image, match_by_number
from phoneworld.trace_importer.readers.logs.screens import Shot, shot_of, stated_size
from phoneworld.trace_importer.readers.logs.tables import is_image
from phoneworld.trace_importer.readers.source import Source

_FINAL_NAMES = ("final_screenshot", "final_screenshot_path", "final_image", "last_screenshot", "end_screenshot")


@dataclass
class Step:
    number: int
    entry: Entry
    shot: Shot | InputError
    """The screenshot, or why there is none."""
    follows: bool
    """No step is missing between the one before and this."""
    shot_after: Shot | None = None
    stated: Point | None = None
    """The screen's size, where the log gives one that is not the screenshot's."""


def steps_of(source: Source, log: Log, episode: LoggedEpisode, place: int) -> list[Step]:
    """Raises `InputError` if no screenshot of the episode, which is the log's `place`th, can be used."""
    entries = episode.entries
    if all(entry.damage for entry in entries):
        raise InputError(entries[0].damage if entries else "it has no steps")
    if not log.image_field:
        match_by_number(source, log, episode)
    images = {(entry.file, entry.image or entry.image_after) for entry in entries}
    if log.format == "log" and len(entries) > 2 and len(images) == 1 and entries[0].image:
        raise InputError(f"every step names the same screenshot, {entries[0].image[-80:]!r}")
    steps: list[Step] = []
    for number, entry, follows in _on_screen(log, entries):
        step = Step(number, entry, _shot(source, entry, entry.image, f"{place}/{number}"), follows)
        after = _shot(source, entry, entry.image_after, f"{place}/{number}-after", after=True)
        if isinstance(after, Shot):
            step.shot_after = after
        elif isinstance(step.shot, Shot) and kinds_of(entry.action, log.mapping) == []:
            step.shot_after = step.shot
        if isinstance(step.shot, InputError) and steps and follows and not entry.damage:
            step.shot = steps[-1].shot_after or step.shot
        ends_unseen = entry is entries[-1] and not entry.image and is_finish(entry.action, log.mapping)
        if isinstance(step.shot, InputError) and steps and follows and ends_unseen:
            # The screen may have been saved all the same; if not, the episode ends with the action before.
            if (final := final_shot(source, log, episode, steps[-1])) is None:
                log.notes.append(f"step {number}: the finish has no screenshot, so it is left out")
                break
            step.shot = final
        if isinstance(step.shot, Shot):
            step.stated = stated_size(source, episode.header | entry.fields, step.shot)
        steps.append(step)
    if not any(isinstance(step.shot, Shot) or step.shot_after for step in steps):
        why = next((f" ({step.shot})" for step in steps if step.entry.image), "")
        raise InputError(f"none of its screenshots can be read{why}; is PATH a folder that holds them too?")
    return steps


def _on_screen(log: Log, entries: list[Entry]) -> Iterator[tuple[int, Entry, bool]]:
    """The steps that were seen or did something, each with its number and whether it follows the one before."""
    previous, started, finished = None, False, False
    for number, entry in zip(step_numbers(entries), entries, strict=True):
        follows, kinds = previous == number - 1, kinds_of(entry.action, log.mapping)
        unseen = not (entry.image or entry.image_after)
        # Some agents answer in one step, and finish in the next.
        if (unseen and (kinds in ([], ["wait"]) or entry.failure)) or (finished and kinds == ["finish"]):
            previous = number if follows else None
            if entry.failure:
                log.notes.append(f"step {number}: the action was not carried out ({entry.failure[:200]})")
            continue
        if not started and not entry.image and kinds == ["open_app"]:
            log.notes.append(f"step {number}: the screen before it was not saved, so the app's launch is left out")
            if unseen:
                continue
            entry = replace(entry, action=None)
        yield number, entry, follows
        previous, started, finished = number, True, kinds == ["finish"]


def shifted(steps: list[Step]) -> list[Step]:
    """Where each screenshot is from after its action, an action was taken on that of the step before."""
    moved = []
    for earlier, step in zip([None, *steps], steps, strict=False):
        shot = earlier.shot if earlier and step.follows else InputError("the screen before it was not saved")
        moved.append(replace(step, shot=shot, shot_after=step.shot if isinstance(step.shot, Shot) else None))
    return moved


def final_shot(source: Source, log: Log, episode: LoggedEpisode, last: Step) -> Shot | None:
    """The screen that the last action led to, unless that action ended the episode."""
    if last.entry.action is None or last.shot_after is last.shot or is_finish(last.entry.action, log.mapping):
        return None
    if last.shot_after:
        return last.shot_after
    entry = Entry(last.entry.file)
    image = columns.first_value(episode.header, _FINAL_NAMES, lambda value: value if is_image(value) else None)
    if not image and isinstance(last.shot, Shot) and last.shot.file:
        following = following_image(source, last.shot.file)
        if following is None or following in source.used:
            return None
        entry, image = Entry(following), following.name
    shot = _shot(source, entry, image or "", f"{episode.name}/final")
    return shot if isinstance(shot, Shot) else None


def _shot(source: Source, entry: Entry, image: str, label: str, after: bool = False) -> Shot | InputError:
    try:
        return InputError(entry.damage) if entry.damage else shot_of(source, entry, image, label, after)
    except InputError as error:
        return error
