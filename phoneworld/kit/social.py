"""Reviews and chat."""

from collections.abc import Sequence

from phoneworld.kit.basics import DIVIDER, Button, Note, Stars
from phoneworld.kit.choices import selected
from phoneworld.kit.colors import ACCENT, ACCENT_INK, INK, ON_ACCENT, PAPER, SLATE, WHITE
from phoneworld.kit.fields import Field
from phoneworld.kit.pictures import Avatar
from phoneworld.language import Say, Words, join
from phoneworld.phone import Context, Copy, Handler, View
from phoneworld.ui import Column, Icon, List, Row, Spacer, Text, Widget
from phoneworld.ui.scrolling import END

DRAFT = "message"
"""The key of the chat field."""


def Review(
    avatar: str,
    author: Words,
    stars: int,
    when: Words,
    text: Words,
    about: Words = "",
    reply: Words | None = None,
    pictures: Sequence[Widget] = (),
) -> Widget:
    """A row for one review. `avatar` is an emoji, `about` says what was bought, and `reply` is the seller's answer.

    `pictures` go in a row under the text.
    """
    heading = Row(
        Avatar(avatar, 32, of=author),
        Column(Text(author, 13, bold=True), Row(Stars(stars, 12)), flex=1),
        Note(when),
        gap=8,
    )
    answer = (
        Row(Text(join(Say("商家回复：", "Reply: "), reply, by=""), 12, SLATE, lines=3), pad=8, bg=PAPER, radius=6)
        if reply
        else None
    )
    return Column(
        heading,
        Text(text, 13.5, lines=6) if text else None,
        Row(*pictures, gap=6) if pictures else None,
        Note(about) if about else None,
        answer,
        Spacer(2),
        DIVIDER,
        gap=7,
        pad=(12, 12, 12, 0),
    )


def Bubble(text: str, mine: bool, avatar: Widget) -> Widget:
    """One chat message beside `avatar`, on the right if it is `mine`. A long press copies it."""
    radius = (12, 3, 12, 12) if mine else (3, 12, 12, 12)
    bubble = Row(
        Text(text, 14.5, ON_ACCENT if mine else INK, lines=40),
        pad=(11, 9),
        bg=ACCENT if mine else WHITE,
        radius=radius,
        on_long_press=Copy(text),
    )
    side = Row(bubble, flex=1, justify="end" if mine else "start")
    return Row(*((Spacer(36), side, avatar) if mine else (avatar, side, Spacer(36))), gap=8, pad=(12, 6), align="start")


def Conversation(bubbles: Sequence[Widget]) -> Widget:
    """A list of bubbles. It opens at its end, and goes there again when a message arrives."""
    return List(Spacer(4), *bubbles, key=f"chat:{len(bubbles)}", start=END)


def Composer(view: View, on_send: Handler) -> Widget:
    """The field and send button at the foot of a chat. The effect of `on_send` reads the text with `take_draft`."""
    field = Row(
        Field(view, DRAFT, Say("输入消息…", "Message…"), on_submit=on_send, limit=500, h=36),
        flex=1,
        pad=(12, 0, 4, 0),
        bg=PAPER,
        radius=18,
    )
    send = Button(Say("发送", "Send"), on_send, h=32, enabled=bool(view.get(DRAFT, "").strip()))
    return Row(field, send, gap=8, pad=(10, 8), bg=WHITE)


def take_draft(ctx: Context) -> str:
    """What was typed in the `Composer`, which is now empty again."""
    text = ctx.get(DRAFT, "").strip()
    ctx.set(**{DRAFT: ""})
    return text


def CountButton(
    icon: str, name: Words, count: Words, on_tap: Handler, on: bool = False, size: float = 22, upright: bool = False
) -> Widget:
    """An icon, filled when `on` and otherwise `<icon>_outline`, with a count beside it or, if `upright`, under it."""
    face = Icon(icon if on else f"{icon}_outline", size, ACCENT_INK if on else SLATE)
    box = Column if upright else Row
    words = Text(count, 12, SLATE) if count else None
    return box(face, words, flex=upright, gap=3, pad=4, align="center", on_tap=on_tap, label=name, flags=selected(on))
