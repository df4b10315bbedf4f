"""The owner's account at the start of an episode: two years of marks, some lists, groups and followed people."""

from phoneworld.apps.douban import words
from phoneworld.apps.douban.app import douban, library
from phoneworld.apps.douban.content import ACTORS, FILM, IDS
from phoneworld.apps.douban.records import DOING, DONE, WANT, Doulist, Followed, Interest, Joined, Listed, Post
from phoneworld.phone import World, fills

SHELVES = ((12, 2, 30), (6, 3, 12), (4, 2, 8))
"""For each kind, how many are wanted, under way and done."""


@douban.setup
@fills("douban")
def seed_account(world: World) -> None:
    rng, add, today = world.random("douban"), world.state.add, world.start.toordinal()
    for ids, (want, doing, done) in zip(IDS, SHELVES, strict=True):
        statuses = [WANT] * want + [DOING] * doing + [DONE] * done
        for id, status in zip(rng.sample(ids, len(statuses)), statuses, strict=True):
            mark = Interest(
                id=id,
                status=status,
                stars=rng.choice((2, 3, 3, 4, 4, 5)) if status == DONE else 0,
                tags=tuple(sorted(map(world.tr, rng.sample(words.TAGS, rng.randrange(3))))),
                text=world.tr(rng.choice(words.MY_REVIEWS)) if status == DONE and rng.random() < 0.5 else "",
                day=today - rng.randint(1, 40 if status == DOING else 700),
                private=rng.random() < 0.1,
            )
            add(mark)
    for name in rng.sample(words.LISTS, len(words.LISTS)):
        own = add(Doulist(name=world.tr(name)))
        for id in rng.sample(IDS[FILM], rng.randint(5, 8)):
            add(Listed(doulist=own.id, subject=id, note=world.tr(rng.choice(words.NOTES)) * rng.randrange(2)))
    for id in rng.sample(ACTORS, 6):
        add(Followed(id=id))
    joined = rng.sample([id for id in range(len(words.GROUPS)) if id not in library(world).closed_groups], 4)
    for id in joined:
        add(Joined(id=id))
    add(Post(group=joined[0], title=world.tr(words.FIRST_POST), text=world.tr(words.BODIES[0])))
