"""One folder that is both a Hugging Face data set and a LLaMA-Factory one. The two share their images."""

import hashlib
import json
import re
from collections.abc import Iterable, Iterator
from itertools import groupby
from pathlib import Path
from typing import Annotated, Any, Literal

from PIL import Image
from pydantic import BaseModel, Field, field_validator, model_validator

from phoneworld.datasets.samples import Sample
from phoneworld.dialects import DIALECT_FILE, Dialect, Message, Screen, message, save_dialect
from phoneworld.errors import InputError
from phoneworld.storage.files import (
    MAX_IMAGE_PIXELS,
    parse_json,
    read_image,
    resolve_inside,
    validate,
    write_atomic,
    write_json,
)
from phoneworld.storage.jpeg import image_as_jpeg
from phoneworld.tool_specs import parse_tools
from phoneworld.traces import StoredAction

SPLIT = "train"
ROWS_FILE = f"{SPLIT}/metadata.jsonl"
LLAMA_FACTORY_FILE = "llamafactory.jsonl"
LLAMA_FACTORY_SETTINGS = "llamafactory.yaml"
LAYOUT_FILES = (
    ROWS_FILE,
    LLAMA_FACTORY_FILE,
    LLAMA_FACTORY_SETTINGS,
    "README.md",
    "dataset_info.json",
    DIALECT_FILE,
    f"{SPLIT}/images/??/*.jpg",
)
"""Patterns of all the files that a layout has."""
MAX_ROW_BYTES = 16 * 2**20

_SETTINGS = """\
# For LLaMA-Factory. Add dataset_dir, which is this folder, and your model's settings.
dataset: phoneworld
# Earlier turns of a row are its history, and may hold bad actions.
mask_history: true
# The default would shrink the images, so that points in pixels would no longer fit them.
image_max_pixels: {max_pixels}
# The default, 2048, could cut a row inside an image.
cutoff_len: {tokens}
"""
_DATASET_INFO = {
    "file_name": LLAMA_FACTORY_FILE,
    "formatting": "sharegpt",
    "columns": {"messages": "messages", "images": "images"},
    "tags": {"role_tag": "role", "content_tag": "content"}
    | {f"{role}_tag": role for role in ("user", "assistant", "system")},
}

_TURN_BREAK = "<|im_end|>\n<|im_start|>{}\n"

_Side = Annotated[int, Field(ge=1, le=MAX_IMAGE_PIXELS)]


class _Part(BaseModel):
    type: Literal["text", "image"]
    text: str | None = None

    @model_validator(mode="after")
    def _has_its_text(self) -> "_Part":
        if (self.type == "text") != bool(self.text):
            raise ValueError("a text part has text, and an image part has none")
        return self


class _Message(BaseModel):
    role: str
    content: list[_Part]


class Row(BaseModel):
    """A sample on disk. `datasets` turns `file_names` into an `images` column."""

    file_names: list[str]
    prompt: list[_Message]
    completion: list[_Message]
    action: str
    size: tuple[_Side, _Side]
    ui_tree: str
    track_tools: str = ""
    """Not `tools`, a column that TRL would add to the prompt a second time."""
    source: str
    episode: str
    task: str
    step: int
    kind: Literal["step", "grounding", "question"] = "step"
    taken: str = ""
    """The action that the agent took, where `action` is the expert's label for it."""
    unlabelled: str = ""
    """The steps since the episode's last row, such as a mistake: a JSON list, each with its `ui_tree` and `action`."""

    @field_validator("track_tools")
    @classmethod
    def _lists_tools(cls, text: str) -> str:
        try:
            parse_tools(text or "[]")
        except (TypeError, ValueError, RecursionError):
            raise ValueError("not the JSON list that an observation's `tools` holds") from None
        return text


class _ActionField(BaseModel):
    action: StoredAction


def store_images(samples: Iterable[Sample], folder: Path) -> Iterator[Row]:
    """Images are named by their content, so a screen that recurs is stored once."""
    stored: list[tuple[Image.Image, str]] = []
    for sample in samples:
        # A chat shows most of the last sample's images again.
        known = {id(image): name for image, name in stored}
        images = [part["image"] for turn in sample.messages for part in turn["content"] if "image" in part]
        stored = [(image, known.get(id(image)) or _store(image, folder / SPLIT)) for image in images]
        yield _row(sample, [name for _, name in stored])


def _row(sample: Sample, file_names: list[str]) -> Row:
    unlabelled = [{"ui_tree": tree, "action": action and action.to_dict()} for tree, action in sample.unlabelled]
    return Row(
        file_names=file_names,
        taken=sample.taken.to_json() if sample.taken else "",
        unlabelled=json.dumps(unlabelled, ensure_ascii=False) if unlabelled else "",
        prompt=[_Message.model_validate(turn) for turn in sample.messages],
        completion=[_Message.model_validate(message("assistant", sample.reply))],
        action=sample.action.to_json(),
        size=sample.screen.size,
        ui_tree=sample.screen.ui_tree,
        track_tools=sample.screen.tools,
        **{name: getattr(sample, name) for name in ("source", "episode", "task", "step", "kind")},
    )


def _store(image: Image.Image, folder: Path) -> str:
    data = image_as_jpeg(image)
    digest = hashlib.sha256(data).hexdigest()
    name = f"images/{digest[:2]}/{digest[2:24]}.jpg"
    if not (folder / name).exists():
        write_atomic(folder / name, data)
    return name


def write_rows(rows: Iterable[Row], folder: Path) -> None:
    (folder / SPLIT).mkdir(exist_ok=True)
    with (
        (folder / ROWS_FILE).open("w", encoding="utf-8", newline="\n") as ours,
        (folder / LLAMA_FACTORY_FILE).open("w", encoding="utf-8", newline="\n") as theirs,
    ):
        for row in rows:
            ours.write(row.model_dump_json(exclude_none=True) + "\n")
            theirs.write(json.dumps(_sharegpt(row), ensure_ascii=False) + "\n")


def write_settings(dialect: Dialect, card: str, tokens: int, folder: Path) -> None:
    write_atomic(folder / "README.md", card)
    write_json(folder / "dataset_info.json", {"phoneworld": _DATASET_INFO})
    write_atomic(folder / LLAMA_FACTORY_SETTINGS, _SETTINGS.format(max_pixels=dialect.max_pixels, tokens=tokens))
    save_dialect(dialect, folder)


def _sharegpt(row: Row) -> dict[str, Any]:
    def text(part: _Part) -> str:
        # LLaMA-Factory counts these placeholders wherever they stand.
        return "<image>" if part.text is None else re.sub(r"<(image|video|audio)>", r"< \1>", part.text)

    # LLaMA-Factory wants the roles to alternate. In the two layouts where they do not, which are both of Qwen models,
    # turns of one role are joined by the tokens that Qwen's chat template would put between them.
    turns = [
        {"role": role, "content": _TURN_BREAK.format(role).join("".join(map(text, turn.content)) for turn in run)}
        for role, run in groupby(row.prompt + row.completion, lambda turn: turn.role)
    ]
    return {"messages": turns, "images": [f"{SPLIT}/{name}" for name in row.file_names]}


def read_rows(folder: Path) -> Iterator[Row]:
    """Rows hold no pixels, so a whole data set fits in memory; `load_sample` reads the images of one."""
    file = folder / ROWS_FILE
    try:
        with file.open(encoding="utf-8-sig") as lines:
            for number, line in enumerate(iter(lambda: lines.readline(MAX_ROW_BYTES), ""), 1):
                if line.strip():
                    yield validate(Row, parse_json(line, f"{file}:{number}"), f"{file}:{number}")
    except OSError as error:
        raise InputError(f"{error.strerror}; is the folder an output of `phoneworld collect`?", file) from None
    except UnicodeDecodeError:
        raise InputError("not text in UTF-8", file) from None


def load_sample(row: Row, folder: Path) -> Sample:
    file = folder / ROWS_FILE
    places = sum(part.text is None for turn in row.prompt for part in turn.content)
    if places != len(row.file_names):
        raise InputError(
            f"step {row.step} of {row.episode} names {len(row.file_names)} images for {places} places", file
        )
    images = (read_image(resolve_inside(folder / SPLIT, name, file)) for name in row.file_names)
    messages: list[Message] = [
        message(turn.role, *[next(images) if part.text is None else part.text for part in turn.content])
        for turn in row.prompt
    ]
    reply = "".join(part.text or "" for turn in row.completion for part in turn.content)
    action = validate(_ActionField, {"action": parse_json(row.action, file)}, file).action
    screen = Screen(row.size, row.ui_tree, row.track_tools)
    return Sample(messages, reply, action, screen, row.source, row.episode, row.task, row.step, row.kind)
