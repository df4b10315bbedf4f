"""What every mini-app gets from its host: the capsule bar and authorisation."""

from collections.abc import Hashable

from phoneworld.apps.wechat.records import Grant
from phoneworld.kit import BackButton, IconButton, TopBar
from phoneworld.kit.colors import INK, WHITE
from phoneworld.language import Say, Words
from phoneworld.phone import Context, DeepLink, Do, Handler, Screen, View
from phoneworld.ui import Row, Spacer, Text, Widget


def close_mini(ctx: Context, app_id: str) -> None:
    ctx.close(*ctx.apps[app_id].screens.values())


def MiniBar(view: View, title: Words, bg: str = WHITE) -> Widget:
    """The title bar of a mini-app's page. On a colour, give the screen `dark=True`."""
    screen, ink = view.entry.screen, INK if bg == WHITE else WHITE
    more = IconButton("dots_horizontal", Say("更多", "More"), DeepLink("wechat", "mini_menu", screen.app.id), size=19)
    close = IconButton(
        "record_circle_outline", Say("关闭小程序", "Close mini program"), Do(close_mini, screen.app.id), size=19
    )
    capsule = Row(
        more, Row(w=0.5, h=18, bg="#cccccc"), close, h=33, gap=4, pad=(5, 0), bg=WHITE, border="#dddddd", radius=16.5
    )
    return TopBar(
        Spacer(10) if screen.name == "home" else BackButton(ink), Text(title, 17, ink, True, flex=1), capsule, bg=bg
    )


def Authorised(scope: str, then: Handler) -> Handler:
    """Follows a `Go` once the owner has let the mini-app know their "nickname" or "phone"."""
    return Do(open_if_granted, scope, then.target, then.args)


def open_if_granted(ctx: Context, scope: str, screen: Screen[...], args: tuple[Hashable, ...]) -> None:
    if ctx.state.find(Grant, app=screen.app.id, scope=scope):
        ctx.go(screen, *args)
    else:
        ctx.run(DeepLink("wechat", "authorise", screen.app.id, scope, screen.name, args))
