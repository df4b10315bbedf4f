"""What this machine, or its cluster, lacks to run a recipe on verl. No GPU is claimed."""

from importlib.util import find_spec

import torch

from phoneworld.buddy.recipe import Recipe
from phoneworld.buddy.verl.config import check_config, verl_config
from phoneworld.buddy.verl.library import SEE, VERSION, installed
from phoneworld.buddy.vlm_loading import load_config
from phoneworld.errors import InputError, MachineryFault, MissingExtra

PINS = {"vllm": "0.24.0", "sglang": "0.5.12", "torch": "2.11.0", "transformers": "5.9.0"}
"""Those of verl's own extras."""


def check_packages(recipe: Recipe) -> tuple[list[str], list[str]]:
    """Returns the problems, which would stop a run, and the warnings."""
    rollout = recipe.verl.rollout
    try:
        check_config(config := verl_config(recipe, gpus=1))
    except MissingExtra as error:
        return [str(error)], []
    attention = config.actor_rollout_ref.model.override_config.get("attn_implementation", "flash_attention_2")
    needed = [rollout, *["flash_attn"] * (attention == "flash_attention_2")]
    problems = [f"{module} is not installed; {SEE}" for module in needed if not find_spec(module)]
    warnings = [
        f"verl {VERSION} pins {name} {PINS[name]}, and this Python has {found}"
        for name in (rollout, "torch", "transformers")
        if (found := installed(name)) and found.partition("+")[0] != PINS[name]
    ]
    if "linear_attention" in getattr(load_config(recipe.policy).get_text_config(), "layer_types", ()):
        warnings += ["this model trains slowly without flash-linear-attention"] * (not find_spec("fla"))
    return problems, warnings


def check_gpus(recipe: Recipe) -> tuple[list[str], int]:
    """Returns the problems, and the number of GPUs to plan for. A cluster is asked what it has free."""
    own = recipe.verl
    planned = (own.gpus or own.tensor_parallel) * own.nodes
    if not find_spec("ray"):
        return [f"ray is not installed; {SEE}"], planned
    from phoneworld.buddy.verl.cluster import free_resources, gpus_per_node, ray_address
    from phoneworld.rollouts.ray_cluster import LOCAL, connected

    try:
        if (address := ray_address(recipe)) == LOCAL:
            nodes = [dict.fromkeys(("GPU", "CPU"), float(torch.cuda.device_count()))]
        else:
            with connected(address, None):
                nodes = free_resources()
        return [], gpus_per_node(own, nodes) * own.nodes
    except (InputError, MachineryFault) as error:
        return [str(error)], planned
