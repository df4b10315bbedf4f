"""Keeping the account in order: elder mode, signed-in devices, and clearing favourites."""

from operator import attrgetter
from random import Random

from phoneworld.apps.meituan.app import meituan
from phoneworld.apps.meituan.features import favourites
from phoneworld.apps.meituan.records import ElderMode, Favourite, SignedOut
from phoneworld.apps.meituan.screens import elder, saved, security, settings
from phoneworld.phone import Do, Go, World
from phoneworld.tasks import Move, Tap, Task, template, wording
from phoneworld.tasks.meituan.account import OPEN_ME
from phoneworld.verifiers import AllOf, Deleted, Inserted, OnScreen

OPEN_SETTINGS = (OPEN_ME, Tap(settings.settings))
OPEN_FAVOURITES = (OPEN_ME, Tap(saved.favourites))
DELETE_SHOWN = (Tap(saved.set_editing), Tap(saved.tick_all), Tap(saved.confirm_unsave), Tap(saved.delete_ticked))


@template(meituan, level=1)
def turn_on_elder_mode(world: World, rng: Random) -> Task:
    """Switch to the mode with large type."""
    return Task(
        instruction=wording(
            rng,
            ("把美团切换成长辈版", "Switch Meituan to elder mode"),
            (
                "我妈嫌美团字太小，帮她换成给老人用的那个版本",
                "Mum finds Meituan's print too small. Put it on the version for older people",
            ),
            ("美团有没有大字的长辈模式？有就打开", "If Meituan has a large-type mode for seniors, turn it on"),
        ),
        verifier=Inserted(ElderMode),
        solution=[*OPEN_SETTINGS, Tap(elder.elder_mode), Tap(elder.switch)],
        milestones=(OnScreen(elder.elder_mode),),
    )


@template(meituan, level=1)
def turn_off_elder_mode(world: World, rng: Random) -> Task:
    """Leave the mode with large type."""
    return Task(
        instruction=wording(
            rng,
            ("关掉美团的长辈版", "Turn off Meituan's elder mode"),
            (
                "美团首页的字突然变得好大，帮我换回原来的版本",
                "Meituan's home page has gone all big. Put it back to the usual version",
            ),
            ("爷爷用完手机了，把美团改回标准版", "Grandad is done with my phone, so take Meituan out of elder mode"),
        ),
        verifier=Deleted(world.state.add(ElderMode(id=0, since=world.now))),
        solution=[Tap(elder.elder_mode), Tap(elder.switch)],
    )


@template(meituan, level=2)
def sign_out_stale_device(world: World, rng: Random) -> Task:
    """Sign out the device that has gone unused the longest."""
    device = min(security.other_devices(world), key=attrgetter("last_used"))
    return Task(
        instruction=wording(
            rng,
            ("把最久没用的那台登录设备下线", "Sign out the device that I have not used for the longest"),
            (
                "看看我的美团账号都登在哪些设备上，把最久没用过的那个踢掉",
                "See which devices my Meituan account is on, and kick off the one that has been idle longest",
            ),
            (
                "登录设备太多了，最近使用时间最早的那台让它下线，别的留着",
                "Too many devices are signed in. Drop the one last used longest ago, and keep the rest",
            ),
        ),
        verifier=Inserted(SignedOut, device=device.id),
        solution=[
            *OPEN_SETTINGS,
            Tap(security.account_security),
            Tap(security.signed_in_devices),
            Tap(Go(security.confirm_sign_out, device.id)),
            Tap(security.sign_out),
        ],
        milestones=(OnScreen(security.signed_in_devices),),
    )


def _save_places(world: World, rng: Random) -> None:
    everything = meituan.content(world)
    favourites["hotel"].add(world, *(hotel.id for hotel in rng.sample(everything.hotels, rng.randint(1, 2))))
    favourites["sight"].add(world, *(sight.id for sight in rng.sample(everything.sights, rng.randint(2, 4))))


@template(meituan, level=3)
def clear_favourites(world: World, rng: Random) -> Task:
    """Remove every favourite, on each tab that has some."""
    _save_places(world, rng)
    moves: list[Move] = [*OPEN_FAVOURITES, *DELETE_SHOWN, Tap(Do(saved.show_kind, "deal")), *DELETE_SHOWN]
    return Task(
        instruction=wording(
            rng,
            ("清空我的收藏，哪一类都不留", "Clear my favourites, of every kind"),
            ("收藏夹太乱了，里面的东西全删了吧", "My favourites are a mess. Just delete everything in there"),
            ("把我收藏过的所有东西都取消收藏", "Unsave everything that I have ever saved"),
        ),
        verifier=AllOf(*map(Deleted, world.state.all(Favourite))),
        solution=moves,
    )


@template(meituan, level=2)
def clear_saved_service(world: World, rng: Random) -> Task:
    """Remove the favourites of one service, and keep the others."""
    _save_places(world, rng)
    kind = rng.choice(("hotel", "sight"))
    name = saved.SERVICES[kind]
    return Task(
        instruction=wording(
            rng,
            ("把收藏里的{kind}都删掉，别的留着", "Remove all the {kind} from my favourites, and keep the rest"),
            ("不出去玩了，收藏的{kind}全部取消收藏", "The trip is off, so unsave all the {kind} that I saved"),
            ("收藏的商户里只清掉{kind}这一类", "Among my saved places, clear out just the {kind}"),
            kind=name._replace(en=name.en.lower()),
        ),
        verifier=AllOf(*map(Deleted, world.state.all(Favourite, kind=kind))),
        solution=[*OPEN_FAVOURITES, *map(Tap, saved.services.choosing(kind)), *DELETE_SHOWN],
    )
