"""Draws, moves and checks for Bilibili. Moves start on its first screen."""

from collections.abc import Callable
from random import Random

from phoneworld.apps.bilibili.app import bilibili
from phoneworld.apps.bilibili.content import Video
from phoneworld.apps.bilibili.records import QUALITIES, SPEEDS, Coin, Folder, Saved, Watch, favourites
from phoneworld.apps.bilibili.screens import feed, watching
from phoneworld.describing import quoted
from phoneworld.language import Words, join
from phoneworld.phone import Do, Go, Screen, World
from phoneworld.tasks import Move, Tap
from phoneworld.tasks import families as do
from phoneworld.tasks.families import Target
from phoneworld.tasks.families.community import app_prefixes, wording_in
from phoneworld.verifiers import Check, Holds, Outcome

PREFIX, in_app = app_prefixes(bilibili), wording_in(bilibili)


def open_tab(screen: str) -> Move:
    return Tap(feed.main_tabs.open(screen))


def search_for(words: Words) -> list[Move]:
    return do.search_for(feed.search, words, free=True)


def pick_video(world: World, rng: Random, reposted: bool = False) -> Video:
    """A video that the owner has not watched, saved or given coins to."""
    state = world.state
    known = {
        *(w.id for w in state.all(Watch)),
        *(s.video for s in state.all(Saved)),
        *(c.video for c in state.all(Coin)),
    }
    return rng.choice([v for v in bilibili.content(world).videos if v.id not in known and v.reposted == reposted])


def video_of(world: World, id: int) -> Video:
    return bilibili.content(world).videos[id]


def open_video(video: Video) -> list[Move]:
    """Searches for the title, which the instruction must give."""
    return [*search_for(video.title), Tap(Go(watching.video, video.id))]


def at_video(world: World, rng: Random) -> Target[Video]:
    """Draws a video as `pick_video` does. Its route ends on the video's page, and `{it}` is the title."""
    video = pick_video(world, rng)
    return Target(world, rng, video, open_video(video), prefix=PREFIX, it=video.title)


def open_mine(screen: Screen[[]]) -> list[Move]:
    """Opens a screen of `library`."""
    return [open_tab("me"), Tap(screen)]


def save_to(folder: Folder, video: Video) -> list[Move]:
    """On the video's page. For a video that is in the folder, it takes it out."""
    return [Tap(watching.choose_folders), Tap(Do(favourites.toggle, folder.id, video.id))]


def player_has(video: Video, description: str, test: Callable[[Watch], bool]) -> Check:
    def found(outcome: Outcome) -> Words:
        if (watch := outcome.world.state.get(Watch, video.id)) is None:
            return "the video never opened"
        state, chapter = "playing" if watch.playing else "paused", video.chapters[video.chapter_at(watch.at_ms)]
        return join(
            f"it {state} in", quoted(chapter), f"at {SPEEDS[watch.speed]} and {QUALITIES[watch.quality]}", by=" "
        )

    return Holds(description, lambda now: (watch := now.world.state.get(Watch, video.id)) and test(watch), found)
