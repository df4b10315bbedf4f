"""What the owner has done before the episode starts."""

from datetime import timedelta

from phoneworld.apps.weibo.app import weibo
from phoneworld.apps.weibo.content import CHATTER, CIRCLES, NAMES, OWN_TEXTS
from phoneworld.apps.weibo.model import follows, joined, liked, muted, privacy, saved
from phoneworld.apps.weibo.records import AUDIENCES, FollowGroup, Member, Message, MutedWord, Post
from phoneworld.language import pairs
from phoneworld.phone import World, fills

_GROUPS = pairs("特别关注|Special;同好|Hobby pals;有空再看|Read later")
_MUTED = pairs("剧透|spoiler;抽奖|giveaway;代购|reseller")
_FIRST_POSTS = 48  # those of the super topics, whose ids are known without making them


@weibo.setup
@fills("weibo")
def seed_own(world: World) -> None:
    rng, state = world.random("weibo.own"), world.state
    privacy.seed(world)
    people = rng.sample(range(len(NAMES)), 16)
    follows.add(world, *people[:14])
    muted.add(world, *people[14:])
    joined.add(world, *rng.sample(range(len(CIRCLES)), 4))
    liked.add(world, *rng.sample(range(_FIRST_POSTS), 6))
    saved.add(world, *rng.sample(range(_FIRST_POSTS), 4))
    for name in _GROUPS:
        group = state.add(FollowGroup(name=world.tr(name)))
        for user in rng.sample(people[:14], 3):
            state.add(Member(group=group.id, user=user))
    for word in _MUTED:
        state.add(MutedWord(word=world.tr(word)))
    pinned = rng.randrange(len(OWN_TEXTS))
    for place, text in enumerate(rng.sample(OWN_TEXTS, len(OWN_TEXTS))):
        at = world.now - timedelta(days=3 * (len(OWN_TEXTS) - place), minutes=rng.randrange(600))
        audience = rng.choice(["all", *AUDIENCES])
        state.add(Post(text=world.tr(text), at=at, audience=audience, pinned=place == pinned))
    for user in rng.sample(people[:14], 7):
        for status in rng.sample(range(_FIRST_POSTS), 2):
            state.add(Message(user=user, status=status, mine=False))
        state.add(Message(user=user, text=world.tr(rng.choice(CHATTER)), mine=False))
