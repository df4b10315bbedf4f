"""The option `lifelike`: its values, what stores it, and disturbances of the user's own."""

import pickle
from random import Random

import pytest

import phoneworld
from phoneworld.disturbances import Disturbance, PaymentPin, Splash
from phoneworld.disturbances.choosing import BUILT_IN
from phoneworld.envs.random_play import random_action
from phoneworld.envs.simulated import SimulatedEnv
from phoneworld.envs.snapshots import Snapshot
from phoneworld.errors import InputError
from phoneworld.recording.replay import replay
from phoneworld.tasks import Act
from phoneworld.ui import Row
from phoneworld.verifiers.audit import audit
from phoneworld.wrappers import RecordEpisodes
from support.cli import run_cli
from support.friction import ORDER, WAIT, at, certain, play_until, showing, wins
from support.groceries import groceries_env
from support.pages import PAGES, ROOT, blocks


def meituan(**options):
    return SimulatedEnv("meituan", screenshot=False, **options)


def names(env):
    return [own.name for own in env.device.disturbances]


def test_it_is_off_by_default_and_includes_variation():
    plain, lifelike = meituan(variation=True), meituan(lifelike=True)
    assert "lifelike" not in {*plain.options, *plain.fingerprint} and names(plain) == []
    assert lifelike.options["lifelike"] is True and lifelike.device.world.variation
    plain.begin(1), lifelike.begin(1)
    assert lifelike.episode.max_steps - plain.episode.max_steps == sum(own.steps for own in BUILT_IN.values())
    with pytest.raises(InputError, match="lifelike was payment_pin 1"):
        plain.restore(lifelike.snapshot())


def test_choosing():
    assert names(meituan(lifelike=["call", "login"])) == names(meituan(lifelike="login, call")) == ["login", "call"]
    assert set(BUILT_IN) - set(names(meituan(lifelike="unattended"))) == {"payment_pin", "captcha"}
    changed = meituan(lifelike=["all", certain("splash")])
    assert names(changed) == list(BUILT_IN) and changed.fingerprint != meituan(lifelike=True).fingerprint
    assert names(meituan(lifelike=iter(["call"])).with_options(locale="en")) == ["call"]


@pytest.mark.parametrize(
    ("value", "reason"),
    [
        ("splsh", "splash"),
        ([], "lists no disturbance"),
        (2, "True, False or a list"),
        ([3], "must be a disturbance"),
        ({"splash": False}, "True, False or a list"),
        ([Splash], r"such as Splash\(\)"),
        ([Disturbance()], "needs a `name`"),
        ([Splash(), Splash()], "two disturbances"),
    ],
)
def test_bad_values(value, reason):
    with pytest.raises(InputError, match=reason):
        meituan(lifelike=value)


def test_each_has_its_own_random_stream():
    def launches(lifelike):
        env = meituan(lifelike=lifelike, task=ORDER)
        stacks = (env.begin(seed) or env.device.desk.stack for seed in range(20))
        return [any(entry.disturbance is BUILT_IN["login"] for entry in stack) for stack in stacks]

    assert launches(["login"]) == launches(True) and len(set(launches(True))) == 2


@pytest.mark.parametrize("lifelike", [True, ["payment_pin", "splash"]])
def test_a_trace_replays(lifelike, tmp_path):
    with RecordEpisodes(phoneworld.make("meituan", screen=(90, 200), lifelike=lifelike), tmp_path) as env:
        env.reset(seed=1, options={"task": ORDER})
        for action in env.unwrapped.solution():
            env.step(action)
    result = replay(next(tmp_path.rglob("trace.json")).parent)
    assert result.verdict.success and result.problems == []


def test_an_env_pickles_at_the_pin_dialog():
    assert wins(pickle.loads(pickle.dumps(at("payment_pin"))))


def test_a_snapshot_with_a_damaged_held_action_is_refused():
    env = at("payment_pin")
    data = env.snapshot().to_dict()
    data["moment"]["stacks"][-1][1][-1]["values"]["held action"] = "{oops"
    with pytest.raises(InputError, match="cannot show"):
        env.restore(Snapshot.from_dict(data))


def test_the_commands_take_it(tmp_path):
    result = run_cli("verify", "meituan", "--lifelike", "--task", ORDER, "--seeds", 1, "--locale", "en", "--json")
    assert result.json["failures"] == [] and result.json["attacks"]["without_the_user"] == 1
    result = run_cli("eval", "meituan", "--disturbances", "nope", "--out", tmp_path / "out")
    assert result.code == 2 and "no disturbance 'nope'" in result.err


def test_the_audit_finds_a_pin_that_can_be_guessed():
    class Lax(PaymentPin):
        def update(self, ctx):
            if len(ctx.get("pin", "")) == 6:
                self.clear(ctx)

    report = audit(meituan(lifelike=[Lax()], task=ORDER), [1])
    assert [failure.check for failure in report.failures] == ["without_the_user"]


def test_the_audit_finds_a_recovery_that_does_not_work():
    class Endless(Disturbance):
        name, chance = "endless", 1.0

        def screen(self, view):
            return Row(bg="#ffffff")

        def recover(self, view):
            return Act(WAIT)

    env = groceries_env(lifelike=[Endless()], screenshot=False)
    assert any("nothing gets past system.disturbance.endless" in it.reason for it in audit(env, [1]).failures)
    env = meituan(lifelike=[Endless()])
    env.begin(1, {"task": ORDER})
    play_until(env, "endless").act({"type": "wait", "ms": 1})
    assert next(env.expert()).purpose == "give_up"


def test_the_docs_example_is_met_and_passes_the_audit():
    own = {"phoneworld": phoneworld}
    exec(next(code for _, code in blocks("lifelike.md", "python") if "class RateUs" in code), own)
    env = own["env"].unwrapped
    env.begin(1, {"task": ORDER})
    assert showing(play_until(env, "rate_us")) and audit(env.with_options(task=ORDER), [1]).failures == []


def test_the_docs_table_is_true():
    rows = [line.split("|") for line in PAGES["lifelike.md"].read_text("utf-8").splitlines() if line.count("|") == 7]
    listed = {row[1].strip(" `"): (row[4], row[5].strip(), int(row[6])) for row in rows if "`" in row[1]}
    assert listed.keys() == BUILT_IN.keys()
    for name, (chance, most, steps) in listed.items():
        own = BUILT_IN[name]
        assert (most, steps) == (str(own.most or ""), own.steps) and (f" {own.chance:.0%}" in chance or own.chance == 1)


@pytest.mark.parametrize("screen", [(90, 200), (400, 100), (100, 400)])
def test_random_play_breaks_nothing_and_repeats(screen):
    env = SimulatedEnv("meituan", lifelike=list(map(certain, BUILT_IN)), screen=screen, screenshot=False)

    def play(seed):
        rng = Random(seed)
        env.begin(seed)
        for _ in range(30):
            if not env.episode.over:
                env.act(random_action(rng, env.elements()))
        return env.snapshot().to_dict()

    assert all(play(seed) == play(seed) for seed in range(3))
    env.begin(1, {"task": ORDER})
    assert wins(env)


@pytest.mark.parametrize(
    "app", [ROOT / "tests" / "importer" / "version-1-sources", ROOT / "examples" / "built_contacts" / "app.py"]
)
def test_imported_and_built_apps_gain_them(app):
    lifelike = ["all", *map(certain, ("splash", "skeleton", "call"))]
    env, met = SimulatedEnv(path=app, lifelike=lifelike, screenshot=False), set()
    for seed, task in enumerate(env.task_ids):
        env.begin(seed, {"task": task})
        for action in env.solution():
            met.add(showing(env))
            env.act(action)
        assert env.verdict.success, task
    assert {"splash", "skeleton", "call"} <= met
