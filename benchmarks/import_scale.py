"""Time and memory of a whole import without OCR, against decoding the same frames once.

    python benchmarks/import_scale.py RECORDINGS [--frames 1000]

The recordings are repeated as traces of JPEG frames. Each frame gets random bands of another, so that no two are the
same screen: the worst case, since a frame that repeats a screen is looked at once and then costs nothing.
"""

import argparse
import re
import resource
import tempfile
import time
from io import BytesIO
from itertools import cycle
from pathlib import Path
from random import Random

from PIL import Image

from phoneworld.storage.files import decode_image, write_json
from phoneworld.trace_importer.importer import Options, import_recordings
from phoneworld.trace_importer.readers import read_recordings

SCAN_HEADER = 14
DECODED = 200
"""Frames, evenly spread, whose decoding is timed."""


def coded_rows(image: Image.Image) -> list[bytes]:
    """A JPEG's header, and then each row of its blocks. Restart markers make the rows stand alone."""
    image.save(encoded := BytesIO(), "JPEG", quality=85, restart_marker_rows=1)
    data = encoded.getvalue()
    start = data.index(b"\xff\xda") + SCAN_HEADER
    return [data[:start], *re.split(rb"\xff[\xd0-\xd7]", data[start:-2])]


def patched(own: list[bytes], donor: list[bytes], rng: Random) -> bytes:
    """With two bands of another image. Splicing rows is far cheaper than encoding each frame."""
    (header, *rows), band = own, len(own) // 24
    for place in (rng.randrange(12 * band, 14 * band), rng.randrange(15 * band, 19 * band)):
        start = rng.randrange(1, len(donor) - band)
        rows[place : place + band] = donor[start : start + band]
    marked = (row + bytes([0xFF, 0xD0 + number % 8]) for number, row in enumerate(rows[:-1]))
    return b"".join((header, *marked, rows[-1], b"\xff\xd9"))


def write_traces(recordings: Path, folder: Path, count: int) -> None:
    originals, rng = read_recordings([recordings], folder).recordings, Random(0)
    frames = [frame for original in originals for frame in original.frames]
    rows = {frame.name: coded_rows(decode_image(frame.read_image(), frame.name)) for frame in frames}
    for episode, original in enumerate(cycle(originals)):
        (place := folder / f"{episode:05}").mkdir(parents=True)
        steps = []
        for step, frame in enumerate(original.frames[:count]):
            donor = rng.choice([other for other in frames if other.size == frame.size])
            (place / f"{step}.jpg").write_bytes(patched(rows[frame.name], rows[donor.name], rng))
            steps.append({"screenshot": f"{step}.jpg", "action": frame.action and frame.action.to_dict()})
        told = {"app": original.app, "instruction": original.instruction, "success": original.success}
        write_json(place / "trace.json", told | {"steps": steps})
        if not (count := count - len(steps)):
            return


def decoding_seconds(folder: Path) -> float:
    files = sorted(folder.glob("*/*.jpg"))
    sample, start = files[:: max(len(files) // DECODED, 1)], time.process_time()
    for file in sample:
        decode_image(file.read_bytes(), file)
    return (time.process_time() - start) * len(files) / len(sample)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("recordings", type=Path)
    parser.add_argument("--frames", type=int, default=1000)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as temporary:
        traces = Path(temporary, "traces")
        write_traces(options.recordings, traces, options.frames)
        before, start = decoding_seconds(traces), time.process_time()
        (result,) = import_recordings([traces], Path(temporary, "app"), Options(ocr=False))
        seconds = time.process_time() - start
        decoding, facts = (before + decoding_seconds(traces)) / 2, result.to_dict()
    print(", ".join(f"{facts[name]} {name}" for name in ("steps", "screens", "pages", "tasks")))
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    print(f"{seconds:.1f} s of CPU, {seconds / decoding:.2f} decodes, {peak:.0f} MB at the peak")


if __name__ == "__main__":
    main()
