"""Knows an episode by its content, whatever its name: its instruction, its actions and its screens.

Episodes are compared with each other, since a stored digest of one would let a typed password be guessed.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import chain, count

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from phoneworld.errors import InputError
from phoneworld.storage.files import decode_image
from phoneworld.trace_importer.personal_data.finding import find_personal
from phoneworld.trace_importer.personal_data.stand_ins import outline
from phoneworld.trace_importer.recording import Frame, Recording

THUMBNAIL = (180, 400)
BODY = slice(24, -8)
"""The rows of a thumbnail between the system's bars. An app keeps one picture for frames that differ only there."""
NOISE = 14
"""Grey levels that compression may move."""
CARET_COLUMNS = 2
ROUNDING = 1
"""How far two equal points may differ, on the scale of 0 to 1000. Readers have not always rounded a point alike."""
PAINTED_SHARE, MARKED_SHARE = 0.05, 0.25
"""How much of a picture may differ where personal data was covered in another way, or a recorder's marks removed."""


class Episodes:
    """The episodes of an app, to which others are added unless they are there already."""

    def __init__(self, recordings: Sequence[Recording], covered_by: Collection[str] | None = None) -> None:
        """Give `covered_by` if their personal data is covered, but not as it would be today.

        It holds the outlines of both the earlier stand-ins and today's.
        """
        self.recordings: list[Recording] = []
        self._loose, self._stand_ins = 0 if covered_by is None else len(recordings), covered_by or ()
        self._by_moves: dict[tuple[object, ...], list[int]] = defaultdict(list)
        self._names: set[str] = set()
        self._thumbnail = lru_cache(maxsize=512)(_thumbnail)
        for recording in recordings:
            self._append(recording)

    def _append(self, recording: Recording) -> None:
        self._by_moves[_moves(recording)].append(len(self.recordings))
        self._names |= _names(recording)
        self.recordings.append(recording)

    def holds(self, new: Recording) -> bool:
        """Whether it has the episode exactly so. The recording that tells that it is fictional also settles that."""
        for place in self._same_steps(new):
            old = self.recordings[place]
            if self._same_text(place, old.instruction, new.instruction) and new.success in (old.success, None):
                if (old.personal_data, new.personal_data) == ("unchecked", "fictional"):
                    self.recordings[place] = replace(old, personal_data="fictional")
                return True
        return False

    def add(self, new: Recording) -> bool:
        """Returns False if it was there already. It then keeps its name, and takes the new instruction and verdict."""
        for place in self._same_steps(new):
            old = self.recordings[place]
            is_mended = (old.source, old.episode) == (new.source, new.episode) or "" in (
                old.instruction,
                new.instruction,
            )
            if is_mended or self._same_text(place, old.instruction, new.instruction):
                state = (
                    "kept" if new.personal_data == "kept" and new.instruction != old.instruction else old.personal_data
                )
                success = old.success if new.success is None else new.success
                instruction = new.instruction or old.instruction
                self.recordings[place] = replace(old, instruction=instruction, success=success, personal_data=state)
                return False
        renamed = (_renamed(new, f"{new.source}-{number}") for number in count(2))
        self._append(next(r for r in chain([new], renamed) if not _names(r) & self._names))
        return True

    def _same_steps(self, new: Recording) -> Iterator[int]:
        for place in self._by_moves.get(_moves(new), ()):
            pairs = list(zip(_steps(self.recordings[place]), _steps(new), strict=True))
            acts_alike = all(_same_place(a, b) and self._same_text(place, _said(a), _said(b)) for a, b in pairs)
            if acts_alike and all(self._same_picture(place, a, b, new.marked) for a, b in pairs):
                yield place

    def _same_text(self, place: int, old: str, new: str) -> bool:
        return old == new or (place < self._loose and _covered(old, self._stand_ins) == _covered(new, self._stand_ins))

    def _same_picture(self, place: int, old: Frame, new: Frame, marked: bool) -> bool:
        try:
            if old.read_image() == new.read_image():
                return True
            differs = np.abs(self._thumbnail(old.read_image) - self._thumbnail(new.read_image))[BODY] > NOISE
        except InputError:
            return False
        if marked and _view_texts(old) != _view_texts(new):
            marked = False
        allowed = MARKED_SHARE if marked else PAINTED_SHARE if place < self._loose else 0
        return bool(differs.any(axis=0).sum() <= CARET_COLUMNS or differs.mean() <= allowed)


def _thumbnail(read_image: Callable[[], bytes]) -> NDArray[np.int16]:
    return np.asarray(decode_image(read_image(), "").convert("L").resize(THUMBNAIL, Image.Resampling.BOX), np.int16)


def _steps(recording: Recording) -> list[Frame]:
    """The recording's frames without the waits, which readers have not always counted alike."""
    return [frame for frame in recording.frames if not (frame.action and frame.action.type == "wait")]


def _moves(recording: Recording) -> tuple[object, ...]:
    return tuple(f.action and (f.action.type, f.action.key, f.action.app) for f in _steps(recording))


def _same_place(old: Frame, new: Frame) -> bool:
    pairs = ([getattr(frame.action, name, None) or 0 for frame in (old, new)] for name in ("x", "y", "x2", "y2"))
    return all(abs(a - b) <= ROUNDING for a, b in pairs)


def _said(frame: Frame) -> str:
    return (frame.action and frame.action.text) or ""


def _covered(text: str, stand_ins: Collection[str] = ()) -> str:
    for _, start, end, _ in reversed(find_personal(text)):
        text = f"{text[:start]}•{text[end:]}"
    text = re.sub("[A-Za-z0-9]+", lambda word: "•" if outline(word[0]) in stand_ins else word[0], text)
    return re.sub("•+", "•", text)


def _view_texts(frame: Frame) -> set[str]:
    try:
        return {_covered(node.text) for node in frame.read_nodes()} if frame.read_nodes else set()
    except InputError:
        return set()


def _names(recording: Recording) -> set[str]:
    return {f"{recording.source}.{recording.episode}", *(frame.name for frame in recording.frames)}


def _renamed(recording: Recording, source: str) -> Recording:
    frames = [replace(frame, name=source + frame.name.removeprefix(recording.source)) for frame in recording.frames]
    return replace(recording, source=source, frames=frames)
