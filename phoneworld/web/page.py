"""The page on which a person does a task, and what it shows of a session."""

from functools import cache
from pathlib import Path
from typing import Any

from flask import Blueprint, Response, abort, request, send_from_directory

from phoneworld.catalog import TRACKS
from phoneworld.elements import format_ui_tree
from phoneworld.envs.env import PhoneEnv
from phoneworld.painters.html import paint_html, screenshot_html
from phoneworld.painters.html_assets import ASSETS
from phoneworld.phone.phone import Phone
from phoneworld.tasks.engine.referee import TaskReferee
from phoneworld.version import VERSION
from phoneworld.web.security import public
from phoneworld.web.sessions import Sessions

STATIC = Path(__file__).parent / "static"


def page(sessions: Sessions, title: str) -> Blueprint:
    routes = Blueprint("page", __name__)

    @routes.get("/", defaults={"name": "index.html"})
    @routes.get("/static/<name>")
    @public
    def static(name: str) -> Response:
        # Windows may have scripts registered as plain text, which browsers refuse to run.
        return send_from_directory(STATIC, name, mimetype="text/javascript" if name.endswith(".js") else None)

    @routes.get("/painter/<name>")
    @public
    def painter_asset(name: str) -> Response:
        if name not in ASSETS:
            abort(404)
        response = Response(_asset(name), mimetype=ASSETS[name].mimetype, headers={"Cache-Control": "no-cache"})
        response.add_etag()
        response.make_conditional(request)
        return response

    @routes.get("/api/about")
    def about() -> dict[str, Any]:
        return {"title": title, "version": VERSION, "shared": sessions.expiry is None, "tracks": TRACKS}

    @routes.get("/api/sessions/<id>/tasks")
    def tasks(id: str) -> dict[str, Any]:
        with sessions.use(id) as session:
            return {"tasks": [_task(session.phone, task) for task in session.phone.task_ids]}

    @routes.get("/api/sessions/<id>/view")
    def view(id: str) -> dict[str, Any]:
        with sessions.use(id) as session:
            return _view(session.phone)

    return routes


@cache
def _asset(name: str) -> bytes:
    return ASSETS[name].read()


def _task(env: PhoneEnv, id: str) -> dict[str, Any]:
    if not isinstance(env.referee, TaskReferee):
        return {"id": id}
    template = env.referee.templates[id]
    return {"id": id, "app": env.app_name(id), "level": template.level, "split": template.split}


def _view(env: PhoneEnv) -> dict[str, Any]:
    episode, device, referee = env.episode, env.device, env.referee
    if isinstance(device, Phone):
        html = paint_html(device.display(), device.size)
    else:
        html = screenshot_html(device.screenshot(), device.elements())
    changes, meanings = None, {}
    if isinstance(referee, TaskReferee):
        changes = [{"kind": change.kind, "text": words} for change, words in referee.changes_in_words()]
        meanings = dict(referee.track.meanings) if referee.track else {}
    return {
        **episode._asdict(),
        "verdict": episode.verdict.to_dict(),
        "meanings": meanings,
        "html": html,
        "ui_tree": format_ui_tree(device.elements()),
        "changes": changes,
        "notes": [name for name, holds in device.notes().items() if holds],
    }
