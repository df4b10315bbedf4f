"""Time and memory of a whole import without OCR, against decoding the same frames once.

    python benchmarks/import_scale.py RECORDINGS [--frames 1000]

The recordings are repeated as traces of JPEG frames, each with a random patch, so that no two are the same screen.
"""

import argparse
import resource
import tempfile
import time
from itertools import cycle
from pathlib import Path

from page_detection import Frames

from phoneworld.files import write_json
from phoneworld.trace_importer.importer import Options, import_recordings
from phoneworld.trace_importer.readers import read_recordings


def write_traces(recordings: Path, folder: Path, count: int) -> float:
    """Returns the seconds that decoding every frame once takes."""
    originals = read_recordings([recordings], folder).recordings
    source = Frames(originals)
    for episode, original in enumerate(cycle(originals)):
        (place := folder / "traces" / f"{episode:05}").mkdir(parents=True)
        steps = []
        for step, frame in enumerate(original.frames[:count]):
            (place / f"{step}.jpg").write_bytes(source.read(frame.name, f"{episode}/{step}"))
            steps.append({"screenshot": f"{step}.jpg", "action": frame.action and frame.action.to_dict()})
        told = {"app": original.app, "instruction": original.instruction, "success": original.success}
        write_json(place / "trace.json", told | {"steps": steps})
        if not (count := count - len(steps)):
            break
    return source.decoding


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("recordings", type=Path)
    parser.add_argument("--frames", type=int, default=1000)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary)
        decoding = write_traces(options.recordings, folder, options.frames)
        start = time.process_time()
        (result,) = import_recordings([folder / "traces"], folder / "app", Options(ocr=False))
        seconds, facts = time.process_time() - start, result.to_dict()
    print(", ".join(f"{facts[name]} {name}" for name in ("steps", "screens", "pages", "tasks")))
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    print(f"{seconds:.1f} s of CPU, {seconds / decoding:.2f} decodes, {peak:.0f} MB at the peak")


if __name__ == "__main__":
    main()
