"""Makes verl's processes load `support.verl_cpu`, and Ray offer them GPUs that are not there."""

import json
import os
from contextlib import contextmanager
from pathlib import Path
from unittest.mock import patch

from phoneworld.actions import Action
from phoneworld.dialects import Screen, get_dialect
from support.cluster import private_ray

PLUGIN = {"VERL_USE_EXTERNAL_MODULES": "support.verl_cpu", "VERL_ENGINE_DEVICE": "cuda", "TORCHDYNAMO_DISABLE": "1"}
TESTS = Path(__file__).parents[1]
BUTTON = '''\
from phoneworld.kit import Page
from phoneworld.phone import App, Do, Record
from phoneworld.tasks import Tap, Task, template
from phoneworld.ui import Column, Text
from phoneworld.verifiers import Inserted

app = App("button", "Button", locale="en")


class Press(Record, table="button.presses"):
    word: str


def press(ctx):
    ctx.state.add(Press(word="once"))


@app.screen
def home(view):
    return Page(Column(Text("Press"), h=600, on_tap=Do(press)))


@template(app, level=1, split="train")
def once(world, rng):
    """Press once."""
    return Task(instruction="Press once", verifier=Inserted(Press, word="once"), solution=[Tap(Do(press))])
'''


def button_app(folder, dialect):
    """An app whose one task is won by a tap and a finish, so that a server that picks either at random often wins.

    Returns its file, and the file with those two replies.
    """
    (folder / "button.py").write_text(BUTTON)
    actions = Action("tap", x=500, y=400), Action("finish")
    replies = [get_dialect(dialect).format(action, Screen((64, 128)))[0] for action in actions]
    (folder / "replies.json").write_text(json.dumps(replies))
    return folder / "button.py", folder / "replies.json"


@contextmanager
def verl_on_cpus(replies, gpus=2, cpus=4):
    """Yields `ray`, not yet started. `replies` is the file from which the stand-in server takes its replies."""
    variables = PLUGIN | {
        "VERL_STAND_IN_REPLIES": str(replies),
        "RAY_OVERRIDE_RESOURCES": json.dumps({"CPU": cpus, "GPU": gpus}),
        "RAY_enable_worker_prestart": "0",
        "GLOO_SOCKET_IFNAME": "lo",
        # Torch's TCP store would listen on every interface.
        "DIST_INIT_METHOD": f"file://{replies.with_name('store')}",
        "PYTHONPATH": os.pathsep.join([str(TESTS), str(TESTS.parent)]),
    }
    with private_ray() as ray, patch.dict(os.environ, variables):
        import support.verl_cpu  # noqa: F401

        yield ray
