"""Carries an imported app, with its recorded tasks and pictures, to machines that do not share our disk."""

from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

import gymnasium as gym

from phoneworld.episode_writer import phone_env
from phoneworld.errors import InputError
from phoneworld.files import read_bytes, write_atomic
from phoneworld.rollouts.recipe import EnvMaker, EnvRecipe

MAX_BYTES = 2**30


@dataclass(frozen=True)
class Parcel:
    maker: EnvMaker
    home: Path | None = None
    """The app's folder where it was packed."""
    files: dict[str, bytes] = field(default_factory=dict, repr=False)

    @classmethod
    def pack(cls, maker: EnvMaker) -> "Parcel":
        if not isinstance(maker, EnvRecipe) or maker.options.get("path") is None:
            return cls(maker)
        named = Path(maker.options["path"]).resolve()
        folder = named.parent if named.is_file() else named
        paths = [path for path in folder.rglob("*") if path.is_file() and path.resolve().is_relative_to(folder)]
        if (size := sum(path.stat().st_size for path in paths)) > MAX_BYTES:
            raise InputError(f"holds {size >> 20} MiB; at most {MAX_BYTES >> 20} MiB can be sent to workers", folder)
        return cls(maker, folder, {path.relative_to(folder).as_posix(): read_bytes(path, MAX_BYTES) for path in paths})

    def unpack(self, scratch: Path) -> EnvMaker:
        if self.home is None or not isinstance(self.maker, EnvRecipe):
            return self.maker
        folder, home = scratch / self.home.name, str(self.home)
        for name, data in self.files.items():
            write_atomic(folder / name, data)
        recipe = replace(self.maker, options={**self.maker.options, "path": folder})

        def make() -> gym.Env[Any, Any]:
            env = recipe()
            # Traces go back to where the parcel came from, and must replay there.
            phone_env(env).options["path"] = home
            return env

        return make
