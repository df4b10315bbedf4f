"""`--update`: the app is worked out again from old and new recordings, and edits made by hand are laid over it."""

import re
from collections import Counter
from contextlib import suppress
from pathlib import Path
from typing import Any

from phoneworld.errors import InputError
from phoneworld.storage.outputs import EDITED, MANIFEST_FILE, Digests, Output, digest_of, files_in, listed
from phoneworld.trace_importer.loading import app_file, image_paths, read_spec
from phoneworld.trace_importer.merging import merged
from phoneworld.trace_importer.outcome import REPORT_FILE
from phoneworld.trace_importer.perception import Perception
from phoneworld.trace_importer.personal_data.cleaning import Cleaner, Exposure
from phoneworld.trace_importer.personal_data.edits import cleaned_edits, cleaned_file, strings_of, with_stand_ins
from phoneworld.trace_importer.readers.packages import main_package
from phoneworld.trace_importer.recording import Recording
from phoneworld.trace_importer.repeats import Episodes
from phoneworld.trace_importer.sources import SOURCES_FILE, Sources, read_sources
from phoneworld.trace_importer.spec import APP_FILE
from phoneworld.trace_importer.writing import spec_data

_NAMED_BY_DIGEST = re.compile(r"images/(?:.*/)?([0-9a-f]{20})\.\w+")


class Earlier:
    """An app that is about to be updated."""

    def __init__(self, output: Output) -> None:
        """Reads it, and tells `output` which of its files the update replaces."""
        self._output, self.folder = output, output.path
        self._edited = spec_data(edited := read_spec(app_file(self.folder)))
        image_paths(edited, self.folder / APP_FILE)
        self.sources = read_sources(self.folder)
        self._base = spec_data(self.sources.app)
        self.recordings = self.sources.restored(self.folder)
        self.notes: list[str] = []
        self.exposures: list[Exposure] = []
        """The personal data that was found in edits made by hand."""
        self._screen_of = {frame.name: frame.screen for stored in self.sources.recordings for frame in stored.frames}
        ours = _own_files(self.folder, self.sources) if output.ours is None else output.ours
        # A picture that was edited goes into the new app, and also stays as the user's own file.
        output.ours = {
            name: digest
            for name, digest in ours.items()
            if digest != EDITED and not (_NAMED_BY_DIGEST.fullmatch(name) and digest_of(self.folder / name) != digest)
        } | {name: digest_of(self.folder / name) for name in (APP_FILE, SOURCES_FILE)}

    @property
    def name(self) -> str:
        return self.sources.name

    def same_app(self, apps: dict[str, list[Recording]]) -> list[Recording]:
        """The new recordings that are of this app."""
        known = {self.name.casefold(), self.sources.app.package.casefold()} - {""}
        was_unnamed = self.name == self.sources.recordings[0].source and not self.sources.app.package
        new: list[Recording] = []
        for name, recordings in apps.items():
            package = main_package(frame for recording in recordings for frame in recording.frames)
            is_unnamed = not (any(r.app for r in recordings) and (package or name != recordings[0].source))
            if known & {name.casefold(), package.casefold()} or (len(apps) == 1 and (is_unnamed or was_unnamed)):
                new += recordings
        if apps and not new:
            raise InputError(f"is the app {self.name}, but the recordings are of {', '.join(apps)}", self.folder)
        return new

    def joined_with(self, new: list[Recording], cleaner: Cleaner) -> list[Recording]:
        """Its own recordings and the new ones, all cleaned, with each episode once."""
        record = self.sources.stand_ins
        cleaner.stand_ins.spare(record.values)
        other_key = bool(record.key) and record.key != cleaner.stand_ins.key_name
        if other_key and not cleaner.keep:
            self.notes.append("Earlier imports had another stand-in key, so one value may have two stand-ins.")
        # What was kept as recorded is known before cleaning, which saves reading it, and what was cleaned only after.
        episodes = Episodes(self.recordings)
        fresh = [recording for recording in new if not episodes.holds(recording)]
        cleaned = cleaner.clean([*episodes.recordings, *fresh])
        covered_by = {*record.values, *cleaner.stand_ins.invented} if other_key or self.sources.redacted else None
        episodes = Episodes(cleaned[: len(self.recordings)], covered_by)
        added = sum(map(episodes.add, cleaned[len(self.recordings) :]))
        if repeated := len(new) - added:
            self.notes.append(f"{repeated} of the {len(new)} episodes given had been imported already.")
        self._screen_of = {cleaner.name(name): screen for name, screen in self._screen_of.items()}
        self._base, self._edited = (with_stand_ins(data, cleaner) for data in (self._base, self._edited))
        return episodes.recordings

    def restore_ids(self, perception: Perception) -> None:
        """Screens and pages keep the ids and names that they had, and with them so do tasks and their splits."""
        screens = {screen.id: screen for screen in perception.screen_of.values()}
        for screen in list(screens.values()):
            if (id := self._screen_of.get(screen.frame.name)) and id not in screens:
                screen.id, screens[id] = id, screen
        old_page = {screen["id"]: page["id"] for page in self._base["pages"] for screen in page["screens"]}
        old_names = {page["id"]: page["name"] for page in self._base["pages"]}
        pages, perception.pages = list(perception.pages.values()), {}
        for page in pages:
            votes = Counter(old_page[screen.id] for screen in page.screens if screen.id in old_page)
            if id := next((id for id, _ in votes.most_common() if id not in perception.pages), None):
                page.id, page.name = id, old_names[id]
            while not id and (page.id in old_names or page.id in perception.pages):
                page.id += "-2"
            perception.pages[page.id] = page
            for screen in page.screens:
                screen.page = page.id

    def with_edits(self, new: dict[str, Any], folder: Path, cleaner: Cleaner) -> dict[str, Any]:
        """`new` with the edits made by hand. The files that only those need are put in `folder`."""
        data: dict[str, Any] = merged(self._base, self._edited, new)
        if data != new:
            self._output.edited.add(APP_FILE)
        is_real = cleaner.has_seen_real and not cleaner.keep
        if is_real:
            data, kinds = cleaned_edits(data, new, cleaner)
            self.exposures += [Exposure(APP_FILE, kind) for kind in kinds]
        ours, names = self._output.ours or {}, {name.casefold(): name for name in files_in(self.folder)}
        moved = {}
        for text in {text for _, text in strings_of(data)}:
            name = names.get(text.replace("\\", "/").casefold())
            if name and ("/" in name or name not in ours) and not (folder / name).exists():
                needs_cleaning = is_real and not (name in ours and self.sources.is_clean)
                copy = cleaned_file(self.folder, name, folder, cleaner if needs_cleaning else None)
                moved[text] = copy if copy != name else text
                self._output.edited |= {copy} if name not in ours else set()
        if is_real and (
            theirs := {name.split("/.")[0] for name in names.values() if name not in ours} - {MANIFEST_FILE}
        ):
            tops = sorted({name.partition("/")[0] if name.startswith(".") else name for name in theirs})
            self.notes.append(f"Your own files were left as they are, with any personal data in them: {listed(tops)}.")
        result: dict[str, Any] = _with_strings(data, moved)
        return result


def _with_strings(data: Any, new: dict[str, str]) -> Any:
    if isinstance(data, dict):
        return {key: _with_strings(value, new) for key, value in data.items()}
    if isinstance(data, list):
        return [_with_strings(value, new) for value in data]
    return new.get(data, data) if isinstance(data, str) else data


def _own_files(folder: Path, sources: Sources) -> Digests:
    """The files that an import wrote, in a folder that has no manifest. Pictures are named by their digests."""
    names = (name for name in files_in(folder) if _NAMED_BY_DIGEST.fullmatch(name))
    files = {name: digest for name in names if (digest := digest_of(folder / name)).startswith(Path(name).stem)}
    files |= {name: digest_of(folder / name) for name in (SOURCES_FILE, REPORT_FILE)} | {APP_FILE: EDITED}
    with suppress(InputError):
        if read_spec(folder / APP_FILE) == sources.app:
            files[APP_FILE] = digest_of(folder / APP_FILE)
    return files


def recognise_app(output: Output) -> None:
    """Tells `output` which files are ours, if it holds an app but no manifest."""
    if output.ours is None and (output.path / SOURCES_FILE).exists():
        with suppress(InputError):
            output.ours = _own_files(output.path, read_sources(output.path))
