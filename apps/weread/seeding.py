"""The owner's shelf, notes and coins at the start."""

from phoneworld.apps.weread.app import library, weread
from phoneworld.apps.weread.content import FREE_CHAPTERS, GROUPS, OLD_THOUGHTS
from phoneworld.apps.weread.prose import LENGTH
from phoneworld.apps.weread.records import (
    COLORS,
    LOOSE,
    STYLES,
    Bookmark,
    Finished,
    Folder,
    Highlight,
    Options,
    Position,
    Purse,
    Shelved,
    Thought,
)
from phoneworld.phone import World, fills
from phoneworld.world import seed_contacts

NOTED = 5
"""The first this many of the owner's books have notes."""

weread.setup(seed_contacts)


@weread.setup
@fills("weread")
def seed(world: World) -> None:
    rng, state, owned = world.random("weread"), world.state, library(world).owned
    state.add(Options(id=0, popular=rng.random() < 0.6, one_hand=rng.random() < 0.2))
    state.add(Purse(id=0, coins=rng.randint(50, 140)))
    groups = [state.add(Folder(name=world.tr(name))).id for name in GROUPS] * 3
    groups += [LOOSE] * (len(owned) - len(groups))
    rng.shuffle(groups)
    private, finished = rng.sample(owned, 3), rng.sample(owned[12:], 4)
    for place in rng.sample(range(len(owned)), len(owned)):
        book = owned[place]
        state.add(Shelved(id=book.id, group=groups[place], private=book in private))
        if book in finished:
            state.add(Finished(id=book.id))
        if place < 12:
            state.add(Position(id=book.id, at=rng.randrange(LENGTH // 2, FREE_CHAPTERS * LENGTH), order=-place))
    for book in owned[:NOTED]:
        # A chapter's first and last sentences are left for tasks to mark.
        places = [chapter * LENGTH + n for chapter in range(FREE_CHAPTERS) for n in rng.sample(range(1, LENGTH - 1), 2)]
        marked = rng.sample(places, rng.randint(4, 9))
        for at in marked:
            state.add(Highlight(book=book.id, at=at, style=rng.choice(list(STYLES)), color=rng.choice(list(COLORS))))
        for at, text in zip(marked, rng.sample(OLD_THOUGHTS, rng.randint(2, 3)), strict=False):
            state.add(Thought(book=book.id, at=at, text=world.tr(text), private=rng.random() < 0.3))
        for at in rng.sample(places[::2], 2):
            state.add(Bookmark(book=book.id, span=(at, at)))
