"""Personal data in an app that exists: in its `app.json`, and in the files that edits made by hand refer to."""

import hashlib
import re
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any

from phoneworld.errors import InputError
from phoneworld.storage.files import MAX_IMAGE_BYTES, decode_text, image_size, portable_image, read_bytes, write_atomic
from phoneworld.trace_importer.personal_data.cleaning import Cleaner
from phoneworld.trace_importer.personal_data.finding import Kind, find_personal
from phoneworld.trace_importer.personal_data.stand_ins import outline, swapped
from phoneworld.trace_importer.recording import Frame, Recording

_NAMES = frozenset(
    (
        *("id", "on", "to", "screen", "page", "field", "value", "under", "focus", "scroll", "start", "via", "table"),
        *("order", "save", "delete", "free", "columns", "required", "role", "kind", "gesture", "look", "align"),
        *("origin", "priority", "split", "language", "package", "recording", "recordings"),
    )
)
"""The fields of `app.json` that hold a name or a keyword, which a password such as "password" must not change."""
_NO_TEXT = re.compile(r"#[0-9a-fA-F]{6}|[0-9a-f]{12}|(?:images|tables)/.*")
"""A colour, a screen's id or a file."""


def strings_of(data: Any, field: str = "") -> Iterator[tuple[str, str]]:
    """Each string in JSON data, after the name of its field."""
    if isinstance(data, dict | list):
        for key, value in data.items() if isinstance(data, dict) else ((field, item) for item in data):
            yield from strings_of(value, key)
    elif isinstance(data, str):
        yield field, data


def with_stand_ins(data: Any, cleaner: Cleaner, field: str = "") -> Any:
    """`app.json`, or a part of it, with stand-ins for the values that `cleaner` has learnt."""
    if isinstance(data, dict):
        return {with_stand_ins(key, cleaner, "id"): with_stand_ins(value, cleaner, key) for key, value in data.items()}
    if isinstance(data, list):
        return [with_stand_ins(item, cleaner, field) for item in data]
    if not isinstance(data, str) or field == "image" or (_NO_TEXT.fullmatch(data) and field != "text"):
        return data
    swaps = cleaner.stand_ins.swaps(data)
    if field in _NAMES:
        words = {swap: data[swap.start : swap.end] for swap in swaps if swap.kind == "password"}
        swaps = [swap for swap in swaps if not (words.get(swap, "").isalpha() or words.get(swap, "").isdecimal())]
    return swapped(data, swaps)


def cleaned_edits(data: dict[str, Any], new: dict[str, Any], cleaner: Cleaner) -> tuple[dict[str, Any], list[Kind]]:
    """Replaces what only the edits hold. `new` is the app without them. Also returns the kinds that were found."""
    generated = {text for _, text in strings_of(new)}
    edits = [
        (field, text) for field, text in strings_of(data) if text not in generated and not _NO_TEXT.fullmatch(text)
    ]
    if not edits:
        return data, []
    cleaner.stand_ins.spare(outline(found.value) for text in generated for found in find_personal(text))
    for field, text in edits:
        cleaner.learn_name(text) if field in _NAMES else cleaner.learn(text, passwords=False)
    kinds = {swap.kind for _, text in edits for swap in cleaner.stand_ins.swaps(text)}
    return with_stand_ins(data, cleaner), sorted(kinds)


def cleaned_file(old: Path, name: str, new: Path, cleaner: Cleaner | None) -> str:
    """Copies a file between two app folders, and returns its name there. One that changes gets another name."""
    data = original = read_bytes(file := old / name, MAX_IMAGE_BYTES)
    suffix = file.suffix
    if cleaner:
        try:
            frame = Frame(name, image_size(data, file), partial(bytes, data))
        except InputError:
            cleaner.learn(text := decode_text(data, file), passwords=False)
            data = data if (clean := cleaner.text(text)) == text else clean.encode()
        else:
            data = cleaner.clean([Recording("", name, "", [frame])])[0].frames[0].read_image()
            suffix = f".{portable_image(data, file)[1]}"
    if data != original:
        name = f"{name.partition('/')[0] if '/' in name else 'images'}/{hashlib.sha256(data).hexdigest()[:20]}{suffix}"
    write_atomic(new / name, data)
    return name


def holds_personal_data(data: dict[str, Any]) -> bool:
    """Whether the text of an `app.json` shows any, or has a password field that something is typed in."""
    if any(
        find_personal(text)
        for field, text in set(strings_of(data))
        if field not in _NAMES and not _NO_TEXT.fullmatch(text)
    ):
        return True
    for page in data["pages"]:
        secret = {e["id"] for screen in page["screens"] for e in screen.get("elements", ()) if e.get("secret")}
        if any(link.get("on") in secret and link.get("text") for link in page.get("links", ())):
            return True
    return False
