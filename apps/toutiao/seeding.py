"""What the owner has done before the episode starts."""

from phoneworld.apps.toutiao.app import newsroom, toutiao
from phoneworld.apps.toutiao.content import HOT, LOCAL, NATIONAL, TOPICS
from phoneworld.apps.toutiao.parts import blocked, follows, history, later, liked, pushes, saved
from phoneworld.apps.toutiao.records import (
    ALERTS,
    REASONS,
    BlockedWord,
    Dismissed,
    Lineup,
    Playback,
    Preferences,
    Queue,
    Tracked,
)
from phoneworld.language import pairs
from phoneworld.phone import World, fills

_WORDS = pairs("星座|horoscope;剧透|spoiler;抽奖|giveaway;减肥|diet;八卦|gossip;彩票|lottery;促销|clearance")

toutiao.setup(fills("toutiao")(pushes.seed))


@toutiao.setup
@fills("toutiao")
def seed_own(world: World) -> None:
    rng, state = world.random("toutiao.own"), world.state
    ids, sources = rng.sample(range(NATIONAL), 40), rng.sample(range(2 * len(TOPICS)), 11)
    state.add(Lineup(id=0, channels=(HOT, LOCAL, *rng.sample(range(len(TOPICS)), 5))))
    state.add(Preferences(id=0))
    state.add(Playback(id=0))
    state.add(Queue(id=0, articles=tuple(ids[:5])))
    later.add(world, *ids[5:17])
    saved.add(world, *ids[17:23])
    liked.add(world, *ids[23:29])
    history.add(world, *ids[21:31])
    for id, reason in zip(ids[31:], rng.sample([*range(len(REASONS))] * 3, 9), strict=True):
        state.add(Dismissed(article=id, reason=reason))
    follows.add(world, *sources[:8])
    blocked.add(world, *sources[8:])
    for word in rng.sample(_WORDS, 5):
        state.add(BlockedWord(word=world.tr(word)))
    for story in rng.sample([it for it in newsroom(world).stories if not it.ended], 3):
        state.add(Tracked(story=story.id, alerts=rng.randrange(len(ALERTS))))
