"""Chat messages, whose text never holds a token that a model would take for an image or the end of a turn."""

import re
from typing import Any, TypedDict

from PIL import Image

# The bracket that opens a control token. Those that mark a box or a point are ordinary parts of a reply.
_CONTROL_TOKEN = re.compile(
    r"<(?=[|｜](?!(?:box|point|quad|object_ref)_(?:start|end)\||(?:begin|end)_of_box\|)[\w▁]{1,40}[|｜]?>"
    r"|/?(?:[\w-]{0,30}[_-])?(?:image|img|video|audio|vision)(?:[_-]\w{0,30}|\d{1,3})?\|?>"
    r"|(?:start|end)_of_(?:turn|utterance)>|turn\|>)"
    r"|\[(?=IMG(?:_BREAK|_END)?\])",
    re.IGNORECASE,
)


class Message(TypedDict):
    """One chat message, in the form that transformers' chat templates take. `role` is system, user or assistant."""

    role: str
    content: list[dict[str, Any]]
    """Parts: `{"type": "text", "text": str}` or `{"type": "image", "image": a PIL image}`."""


def plain_text(text: str) -> str:
    """Returns `text` with a space in each image placeholder or other control token, as in `< |image_pad|>`.

    Tasks, screens, errors and replies may hold any text, and a tokenizer finds such tokens wherever they stand.
    """
    return _CONTROL_TOKEN.sub(r"\g<0> ", text)


def message(role: str, *parts: str | Image.Image | None) -> Message:
    """Returns a chat message from a role and its texts and images, as in `message("user", image, "What is this?")`.

    Empty parts are left out, and an image placeholder in a text is broken by a space.
    """
    content: list[dict[str, Any]] = [
        {"type": "text", "text": plain_text(part)} if isinstance(part, str) else {"type": "image", "image": part}
        for part in parts
        if part
    ]
    return Message(role=role, content=content)
