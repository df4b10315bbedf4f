"""TRL's GRPOTrainer plays whole episodes, with a screenshot in each tool result. It trains in rounds, and the rows of
each round favour the tasks on which the earlier ones had something to learn.
"""

import argparse
import os
from pathlib import Path
from typing import Any

os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")

from accelerate import PartialState
from datasets import Dataset
from trl import GRPOConfig, GRPOTrainer

from phoneworld.integrations.row_episode import episode_rows
from phoneworld.integrations.trl_tools import PhoneToolsFactory
from phoneworld.rollouts import EnvRecipe

MEITUAN = EnvRecipe.of("meituan", split="train")
PROMPT = {"max_pixels": 288 * 640}
SETTINGS = {
    "num_generations": 4,
    "per_device_train_batch_size": 1,
    "gradient_accumulation_steps": 4,
    "num_train_epochs": 1,
    "lr_scheduler_type": "constant",  # Each round starts the schedule again.
    "max_completion_length": 8192,  # Every reply and screenshot after the first prompt counts.
    "max_tool_calling_iterations": 30,
    "report_to": "none",
}


def train(
    model: Any, out: str, recipe: EnvRecipe = MEITUAN, rows: int = 64, rounds: int = 4, **settings: Any
) -> GRPOTrainer:
    """The model's chat template must take tools. Afterwards, `phoneworld eval --agent OUT` scores the model."""
    config, outcomes = GRPOConfig(out, **SETTINGS | settings), Path(out, "outcomes.jsonl")

    def next_rows() -> Dataset:
        # Every process must read the same outcomes.
        PartialState().wait_for_everyone()
        with recipe() as env:
            dataset = Dataset.from_list(episode_rows(env, rows, dialect="trl", outcomes=outcomes))
        PartialState().wait_for_everyone()
        return dataset

    with PhoneToolsFactory(recipe, outcomes=outcomes, **PROMPT) as phones:
        trainer = GRPOTrainer(model, args=config, train_dataset=next_rows(), environment_factory=phones)
        phones.attach(trainer)
        for number in range(rounds):
            if number:
                trainer.train_dataset = next_rows()
            trainer.train()
            trainer.save_model()
    return trainer


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", default="Qwen/Qwen3.5-0.8B")
    parser.add_argument("--out", default="runs/trl")
    parser.add_argument("--rows", type=int, default=64, help="groups in a round")
    parser.add_argument("--rounds", type=int, default=4)
    train(**vars(parser.parse_args()))
