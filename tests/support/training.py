"""Short recipes for the trainer's tests."""

from safetensors.torch import load_file

from phoneworld.buddy.recipe import load_recipe

TASKS = ["meituan.flip_setting", "meituan.pay_unpaid_order"]
SHORT = [
    f"mock.tasks={TASKS}",
    "mock.options={max_steps=8, screen=[90, 200]}",
    *("sft.mock_episodes=1", "sft.real_episodes=0", "sft.epochs=25"),
    *("grpo.updates=4", "grpo.groups=2", "grpo.group_size=4", "grpo.temperature=2.0"),
    *("evaluation.mock_episodes=2", "evaluation.real_episodes=0", "checkpoint_seconds=0"),
]
MOCK_ONLY = [*SHORT, "grpo.real_share=0", 'grpo.branches=["mixed"]']


def short_recipe(*changes, mock_only=True):
    recipe = load_recipe("pocket", [*(MOCK_ONLY if mock_only else SHORT), *changes])
    return recipe.model_copy(update={"real": None}) if mock_only else recipe


def flags(changes):
    return [word for change in changes for word in ("--set", change)]


def weights_in(folder):
    [file] = folder.glob("*.safetensors")
    return load_file(file)


def largest_difference(first, second):
    assert first.keys() == second.keys()
    return max(float((first[name] - second[name]).abs().max()) for name in first)
