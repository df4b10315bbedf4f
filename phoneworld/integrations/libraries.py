"""Trainers pin versions that clash, so none is an extra of ours."""

import importlib
from typing import Any

from phoneworld.errors import MissingExtra


def import_trainer(module: str, package: str) -> Any:
    try:
        return importlib.import_module(module)
    except ImportError as error:
        raise MissingExtra(f"this needs {package} ({error}). Run: pip install {package}") from error
