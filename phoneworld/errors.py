"""The errors that PhoneWorld raises on purpose. The command line prints these without a traceback."""

import importlib
from os import PathLike
from types import ModuleType


class PhoneWorldError(Exception):
    """The base class of the errors that PhoneWorld raises on purpose."""


class InputError(PhoneWorldError, ValueError):
    """A file, option or name that cannot be used. `reason` says why, and `file` is the path at fault, if any."""

    def __init__(self, reason: str, file: str | PathLike[str] | None = None) -> None:
        super().__init__(reason, file)
        self.reason = reason
        self.file = None if file is None else str(file)

    def __str__(self) -> str:
        return self.reason if self.file is None else f"{self.file}: {self.reason}"


class BadAction(PhoneWorldError, ValueError):
    """An action that is malformed or cannot be taken.

    `Action(...)` raises it. `env.step` does not: there it costs a step, changes nothing and is reported in
    `info["error"]`.
    """


class MachineryFault(PhoneWorldError, RuntimeError):
    """A phone, browser or endpoint failed. It is raised, and never scored as the agent's failure."""


class MissingExtra(PhoneWorldError, ImportError):
    """An optional dependency is not installed."""


def import_extra(module: str, extra: str) -> ModuleType:
    try:
        return importlib.import_module(module)
    except ImportError as error:
        raise MissingExtra(
            f'this needs the "{extra}" extra ({error}). In the PhoneWorld folder, run: pip install ".[{extra}]"'
        ) from error
