"""What the capsule's menu does with a mini-app."""

from random import Random

from phoneworld.apps.wechat.app import wechat
from phoneworld.apps.wechat.records import KeptMini
from phoneworld.apps.wechat.screens import minis, sending
from phoneworld.catalog import load_app
from phoneworld.phone import DeepLink, World
from phoneworld.tasks import Tap, Task, template, wording
from phoneworld.tasks.wechat.shared import open_mini, pick_friend, send_to, shared
from phoneworld.verifiers import Inserted


@template(wechat, level=1)
def keep_mini_program(world: World, rng: Random) -> Task:
    """Add a mini-app to the owner's own."""
    app = load_app(rng.choice(wechat.needs))
    return Task(
        instruction=wording(
            rng,
            ("在微信里把“{app}”添加到我的小程序", "In WeChat, add {app} to My Mini Programs"),
            ("“{app}”我常用，加到微信的“我的小程序”里", "I use {app} a lot. Put it in WeChat's My Mini Programs"),
            app=app.name,
        ),
        verifier=Inserted(KeptMini, app=app.id),
        solution=[*open_mini(app), Tap(DeepLink("wechat", "mini_menu", app.id)), Tap(minis.keep_mini)],
    )


@template(wechat, level=2, split="test")
def share_mini_program(world: World, rng: Random) -> Task:
    """Send a friend a mini-app's card."""
    app, friend = load_app(rng.choice(wechat.needs)), pick_friend(world, rng)
    return Task(
        instruction=wording(
            rng,
            ("把微信小程序“{app}”转发给{who}", "Send the WeChat mini program {app} to {who}"),
            (
                "{who}想用“{app}”，在微信里把这个小程序分享过去",
                "{who} wants to try {app}. Share that mini program with them on WeChat",
            ),
            app=app.name,
            who=friend.name,
        ),
        verifier=shared(friend.id, app.id, "home"),
        solution=[
            *open_mini(app),
            Tap(DeepLink("wechat", "mini_menu", app.id)),
            Tap(sending.receive_share),
            *send_to(world, friend.id),
        ],
    )
