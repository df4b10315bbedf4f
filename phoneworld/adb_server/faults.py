"""Trouble that a real phone gives, on demand."""

from pydantic import BaseModel, ConfigDict, Field


class Faults(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    delay_ms: int = Field(default=0, ge=0, le=600_000)
    """The delay before each command, in milliseconds."""
    failed_dumps: float = Field(default=0, ge=0, le=1)
    """The share of `uiautomator dump` calls that fail."""
    drops: float = Field(default=0, ge=0, le=1)
    """The share of command lines that lose the connection: half before they run, half after."""
    seed: int = 0
