"""Keeping and sharing a mini-app, from the menu in its title bar."""

from random import Random
from typing import Any

from phoneworld.apps.clinic import clinic
from phoneworld.apps.parcel import parcel
from phoneworld.apps.tableorder import tableorder
from phoneworld.apps.wechat.app import wechat
from phoneworld.apps.wechat.screens import minis, sending
from phoneworld.phone import App, DeepLink, World
from phoneworld.tasks import Tap, Task, template
from phoneworld.tasks import families as do
from phoneworld.tasks.wechat.shared import open_mini, pick_friend, send_to, shared

MINI_APPS: tuple[App[Any], ...] = (tableorder, clinic, parcel)


def _mini_menu(world: World, rng: Random) -> do.Target[App[Any]]:
    """A mini-app, with the route to the menu in its title bar. `{app}` is its name."""
    app = rng.choice(MINI_APPS)
    return do.Target(world, rng, app, [*open_mini(app), Tap(DeepLink("wechat", "mini_menu", app.id))], app=app.name)


@template(wechat, level=1)
def keep_mini_program(world: World, rng: Random) -> Task:
    """Add a mini-app to the owner's own."""
    return do.mark(
        minis.my_minis,
        _mini_menu(world, rng),
        ("在微信里把“{app}”添加到我的小程序", "In WeChat, add {app} to My Mini Programs"),
        ("“{app}”我常用，加到微信的“我的小程序”里", "I use {app} a lot. Put it in WeChat's My Mini Programs"),
        (
            "每次找“{app}”都很麻烦，把它放进微信的“我的小程序”",
            "I keep having to hunt for {app} in WeChat. Keep it in My Mini Programs",
        ),
        by=[Tap(minis.toggle_my_mini)],
    )


@template(wechat, level=2, split="test")
def share_mini_program(world: World, rng: Random) -> Task:
    """Send a friend a mini-app's card."""
    menu, friend = _mini_menu(world, rng), pick_friend(world, rng)
    return menu.task(
        [
            ("把微信小程序“{app}”转发给{who}", "Send the WeChat mini program {app} to {who}"),
            (
                "{who}想用“{app}”，在微信里把这个小程序分享过去",
                "{who} wants to try {app}. Share that mini program with them on WeChat",
            ),
            (
                "微信里“{app}”这个小程序挺好用，推荐给{who}，转发一下",
                "The WeChat mini program {app} is handy. Forward it to {who}",
            ),
        ],
        shared(friend.id, menu.key, "home"),
        Tap(sending.receive_share),
        *send_to(world, friend.id),
        who=friend.name,
    )
