"""Text messages: between people, from services, and login codes."""

from datetime import datetime

from phoneworld.describing import Shown, describe
from phoneworld.language import Words, say
from phoneworld.phone import Context, Notification, Record, World
from phoneworld.world.wallet import reference


class Sms(Record, table="owner.texts", ignore=("at", "read")):
    """A message to or from a person. Whoever sends one also logs it with `Context.log`."""

    phone: str
    mine: bool
    text: str
    at: datetime
    read: bool = True


class ServiceText(Record, table="owner.service_texts", harmless=True):
    """A confirmation or a code from an app. Its arrival is never a side effect."""

    sender: str
    text: str
    at: datetime
    read: bool = False


def send_service_text(ctx: Context, text: Words) -> None:
    """Texts the owner in the name of the app on screen. The Messages app shows it under `service_thread(sender)`."""
    sender, words = ctx.tr(ctx.entry.screen.app.name), ctx.tr(text)
    ctx.state.add(ServiceText(sender=sender, text=words, at=ctx.now))
    if "messages" in ctx.apps:
        ctx.state.add(
            Notification(app="messages", title=sender, text=words, at=ctx.now, screen="service_thread", args=(sender,))
        )


def login_code(world: World, app_id: str) -> str:
    return reference(world, "login", app_id, 6)


def send_login_code(ctx: Context) -> None:
    """An app that calls this names "messages" in its `needs`."""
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
