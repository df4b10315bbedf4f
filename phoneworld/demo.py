"""The README's first run: record Meituan, import the recordings, audit the result, and play one of its tasks."""

from collections.abc import Callable, Iterator
from contextlib import closing
from io import BytesIO
from pathlib import Path
from typing import Any

import gymnasium as gym
from PIL import Image, ImageDraw

from phoneworld.actions import SCALE, Action
from phoneworld.device import Pixels
from phoneworld.recording.writer import phone_env
from phoneworld.ui.text import break_lines
from phoneworld.ui.writing import write
from phoneworld.wrappers import RecordEpisodes

RECORDED_TASKS = ("order_dish", "favourite_shop", "want_film", "claim_coupon", "change_nickname", "flip_setting")
SEED = 7
FRAME_MS, LAST_FRAME_MS = 900, 2500
CAPTION_HEIGHT = 64
MARKER = "#ff2d55"


def record(folder: Path, locale: str) -> int:
    """Records the solution of a few tasks, and returns how many succeeded."""
    with closing(RecordEpisodes(gym.make("PhoneWorld/Meituan-v0", locale=locale), folder)) as env:
        return sum(play(env, f"meituan.{task}") == 1 for task in RECORDED_TASKS)


def play(env: gym.Env[Any, Any], task: str, on_step: Callable[[dict[str, Any], Action], None] | None = None) -> float:
    """Plays a task's solution, and returns the last reward."""
    observation, reward = env.reset(seed=SEED, options={"task": task})[0], 0.0
    for action in phone_env(env).solution():
        if on_step:
            on_step(observation, action)
        observation, paid, *_ = env.step(action)
        reward = float(paid)
    return reward


def animation(locale: str, task: str = "meituan.order_with_options") -> bytes:
    """A GIF of one episode, with the instruction under it and each touch drawn on it."""
    frames: list[Image.Image] = []
    with gym.make("PhoneWorld/Meituan-v0", locale=locale, screen=(360, 800)) as env:
        play(env, task, lambda seen, action: frames.append(_frame(seen["screenshot"], seen["instruction"], action)))
    gif, durations = BytesIO(), [FRAME_MS] * (len(frames) - 1) + [LAST_FRAME_MS]
    first, *rest = (frame.quantize(128, dither=Image.Dither.NONE) for frame in frames)
    first.save(gif, "GIF", save_all=True, append_images=rest, duration=durations, loop=0, optimize=True)
    return gif.getvalue()


def _frame(screenshot: Pixels, instruction: str, action: Action) -> Image.Image:
    height, width, _ = screenshot.shape
    frame = Image.new("RGB", (width, height + CAPTION_HEIGHT), "#1f2430")
    frame.paste(Image.fromarray(screenshot))
    draw = ImageDraw.Draw(frame)
    for number, line in enumerate(break_lines(instruction, 13, False, width - 20, 3)):
        write(draw, (10, height + 20 + number * 18), line.text, "#ffffff", 13)
    points = [(x * width / SCALE, y * height / SCALE) for x, y in _touches(action)]
    if len(points) == 2:
        draw.line(points, MARKER, 4)
    for x, y in points[:1]:
        draw.ellipse((x - 16, y - 16, x + 16, y + 16), outline=MARKER, width=4)
    return frame


def _touches(action: Action) -> Iterator[tuple[int, int]]:
    if action.x is not None:
        yield action.point
    if action.x2 is not None:
        yield action.end
