"""Registers PhoneWorld with SkyRL-gym, and plays a row as SkyRL's generator does."""

from collections.abc import Callable
from typing import Any

import skyrl_gym

import phoneworld
from phoneworld.integrations.row_episode import episode_rows
from phoneworld.integrations.skyrl_env import ENTRY_POINT, Chat

PHONE = {"app": "meituan", "dialect": "qwen3-vl", "screen": (288, 640)}
GIVE_UP = '<tool_call>{"name": "mobile_use", "arguments": {"action": "terminate", "status": "failure"}}</tool_call>'

skyrl_gym.register("phoneworld", ENTRY_POINT, kwargs=PHONE)


def rollout(row: dict[str, Any], model: Callable[[Chat], str]) -> tuple[Chat, float, dict[str, float]]:
    """The chat, the reward and the metrics."""
    env = skyrl_gym.make("phoneworld", env_config={}, extras=row)
    chat, _ = env.init(row["prompt"])
    step = {"done": False}
    while not step["done"]:
        reply = model(chat)
        step = env.step(reply)
        chat += [{"role": "assistant", "content": reply}, *step["observations"]]
    metrics = env.get_metrics()
    env.close()
    return chat, step["reward"], metrics


if __name__ == "__main__":
    for row in episode_rows(phoneworld.make("meituan", split="train"), 3):
        print(row["task"], *rollout(row, lambda chat: GIVE_UP)[1:])
