"""How each model family talks. Syntax does not reveal the scale, so the user names the dialect."""

from pathlib import Path
from typing import Any

from pydantic import BaseModel, ConfigDict

from phoneworld.dialects.androidworld import AndroidWorld
from phoneworld.dialects.autoglm import AutoGlm
from phoneworld.dialects.conversation import Conversation
from phoneworld.dialects.dialect import HISTORIES, Dialect, Inexpressible
from phoneworld.dialects.mai_ui import MaiUi
from phoneworld.dialects.messages import Message, message
from phoneworld.dialects.openphone import OpenPhone
from phoneworld.dialects.phonebuddy import PhoneBuddy
from phoneworld.dialects.qwen import GuiOwl, Qwen3VL, Qwen25VL, Qwen35
from phoneworld.dialects.screen import Screen
from phoneworld.dialects.ui_tars import UiTars10, UiTars15
from phoneworld.errors import InputError
from phoneworld.storage.files import read_json, validate, write_json

__all__ = [
    "DIALECTS",
    "DIALECT_FILE",
    "HISTORIES",
    "Conversation",
    "Dialect",
    "Inexpressible",
    "Message",
    "Screen",
    "get_dialect",
    "load_dialect",
    "message",
    "save_dialect",
]

_FAMILIES: tuple[type[Dialect], ...] = (
    *(PhoneBuddy, Qwen25VL, Qwen3VL, Qwen35, UiTars10, UiTars15),
    *(AutoGlm, GuiOwl, MaiUi, AndroidWorld, OpenPhone),
)
DIALECTS = {family.name: family for family in _FAMILIES}
DIALECT_FILE = "dialect.json"


def get_dialect(name: str, **options: Any) -> Dialect:
    """Returns the dialect called `name`, one of `DIALECTS`, as in `get_dialect("qwen3.5", history="chat")`.

    The options are the fields of `Dialect`. One that is None keeps the dialect's own default. With a `prompt`
    and no `history`, the layout is by default the family's official one, where it has one.
    """
    if (family := DIALECTS.get(str(name).strip().lower())) is None:
        raise InputError(f"unknown dialect {name!r}; the dialects are {', '.join(DIALECTS)}")
    given = {option: value for option, value in options.items() if value is not None}
    if (official := family.official) and given.setdefault(
        "official_layout", "prompt" in given and "history" not in given
    ):
        given = {"history": official.history, "screenshots": official.screenshots, "window": 0} | given
    return family(**given)


class _Stored(BaseModel):
    model_config = ConfigDict(extra="forbid")

    name: str
    history: str | None = None
    screenshots: int | None = None
    ui_tree: bool | None = None
    prompt: str | None = None
    max_pixels: int | None = None
    window: int = 0
    """A file without it was written for prompts that showed every step."""
    ask_and_decline: bool = False
    official_layout: bool = False
    version: int = 1


def save_dialect(dialect: Dialect, folder: Path) -> None:
    """Writes the dialect's settings to `dialect.json` in `folder`.

    In a checkpoint's folder, this makes `--agent FOLDER` use the prompts that the model was trained on.
    """
    write_json(folder / DIALECT_FILE, dialect.settings())


def load_dialect(folder: Path) -> Dialect:
    """Returns the dialect that `save_dialect` wrote to `folder`. Raises `InputError` if the file is missing or bad."""
    file = folder / DIALECT_FILE
    stored = validate(_Stored, read_json(file), file)
    try:
        return get_dialect(**stored.model_dump())
    except InputError as error:
        raise InputError(error.reason, file) from None
