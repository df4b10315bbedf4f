"""Draws, moves and checks for Ximalaya's templates and for cross-app ones."""

from collections.abc import Callable, Sequence
from random import Random

from phoneworld.apps.ximalaya import alarms, albums, discover, listening, playing
from phoneworld.apps.ximalaya.app import archive, ximalaya
from phoneworld.apps.ximalaya.content import Album, Track, track_id
from phoneworld.apps.ximalaya.parts import catalogue, main_tabs
from phoneworld.apps.ximalaya.records import (
    Deck,
    Download,
    Purchase,
    subscribed,
    track_name,
)
from phoneworld.kit import timecode, toggle_choice
from phoneworld.language import Say, Words, join
from phoneworld.phone import Back, Do, Go, Pick, Set, World
from phoneworld.tasks import Move, Slide, Tap
from phoneworld.tasks import families as do
from phoneworld.tasks.families.community import app_prefixes, wording_in
from phoneworld.verifiers import (
    Check,
    Holds,
    Inserted,
    Outcome,
)

PREFIX, in_app = app_prefixes(ximalaya), wording_in(ximalaya)
BACK, ME = Tap(Back()), Tap(main_tabs.open("me"))


def new_album(world: World, rng: Random, access: str = "free", downloadable: bool = True) -> Album:
    """One that the owner has not subscribed to, played or bought from."""
    fits = [it for it in archive(world).albums if (it.access, it.downloadable) == (access, downloadable)]
    known = {*subscribed.subjects(world), *(archive(world).track(row.id).album.id for row in world.state.all(Purchase))}
    return rng.choice([album for album in fits if album.id not in known])


def my_albums(world: World) -> list[Album]:
    return [catalogue.get(world, id) for id in subscribed.subjects(world)]


def some_track(world: World, rng: Random, album: Album) -> Track:
    return archive(world).track(track_id(album.id, rng.randint(23, 110)))


def open_album(album: Album) -> list[Move]:
    """From the home page, by search."""
    return [*do.search_for(discover.search, album.work, free=True), Tap(catalogue.open(album))]


def at_album(world: World, rng: Random) -> do.Target[Album]:
    album = new_album(world, rng)
    return do.Target(world, rng, album, open_album(album), prefix=PREFIX, it=album.name)


def open_mine(album: Album) -> list[Move]:
    """From any main tab to an album that the owner subscribes to."""
    return [ME, Tap(catalogue.open(album))]


def open_chart(kind: int, category: int) -> list[Move]:
    return [Tap(discover.rankings), *([Tap(Set("chart", kind))] if kind else []), Tap(Set("category", category))]


def show_track(number: int) -> list[Move]:
    """On a list of tracks, chooses the range that holds this one."""
    return [Tap(albums.ranges), Tap(Pick("range", (number - 1) // albums.RANGE), free=True)]


def play_track(track: Track) -> list[Move]:
    """From its album's page to the player."""
    return [*show_track(track.number), Tap(Do(playing.play, track.id))]


def tick(album: Album, numbers: Sequence[int]) -> list[Move]:
    """On the page of a batch. The numbers ascend."""
    moves: list[Move] = []
    shown = 0
    for number in numbers:
        if (at := (number - 1) // albums.RANGE) != shown:
            moves, shown = [*moves, *show_track(number)], at
        moves.append(Tap(Do(toggle_choice, "picked", track_id(album.id, number))))
    return moves


def download_tracks(album: Album, numbers: Sequence[int]) -> list[Move]:
    """From the album's page. It ends on the page of the batch."""
    return [Tap(Go(albums.batch, album.id, "download")), *tick(album, numbers), Tap(albums.download)]


def downloaded(album: Album, numbers: Sequence[int]) -> list[Check]:
    return [Inserted(Download, id=track_id(album.id, number)) for number in numbers]


def _deck_in_words(outcome: Outcome) -> Say:
    deck = outcome.world.state.row(Deck)
    return join(
        track_name(outcome.world, deck.track),
        "playing" if deck.playing else "paused",
        "at",
        timecode(deck.at_ms),
        by=" ",
    )


def deck_has(description: Words, test: Callable[[Deck], bool]) -> Check:
    """Tests the player as it was last handled, so that a track's coming to its end spoils nothing."""
    return Holds(description, lambda outcome: test(outcome.world.state.row(Deck)), _deck_in_words)


def is_playing(world: World, track: Track) -> Check:
    return deck_has(
        join(track_name(world, track.id), "is playing", by=" "), lambda deck: deck.playing and deck.track == track.id
    )


def album_plays(world: World, album: Album) -> Check:
    return deck_has(
        join(album.name, "is playing", by=" "),
        lambda deck: deck.playing and archive(world).track(deck.track).album == album,
    )


def set_speed(speed: int) -> list[Move]:
    """On the player, as are `set_sleep` and `set_skips`."""
    return [Tap(listening.speed), Tap(Do(playing.set_speed, speed))]


def set_sleep(minutes: int = 0, tracks: int = 0) -> list[Move]:
    return [Tap(listening.sleep_timer), Tap(Do(playing.set_sleep, minutes, tracks))]


def set_skips(intro: int, outro: int) -> list[Move]:
    return [Tap(listening.skipping), Slide(Set("intro", intro)), Slide(Set("outro", outro)), Tap(listening.save_skips)]


def draw_alarm(rng: Random) -> tuple[int, tuple[int, ...]]:
    """A time and days that no starting alarm has."""
    return rng.choice((5, 6, 8)) * 60 + rng.randrange(5, 60, 10), tuple(sorted(rng.sample(range(7), 3)))


def add_alarm(minute: int, days: tuple[int, ...], album: Album) -> list[Move]:
    """From any main tab. The owner must subscribe to the album."""
    flips = (Tap(Set(f"day {day}", day in days)) for day in range(7) if (day in days) != (day in alarms.WORKDAYS))
    return [
        ME,
        Tap(alarms.alarm_list),
        Tap(Go(alarms.edit_alarm, alarms.NEW)),
        Tap(alarms.alarm_time),
        *do.turn_to_time(minute),
        *flips,
        Tap(alarms.alarm_album),
        Tap(Pick("album", album.id)),
        Tap(alarms.save_alarm),
    ]
