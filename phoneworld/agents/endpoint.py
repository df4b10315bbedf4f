"""Any OpenAI-compatible server, through the official client, which also retries with back-off."""

import base64
import json
import logging
import re
import threading
import time
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from typing import Any

from PIL import Image

from phoneworld.agents.api_key import ApiKey, base_url
from phoneworld.agents.interface import ContextOverflow, EndpointFault
from phoneworld.agents.models import ModelOptions
from phoneworld.agents.tool_request import tool_messages
from phoneworld.dialects import Message
from phoneworld.dialects.chat import Completion
from phoneworld.dialects.trl_chat import tools_of
from phoneworld.errors import InputError, import_extra
from phoneworld.storage.jpeg import image_as_jpeg

# Servers share no code for a prompt that is too long, only words like these.
_TOO_LONG = re.compile(
    r"context[ _](?:length|window|size|limit)|max(?:imum|_)[ _]?(?:model|prompt|sequence|input)[ _]len"
    r"|(?:prompt|input|request|messages?)\b[^.]{0,40}too (?:long|large)|too many (?:input )?(?:tokens|images)"
    r"|exceed\w*[^.]{0,40}(?:token|image)s?\b|range of input length|at most \d+ image|max_new_tokens` must be <="
    r"|(?:上下文|输入|prompt).{0,20}(?:超长|过长|超[过出])",
    re.IGNORECASE,
)

# The words with which a server says that a model has no such setting, and not that the value is out of range.
_FIXED = re.compile(
    r"unsupported|not support|only|deprecated|unrecogni[sz]ed|unknown|not (?:allowed|permitted)|fixed"
    r"|must be (?:set to |exactly |equal to )?1(?:\.0)?\b(?!\.\d)|不支持|仅支持|只能",
    re.IGNORECASE,
)
_ERROR_STATUSES = {
    401: re.compile(r"auth|api_key|permission", re.IGNORECASE),
    429: re.compile(r"rate_?limit|resource_exhausted", re.IGNORECASE),
    400: re.compile(r"invalid|bad_?request|unsupported|not_found|content_filter|context_length", re.IGNORECASE),
}


class _Refused(EndpointFault):
    """The server found fault with the request itself."""

    def __init__(self, text: str, reason: str = "") -> None:
        super().__init__(text)
        self.reason = reason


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
            http_client=self._openai.DefaultHttpxClient(
                event_hooks={"request": [self._key.withhold], "response": [_raise_status]}
            ),
        )
        self._slots = threading.BoundedSemaphore(options.concurrency)
        self._refused: frozenset[str] = frozenset()
        """The request fields that this server has turned down."""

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

    def complete(self, messages: Sequence[Message], usual_fields: Mapping[str, Any] | None = None) -> Completion:
        """`usual_fields` are sent unless `--extra-body` has its own value, or the server turns them down."""
        tools = tools_of(messages)
        wire = tool_messages(messages) if tools else [_on_the_wire(message) for message in messages]
        with self._slots:
            start = time.perf_counter()
            body = self._chat(wire, usual_fields or {}, {"tools": tools} if tools else {})
            seconds = time.perf_counter() - start
        try:
            usage = body.get("usage") or {}
            tokens = int(usage.get("prompt_tokens") or 0), int(usage.get("completion_tokens") or 0)
            choice = body["choices"][0]
            cut_off = str(choice.get("finish_reason")).lower() in ("length", "max_tokens", "model_length")
            return Completion(_raw_reply(choice["message"], cut_off), *tokens, seconds, cut_off)
        except (LookupError, TypeError, AttributeError, ValueError):
            raise self._fault(f"the answer is not a chat completion: {json.dumps(body)}") from None

    def _chat(self, messages: list[dict[str, Any]], usual_fields: Mapping[str, Any], needed: dict[str, Any]) -> Any:
        """Asks again without each field of ours that the server turns down. The user's own fields always stay."""
        options, refused, name = self._options, self._refused, self.name
        extra = needed | json.loads(options.extra_body or "{}")
        while True:
            # Every open server knows the old name of the limit, and some hosted models know only the new one.
            limit = "max_completion_tokens" if "max_tokens" in refused else "max_tokens"
            wanted = {**usual_fields, "temperature": options.temperature, limit: options.max_tokens}
            ours = {field: value for field, value in wanted.items() if field not in refused and field not in extra}
            try:
                create = self._client.chat.completions.with_raw_response.create
                body = self._request(create, model=name, messages=messages, extra_body=ours | extra)
                break
            except _Refused as refusal:
                if not (field := next((f for f in ours if _turns_down(refusal.reason, f, ours[f])), None)):
                    raise
                refused |= {field}
        # Only an answer shows that those fields were the fault, since an error may quote the whole request.
        news, self._refused = refused - self._refused, refused | self._refused
        for field in sorted(news - {"max_tokens"}):
            logging.getLogger("phoneworld").warning("%s turns down our %s, so it uses its own", name, field)
        return body

    def _request(self, send: Callable[..., Any], **fields: Any) -> Any:
        try:
            return json.loads(send(**fields).content)
        except self._openai.APIStatusError as error:
            hint = f" ({self._key.hint})" if error.status_code in (401, 403) else ""
            fault = self._fault(f"HTTP {error.status_code}{hint}: {error.response.text}")
            if error.status_code in (400, 422):
                fault = _Refused(str(fault), self._without_key(error.response.text)[:2000])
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
        return EndpointFault(f"{self._url}: {self._without_key(reason)[:500]}")

    def _without_key(self, text: str) -> str:
        """Some servers quote the key that they refuse."""
        return text.replace(self._key.value, "[key]") if self._key.value else text


def _turns_down(reason: str, field: str, value: Any) -> bool:
    if field.startswith("max_"):
        return field == "max_tokens" and "max_completion_tokens" in reason and bool(_FIXED.search(reason))
    # A temperature that the user chose, and that is only out of range, is the user's to mend.
    is_chosen = field == "temperature" and value != ModelOptions.temperature
    return field in reason.lower() and (not is_chosen or bool(_FIXED.search(reason)))


def _on_the_wire(message: Message) -> dict[str, Any]:
    parts = message["content"]
    if all(part["type"] == "text" for part in parts):
        return {"role": message["role"], "content": "".join(part["text"] for part in parts)}
    return {"role": message["role"], "content": [_image_part(p["image"]) if "image" in p else p for p in parts]}


def _image_part(image: Image.Image) -> dict[str, Any]:
    url = f"data:image/jpeg;base64,{base64.b64encode(image_as_jpeg(image)).decode()}"
    return {"type": "image_url", "image_url": {"url": url}}


def _raise_status(response: Any) -> None:
    """A gateway may send an error in the body of an HTTP 200. With its true status, the client retries it as usual."""
    if response.status_code != 200:
        return
    try:
        body = json.loads(response.read())
    except (ValueError, RecursionError):
        return
    if (error := _error_in(body)) is not None:
        response.status_code = _status_of(error)


def _error_in(body: Any) -> Any:
    """None for an answer that reports no error."""
    if not isinstance(body, dict):
        return None
    if isinstance(choices := body.get("choices"), list) and choices and isinstance(choice := choices[0], dict):
        # A provider that fails in mid-reply leaves half of one.
        return choice.get("error") or (body.get("error") or {} if choice.get("finish_reason") == "error" else None)
    is_error = body.get("object") == "error" or ("code" in body and not body.get("data"))
    return body.get("error") or (body if is_error else None)


def _status_of(error: Any) -> int:
    """The HTTP status that an error names or stands for. One that tells nothing is taken for a passing fault."""
    codes = (
        [str(error.get(key)) for key in ("code", "status", "status_code", "type")] if isinstance(error, dict) else []
    )
    if number := next((code for code in codes if re.fullmatch(r"[45][0-9][0-9]", code)), None):
        return int(number)
    named = (status for status, words in _ERROR_STATUSES.items() if words.search(" ".join(codes)))
    return next(named, 400 if _TOO_LONG.search(str(error)[:2000]) else 502)


def _raw_reply(message: dict[str, Any], cut_off: bool) -> str:
    """Puts back together what a server's reasoning and tool parsers took apart."""
    content = message.get("content") or ""
    if isinstance(content, list):
        content = "".join(part.get("text", "") for part in content)
    for call in message.get("tool_calls") or ():
        name, arguments = call["function"]["name"], call["function"].get("arguments") or "{}"
        arguments = arguments if isinstance(arguments, str) else json.dumps(arguments, ensure_ascii=False)
        content += f'<tool_call>{{"name": {json.dumps(name)}, "arguments": {arguments}}}</tool_call>'
    reasoning = message.get("reasoning_content") or message.get("reasoning") or ""
    if reasoning and content:
        return f"<think>{reasoning}</think>{content}"
    # A model that never closes its thinking has its whole reply filed as reasoning. The tag tells drafts from calls.
    may_hold_drafts = reasoning and (cut_off or "<tool_call>" in reasoning)
    return "".join(["<think>" if may_hold_drafts else "", reasoning, content])
