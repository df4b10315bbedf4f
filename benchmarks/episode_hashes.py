"""Hashes episodes, to show that a change to apps or tasks leaves them as they were.

    python benchmarks/episode_hashes.py --save before.json            # on the old code
    python benchmarks/episode_hashes.py taobao --against before.json  # on the new
    python benchmarks/episode_hashes.py taobao --show taobao.save_product/0 > new.txt   # what was hashed, to diff

Each template is solved at several seeds, which differ in locale and variation. From points along the solution, random
actions then stray off it, so that screens and effects which no solution uses are compared too.
"""

import argparse
import hashlib
import json
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import fields
from inspect import signature
from pathlib import Path
from random import Random

from phoneworld.catalog import TRACKS, app_sources
from phoneworld.envs.random_play import random_action
from phoneworld.envs.simulated import SimulatedEnv
from phoneworld.state import TABLES

SETTINGS = [("zh", False), ("en", False), ("en", True), ("zh", True)]
STRAYS, STRAY_STEPS = 3, 8
Part = tuple[str, str]


def make(target: str, locale: str, variation: bool) -> SimulatedEnv:
    options = {"track": target} if target in TRACKS else {"task": "cross.*"} if target == "cross" else {}
    apps = "all" if options else [target]
    return SimulatedEnv(apps, locale=locale, variation=variation, screen=(180, 400), **options)


def seen(env: SimulatedEnv, prefix: str = "") -> Iterator[Part]:
    observation, stored = env.observe(), env.snapshot().to_dict()
    moment = stored["moment"]
    moment["tables"] = {name: rows for name, rows in moment["tables"].items() if rows}
    yield f"{prefix}ui_tree", observation["ui_tree"] + observation["message"]
    yield f"{prefix}pixels", hashlib.sha256(observation["screenshot"].tobytes()).hexdigest()
    yield f"{prefix}verdict", repr((env.verdict, stored["witnessed"]))
    yield f"{prefix}state", json.dumps(moment, sort_keys=True, ensure_ascii=False, indent=0)


def episode(env: SimulatedEnv, task_id: str, seed: int) -> Iterator[Part]:
    env.begin(seed, {"task": task_id})
    template, task = env.referee.template, env.referee.task
    allowed = [(own.table.table, own.edit, own.most, sorted(own.where)) for own in task.may_change]
    moves = [(type(move).__name__, getattr(move, "free", False)) for move in task.solution]
    yield "instruction", env.episode.instruction
    yield "template", repr((template.level, template.split, template.twin, template.summary))
    yield "task", repr((env.episode.max_steps, allowed, moves, len(task.milestones), task.user_knows))
    yield from seen(env)
    points = []
    for action in env.solution():
        points.append(env.snapshot())
        yield "reward", repr((action, env.act(action)))
        yield from seen(env)
    rng = Random(f"{task_id}/{seed}")
    for point in rng.choices(points, k=STRAYS):
        env.restore(point)
        for _ in range(STRAY_STEPS):
            if not env.episode.over:
                action = random_action(rng, env.elements())
                yield "stray reward", repr((action, env.act(action)))
                yield from seen(env, "stray ")


def stored_names(env: SimulatedEnv, app_id: str) -> Iterator[Part]:
    """What snapshots name: each screen with its arguments, and each table with its fields."""
    for name, screen in sorted(env.device.apps[app_id].screens.items()):
        flags = (screen.layer, screen.focus, screen.dark, screen.interrupts, screen.ticks, bool(screen.on_open))
        yield "screens", repr((name, len(signature(screen.build).parameters), flags))
    for name, table in sorted(TABLES.items()):
        if name.startswith(f"{app_id}."):
            flags = (table.harmless, table.ledger, table.free_to_add, table.derived, sorted(table.defaults))
            yield "tables", repr((name, sorted(field.name for field in fields(table)), table.graded_fields, flags))


def cases(target: str, seeds: int) -> Iterator[tuple[str, Iterator[Part]]]:
    for seed in range(seeds):
        with make(target, *SETTINGS[seed % len(SETTINGS)]) as env:
            if seed == 0 and target in env.device.apps:
                yield f"{target}.*", stored_names(env, target)
            for task in env.task_ids:
                yield f"{task}/{seed}", episode(env, task, seed)


def hashed(parts: Iterator[Part]) -> dict[str, str]:
    hashes = defaultdict(hashlib.sha256)
    for name, text in parts:
        hashes[name].update(text.encode())
    return {name: digest.hexdigest()[:16] for name, digest in hashes.items()}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("targets", nargs="*", default=[*map(str.lower, app_sources()), "cross", *TRACKS])
    parser.add_argument("--seeds", type=int, default=len(SETTINGS))
    parser.add_argument("--save", type=Path)
    parser.add_argument("--against", type=Path)
    parser.add_argument("--show", metavar="TASK/SEED")
    args = parser.parse_args()
    found = (case for target in args.targets for case in cases(target, args.seeds))
    if args.show:
        print(*(f"--- {name}\n{text}" for key, parts in found if key == args.show for name, text in parts), sep="\n")
        return 0
    now = {key: hashed(parts) for key, parts in found}
    if args.save:
        args.save.write_text(json.dumps(now), "utf-8")
    before = json.loads(args.against.read_bytes()) if args.against else now
    differences = {key: [n for n in own if own[n] != before.get(key, {}).get(n)] for key, own in now.items()}
    for key in before.keys() - now.keys():
        if key.partition(".")[0] in args.targets and int(key.partition("/")[2] or 0) < args.seeds:
            differences[key] = ["gone"]
    for key, names in differences.items():
        if names:
            print(f"{key}: {', '.join(names)}")
    counts = Counter(bool(names) for names in differences.values())
    print(f"{counts[False]} the same, {counts[True]} different")
    return bool(counts[True])


if __name__ == "__main__":
    raise SystemExit(main())
