"""The page on which a person does a task, and what it shows of a session."""

import threading
from functools import cache
from pathlib import Path
from typing import Any

from flask import Blueprint, Response, abort, request, send_from_directory

from phoneworld.catalog import HARD, TRACKS
from phoneworld.elements import format_ui_tree
from phoneworld.envs.env import PhoneEnv
from phoneworld.envs.simulated import SimulatedEnv
from phoneworld.errors import InputError, PhoneWorldError
from phoneworld.painters.html import paint_html, screenshot_html
from phoneworld.painters.html_assets import ASSETS
from phoneworld.phone.phone import Phone
from phoneworld.tasks.engine.referee import TaskReferee
from phoneworld.version import VERSION
from phoneworld.web.previews import SEED, Previews
from phoneworld.web.security import public
from phoneworld.web.sessions import Sessions
from phoneworld.web.tabbing import to_next_field, typing_facts

STATIC = Path(__file__).parent / "static"
EXAMPLES_AT_ONCE = 40
KEPT_PREVIEWS = 8


def page(sessions: Sessions, title: str) -> Blueprint:
    routes = Blueprint("page", __name__)
    kept: dict[object, Previews] = {}
    keeping = threading.Lock()

    def previews_of(id: str) -> tuple[Previews, list[str]]:
        """Pages with the same tasks in the same language share them."""
        with sessions.use(id) as session, keeping:
            if not isinstance(env := session.phone, SimulatedEnv):
                raise PhoneWorldError("only a task on a simulated phone has a preview")
            key = env.device.world.locale, env.options.get("track"), *env.task_ids
            kept[key] = previews = kept.pop(key, None) or Previews(env)
            if len(kept) > KEPT_PREVIEWS:
                del kept[next(iter(kept))]
            return previews, env.task_ids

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
        return {"title": title, "version": VERSION, "shared": sessions.expiry is None, "tracks": TRACKS, "hard": HARD}

    @routes.get("/api/sessions/<id>/tasks")
    def tasks(id: str) -> dict[str, Any]:
        with sessions.use(id) as session:
            env = session.phone
            listed = [_task(env, task) for task in env.task_ids]
            return {"tasks": listed, "apps": _app_names(env), "previews": isinstance(env, SimulatedEnv)}

    @routes.get("/api/sessions/<id>/examples")
    def examples(id: str) -> dict[str, Any]:
        previews, ids = previews_of(id)
        some = ids[request.args.get("from", 0, int) :][:EXAMPLES_AT_ONCE]
        return {"seed": SEED, "examples": [*map(previews.example, some)]}

    @routes.get("/api/sessions/<id>/picture")
    def picture(id: str) -> dict[str, Any]:
        previews, ids = previews_of(id)
        if (task := request.args.get("task", "")) not in ids:
            raise InputError(f"there is no task {task!r:.80}")
        return {"jpg": previews.picture(task)}

    @routes.get("/api/sessions/<id>/next")
    def next_step(id: str) -> dict[str, Any]:
        """Null where the expert would give up, so that the page can say so and leave the episode open."""
        with sessions.use(id) as session:
            if not isinstance(env := session.phone, SimulatedEnv):
                return {"action": next(env.solution()).to_dict()}
            step = next(env.expert())
            return {"action": None if step.purpose == "give_up" else step.action.to_dict()}

    @routes.get("/api/sessions/<id>/tab")
    def tab(id: str) -> dict[str, Any]:
        with sessions.use(id) as session:
            device = session.phone.device
            actions = to_next_field(device, "backwards" in request.args) if isinstance(device, Phone) else []
            return {"actions": [action.to_dict() for action in actions]}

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
    return {
        "id": id,
        "app": env.app_name(id),
        "level": template.level,
        "split": template.split,
        "summary": template.summary,
    }


def _app_names(env: PhoneEnv) -> list[str]:
    ids, device = list(env.action_space.apps), env.device
    if not isinstance(device, Phone):
        return ids
    return [device.world.tr(device.apps[id].name) if id in device.apps else id for id in ids]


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
        "typing": typing_facts(device) if isinstance(device, Phone) else {},
        "html": html,
        "ui_tree": format_ui_tree(device.elements()),
        "changes": changes,
        "notes": [name for name, holds in device.notes().items() if holds],
    }
