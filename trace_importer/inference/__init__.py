"""From what perception saw to a living app. Each module here finds one kind of fact, and `infer` runs them."""

from collections import Counter
from collections.abc import Sequence

from phoneworld.errors import InputError
from phoneworld.trace_importer.graph import first_page, rank_pages
from phoneworld.trace_importer.inference.assembly import assemble
from phoneworld.trace_importer.inference.cards import harvest_cards
from phoneworld.trace_importer.inference.choices import find_choices, find_subjects
from phoneworld.trace_importer.inference.dates import find_dates
from phoneworld.trace_importer.inference.draft import Draft, DraftEpisode, DraftScreen
from phoneworld.trace_importer.inference.edited_lists import follow_edits
from phoneworld.trace_importer.inference.effects import find_effects
from phoneworld.trace_importer.inference.fields import bind_echoes, find_fields
from phoneworld.trace_importer.inference.looks import make_look
from phoneworld.trace_importer.inference.moves import find_moves
from phoneworld.trace_importer.inference.pickers import find_pickers
from phoneworld.trace_importer.inference.scrolls import find_scrolls
from phoneworld.trace_importer.inference.searches import find_searches
from phoneworld.trace_importer.inference.standard_parts import add_standard_parts
from phoneworld.trace_importer.inference.switches import find_switches
from phoneworld.trace_importer.inference.tables import find_tables
from phoneworld.trace_importer.inference.values import settle_values
from phoneworld.trace_importer.inference.vocabulary import SKIP, is_only, slug
from phoneworld.trace_importer.instructions import has_han
from phoneworld.trace_importer.perception import Perception, tap_target
from phoneworld.trace_importer.pictures import Pictures
from phoneworld.trace_importer.readers.packages import is_system_package, main_package
from phoneworld.trace_importer.recording import Recording
from phoneworld.trace_importer.spec import AppSpec, Page

_VENDOR_WORDS = ("com", "org", "net", "android", "app", "apps", "mobile", "debug", "pro", "free", "air", "google")


def infer(name: str, perception: Perception, pictures: Pictures) -> Draft:
    """An app with no tasks yet, from `perception.recordings`."""
    draft = _begin(name, perception, pictures)
    # What is there.
    find_scrolls(draft, perception)
    harvest_cards(draft)
    find_moves(draft)
    # What is typed, switched, picked and saved.
    find_fields(draft)
    find_switches(draft)
    find_pickers(draft)
    find_dates(draft)
    find_tables(draft)
    find_searches(draft)
    bind_echoes(draft)
    # What the screens depend on.
    find_subjects(draft)
    find_effects(draft)
    find_choices(draft)
    settle_values(draft)
    follow_edits(draft)
    add_standard_parts(draft)
    assemble(draft)
    return draft


def _begin(name: str, perception: Perception, pictures: Pictures) -> Draft:
    recordings = perception.recordings
    pages: dict[str, Page] = {}
    looks: dict[str, DraftScreen] = {}
    looks_of: dict[str, list[DraftScreen]] = {}
    episodes = []
    for recording in recordings:
        for frame in recording.frames:
            if (source := perception.screen_of[frame.name]).id not in looks:
                found = perception.pages[source.page]
                if found.id not in pages:
                    pages[found.id] = Page.model_construct(id=found.id, name=found.name, kind=found.kind, screens=[])
                looks[source.id] = make_look(source, pages[found.id], recording.node_detail != "full")
                looks_of.setdefault(found.id, []).append(looks[source.id])
        episodes.append(
            DraftEpisode(recording, [looks[perception.screen_of[frame.name].id] for frame in recording.frames])
        )
    package = main_package(frame for recording in recordings for frame in recording.frames)
    _mark_outsiders(episodes, package)
    for episode in episodes:
        _mark_splash(episode)
    paths = [[look.page for look in episode.looks] for episode in episodes]
    rank_pages(paths)
    if (first := first_page(paths)) is None:
        raise InputError("the recordings show only launcher, splash, loading or blank screens", recordings[0].source)
    start = min(looks_of[first.id], key=lambda look: look.screen.loading)
    shown = _shown_name(name, recordings)
    id = slug(shown) or "app"
    texts = [name, *(recording.instruction for recording in recordings), *(page.name for page in pages.values())]
    spec = AppSpec(
        version=2,
        id=f"{id}-app" if id in ("system", "recorded") else id,
        name=shown[:200],
        package=package or (name if shown != name else ""),
        language="zh" if sum(map(has_han, texts)) > len(texts) / 4 else "en",
        start=start.id,
        pages=list(pages.values()),
    )
    named = {id for id in pages if perception.pages[id].named}
    return Draft(spec, pictures, looks, looks_of, episodes, named=named)


def _mark_splash(episode: DraftEpisode) -> None:
    """An advert that fills the screen as the app starts, and is skipped."""
    place = next((place for place, look in enumerate(episode.looks[:-1]) if not look.page.outside), None)
    action = None if place is None else episode.recording.frames[place].action
    if place is not None and action and action.type == "tap" and len((look := episode.looks[place]).page.screens) == 1:
        is_skip = is_only(SKIP, tap_target(look.source, action.point).text) and action.point[1] < 200
        if is_skip and look.page.kind == "page":
            look.page.kind = "splash"


def _mark_outsiders(episodes: list[DraftEpisode], package: str) -> None:
    """The launcher, its drawer, other apps, and what was left open before the first press of home."""
    votes: Counter[tuple[str, bool]] = Counter()
    for episode in episodes:
        frames, outside = episode.recording.frames, False
        for place, (frame, look) in enumerate(zip(frames, episode.looks, strict=True)):
            last = frames[place - 1].action if place else None
            is_foreign = (
                bool(package and frame.package) and frame.package != package and not is_system_package(frame.package)
            )
            is_leftover = (
                place == 0
                and frame.action is not None
                and frame.action.key == "home"
                and frame.package != (package or None)
            )
            in_drawer = outside and not frame.package and last is not None and last.type == "swipe"
            outside = look.page.kind == "launcher" or is_leftover or in_drawer or is_foreign
            votes[look.page.id, outside] += 1
    for page in {look.page.id: look.page for episode in episodes for look in episode.looks}.values():
        page.outside = votes[page.id, True] > votes[page.id, False]


def _shown_name(name: str, recordings: Sequence[Recording]) -> str:
    """A package becomes the word of it that the instructions use, or else its most telling one."""
    if "." not in name or " " in name or not name.isascii():
        return name
    words = [word for word in name.split(".") if word.lower() not in _VENDOR_WORDS] or name.split(".")
    said = " ".join(recording.instruction for recording in recordings).casefold()
    word = next((word for word in words if len(word) > 2 and word.casefold() in said), None)
    word = word or (words[0] if len(words) > 2 else words[-1])
    return word[:1].upper() + word[1:] or name
