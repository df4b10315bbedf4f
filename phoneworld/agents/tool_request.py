"""A chat with tools and their results, as the fields of an OpenAI-style request."""

import json
from base64 import b64encode
from collections import deque
from collections.abc import Sequence
from itertools import count
from typing import Any, cast

import numpy as np

from phoneworld.dialects import Message
from phoneworld.dialects.trl_chat import ToolMessage, with_calls_apart
from phoneworld.recording.writer import encode_image


def tool_messages(messages: Sequence[Message]) -> list[dict[str, Any]]:
    """Servers want each call apart from its reply's text, with an id that its result repeats."""
    wire: list[dict[str, Any]] = []
    numbers, unanswered = count(1), deque[str]()
    for turn in cast(Sequence[ToolMessage], messages):
        if turn["role"] == "assistant" and "tool_calls" not in turn:
            turn = with_calls_apart(turn["content"][0]["text"])
        sent = {"role": turn["role"], "content": _content(turn["content"])}
        if calls := [_call(call["function"], next(numbers)) for call in turn.get("tool_calls", ())]:
            unanswered = deque(call["id"] for call in calls)
            sent |= {"content": sent["content"] or None, "tool_calls": calls}
        elif turn["role"] == "tool":
            sent |= {"name": turn["name"], "tool_call_id": unanswered.popleft() if unanswered else ""}
        wire.append(sent)
    return wire


def _call(function: dict[str, Any], number: int) -> dict[str, Any]:
    # JSON can spell half of a surrogate pair, which could not be sent. Some templates want ids of nine characters.
    name = function["name"].encode(errors="replace").decode()
    arguments = json.dumps(function["arguments"], ensure_ascii=False).encode(errors="replace").decode()
    return {"id": f"{number:09}", "type": "function", "function": {"name": name, "arguments": arguments}}


def _content(parts: Sequence[dict[str, Any]]) -> Any:
    if all("text" in part for part in parts):
        return "".join(part["text"] for part in parts)
    return [_image(part["image"]) if "image" in part else part for part in parts]


def _image(image: Any) -> dict[str, Any]:
    """PNG, since TRL trains on the pixels themselves."""
    data = b64encode(encode_image(np.asarray(image), "png")).decode()
    return {"type": "image_url", "image_url": {"url": f"data:image/png;base64,{data}"}}
