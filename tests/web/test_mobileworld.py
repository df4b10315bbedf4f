"""MobileWorld's protocol, by the requests that its runner, ClawGUI and MAI-Gym send. All go to our own server."""

import base64
import io
import json
import signal
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
import urllib3
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

import phoneworld
from phoneworld.actions import Action
from phoneworld.android.letterbox import Letterbox
from phoneworld.errors import BadAction
from phoneworld.evaluation import load_suite
from phoneworld.integrations.mobileworld import their_actions
from phoneworld.web.mobileworld.actions import read_action
from phoneworld.web.mobileworld.options import phones_and_tasks
from support.cli import run_cli
from support.mobileworld import DEVICE, SIZE, Client, serving, solution

ORDER, PRICE, GONE = "meituan.order_dish@0", "meituan.dish_price@0", "meituan.delete_missing_address@0"
TOKEN = "a,token/with@odd:characters%41"


@pytest.fixture(scope="module")
def server():
    with serving() as server:
        yield server


@pytest.fixture
def phone(server, request):
    return Client(f"{server.url}/phones/{abs(hash(request.node.name))}")


def test_the_runners_requests_win_a_task(phone):
    assert phone.send("POST", "/suite_family/switch?target_family=mobile_world").json()["switched"] is False
    assert phone.post("/init", device=DEVICE) == {"device": DEVICE, "viewport_size": list(SIZE)}
    assert {"name": PRICE, "apps": ["meituan"]}.items() < phone.get("/task/metadata", task_name=PRICE).items()
    goal, actions = solution(ORDER)
    assert phone.get("/task/goal", task_name=ORDER) == goal
    phone.begin(ORDER)
    assert phone.score() == 0
    # It sends every field that an action can have, and keeps `finished` to itself.
    unused = dict.fromkeys(("index", "x", "y", "text", "direction", "goal_status", "clear_text", "action_json"))
    for action in actions[:-1]:
        for fields in their_actions(action, SIZE):
            assert phone.step(**unused | fields)["result"] == "OK"
    picture = phone.get("/screenshot", device=DEVICE, return_b64="True")["b64_png"]
    assert Image.open(io.BytesIO(base64.b64decode(picture))).size == SIZE
    assert phone.grade() == phone.grade() == {"score": 1.0, "reason": "success", "success": True}
    assert phone.post("/task/tear_down", task_name=ORDER, req_device=DEVICE) == "OK"
    assert phone.send("GET", "/task/eval", {"task_name": ORDER}).status == 409


def test_mai_gyms_requests_find_one_device_and_work_before_any_task(phone):
    assert phone.get("/health") == {"ok": True, "devices": [DEVICE], "device_status": {DEVICE: True}}
    assert phone.post("/init")["device"] == phone.send("POST", "/init").json()["device"] == DEVICE
    phone.post("/init", device="another")
    assert phone.get("/devices")["devices"] == [DEVICE]
    assert "launcher" in phone.get("/state")["current_activity"]
    assert phone.post("/step", action={"action_type": "open_app", "app_name": "美团"}, display_id=0)["result"] == "OK"
    assert 'package="com.sankuai.meituan"' in phone.get("/xml", device=DEVICE, return_content="true")["content"]
    phone.post("/task/init", task_name=PRICE, req_device=None)
    graded = phone.send("GET", f"/task/eval?task_name={PRICE}", {"task_name": PRICE, "req_device": None})
    assert graded.json()["score"] == 0


def test_phones_are_told_apart_by_address_and_by_device(server):
    clients = [Client(f"{server.url}/phones/{number}") for number in range(3)]
    clients += [Client(server.url, f"emulator-{number}") for number in range(3)]
    actions = solution(ORDER)[1]

    def play(number):
        clients[number].begin(ORDER)
        clients[number].play(actions[: -2 if number % 2 else -1])

    with ThreadPoolExecutor(6) as threads:
        list(threads.map(play, range(6)))
    assert [client.score() for client in clients] == [1, 0] * 3


def test_only_a_first_and_right_answer_pays(phone):
    *steps, finish = solution(PRICE)[1]
    for answers, score in [([], 0), (["999元"], 0), (["999元", finish.text], 0), (["", finish.text, finish.text], 1)]:
        phone.begin(PRICE)
        phone.play(steps)
        for answer in answers:
            phone.step(action_type="answer", text=answer)
        assert phone.score() == score, answers


def test_a_side_effect_pays_nothing_even_after_the_answer(phone):
    phone.begin(PRICE)
    phone.step(action_type="answer", text=solution(PRICE)[1][-1].text)
    assert phone.score() == 1
    phone.play(solution("meituan.flip_setting@0")[1][:-1])
    assert phone.score() == 0 and "side effect" in phone.grade()["reason"]


def test_a_status_counts_until_the_agent_goes_on(phone):
    phone.begin(GONE)
    phone.play(solution(GONE)[1][:-1])
    assert phone.score() == 0
    phone.step(action_type="status", goal_status="fail")
    phone.step(action_type="wait")
    assert phone.score() == 1
    phone.step(action_type="status", goal_status="success")
    assert phone.score() == 0
    phone.begin(ORDER)
    phone.step(action_type="status", goal_status="fail")
    phone.play(solution(ORDER)[1][:-1])
    assert phone.score() == 1
    phone.step(action_type="status", goal_status="infeasible")
    assert phone.score() == 0


def test_the_user_replies_in_the_result(phone):
    phone.begin("meituan.change_phone_asking@0")
    assert "号码" in phone.step(action_type="ask_user", text="新号码是多少？")["result"]


@pytest.mark.parametrize(
    "action",
    [
        {},
        {"action_type": ["click"]},
        {"action_type": "mcp"},
        {"action_type": "click", "index": 3},
        {"action_type": "click", "x": 5},
        {"action_type": "click", "x": 10**400, "y": 5},
        {"action_type": "input_text", "text": "no field has the focus"},
        {"action_type": "open_app", "app_name": "\ud800"},
        {"action_type": "scroll", "direction": "inwards"},
        {"action_type": "status", "goal_status": "maybe"},
    ],
)
def test_a_bad_action_is_no_fault_of_the_server(phone, action):
    phone.begin(ORDER)
    answer = phone.step(**action)
    assert answer["error"] and answer["result"] == f"error: {answer['error']}"


@pytest.mark.parametrize(
    ("fields", "end"),
    [
        ({"action_type": "scroll", "direction": "down"}, (500, 320)),
        ({"action_type": "swipe", "direction": "down"}, (500, 680)),
        ({"action_type": "scroll", "direction": "left"}, (300, 500)),
        ({"action_type": "swipe", "direction": "left"}, (300, 500)),
        ({"action_type": "swipe", "direction": "up", "x": 108, "y": 240}, (100, 0)),
    ],
)
def test_the_finger_moves_as_on_mobileworlds_own_server(fields, end):
    assert read_action(fields, (1080, 2400)).end == end


@given(st.integers(0, 1079), st.integers(0, 2399), st.sampled_from([(360, 800), (1080, 2400)]))
def test_a_click_lands_on_its_pixel(x, y, size):
    x, y = x % size[0], y % size[1]
    landed = Letterbox(size, size).pixel(read_action({"action_type": "click", "x": x, "y": y}, size).point)
    assert max(abs(landed[0] - x), abs(landed[1] - y)) <= size[1] // 1000


KINDS = ("click", "drag", "input_text", "scroll", "swipe", "open_app", "answer", "ask_user", "status")
NAMES = ("x", "y", "start_x", "start_y", "end_x", "end_y", "text", "direction", "app_name", "goal_status", "clear_text")
VALUES = st.none() | st.booleans() | st.integers() | st.floats() | st.sampled_from(["up", "", 50, [], {}])


@given(st.sampled_from(KINDS), st.fixed_dictionaries(dict.fromkeys(NAMES, VALUES)))
def test_any_fields_give_an_action_or_a_reason(kind, fields):
    try:
        assert isinstance(read_action({"action_type": kind} | fields, SIZE), Action)
    except BadAction as error:
        assert str(error)


def test_splits_share_no_task_and_no_seed():
    with serving(split="train", seeds=2) as train, serving(split="test") as test:
        trainer, evaluator = Client(train.url), Client(test.url)
        learnt, held_out = ([row["name"].split("@") for row in it.get("/task/list")] for it in (trainer, evaluator))
        assert {seed for _, seed in learnt} == {"1000000", "1000001"} and {seed for _, seed in held_out} == {"0"}
        templates = phoneworld.make("meituan").unwrapped.referee.templates
        assert {templates[task].split for task, _ in learnt} == {"train"}
        assert {templates[task].split for task, _ in held_out} == {"test"}
        assert not any(templates[task].twin for task, _ in learnt + held_out)
        own, other = learnt[0][0], held_out[0][0]
        assert trainer.get("/task/metadata", task_name=own)["name"] == f"{own}@1000000"
        assert trainer.get("/task/goal", task_name=f"{own}@7654321") == solution(f"{own}@7654321")[0]
        assert trainer.get("/task/complexity", task_name=own) == templates[own].level
        refused = [(trainer, f"{own}@0"), (trainer, f"{other}@1000000"), (evaluator, f"{other}@1000000")]
        refused += [(trainer, name) for name in ("meituan.*", f"{own}@", f"{own}@-1", f"{own}@{'9' * 19}", "")]
        for client, name in refused:
            assert client.send("POST", "/task/init", {"task_name": name}).status == 400, name


def test_a_suite_is_listed_as_it_is():
    _, tasks = phones_and_tasks(None, {}, suite="phoneworld-150")
    assert tasks.problems == load_suite("phoneworld-150").problems
    cross = next(problem for problem in tasks.problems if problem.task.startswith("cross."))
    assert len(tasks.metadata(cross)["apps"]) > 1 and cross.group in tasks.metadata(cross)["tags"]


def test_another_task_is_not_graded(phone):
    phone.begin(ORDER)
    phone.post("/task/tear_down", task_name=PRICE)
    for name, status in [(PRICE, 409), ("meituan.order_dish@1", 409), (ORDER, 200)]:
        assert phone.send("GET", "/task/eval", {"task_name": name}).status == status


def test_steps_past_the_limit_do_nothing():
    with serving(options={"max_steps": 2}) as server:
        (phone := Client(server.url)).begin(ORDER)
        phone.play(solution(ORDER)[1][:-1])
        assert "2 steps" in phone.step(action_type="wait")["error"] and phone.score() == 0


def test_phones_are_capped_and_one_that_expires_is_not_scored():
    now = [0]
    with serving(limit=1, clock=lambda: now[0]) as server:
        first, second = Client(f"{server.url}/phones/1"), Client(f"{server.url}/phones/2")
        first.begin(ORDER)
        assert second.send("POST", "/init").status == 429
        now[0] = 10**6
        assert first.send("POST", "/step", {"action": {"action_type": "wait"}}).status == 404
        assert first.send("GET", "/task/eval", {"task_name": ORDER}).status == 404
        second.begin(ORDER)


@pytest.mark.parametrize(
    ("method", "path", "headers", "body", "status"),
    [
        ("GET", "/health", {"Host": "site.example"}, None, 403),
        ("GET", "/screenshot", {"Sec-Fetch-Site": "cross-site"}, None, 403),
        ("POST", "/init", {"Origin": "http://site.example"}, None, 403),
        ("POST", "/init", {"Content-Type": "text/plain"}, b"{}", 415),
        ("POST", "/init", {}, b"{}", 415),
        ("POST", f"/task/init?task_name={ORDER}", {}, None, 415),
        ("POST", "/step", {"Content-Type": "application/json"}, b" " * 70_000, 413),
        ("POST", "/step", {"Content-Type": "application/json"}, b"[]", 400),
        ("POST", "/suite_family/switch?target_family=android_world", {}, None, 400),
        ("GET", f"/screenshot?device={'x' * 101}", {}, None, 400),
        ("GET", "/download?path=pyproject.toml", {}, None, 404),
    ],
    ids=lambda value: str(value)[:30],
)
def test_the_access_rules_hold(server, method, path, headers, body, status):
    for address in (server.url, f"{server.url}/phones/1"):
        answer = urllib3.request(method, address + path, headers=headers, body=body)
        assert answer.status == status and answer.json()["error"]


def test_every_route_needs_the_token_which_a_url_can_carry():
    with serving(token=TOKEN) as server:
        wrong = [{}, urllib3.make_headers(basic_auth=f"{TOKEN}:"), {"Authorization": "Basic é"}]
        for rule in server.app.url_map.iter_rules():
            for headers in wrong:
                method = "POST" if "POST" in rule.methods else "GET"
                path = rule.rule.replace("<string(maxlength=100):address>", "1")
                answer = urllib3.request(method, server.url + path, headers=headers)
                assert (answer.status, answer.headers["WWW-Authenticate"]) == (401, "Bearer")
        assert "," not in server.client_url and Client(f"{server.client_url}/phones/1").get("/health")["ok"]
        assert (
            urllib3.request("GET", f"{server.url}/health", headers={"Authorization": f"Bearer {TOKEN}"}).status == 200
        )


@pytest.mark.skipif(sys.platform == "win32", reason="needs signals")
def test_the_command_serves_the_screen_that_clawgui_assumes():
    command = [sys.executable, "-m", "phoneworld", "serve", "notes", "--protocol", "mobileworld", "--port", "0"]
    command += ["--json", "--token", TOKEN, "--locale", "en"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as process:
        try:
            phone = Client(json.loads(process.stdout.readline())["client_url"])
            assert phone.post("/init")["viewport_size"] == [1080, 2400]
            assert phone.get("/task/goal", task_name=phone.get("/task/list")[0]["name"])[:3].isascii()
        finally:
            process.send_signal(signal.SIGTERM)
        assert process.communicate() == ("", "") and process.returncode == 0


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("--protocol androidworld", "--protocol must be"),
        ("--split train", "--split has no effect"),
        ("--max-steps 3", "--max-steps has no effect"),
        ("--protocol mobileworld --host 0.0.0.0", "needs a token"),
        ("--protocol mobileworld --split dev", "split must be"),
        ("--protocol mobileworld --seeds 0", "--seeds must be"),
        ("--protocol mobileworld --seeds 99999", "that can be listed"),
        ("--protocol mobileworld --track tools", "track's tools"),
        ("--protocol mobileworld --suite meituan-test --seeds 2", "fixes its tasks"),
    ],
)
def test_bad_options_are_refused_before_anything_listens(monkeypatch, line, reason):
    monkeypatch.delenv("PHONEWORLD_TOKEN", raising=False)
    monkeypatch.setattr(socket, "create_server", lambda *_, **__: pytest.fail("it tried to listen"))
    result = run_cli("serve", "meituan", *line.split())
    assert result.code == 2 and reason in " ".join(result.err.split())
