"""The protocol's routes. They stand at the root, and again under `/phones/NAME` for each further phone."""

from base64 import b64encode
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Annotated, Any

from flask import Blueprint, Flask, Response, abort, g, jsonify, request
from pydantic import BaseModel, ConfigDict, Field

from phoneworld.adb_server.png import encode_png
from phoneworld.evaluation.problems import Problem
from phoneworld.recording.hierarchy_xml import hierarchy_xml
from phoneworld.storage.files import Model, validate
from phoneworld.web.bodies import read_body
from phoneworld.web.faults import SessionGone
from phoneworld.web.mobileworld.phone import MobileWorldPhone
from phoneworld.web.mobileworld.tasks import TaskList
from phoneworld.web.security import TOKEN_IN_URL, body_optional
from phoneworld.web.sessions import SessionPool

Json = dict[str, Any]
DEFAULT_DEVICE = "emulator-5554"
MAX_NAME = 100


class Query(BaseModel):
    """Clients add fields of their own, such as `display_id`, and those are let by."""

    model_config = ConfigDict(extra="allow")
    device: Annotated[str | None, Field(max_length=MAX_NAME)] = None
    req_device: Annotated[str | None, Field(max_length=MAX_NAME)] = None

    @property
    def serial(self) -> str:
        return self.device or self.req_device or DEFAULT_DEVICE

    @property
    def phone_id(self) -> str:
        """Every client has the same default device, so the address tells their phones apart."""
        return f"{g.address}/{self.serial}"


class TaskQuery(Query):
    task_name: str


class Step(Query):
    action: Json


def mobileworld_app(phones: SessionPool, tasks: TaskList) -> Flask:
    """Give it to a `Server`, which hardens it. The envs of `phones` must be `MobileWorldPhone`s."""
    app = Flask(__name__, static_folder=None)
    app.config[TOKEN_IN_URL] = True
    routes = Blueprint("mobileworld", __name__)

    @routes.url_value_preprocessor
    def take_address(endpoint: str | None, values: Json | None) -> None:
        g.address = (values or {}).pop("address", "")

    routes.register_blueprint(_phone_routes(phones))
    routes.register_blueprint(_task_routes(phones, tasks), url_prefix="/task")
    app.register_blueprint(routes)
    app.register_blueprint(routes, name="phones", url_prefix=f"/phones/<string(maxlength={MAX_NAME}):address>")
    return app


def _phone_routes(phones: SessionPool) -> Blueprint:
    routes = Blueprint("phone", __name__)

    @routes.get("/health")
    def health() -> Json:
        here = f"{g.address}/"
        devices = [id.removeprefix(here) for id in phones.ids() if id.startswith(here)] or [DEFAULT_DEVICE]
        return {"ok": True, "devices": sorted(devices), "device_status": dict.fromkeys(devices, True)}

    @routes.get("/devices")
    def devices() -> Json:
        """MAI-Gym asks here for the one device that it is to use."""
        return {"devices": [DEFAULT_DEVICE], "device_status": {DEFAULT_DEVICE: True}}

    @routes.post("/suite_family/switch")
    @body_optional
    def switch_suite() -> Json:
        if request.args.get("target_family", "mobile_world") != "mobile_world":
            abort(400, "the only suite family is mobile_world, which here holds PhoneWorld's tasks")
        return {"suite_family": "mobile_world", "switched": False}

    @routes.route("/init", methods=["GET", "POST"])
    @body_optional
    def init() -> Json:
        with _using(phones, query := _read(Query)) as served:
            return {"device": query.serial, "viewport_size": served.phone.device.size}

    @routes.get("/state")
    def state() -> Json:
        with _using(phones, query := _read(Query)) as served:
            size, package = served.phone.device.size, served.phone.device.package
        app = package.rpartition(".")[2]
        return {"device": query.serial, "viewport_size": size, "current_activity": package, "current_app": app}

    @routes.get("/screenshot")
    def screenshot() -> Json:
        with _using(phones, query := _read(Query)) as served:
            pixels = served.phone.device.screenshot()
        return {"device": query.serial, "b64_png": b64encode(encode_png(pixels)).decode()}

    @routes.get("/xml")
    def xml() -> Json:
        with _using(phones, query := _read(Query)) as served:
            device = served.phone.device
            content = hierarchy_xml(device.elements(), device.package, device.size)
        return {"device": query.serial, "mode": "uia", "content": content}

    @routes.post("/step")
    def step() -> Json:
        # A bad action is the agent's fault, and trainers take any other status than 200 for the server's.
        with _using(phones, query := _read(Step), opening=False) as served:
            reply, error = served.take(query.action)
        result = f"error: {error}" if error else reply or "OK"
        return {"device": query.serial, "result": result, "error": error}

    return routes


def _task_routes(phones: SessionPool, tasks: TaskList) -> Blueprint:
    routes = Blueprint("task", __name__)

    def asked() -> tuple[TaskQuery, Problem]:
        query = _read(TaskQuery)
        return query, tasks.find(query.task_name)

    @routes.get("/list")
    def task_list() -> list[Json]:
        return [tasks.metadata(problem) for problem in tasks.problems]

    @routes.get("/goal")
    def goal() -> Response:
        return jsonify(tasks.goal(asked()[1]))

    @routes.get("/metadata")
    def metadata() -> Json:
        return tasks.metadata(asked()[1])

    @routes.get("/complexity")
    def complexity() -> Response:
        return jsonify(tasks.level(asked()[1]))

    @routes.post("/init")
    def init() -> Response:
        query, problem = asked()
        with _using(phones, query) as served:
            served.start(problem)
        return jsonify("OK")

    @routes.get("/eval")
    def evaluate() -> Json:
        query, problem = asked()
        with _using(phones, query, opening=False) as served:
            verdict = served.grade(problem)
        # MobileWorld's runner counts any score above 0 as a success, so progress is no part of it.
        reason = "; ".join(verdict.reasons) or ("success" if verdict.success else "failure")
        return {"score": float(verdict.success), "reason": reason, "success": verdict.success}

    @routes.post("/tear_down")
    def tear_down() -> Response:
        query, problem = asked()
        with suppress(SessionGone), _using(phones, query, opening=False) as served:
            if served.problem == problem:
                served.problem = None
        return jsonify("OK")

    return routes


def _read(model: type[Model]) -> Model:
    """Clients put a field in the query string, in a JSON body (of a GET too), or in both."""
    body = read_body(Query).model_dump(exclude_unset=True)
    return validate(model, request.args.to_dict() | body, "the request")


@contextmanager
def _using(phones: SessionPool, query: Query, opening: bool = True) -> Iterator[MobileWorldPhone]:
    """Steps and grades open no phone: one that has expired in mid-task must not pass for a failed episode."""
    if opening:
        phones.open({}, query.phone_id)
    elif query.phone_id not in phones:
        raise SessionGone(f"{query.serial} has no task: none was set with POST /task/init, or the phone has expired")
    with phones.use(query.phone_id) as session:
        assert isinstance(session.env, MobileWorldPhone)
        yield session.env
