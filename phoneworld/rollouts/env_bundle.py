"""Carries an imported app, with its recorded tasks and pictures, to machines that do not share our disk."""

from dataclasses import dataclass, field, replace
from pathlib import Path, PureWindowsPath
from typing import Any

import gymnasium as gym

from phoneworld.errors import InputError
from phoneworld.recording.writer import phone_env
from phoneworld.rollouts.recipe import EnvMaker, EnvRecipe
from phoneworld.storage.files import read_bytes, write_atomic

MAX_BYTES = 2**30


@dataclass(frozen=True)
class EnvBundle:
    maker: EnvMaker
    home: Path | None = None
    """The app's folder where it was packed."""
    files: dict[str, bytes] = field(default_factory=dict, repr=False)

    @classmethod
    def pack(cls, maker: EnvMaker) -> "EnvBundle":
        if not isinstance(maker, EnvRecipe) or maker.options.get("path") is None:
            return cls(maker)
        from phoneworld.trace_importer.loading import app_file, image_paths, read_spec
        from phoneworld.trace_importer.spec import APP_FILE

        home = Path(maker.options["path"]).resolve()
        file = app_file(home)
        spec = read_spec(file)
        found = image_paths(spec, file)
        # Under the names that the app uses, which may differ from the files' own in case or slashes.
        paths = {PureWindowsPath(s.image).as_posix(): Path(found[s.id]) for page in spec.pages for s in page.screens}
        paths[APP_FILE] = file
        if (size := sum(path.stat().st_size for path in paths.values())) > MAX_BYTES:
            raise InputError(f"holds {size >> 20} MiB; at most {MAX_BYTES >> 20} MiB can be sent to workers", home)
        return cls(maker, home, {name: read_bytes(path, MAX_BYTES) for name, path in paths.items()})

    def unpack(self, folder: Path) -> EnvMaker:
        if self.home is None or not isinstance(self.maker, EnvRecipe):
            return self.maker
        for name, data in self.files.items():
            write_atomic(folder / name, data)
        recipe = replace(self.maker, options={**self.maker.options, "path": folder})

        def make() -> gym.Env[Any, Any]:
            env = recipe()
            # Traces go back to where the bundle came from, and must replay there.
            phone_env(env).options["path"] = str(self.home)
            return env

        return make
