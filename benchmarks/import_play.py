"""How an imported app answers play that leaves its recordings.

    python benchmarks/import_play.py APP RECORDINGS [--boxes target-boxes.json] [--replays 50]

APP is the folder that `import-trace` made of RECORDINGS. It prints two shares:

- Replays that win when each tap falls anywhere in the middle 90% of its target. Targets come from `--boxes`
  ({set: {"episode/frame.jpg": [left, top, right, bottom]}}, 0 to 1000), or else from the recording's own target views.
  A tap with neither stays where it was.
- Controls that answer a tap, on every screen of the app's own pages: the tap changes what is shown.
"""

import argparse
import json
from dataclasses import replace
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import phoneworld
from phoneworld.actions import SCALE, Action
from phoneworld.tasks.engine.solver import point_on
from phoneworld.trace_importer.graph import is_destination
from phoneworld.trace_importer.loading import load_imported
from phoneworld.trace_importer.player import Player
from phoneworld.trace_importer.readers import read_recordings
from phoneworld.trace_importer.recording import Frame, Recording
from phoneworld.trace_importer.spec import Start

Boxes = dict[str, list[int]]


def jittered(frame: Frame, boxes: Boxes, rng: Random) -> Action | None:
    box = boxes.get(frame.name.partition("/")[2])
    if box is None and frame.target:
        box = [at * SCALE // side for at, side in zip(frame.target, frame.size * 2, strict=True)]
    if box is None or frame.action is None or frame.action.type not in ("tap", "long_press"):
        return frame.action
    x, y = (round(box[axis] + rng.uniform(0.05, 0.95) * (box[axis + 2] - box[axis])) for axis in (0, 1))
    return replace(frame.action, x=x, y=y)


def wins(app: Path, recording: Recording, boxes: Boxes, replays: int) -> int | None:
    """None if the recording gave no task."""
    task, rng = f"recorded.{recording.source}.{recording.episode}", Random(0)
    if task not in load_imported(app)[0].templates:
        return None
    env, won = phoneworld.make(app, screenshot=False, max_steps=10 * len(recording.frames)), 0
    for _ in range(replays):
        env.reset(seed=0, options={"task": task})
        actions = [action for frame in recording.frames if (action := jittered(frame, boxes, rng))]
        actions += [Action("finish")] * (actions[-1].type != "finish")
        won += [env.step(action)[1] for action in actions][-1] == 1
    return won


def answering(app: Path) -> tuple[int, int]:
    player, answered, total = Player(load_imported(app)[0]), 0, 0
    for screen in (screen for page in player.app.spec.pages if is_destination(page) for screen in page.screens):
        player.start(Start(screen=screen.id, values=screen.values | screen.needs))
        moment, display = player.phone.moment, player.phone.display()
        for element, node in display.controls():
            if element.role not in ("text", "image", "list") and "disabled" not in element.flags:
                player.phone.moment = moment
                player.perform(Action("tap", *(point_on(display, node) or element.center)))
                answered, total = answered + (player.phone.elements() != display.elements()), total + 1
    return answered, total


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("app", type=Path)
    parser.add_argument("recordings", type=Path)
    parser.add_argument("--boxes", type=Path)
    parser.add_argument("--replays", type=int, default=50)
    arguments = parser.parse_args()
    boxes = json.loads(arguments.boxes.read_bytes()).get(arguments.recordings.name, {}) if arguments.boxes else {}
    with TemporaryDirectory() as scratch:
        recordings = read_recordings([arguments.recordings], Path(scratch)).recordings
        results = [wins(arguments.app, recording, boxes, arguments.replays) for recording in recordings]
    played = [won for won in results if won is not None]
    answered, total = answering(arguments.app)
    print(f"{len(played)} of {len(results)} recordings are tasks")
    print(f"{sum(played)} of {len(played) * arguments.replays} replays win")
    print(f"{answered} of {total} controls answer a tap")


if __name__ == "__main__":
    main()
