"""Measures how far an app's screens look from real ones, with DINOv2-small. It needs torch and transformers.

    python benchmarks/look_distance.py REAL_FOLDER... [--app meituan] [--pictures PACK] [--sheet ours.png]

Each screen is resized to 154×336, and the model's class token is normalised. The figure is the distance between the
mean of the real screens and the mean of ours. Ours are drawn at random from the solutions of the app's tasks.
"""

import argparse
from collections.abc import Iterator, Sequence
from pathlib import Path
from random import Random

import numpy as np
import torch
from PIL import Image
from transformers import AutoModel

from phoneworld.envs.simulated import SimulatedEnv
from phoneworld.gallery import contact_sheet
from phoneworld.storage.files import IMAGE_SUFFIXES, read_image

MODEL = "facebook/dinov2-small"
SIZE = (154, 336)
MEAN, DEVIATION = (0.485, 0.456, 0.406), (0.229, 0.224, 0.225)


def real_screens(folders: Sequence[Path]) -> list[Image.Image]:
    files = sorted(file for folder in folders for file in folder.rglob("*") if file.suffix.lower() in IMAGE_SUFFIXES)
    if not files:
        raise SystemExit("those folders hold no screenshots")
    return [read_image(file) for file in files]


def our_screens(env: SimulatedEnv, count: int, first_seed: int) -> Iterator[Image.Image]:
    """One screen from each of `count` episodes."""
    for seed in range(first_seed, first_seed + count):
        rng = Random(seed)
        env.begin(seed, {"task": rng.choice(sorted(env.task_ids))})
        points = []
        for action in env.solution():
            points.append(env.snapshot())
            env.act(action)
        env.restore(rng.choice(points))
        yield Image.fromarray(env.device.screenshot())


def mean_token(model: torch.nn.Module, screens: Sequence[Image.Image]) -> torch.Tensor:
    pixels = (np.stack([screen.resize(SIZE, Image.Resampling.BICUBIC) for screen in screens]) / 255 - MEAN) / DEVIATION
    with torch.inference_mode():
        batches = torch.from_numpy(pixels).float().permute(0, 3, 1, 2).split(8)
        tokens = torch.cat([model(batch).last_hidden_state[:, 0] for batch in batches])
    return torch.nn.functional.normalize(tokens).mean(0)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("real", nargs="+", type=Path, help="folders of real screenshots")
    parser.add_argument("--app", default="meituan")
    parser.add_argument("--pictures", type=Path, action="append", default=[], help="a pack to measure too")
    parser.add_argument("--screens", type=int, default=80)
    parser.add_argument("--seed", type=int, default=0, help="of the first episode")
    parser.add_argument("--sheet", type=Path, help="saves the screens that were measured last as one image")
    args = parser.parse_args()
    model, real = AutoModel.from_pretrained(MODEL), real_screens(args.real)
    target = mean_token(model, real)
    for pack in (None, *args.pictures):
        with SimulatedEnv([args.app], screen=(720, 1600), **({"pictures": pack} if pack else {})) as env:
            ours = list(our_screens(env, args.screens, args.seed))
        distance = float((mean_token(model, ours) - target).norm())
        print(f"{distance:.3f} from {len(real)} real screens to {len(ours)} with {pack or 'drawn pictures'}")
    if args.sheet:
        contact_sheet([("", screen.resize(SIZE, Image.Resampling.LANCZOS)) for screen in ours], 12).save(args.sheet)


if __name__ == "__main__":
    main()
