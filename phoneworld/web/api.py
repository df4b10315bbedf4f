"""The HTTP API: Gymnasium's calls, for the page and for trainers alike."""

import json
import re
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from flask import Blueprint, request
from pydantic import Field

from phoneworld.errors import BadAction, InputError
from phoneworld.phone.tools import described
from phoneworld.spelling import advice
from phoneworld.version import VERSION
from phoneworld.web.bodies import Body, read_body
from phoneworld.web.faults import SEQUENCE_HEADER
from phoneworld.web.images import ImageFormat, pack
from phoneworld.web.sessions import Session, Sessions

Json = dict[str, Any]
MAX_SNAPSHOTS = 256
CLIENT_OPTIONS: tuple[str, ...] = ("task", "split", "track", "locale", "screen", "reward", "variation", "max_steps")
CLIENT_OPTIONS += ("screenshot", "marks", "plain_instructions")
"""None of these names a file, a module or a program. The env itself checks their values."""


class Opening(Body):
    options: Json = Field(default_factory=dict)


class Observing(Body):
    image: ImageFormat | None = "png"


class Reset(Observing):
    seed: Any = None
    options: Json | None = None


class Step(Observing):
    action: Any = None
    unreadable: str | None = None
    """In place of an action: why the agent's could not be read."""


class Solving(Body):
    restart: bool = False


class Restore(Body):
    snapshot: str


def api(sessions: Sessions) -> Blueprint:
    routes = Blueprint("api", __name__, url_prefix="/api/sessions")

    @contextmanager
    def in_turn(id: str) -> Iterator[Session]:
        with sessions.use(id) as session:
            if header := request.headers.get(SEQUENCE_HEADER):
                if not (parts := re.fullmatch(r"(\S{1,64}) ([0-9]{1,18})", header)):
                    raise InputError(f"{SEQUENCE_HEADER} is a name, a space and a number, such as 'worker-3 17'")
                session.admit(parts[1], int(parts[2]))
            yield session

    @routes.post("")
    def open_session() -> tuple[Json, int]:
        options = read_body(Opening).options
        if unknown := [name for name in options if name not in CLIENT_OPTIONS]:
            raise InputError(f"a client cannot set {unknown[0][:40]!r}; {advice(unknown[0], CLIENT_OPTIONS)}")
        session = sessions.open(options)
        phone: Any = session.phone
        return {
            "id": session.id,
            "version": VERSION,
            "expiry": sessions.expiry,
            "screen": phone.device.size,
            "screenshot": "screenshot" in phone.observation_space.spaces,
            "apps": phone.action_space.apps,
            "tools": json.loads(described(phone.tools)) if "tools" in phone.observation_space.spaces else None,
            "task_ids": phone.task_ids,
            "fingerprint": phone.fingerprint,
        }, 201

    @routes.delete("/<id>")
    def close_session(id: str) -> Json:
        sessions.close(id)
        return {}

    @routes.post("/<id>/reset")
    def reset(id: str) -> Json:
        body = read_body(Reset)
        with in_turn(id) as session:
            observation, info = session.env.reset(seed=body.seed, options=body.options)
            session.plan = None
        return {"observation": _packed(observation, body), "info": info}

    @routes.post("/<id>/step")
    def step(id: str) -> Json:
        body = read_body(Step)
        if body.action is not None and body.unreadable is not None:
            raise InputError("give action or unreadable, not both")
        with in_turn(id) as session:
            action = body.action if body.unreadable is None else BadAction(body.unreadable)
            observation, reward, terminated, truncated, info = session.env.step(action)
            session.after_step()
        outcome = {"reward": float(reward), "terminated": terminated, "truncated": truncated, "info": info}
        return {"observation": _packed(observation, body), **outcome}

    @routes.post("/<id>/observe")
    def observe(id: str) -> Json:
        body = read_body(Observing)
        with in_turn(id) as session:
            observation, info = session.phone.observe(), session.phone.info()
        return {"observation": _packed(observation, body), "info": info}

    @routes.post("/<id>/render")
    def render(id: str) -> Json:
        body = read_body(Observing)
        with in_turn(id) as session:
            screenshot = session.phone.device.screenshot()
        return _packed({"screenshot": screenshot}, body)

    @routes.get("/<id>/verdict")
    def verdict(id: str) -> Json:
        with in_turn(id) as session:
            return session.phone.verdict.to_dict()

    @routes.post("/<id>/solution")
    def solution(id: str) -> Json:
        body = read_body(Solving)
        with in_turn(id) as session:
            if body.restart or session.plan is None:
                session.plan = session.phone.solution()
            action = next(session.plan, None)
        return {"action": action and action.to_dict()}

    # Snapshots stay on the server, so that no client can hand it a state of its own making.
    @routes.post("/<id>/snapshot")
    def snapshot(id: str) -> Json:
        name = secrets.token_urlsafe(9)
        with in_turn(id) as session:
            session.snapshots[name] = session.phone.snapshot()
            if len(session.snapshots) > MAX_SNAPSHOTS:
                del session.snapshots[next(iter(session.snapshots))]
        return {"snapshot": name}

    @routes.post("/<id>/restore")
    def restore(id: str) -> Json:
        name = read_body(Restore).snapshot
        with in_turn(id) as session:
            if name not in session.snapshots:
                raise InputError(f"this session has no such snapshot; it keeps its latest {MAX_SNAPSHOTS}")
            session.phone.restore(session.snapshots[name])
            session.plan = None
        return {}

    return routes


def _packed(observation: Json, body: Observing) -> Json:
    if "screenshot" not in observation:
        return observation
    return observation | {"screenshot": body.image and pack(observation["screenshot"], body.image)}
