"""A Gymnasium env whose phone is on a server that `phoneworld serve` runs."""

import os
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

import gymnasium as gym

from phoneworld.actions import Action
from phoneworld.elements import Element, parse_ui_tree
from phoneworld.envs.env import MAX_SEED, Info, Observation, PhoneEnv
from phoneworld.envs.options import choice, positive
from phoneworld.envs.spaces import ActionSpace, observation_space
from phoneworld.errors import BadAction, InputError, MachineryFault
from phoneworld.tool_specs import ToolSpec
from phoneworld.verdict import Verdict
from phoneworld.version import VERSION
from phoneworld.web.connection import Connection
from phoneworld.web.faults import SessionGone
from phoneworld.web.images import IMAGE_FORMATS, ImageFormat, unpack

MAX_REASON = 4000


class RemoteEnv(gym.Env[Observation, Any]):
    """An env that `phoneworld serve` holds, used over HTTP as if it were local."""

    metadata = PhoneEnv.metadata

    def __init__(
        self,
        url: str,
        *,
        token: str | None = None,
        image: ImageFormat = "zstd",
        timeout: float = 120,
        render_mode: str | None = None,
        **options: Any,
    ) -> None:
        """Opens a session on the server at `url`, with its `token` if it has one. `options` are those of `gym.make`.

        `image` is how screenshots travel: "zstd" and "png" are exact, and "jpg" is not. `timeout` is in seconds.
        """
        self.render_mode = choice("render_mode", render_mode, (None, "rgb_array"))
        self._image = choice("image", image, IMAGE_FORMATS)
        self._connection, self._options = Connection(url, token, timeout), options
        about = self._open()
        self._size = (about["screen"][0], about["screen"][1])
        self.tools = tuple(ToolSpec(**tool) for tool in about["tools"] or ())
        self.observation_space = observation_space(self._size, about["screenshot"], about["tools"] is not None)
        self.action_space = ActionSpace(about["apps"], [tool.name for tool in self.tools])
        self.task_ids: list[str] = about["task_ids"]
        self.fingerprint: dict[str, str] = about["fingerprint"]

    def _open(self) -> Any:
        about = self._connection.call("POST", "/api/sessions", {"options": self._options})
        self._session: str | None = f"/api/sessions/{about['id']}"
        self._owner = os.getpid()
        if about["version"] != VERSION:
            self.close()
            raise InputError(f"the server runs PhoneWorld {about['version']}, and this is {VERSION}")
        return about

    def _call(self, method: str, name: str, **body: Any) -> Any:
        if self._session is None or self._owner != os.getpid():
            raise gym.error.ResetNeeded("call reset() first")
        return self._connection.call(method, f"{self._session}/{name}", body if method == "POST" else None)

    def reset(self, *, seed: int | None = None, options: dict[str, Any] | None = None) -> tuple[Observation, Info]:
        """Starts an episode as a local env does, and returns the observation and `info`.

        It opens a new session if the old one has expired, was closed, or belongs to the process that forked.
        """
        if seed is None:
            # Drawn here just as a local env draws it, so that the sequence outlives any one session.
            seed = int(self.np_random.integers(2**31))
        else:
            super().reset(seed=positive("seed", seed, 0, MAX_SEED))
        try:
            answer = self._call("POST", "reset", seed=seed, options=options, image=self._image)
        except (SessionGone, gym.error.ResetNeeded):
            if self._open()["fingerprint"] != self.fingerprint:
                self.close()
                raise MachineryFault(f"{self._connection.url} now serves another env than it did") from None
            answer = self._call("POST", "reset", seed=seed, options=options, image=self._image)
        return self._unpacked(answer["observation"]), answer["info"]

    def step(self, action: Any) -> tuple[Observation, float, bool, bool, Info]:
        """Takes an `Action` or its dict, and returns the observation, reward, terminated, truncated and `info`."""
        answer = self._call("POST", "step", image=self._image, **_as_json(action))
        observation = self._unpacked(answer["observation"])
        return observation, answer["reward"], answer["terminated"], answer["truncated"], answer["info"]

    def observe(self) -> Observation:
        """Returns the current observation."""
        return self._unpacked(self._call("POST", "observe", image=self._image)["observation"])

    def elements(self) -> list[Element]:
        """Returns the UI tree of the current screen as objects."""
        return parse_ui_tree(self._call("POST", "observe", image=None)["observation"]["ui_tree"])

    @property
    def verdict(self) -> Verdict:
        """How the episode stands, with the reasons."""
        return Verdict.from_dict(self._call("GET", "verdict"))

    def solution(self) -> Iterator[Action]:
        """Yields the actions of the task's own solution. Step each before taking the next."""
        action = self._call("POST", "solution", restart=True)["action"]
        while action:
            yield Action.parse(action)
            action = self._call("POST", "solution")["action"]

    def snapshot(self) -> str:
        """Takes a snapshot, which this session keeps on the server, and returns its name."""
        return str(self._call("POST", "snapshot")["snapshot"])

    def restore(self, snapshot: str) -> None:
        """Goes back to the snapshot with this name. Call `observe` for the observation."""
        self._call("POST", "restore", snapshot=snapshot)

    def render(self) -> Any:
        """Returns the screenshot as an H×W×3 array if `render_mode` is "rgb_array", and otherwise None."""
        if self.render_mode is None:
            return None
        return self._unpacked(self._call("POST", "render", image=self._image))["screenshot"]

    def __getstate__(self) -> dict[str, Any]:
        """A copy has no session until it is reset, so that two envs never step one phone."""
        return self.__dict__ | {"_session": None}

    def close(self) -> None:
        """Ends the session on the server."""
        session, self._session = self._session, None
        if session and self._owner == os.getpid():
            with suppress(MachineryFault):  # if the server cannot be told, the session expires
                self._connection.call("DELETE", session)
        self._connection.close()

    def _unpacked(self, observation: Observation) -> Observation:
        if "screenshot" in observation:
            observation["screenshot"] = unpack(observation["screenshot"], self._image, self._size)
        return observation


def _as_json(action: Any) -> dict[str, Any]:
    """An action is read here, since JSON cannot carry every way of being wrong."""
    try:
        if isinstance(action, BadAction):
            raise action
        return {"action": Action.parse(action).to_dict()}
    except BadAction as bad:
        return {"unreadable": str(bad)[:MAX_REASON]}
