"""Any OpenAI-compatible server, through the official client, which also retries with back-off."""

import base64
import json
import re
import threading
import time
from collections.abc import Callable, Sequence
from functools import cached_property
from io import BytesIO
from typing import Any

from PIL import Image

from phoneworld.agents.api_key import ApiKey, base_url
from phoneworld.agents.interface import ContextOverflow, EndpointFault
from phoneworld.agents.models import ModelOptions
from phoneworld.dialects import Message
from phoneworld.dialects.chat import Completion
from phoneworld.errors import InputError, import_extra

JPEG_QUALITY = 90
# Servers share no code for a prompt that is too long, only words like these.
_TOO_LONG = re.compile(
    r"context[ _](?:length|window|size|limit)|max(?:imum|_)[ _]?(?:model|prompt|sequence|input)[ _]len"
    r"|(?:prompt|input|request|messages?)\b[^.]{0,40}too (?:long|large)|too many (?:input )?(?:tokens|images)"
    r"|exceed\w*[^.]{0,40}(?:token|image)s?\b|range of input length|at most \d+ image|max_new_tokens` must be <="
    r"|(?:上下文|输入|prompt).{0,20}(?:超长|过长|超[过出])",
    re.IGNORECASE,
)


class Endpoint:
    def __init__(self, url: str, options: ModelOptions) -> None:
        self._openai = import_extra("openai", "agents")
        self._url = base_url(url)
        self._options = options
        self._key = ApiKey(self._url, options.key_env)
        self._client = self._openai.OpenAI(
            base_url=self._url,
            api_key=self._key.value or "EMPTY",
            timeout=options.timeout,
            max_retries=options.retries,
            http_client=self._openai.DefaultHttpxClient(event_hooks={"request": [self._key.withhold]}),
        )
        self._slots = threading.BoundedSemaphore(options.concurrency)
        self._limit_field = "max_tokens"

    @cached_property
    def name(self) -> str:
        if self._options.name:
            return self._options.name
        listing = self._request(self._client.models.with_raw_response.list)
        try:
            names = [str(model["id"]) for model in listing["data"]]
        except (LookupError, TypeError):
            names = []
        if len(names) != 1:
            raise InputError(
                f"name the model with --model; the endpoint lists {', '.join(names[:20]) or 'none'}", self._url
            )
        return names[0]

    def complete(self, messages: Sequence[Message]) -> Completion:
        wire = [_on_the_wire(message) for message in messages]
        with self._slots:
            start = time.perf_counter()
            body = self._chat(wire)
            seconds = time.perf_counter() - start
        try:
            usage = body.get("usage") or {}
            tokens = int(usage.get("prompt_tokens") or 0), int(usage.get("completion_tokens") or 0)
            return Completion(_raw_reply(body["choices"][0]["message"]), *tokens, seconds)
        except (LookupError, TypeError, AttributeError, ValueError):
            raise self._fault(f"the answer is not a chat completion: {json.dumps(body)}") from None

    def _chat(self, messages: list[dict[str, Any]]) -> Any:
        limit_field = self._limit_field
        try:
            return self._request(
                self._client.chat.completions.with_raw_response.create,
                model=self.name,
                messages=messages,
                temperature=self._options.temperature,
                extra_body={limit_field: self._options.max_tokens} | json.loads(self._options.extra_body or "{}"),
            )
        except EndpointFault as fault:
            # Every open server knows the old name of the limit, and some hosted models know only the new one.
            if limit_field != "max_tokens" or "max_completion_tokens' instead" not in str(fault):
                raise
        self._limit_field = "max_completion_tokens"
        return self._chat(messages)

    def _request(self, send: Callable[..., Any], **fields: Any) -> Any:
        try:
            return json.loads(send(**fields).content)
        except self._openai.APIStatusError as error:
            hint = f" ({self._key.hint})" if error.status_code in (401, 403) else ""
            fault = self._fault(f"HTTP {error.status_code}{hint}: {error.response.text}")
            # 429 also speaks of too many tokens, but for a minute and not for a prompt.
            too_long = error.status_code in (400, 422, 500) and _TOO_LONG.search(error.response.text[:2000])
            raise (ContextOverflow(str(fault)) if too_long or error.status_code == 413 else fault) from None
        except self._openai.APITimeoutError:
            raise self._fault(f"no answer within {self._options.timeout:g} s") from None
        except self._openai.APIConnectionError as error:
            raise self._fault(f"cannot connect ({error.__cause__ or error})") from None
        except (ValueError, RecursionError):
            raise self._fault("the answer is not JSON; is this an OpenAI-compatible endpoint?") from None

    def _fault(self, reason: str) -> EndpointFault:
        # Some servers quote the key that they refuse.
        reason = reason.replace(self._key.value, "[key]") if self._key.value else reason
        return EndpointFault(f"{self._url}: {reason[:500]}")


def _on_the_wire(message: Message) -> dict[str, Any]:
    parts = message["content"]
    if all(part["type"] == "text" for part in parts):
        return {"role": message["role"], "content": "".join(part["text"] for part in parts)}
    return {"role": message["role"], "content": [_image_part(p["image"]) if "image" in p else p for p in parts]}


def _image_part(image: Image.Image) -> dict[str, Any]:
    data = BytesIO()
    image.save(data, "JPEG", quality=JPEG_QUALITY)
    url = f"data:image/jpeg;base64,{base64.b64encode(data.getvalue()).decode()}"
    return {"type": "image_url", "image_url": {"url": url}}


def _raw_reply(message: dict[str, Any]) -> str:
    """Puts back together what a server's reasoning and tool parsers took apart."""
    content = message.get("content") or ""
    if isinstance(content, list):
        content = "".join(part.get("text", "") for part in content)
    for call in message.get("tool_calls") or ():
        name, arguments = call["function"]["name"], call["function"].get("arguments") or "{}"
        arguments = arguments if isinstance(arguments, str) else json.dumps(arguments, ensure_ascii=False)
        content += f'<tool_call>{{"name": {json.dumps(name)}, "arguments": {arguments}}}</tool_call>'
    reasoning = message.get("reasoning_content") or message.get("reasoning") or ""
    # A model that never closes its thinking has its whole reply filed as reasoning.
    return "".join([f"<think>{reasoning}</think>", content] if reasoning and content else [reasoning, content])
