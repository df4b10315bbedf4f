"""What a screen says, by its hierarchy and by OCR, and where in its pixels the personal data is."""

import hashlib
import re
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from typing import NamedTuple

from PIL import Image

from phoneworld.elements import Bounds
from phoneworld.recording.hierarchy import ViewNode
from phoneworld.trace_importer.boxes import centre, clip, height, holds, width
from phoneworld.trace_importer.perception.ocr import Line, TextReader
from phoneworld.trace_importer.personal_data.painting import repaint_line, repaint_view
from phoneworld.trace_importer.personal_data.stand_ins import LEAST_PIECE, StandIns, Swap, outline, swapped, within

LONGEST_LABEL = 30
LEAST_WRAPPED = 16
"""A shorter line did not run out of room, so the line under it does not continue it."""


class RememberingReader(TextReader):
    """Reads each distinct screenshot once, whoever asks for it."""

    def __init__(self) -> None:
        super().__init__()
        self._screens: dict[bytes, list[Line]] = {}

    def read(self, image: Image.Image) -> list[Line]:
        if (name := _name(image)) not in self._screens:
            self._screens[name] = super().read(image)
        return list(self._screens[name])

    def remember(self, image: Image.Image, lines: list[Line]) -> None:
        self._screens[_name(image)] = lines


def _name(image: Image.Image) -> bytes:
    return hashlib.sha1(repr(image.size).encode() + image.tobytes(), usedforsecurity=False).digest()


def view_texts(nodes: Sequence[ViewNode]) -> Iterator[tuple[str, str]]:
    """Each text of a hierarchy, with its label: the view's hint, the short text before it, or the view's name."""
    previous = ""
    for node in nodes:
        for text in dict.fromkeys(filter(None, (node.text, node.description, node.hint))):
            yield text, node.hint or previous or _words(node.resource_id)
        if shown := node.text or node.description:
            previous = _as_label(shown)


def _words(resource_id: str) -> str:
    return re.sub(r"(?<=[a-z])(?=[A-Z])", " ", resource_id.rpartition("/")[2])


def _as_label(text: str) -> str:
    return text if len(text) <= LONGEST_LABEL and not any(map(str.isdecimal, text)) else ""


def line_texts(lines: Sequence[Line], nodes: Sequence[ViewNode]) -> Iterator[tuple[str, str]]:
    """Each text that only OCR knows, with its label. Two lines may also be one text that wraps."""
    for line in lines:
        if (any(map(str.isdecimal, line.text)) or "@" in line.text) and not _source(line, nodes):
            yield line.text, _as_label(_label_of(line, lines))
    for upper, lower in _wrapped(lines):
        if not (_source(upper, nodes) or _source(lower, nodes)):
            ends, starts = upper.text[-1], lower.text[0]
            if ends in "@.-" or starts in "@." or (ends + starts).isdecimal():
                yield upper.text + lower.text, ""


def _label_of(line: Line, lines: Sequence[Line]) -> str:
    """The nearest line to its left or, failing that, the one just above it."""
    left, top, _, bottom = line.bounds
    beside = [other for other in lines if top <= centre(other.bounds)[1] < bottom and other.bounds[0] < left]
    above = [other for other in lines if _is_above(other.bounds, line.bounds)]
    return max(beside, key=lambda other: other.bounds[0]).text if beside else above[-1].text if above else ""


def _is_above(upper: Bounds, lower: Bounds) -> bool:
    return abs(lower[1] - upper[3]) < 0.8 * height(lower) and abs(upper[0] - lower[0]) < height(lower)


def _wrapped(lines: Sequence[Line]) -> Iterator[tuple[Line, Line]]:
    for upper in lines:
        if _length(upper.text) >= LEAST_WRAPPED:
            yield from ((upper, lower) for lower in lines if _is_above(upper.bounds, lower.bounds))


def _length(text: str) -> int:
    """A Chinese character is as wide as two letters."""
    return sum(1 + (letter >= "\u2e80") for letter in text)


def _source(line: Line, nodes: Sequence[ViewNode]) -> tuple[str, int, int] | None:
    """The text of the view that the line shows a part of, and where that part starts and ends. It has no misreading."""
    for node in reversed(nodes):
        if (text := node.text or node.description) and holds(node.bounds, centre(line.bounds)):
            matcher = SequenceMatcher(None, text[:2000], line.text, autojunk=False)
            blocks = [block for block in matcher.get_matching_blocks() if block.size >= min(2, len(line.text))]
            if blocks and sum(block.size for block in blocks) >= 0.75 * len(line.text.replace(" ", "")):
                first, last = blocks[0], blocks[-1]
                start, end = first.a - first.b, last.a - last.b + len(line.text.rstrip(".…"))
                if start >= -1 and end <= len(text) + 1 and end - start <= 1.3 * len(line.text) + 1:
                    return text, max(start, 0), min(end, len(text))
    return None


class Change(NamedTuple):
    """What is to be painted in one place."""

    bounds: Bounds
    text: str
    swaps: tuple[Swap, ...]
    line: Line | None
    """None for a view whose text OCR did not find."""


def changes_of(nodes: Sequence[ViewNode], lines: Sequence[Line] | None, stand_ins: StandIns) -> tuple[Change, ...]:
    """`lines` is None if the screen was not read."""
    swaps = {text: stand_ins.swaps(text) for text in {node.text or node.description for node in nodes}}
    personal = [node for node in nodes if swaps[node.text or node.description]]
    changes = {line: change for line in lines or () if (change := _of_line(line, personal, stand_ins))}
    for upper, lower in _wrapped(lines or ()):
        whole, cut = upper.text + lower.text, len(upper.text)
        joined = stand_ins.swaps(whole)
        if any(swap.start < cut < swap.end for swap in joined) and not _source(upper, personal):
            changes[upper] = Change(upper.bounds, upper.text, tuple(within(joined, 0, cut)), upper)
            changes[lower] = Change(lower.bounds, lower.text, tuple(within(joined, cut, len(whole))), lower)
    parents, unread = {node.parent for node in nodes}, []
    for place, node in enumerate(nodes):
        text = node.text or node.description
        if swaps[text] and not any(holds(node.bounds, centre(line.bounds)) for line in changes):
            inside = [line for line in lines or () if holds(node.bounds, centre(line.bounds))]
            # Other words in its place mean that something lies over it, and a description is seldom drawn.
            is_drawn = bool(node.text) or (lines is None and width(node.bounds) > 2.5 * height(node.bounds))
            is_missed = not inside or any(_source(line, [node]) for line in inside)
            if is_drawn and is_missed and place not in parents:
                unread.append(Change(node.bounds, text, tuple(swaps[text]), None))
    return (*changes.values(), *unread)


def _of_line(line: Line, personal: Sequence[ViewNode], stand_ins: StandIns) -> Change | None:
    text, swaps = line.text, stand_ins.swaps(line.text)
    if source := _source(line, personal):
        whole, start, end = source
        if known := within(stand_ins.swaps(whole), start, end):
            text, swaps = whole[start:end], known
    swaps = swaps or list(_misread_passwords(text, stand_ins))
    return Change(line.bounds, text, tuple(swaps), line) if swaps else None


def _misread_passwords(text: str, stand_ins: StandIns) -> Iterator[Swap]:
    for password, stand_in in stand_ins.passwords.items():
        if len(outline(password)) >= LEAST_PIECE and not password.isalpha():
            for word in re.finditer(r"[!-~]+", text):
                if not word[0].isalpha() and SequenceMatcher(None, outline(word[0]), outline(password)).ratio() >= 0.8:
                    yield Swap(*word.span(), stand_in, "password")
                    return


def repainted(image: Image.Image, changes: Sequence[Change]) -> Image.Image:
    image = image.copy()
    for change in changes:
        paint = repaint_line if change.line else repaint_view
        paint(image, clip(change.bounds, (0, 0, *image.size)), change.text, change.swaps)
    return image


def reread(lines: Sequence[Line], changes: Sequence[Change]) -> list[Line]:
    """The lines as they read once the changes are painted."""
    new = {change.line: swapped(change.text, change.swaps) for change in changes}
    return [line._replace(text=new.get(line, line.text)) for line in lines]
