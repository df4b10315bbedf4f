"""Names a chat model and opens it: an OpenAI-compatible endpoint, or local weights."""

import hashlib
import json
import math
import os
import threading
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from phoneworld.dialects.chat import Model, ModelSource
from phoneworld.errors import InputError
from phoneworld.storage.files import parse_json

HUB_PREFIX = "hf:"
MODEL_FILES = ("config.json", "adapter_config.json")
_OPENING = threading.Lock()


@dataclass(frozen=True)
class ModelOptions:
    """How to call a model: sampling settings and, for an endpoint, its key, time limit and retries."""

    name: str = ""
    """What an endpoint calls the model. By default, the only one that it serves."""
    temperature: float = 0.0
    max_tokens: int = 2048
    extra_body: str = ""
    """A JSON object of further request fields, such as `top_k`."""
    key_env: str = ""
    """The environment variable that holds the key, which is never stored. By default `OPENAI_API_KEY` for the
    endpoint that it belongs to (the one that `OPENAI_BASE_URL` names, or else OpenAI's), and no key for any other."""
    timeout: float = 120.0
    retries: int = 5
    concurrency: int = 32
    """Requests in flight at once, in each process."""

    def __post_init__(self) -> None:
        for name, least in (
            ("temperature", 0),
            ("max_tokens", 1),
            ("timeout", 0.001),
            ("retries", 0),
            ("concurrency", 1),
        ):
            if not least <= getattr(self, name) < math.inf:
                raise InputError(f"{name} must be {least} or more, not {getattr(self, name)}")
        if not isinstance(parse_json(self.extra_body or "{}", "--extra-body"), dict):
            raise InputError('must be a JSON object, such as {"top_k": 20}', "--extra-body")
        if self.key_env and not self.key_env.isidentifier():
            raise InputError("give the name of the environment variable that holds the key, not the key itself")


@dataclass(frozen=True)
class ModelSpec(ModelSource):
    """A picklable description of a model. `open` gives the model itself.

    `source` is an OpenAI-compatible URL, `hf:NAME`, or a folder that transformers can load.
    """

    source: str
    options: ModelOptions = ModelOptions()

    def __post_init__(self) -> None:
        if not is_model(self.source):
            raise InputError(f"{self.source!r} is not a model; give an endpoint's URL, hf:NAME or a model's folder")
        if is_url(self.source):
            _check_url(self.source)

    def open(self) -> Model:
        """Returns the model.

        Equal specs get the same object, so weights load once and the limit on requests is shared.
        """
        with _OPENING:
            return _open(self, folder_digest(self.source))

    def resolved(self) -> "ModelSpec":
        """Returns a spec with the name of an endpoint's model filled in, by asking the endpoint if need be."""
        if not is_url(self.source) or self.options.name:
            return self
        return replace(self, options=replace(self.options, name=self.open().name))

    def settings(self) -> dict[str, Any]:
        """Returns the settings that can change the model's replies, as JSON data. It never holds an API key."""
        options = self.options
        settings = {"source": self.source, "temperature": options.temperature, "max_tokens": options.max_tokens}
        if is_url(self.source):
            return settings | {"model": options.name, "extra_body": json.loads(options.extra_body or "{}")}
        return settings | {"weights": folder_digest(self.source)}


def is_url(source: str) -> bool:
    return source.lower().startswith(("http://", "https://"))


def is_model(source: str) -> bool:
    return is_url(source) or source.startswith(HUB_PREFIX) or any(holds(source, name) for name in MODEL_FILES)


def holds(folder: str, name: str) -> bool:
    try:
        return Path(folder, name).is_file()
    except OSError:
        return False


def folder_digest(source: str) -> str:
    """Tells one checkpoint from another by each file's name, size and last MiB. Empty for what is no folder."""
    if is_url(source) or not Path(source).is_dir():
        return ""
    digest = hashlib.sha256()
    for path in sorted(Path(source).iterdir()):
        if path.is_file() and path.suffix in (".json", ".safetensors"):
            size = path.stat().st_size
            with path.open("rb") as file:
                file.seek(max(size - 2**20, 0))
                digest.update(f"{path.name} {size} ".encode() + file.read())
    return digest.hexdigest()[:16]


def _check_url(url: str) -> None:
    try:
        parts = urlsplit(url)
        usable = bool(parts.hostname) and parts.port != 0 and url.isprintable()
    except ValueError:
        usable = False
    if not usable:
        raise InputError("the endpoint's URL is not valid; it looks like http://localhost:8000/v1")
    if parts.username or parts.password or parts.query:
        raise InputError(
            "an endpoint's URL is recorded, so it may hold no key or query; name a variable with --key-env"
        )


@lru_cache(maxsize=4)
def _open(spec: ModelSpec, _weights: str) -> Model:
    if is_url(spec.source):
        from phoneworld.agents.endpoint import Endpoint

        return Endpoint(spec.source, spec.options)
    from phoneworld.agents.local_model import LocalModel

    return LocalModel(spec.source.removeprefix(HUB_PREFIX), spec.options)


def _forget_in_child() -> None:
    """The parent's models hold its sockets, and locks that its other threads may have taken."""
    global _OPENING
    _OPENING = threading.Lock()
    _open.cache_clear()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_forget_in_child)
