"""The control API: tasks, resets, verdicts and faults over HTTP."""

from typing import Any, Literal

from flask import Flask
from pydantic import Field

from phoneworld.actions import MAX_TEXT
from phoneworld.adb_server.faults import Faults
from phoneworld.adb_server.host_clock import Clock
from phoneworld.adb_server.session import Session
from phoneworld.web.bodies import Body, read_body


class _Reset(Body):
    task: str | None = None
    seed: int | None = Field(None, ge=0, lt=2**64)
    clock: Clock | None = None


class _Finish(Body):
    text: str | None = Field(None, max_length=MAX_TEXT)
    status: Literal["done", "infeasible", "refused"] = "done"


class _Ask(Body):
    text: str = Field(max_length=MAX_TEXT)


def control_app(session: Session, about: dict[str, Any]) -> Flask:
    """Give it to a `Server` with a token. `about` adds to what `/phone` tells."""
    app, android = Flask(__name__), session.android

    @app.get("/phone")
    def phone() -> dict[str, Any]:
        tasks = list(session.referee.task_ids)
        listed = android.apps.listed
        apps = {shown: [app.package, *app.own] for shown, app in listed.items()}
        aliases = {shown: app.aliases for shown, app in listed.items() if app.aliases}
        return about | {"screen": android.device.size, "apps": apps, "aliases": aliases, "tasks": tasks}

    @app.get("/episode")
    def episode() -> dict[str, Any]:
        return session.report()

    @app.post("/reset")
    def reset() -> dict[str, Any]:
        return session.reset(**read_body(_Reset).model_dump())

    @app.post("/finish")
    def finish() -> dict[str, Any]:
        return session.finish(**read_body(_Finish).model_dump())

    @app.post("/ask")
    def ask() -> dict[str, Any]:
        return {"reply": session.ask(read_body(_Ask).text)}

    @app.post("/faults")
    def faults() -> dict[str, Any]:
        android.set_faults(read_body(Faults))
        return android.faults.model_dump()

    return app
