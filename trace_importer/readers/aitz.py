"""AITZ (Android in the Zoo) and CAGUI: a JSON list of steps beside its images."""

from collections.abc import Iterator
from operator import itemgetter
from pathlib import Path
from typing import Annotated

from pydantic import RootModel

from phoneworld.storage.files import validate
from phoneworld.trace_importer.readers.aitw_steps import coded_action, with_boxes
from phoneworld.trace_importer.readers.fields import Box, Loose, NestedJson, Point, Text
from phoneworld.trace_importer.readers.folders import base_name, mentions
from phoneworld.trace_importer.readers.gestures import claimed_success
from phoneworld.trace_importer.readers.source import Source
from phoneworld.trace_importer.readers.steps import Steps
from phoneworld.trace_importer.recording import Recording


class _Step(Loose):
    step_id: int | None = None
    instruction: Text = ""
    image_path: Text
    result_action_type: int
    result_action_text: Text = ""
    result_touch_yx: Annotated[Point, NestedJson] = (-1, -1)
    result_lift_yx: Annotated[Point, NestedJson] = (-1, -1)
    ui_positions: Annotated[tuple[Box, ...], NestedJson] = ()
    ui_text: Annotated[tuple[Text, ...], NestedJson] = ()
    ui_types: Annotated[tuple[Text, ...], NestedJson] = ()


def is_episode_text(text: str) -> bool:
    return mentions(text, "result_action_type", "ui_positions")


def read(source: Source, path: Path) -> Iterator[Recording]:
    listed = validate(RootModel[list[_Step]], source.json(path), path).root
    folder = source.listing(path.parent)
    steps = Steps(source, path)
    numbered = [(place if step.step_id is None else step.step_id, step) for place, step in enumerate(listed)]
    for number, step in sorted(numbered, key=itemgetter(0)):
        with steps.step(number):
            frame = source.frame(folder / base_name(step.image_path, path))
            steps.show(with_boxes(frame, step.ui_positions, step.ui_text, step.ui_types))
            code, text = step.result_action_type, step.result_action_text
            steps.do(coded_action(code, text, step.result_touch_yx, step.result_lift_yx, path))
    frames = steps.frames()
    instruction, success = listed[0].instruction.strip() if listed else "", claimed_success(frames)
    yield source.recording(
        path, "aitz", frames, path.stem, instruction=instruction, success=success, node_detail="detected"
    )
