"""An OpenEnv server, with a phone for each connection to `/ws`."""

from collections.abc import Awaitable, Callable
from typing import Any
from urllib.parse import urlsplit
from uuid import uuid4

from phoneworld.envs.env import PhoneEnv
from phoneworld.envs.options import positive
from phoneworld.errors import InputError
from phoneworld.integrations.libraries import import_trainer
from phoneworld.phone.phone import Phone
from phoneworld.rollouts.recipe import EnvMaker
from phoneworld.web.images import pack
from phoneworld.web.security import is_loopback

Asgi = Callable[[dict[str, Any], Any, Any], Awaitable[None]]


def openenv_app(make_env: EnvMaker, sessions: int = 64) -> Asgi:
    """Returns an OpenEnv server as an ASGI app, to run with uvicorn.

    `make_env` takes no arguments, and returns the env for one connection; at most `sessions` are open at once. The
    server has no token, so it serves only simulated phones. Keep it on loopback.
    """
    positive("sessions", sessions)
    openenv = import_trainer("openenv.core.env_server", "openenv")

    class PhoneAction(openenv.Action):  # type: ignore[name-defined,misc]
        """An action such as {"type": "tap", "x": 500, "y": 120}, or a model's reply if the env has a dialect."""

        action: dict[str, Any] | str

    class PhoneObservation(openenv.Observation):  # type: ignore[name-defined,misc]
        """The screenshot is a PNG in base64."""

        screenshot: str | None = None
        instruction: str
        ui_tree: str
        message: str
        error: str

    class PhoneWorld(openenv.Environment):  # type: ignore[name-defined,misc]
        SUPPORTS_CONCURRENT_SESSIONS = True

        def __init__(self) -> None:
            super().__init__()
            self._session = Session(make_env)

        def reset(self, seed: int | None = None, episode_id: str | None = None, task: str | None = None) -> Any:
            return PhoneObservation(**self._session.reset(seed, episode_id, task))

        def step(self, action: PhoneAction) -> Any:
            return PhoneObservation(**self._session.step(action.action))

        @property
        def state(self) -> Any:
            return openenv.State(**self._session.state)

        def close(self) -> None:
            self._session.env.close()

    app = openenv.create_fastapi_app(PhoneWorld, PhoneAction, PhoneObservation, sessions, env_name="phoneworld")
    return refuse_other_sites(app)


class Session:
    """Observations may be shown to a model as they are. What only the trainer may see is in `state`."""

    def __init__(self, make_env: EnvMaker) -> None:
        self.env = make_env()
        if isinstance(phone := self.env.unwrapped, PhoneEnv) and not isinstance(phone.device, Phone):
            self.env.close()
            raise InputError("OpenEnv's server has no token, so it does not serve a real phone; use the HTTP API")
        self.state: dict[str, Any] = {"episode_id": None, "step_count": 0}

    def reset(self, seed: int | None, episode_id: str | None, task: str | None) -> dict[str, Any]:
        observation, info = self.env.reset(seed=seed, options={"task": task})
        self.state = info | {"episode_id": episode_id or uuid4().hex, "step_count": 0, "truncated": False}
        return self._shown(observation)

    def step(self, action: Any) -> dict[str, Any]:
        observation, reward, terminated, truncated, info = self.env.step(action)
        self.state |= info | {"step_count": self.state["step_count"] + 1, "truncated": truncated}
        return self._shown(observation) | {"reward": float(reward), "done": terminated or truncated}

    def _shown(self, observation: dict[str, Any]) -> dict[str, Any]:
        picture = {"screenshot": pack(observation["screenshot"], "png")} if "screenshot" in observation else {}
        return observation | picture | {"error": self.state["error"]}


def refuse_other_sites(app: Asgi) -> Asgi:
    """A browser lets any site's page open a WebSocket to this machine, and names the site in Origin."""

    async def guarded(scope: dict[str, Any], receive: Any, send: Any) -> None:
        origin = dict(scope.get("headers", ())).get(b"origin")
        if origin is None or _is_local(origin.decode("latin-1")):
            await app(scope, receive, send)
        elif scope["type"] == "websocket":
            await send({"type": "websocket.close"})
        else:
            await send({"type": "http.response.start", "status": 403})
            await send({"type": "http.response.body", "body": b"requests from other sites' pages are refused"})

    return guarded


def _is_local(origin: str) -> bool:
    try:
        return is_loopback(urlsplit(origin).hostname or "")
    except ValueError:
        return False
