"""A verl agent loop that keeps one phone for a whole episode. The stock tool loop makes a tool anew at each call."""

from asyncio import to_thread
from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any
from uuid import uuid4

from phoneworld.dialects import Message
from phoneworld.integrations.chat_episode import ChatEpisode, chat_env
from phoneworld.integrations.libraries import import_trainer


def agent_loop(phone: Mapping[str, Any] | None = None, **arguments: Any) -> Any:
    """The `_target_` in verl's file of agent loops. `phone` holds the arguments of `chat_env`."""
    return _loop_class()(phone or {}, **arguments)


@cache
def _loop_class() -> type:
    verl = import_trainer("verl.experimental.agent_loop.agent_loop", "verl")

    class PhoneWorldLoop(verl.AgentLoopBase):  # type: ignore[name-defined,misc]
        def __init__(self, phone: Mapping[str, Any], **arguments: Any) -> None:
            super().__init__(**arguments)
            self._phone = phone

        async def run(self, sampling_params: dict[str, Any], **row: Any) -> Any:
            self._assert_mm_supported(True)
            with await to_thread(chat_env, **self._phone) as env:
                episode = await to_thread(ChatEpisode, env, row)
                return verl.AgentLoopOutput(**await play(self, episode, sampling_params))

    return PhoneWorldLoop


async def play(loop: Any, episode: ChatEpisode, sampling: Mapping[str, Any]) -> dict[str, Any]:
    """The fields of an `AgentLoopOutput`. Replies keep the ids that were sampled, and only they are unmasked."""
    budget, request = loop.rollout_config.response_length, uuid4().hex
    images = _images(episode.messages)
    tokens = prompt = await loop.ct_build_initial_tokens(episode.messages, images=images)
    mask: list[int] = []
    log_probs: list[float] | None = None
    extra: dict[str, Any] = {}
    while True:
        room = budget - len(mask)
        reply = await loop.server_manager.generate(
            request_id=request,
            prompt_ids=tokens,
            sampling_params={**sampling, "max_tokens": room},
            image_data=images,
            mm_processor_kwargs=loop.mm_processor_kwargs,
        )
        # Of the versions of the weights that replied, verl wants the first and the last.
        extra = reply.extra_fields | {key: extra[key] for key in extra.keys() & {"min_global_steps"}}
        if reply.log_probs:
            log_probs = log_probs or []
        merged, mask, log_probs = await loop.ct_merge_assistant_token(
            tokens, reply.token_ids, mask, log_probs, assistant_logprobs=reply.log_probs or None
        )
        tokens = merged.token_ids
        await to_thread(episode.step, loop.tokenizer.decode(reply.token_ids, skip_special_tokens=True))
        if episode.done:
            break
        chat = episode.messages
        merged, longer_mask, longer_log_probs = await loop.ct_merge_context_msg(
            chat[:-1], chat, tokens, mask, log_probs
        )
        # A screen is added whole or not at all: part of an image's tokens would not match its pixels.
        if len(longer_mask) >= budget:
            break
        tokens, mask, log_probs, images = merged.token_ids, longer_mask, longer_log_probs, _images(chat)
    return {
        "prompt_ids": prompt,
        "response_ids": tokens[len(prompt) :],
        "response_mask": mask,
        "response_logprobs": log_probs,
        "multi_modal_data": {"images": images},
        "mm_processor_kwargs": loop.mm_processor_kwargs,
        "reward_score": episode.score,
        "num_turns": 2 * episode.steps,
        "metrics": {},
        "extra_fields": extra | {"reward_extra_info": episode.metrics},
    }


def _images(messages: Sequence[Message]) -> list[Any]:
    return [part["image"] for turn in messages for part in turn["content"] if part["type"] == "image"]
