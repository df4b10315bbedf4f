"""Readable names for pages."""

import re
from collections import Counter
from collections.abc import Sequence

from phoneworld.trace_importer.perception.boxes import height
from phoneworld.trace_importer.perception.model import Kind, Screen
from phoneworld.trace_importer.perception.privacy import find_personal

MAX_LENGTH = 32
SAMPLE = 8
_PLAIN: dict[Kind, str] = {"launcher": "Launcher", "splash": "Splash", "blank": "Blank", "loading": "Loading"}
_FILLER = {"activity", "act", "ui", "main", "default", "alias", "new", "next", "gen", "base", "fragment", "container"}


def page_name(screens: Sequence[Screen], kind: Kind, opened_by: str) -> str:
    """`opened_by` is the label of the control that most often led here, or empty."""
    if kind in _PLAIN:
        return _PLAIN[kind]
    sample = [screen for screen in screens if screen.kind == kind and screen.layout.source != "pixels"][:SAMPLE]
    opened_by = _tidy(opened_by)
    activity = "" if kind == "layer" else _activity_name(screens[0].frame.activity)
    titles = _titles(sample)
    if opened_by and opened_by.casefold() in (title.casefold() for title in titles):
        return opened_by
    return next(iter(titles), "") or activity or opened_by or ("Dialog" if kind == "layer" else "Page")


def _titles(screens: Sequence[Screen]) -> list[str]:
    """The texts near the top that most screens share, likeliest first."""
    seen: Counter[str] = Counter()
    rank: dict[str, float] = {}
    for screen in screens:
        top, depth = (screen.panel[1], height(screen.panel) / 2) if screen.panel else (0, screen.size[1] / 5)
        texts = set()
        for element in screen.elements:
            box = element.text_bounds
            if box and element.role == "text" and box[1] - top < depth and (text := _tidy(element.text)):
                texts.add(text)
                is_named_so = bool(re.search("title|header", element.view_id, re.IGNORECASE))
                size = min(height(box) / min(screen.size), 0.06) / 0.06
                rank.setdefault(text, size + is_named_so - (box[1] - top) / depth - box[0] / screen.size[0] / 2)
        seen.update(texts)
    shared = [text for text in rank if seen[text] > len(screens) / 2]
    return sorted(shared, key=rank.__getitem__, reverse=True)


def _tidy(text: str) -> str:
    if find_personal(text):
        return ""
    text = re.sub(r"^\W+|[^\w?？)）]+$", "", " ".join(re.sub(r"[(（]\d+[)）]", "", text).split()))
    if sum(letter.isalpha() for letter in text) < max(2, len(text) / 2):
        return ""
    return text if len(text) <= MAX_LENGTH else text[: MAX_LENGTH - 1].rstrip() + "…"


def _activity_name(activity: str) -> str:
    words = re.findall(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+", re.split(r"[./$]", activity)[-1])
    return " ".join(word for word in words if word.lower() not in _FILLER).capitalize()


def slug(name: str) -> str:
    return "-".join(re.findall(r"[^\W_]+", name.casefold())) or "page"
