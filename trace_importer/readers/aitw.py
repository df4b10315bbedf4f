"""Android in the Wild: TFRecord examples of one step each, with raw pixels."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from io import BytesIO
from pathlib import Path
from typing import Annotated, Any

from PIL import Image
from pydantic import Field

from phoneworld.errors import InputError
from phoneworld.storage.files import MAX_IMAGE_PIXELS, validate
from phoneworld.trace_importer.readers.aitw_steps import coded_action, with_boxes
from phoneworld.trace_importer.readers.fields import Loose, Number, Point, Single, Text
from phoneworld.trace_importer.readers.gestures import claimed_success
from phoneworld.trace_importer.readers.source import Source
from phoneworld.trace_importer.readers.steps import Steps
from phoneworld.trace_importer.readers.views import with_component
from phoneworld.trace_importer.recording import Frame, Recording

_MODES = {1: "L", 3: "RGB", 4: "RGBA"}


class _Episode(Loose):
    episode_id: Annotated[Text, Single]
    goal_info: Annotated[Text, Single] = ""


class _Step(Loose):
    step_id: Annotated[int, Single]
    current_activity: Annotated[Text, Single] = ""
    image: Annotated[bytes, Single] = Field(alias="image/encoded")
    width: Annotated[int, Single] = Field(0, alias="image/width", ge=0)
    height: Annotated[int, Single] = Field(0, alias="image/height", ge=0)
    channels: Annotated[int, Single] = Field(3, alias="image/channels")
    positions: tuple[Number, ...] = Field((), alias="image/ui_annotations_positions")
    texts: tuple[Text, ...] = Field((), alias="image/ui_annotations_text")
    kinds: tuple[Text, ...] = Field((), alias="image/ui_annotations_ui_types")
    code: Annotated[int, Single] = Field(alias="results/action_type")
    text: Annotated[Text, Single] = Field("", alias="results/type_action")
    touch: Point = Field((-1, -1), alias="results/yx_touch")
    lift: Point = Field((-1, -1), alias="results/yx_lift")


def read_examples(source: Source, path: Path, examples: Iterable[dict[str, list[Any]]]) -> Iterator[Recording]:
    episodes: dict[str, list[tuple[_Step, Frame]]] = defaultdict(list)
    goals: dict[str, str] = {}
    for number, example in enumerate(examples, 1):
        where = f"{path} (record {number})"
        features = {name: values for name, values in example.items() if values}
        with source.skipping(where):
            episode, step = validate(_Episode, features, where), validate(_Step, features, where)
            frame = _frame(source, path, episode.episode_id, step, where)
            goals[episode.episode_id] = episode.goal_info.strip()
            episodes[episode.episode_id].append((step.model_copy(update={"image": b""}), frame))
    for name, listed in episodes.items():
        with source.skipping(path):
            steps = Steps(source, path, name)
            for step, frame in sorted(listed, key=lambda pair: pair[0].step_id):
                with steps.step(step.step_id):
                    steps.show(frame)
                    steps.do(coded_action(step.code, step.text, step.touch, step.lift, path))
            frames = steps.frames()
            success = claimed_success(frames)
            yield source.recording(
                path, "aitw", frames, name, instruction=goals[name], success=success, node_detail="detected"
            )


def _frame(source: Source, path: Path, episode: str, step: _Step, where: str) -> Frame:
    frame = source.spooled_frame(_encoded(step, where), path, f"{episode}/{step.step_id}.png")
    numbers = iter(step.positions)
    boxes = list(zip(numbers, numbers, numbers, numbers, strict=False))
    return with_component(with_boxes(frame, boxes, step.texts, step.kinds), step.current_activity)


def _encoded(step: _Step, where: str) -> bytes:
    """Despite its name, the official field holds raw pixels. Some copies hold a PNG or JPEG."""
    pixels = step.width * step.height
    if not pixels or step.channels not in _MODES or len(step.image) != pixels * step.channels:
        return step.image
    if pixels > MAX_IMAGE_PIXELS:
        raise InputError(f"the image is too large ({step.width}×{step.height})", where)
    png = BytesIO()
    Image.frombytes(_MODES[step.channels], (step.width, step.height), step.image).save(png, "PNG", compress_level=1)
    return png.getvalue()
