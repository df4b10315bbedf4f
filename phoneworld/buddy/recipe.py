"""A training run's settings: one TOML file."""

import logging
import tomllib
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import Field, field_validator, model_validator

from phoneworld.buddy.recipe_values import (
    NOT_A_FLAG,
    Count,
    CountOrNone,
    Options,
    Positive,
    Share,
    Split,
    Table,
    Weight,
)
from phoneworld.buddy.verl.settings import VerlSettings
from phoneworld.datasets.mix import Mix, check_weights
from phoneworld.datasets.rollouts import FIRST_SEED
from phoneworld.dialects import Dialect, get_dialect
from phoneworld.errors import InputError
from phoneworld.storage.files import decode_text, read_bytes, validate

POCKET = "pocket"
BUILT_IN = Path(__file__).with_name("data")
MAX_BYTES = 2**20
MAX_SIMULATED = 64
ROOM_FOR_THOUGHTS = 200
"""In tokens: a thought with a note or a sum, and then the action."""
MAX_GROUP = 4096
MAX_BATCH = 4096
MAX_EVALUATED = 500


class DialectSettings(Table):
    """The other keys are the fields of `Dialect`."""

    name: str = "phonebuddy"
    history: str | None = None
    screenshots: Count | None = None
    ui_tree: bool | None = None
    prompt: str | None = None
    max_pixels: int | None = None
    window: CountOrNone | None = None
    ask_and_decline: bool | None = None
    official_layout: bool = False
    """Off even with a prompt, so that a stored recipe keeps the prompts that it was trained with."""
    version: Count | None = None


class PolicySettings(Table):
    model: str = Field(default=POCKET, min_length=1)
    dialect: DialectSettings = DialectSettings()
    processor: Options = Field(default={})
    lora_rank: CountOrNone = 16
    max_reply_tokens: Count = 512
    gradient_checkpointing: bool = False
    precision: Literal["auto", "bfloat16", "float32"] = "auto"
    generation_batch: Annotated[Count, Field(le=MAX_BATCH)] = 16
    micro_batch: Annotated[Count, Field(le=MAX_BATCH)] = 4

    @field_validator("model")
    @classmethod
    def _pocket_in_any_case(cls, model: str) -> str:
        return POCKET if model.strip().lower() == POCKET else model

    @property
    def live_episodes(self) -> int:
        """How many episodes it takes to fill a batch of generation."""
        return 1 if self.model == POCKET else self.generation_batch

    def make_dialect(self) -> Dialect:
        return get_dialect(**self.dialect.model_dump())


class MockSettings(Table):
    app: str = "meituan"
    tasks: list[str] = Field(default=[])
    options: Options = Field(default={})
    threads: Count | None = None
    ray: str | None = None
    workers: Count | None = None


class RealSettings(Table):
    simulated: Annotated[int, Field(ge=0, le=MAX_SIMULATED), NOT_A_FLAG] = 0
    phones: list[Options] = Field(default=[])
    options: Options = Field(default={})
    checker: str | None = None
    judge: str | None = None
    judge_model: str = ""
    judge_key_env: str = ""
    patience: Weight = 600.0

    @model_validator(mode="after")
    def _one_kind(self) -> Self:
        if bool(self.simulated) == bool(self.phones):
            raise ValueError("give either phones or simulated")
        if self.simulated and (self.checker or self.judge):
            raise ValueError("a simulated phone is graded by its verifier, so it takes no checker or judge")
        if any("token" in options for options in (self.options, *self.phones)):
            raise ValueError("a recipe is saved with its run, so it may hold no token; set PHONEWORLD_CONTROL_TOKEN")
        return self


class Descent(Table):
    learning_rate: Positive = 1e-5
    final_learning_rate: Weight | None = None
    weight_decay: Weight = 0.0
    max_grad_norm: Positive = 1.0


class Data(Table):
    data: list[str] = Field(default=[])
    mock_episodes: CountOrNone = 0
    real_episodes: CountOrNone = 0
    keep_personal_data: bool = False
    mistakes: Share = Mix.mistakes
    grounding: Share = Mix.grounding
    questions: Share = Mix.questions
    thoughts: bool | None = None
    variety: bool = True

    def mix(self, policy: PolicySettings) -> Mix:
        """A policy that learnt to think past its reply's limit would be cut off before each action."""
        thoughts = policy.max_reply_tokens >= ROOM_FOR_THOUGHTS if self.thoughts is None else self.thoughts
        return Mix(self.mistakes, self.grounding, self.questions, thoughts, self.variety)

    @model_validator(mode="after")
    def _not_empty(self) -> Self:
        if not (self.data or self.mock_episodes or self.real_episodes):
            raise ValueError("give data, mock_episodes or real_episodes")
        return self


class SftSettings(Descent, Data):
    epochs: Count = 1
    batch_size: Count = 512


class Objective(Descent):
    updates: Count = 50
    groups: Count = 8
    group_size: Annotated[int, Field(ge=2, le=MAX_GROUP), NOT_A_FLAG] = 8
    temperature: Positive = 1.0
    clip: Annotated[float, Field(gt=0, lt=1)] = 0.2
    kl: Weight = 0.01
    passes: Count = 1


class GrpoSettings(Objective):
    real_share: Share = 0.5
    branches: list[Literal["real", "mixed"]] = Field(["real", "mixed"], min_length=1)
    sampler: Literal["adaptive", "uniform"] = "adaptive"
    head_starts: bool = True
    hints: bool = True
    weights: dict[str, Weight] = Field(default={})

    @field_validator("weights")
    @classmethod
    def _in_range(cls, weights: dict[str, float]) -> dict[str, float]:
        check_weights(weights)
        return weights


class OfflineSettings(Objective, Data):
    start: Literal["sft", "real", "mixed"] = "sft"
    format_weight: Weight = 0.2


class EvaluationSettings(Table):
    """The bounds keep its seeds below training's."""

    mock_episodes: Annotated[CountOrNone, Field(le=MAX_EVALUATED)] = 10
    real_episodes: Annotated[CountOrNone, Field(le=MAX_EVALUATED)] = 0
    split: Split = "train"
    first_seed: Annotated[int, Field(ge=0, le=FIRST_SEED // 2), NOT_A_FLAG] = 0


class Recipe(Table):
    seed: Annotated[int, Field(ge=0, lt=2**32), NOT_A_FLAG] = 0
    checkpoint_seconds: Weight = 60.0
    policy: PolicySettings = PolicySettings()
    mock: MockSettings = MockSettings()
    real: RealSettings | None = None
    sft: SftSettings
    grpo: GrpoSettings | None = None
    offline: OfflineSettings | None = None
    evaluation: EvaluationSettings = EvaluationSettings()
    verl: VerlSettings = VerlSettings()

    @property
    def stages(self) -> list[str]:
        branches = [name for name in ("real", "mixed") if self.grpo and name in self.grpo.branches]
        return ["sft", *branches, *["offline"] * bool(self.offline)]

    @property
    def simulated_real_side(self) -> bool:
        """A phone with a control API is one of `adb-serve`."""
        real = self.real
        return real is not None and bool(real.simulated or any("control" in p for p in (real.options, *real.phones)))

    @model_validator(mode="after")
    def _fits_together(self) -> Self:
        self.policy.make_dialect()
        demonstrated = self.sft.real_episodes or (self.offline and self.offline.real_episodes)
        if demonstrated and not (self.real and self.real.simulated):
            raise ValueError("only a simulated phone can demonstrate real_episodes; name recordings in data instead")
        played = "real" in self.stages or (self.grpo and self.grpo.real_share) or self.evaluation.real_episodes
        if played and not self.real:
            raise ValueError("there is no [real] table, which the real branch, real_share and real_episodes need")
        if self.offline and self.offline.start not in self.stages:
            raise ValueError(f"offline.start is {self.offline.start}, a branch that this recipe does not train")
        return self


def built_in_recipes() -> list[str]:
    return sorted(file.stem for file in BUILT_IN.glob("*.toml"))


def load_recipe(source: str | Path, changes: Sequence[str] = ()) -> Recipe:
    """Returns the checked recipe in `source`, a built-in recipe's name or a TOML file.

    Each of `changes` replaces one setting, as in "grpo.updates=10". Raises `InputError` for a bad one.
    """
    file = BUILT_IN / f"{str(source).lower()}.toml" if str(source).lower() in built_in_recipes() else Path(source)
    try:
        tables = _parse(decode_text(read_bytes(file, MAX_BYTES), file), file)
    except InputError as error:
        if error.reason != "no such file":
            raise
        raise InputError(f"no such file; the built-in recipes are {', '.join(built_in_recipes())}", file) from None
    for change in changes:
        _apply(change, tables)
    recipe = validate(Recipe, tables, source)
    for key, when in _unused(recipe):
        if any(f"{change.partition('=')[0].strip()}.".startswith(f"{key}.") for change in changes):
            raise InputError(f"{key} has no effect {when}", "--set")
        # One file may serve several runs, as when --set swaps its policy.
        logging.getLogger("phoneworld").warning("%s: %s has no effect %s", source, key, when)
    return recipe


def _unused(recipe: Recipe) -> Iterator[tuple[str, str]]:
    """Each setting that nothing in this recipe reads, with the reason."""
    mock, real = recipe.mock, recipe.real
    if recipe.policy.model == POCKET:
        yield from (
            (f"policy.{key}", "on the pocket policy") for key in recipe.policy.model_dump(exclude_defaults=True)
        )
    if "split" in mock.options:
        yield "mock.options.split", "here: training uses the train split, and evaluation.split sets the other"
    if mock.tasks and "task" in mock.options:
        yield "mock.tasks", "beside mock.options.task"
    if real and not real.judge:
        yield from (
            (f"real.{key}", "without real.judge") for key in ("judge_model", "judge_key_env") if getattr(real, key)
        )
    if real and real.simulated:
        fixed = real.options.keys() & {"guard", "adb_port", "control"}
        yield from ((f"real.options.{key}", "on a simulated phone") for key in sorted(fixed))
    for name, data in (("sft", recipe.sft), ("offline", recipe.offline)):
        if data and data.keep_personal_data and not data.data:
            yield f"{name}.keep_personal_data", f"without {name}.data"
        for key in ("mistakes", "grounding", "questions", "thoughts", "variety"):
            if data and key in data.model_dump(exclude_defaults=True):
                if not (data.mock_episodes or data.real_episodes):
                    yield f"{name}.{key}", f"without {name}.mock_episodes or {name}.real_episodes"
                elif recipe.policy.model == POCKET and key not in ("mistakes", "variety"):
                    yield f"{name}.{key}", "on the pocket policy"
    if recipe.grpo and "mixed" not in recipe.stages and "real_share" in recipe.grpo.model_dump(exclude_defaults=True):
        yield "grpo.real_share", "without the mixed branch"
    if (grpo := recipe.grpo) and grpo.sampler == "uniform" and not grpo.head_starts:
        yield "grpo.head_starts", "with the uniform sampler"
    if grpo and not grpo.hints and (grpo.sampler == "uniform" or not grpo.head_starts):
        yield "grpo.hints", "without head starts"


def _parse(text: str, file: Path | str) -> dict[str, Any]:
    try:
        return tomllib.loads(text)
    except ValueError as error:
        raise InputError(f"not valid TOML: {error}", file) from None
    except RecursionError:
        raise InputError("the TOML is nested too deeply", file) from None


def _apply(change: str, table: dict[str, Any]) -> None:
    path, equals, text = change.partition("=")
    *parents, key = path.strip().split(".")
    if not equals or not key:
        raise InputError(f"a change looks like grpo.updates=10, not {change!r}", "--set")
    for parent in parents:
        table = table.setdefault(parent, {})
        if not isinstance(table, dict):
            raise InputError(f"{parent} is not a table", "--set")
    try:
        table[key] = _parse(f"value = {text}", "--set")["value"]
    except InputError:
        # A shell strips the quotes from a string.
        table[key] = text.strip()
