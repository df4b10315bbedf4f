"""From an action to the model's input: what `collect`, `eval` and the HTTP API cost, in encodings of one frame."""

import time
from collections.abc import Callable, Generator, Sequence
from contextlib import closing
from io import BytesIO
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from PIL import Image

from phoneworld.agents import AgentSpec, ModelOptions
from phoneworld.agents.baselines import SolutionAgent
from phoneworld.agents.observations import unpainted
from phoneworld.benchmark.instant_endpoint import Script
from phoneworld.datasets.collection import collect
from phoneworld.datasets.rollouts import plan_rollouts
from phoneworld.dialects import get_dialect
from phoneworld.envs.simulated import SimulatedEnv
from phoneworld.evaluation import evaluate
from phoneworld.evaluation.problems import Problem, draw_problems
from phoneworld.rollouts.recipe import EnvRecipe

ENV = EnvRecipe.of("meituan", screen=(1080, 2400))
DIALECT = get_dialect("qwen3-vl", max_pixels=1_000_000)
THREADS = 8
"""As `eval` has for an endpoint."""
ENCODINGS = 30


class Encodings:
    """The unit: Pillow saving Meituan's home screen at 1080×2400 as a JPEG at quality 90."""

    def __init__(self) -> None:
        with closing(ENV()) as env:
            self._image = Image.fromarray(env.reset(seed=0)[0]["screenshot"])
        self._seconds: list[float] = []

    def take(self) -> None:
        began = time.thread_time()
        self._image.save(BytesIO(), "JPEG", quality=90)
        self._seconds.append(time.thread_time() - began)

    @property
    def ms(self) -> float:
        return median(self._seconds) * 1000

    def beside(self, work: Callable[[Callable[[int, int], None]], int]) -> dict[str, float]:
        """The CPU time for each thing that `work` counts. Encodings are timed as it reports progress, and taken off."""

        def on_progress(done: int, total: int) -> None:
            if done % max(1, total // ENCODINGS) == 0:
                self.take()

        self._seconds.clear()
        began = time.process_time()
        count = work(on_progress)
        spent = time.process_time() - began - sum(self._seconds)
        return {"cpu_ms": spent / count * 1000, "encoding_ms": self.ms, "count": count}


def collected_sample(episodes: int) -> dict[str, float]:
    """A whole run of `collect` with its defaults, after one as long on other seeds."""

    def run(seed: int, on_progress: Callable[[int, int], None]) -> int:
        env = EnvRecipe(ENV.id, {**ENV.options, "split": "train"})
        candidates = plan_rollouts(env, AgentSpec("solution", DIALECT), episodes, seed).candidates
        return int(collect(candidates, Path(folder, str(seed)), DIALECT, on_progress=on_progress)["samples"])

    with TemporaryDirectory(prefix="phoneworld-") as folder:
        run(10**6, lambda *_: None)
        return Encodings().beside(lambda on_progress: run(2 * 10**6, on_progress))


def scripted(episodes: int) -> tuple[list[Problem], Script]:
    """Problems with different instructions that the dialect can solve, and its replies."""
    problems, script = [], {}
    with closing(SimulatedEnv(["meituan"], **ENV.options)) as phone:
        agent = SolutionAgent(phone, DIALECT)
        for problem in draw_problems(phone.task_ids, 2 * episodes, 0):
            phone.begin(problem.seed, {"task": problem.task})
            agent.reset()
            replies = []
            while not phone.episode.over:
                replies.append((decision := agent.act(unpainted(phone))).reply)
                phone.act(decision.move)
            if phone.verdict.success and phone.episode.instruction not in script:
                script[phone.episode.instruction] = replies
                problems.append(problem)
            if len(problems) == episodes:
                break
    return problems, script


def _evaluated(
    url: str, problems: Sequence[Problem], out: Path, on_progress: Callable[[int, int], None] = lambda *_: None
) -> int:
    """Returns the number of steps."""
    agent = AgentSpec(url, DIALECT, ModelOptions(name="instant"))
    run = evaluate(ENV, agent, out, problems=problems, threads=THREADS, on_progress=on_progress)
    return sum(result.steps for result in run.results)


def evaluated_step(url: str, problems: Sequence[Problem]) -> dict[str, float]:
    """A whole run of `eval` that saves every trace, on the second half of the problems, after one on the first."""
    half = len(problems) // 2
    with TemporaryDirectory(prefix="phoneworld-") as folder:
        _evaluated(url, problems[:half], Path(folder, "first"))
        return Encodings().beside(lambda report: _evaluated(url, problems[half:], Path(folder, "second"), report))


def feeder(url: str, problems: Sequence[Problem]) -> Generator[int, None, None]:
    """One of the processes that feed the endpoint together. It yields its episodes after each half of them."""
    half = len(problems) // 2
    with TemporaryDirectory(prefix="phoneworld-") as folder:
        for name, part in (("first", problems[:half]), ("second", problems[half:])):
            _evaluated(url, part, Path(folder, name))
            yield len(part)
