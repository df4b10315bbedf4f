"""Playback. It goes on in the background, so where it stands is worked out from the clock."""

from dataclasses import replace
from typing import Any

from phoneworld.apps.ximalaya.app import archive, ximalaya
from phoneworld.apps.ximalaya.content import Track
from phoneworld.apps.ximalaya.records import (
    Alarm,
    Day,
    Deck,
    Heard,
    Place,
    Skip,
    Sleep,
    heard_ms,
    is_locked,
    next_up,
    options,
    played,
)
from phoneworld.language import Say
from phoneworld.phone import Context, Record, View, World

DAY_MS = 86_400_000


def _skip(world: World, track: Track) -> Skip:
    return world.state.get(Skip, track.album.id) or Skip()


def _entry_ms(world: World, track: Track) -> int:
    heard, skip = heard_ms(world, track), _skip(world, track)
    resumes = options.row(world).resume and heard < track.ms - skip.outro * 1000
    return max(heard if resumes else 0, skip.intro * 1000)


def _run(world: World, deck: Deck, until: int, ended: list[Track]) -> tuple[Deck, int]:
    """Returns the deck at `until` and the time that it played for. Tracks that were heard out go into `ended`."""
    chosen, asleep = options.row(world), 0 < deck.stop_ms <= until
    left = whole = (deck.stop_ms if asleep else until) - deck.since_ms
    while deck.playing:
        track = archive(world).track(deck.track)
        needed = max(track.ms - _skip(world, track).outro * 1000 - deck.at_ms, 0) * 100 // chosen.speed
        if left < needed:
            deck, left = replace(deck, at_ms=deck.at_ms + left * chosen.speed // 100), 0
            break
        left -= needed
        ended.append(track)
        onward = chosen.continuous and deck.tracks_left != 1
        deck = replace(deck, at_ms=track.ms, playing=False, tracks_left=max(deck.tracks_left - 1, 0))
        if (
            onward
            and track.number < track.album.track_count
            and not is_locked(world, after := archive(world).track(track.id + 1))
        ):
            deck = replace(deck, track=after.id, at_ms=_entry_ms(world, after), playing=True)
    return replace(
        deck, since_ms=until, playing=deck.playing and not asleep, stop_ms=0 if asleep else deck.stop_ms
    ), whole - left


def _rings(world: World, since: int) -> list[tuple[int, int]]:
    """When each alarm has rung after `since`, and its album."""
    start = world.start
    midnight = -(start.hour * 60 + start.minute) * 60_000
    return sorted(
        (at, alarm.album)
        for day in range((since - midnight) // DAY_MS, (world.elapsed_ms - midnight) // DAY_MS + 1)
        for alarm in world.state.all(Alarm, on=True)
        if (start.weekday() + day) % 7 in alarm.days
        and since < (at := midnight + day * DAY_MS + alarm.minute * 60_000) <= world.elapsed_ms
    )


def _catch_up(world: World) -> tuple[Deck, list[Track], int]:
    deck, ended, total = world.state.row(Deck), list[Track](), 0
    for at, album in _rings(world, deck.since_ms):
        deck, spent = _run(world, deck, at, ended)
        track, total = next_up(world, archive(world).albums[album]), total + spent
        deck = replace(deck, track=track.id, at_ms=_entry_ms(world, track), playing=True)
    deck, spent = _run(world, deck, world.elapsed_ms, ended)
    return deck, ended, total + spent


def deck_now(world: World) -> Deck:
    return _catch_up(world)[0]


def current(view: View) -> tuple[Deck, Track]:
    deck = deck_now(view.world)
    return deck, archive(view).track(deck.track)


def put(ctx: Context, table: type[Record], id: int, **fields: Any) -> None:
    if row := ctx.state.get(table, id):
        ctx.state.update(row, **fields)
    else:
        ctx.state.add(table(id=id, **fields))


def change(ctx: Context, **fields: Any) -> None:
    """Stores what has been played so far, and then sets these fields. Call it before changing how playback goes."""
    deck, ended, spent = _catch_up(ctx.world)
    for track in ended:
        put(ctx, Heard, track.id, ms=track.ms)
    if spent:
        today = ctx.state.get(Day, ctx.now.toordinal())
        put(ctx, Day, ctx.now.toordinal(), ms=spent + (today.ms if today else 0))
    after = replace(deck, **fields)
    for own in (deck, after):
        put(ctx, Heard, own.track, ms=own.at_ms)
        put(ctx, Place, archive(ctx).track(own.track).album.id, track=own.track)
    ctx.state.update(deck, **{name: getattr(after, name) for name in Deck.graded_fields})


def settle(ctx: Context, *_: object) -> None:
    change(ctx)


def play(ctx: Context, id: int, second: int = -1) -> None:
    """Plays a track from `second` or where it was left, and shows the player. A locked one leads to its shop."""
    track, screens = archive(ctx).track(id), ximalaya.screens
    if is_locked(ctx, track):
        ctx.go(screens["locked"], id)
        return
    change(ctx)
    change(ctx, track=id, at_ms=second * 1000 if second >= 0 else _entry_ms(ctx.world, track), playing=True)
    played.visit(ctx, track.album.id)
    ctx.close(screens["transcript"])
    if ctx.entry.screen is not screens["player"]:
        ctx.go(screens["player"])


def set_playing(ctx: Context, on: bool) -> None:
    deck, track = current(ctx)
    change(ctx, playing=on, at_ms=deck.at_ms if deck.at_ms < track.ms else _skip(ctx.world, track).intro * 1000)


def seek(ctx: Context, ms: int) -> None:
    change(ctx, at_ms=min(max(ms, 0), current(ctx)[1].ms - 1000))


def jump(ctx: Context, seconds: int) -> None:
    seek(ctx, deck_now(ctx.world).at_ms + seconds * 1000)


def step(ctx: Context, by: int) -> None:
    track = current(ctx)[1]
    if 1 <= track.number + by <= track.album.track_count:
        play(ctx, track.id + by)
    else:
        ctx.toast(Say("没有更多声音了", "No more tracks"))


def set_speed(ctx: Context, speed: int) -> None:
    change(ctx)
    options.choose(ctx, "speed", speed)


def set_sleep(ctx: Context, minutes: int, tracks: int) -> None:
    change(ctx, stop_ms=ctx.world.elapsed_ms + minutes * 60_000 if minutes else 0, tracks_left=tracks)
    put(ctx, Sleep, 0, minutes=minutes, tracks=tracks)
    ctx.back()
