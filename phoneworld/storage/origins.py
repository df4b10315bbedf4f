"""Where in the source an app or a table was declared, which tells apart two that have one name."""

import inspect
from typing import NamedTuple


class Origin(NamedTuple):
    module: str = ""
    file: str = ""
    line: int = 0

    @property
    def package(self) -> str:
        """The top-level package of the module."""
        return self.module.partition(".")[0]

    def __str__(self) -> str:
        return f"{self.file}, line {self.line}"


def current_origin() -> Origin:
    """The top-level statement that is running. So a table that a feature makes belongs to the app that asked for it."""
    frame = inspect.currentframe()
    while frame and frame.f_code.co_name != "<module>":
        frame = frame.f_back
    return Origin(frame.f_globals.get("__name__", ""), frame.f_code.co_filename, frame.f_lineno) if frame else Origin()
