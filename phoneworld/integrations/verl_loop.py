"""A verl agent loop that keeps one phone for a whole episode. The stock tool loop makes a tool anew at each call."""

import logging
from asyncio import to_thread
from collections.abc import Mapping, Sequence
from dataclasses import fields
from functools import cache
from typing import Any
from uuid import uuid4

from phoneworld.agents.model_agent import decide
from phoneworld.agents.observations import with_phone_state
from phoneworld.dialects import Conversation, Dialect, Message, get_dialect
from phoneworld.errors import InputError, MachineryFault
from phoneworld.integrations.chat_episode import ChatEpisode, chat_env
from phoneworld.integrations.libraries import import_trainer
from phoneworld.integrations.row_episode import RowEpisode
from phoneworld.registration import make
from phoneworld.wrappers import TextActions

SAMPLES = ("steps", "episode")
NOMINAL_STEPS, NOMINAL_TOKENS = 10, 1000
"""Every episode weighs as much as one of this size, so that verl's loss keeps its usual scale."""

log = logging.getLogger("phoneworld")


def agent_loop(
    phone: Mapping[str, Any] | None = None, samples: str | None = None, outcomes: str | None = None, **arguments: Any
) -> Any:
    """The `_target_` in verl's file of agent loops. `phone` holds `app`, `dialect`, and the options of both.

    `samples` is "steps" for a sample a step, or "episode" for one sequence with every screenshot. By default it is
    "steps" wherever verl can train on them. Training episodes are added to the file `outcomes`, for `episode_rows`.
    """
    if samples not in (None, *SAMPLES):
        raise InputError(f"samples is {' or '.join(SAMPLES)}, not {samples!r:.40}")
    return _loop_class()(phone or {}, samples, outcomes, **arguments)


@cache
def _loop_class() -> type:
    verl = import_trainer("verl.experimental.agent_loop.agent_loop", "verl")
    torch = import_trainer("torch", "torch")

    class StepOutput(verl.AgentLoopOutput):  # type: ignore[name-defined,misc]
        weight: float | None = None

        def as_dict(self) -> dict[str, Any]:
            columns: dict[str, Any] = super().as_dict()
            if (weight := columns.pop("weight", None)) is not None:
                # verl's policy losses multiply by this column. One value a row also suits the rows that verl pads with.
                columns["rollout_is_weights"] = torch.tensor([weight])
            return columns

    class PhoneWorldLoop(verl.AgentLoopBase):  # type: ignore[name-defined,misc]
        def __init__(self, phone: Mapping[str, Any], samples: str | None, outcomes: str | None, **rest: Any) -> None:
            super().__init__(**rest)
            self._phone, self._samples, self._outcomes = phone, samples, outcomes

        async def run(self, sampling_params: dict[str, Any], **row: Any) -> Any:
            self._assert_mm_supported(True)
            if not _takes_steps(self._samples, self.config, row):
                with await to_thread(chat_env, **self._phone) as env:
                    chat = await to_thread(ChatEpisode, env, row)
                    whole = await play(self, chat, sampling_params)
                if self._outcomes:
                    await to_thread(chat.record, self._outcomes)
                return verl.AgentLoopOutput(**whole)
            try:
                with await to_thread(step_env, **self._phone) as env:
                    episode = await to_thread(RowEpisode, env.env, row, env.dialect)
                    steps = await play_steps(self, episode, env, sampling_params)
            except MachineryFault as fault:
                log.warning("an episode of %s was dropped, not scored: %s", row.get("task"), fault)
                return []
            if self._outcomes:
                await to_thread(episode.record, self._outcomes)
            weights = step_weights([len(step["response_ids"]) for step in steps], self.config)
            return [StepOutput(**step, weight=weight) for step, weight in zip(steps, weights, strict=True)]

    return PhoneWorldLoop


def step_env(app: str = "meituan", dialect: str = "qwen3.5", **options: Any) -> TextActions:
    """The dialect keeps its own history unless told otherwise, as in `phoneworld eval`."""
    speech = get_dialect(dialect, **{field.name: options.pop(field.name, None) for field in fields(Dialect)})
    # Settings come through OmegaConf, whose lists are of a class of its own.
    plain = {k: list(v) if isinstance(v, Sequence) and not isinstance(v, str) else v for k, v in options.items()}
    return TextActions(make(app, **plain), speech)


async def play_steps(
    loop: Any, episode: RowEpisode, env: TextActions, sampling: Mapping[str, Any]
) -> list[dict[str, Any]]:
    """The fields of an `AgentLoopOutput` for each step that the model took, with the prompt that `eval` builds."""
    conversation, limits, request = Conversation(env.dialect), loop.rollout_config, uuid4().hex
    given, steps, overflow = list(episode.lead_in), [], False
    while not episode.done:
        await to_thread(conversation.observe, with_phone_state(episode.observation, env), episode.info["error"])
        if given:
            decision = given.pop(0)
        else:
            images = _images(messages := conversation.messages())
            prompt = await to_thread(loop.continuous_token_builder.build_initial_tokens, messages, images=images)
            if overflow := len(prompt) > limits.prompt_length:
                reason = f"a prompt has {len(prompt):,} tokens, and data.max_prompt_length is {limits.prompt_length:,}"
                if not episode.steps:
                    raise InputError(f"no episode can start: {reason}")
                _warn_of_overflow(episode, reason)
                break
            reply = await _generate(loop, request, prompt, images, sampling, limits.response_length)
            if not reply.token_ids:
                raise MachineryFault("the inference server gave no reply")
            steps.append(
                {
                    "prompt_ids": prompt,
                    "response_ids": reply.token_ids,
                    "response_mask": [1] * len(reply.token_ids),
                    "response_logprobs": reply.log_probs or None,
                    "multi_modal_data": {"images": images},
                    "extra_fields": reply.extra_fields,
                }
            )
            text = loop.tokenizer.decode(reply.token_ids, skip_special_tokens=True).strip()
            cut_off = len(reply.token_ids) >= limits.response_length
            cut_off &= reply.token_ids[-1] != loop.tokenizer.eos_token_id
            decision = decide(text, env.dialect, episode.observation, cut_off)
        conversation.add_reply(decision.reply)
        await to_thread(episode.step, decision.move)
    return [step | _ending(loop, episode, overflow, step["extra_fields"]) for step in steps]


def step_weights(lengths: Sequence[int], config: Any) -> list[float | None]:
    """verl gives every step its episode's advantage, and counts it as a row. These make all episodes weigh the same."""
    if (config.algorithm.get("rollout_correction") or {}).get("rollout_is"):
        _warn_once("algorithm.rollout_correction.rollout_is replaces the steps' weights, so long episodes weigh more")
        return [None] * len(lengths)
    if config.actor_rollout_ref.actor.loss_agg_mode == "seq-mean-token-mean":
        return [NOMINAL_STEPS * length / sum(lengths) for length in lengths]
    return [NOMINAL_TOKENS / sum(lengths) for _ in lengths]


async def play(loop: Any, episode: ChatEpisode, sampling: Mapping[str, Any]) -> dict[str, Any]:
    """The fields of one `AgentLoopOutput`. Replies keep the ids that were sampled, and only they are unmasked."""
    budget, request = loop.rollout_config.response_length, uuid4().hex
    images = _images(episode.messages)
    tokens = prompt = await loop.ct_build_initial_tokens(episode.messages, images=images)
    mask: list[int] = []
    log_probs: list[float] | None = None
    extra: dict[str, Any] = {}
    while True:
        reply = await _generate(loop, request, tokens, images, sampling, budget - len(mask))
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
            _warn_of_overflow(episode, f"its screens and replies outgrow data.max_response_length, {budget:,}")
            break
        tokens, mask, log_probs, images = merged.token_ids, longer_mask, longer_log_probs, _images(chat)
    return {
        "prompt_ids": prompt,
        "response_ids": tokens[len(prompt) :],
        "response_mask": mask,
        "response_logprobs": log_probs,
        "multi_modal_data": {"images": images},
    } | _ending(loop, episode, not episode.done, extra)


def _takes_steps(samples: str | None, config: Any, row: Mapping[str, Any]) -> bool:
    """Only the V1 trainer, which numbers its sessions, takes a list of samples, and only GRPO scores it as one."""
    is_possible = "session_id" in row and config.algorithm.adv_estimator == "grpo"
    need = "a sample for each step needs trainer.use_v1=true and algorithm.adv_estimator=grpo"
    if samples == "steps" and not is_possible:
        raise InputError(need)
    if samples is None and not is_possible:
        _warn_once(f"{need}, so each episode is one sequence that keeps every screenshot")
    return is_possible and samples != "episode"


async def _generate(
    loop: Any, request: str, prompt: list[int], images: list[Any], sampling: Mapping[str, Any], room: int
) -> Any:
    return await loop.server_manager.generate(
        request_id=request,
        prompt_ids=prompt,
        sampling_params={**sampling, "max_tokens": room},
        image_data=images,
        mm_processor_kwargs=loop.mm_processor_kwargs,
    )


def _ending(loop: Any, episode: RowEpisode, overflow: bool, extra: Mapping[str, Any]) -> dict[str, Any]:
    return {
        "mm_processor_kwargs": loop.mm_processor_kwargs,
        "reward_score": episode.score,
        "num_turns": 2 * episode.steps,
        "metrics": {},
        "extra_fields": {**extra, "reward_extra_info": episode.metrics | {"overflow": float(overflow)}},
    }


def _warn_of_overflow(episode: RowEpisode, reason: str) -> None:
    """verl logs an episode's own figures only in validation."""
    log.warning("overflow ended an episode of %s after %d steps: %s", episode.info["task"], episode.steps, reason)


@cache
def _warn_once(warning: str) -> None:
    log.warning("%s", warning)


def _images(messages: Sequence[Message]) -> list[Any]:
    return [part["image"] for turn in messages for part in turn["content"] if part["type"] == "image"]
