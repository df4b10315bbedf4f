"""Recordings of the example app, and an agent's hands on an imported one."""

import json

import phoneworld
from phoneworld.wrappers import RecordEpisodes
from support.groceries import groceries_env

ERRANDS = ("add_item", "mark_urgent", "delete_item", "how_many")


def record_groceries(folder, errands=ERRANDS, seed=1, screen=(360, 800)):
    env = RecordEpisodes(groceries_env(locale="en", screen=screen), folder)
    for errand in errands:
        env.reset(seed=seed, options={"task": f"groceries.{errand}"})
        for action in env.unwrapped.solution():
            env.step(action)
    return folder


def recorded_actions(episode):
    return [step["action"] for step in json.loads((episode / "trace.json").read_text(encoding="utf-8"))["steps"]]


def edit_app(folder, change):
    data = json.loads((folder / "app.json").read_text(encoding="utf-8"))
    change(data)
    (folder / "app.json").write_text(json.dumps(data), encoding="utf-8")


class User:
    """Sees only what the public env shows."""

    def __init__(self, folder, task, seed=0, **options):
        self.env = phoneworld.make(folder, locale="en", **{"max_steps": 200} | options)
        self.obs, self.info = self.env.reset(seed=seed, options={"task": task})

    def do(self, *actions):
        for action in actions:
            self.obs, self.reward, _, _, self.info = self.env.step(action)
        return self

    def find(self, text):
        return next(element for element in self.env.unwrapped.elements() if element.text == text)

    def tap(self, *texts, type="tap"):
        for text in texts:
            x, y = self.find(text).center
            self.do({"type": type, "x": x, "y": y})
        return self

    def write(self, field, text, **more):
        x, y = self.find(field).center
        return self.do({"type": "type", "x": x, "y": y, "text": text, **more})

    def back(self):
        return self.do({"type": "key", "key": "back"})

    def swipe(self, y, y2):
        return self.do({"type": "swipe", "x": 500, "y": y, "x2": 500, "y2": y2})

    def finish(self):
        return self.do({"type": "finish"}).reward

    @property
    def texts(self):
        return [element.text for element in self.env.unwrapped.elements()]

    @property
    def changes(self):
        return [str(change) for change in self.env.unwrapped.referee.changes()]
