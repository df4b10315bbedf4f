"""The #topics# and @mentions in a typed text."""

import re
from typing import NamedTuple

from phoneworld.apps.weibo.content import NAMES

_USERS = {spelling.lower(): id for id, name in enumerate(NAMES) for spelling in name}
# Longest first, since one name may start with another.
_TOKEN = rf"[#＃]([^#＃\n]+)[#＃]|[@＠]((?ai:{'|'.join(sorted(_USERS, key=len, reverse=True))}))"


class Markup(NamedTuple):
    words: str
    topics: tuple[str, ...]
    mentions: tuple[int, ...]


def parse(text: str) -> Markup:
    found = re.findall(_TOKEN, text)
    topics = dict.fromkeys(topic.strip() for topic, _ in found if topic.strip())
    mentions = dict.fromkeys(_USERS[name.lower()] for _, name in found if name)
    return Markup(" ".join(re.sub(_TOKEN, " ", text).split()), tuple(topics), tuple(mentions))


def sentence(text: str) -> str:
    """The text without the topics and mentions at its ends, which are drawn as links."""
    return re.sub(rf"^(?:(?:{_TOKEN})\s*)+|(?:\s*(?:{_TOKEN}))+$", "", text)
