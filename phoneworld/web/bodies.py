"""Requests and errors as JSON."""

from functools import partial

from flask import Flask, request
from flask.json.provider import DefaultJSONProvider
from pydantic import BaseModel, ConfigDict
from werkzeug.exceptions import HTTPException

from phoneworld.errors import InputError, MachineryFault
from phoneworld.storage.files import Model, parse_json, validate
from phoneworld.web.faults import STATUS_OF


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid")


def read_body(model: type[Model]) -> Model:
    """An empty body stands for `{}`."""
    name = "the request"
    try:
        text = request.get_data().decode("utf-8-sig")
    except UnicodeDecodeError:
        raise InputError("is not in UTF-8, as JSON over HTTP must be", name) from None
    return validate(model, parse_json(text or "{}", name), name)


def answer_in_json(app: Flask) -> None:
    """Errors become `{"error": why, "kind": class}`, and objects keep the order of their keys."""
    assert isinstance(app.json, DefaultJSONProvider)
    app.json.sort_keys = False
    for kind in STATUS_OF:
        app.register_error_handler(kind, partial(_raised, kind))
    app.register_error_handler(HTTPException, _refused)


def _raised(kind: type[Exception], error: Exception) -> tuple[dict[str, str], int]:
    return {"error": str(error), "kind": kind.__name__}, STATUS_OF[kind]


def _refused(error: HTTPException) -> tuple[dict[str, str], int]:
    status = error.code or 500
    kind = InputError if status < 500 else MachineryFault
    return {"error": error.description or error.name, "kind": kind.__name__}, status
