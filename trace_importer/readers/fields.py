"""Field types for other tools' JSON, which is read kindly, but never trusted."""

import json
import re
from typing import Annotated, Any

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, model_validator

_SURROGATE = re.compile("[\ud800-\udfff]")


class Loose(BaseModel):
    """Ignores unknown fields, and takes null as absent."""

    model_config = ConfigDict(allow_inf_nan=False)

    @model_validator(mode="before")
    @classmethod
    def _without_nulls(cls, data: Any) -> Any:
        return {name: value for name, value in data.items() if value is not None} if isinstance(data, dict) else data


def mended(text: str) -> str:
    """Android cuts text by UTF-16 units, which leaves halves of emoji."""
    return _SURROGATE.sub("\ufffd", text)


def _text(value: object) -> object:
    if isinstance(value, bytes):
        return value.decode(errors="replace")
    if isinstance(value, str):
        return mended(value)
    return str(value) if type(value) in (int, float) else value


def _unnested(value: object) -> object:
    try:
        return json.loads(value) if isinstance(value, str | bytes) else value
    except (ValueError, RecursionError):
        return value


def _single(value: object) -> object:
    return value[0] if isinstance(value, list) and len(value) == 1 else value


def _box_numbers(value: object) -> object:
    if isinstance(value, str):
        return re.findall(r"-?\d{1,10}(?:\.\d+)?", value)
    if isinstance(value, list) and len(value) == 2 and all(isinstance(corner, list) for corner in value):
        return [*value[0], *value[1]]
    return value


Text = Annotated[str, BeforeValidator(_text)]
Word = Annotated[Text, AfterValidator(lambda text: text.strip().lower())]
Number = Annotated[float, Field(ge=-1e10, le=1e10)]
Point = tuple[Number, Number]
Box = Annotated[tuple[Number, Number, Number, Number], BeforeValidator(_box_numbers)]
"""Four numbers, given as a list, as two corners or in a string."""
NestedJson = BeforeValidator(_unnested)
"""For a value that may be stored as a JSON string."""
Single = BeforeValidator(_single)
"""For a value that may be stored as a list of one, as every TFRecord feature is."""
