"""Opens the folder that `import-trace` wrote."""

import hashlib
from functools import lru_cache
from pathlib import Path

from phoneworld.errors import InputError
from phoneworld.storage.files import decode_text, parse_json, read_bytes, resolve_inside, validate
from phoneworld.trace_importer.live.app import build_app
from phoneworld.trace_importer.live.machine import ImportedApp
from phoneworld.trace_importer.references import check_references
from phoneworld.trace_importer.spec import APP_FILE, VERSION, AppSpec

MAX_APP_BYTES = 512 * 2**20
SHORT_SIDES = (270, 720)
"""The default screen has the recording's shape, and a short side within these."""


def load_imported(path: Path) -> tuple[ImportedApp, tuple[int, int]]:
    """The app in a folder, and its default screen size. Envs of one process share it until `app.json` changes."""
    file = app_file(path)
    app = _load(file.parent.resolve() / file.name, hashlib.sha256(read_bytes(file, MAX_APP_BYTES)).hexdigest()[:16])
    return app, default_size(app)


def default_size(app: ImportedApp) -> tuple[int, int]:
    width, height = app.looks[app.spec.start].size
    scale = min(max(min(width, height), SHORT_SIDES[0]), SHORT_SIDES[1]) / min(width, height)
    return round(width * scale), round(height * scale)


def app_file(path: Path) -> Path:
    if path.is_file() and path.suffix.lower() == ".json":
        return path
    if not path.is_dir():
        raise InputError("not a folder" if path.exists() else "no such folder", path)
    if not (path / APP_FILE).exists():
        inside = sorted(str(file.parent) for file in path.glob(f"*/{APP_FILE}"))
        advice = f"name one of {', '.join(inside[:10])}" if inside else "make one with phoneworld import-trace"
        if (path / "app.py").is_file():
            advice = f"a folder is only read as data, so to run its Python name the file: {path / 'app.py'}"
        raise InputError(f"holds no {APP_FILE}; {advice}", path)
    return path / APP_FILE


def read_spec(file: Path) -> AppSpec:
    return checked_spec(parse_json(decode_text(read_bytes(file, MAX_APP_BYTES), file), file), file)


def checked_spec(data: object, file: Path) -> AppSpec:
    if isinstance(data, dict) and isinstance(version := data.get("version"), int) and version > VERSION:
        raise InputError(f"version: {version} needs a newer PhoneWorld; this one reads version {VERSION}", file)
    spec = validate(AppSpec, data, file)
    check_references(spec, file)
    return spec


def image_paths(spec: AppSpec, file: Path) -> dict[str, str]:
    paths: dict[str, str] = {}
    for place, page in enumerate(spec.pages):
        for number, screen in enumerate(page.screens):
            field = f"pages[{place}].screens[{number}].image"
            try:
                image = resolve_inside(file.parent, screen.image, file)
            except InputError as error:
                raise InputError(f"{field}: {error.reason}", file) from None
            if not image.is_file():
                raise InputError(f"{field}: there is no file {screen.image!r}", file)
            paths[screen.id] = str(image)
    return paths


@lru_cache(maxsize=8)
def _load(file: Path, digest: str) -> ImportedApp:
    spec = read_spec(file)
    return build_app(spec, image_paths(spec, file), digest)
