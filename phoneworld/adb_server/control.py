"""The control API: tasks, resets, verdicts and faults over HTTP. Every request needs the token."""

import hmac
from typing import Any, Literal, TypeVar

from flask import Flask, abort, request
from pydantic import BaseModel, ConfigDict, Field
from werkzeug.exceptions import HTTPException

from phoneworld.actions import MAX_TEXT
from phoneworld.adb_server.faults import Faults
from phoneworld.adb_server.session import Session
from phoneworld.files import decode_text, parse_json, validate

Body = TypeVar("Body", bound=BaseModel)


class _Request(BaseModel):
    model_config = ConfigDict(extra="forbid")


class _Reset(_Request):
    task: str | None = None
    seed: int | None = Field(None, ge=0, lt=2**64)


class _Finish(_Request):
    text: str | None = Field(None, max_length=MAX_TEXT)
    status: Literal["done", "infeasible", "refused"] = "done"


class _Ask(_Request):
    text: str = Field(max_length=MAX_TEXT)


def _body(model: type[Body]) -> Body:
    name = "the request"
    return validate(model, parse_json(decode_text(request.get_data(), name) or "{}", name), name)


def control_app(session: Session, serial: str, token: str) -> Flask:
    app, handset = Flask(__name__), session.handset
    app.config["MAX_CONTENT_LENGTH"] = 65_536

    @app.before_request
    def check_token() -> None:
        if not hmac.compare_digest(request.headers.get("Authorization", "").encode(), f"Bearer {token}".encode()):
            abort(401, "this needs the control token, as `Authorization: Bearer TOKEN`")

    @app.errorhandler(HTTPException)
    def refused(error: HTTPException) -> tuple[dict[str, Any], int]:
        return {"error": error.description}, error.code or 500

    @app.errorhandler(ValueError)
    def bad(error: ValueError) -> tuple[dict[str, Any], int]:
        return {"error": str(error)}, 400

    @app.get("/phone")
    def phone() -> dict[str, Any]:
        tasks = list(session.referee.task_ids)
        return {"serial": serial, "screen": handset.device.size, "apps": dict(handset.apps), "tasks": tasks}

    @app.get("/episode")
    def episode() -> dict[str, Any]:
        return session.report()

    @app.post("/reset")
    def reset() -> dict[str, Any]:
        return session.reset(**_body(_Reset).model_dump())

    @app.post("/finish")
    def finish() -> dict[str, Any]:
        return session.finish(**_body(_Finish).model_dump())

    @app.post("/ask")
    def ask() -> dict[str, Any]:
        return {"reply": session.ask(_body(_Ask).text)}

    @app.post("/faults")
    def faults() -> dict[str, Any]:
        handset.set_faults(_body(Faults))
        return handset.faults.model_dump()

    return app
