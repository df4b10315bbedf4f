"""`--update`: the app is worked out again from old and new recordings, and edits made by hand are laid over it."""

import shutil
from collections import Counter
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from phoneworld.actions import Action
from phoneworld.errors import InputError
from phoneworld.files import MAX_IMAGE_BYTES, read_bytes, resolve_inside
from phoneworld.trace_importer.loading import app_file, image_paths, read_spec
from phoneworld.trace_importer.merging import merged
from phoneworld.trace_importer.outcome import REPORT_FILE
from phoneworld.trace_importer.perception import Perception
from phoneworld.trace_importer.pictures import FOLDER
from phoneworld.trace_importer.readers.packages import main_package
from phoneworld.trace_importer.recording import Frame, Recording
from phoneworld.trace_importer.sources import SOURCES_FILE, Sources, StoredRecording, read_sources, stored_nodes
from phoneworld.trace_importer.spec import APP_FILE, AppSpec
from phoneworld.trace_importer.writing import spec_data


@dataclass
class Earlier:
    """An app that is about to be updated."""

    folder: Path
    sources: Sources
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

    def _recording(self, stored: StoredRecording) -> Recording:
        file, frames = self.folder / SOURCES_FILE, []
        for frame in stored.frames:
            if (screen := self._screens.get(frame.screen)) is None:
                raise InputError(f"names the screen {frame.screen}, which it does not hold", file)
            image, nodes = resolve_inside(self.folder, screen.image, file), self.sources.nodes.get(screen.id, "[]")
            read_image = partial(read_bytes, image, MAX_IMAGE_BYTES)
            read_nodes = None if nodes == "[]" else partial(stored_nodes, nodes, file)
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
    edited = read_spec(app_file(folder))
    image_paths(edited, folder / APP_FILE)
    return Earlier(folder, read_sources(folder), edited)
