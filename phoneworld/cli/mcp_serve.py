"""`phoneworld mcp`: one episode for an MCP client, and its verdict for the person who runs it."""

import json
import os
import sys
from pathlib import Path
from typing import Annotated, Any

import typer

from phoneworld.cli.agent_options import with_flags
from phoneworld.cli.env_options import env_flags
from phoneworld.cli.output import errors, print_json
from phoneworld.cli.stopping import until_stopped
from phoneworld.envs.episode import EpisodeState
from phoneworld.errors import import_extra
from phoneworld.mcp_server.session import Session
from phoneworld.recording.writer import phone_env
from phoneworld.registration import make
from phoneworld.storage.files import writing
from phoneworld.wrappers import RecordEpisodes


@with_flags(env_options=env_flags)
def command(
    env_options: dict[str, Any],
    app: Annotated[str, typer.Argument(metavar="[APP|DIR|FILE.py]", help="Default: phone, every app.")] = "phone",
    seed: Annotated[int | None, typer.Option(help="Default: a random one.")] = None,
    out: Annotated[Path | None, typer.Option(help="Saves the trace in a numbered folder inside this one.")] = None,
    port: Annotated[
        int | None, typer.Option(min=0, max=65535, help="Serve HTTP on loopback, not stdio. 0 takes a free port.")
    ] = None,
    as_json: Annotated[
        bool, typer.Option("--json", help="Print the verdict as one JSON object: on standard error under stdio.")
    ] = False,
) -> None:
    """Offer one episode to an MCP client: the screen, its actions and a track's tools."""
    transports = import_extra("phoneworld.mcp_server.transports", "agents")
    env = make(app, disable_env_checker=True, **env_options)
    traces: list[Path] = []
    if out:
        with writing(out):
            out.mkdir(parents=True, exist_ok=True)
        env = recorder = RecordEpisodes(env, out)
        traces = recorder.saved

    def report(episode: EpisodeState) -> None:
        result = _result(episode, traces)
        if not as_json:
            errors.print(_in_words(result))
        elif port is None:
            print(json.dumps(result), file=sys.stderr, flush=True)
        else:
            print_json(result)
            sys.stdout.flush()

    session = Session(env, seed, report)

    def exit_code() -> int:
        session.close()
        if session.fault:
            errors.print(f"error: {session.fault}", style="red")
        return int(bool(session.fault) or not phone_env(env).verdict.success)

    if port is None:
        transports.serve_stdio(session, on_signal=lambda: os._exit(exit_code()))
    else:
        with until_stopped():
            transports.serve_http(
                session, port, lambda url: errors.print(f"Serving MCP at {url}\nPress Ctrl-C to stop.")
            )
    raise typer.Exit(exit_code())


def _result(episode: EpisodeState, traces: list[Path]) -> dict[str, Any]:
    about = {"task": episode.task, "seed": episode.seed, "steps": episode.steps, "over": episode.over}
    trace = str(traces[0]) if traces else None
    return about | {"success": episode.verdict.success, "verdict": episode.verdict.to_dict(), "trace": trace}


def _in_words(result: dict[str, Any]) -> str:
    outcome = "success" if result["success"] else "no success" if result["over"] else "left unfinished"
    lines = [f"{result['task']} seed {result['seed']}: {outcome} after {result['steps']} steps."]
    lines += (f"  {reason}" for reason in result["verdict"]["reasons"])
    lines += (f"  {name}: {score:.2f}" for name, score in result["verdict"]["scores"].items())
    return "\n".join(lines + [f"Trace: {result['trace']}"] * bool(result["trace"]))
