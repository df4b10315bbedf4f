"""What the owner has done before the episode starts."""

from phoneworld.apps.douyin.app import douyin
from phoneworld.apps.douyin.content import CAPTIONS, CLIPS, CREATORS, SOUNDS, TOPICS, VIDEOS
from phoneworld.apps.douyin.parts import (
    follows,
    friends_of,
    history,
    later,
    liked,
    privacy,
    saved,
    saved_series,
    saved_sounds,
)
from phoneworld.apps.douyin.records import AUDIENCES, Collection, Filed, Message, Post, Profile
from phoneworld.features import Mark, Visit
from phoneworld.language import Say, pairs
from phoneworld.phone import World, fills
from phoneworld.world import seed_contacts

OLD_POSTS = 5
_COLLECTIONS = pairs("以后试试|Try some day;下饭视频|Dinner viewing;灵感|Ideas")
_CHATTER = pairs(
    "哈哈哈太好笑了|This cracked me up;这个你肯定喜欢|You will love this one;改天一起试试|We should try that"
)

douyin.setup(seed_contacts)
douyin.setup(fills("douyin")(privacy.seed))


@douyin.setup
@fills("douyin")
def seed_own(world: World) -> None:
    rng, state = world.random("douyin.own"), world.state
    state.add(
        Profile(id=0, name=world.tr(world.owner.name), bio=world.tr(Say("记录美好的小事", "Collecting good moments")))
    )
    for name in _COLLECTIONS:
        made = state.add(Collection(name=world.tr(name)))
        for video in rng.sample(range(VIDEOS), 3):
            state.add(Filed(collection=made.id, video=video))
    for clip, caption in zip(rng.sample(range(len(CLIPS)), OLD_POSTS), rng.sample(CAPTIONS, OLD_POSTS), strict=True):
        state.add(
            Post(
                clip=clip,
                caption=world.tr(caption),
                topics=(rng.randrange(len(TOPICS)),),
                audience=rng.choice(list(AUDIENCES)),
            )
        )
    for friend in rng.sample(friends_of(world), 5):
        for video, mine in zip(rng.sample(range(VIDEOS), 3), (False, *rng.sample((True, False), 2)), strict=True):
            state.add(Message(friend=friend.name, video=video, mine=mine))
        state.add(Message(friend=friend.name, text=world.tr(rng.choice(_CHATTER)), mine=False))


@douyin.setup
@fills(Mark, Visit)
def seed_marks(world: World) -> None:
    rng = world.random("douyin.marks")
    for marks, among, count in (
        (follows, CREATORS, 6),
        (liked, VIDEOS, 10),
        (saved, VIDEOS, 5),
        (later, VIDEOS, 5),
        (history, VIDEOS, 6),
        (saved_sounds, len(SOUNDS), 2),
        (saved_series, CREATORS, 2),
    ):
        marks.add(world, *rng.sample(range(among), count))
