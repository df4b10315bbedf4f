"""Replaces the personal data in recordings, in text and pixels, before anything else sees them."""

import hashlib
import os
import re
import tempfile
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache, partial
from io import BytesIO
from pathlib import Path
from typing import Any, NamedTuple

from phoneworld.actions import MAX_TEXT, Action
from phoneworld.errors import InputError
from phoneworld.recording.hierarchy import ViewNode
from phoneworld.storage.files import MAX_IMAGE_BYTES, CannotWrite, decode_image, read_bytes, writing
from phoneworld.trace_importer.perception.ocr import Line
from phoneworld.trace_importer.personal_data.finding import Kind, find_personal
from phoneworld.trace_importer.personal_data.passwords import (
    DOTS,
    shown_password,
    told_passwords,
    typed_passwords,
    without_typing,
    without_values,
)
from phoneworld.trace_importer.personal_data.screens import (
    Change,
    RememberingReader,
    changes_of,
    line_texts,
    repainted,
    reread,
    view_texts,
)
from phoneworld.trace_importer.personal_data.stand_ins import LEAST_PIECE, StandIns, swapped
from phoneworld.trace_importer.recording import Frame, PersonalData, Recording, Skipped

OnProgress = Callable[[str, int, int], None]
JPEG_QUALITY = 95


class Exposure(NamedTuple):
    """A place where personal data was found."""

    file: str
    """A frame's name, or `source/episode` for an instruction."""
    kind: Kind


class Cleaner:
    """Learns the personal values in recordings, and gives each the same stand-in wherever it shows.

    With `redact` False, only passwords are replaced. Without `ocr`, only the text that a hierarchy names is painted
    over. `redact` True reads the screenshots all the same, and does not spare the rollouts of mock apps.
    `scratch` holds the painted screenshots, and must outlive the cleaned recordings.
    """

    def __init__(
        self, scratch: Path, redact: bool | None = None, ocr: bool = True, on_progress: OnProgress | None = None
    ) -> None:
        self.stand_ins, self.reader = StandIns(), RememberingReader()
        self.keep, self._spares_mocks, self._ocr = redact is False, not redact, ocr or bool(redact)
        self._scratch, self._on_progress = scratch, on_progress
        self.has_seen_real = False
        self._lines: dict[bytes, list[Line]] = {}
        self._painted: dict[tuple[bytes, tuple[Change, ...]], Path] = {}
        self.found: list[Exposure] = []
        """Where personal data was replaced or, with `keep`, where the text still holds it."""
        # Several passes go over one recording's hierarchies, and parsing is most of their cost.
        self._nodes = lru_cache(maxsize=128)(_nodes)
        self._learn = lru_cache(maxsize=2**16)(self.stand_ins.learn)

    def clean(self, recordings: Sequence[Recording]) -> list[Recording]:
        """All three steps: `study`, `read` and `cleaned`."""
        if not self._spares_mocks:
            recordings = [
                replace(r, personal_data="unchecked") if r.personal_data == "fictional" else r for r in recordings
            ]
        self.study(recordings)
        self.read(recordings)
        return [*map(self.cleaned, recordings)]

    def study(self, recordings: Sequence[Recording]) -> None:
        """Learns the values in names, instructions, actions and hierarchies."""
        for recording in recordings:
            self.has_seen_real |= recording.personal_data != "fictional"
            if recording.personal_data == "unchecked":
                self._learn_passwords(recording)
            if recording.personal_data in ("unchecked", "kept") and not self.keep:
                for text, label in self._texts(recording):
                    self._learn(text, label)
                for name in (recording.source, recording.episode, *(frame.name for frame in recording.frames)):
                    self.learn_name(name)

    def _texts(self, recording: Recording) -> Iterator[tuple[str, str]]:
        yield recording.instruction, ""
        for frame in recording.frames:
            yield from view_texts(self._nodes(frame))
            if frame.action:
                yield frame.action.text or frame.action.arguments or "", ""

    def learn(self, text: str, passwords: bool = True) -> None:
        """Learns the values in a text that belongs to a recording but is no part of it, such as a model's reply."""
        for password in told_passwords(text) if passwords else ():
            self.stand_ins.learn_password(password)
        if not self.keep:
            self._learn(text, "")

    def learn_name(self, name: str) -> None:
        """Learns the values in a file's name or a message.

        Both are full of numbers, so a doubtful phone number stays.
        """
        for kind, start, end, value in find_personal(name):
            is_plain = re.search(r"[+(]|^\d{3}[-.]\d{3}[-.]\d{4}$", name[start:end]) or (len(value), value[0]) == (
                11,
                "1",
            )
            if (kind != "phone number" or is_plain) and not self.keep:
                self._learn(name[start:end], "")

    def read(self, recordings: Sequence[Recording]) -> None:
        """Reads the screenshots by OCR, each distinct one once, and learns the values that only they show."""
        wanted = [recording for recording in recordings if self._needs_reading(recording)]
        frames = {name: frame for r in wanted for frame in r.frames if (name := _digest(frame)) not in self._lines}
        pool = ThreadPoolExecutor(os.cpu_count())
        try:
            for done, (name, lines) in enumerate(zip(frames, pool.map(self._read, frames.values()), strict=True), 1):
                self._lines[name] = lines
                if self._on_progress:
                    self._on_progress("Looking for personal data", done, len(frames))
        finally:
            pool.shutdown(cancel_futures=True)
        for recording in wanted:
            for frame in () if self.keep else recording.frames:
                nodes = self._nodes(frame) if recording.node_detail != "detected" else []
                for text, label in line_texts(self._lines_of(frame) or (), nodes):
                    self._learn(text, label)

    def _needs_reading(self, recording: Recording) -> bool:
        if not self._ocr or recording.personal_data in ("replaced", "fictional"):
            return False
        return not self.keep or (recording.personal_data == "unchecked" and bool(self.stand_ins))

    def _read(self, frame: Frame) -> list[Line]:
        try:
            return self.reader.read(decode_image(frame.read_image(), frame.name))
        except CannotWrite:
            raise
        except InputError:  # whoever uses the frame reports it
            return []

    def _read_now(self, frame: Frame) -> list[Line]:
        if self._ocr and (name := _digest(frame)) not in self._lines:
            self._lines[name] = self._read(frame)
        return self._lines_of(frame) or []

    def _lines_of(self, frame: Frame) -> list[Line] | None:
        return self._lines.get(_digest(frame)) if self._lines else None

    def _learn_passwords(self, recording: Recording) -> dict[int, str]:
        """Returns what is typed in place of a password, by the frame's place."""
        typed = {}
        for places in typed_passwords(recording, self._nodes, self._read_now):
            pieces = [(recording.frames[place].action or Action("wait")).text or "" for place in places]
            stand_in = self.stand_ins.learn_password("".join(pieces))
            for place, piece in zip(places, pieces, strict=True):
                length = len(stand_in if place == places[-1] else piece)
                typed[place], stand_in = stand_in[:length], stand_in[length:]
                if len(piece) >= LEAST_PIECE:
                    self.stand_ins.learn_password(piece)
        shown = (shown_password(node) for frame in recording.frames for node in self._nodes(frame))
        for password in filter(None, (*told_passwords(recording.instruction), *shown)):
            self.stand_ins.learn_password(password)
        return typed

    def text(self, text: str) -> str:
        return self.stand_ins.replaced(text)

    def name(self, name: str) -> str:
        """As `text`, but a PIN stays: it is far more likely to be a frame's number."""
        swaps = self.stand_ins.swaps(name)
        return swapped(name, [s for s in swaps if not (s.kind == "password" and name[s.start : s.end].isdecimal())])

    def action(self, action: Action | None) -> Action | None:
        if action and action.text:
            return replace(action, text=self.text(action.text)[:MAX_TEXT])
        if action and action.type == "call" and action.arguments:
            return replace(action, arguments=self.data(action.to_dict()["arguments"], self.text))
        return action

    def data(self, data: Any, clean: Callable[[str], str]) -> Any:
        """JSON data, with `clean` applied to its texts."""
        if isinstance(data, dict):
            return {key: self.data(value, clean) for key, value in data.items()}
        if isinstance(data, list):
            return [self.data(item, clean) for item in data]
        return clean(data) if isinstance(data, str) else data

    def cleaned(self, recording: Recording) -> Recording:
        """The recording with stand-ins for all that has been learnt. A fictional one is returned as it is."""
        if recording.personal_data == "fictional":
            return recording
        typed = self._learn_passwords(recording) if self.stand_ins and recording.personal_data == "unchecked" else {}
        source, episode = self.name(recording.source), self.name(recording.episode)
        found = [Exposure(f"{source}/{episode}", kind) for kind in self._kinds(recording.instruction)]
        frames = []
        for place, frame in enumerate(recording.frames):
            clean, kinds = self._frame(frame, recording) if self.stand_ins or self.keep else (frame, set())
            if place in typed and frame.action:
                clean, kinds = replace(clean, action=replace(frame.action, text=typed[place])), {*kinds, "password"}
            found += [Exposure(clean.name, kind) for kind in sorted(kinds)]
            frames.append(clean)
        self.found += [item for item in dict.fromkeys(found) if not (self.keep and item.kind == "password")]
        recording = replace(recording, instruction=self.text(recording.instruction), app=self.name(recording.app))
        return replace(recording, source=source, episode=episode, frames=frames, personal_data=self._state(recording))

    def skipped(self, item: Skipped) -> Skipped:
        """A reason may quote a step that was not understood, so what it holds is learnt first."""
        # Nothing shows that a file which was not read is fictional.
        if self.has_seen_real or item.step is None:
            item = replace(item, reason=(without_values if item.step is None else without_typing)(item.reason))
            self.learn_name(item.file)
            self.learn_name(item.reason)
        return replace(item, file=self.name(item.file), reason=self.text(item.reason))

    def exposures(self, recordings: Sequence[Recording]) -> list[Exposure]:
        """The entries of `found` that are in these cleaned recordings."""
        names = {f"{r.source}/{r.episode}" for r in recordings} | {f.name for r in recordings for f in r.frames}
        return [item for item in dict.fromkeys(self.found) if item.file in names]

    def notes(self, recordings: Sequence[Recording]) -> list[str]:
        """What the user must know of these cleaned recordings."""
        notes = []
        if unread := sum(recording.personal_data == "replaced in text" for recording in recordings):
            notes.append(
                f"OCR is off, so the screenshots of {unread} of the episodes were not read: they keep any "
                "personal data that no hierarchy names. --update without --no-ocr replaces it."
            )
        if self.keep and self.stand_ins.passwords:
            notes.append("Passwords were replaced with fictional ones, as they always are.")
        return notes

    def _state(self, recording: Recording) -> PersonalData:
        if self.keep or recording.personal_data == "replaced":
            return "kept" if recording.personal_data == "unchecked" else recording.personal_data
        return "replaced" if self._ocr else "replaced in text"

    def _kinds(self, text: str) -> list[Kind]:
        return [found.kind for found in (find_personal(text) if self.keep else self.stand_ins.swaps(text))]

    def _frame(self, frame: Frame, recording: Recording) -> tuple[Frame, set[Kind]]:
        nodes, lines = self._nodes(frame), self._lines_of(frame)
        if recording.node_detail == "detected" and lines is None:
            changes = changes_of([], [Line(node.text, node.bounds) for node in nodes if node.text], self.stand_ins)
        else:
            changes = changes_of(nodes, lines, self.stand_ins)
        texts = {text for text, _ in view_texts(nodes)}
        new = {text: other for text in texts if (other := self.text(text)) != text}
        said = frame.action.text or "" if frame.action else ""
        kinds = {kind for text in (said, *(texts if self.keep else new)) for kind in self._kinds(text)}
        kinds |= {swap.kind for change in changes for swap in change.swaps}
        clean = replace(frame, name=self.name(frame.name), action=self.action(frame.action))
        if frame.read_nodes and (new or any(node.password for node in nodes)):
            clean = replace(clean, read_nodes=partial(_cleaned_nodes, frame.read_nodes, new))
        with suppress(_Unreadable):
            clean = replace(clean, read_image=self._paint(frame, lines, changes)) if changes else clean
        return clean, kinds

    def _paint(self, frame: Frame, lines: list[Line] | None, changes: tuple[Change, ...]) -> Callable[[], bytes]:
        if (name := (_digest(frame), changes)) not in self._painted:
            try:
                image = repainted(decode_image(data := frame.read_image(), frame.name), changes)
            except InputError as error:
                raise _Unreadable from error
            if data.startswith(b"\xff\xd8"):
                image.save(encoded := BytesIO(), "JPEG", quality=JPEG_QUALITY, subsampling=0)
            else:
                image.save(encoded := BytesIO(), "PNG", compress_level=3)
            if lines is not None and all(change.line for change in changes):
                self.reader.remember(decode_image(encoded.getvalue(), frame.name), reread(lines, changes))
            with writing(self._scratch), tempfile.NamedTemporaryFile(dir=self._scratch, delete=False) as file:
                file.write(encoded.getvalue())
            self._painted[name] = Path(file.name)
        return partial(read_bytes, self._painted[name], 2 * MAX_IMAGE_BYTES)


class _Unreadable(Exception):
    """The screenshot is corrupt, so its episode will be skipped."""


def _digest(frame: Frame) -> bytes:
    try:
        return hashlib.sha1(frame.read_image(), usedforsecurity=False).digest()
    except InputError:
        return b""


def _nodes(frame: Frame) -> list[ViewNode]:
    try:
        return frame.read_nodes() if frame.read_nodes else []
    except InputError:  # whoever uses the frame reports it
        return []


def _cleaned_nodes(read_nodes: Callable[[], list[ViewNode]], new: dict[str, str]) -> list[ViewNode]:
    def cleaned(node: ViewNode) -> ViewNode:
        text, description, hint = (new.get(text, text) for text in (node.text, node.description, node.hint))
        if node.password and text and text[0] in DOTS:  # Android shows the last letter for a moment
            text = text[0] * len(text)
        return replace(node, text=text, description=description, hint=hint)

    return [*map(cleaned, read_nodes())]
