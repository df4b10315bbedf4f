"""`--update`: the app is worked out again from old and new recordings, and edits made by hand are laid over it.

For that an app's folder keeps its sources: the recordings' steps and hierarchies, and `app.json` as first written.
"""

import gzip
import json
import shutil
import zlib
from collections import Counter
from dataclasses import dataclass, fields
from functools import partial
from operator import attrgetter
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel, TypeAdapter

from phoneworld.actions import Action
from phoneworld.errors import InputError
from phoneworld.files import MAX_IMAGE_BYTES, decode_text, parse_json, read_bytes, resolve_inside, validate
from phoneworld.hierarchy import ViewNode
from phoneworld.trace_importer.inference.draft import Draft
from phoneworld.trace_importer.loading import MAX_APP_BYTES, app_file, image_paths, read_spec
from phoneworld.trace_importer.merging import merged
from phoneworld.trace_importer.outcome import REPORT_FILE
from phoneworld.trace_importer.perception import Perception, Screen
from phoneworld.trace_importer.pictures import FOLDER
from phoneworld.trace_importer.readers.packages import main_package
from phoneworld.trace_importer.recording import Frame, Recording
from phoneworld.trace_importer.spec import APP_FILE, AppSpec
from phoneworld.trace_importer.writing import spec_data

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


class _Recording(BaseModel):
    source: str
    episode: str
    format: str
    instruction: str
    success: bool | None
    node_detail: Literal["full", "unflagged", "detected"]
    frames: list[_Frame]


class _Sources(BaseModel):
    version: Literal[1]
    name: str
    redacted: bool
    recordings: list[_Recording]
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
        names = [name for name in _Recording.model_fields if name != "frames"]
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


def _read_nodes(text: str, file: Path) -> list[ViewNode]:
    names = [field.name for field in fields(ViewNode)]
    try:
        return _NODES.validate_python([dict(zip(names, row, strict=True)) for row in parse_json(text, file)])
    except (TypeError, ValueError):
        raise InputError("holds a damaged hierarchy", file) from None


@dataclass
class Earlier:
    """An app that is about to be updated."""

    folder: Path
    sources: _Sources
    edited: AppSpec

    @property
    def name(self) -> str:
        return self.sources.name

    @property
    def redacted(self) -> bool:
        return self.sources.redacted

    def joined_with(self, apps: dict[str, list[Recording]], out: Path) -> list[Recording]:
        """Its own recordings and the new ones of the same app. One that is given again is taken as it is now."""
        known = {self.name.casefold(), self.sources.app.package.casefold()} - {""}
        new: list[Recording] = []
        for name, recordings in apps.items():
            package = main_package(frame for recording in recordings for frame in recording.frames)
            is_unnamed = len(apps) == 1 and not (
                any(r.app for r in recordings) and (package or name != recordings[0].source)
            )
            was_unnamed = (
                len(apps) == 1 and self.name == self.sources.recordings[0].source and not self.sources.app.package
            )
            new += recordings if known & {name.casefold(), package.casefold()} or is_unnamed or was_unnamed else []
        if not new:
            raise InputError(f"is the app {self.name}, but the recordings are of {', '.join(apps)}", out)
        again = {(recording.source, recording.episode): recording for recording in new}
        keys = {(stored.source, stored.episode): stored for stored in self.sources.recordings}
        old = [again.pop(key) if key in again else self._recording(stored) for key, stored in keys.items()]
        return [*old, *again.values()]

    def _recording(self, stored: _Recording) -> Recording:
        file, frames = self.folder / SOURCES_FILE, []
        for frame in stored.frames:
            if (screen := self._screens.get(frame.screen)) is None:
                raise InputError(f"names the screen {frame.screen}, which it does not hold", file)
            image, nodes = resolve_inside(self.folder, screen.image, file), self.sources.nodes.get(screen.id, "[]")
            read_image = partial(read_bytes, image, MAX_IMAGE_BYTES)
            read_nodes = None if nodes == "[]" else partial(_read_nodes, nodes, file)
            action = Action.parse(frame.action) if frame.action else None
            frames.append(
                Frame(
                    frame.name, screen.size, read_image, read_nodes, action, frame.target, frame.package, frame.activity
                )
            )
        told = stored.model_dump(exclude={"frames"})
        return Recording(frames=frames, app=self.name, **told)

    def __post_init__(self) -> None:
        self._screens = {screen.id: screen for page in self.sources.app.pages for screen in page.screens}

    def restore_ids(self, perception: Perception) -> None:
        """Screens and pages keep the ids and names that they had, and with them so do tasks and their splits."""
        was = {frame.name: frame.screen for recording in self.sources.recordings for frame in recording.frames}
        screens = {screen.id: screen for screen in perception.screen_of.values()}
        for screen in list(screens.values()):
            if (id := was.get(screen.frame.name)) and id not in screens:
                screen.id, screens[id] = id, screen
        old_pages = {screen.id: page for page in self.sources.app.pages for screen in page.screens}
        by_id, pages, taken = {page.id: page for page in old_pages.values()}, list(perception.pages.values()), set()
        perception.pages = {}
        for page in pages:
            votes = Counter(old_pages[screen.id].id for screen in page.screens if screen.id in old_pages)
            if id := next((id for id, _ in votes.most_common() if id not in taken), None):
                page.id, page.name = id, by_id[id].name
            while not id and (page.id in by_id or page.id in taken):
                page.id += "-2"
            taken.add(page.id)
            perception.pages[page.id] = page
            for screen in page.screens:
                screen.page = page.id

    def with_edits(self, new: dict[str, Any], folder: Path) -> dict[str, Any]:
        """Also copies whatever was put in the folder by hand."""
        written = {self.folder / name for name in (APP_FILE, SOURCES_FILE, REPORT_FILE)}
        written |= {self.folder / screen.image for screen in self._screens.values()}
        data: dict[str, Any] = merged(spec_data(self.sources.app), spec_data(self.edited), new)
        needed = {self.folder / screen["image"] for page in data["pages"] for screen in page["screens"]}
        (folder / FOLDER).mkdir(exist_ok=True)
        for path in self.folder.rglob("*"):
            copy = folder / path.relative_to(self.folder)
            if not path.is_dir() and (path in needed or path not in written) and not copy.exists():
                copy.parent.mkdir(parents=True, exist_ok=True)
                shutil.copy2(path, copy, follow_symlinks=False)
        return data


def read_earlier(folder: Path) -> Earlier:
    file = folder / SOURCES_FILE
    edited = read_spec(app_file(folder))
    image_paths(edited, folder / APP_FILE)
    if not file.exists():
        raise InputError("is missing, so the app cannot be updated; import all its recordings again", file)
    try:
        unpacker = zlib.decompressobj(wbits=31)
        data = unpacker.decompress(read_bytes(file, MAX_APP_BYTES), 2 * MAX_APP_BYTES)
    except zlib.error as error:
        raise InputError(f"is corrupt ({error})", file) from None
    if not unpacker.eof:
        raise InputError("is cut off, or larger than 1 GiB unpacked", file)
    return Earlier(folder, validate(_Sources, parse_json(decode_text(data, file), file), file), edited)
