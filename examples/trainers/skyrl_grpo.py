"""SkyRL's trainer on PhoneWorld, with a sample for each step and the prompts of `phoneworld eval`.

The arguments are SkyRL's own, such as trainer.policy.model.path=Qwen/Qwen3.5-0.8B. One run is one round: the next run's
rows are drawn from the outcomes of this one. Ray starts on loopback, unless RAY_ADDRESS names a cluster.
"""

import os
import sys
from contextlib import nullcontext
from pathlib import Path
from typing import Any

os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
os.environ.setdefault("RAY_USAGE_STATS_ENABLED", "0")

import ray
import skyrl_gym
from datasets import Dataset
from skyrl.backends.skyrl_train.inference_servers.utils import resolve_policy_model_name
from skyrl.train.config import SkyRLTrainConfig
from skyrl.train.entrypoints.main_base import BasePPOExp
from skyrl.train.utils import initialize_ray, validate_cfg

import phoneworld
from phoneworld.dialects import get_dialect, save_dialect
from phoneworld.integrations.row_episode import episode_rows
from phoneworld.integrations.skyrl_env import ENTRY_POINT
from phoneworld.integrations.skyrl_steps import step_generator
from phoneworld.rollouts.ray_cluster import on_loopback

OUT = Path("runs/skyrl").resolve()
DIALECT = get_dialect("qwen3.5", history="thoughts", window=8, max_pixels=288 * 640)
DEFAULTS = [
    "environment.env_class=phoneworld",
    "generator.step_wise_trajectories=true",
    "generator.vision_language_generator=true",
    "generator.batched=false",
    "generator.max_turns=100",
    "generator.max_input_length=4096",
    "trainer.max_prompt_length=4096",
    "trainer.remove_microbatch_padding=false",
    "trainer.epochs=1",
    "trainer.resume_mode=null",
    "trainer.hf_save_interval=16",
    "trainer.train_batch_size=16",
    "trainer.policy_mini_batch_size=16",
    "trainer.eval_interval=-1",
    "trainer.logger=console",
]


class PhoneExperiment(BasePPOExp):
    def get_generator(self, cfg: Any, tokenizer: Any, inference_engine_client: Any) -> Any:
        return step_generator(cfg, inference_engine_client, tokenizer, resolve_policy_model_name(cfg))


def prepare(out: Path, arguments: list[str], rows: int = 256) -> SkyRLTrainConfig:
    """Writes this round's rows and the dialect to `out`, and returns SkyRL's config."""
    save_dialect(DIALECT, out)
    with phoneworld.make("meituan", split="train") as env:
        drawn = episode_rows(env, rows, dialect=DIALECT, outcomes=out / "outcomes.jsonl")
    Dataset.from_list([row | {"env_class": "phoneworld"} for row in drawn]).to_parquet(out / "rows.parquet")
    files = [f"data.train_data=['{out / 'rows.parquet'}']", f"trainer.export_path={out}"]
    return SkyRLTrainConfig.from_cli_overrides([*DEFAULTS, *files, *arguments])


def register(out: Path) -> None:
    phone = {"app": "meituan", "dialect": str(out), "outcomes": str(out / "outcomes.jsonl")}
    skyrl_gym.register("phoneworld", ENTRY_POINT, kwargs=phone)


@ray.remote(num_cpus=1)
def train(config: SkyRLTrainConfig, out: Path) -> None:
    register(out)
    PhoneExperiment(config).run()
    for folder in Path(config.trainer.export_path).glob("global_step_*/policy"):
        save_dialect(DIALECT, folder)


if __name__ == "__main__":
    config = prepare(OUT, sys.argv[1:])
    validate_cfg(config)
    with nullcontext() if os.environ.get("RAY_ADDRESS") else on_loopback():
        initialize_ray(config)
    ray.get(train.remote(config, OUT))
