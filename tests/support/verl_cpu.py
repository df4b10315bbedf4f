"""A verl plugin that lets its workers run on CPUs over gloo, with a stand-in for the inference server.

Every process loads it through `VERL_USE_EXTERNAL_MODULES`; see `support.verl_cluster`.
"""

import asyncio
import json
import os
import random
from functools import wraps
from pathlib import Path
from types import SimpleNamespace

import ray
import torch
import transformers
from verl.plugin.platform import set_platform
from verl.plugin.platform.platform_cuda import PlatformCUDA


def _nothing(*_, **__):
    return 0


class CpuPlatform(PlatformCUDA):
    device_name = "cpu"
    device_module = SimpleNamespace(
        get_device_name=lambda: "CPU",
        mem_get_info=lambda: (0, 0),
        **dict.fromkeys(["is_available", "empty_cache", "synchronize", "memory_allocated"], _nothing),
        **dict.fromkeys(["memory_reserved", "max_memory_allocated", "max_memory_reserved"], _nothing),
    )
    set_allocator_settings = _nothing

    def current_device(self):
        return "cpu"


set_platform(CpuPlatform())

from verl.trainer.ppo import core_algos  # noqa: E402
from verl.utils import fsdp_utils  # noqa: E402
from verl.workers.rollout import base, replica  # noqa: E402

_init_process_group = torch.distributed.init_process_group


@wraps(_init_process_group)
def _over_gloo(backend=None, **options):
    return _init_process_group("gloo", **options)


def _qwens_processor(*arguments, **options):
    """verl knows processors by their class's name."""
    from support.tiny_qwen import StillsProcessor

    processor = StillsProcessor.from_pretrained(*arguments, **options)
    processor.__class__ = type("Qwen3VLProcessor", (StillsProcessor,), {})
    return processor


torch.distributed.init_process_group = _over_gloo
transformers.AutoProcessor.from_pretrained = _qwens_processor
# Memory is pinned for a GPU.
fsdp_utils.CPUOffloadPolicy.__init__ = lambda self, pin_memory: setattr(self, "pin_memory", False)


class Server:
    """Samples with plain transformers, and holds its callers to the order of calls that vLLM needs.

    Like vLLM, it has no weights until it is sent some, and loses them when it sleeps. If the file that
    `VERL_STAND_IN_REPLIES` names exists, each reply is one of the texts in it, with its true log-probabilities.
    """

    def __init__(self, config, path):
        self.config, self.processor = config, _qwens_processor(path)
        shape = transformers.AutoConfig.from_pretrained(path)
        self.model = transformers.AutoModelForImageTextToText.from_config(shape).float().eval()
        self.awake, self.has_weights, self.version = {"weights", "kv_cache"}, False, None
        self.admits, self.requests, self.rng = asyncio.Event(), [], random.Random(0)
        self.admits.set()

    async def sleep(self):
        assert self.awake == {"weights", "kv_cache"}, "asleep already"
        self.awake, self.has_weights = set(), False

    async def wake_up(self, tags):
        assert not self.awake & set(tags), "awake already"
        self.awake |= set(tags)

    async def take_weights(self, weights, version):
        assert self.awake == {"weights"}
        self.model.load_state_dict(weights)
        self.has_weights, self.version = True, version

    async def abort_all_requests(self, reject_request=False):
        self.admits.clear()

    async def resume_generation(self):
        assert not self.admits.is_set(), "not paused"
        self.admits.set()

    async def seen(self):
        requests, self.requests = self.requests, []
        return requests

    async def generate(self, prompt_ids, sampling_params, request_id, image_data=None, video_data=None):
        await self.admits.wait()
        assert self.has_weights and self.awake == {"weights", "kv_cache"}, "asleep"
        assert len(prompt_ids) + sampling_params["max_tokens"] <= (self.config.max_model_len or 10**9)
        self.requests.append({"prompt_ids": prompt_ids, "images": image_data, **sampling_params})
        pixels = dict(self.processor.image_processor(image_data, return_tensors="pt"))
        temperature, limit = sampling_params["temperature"], sampling_params["max_tokens"]
        script, tokenizer = Path(os.environ["VERL_STAND_IN_REPLIES"]), self.processor.tokenizer
        if script.exists():
            tokens = tokenizer.encode(self.rng.choice(json.loads(script.read_text())) + tokenizer.eos_token)[:limit]
        else:
            tokens = self.model.generate(
                **self._inputs(prompt_ids, pixels),
                **({"do_sample": True, "temperature": temperature, "top_k": 0} if temperature else {}),
                max_new_tokens=limit,
                eos_token_id=sampling_params.get("stop_token_ids", tokenizer.eos_token_id),
                suppress_tokens=[self.processor.image_token_id, self.processor.video_token_id],
            )[0, len(prompt_ids) :].tolist()
        with torch.no_grad():
            logits = self.model(**self._inputs(prompt_ids + tokens, pixels)).logits[0, len(prompt_ids) - 1 : -1]
        log_probs = (logits / (temperature or 1)).log_softmax(-1)[range(len(tokens)), tokens].tolist()
        versions = {"global_steps": self.version}
        return replica.TokenOutput(
            token_ids=tokens, log_probs=log_probs, stop_reason="completed", extra_fields=versions
        )

    def _inputs(self, ids, pixels):
        ids = torch.tensor([ids])
        kinds = (ids == self.processor.image_token_id).long()
        return {"input_ids": ids, "attention_mask": torch.ones_like(ids), "mm_token_type_ids": kinds, **pixels}


class Replica(replica.RolloutReplica):
    async def launch_servers(self):
        name = f"stand_in_{self.replica_rank}"
        self._server_handle = ray.remote(Server).options(name=name).remote(self.config, self.model_config.path)
        self._server_address, self.servers = name, [self._server_handle]


class Adapter(base.BaseRollout):
    """A worker's link to its server. Every worker must help to gather the weights, and the first one sends them."""

    async def _call(self, method, *arguments):
        number, place = divmod(torch.distributed.get_rank(), self.config.tensor_model_parallel_size)
        if place == 0:
            await getattr(ray.get_actor(f"stand_in_{number}"), method).remote(*arguments)

    async def resume(self, tags):
        await self._call("wake_up", tags)

    async def release(self):
        await self._call("sleep")

    async def update_weights(self, weights, peft_config=None, base_sync_done=True, global_steps=None):
        assert peft_config is None
        await self._call("take_weights", {name: weight.detach().clone() for name, weight in weights}, global_steps)


replica.RolloutReplicaRegistry.register("vllm", lambda: Replica)
base._ROLLOUT_REGISTRY["vllm", "async"] = f"{__name__}.Adapter"


@core_algos.register_policy_loss("recorded")
def _recorded_loss(**arguments):
    """verl's usual loss, which also writes down each row's tokens, advantage and weight."""
    mask, file = arguments["response_mask"], Path(os.environ["VERL_STAND_IN_REPLIES"]).with_name("rows.jsonl")
    rows = zip(mask, arguments["advantages"], arguments["rollout_is_weights"].expand_as(mask), strict=True)
    with file.open("a") as lines:
        lines.writelines(json.dumps([gains[on].tolist(), weights[on].tolist()]) + "\n" for on, gains, weights in rows)
    return core_algos.compute_policy_loss_vanilla(**arguments)


def first_moments(worker):
    """After one step, Adam's first moment is a tenth of the gradient."""
    engine = worker.actor.engine
    states = {name: engine.optimizer.state.get(weight) for name, weight in engine.module.named_parameters()}
    return {name.removeprefix("base_model.model."): s["exp_avg"].full_tensor() for name, s in states.items() if s}
