"""From recordings to pages."""

import os
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor

from phoneworld.errors import InputError
from phoneworld.trace_importer.perception.keys import align_keys
from phoneworld.trace_importer.perception.layouts import lay_out
from phoneworld.trace_importer.perception.model import Kind, Page, Perception, Screen
from phoneworld.trace_importer.perception.names import UNNAMED, gather_clues, page_name, slug, view_name
from phoneworld.trace_importer.perception.ocr import TextReader
from phoneworld.trace_importer.perception.pages import group_pages
from phoneworld.trace_importer.perception.screens import DistinctScreens, ScreenEvidence
from phoneworld.trace_importer.perception.sequence import Visit, settle_kinds
from phoneworld.trace_importer.recording import Frame, Recording, Skipped

OnProgress = Callable[[str, int, int], None]
_LOST = "their elements have no text, their pages no titles, and personal data in them is not found"


def perceive(
    recordings: Sequence[Recording],
    *,
    ocr: bool | None = None,
    on_progress: OnProgress | None = None,
    reader: TextReader | None = None,
) -> Perception:
    """Finds the screens, elements and pages of one app's recordings.

    Returns a `Perception`, whose `screen_of` gives the screen of each frame and whose `pages` groups the screens. A
    screen is read by OCR if its view hierarchy is missing or incomplete, unless `ocr` is False. `on_progress` is called
    with a stage's name, the count done and the total. `reader` may hold earlier OCR results.
    """
    report = on_progress or (lambda stage, done, total: None)
    perception = Perception()
    episodes = _visit(recordings, perception, report)
    settle_kinds(episodes)
    _lay_out(episodes, perception, None if ocr is False else reader or TextReader(), report)
    _add_pages(group_pages(episodes), perception)
    if left := sum(s.layout.source == "pixels" and s.kind != "blank" for s in set(perception.screen_of.values())):
        screens = "1 screen has" if left == 1 else f"{left} screens have"
        perception.notes.append(f"{screens} no hierarchy, and OCR is turned off: {_LOST}.")
    return perception


def _visit(recordings: Sequence[Recording], perception: Perception, report: OnProgress) -> list[list[Visit]]:
    looks = DistinctScreens()
    episodes = []
    total, done = sum(len(recording.frames) for recording in recordings), 0
    for recording in recordings:
        visits = []
        for frame in recording.frames:
            try:
                visits.append(Visit(looks.of(frame, recording), frame.action))
            except InputError as error:
                perception.skipped.append(Skipped(frame.name, f"{error.reason}; the episode is skipped"))
                break
            report("Looking at frames", done + len(visits), total)
        else:
            episodes.append(visits)
            perception.recordings.append(recording)
            for frame, visit in zip(recording.frames, visits, strict=True):
                perception.screen_of.setdefault(frame.name, visit.look.screen)
        done += len(recording.frames)
    perception.skipped += dict.fromkeys(looks.skipped)
    return episodes


def _lay_out(
    episodes: list[list[Visit]], perception: Perception, reader: TextReader | None, report: OnProgress
) -> None:
    frames: dict[ScreenEvidence, list[Frame]] = defaultdict(list)
    for visits, recording in zip(episodes, perception.recordings, strict=True):
        for visit, frame in zip(visits, recording.frames, strict=True):
            frames[visit.look].append(frame)
    pool = ThreadPoolExecutor(os.cpu_count())
    try:
        for done, _ in enumerate(pool.map(lambda look: lay_out(look, frames[look], reader), frames), start=1):
            report("Reading screens", done, len(frames))
    finally:
        pool.shutdown(cancel_futures=True)


def _add_pages(groups: list[list[Screen]], perception: Perception) -> None:
    kinds: list[Kind] = ["page" if any(s.kind == "page" for s in screens) else screens[0].kind for screens in groups]
    names = list(map(page_name, groups, kinds, gather_clues(groups, perception)))
    shared = Counter(slug(name.text) for name in names)
    taken, used = Counter[str](), set[str]()
    for screens, kind, (base, findable) in zip(groups, kinds, names, strict=True):
        name = base
        while slug(name) in perception.pages or slug(name) in used:
            taken[slug(base)] += 1
            name = f"{base} {taken[slug(base)] + 1}"
        named = findable and name == base and shared[slug(base)] == 1
        used.add(id := slug(name))
        if base == UNNAMED and (view := view_name(screens[0])) and slug(view) not in (*perception.pages, *shared):
            id = slug(view)
        perception.pages[id] = Page(id, name, kind, screens, named)
        for screen in screens:
            screen.page = id
        align_keys(screens)
