"""Carries an env's imported apps, app files and picture pack to machines that do not share our disk."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path, PureWindowsPath
from typing import Any

import gymnasium as gym

from phoneworld.catalog import absolute, is_app_file, paths_in, with_paths
from phoneworld.errors import InputError
from phoneworld.packs.pack import PACK_FILE, open_pack
from phoneworld.recording.writer import phone_env
from phoneworld.rollouts.recipe import EnvMaker, EnvRecipe
from phoneworld.storage.files import read_bytes, write_atomic
from phoneworld.storage.programs import read_program

MAX_BYTES = 2**30


@dataclass(frozen=True)
class EnvBundle:
    maker: EnvMaker
    files: dict[str, dict[str, bytes]] = field(default_factory=dict, repr=False)
    """By the absolute path of each app or pack where it was packed: its files, by their names within its folder."""
    scripts: dict[str, str] = field(default_factory=dict)
    """For those of the apps that are Python files: the file's name."""

    @classmethod
    def pack(cls, maker: EnvMaker) -> "EnvBundle":
        if not isinstance(maker, EnvRecipe):
            return cls(maker)
        homes = {path: absolute(path) for path in paths_in(maker.options)}
        files = {str(home): _contents(home) for home in homes.values()}
        scripts = {str(home): home.name for home in homes.values() if is_app_file(home)}
        options = with_paths(maker.options, {path: str(home) for path, home in homes.items()})
        if (pack := options.get("pictures")) is not None:
            photos = {PureWindowsPath(name).as_posix(): data for name, data in open_pack(pack).files.items()}
            options["pictures"] = str(home := Path(pack).resolve())
            files.setdefault(str(home), {}).update(photos | {PACK_FILE: read_bytes(home / PACK_FILE)})
        return cls(replace(maker, options=options), files, scripts)

    def unpack(self, folder: Path) -> EnvMaker:
        if not isinstance(self.maker, EnvRecipe) or not self.files:
            return self.maker
        places: dict[str, str] = {}
        for number, (home, files) in enumerate(self.files.items()):
            for name, data in files.items():
                write_atomic(folder / str(number) / name, data)
            places[home] = str(absolute(folder / str(number) / self.scripts.get(home, "")))
        recipe = replace(self.maker, options=_moved(self.maker.options, places))

        def make() -> gym.Env[Any, Any]:
            env = recipe()
            # Traces go back to where the bundle came from, and must replay there.
            phone = phone_env(env)
            phone.options = _moved(phone.options, {place: home for home, place in places.items()})
            return env

        return make


def _moved(options: Mapping[str, Any], places: Mapping[str, str]) -> dict[str, Any]:
    pack = {"pictures": places[options["pictures"]]} if options.get("pictures") else {}
    return with_paths(options, places) | pack


def _contents(home: Path) -> dict[str, bytes]:
    paths = _program_files(home) if is_app_file(home) else _imported_files(home)
    if (size := sum(path.stat().st_size for path in paths.values())) > MAX_BYTES:
        raise InputError(f"holds {size >> 20} MiB; at most {MAX_BYTES >> 20} MiB can be sent to workers", home)
    return {name: read_bytes(path, MAX_BYTES) for name, path in paths.items()}


def _program_files(file: Path) -> dict[str, Path]:
    program = read_program(file)
    return {path.relative_to(file.parent).as_posix(): path for path in (*program.sources, *program.data)}


def _imported_files(folder: Path) -> dict[str, Path]:
    from phoneworld.trace_importer.loading import app_file, image_paths, read_spec
    from phoneworld.trace_importer.spec import APP_FILE

    file = app_file(folder)
    spec = read_spec(file)
    found = image_paths(spec, file)
    # Under the names that the app uses, which may differ from the files' own in case or slashes.
    paths = {PureWindowsPath(s.image).as_posix(): Path(found[s.id]) for page in spec.pages for s in page.screens}
    return paths | {APP_FILE: file}
