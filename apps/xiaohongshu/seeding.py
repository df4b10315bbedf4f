"""The account at the start of an episode. It names content only by id, so that none has to be made."""

from phoneworld.apps.xiaohongshu.app import xiaohongshu
from phoneworld.apps.xiaohongshu.content import (
    AUTHOR_COUNT,
    BOARD_NAMES,
    GREETINGS,
    NOTE_COUNT,
    OWN_TITLES,
    PHOTOS,
    SIDE_TOPICS,
    UNFINISHED,
)
from phoneworld.apps.xiaohongshu.records import Board, Collected, Letter, Post, Profile, followed, likes, viewed
from phoneworld.features import Mark
from phoneworld.features.creators import BIOS
from phoneworld.phone import World, fills


@xiaohongshu.setup
@fills("xiaohongshu", Mark)
def seed_account(world: World) -> None:
    rng, state = world.random("xiaohongshu"), world.state
    state.add(Profile(id=0, name=world.tr(world.owner.name), bio=world.tr(rng.choice(BIOS))))
    authors, notes = rng.sample(range(AUTHOR_COUNT), 6), rng.sample(range(NOTE_COUNT), 14)
    followed.add(world, *authors)
    likes.add(world, *notes[7:])
    own = [state.add(Board(name=world.tr(name))) for name in rng.sample(BOARD_NAMES, 3)]
    for at, note in enumerate(notes[:9]):
        state.add(Collected(note=note, board=own[at % 3].id))
    viewed.add(world, *notes[5:10])
    for at, (photo, title) in enumerate(rng.sample(list(enumerate(OWN_TITLES)), 7)):
        pictures = (photo, rng.randrange(len(OWN_TITLES), len(PHOTOS)))
        state.add(
            Post(
                title=world.tr(title),
                body=world.tr(rng.choice(BIOS)),
                pictures=pictures,
                topics=(rng.choice(SIDE_TOPICS),),
                draft=at < 3,
            )
        )
    for author, text in zip(authors, GREETINGS, strict=False):
        state.add(Letter(author=author, mine=False, text=world.tr(text)))


@xiaohongshu.backlog
@fills("xiaohongshu", Mark)
def add_follows_and_drafts(world: World) -> None:
    rng = world.random("xiaohongshu backlog")
    followed.add(world, *rng.sample(range(AUTHOR_COUNT), AUTHOR_COUNT // 2))
    for title in UNFINISHED:
        pictures, topics = (rng.randrange(len(PHOTOS)),), (rng.choice(SIDE_TOPICS),)
        world.state.add(Post(title=world.tr(title), body="", pictures=pictures, topics=topics, draft=True))
