"""What the owner has done before the episode starts."""

from phoneworld.apps.iqiyi.account import remember
from phoneworld.apps.iqiyi.app import iqiyi, today
from phoneworld.apps.iqiyi.content import GOLD_TIER, PLATINUM_TIER
from phoneworld.apps.iqiyi.parts import reminders, watchlist
from phoneworld.apps.iqiyi.records import NONE, Download, Membership, Preferences, Purchase
from phoneworld.phone import World, fills


@iqiyi.setup
@fills("iqiyi")
def seed_own(world: World) -> None:
    rng, state, shows = world.random("iqiyi.own"), world.state, iqiyi.content(world)
    state.add(
        Preferences(id=0, skip_intro=rng.random() < 0.5, bullets=rng.random() < 0.5, wifi_only=rng.random() < 0.5)
    )

    is_member = rng.random() < 0.5
    until = today(world) + rng.randint(3, 28) * (1 if is_member else -1)
    state.add(Membership(id=GOLD_TIER, tier=GOLD_TIER, until=until, renewal=0 if is_member else NONE))
    state.add(Membership(id=PLATINUM_TIER, tier=PLATINUM_TIER))
    for months, plan in zip(range(9, 0, -1), [*rng.choices((0, 0, 3, 3, 9), k=8), 0], strict=True):
        state.add(Purchase(plan=plan, day=until - 31 * months))

    complete = [show for show in shows if show.is_finished]
    seen = rng.sample(complete, 12)
    for turn, show in enumerate(seen):
        episode = rng.randint(2, show.episodes - 5)
        second = rng.randint(100, show.seconds(episode) * 3 // 4)
        remember(world, show.id, episode, second, -turn)
    watchlist.add(world, *(show.id for show in (*seen[::3], *rng.sample(shows, 4))))
    reminders.add(world, *rng.sample([show.id for show in shows if not show.is_finished], 5))

    kept = rng.sample([show for show in complete if show not in seen], 8)
    for show in kept[:5]:
        count, quality = min(rng.randint(4, 7), show.free), rng.randrange(2)
        watched = rng.sample(range(1, count + 1), rng.randint(2, count - 1))
        for episode in range(1, count + 1):
            state.add(Download(show=show.id, episode=episode, quality=quality, percent=100, watched=episode in watched))
    for show in kept[5:]:
        for episode, paused in zip(
            sorted(rng.sample(range(1, 5), 2)), rng.sample((False, show is kept[5]), 2), strict=True
        ):
            state.add(Download(show=show.id, episode=episode, quality=1, paused=paused, percent=rng.randint(2, 35)))
