"""Refuses a flag that would have no effect: one that is repeated, or that nothing on its command line uses."""

from collections import Counter
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from typer.core import TyperCommand

from phoneworld.errors import InputError

Values = dict[str, Any]
Unused = Iterator[tuple[str, str]]
"""Parameters that have no effect, joined by spaces, and the end of the sentence that says when."""

ENDPOINT = "model extra_body key_env timeout retries max_requests"
PROMPT = "history screenshots ui_tree prompt_file max_pixels window ask_and_decline official_layout"
ENV = "task locale screen variation lifelike disturbances max_steps track pictures plain_instructions"
MIX = "mistakes grounding questions thoughts variety dagger weights locales"
HELPERS = ("cloud", "router", "teacher")
PARTS = {
    "cloud": "cloud_key_env",
    "router": "router_key_env",
    "judge": "judge_key_env",
    "teacher": "teacher_model teacher_key_env",
}


def _agent(values: Values) -> Unused:
    from phoneworld.agents import AgentSpec
    from phoneworld.agents.models import is_url
    from phoneworld.dialects import get_dialect

    yield from ((flags, f"without --{part}") for part, flags in PARTS.items() if not values.get(part))
    agent, helpers = values["agent"], [values[name] for name in HELPERS if values.get(name)]
    try:
        kind, when = AgentSpec(agent, get_dialect("phonebuddy")).kind, f"with --agent {agent}"
    except InputError:
        return  # the command says what is wrong with the agent
    if not is_url(agent):
        yield "model extra_body key_env", f"{when}, which is no endpoint's URL"
    if not any(map(is_url, [agent, *helpers])):
        yield ENDPOINT, f"{when}, which is no endpoint's URL"
    if kind != "model" and not helpers:
        yield "max_tokens" if kind == "policy" else "max_tokens temperature", f"{when}, which is no model"
    if kind in ("random", "idle", "policy") and not values["cloud"] and values.get("export_dialect") != "":
        yield f"dialect {PROMPT}", f"{when}, which reads no prompt"
    if values["dialect"] and get_dialect(values["dialect"], history=values["history"]).history != "chat":
        yield "screenshots" * (values["screenshots"] != 1), "without --history chat"
    if values["history"] and values["history"].strip().lower() == "none":
        yield "window", "with --history none"


def _collect(values: Values) -> Unused:
    from phoneworld.cli.collect import is_app

    yield from _agent(values)
    if not any(map(is_app, values["sources"])):
        yield f"agent cloud router episodes seed {ENV} {MIX}", "on recordings, which are exported as they are"
    if values["agent"] in ("solution", "careful") and not values["cloud"]:
        yield "dagger", "with the solution, which would label itself; name an --agent"
    elif values["dagger"]:
        yield "mistakes", "with --dagger, where the agent makes its own"
    else:
        yield "mistakes grounding questions thoughts variety", "on an agent's own episodes, without --dagger"
    if values["locales"]:
        yield "locale", "beside --locales"
    if all(is_app(source) and not Path(source).exists() for source in values["sources"]):
        yield "keep_personal_data", "on written apps, whose data is fictional"
    if values["export_dialect"] and values["agent"] in ("solution", "careful"):
        yield f"dialect {PROMPT}", "beside --export-dialect, since a solution is played in the dialect of its export"


def _import_trace(values: Values) -> Unused:
    if values["update"] and not values["paths"]:
        yield "app redraw", "in an update that adds no recordings"


def _verify(values: Values) -> Unused:
    from phoneworld.cli.verify import episode_folder

    if episode_folder(values["target"]):
        yield (
            "seeds task locale variation lifelike disturbances jobs",
            "on an episode, which is replayed as it was recorded",
        )
    else:
        yield "app", "in an audit; it is for replaying an episode"


def _score_judge(values: Values) -> Unused:
    from phoneworld.agents.models import is_model, is_url

    if not is_url(values["judge"]):
        yield ENDPOINT, "with a judge that is no endpoint's URL"
    if not is_model(values["judge"]):
        yield "rubric screenshots ui_tree temperature max_tokens", "with a judge that is no model"


def _score_steps(values: Values) -> Unused:
    yield from _agent(values)
    yield "router", "on recordings, where each step is predicted from its screen"


def _record(values: Values) -> Unused:
    yield ("port", "with --explore, which opens no web view") if values["explore"] else ("seed", "without --explore")


def _doctor(values: Values) -> Unused:
    if not values["self_test"]:
        yield "app", "without --self-test"


def _bench(values: Values) -> Unused:
    for flag, part in (("envs", "memory"), ("soak", "soak"), ("apps", "apps")):
        if values["only"] and part not in values["only"]:
            yield flag, f"without --only {part}"


def _train(values: Values) -> Unused:
    if any(change.partition("=")[0].strip() == "seed" for change in values["changes"] or ()):
        yield "seed", "beside --set seed=...; give one of them"


RULES: dict[str, Callable[[Values], Unused]] = {
    "eval": _agent,
    "collect": _collect,
    "import-trace": _import_trace,
    "verify": _verify,
    "score-judge": _score_judge,
    "score-steps": _score_steps,
    "record": _record,
    "doctor": _doctor,
    "bench": _bench,
    "train": _train,
}


class CheckedCommand(TyperCommand):
    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        given = self.make_parser(ctx).parse_args(list(args))[2]
        rest = super().parse_args(ctx, args)
        for flag, count in Counter(given).items():
            is_switch = getattr(flag, "is_flag", False) and not flag.secondary_opts
            if count > 1 and not (flag.multiple or is_switch):
                advice = "join several with commas" if flag.name == "task" else "give it once"
                raise InputError(f"{flag.opts[0]} is given {count} times, and only one can count; {advice}")
        changed = {flag.name: flag.opts[0] for flag in given if ctx.params.get(flag.name) != flag.default}
        for names, when in RULES[self.name](ctx.params) if self.name in RULES else ():
            if unused := [changed[name] for name in names.split() if name in changed]:
                raise InputError(f"{unused[0]} has no effect {when}")
        return rest
