"""Text messages: between people, from services, and login codes."""

from datetime import datetime

from phoneworld.describing import Shown, describe
from phoneworld.language import Words, say
from phoneworld.phone import Context, Notification, Record, World
from phoneworld.world.wallet import reference


class Sms(Record, table="owner.texts", ignore=("at", "read")):
    """A row for a text message between the owner and the number `phone`. `mine` says that the owner sent it.

    An effect that sends one should also record it with `ctx.log`, so that deleting the message does not hide that it
    was sent.
    """

    phone: str
    mine: bool
    text: str
    at: datetime
    read: bool = True


class ServiceText(Record, table="owner.service_texts", harmless=True):
    """A row for a text message from an app, such as a login code. `send_service_text` adds one.

    `sender` is the app's name. Changes to this table are never side effects.
    """

    sender: str
    text: str
    at: datetime
    read: bool = False


def send_service_text(ctx: Context, text: Words) -> None:
    """Sends the owner a text message from the app on screen, with a notification if Messages is installed."""
    sender, words = ctx.tr(ctx.entry.screen.app.name), ctx.tr(text)
    ctx.state.add(ServiceText(sender=sender, text=words, at=ctx.now))
    if "messages" in ctx.apps:
        ctx.state.add(
            Notification(app="messages", title=sender, text=words, at=ctx.now, screen="service_thread", args=(sender,))
        )


def login_code(world: World, app_id: str) -> str:
    """Returns the six digits that `send_login_code` sends for this app. They stay the same for the whole episode."""
    return reference(world, "login", app_id, 6)


def send_login_code(ctx: Context) -> None:
    """Texts the owner the `login_code` of the app on screen. List "messages" in the app's `needs`, to read it."""
    code = login_code(ctx.world, ctx.entry.screen.app.id)
    send_service_text(
        ctx,
        say(
            "您的验证码是{code}，5分钟内有效，请勿告诉他人。",
            "Your code is {code}. It lasts five minutes. Tell no one.",
            code=code,
        ),
    )


describe(Sms, "text message", by="phone text", phone="with", mine=Shown("", {True: "sent", False: "received"}))
