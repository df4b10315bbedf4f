"""Draws, moves and checks for Bilibili. Moves start on its first screen."""

from collections.abc import Callable
from random import Random

from phoneworld.apps.bilibili.app import bilibili
from phoneworld.apps.bilibili.content import Video
from phoneworld.apps.bilibili.records import QUALITIES, SPEEDS, Coin, Folder, Saved, Watch
from phoneworld.apps.bilibili.screens import library, watching
from phoneworld.describing import quoted
from phoneworld.language import Words, join
from phoneworld.phone import Do, Go, Screen, World
from phoneworld.tasks import Move, Tap
from phoneworld.tasks.families.old_community import open_tab, search_for, wording_in
from phoneworld.verifiers import Check, Holds, Outcome

in_app = wording_in(bilibili)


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
    return [*search_for(bilibili, video.title), Tap(Go(watching.video, video.id))]


def open_mine(screen: Screen[[]]) -> list[Move]:
    """Opens a screen of `library`."""
    return [open_tab(library.me), Tap(screen)]


def save_to(folder: Folder, video: Video) -> list[Move]:
    """On the video's page. For a video that is in the folder, it takes it out."""
    return [Tap(watching.choose_folders), Tap(Do(watching.toggle_saved, folder.id, video.id))]


def player_has(video: Video, description: str, test: Callable[[Watch], bool]) -> Check:
    def found(outcome: Outcome) -> Words:
        if (watch := outcome.world.state.get(Watch, video.id)) is None:
            return "the video never opened"
        state, chapter = "playing" if watch.playing else "paused", video.chapters[video.chapter_at(watch.at_ms)]
        return join(
            f"it {state} in", quoted(chapter), f"at {SPEEDS[watch.speed]} and {QUALITIES[watch.quality]}", by=" "
        )

    return Holds(description, lambda now: (watch := now.world.state.get(Watch, video.id)) and test(watch), found)
