"""Widgets that the screens for flights, hotels and orders share."""

from phoneworld.apps.ctrip.app import BLUE, HEADER
from phoneworld.kit import IconButton, TitleBar
from phoneworld.kit.colors import ACCENT, WHITE
from phoneworld.language import Say, Words
from phoneworld.phone import Handler, Share
from phoneworld.ui import Emoji, Gradient, Row, Text, Widget


def Banner(slogan: Words, picture: str) -> Widget:
    words = Text(slogan, 22, WHITE, True, flex=1)
    return Row(words, Emoji(picture, 64), pad=(22, 8, 22, 18), bg=Gradient(BLUE, HEADER.end))


def TabTitle(title: Words) -> Widget:
    return TitleBar(title, bg=ACCENT, ink=WHITE, back=False)


def ShareButton(title: Words, opens: Handler) -> Widget:
    return IconButton("share_variant_outline", Say("分享", "Share"), Share(title, opens), WHITE)
