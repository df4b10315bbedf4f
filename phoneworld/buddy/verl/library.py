"""verl and what it needs. Its pins clash with other trainers', so it is no extra of ours."""

import importlib
from importlib.metadata import PackageNotFoundError, version
from typing import Any

from phoneworld.errors import MissingExtra

VERSION = "0.9.1"
"""The engine calls verl's workers directly, and their interfaces change from one release to the next."""
SEE = "docs/verl.md says what to install"


def load(module: str) -> Any:
    try:
        return importlib.import_module(module)
    except ImportError as error:
        raise MissingExtra(f"the verl engine cannot import {module} ({error}); {SEE}") from error


def installed(package: str) -> str | None:
    try:
        return version(package)
    except PackageNotFoundError:
        return None


def check_version() -> None:
    if (found := installed("verl")) != VERSION:
        has = f"this Python has {found}" if found else "it is not installed"
        raise MissingExtra(f"the verl engine needs verl {VERSION}, and {has}; {SEE}")
