"""The owner's account at the start of an episode."""

from phoneworld.apps.ximalaya.app import archive, ximalaya
from phoneworld.apps.ximalaya.content import FREE_TRACKS, NOTES, track_id
from phoneworld.apps.ximalaya.records import (
    Alarm,
    Bookmark,
    Day,
    Deck,
    Heard,
    Options,
    Place,
    Played,
    Purchase,
    Sleep,
    Subscription,
    downloads,
    follows,
    heard_ms,
    likes,
    next_up,
)
from phoneworld.phone import World, fills


@ximalaya.setup
@fills("ximalaya")
def seed_account(world: World) -> None:
    rng, add, own = world.random("ximalaya"), world.state.add, archive(world)
    free = [album for album in own.albums if album.access == "free" and album.downloadable]
    mine = [*rng.sample([it for it in free if it.finished], 3), *rng.sample([it for it in free if not it.finished], 6)]
    rng.shuffle(mine)
    notes = rng.sample(NOTES, len(NOTES))
    for at, album in enumerate(mine):
        track = own.track(track_id(album.id, rng.randint(12, 95)))
        add(Subscription(id=album.id))
        add(Place(id=album.id, track=track.id, done=track.number - 1))
        add(Heard(id=track.id, ms=track.ms * rng.randint(22, 70) // 100))
        if at % 3 == 0:
            downloads.add(world, *range(track.id - rng.randint(2, 4), track.id + 1))
            likes.add(world, track.id - 1, track.id - 5)
        if at % 2:
            for back in rng.sample(range(1, 9), 2):
                add(Bookmark(track=track.id - back, second=rng.randint(40, 560), note=world.tr(notes.pop())))
    for album in rng.sample(mine, len(mine)):
        add(Played(album=album.id))
    last = next_up(world, album)
    add(Deck(id=0, track=last.id, at_ms=heard_ms(world, last)))
    bought = rng.choice([it for it in own.albums if it.access == "paid"])
    for number in range(1, rng.randint(7, 11)):
        add(Purchase(id=track_id(bought.id, FREE_TRACKS + number)))
    add(Options(id=0))
    add(Sleep(id=0))
    follows.add(world, *rng.sample(range(len(own.hosts)), 4))
    for ago, minutes in enumerate(rng.sample(range(8, 160), 14)):
        add(Day(id=world.start.toordinal() - ago, ms=minutes * 60_000))
    for days, hour in (((0, 1, 2, 3, 4), 6), ((5, 6), 8)):
        add(Alarm(minute=hour * 60 + rng.randrange(0, 60, 10), days=days, album=rng.choice(mine).id, on=False))
