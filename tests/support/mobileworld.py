"""A server of MobileWorld's protocol on loopback, and a client that sends what its own clients do."""

import json
from contextlib import contextmanager
from functools import cache
from urllib.parse import unquote, urlencode

import urllib3

import phoneworld
from phoneworld.integrations.mobileworld import their_actions
from phoneworld.web.mobileworld.options import phones_and_tasks
from phoneworld.web.mobileworld.routes import mobileworld_app
from phoneworld.web.server import Server
from phoneworld.web.sessions import SessionPool

SIZE, DEVICE = (360, 800), "emulator-5554"


@contextmanager
def serving(options=None, split=None, seeds=None, token=None, limit=100, **pool_options):
    make_phone, tasks = phones_and_tasks("meituan", {"screen": SIZE} | (options or {}), split, seeds)
    phones = SessionPool(make_phone, limit, 3600, **pool_options)
    app = mobileworld_app(phones, tasks)
    with Server(app, token=token) as server:
        server.app = app
        yield server
    phones.close_all()


@cache
def solution(name):
    """The instruction and the winning actions of a named task, from an env that no server has touched."""
    task, seed = name.split("@")
    env = phoneworld.make("meituan", screen=SIZE, screenshot=False).unwrapped
    instruction, actions = env.reset(seed=int(seed), options={"task": task})[0]["instruction"], []
    for action in env.solution():
        actions.append(action)
        env.step(action)
    return instruction, actions


class Client:
    def __init__(self, url, device=DEVICE):
        self.base_url, self.device = url, device

    def send(self, method, path, body=None):
        """As requests and httpx do, it sends a URL's password as Basic, and a Content-Type only with a body."""
        url = urllib3.util.parse_url(self.base_url)
        headers = urllib3.make_headers(basic_auth=url.auth and unquote(url.auth))
        headers |= {} if body is None else {"Content-Type": "application/json"}
        data = None if body is None else json.dumps(body)
        return urllib3.request(method, url._replace(auth=None).url + path, body=data, headers=headers, retries=False)

    def _json(self, *request):
        answer = self.send(*request)
        assert answer.status == 200, answer.data
        return answer.json()

    def get(self, path, **query):
        return self._json("GET", f"{path}?{urlencode(query)}")

    def post(self, path, **body):
        return self._json("POST", path, body)

    def begin(self, name):
        self.name = name
        assert self.post("/task/init", task_name=name, req_device=self.device) == "OK"

    def step(self, **action):
        return self.post("/step", device=self.device, action=action)

    def play(self, actions):
        for action in actions:
            for fields in their_actions(action, SIZE):
                self.step(**fields)

    def grade(self):
        return self._json("GET", "/task/eval", {"task_name": self.name, "req_device": self.device})

    def score(self):
        return self.grade()["score"]
