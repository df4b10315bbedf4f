"""The JSON Schemas in docs/schemas, generated from the models. `python -m phoneworld.schemas DIR` writes them."""

import sys
from pathlib import Path
from typing import Any

from phoneworld.storage.files import write_json
from phoneworld.trace_importer.spec import AppSpec
from phoneworld.traces import Trace

DIALECT = "https://json-schema.org/draft/2020-12/schema"


def schemas() -> dict[str, dict[str, Any]]:
    models = {"trace.schema.json": Trace.model_json_schema(), "app.schema.json": AppSpec.model_json_schema()}
    return {name: {"$schema": DIALECT} | schema for name, schema in models.items()}


if __name__ == "__main__":
    for name, schema in schemas().items():
        write_json(Path(sys.argv[1]) / name, schema)
