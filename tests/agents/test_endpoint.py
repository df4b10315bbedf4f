import json
import pickle
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from phoneworld.actions import Action
from phoneworld.agents import AgentSpec, ContextOverflow, EndpointFault, ModelOptions, ModelSpec
from phoneworld.dialects import get_dialect, message
from phoneworld.errors import InputError, MachineryFault
from support.endpoint import Raw, scripted_endpoint
from support.observations import observation

CALL = '<tool_call>{"name": "click", "arguments": {"points": [[1, 2]]}}</tool_call>'
HELLO = [message("user", "hello")]


def spec(server, **options):
    return AgentSpec(server.url, get_dialect("phonebuddy"), ModelOptions(**options))


def model(server, **options):
    return ModelSpec(server.url, ModelOptions(**options)).open()


def test_a_step_sends_the_settings_and_reports_the_cost():
    with scripted_endpoint(lambda _: CALL) as server:
        sent = pickle.loads(pickle.dumps(spec(server, temperature=0.7, max_tokens=99, extra_body='{"top_k": 5}')))
        decision = sent.build().act(observation())
        assert sent.resolved().settings()["model"] == "scripted"
    assert (decision.action, decision.reply, decision.actor) == (Action("tap", 1, 2), CALL, "scripted")
    assert (decision.prompt_tokens, decision.reply_tokens) == (100, 10) and decision.seconds > 0
    [request] = server.requests
    assert [request[key] for key in ("model", "temperature", "max_tokens", "top_k")] == ["scripted", 0.7, 99, 5]
    assert [image.size for image in request.images] == [(90, 200)]


def test_an_unreadable_reply_is_the_agents_mistake_and_a_reset_forgets_it():
    with scripted_endpoint(lambda _: "Done! \ud83d") as server:
        agent = spec(server).build()
        decision = agent.act(observation())
        agent.act(observation(), decision.error)
        agent.reset()
        agent.act(observation())
    assert decision.action is None and decision.reply == "Done! ?"
    assert [decision.error in request.text for request in server.requests] == [False, True, False]


@pytest.mark.parametrize(
    "answer",
    [
        {"content": None, "reasoning": f"hmm {CALL}"},
        {"content": CALL, "reasoning_content": CALL.replace("1, 2", "3, 4")},
        {"content": [{"type": "text", "text": CALL}]},
        {"content": None, "tool_calls": [{"function": {"name": "click", "arguments": '{"points": [[1, 2]]}'}}]},
    ],
)
def test_replies_that_a_server_took_apart(answer):
    with scripted_endpoint(lambda _: answer) as server:
        assert spec(server).build().act(observation()).action == Action("tap", 1, 2)


def test_overload_is_retried():
    answers = iter([Raw(429, {}), Raw(503, {}), "fine"])
    with scripted_endpoint(lambda _: next(answers)) as server:
        assert model(server, retries=2).complete(HELLO).text == "fine"


@pytest.mark.parametrize(
    ("answer", "reason", "requests"),
    [
        (Raw(500, "on fire"), "HTTP 500: on fire", 2),
        (Raw(400, "context too long"), "context too long", 1),
        (Raw(200, "<html>"), "not JSON", 1),
        (Raw(200, {"choices": []}), "not a chat completion", 1),
        (Raw(200, [1]), "not a chat completion", 1),
    ],
)
def test_a_failing_server_is_a_fault_of_the_machinery(answer, reason, requests):
    with scripted_endpoint(lambda _: answer) as server, pytest.raises(MachineryFault, match=reason):
        model(server, retries=1).complete(HELLO)
    assert len(server.requests) == requests


def test_a_silent_server_times_out():
    released = threading.Event()
    with scripted_endpoint(lambda _: released.wait() and "late") as server:
        server.handle_error = lambda *_: None
        with pytest.raises(EndpointFault, match=r"no answer within 0\.05 s"):
            model(server, name="m", retries=0, timeout=0.05).complete(HELLO)
        released.set()


def test_the_key_is_sent_and_never_shown(monkeypatch):
    monkeypatch.setenv("TEST_KEY", "sk-made-up")
    with scripted_endpoint(lambda request: Raw(401, f"bad key {request.key}")) as server:
        sent = spec(server, key_env="TEST_KEY").resolved()
        with pytest.raises(EndpointFault, match="TEST_KEY") as fault:
            sent.build().act(observation())
    assert server.requests[0].key == "sk-made-up"
    assert "sk-made-up" not in f"{fault.value} {sent!r} {json.dumps(sent.settings())} {pickle.dumps(sent)}"


def test_requests_run_together_up_to_the_limit():
    pair, active, peaks = threading.Barrier(2, timeout=60), [], []

    def script(_):
        active.append(1)
        pair.wait()
        peaks.append(len(active))
        active.pop()
        return "ok"

    with scripted_endpoint(script) as server, ThreadPoolExecutor(6) as pool:
        replies = list(pool.map(lambda _: model(server, concurrency=2).complete(HELLO).text, range(6)))
    assert replies == ["ok"] * 6 and max(peaks) == 2


def test_the_newer_name_of_the_token_limit_is_used_when_asked_for():
    refusal = Raw(400, "Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens' instead.")
    with scripted_endpoint(lambda request: refusal if "max_tokens" in request else "ok") as server:
        assert [model(server, max_tokens=7).complete(HELLO).text for _ in range(2)] == ["ok", "ok"]
    assert [request.get("max_completion_tokens") for request in server.requests] == [None, 7, 7]


def test_several_models_need_a_name_and_a_bare_host_gets_its_path():
    with scripted_endpoint(lambda _: "ok", models=("a", "b")) as server:
        with pytest.raises(InputError, match=r"--model.*a, b"):
            spec(server).resolved()
        assert ModelSpec(server.url.removesuffix("v1"), ModelOptions("b")).open().complete(HELLO).text == "ok"


def choice(reason, **fields):
    return Raw(200, {"choices": [{"message": fields, "finish_reason": reason}]})


@pytest.mark.parametrize(
    ("answer", "acts"),
    [
        (choice("length", content=None, reasoning=f"One way is {CALL}"), False),
        (choice("length", content=f"One way is {CALL}"), False),
        (choice("length", content=f"<think>One way is {CALL} but"), False),
        (choice("stop", content=None, reasoning=f"One way is {CALL} but no."), False),
        (choice("length", content=f"{CALL} and then", reasoning="Tap it."), True),
    ],
)
def test_a_call_in_thinking_that_never_ended_is_no_action(answer, acts):
    with scripted_endpoint(lambda _: answer) as server:
        assert spec(server).build().act(observation()).action == (Action("tap", 1, 2) if acts else None)


@pytest.mark.parametrize(
    "body",
    [
        {"error": {"code": 502, "message": "the provider failed"}},
        {"error": {"code": "429"}},
        {"error": {"type": "overloaded_error"}},
        {"error": "busy"},
        {"object": "error", "code": 503, "message": "loading"},
        {"choices": [{"message": {"content": "half a"}, "finish_reason": "error"}]},
        {"choices": [{"message": {"content": ""}, "error": {"code": 500}}]},
    ],
)
def test_a_passing_error_inside_an_http_200_is_retried(body):
    answers = iter([Raw(200, body), "fine"])
    with scripted_endpoint(lambda _: next(answers)) as server:
        assert model(server, retries=1).complete(HELLO).text == "fine"


@pytest.mark.parametrize(
    ("error", "kind", "requests"),
    [
        ({"code": 401, "message": "no such key"}, EndpointFault, 1),
        ({"type": "invalid_request_error", "message": "no such role"}, EndpointFault, 1),
        ({"message": "beyond the context length"}, ContextOverflow, 1),
        ({"code": 502, "message": "still down"}, EndpointFault, 3),
    ],
)
def test_a_lasting_error_inside_an_http_200_is_told(error, kind, requests):
    with (
        scripted_endpoint(lambda _: Raw(200, {"error": error})) as server,
        pytest.raises(EndpointFault, match=error["message"]) as fault,
    ):
        model(server, retries=2).complete(HELLO)
    assert isinstance(fault.value, ContextOverflow) == (kind is ContextOverflow) and len(server.requests) == requests


@pytest.mark.parametrize("temperature", [0, 0.7])
@pytest.mark.parametrize(
    "words", ["'temperature' does not support that value", "invalid temperature: only 1 is allowed"]
)
def test_a_fixed_temperature_is_left_to_the_model(words, temperature, caplog):
    with scripted_endpoint(lambda request: Raw(400, words) if "temperature" in request else "ok") as server:
        assert [model(server, temperature=temperature).complete(HELLO).text for _ in range(2)] == ["ok", "ok"]
    assert len(server.requests) == 3 and caplog.text.count("temperature") == 1


@pytest.mark.parametrize("options", [{"temperature": 5}, {"extra_body": '{"temperature": 5}'}])
def test_a_temperature_that_the_user_set_out_of_range_is_told(options):
    refusal = Raw(400, "temperature must be in [0, 2]")
    with (
        scripted_endpoint(lambda request: refusal if "temperature" in request else "ok") as server,
        pytest.raises(EndpointFault, match="must be in"),
    ):
        model(server, **options).complete(HELLO)


def test_an_error_that_only_quotes_the_request_costs_no_setting():
    def script(request):
        return Raw(422, {"detail": "bad role", "input": request}) if request.text == "bad" else "ok"

    with scripted_endpoint(script) as server:
        with pytest.raises(EndpointFault, match="bad role"):
            model(server).complete([message("user", "bad")])
        model(server).complete(HELLO)
    assert server.requests[-1]["temperature"] == 0


def test_an_official_layout_brings_its_request_fields_unless_the_user_or_the_server_objects():
    with scripted_endpoint(lambda request: Raw(400, "no top_p here") if "top_p" in request else "ok") as server:
        for prompt, extra in ((None, ""), ("Act.", ""), ("Act.", '{"frequency_penalty": 1}')):
            dialect = get_dialect("autoglm", prompt=prompt)
            AgentSpec(server.url, dialect, ModelOptions(extra_body=extra)).build().act(observation())
    assert [request.get("frequency_penalty") for request in server.requests if "top_p" not in request] == [None, 0.2, 1]
