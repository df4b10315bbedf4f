"""The types of a recipe's values."""

from typing import Annotated, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, JsonValue


def _not_a_flag(value: object) -> object:
    """A number may be written as a string, but pydantic would also take `true` for 1."""
    if isinstance(value, bool):
        raise ValueError("must be a number")
    return value


NOT_A_FLAG = BeforeValidator(_not_a_flag)
Count = Annotated[int, Field(ge=1, le=10**7), NOT_A_FLAG]
CountOrNone = Annotated[int, Field(ge=0, le=10**7), NOT_A_FLAG]
Positive = Annotated[float, Field(gt=0), NOT_A_FLAG]
Weight = Annotated[float, Field(ge=0), NOT_A_FLAG]
Share = Annotated[float, Field(ge=0, le=1), NOT_A_FLAG]
Options = dict[str, JsonValue]
Split = Literal["train", "test", "all"]


class Table(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False)
