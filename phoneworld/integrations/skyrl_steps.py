"""A generator for SkyRL that makes a sample of each step, whose prompt is the one that `eval` builds.

SkyRL's trainer takes such samples, with images. Its own generators give either the steps or the images, and only ever
add to a chat.
"""

import time
from functools import cache
from itertools import chain
from typing import Any, cast

from phoneworld.errors import InputError
from phoneworld.integrations.libraries import import_trainer
from phoneworld.integrations.skyrl_env import BY_STEP, EVALUATING, Chat, PhoneChat

_IMAGES = ("pixel_values", "image_grid_thw")


def step_generator(config: Any, client: Any, tokenizer: Any, policy_model_name: str | None = None) -> Any:
    """Returns the generator for a SkyRL experiment's `get_generator`, from its whole config and its inference client.

    The config must have `generator.step_wise_trajectories=true`.
    """
    return _generator_class()(config.generator, config.environment.skyrl_gym, client, tokenizer, policy_model_name)


@cache
def _generator_class() -> type:
    return type("StepGenerator", (_Steps, _skyrl("train.generators").SkyRLVLMGymGenerator), {})


def _skyrl(module: str) -> Any:
    return import_trainer(f"skyrl.{module}", "skyrl")


class _Steps:
    """What differs from SkyRL's vision-language generator, whose attributes these are."""

    generator_cfg: Any
    skyrl_gym_cfg: Any
    inference_engine_client: Any
    tokenizer: Any
    policy_model_name: str | None
    _render_conversation: Any
    _run_in_executor_if_available: Any

    def _validate_cfg(self, config: Any) -> None:
        needed = {"step_wise_trajectories": True, "batched": False, "merge_stepwise_output": False}
        for name, value in needed.items():
            if getattr(config, name) != value:
                raise InputError(f"step_generator needs generator.{name}={str(value).lower()}")
        if config.inference_engine.enable_return_routed_experts:
            raise InputError("step_generator needs generator.inference_engine.enable_return_routed_experts=false")

    async def generate(self, input_batch: dict[str, Any], *rest: Any, **named: Any) -> dict[str, Any]:
        evaluating = getattr(input_batch.get("batch_metadata"), "training_phase", None) == "eval"
        told = {BY_STEP: True, EVALUATING: evaluating, "max_turns": self.generator_cfg.max_turns}
        batch = input_batch | {"env_extras": [row | told for row in input_batch["env_extras"]]}
        output: dict[str, Any] = await cast(Any, super()).generate(batch, *rest, **named)
        # SkyRL gathers the images by episode, and its trainer wants them by sample.
        return output | {name: list(chain.from_iterable(output[name])) for name in _IMAGES}

    async def agent_loop(
        self,
        prompt: Chat,
        env_class: str,
        env_extras: dict[str, Any],
        max_tokens: int,
        max_input_length: int,
        sampling_params: dict[str, Any] | None = None,
        trajectory_id: Any = None,
        cache_salt: str | None = None,
        **_: Any,
    ) -> Any:
        start, session, run = time.monotonic(), trajectory_id.to_string(), self._run_in_executor_if_available
        settings = getattr(self.skyrl_gym_cfg, env_class, {})
        env = import_trainer("skyrl_gym", "skyrl-gym").make(env_class, env_config=settings, extras=env_extras)
        request = {"session_ids": [session], "sampling_params": sampling_params, "cache_salt": cache_salt}
        try:
            if not isinstance(env, PhoneChat):
                raise InputError(f"step_generator plays only PhoneWorld's env, and a row names {env_class!r}")
            await run(env.init, prompt)
            samples = await self._play(env, request, max_input_length)
        finally:
            await run(env.close)
            await self.inference_engine_client.finish_session(session)
        output = _skyrl("train.generators.skyrl_gym_generator").StepWiseOutput(samples, time.monotonic() - start)
        for name in _IMAGES:
            setattr(output, name, [getattr(sample, name) for sample in samples])
        return output

    async def _play(self, env: PhoneChat, request: dict[str, Any], limit: int) -> list[Any]:
        """The last sample has the reward, and SkyRL gives its advantage to them all."""
        run, samples, done = self._run_in_executor_if_available, [], False
        while not done:
            rendered = await self._render_conversation(await run(env.prompt))
            if (length := len(rendered["prompt_ids"])) > limit:
                break
            sample, reply = await self._sample(rendered, request)
            samples.append(sample)
            done = (await run(env.step, reply))["done"]
        if not samples:
            raise InputError(
                f"an episode's first prompt has {length:,} tokens, and generator.max_input_length is {limit:,}; "
                "raise that, or lower max_pixels"
            )
        last = samples[-1]
        last.reward[-1], last.env_metrics = await run(env.settle), env.get_metrics() | {"overflow": float(not done)}
        last.stop_reason = last.stop_reason if done else "length"
        return samples

    async def _sample(self, rendered: dict[str, Any], request: dict[str, Any]) -> tuple[Any, str]:
        prompt, features = rendered["prompt_ids"], rendered["features"]
        request = request | {"prompt_token_ids": [prompt], "mm_features": [features]}
        reply = await self.inference_engine_client.generate(request, model=self.policy_model_name)
        sampled = reply["response_ids"][0]
        # An aborted request has no tokens, and a reward needs one to stand on.
        tokens = sampled or [self.tokenizer.eos_token_id]
        log_probs = (reply.get("response_logprobs") or [None])[0]
        sample = _skyrl("train.generators.skyrl_gym_generator").TrajectoryOutput(
            prompt_ids=prompt,
            response_ids=tokens,
            loss_mask=[int(bool(sampled))] * len(tokens),
            reward=[0.0] * len(tokens),
            rollout_logprobs=log_probs or [0.0] * len(tokens),
            stop_reason=reply["stop_reasons"][0],
            env_metrics={},
            **_skyrl("backends.renderer").decode_mm_kwargs(features["kwargs_data"]),
        )
        return sample, reply["responses"][0]
