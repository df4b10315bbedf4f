"""Serves an app to OpenEnv clients on loopback."""

import argparse
import os

import uvicorn

from phoneworld.integrations.openenv_app import openenv_app
from phoneworld.rollouts import EnvRecipe


def server(app: str = "meituan", port: int = 8000) -> uvicorn.Server:
    os.environ.setdefault("GRADIO_ANALYTICS_ENABLED", "False")
    phones = openenv_app(EnvRecipe.of(app, screen=(288, 640)), sessions=16)
    return uvicorn.Server(uvicorn.Config(phones, host="127.0.0.1", port=port))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--app", default="meituan")
    parser.add_argument("--port", type=int, default=8000)
    server(**vars(parser.parse_args())).run()
