"""`log-mapping.json`: what a user tells us about a log whose fields or coordinates are ambiguous."""

import json
import os
import re
from pathlib import Path
from typing import Annotated, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, field_validator

from phoneworld.actions import FIELDS, KEYS
from phoneworld.dialects import get_dialect
from phoneworld.errors import InputError
from phoneworld.spelling import advice
from phoneworld.storage.files import read_json, validate

MAPPING_FILE = "log-mapping.json"
SCALES = ("pixels", "0-1000", "fractions", "percent")
_MEANINGS = (*FIELDS, *KEYS, "scroll", "none")

_Name = Annotated[str, Field(min_length=1, max_length=200)]


def _meaning(word: str) -> str:
    if word not in _MEANINGS:
        raise ValueError(f"unknown action {word!r:.40}; {advice(word, _MEANINGS)}")
    return word


class Mapping(BaseModel):
    """Every key is optional. A field inside another is named with dots, as in `observation.image`."""

    model_config = ConfigDict(extra="forbid", frozen=True, str_strip_whitespace=True)

    steps: _Name | None = None
    screenshot: _Name | None = None
    """A field, or a path in which `{step}` stands for the step's number."""
    action: _Name | None = None
    instruction: _Name | None = None
    episode: _Name | None = None
    step: _Name | None = None
    success: _Name | None = None
    screenshot_taken: Literal["before", "after"] | None = None
    coordinates: str | tuple[float, float] | None = None
    dialect: Annotated[str, AfterValidator(lambda name: get_dialect(name).name)] | None = None
    scroll_direction: Literal["page", "finger"] | None = None
    order: Literal["file"] | None = None
    action_names: dict[str, Annotated[str, AfterValidator(_meaning)]] = Field(default_factory=dict)

    @field_validator("screenshot_taken", "scroll_direction", "order", mode="before")
    @classmethod
    def _any_case(cls, value: object) -> object:
        return value.strip().lower() if isinstance(value, str) else value

    @field_validator("coordinates", mode="before")
    @classmethod
    def _known_scale(cls, value: object) -> object:
        value = cls._any_case(value)
        is_size = isinstance(value, list) and len(value) == 2
        if value is None or value in SCALES or (is_size and all(map(_is_side, value))):  # type: ignore[call-overload]
            return value
        raise ValueError(f"write one of {', '.join(SCALES)}, or a width and height such as [1080, 2400]")


def _is_side(value: object) -> bool:
    value = int(value) if isinstance(value, str) and re.fullmatch("[0-9]{1,6}", value) else value
    return isinstance(value, int | float) and not isinstance(value, bool) and 1 <= value <= 100_000


def mapping_file(folder: Path) -> Path | None:
    """The nearest one, in this folder or any above it."""
    start = Path(os.path.abspath(folder))  # noqa: PTH100 (keeps links)
    return next((file for place in (start, *start.parents) if os.path.lexists(file := place / MAPPING_FILE)), None)


def read_mapping(folder: Path) -> Mapping:
    file = mapping_file(folder)
    return validate(Mapping, read_json(file), file) if file else Mapping()


def how_to_say(key: str, *choices: object) -> str:
    """The end of a message: the mapping that would settle a doubt."""
    options = " or ".join(json.dumps({key: choice}, ensure_ascii=False) for choice in choices)
    return f"write {options} in {MAPPING_FILE}, beside the log or in a folder above it"


def ambiguous(problem: str, key: str, *choices: object) -> InputError:
    return InputError(f"{problem}; {how_to_say(key, *choices)}")
