"""How faithful imported apps are.

python benchmarks/import_fidelity.py RECORDINGS...    each set's replay and left-out shares
python benchmarks/import_fidelity.py --own meituan    records a written app, and scores its import against it
"""

import argparse
import tempfile
from collections import Counter
from itertools import pairwise
from pathlib import Path

import phoneworld
from phoneworld.storage.files import read_json
from phoneworld.trace_importer.graph import transition_graph
from phoneworld.trace_importer.importer import Options, import_recordings
from phoneworld.trace_importer.outcome import Imported
from phoneworld.wrappers import RecordEpisodes


def record(app: str, folder: Path, episodes: int, locale: str) -> dict[str, str]:
    """Plays solutions, and returns the true screen of each screenshot."""
    env = RecordEpisodes(phoneworld.make(app, locale=locale), folder)
    core, truth = env.unwrapped, {}
    for seed in range(episodes):
        env.reset(seed=seed, options={"task": core.task_ids[seed % len(core.task_ids)]})
        screens = []
        for action in core.solution():
            screens.append(core.device.desk.top.screen.name)
            env.step(action)
        steps = read_json(env.saved[-1] / "trace.json")["steps"]
        names = (f"{folder.name}/{env.saved[-1].name}/{step['screenshot']}" for step in steps)
        truth |= dict(zip(names, screens, strict=False))
    return truth


def pairs(groups: Counter) -> int:
    return sum(size * (size - 1) // 2 for size in groups.values())


def score(result: Imported, truth: dict[str, str]) -> None:
    found = result.page_of
    both = Counter((found[name], screen) for name, screen in truth.items())
    precision, recall = (pairs(both) / pairs(Counter(side[name] for name in truth)) for side in (found, truth))
    print(f"{len(truth)} frames of {len(set(truth.values()))} screens became {len(result.spec.pages)} pages")
    print(f"pages: precision {precision:.2f}, recall {recall:.2f}, F1 {2 / (1 / precision + 1 / recall):.2f}")
    screen_of = {page: screen for (page, screen), _ in reversed(both.most_common())}
    steps = (pair for pair in pairwise(truth) if pair[0].rpartition("/")[0] == pair[1].rpartition("/")[0])
    real = {(truth[a], truth[b]) for a, b in steps if truth[a] != truth[b]}
    edges = transition_graph(result.spec).edges(data="count")
    built = {(screen_of[a], screen_of[b]) for a, b, count in edges if count and screen_of[a] != screen_of[b]}
    print(f"transitions: {len(real & built)} of {len(real)} found, and {len(built - real)} that the app does not have")


def describe(name: str, result: Imported) -> None:
    shares = [result.fidelity, result.left_out]
    replayed, unseen = (f"{share.right_page}/{share.steps}" if share and share.steps else "-" for share in shares)
    exact, tasks = result.fidelity.right_screen, len(result.spec.tasks)
    print(f"{name}: replay {replayed} ({exact} to the very screen), left out {unseen}, {tasks} tasks")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("recordings", type=Path, nargs="*")
    parser.add_argument("--own", metavar="APP")
    parser.add_argument("--episodes", type=int, default=30)
    parser.add_argument("--locale", default="zh")
    parser.add_argument("--keep", type=Path, help="Write the recordings and apps here.")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as temporary:
        scratch = options.keep or Path(temporary)
        for folder in options.recordings:
            for result in import_recordings([folder], scratch / f"{folder.name}-app", Options(leave_out=True)):
                describe(f"{folder.name} ({result.spec.name})", result)
        if options.own:
            truth = record(options.own, scratch / "own", options.episodes, options.locale)
            (result,) = import_recordings([scratch / "own"], scratch / "own-app")
            describe(options.own, result)
            print(f"{result.episodes - len(result.goalless)} of {result.episodes} episodes gave their own goal")
            score(result, truth)


if __name__ == "__main__":
    main()
