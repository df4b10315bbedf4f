"""TRL's GRPOTrainer plays whole episodes, with a screenshot in each tool result."""

import argparse
import os
from typing import Any

os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")

from datasets import Dataset
from trl import GRPOConfig, GRPOTrainer

from phoneworld.integrations.row_episode import episode_rows
from phoneworld.integrations.trl_tools import PhoneToolsFactory
from phoneworld.rollouts import EnvRecipe

MEITUAN = EnvRecipe.of("meituan", split="train", screen=(288, 640))
SETTINGS = {
    "num_generations": 4,
    "per_device_train_batch_size": 1,
    "gradient_accumulation_steps": 4,
    "max_completion_length": 8192,  # Every reply and screenshot after the first prompt counts.
    "max_tool_calling_iterations": 30,
    "report_to": "none",
}


def train(model: Any, out: str, recipe: EnvRecipe = MEITUAN, rows: int = 256, **settings: Any) -> GRPOTrainer:
    """The model's chat template must take tools."""
    with recipe() as env:
        dataset = Dataset.from_list(episode_rows(env, rows))
    with PhoneToolsFactory(recipe) as phones:
        config = GRPOConfig(out, **SETTINGS | settings)
        trainer = GRPOTrainer(model, args=config, train_dataset=dataset, environment_factory=phones)
        trainer.train()
    trainer.save_model()
    return trainer


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", default="Qwen/Qwen3.5-0.8B")
    parser.add_argument("--out", default="runs/trl")
    train(**vars(parser.parse_args()))
