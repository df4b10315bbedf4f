"""Time and memory of `perceive` without OCR, against decoding the same frames once.

    python benchmarks/page_detection.py RECORDINGS [--frames 1000]

The frames are the recordings' own as JPEG, each with a random patch of another, so that no two are the same screen.
"""

import argparse
import resource
import tempfile
import time
from dataclasses import replace
from functools import partial
from io import BytesIO
from itertools import cycle
from pathlib import Path
from random import Random

from PIL import Image

from phoneworld.files import decode_image
from phoneworld.trace_importer.perception import perceive
from phoneworld.trace_importer.readers import read_recordings
from phoneworld.trace_importer.recording import Recording


class Frames:
    """Makes each frame when it is asked for, and keeps the time that this and one decode take."""

    def __init__(self, recordings: list[Recording]) -> None:
        frames = [frame for recording in recordings for frame in recording.frames]
        self.images = {frame.name: decode_image(frame.read_image(), frame.name) for frame in frames}
        self.making = self.decoding = 0.0

    def read(self, name: str, seed: str) -> bytes:
        start = time.process_time()
        rng = Random(seed)
        image = self.images[name].copy()
        donor: Image.Image = rng.choice(list(self.images.values()))
        width, height = image.width // 2, image.height // 6
        left, top = rng.randrange(width), rng.randrange(4 * height)
        place = rng.randrange(width), rng.randrange(3 * height, 4 * height)
        image.paste(donor.crop((left, top, left + width, top + height)), place)
        image.save(encoded := BytesIO(), "JPEG", quality=85)
        made = time.process_time()
        decode_image(encoded.getvalue(), name)
        self.decoding += time.process_time() - made
        self.making += time.process_time() - start
        return encoded.getvalue()


def peak_megabytes() -> float:
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("recordings", type=Path)
    parser.add_argument("--frames", type=int, default=1000)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        originals = read_recordings([options.recordings], Path(scratch)).recordings
        source = Frames(originals)
        recordings, count = [], 0
        for episode, original in enumerate(cycle(originals)):
            frames = [
                replace(
                    frame, name=f"{episode}/{step}", read_image=partial(source.read, frame.name, f"{episode}/{step}")
                )
                for step, frame in enumerate(original.frames[: options.frames - count])
            ]
            recordings.append(replace(original, episode=str(episode), frames=frames))
            if (count := count + len(frames)) == options.frames:
                break
        memory, start = peak_megabytes(), time.process_time()
        pages = perceive(recordings, ocr=False).pages
        seconds = time.process_time() - start - source.making
    print(f"{count} frames, {sum(len(page.screens) for page in pages.values())} screens, {len(pages)} pages")
    print(f"{seconds:.1f} s of CPU, {seconds / source.decoding:.2f} decodes, {peak_megabytes() - memory:.0f} MB")


if __name__ == "__main__":
    main()
