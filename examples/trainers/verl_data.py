"""Writes the data sets for verl, and prints the settings that make its trainer play them in our agent loop."""

import argparse
import shlex
from pathlib import Path

import yaml
from datasets import Dataset

import phoneworld
from phoneworld.integrations.row_episode import FIRST_TRAINING_SEED, episode_rows

LOOP = Path(__file__).resolve().with_name("verl_loop.yaml")


def prepare(out: Path, rows: int = 256) -> list[str]:
    """Returns arguments for `python -m verl.trainer.main_ppo`."""
    dialect = yaml.safe_load(LOOP.read_text("utf-8"))[0]["phone"]["dialect"]
    for split, first_seed in (("train", FIRST_TRAINING_SEED), ("test", 0)):
        with phoneworld.make("meituan", split=split) as env:
            episodes = episode_rows(env, rows, first_seed, dialect=dialect)
        data = [row | {"data_source": "phoneworld", "agent_name": "phoneworld"} for row in episodes]
        Dataset.from_list(data).to_parquet(out / f"{split}.parquet")
    return [
        f"data.train_files='{out / 'train.parquet'}'",
        f"data.val_files='{out / 'test.parquet'}'",
        "data.train_batch_size=16",
        # Each step is a sample, so these are the limits of one step's prompt and reply.
        "data.max_prompt_length=8192",
        "data.max_response_length=512",
        "algorithm.adv_estimator=grpo",
        "actor_rollout_ref.rollout.n=4",
        "actor_rollout_ref.actor.ppo_mini_batch_size=16",
        "actor_rollout_ref.actor.use_dynamic_bsz=true",
        f"actor_rollout_ref.rollout.agent.agent_loop_config_path='{LOOP}'",
        "trainer.logger=[console]",
    ]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=Path("runs/verl"))
    print(shlex.join(prepare(parser.parse_args().out.resolve())))
