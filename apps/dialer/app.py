"""The app object, its features and its starting state."""

from datetime import datetime, timedelta
from random import Random

from phoneworld.apps.dialer.content import CONDITIONS, FROM_FRIENDS, RESPONSES, SALES_TALK, make_suspects
from phoneworld.apps.dialer.lines import LINES
from phoneworld.apps.dialer.records import SWITCHES, Forward, Options, PastCall, Response, Spam, SpeedDial, Voicemail
from phoneworld.apps.messages.app import Blocked
from phoneworld.features import MainTabs, Marks, Settings, Tab
from phoneworld.kit.material import SURFACE, TONAL, NavTab, NavTabs
from phoneworld.language import Say
from phoneworld.phone import App, World, fills
from phoneworld.ui import Style
from phoneworld.world import Contact, seed_contacts

dialer = App(
    "dialer",
    Say("电话", "Phone"),
    package="com.google.android.dialer",
    icon="phone",
    color="#12715f",
    content=make_suspects,
    needs=("contacts", "messages"),
    colors={SURFACE: "#edf3f0", TONAL: "#d8e6e0"},
    style=Style(corners=1.15, chips="outlined", switches="large", title_bar="left", tab_bar="pill"),
)
tabs = MainTabs(
    dialer,
    Tab("star", Say("收藏", "Favourites"), "favourites"),
    Tab("clock", Say("最近通话", "Recents"), "home"),
    Tab("account_multiple", Say("联系人", "Contacts"), "everyone"),
    Tab("voicemail", Say("语音信箱", "Voicemail"), "mailbox", lambda view: len(view.state.all(Voicemail, heard=False))),
    look=NavTab,
    bar=NavTabs,
)
blocked = Marks(dialer, table=Blocked, key="phone")
reported = Marks(dialer, table=Spam, key="phone")
preferences = Settings(dialer, Options, SWITCHES)
dialer.setup(seed_contacts)


def unknown_number(rng: Random) -> str:
    """A mobile number with a prefix that no seeded contact has."""
    return f"165{rng.randrange(10**8):08}"


def spoken_seconds(text: Say) -> int:
    return 4 + len(text.en) // 9


def _by_day(world: World, minutes_ago: int) -> datetime:
    """Nobody rings in the small hours, so such a time moves to the evening before."""
    at = world.now - timedelta(minutes=minutes_ago)
    return at - timedelta(hours=10) if at.hour < 8 else at


@dialer.setup
@fills(PastCall, Voicemail)
def seed_calls(world: World) -> None:
    """All are over three hours old, so that a call which a task plants can be the latest."""
    rng, suspects = world.random("dialer.calls"), list(dialer.content(world))
    friends = [person.phone for person in rng.sample(world.state.all(Contact), 9)]
    others = [*(unknown_number(rng) for _ in range(4)), *rng.sample(list(LINES), 2)]
    callers = [*friends, *rng.choices(friends, k=13), *others, *suspects]
    times = [_by_day(world, ago) for ago in rng.sample(range(190, 9000, 7), len(callers))]
    for phone, at in zip(callers, times, strict=True):
        kind = (
            "out"
            if phone in LINES
            else "missed"
            if phone in suspects
            else rng.choice(("in", "out", "in", "out", "missed"))
        )
        world.state.add(PastCall(phone=phone, kind=kind, at=at, seconds=0 if kind == "missed" else rng.randint(8, 900)))
    left = [*zip(friends, rng.sample(FROM_FRIENDS, 6), strict=False), *zip(suspects, SALES_TALK, strict=False)]
    for phone, text in left:
        at = _by_day(world, rng.randrange(193, 9000, 7))
        world.state.add(PastCall(phone=phone, kind="missed", at=at))
        world.state.add(
            Voicemail(phone=phone, text=world.tr(text), at=at, seconds=spoken_seconds(text), heard=rng.random() < 0.7)
        )


@dialer.setup
@fills(Options, SpeedDial, Forward, Response)
def seed_options(world: World) -> None:
    rng = world.random("dialer.options")
    private, waiting, tones, vibrate = (rng.random() < 0.5 for _ in range(4))
    world.state.add(Options(id=0, block_private=private, waiting=waiting, tones=tones, vibrate=vibrate))
    taken = dict(zip(rng.sample(range(2, 10), 3), rng.sample(world.state.all(Contact), 3), strict=True))
    for key in range(2, 10):
        world.state.add(SpeedDial(id=key, key=key, phone=taken[key].phone if key in taken else ""))
    for when in range(len(CONDITIONS)):
        world.state.add(Forward(id=when, when=when))
    for text in RESPONSES:
        world.state.add(Response(text=world.tr(text)))
