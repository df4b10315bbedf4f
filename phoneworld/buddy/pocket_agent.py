"""What `--agent FOLDER` calls for a folder that holds a pocket policy."""

from pathlib import Path

from phoneworld.agents import Agent
from phoneworld.errors import import_extra


def load_agent(folder: Path, temperature: float = 0.0) -> Agent:
    for module in ("torch", "safetensors"):
        import_extra(module, "train")
    from phoneworld.buddy.pocket.policy import Pocket
    from phoneworld.buddy.policy import PolicyAgent

    return PolicyAgent(Pocket.load(folder), temperature)
