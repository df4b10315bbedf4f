"""A phone as tools, for `GRPOTrainer(environment_factory=...)` in TRL."""

import inspect
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import dataclass, field, fields, replace
from os import PathLike
from pathlib import Path
from typing import Any

import gymnasium as gym

from phoneworld.actions import Action
from phoneworld.dialects import save_dialect, trl_functions
from phoneworld.dialects.dialect import MIN_PIXELS
from phoneworld.dialects.messages import plain_text
from phoneworld.dialects.trl import Blocks, TrlTools, text_block, written
from phoneworld.dialects.trl_functions import Function, action_of, call_of
from phoneworld.errors import BadAction, InputError
from phoneworld.integrations.row_episode import RowEpisode
from phoneworld.integrations.trl_template import check_template, keep_errors_plain, keep_template, sees_images
from phoneworld.rollouts.recipe import EnvMaker

OVER = "The episode is over. Call no more tools."
TAKEN = "This call has been made for you:"


@dataclass
class _Settings:
    """What a factory's phones share. TRL makes one before `attach` can learn what the model takes."""

    dialect: TrlTools = field(default_factory=TrlTools)
    outcomes: str | PathLike[str] | None = None
    strings: bool = False
    """A text model's chat template takes a string, and may drop a list of blocks without a word."""


def _tool(function: Function) -> Callable[..., Blocks | str]:
    """A method that TRL describes as it would `function`. It takes any arguments, so that a wrong one costs a step."""

    def method(self: "PhoneTools", /, *unnamed: Any, **named: Any) -> Blocks | str:
        try:
            move: Action | BadAction = action_of(function, *unnamed, **named)
        except BadAction as error:
            move = error
        return self._shown(self._step(function.__name__, move))

    given = inspect.signature(function).parameters
    method.__name__, method.__doc__ = function.__name__, function.__doc__
    # Without a type of the result, which some servers would drop from the schema and others keep.
    method.__annotations__ = {name: parameter.annotation for name, parameter in given.items()}
    receiver = inspect.Parameter("self", inspect.Parameter.POSITIONAL_ONLY)
    vars(method)["__signature__"] = inspect.Signature([receiver, *given.values()])
    return method


class PhoneTools:
    """TRL shows the model every public method but `reset` and `get_reward`, with its docstring."""

    _episode: RowEpisode

    tap = _tool(trl_functions.tap)
    swipe = _tool(trl_functions.swipe)
    type_text = _tool(trl_functions.type_text)
    press_key = _tool(trl_functions.press_key)
    open_app = _tool(trl_functions.open_app)
    close_app = _tool(trl_functions.close_app)
    wait = _tool(trl_functions.wait)
    ask_user = _tool(trl_functions.ask_user)
    finish = _tool(trl_functions.finish)

    def __init__(self, env: gym.Env[Any, Any], settings: _Settings | None = None) -> None:
        self._env, self._settings = env, settings or _Settings()
        self._faulted = self._recorded = False

    def reset(self, **row: Any) -> Blocks | str:
        """A head start's calls and screens follow the task. TRL lets an env add only to that message, and never trains
        on it.
        """
        self._episode, self._faulted, self._recorded = RowEpisode(self._env, row), False, False
        dialect = self._settings.dialect
        blocks = dialect.opening(self._episode.observation)
        for decision in self._episode.lead_in:
            assert decision.action is not None
            for action in dialect.steps(decision.action):
                name, arguments = call_of(action)
                blocks += [text_block(f"\n{TAKEN} {written(name, arguments)}\n"), *self._step(name, action)]
        return self._shown(blocks)

    def get_reward(self) -> float | None:
        """None makes TRL leave the rollout out of its group."""
        episode, outcomes = self._episode, self._settings.outcomes
        if self._faulted or (episode.done and not episode.info["graded"]):
            return None
        if outcomes is not None and not self._recorded:
            episode.record(outcomes)
            self._recorded = True
        return episode.score

    def _step(self, name: str, move: Action | BadAction) -> Blocks:
        episode = self._episode
        # TRL has no signal for the end, so the model may go on calling.
        if not (episode.done or self._faulted):
            # TRL hands a tool's exception to the model and carries on. This stays set if one is raised.
            self._faulted = True
            try:
                episode.step(move)
            except Exception as error:
                # The model reads the message, which may quote what it wrote.
                error.args = tuple(plain_text(each) if isinstance(each, str) else each for each in error.args)
                raise
            self._faulted = False
        if episode.done or self._faulted:
            return [text_block(OVER)]
        return self._settings.dialect.result(name, episode.observation, episode.info["error"])

    def _shown(self, blocks: Blocks) -> Blocks | str:
        return "".join(block["text"] for block in blocks) if self._settings.strings else blocks


class TrackTools(PhoneTools):
    """On a track, one more method reaches all of its tools, since TRL fixes the methods before it knows the task."""

    call_tool = _tool(trl_functions.call_tool)


class PhoneToolsFactory(ExitStack):
    """The `environment_factory` for TRL's `GRPOTrainer`: each call returns a new phone, whose methods are the tools.

    `make_env` takes no arguments and returns an env. `ui_tree` and the `options` are those of `get_dialect`; a history
    that forgets is refused, since TRL keeps the whole episode. Each scored episode is added to the file `outcomes`, for
    `episode_rows`. TRL never closes the envs, so train inside a `with` block on the factory.
    """

    def __init__(
        self, make_env: EnvMaker, ui_tree: bool = False, outcomes: str | PathLike[str] | None = None, **options: Any
    ) -> None:
        super().__init__()
        if unknown := sorted(options.keys() - {each.name for each in fields(TrlTools)}):
            raise InputError(f"{unknown[0]} is not an option of the prompt; an env's options go to its recipe")
        dialect = TrlTools(ui_tree=ui_tree, **{name: value for name, value in options.items() if value is not None})
        self._make_env, self._settings = make_env, _Settings(dialect, outcomes)
        self._trained = dialect

    def __call__(self) -> PhoneTools:
        env = self.enter_context(self._make_env())
        self._trained = _as_seen(self._settings.dialect, env)
        return (TrackTools if getattr(env.unwrapped, "tools", ()) else PhoneTools)(env, self._settings)

    def attach(self, trainer: Any) -> None:
        """Prepares the `GRPOTrainer` that was given this factory. Call it before `train`.

        Every folder that the trainer saves then tells `eval` the prompt that its model was trained on. Raises
        `InputError` if the model would not see the screens.
        """
        if self._trained.screenshots:
            check_template(trainer)
        self._settings.strings = not sees_images(trainer)
        keep_errors_plain(trainer)
        keep_template(trainer)
        save = trainer.save_model

        # Checkpoints are saved through this too, and the last model is saved with no call to a callback.
        def save_model(output_dir: str | None = None, *rest: Any, **named: Any) -> None:
            if trainer.args.should_save:
                save_dialect(self._trained, Path(output_dir or trainer.args.output_dir))
            save(output_dir, *rest, **named)

        trainer.save_model = save_model


def _as_seen(dialect: TrlTools, env: gym.Env[Any, Any]) -> TrlTools:
    """The dialect that shows a model screens as `env` did: no larger, and as text if it had no screenshots."""
    spaces = env.observation_space
    if not isinstance(spaces, gym.spaces.Dict) or "screenshot" not in spaces.spaces:
        return replace(dialect, screenshots=0)
    if (shape := spaces["screenshot"].shape) is None:
        return dialect
    return replace(dialect, max_pixels=max(min(dialect.max_pixels, shape[0] * shape[1]), MIN_PIXELS))
