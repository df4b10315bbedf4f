"""What an app's folder keeps for `--update`: the recordings' steps and hierarchies, and `app.json` as first written."""

import gzip
import json
import zlib
from dataclasses import fields
from operator import attrgetter
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel, TypeAdapter

from phoneworld.errors import InputError
from phoneworld.files import decode_text, parse_json, read_bytes, validate
from phoneworld.hierarchy import ViewNode
from phoneworld.trace_importer.inference.draft import Draft
from phoneworld.trace_importer.loading import MAX_APP_BYTES
from phoneworld.trace_importer.perception import Perception, Screen
from phoneworld.trace_importer.recording import Frame, Recording
from phoneworld.trace_importer.spec import AppSpec

SOURCES_FILE = "sources.json.gz"
_NODE = attrgetter(*(field.name for field in fields(ViewNode)))
_NODES = TypeAdapter(list[ViewNode])


class _Frame(BaseModel):
    name: str
    screen: str
    action: dict[str, Any] | None
    target: tuple[int, int, int, int] | None
    package: str
    activity: str


class StoredRecording(BaseModel):
    source: str
    episode: str
    format: str
    instruction: str
    success: bool | None
    node_detail: Literal["full", "unflagged", "detected"]
    frames: list[_Frame]


class Sources(BaseModel):
    version: Literal[1]
    name: str
    redacted: bool
    recordings: list[StoredRecording]
    nodes: dict[str, str]
    """By screen, as JSON."""
    app: AppSpec


def keep_sources(
    folder: Path, name: str, perception: Perception, draft: Draft, data: dict[str, Any], redacted: bool
) -> None:
    def frame(f: Frame) -> dict[str, Any]:
        known = {"name": f.name, "screen": perception.screen_of[f.name].id, "action": f.action and f.action.to_dict()}
        return known | {"target": f.target, "package": f.package, "activity": f.activity}

    def recording(r: Recording) -> dict[str, Any]:
        names = [name for name in StoredRecording.model_fields if name != "frames"]
        return {name: getattr(r, name) for name in names} | {"frames": [*map(frame, r.frames)]}

    head = {
        "version": 1,
        "name": name,
        "redacted": redacted,
        "recordings": [*map(recording, perception.recordings)],
        "app": data,
    }
    # Hierarchies are written one at a time, since together they may be far larger than the app.
    with (folder / SOURCES_FILE).open("wb") as raw, gzip.GzipFile("", "wb", 1, raw, mtime=0) as file:
        file.write(json.dumps(head).encode()[:-1] + b', "nodes": {')
        for place, look in enumerate(draft.looks.values()):
            file.write(f"{',' * bool(place)}{json.dumps(look.id)}: {json.dumps(_nodes_text(look.source))}".encode())
        file.write(b"}}")


def _nodes_text(screen: Screen) -> str:
    try:
        return json.dumps([_NODE(node) for node in screen.frame.read_nodes()] if screen.frame.read_nodes else [])
    except InputError:  # perception has reported it, and gone without
        return "[]"


def stored_nodes(text: str, file: Path) -> list[ViewNode]:
    names = [field.name for field in fields(ViewNode)]
    try:
        return _NODES.validate_python([dict(zip(names, row, strict=True)) for row in parse_json(text, file)])
    except (TypeError, ValueError):
        raise InputError("holds a damaged hierarchy", file) from None


def read_sources(folder: Path) -> Sources:
    file = folder / SOURCES_FILE
    if not file.exists():
        raise InputError("is missing, so the app cannot be updated; import all its recordings again", file)
    try:
        unpacker = zlib.decompressobj(wbits=31)
        data = unpacker.decompress(read_bytes(file, MAX_APP_BYTES), 2 * MAX_APP_BYTES)
    except zlib.error as error:
        raise InputError(f"is corrupt ({error})", file) from None
    if not unpacker.eof:
        raise InputError("is cut off, or larger than 1 GiB unpacked", file)
    return validate(Sources, parse_json(decode_text(data, file), file), file)
