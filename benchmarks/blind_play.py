"""Serves episodes to a player that gets only instructions and screenshots, and keeps what it did beside each verdict.

    python benchmarks/blind_play.py episodes.json OUT --port 8765

`episodes.json` is a list of {"app": id or folder, "task": id, "seed": number, "options": {...}}. The player calls

    curl 127.0.0.1:8765/3                                              # episode 3: its instruction and screenshot
    curl 127.0.0.1:8765/3 --json '{"type": "tap", "x": 500, "y": 120}'   # one action

and is never told a reward. OUT/3/log.json has every action, the changes to the state and the verdict, for a reader to
compare with the screenshots in the same folder.
"""

import argparse
import json
import threading
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from flask import Flask, request
from PIL import Image
from waitress import serve

import phoneworld

WIDTH = 450


@dataclass
class BlindEpisode:
    plan: dict[str, Any]
    folder: Path
    actions: list[Any] = field(default_factory=list)
    over: bool = False

    def __post_init__(self) -> None:
        self.env = phoneworld.make(self.plan["app"], **self.plan.get("options", {}))
        self.observation, self.info = self.env.reset(seed=self.plan["seed"], options={"task": self.plan["task"]})
        self.folder.mkdir(parents=True, exist_ok=True)

    def step(self, action: Any) -> None:
        self.observation, reward, terminated, truncated, self.info = self.env.step(action)
        self.actions.append(action)
        self.over, env = terminated or truncated, self.env.unwrapped
        log = self.plan | {"instruction": self.observation["instruction"], "actions": self.actions, "over": self.over}
        log |= {"truncated": truncated, "reward": reward, "reasons": list(env.verdict.reasons)}
        log |= {"changes": [str(change) for change in env.referee.changes()]}
        (self.folder / "log.json").write_text(json.dumps(log, ensure_ascii=False, indent=1), encoding="utf-8")

    def shown(self) -> str:
        image, file = Image.fromarray(self.observation["screenshot"]), self.folder / f"{len(self.actions):02}.png"
        image.resize((WIDTH, WIDTH * image.height // image.width), Image.Resampling.LANCZOS).save(file)
        lines = {
            "instruction": "" if self.actions else self.observation["instruction"],
            "message": self.observation["message"],
            "error": self.info.get("error"),
            "steps left": self.env.unwrapped.episode.max_steps - len(self.actions),
            "screenshot": file,
        }
        return "The episode is over.\n" if self.over else "".join(f"{k}: {v}\n" for k, v in lines.items() if v)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("episodes", type=Path)
    parser.add_argument("out", type=Path)
    parser.add_argument("--port", type=int, default=8765)
    arguments = parser.parse_args()
    plans, episodes = json.loads(arguments.episodes.read_text(encoding="utf-8")), dict[int, BlindEpisode]()
    app, lock = Flask(__name__), threading.Lock()

    @app.route("/<int:number>", methods=["GET", "POST"])
    def play(number: int) -> str:
        with lock:
            if number not in episodes:
                episodes[number] = BlindEpisode(plans[number], arguments.out.resolve() / str(number))
            if request.method == "POST" and not episodes[number].over:
                episodes[number].step(request.get_json())
            return episodes[number].shown()

    serve(app, host="127.0.0.1", port=arguments.port)


if __name__ == "__main__":
    main()
