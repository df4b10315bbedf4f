"""Logs that hold a JSON value on each line, where one damaged line must not cost the others."""

import re
from pathlib import Path
from typing import Any

from phoneworld.errors import InputError
from phoneworld.storage.files import parse_json


def parse_log(text: str, file: Path) -> Any:
    """One JSON value, or a list with a value for each line. A line that cannot be read stands as its `InputError`."""
    try:
        return parse_json(text, file)
    except InputError as whole_error:
        # A comment or a printed message is no step.
        lines = [(number, line.strip()) for number, line in enumerate(text.split("\n"), 1) if re.search("[{}]", line)]
        if lines and lines[0][1] == "{" and text.lstrip()[0] == "{":
            # Indented objects, one after another.
            return parse_json("[" + re.sub(r"(?m)^\}\s*\{", "},{", text) + "]", file)
        values: list[Any] = []
        for number, line in lines:
            try:
                values.append(parse_json(line, file))
            except InputError as error:
                values.append(InputError(error.reason.replace("line 1,", f"line {number},"), file))
        if text.lstrip().startswith("[") or not any(isinstance(value, dict) for value in values[:3]):
            raise whole_error from None
        return values


def parse_lines(text: str, file: Path) -> list[Any]:
    """As `parse_log`, for a format that always holds a list."""
    value = parse_log(text, file)
    return value if isinstance(value, list) else [value]
