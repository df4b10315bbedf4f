"""Turns candidate episodes into a data set on disk."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from phoneworld.agents import Model
from phoneworld.datasets.demonstrations import Candidate, Unusable
from phoneworld.datasets.layouts import SPLIT, Row, store_images, write_rows
from phoneworld.datasets.samples import make_samples
from phoneworld.dialects import Dialect
from phoneworld.errors import InputError, MachineryFault, PhoneWorldError
from phoneworld.files import replacing_folder, write_json

SUMMARY_FILE = "collection.json"
MAX_FAULTS_IN_A_ROW = 5


class NothingCollected(PhoneWorldError):
    """No episode was fit for training."""


@dataclass
class _Harvest:
    name: str
    rows: list[Row] = field(default_factory=list)
    notes: Counter[str] = field(default_factory=Counter)
    skipped: str = ""
    fault: bool = False


def collect(
    candidates: Sequence[Candidate],
    out: Path,
    dialect: Dialect,
    teacher: Model | None = None,
    workers: int = 1,
    settings: dict[str, Any] | None = None,
    on_progress: Callable[[int, int], None] = lambda done, total: None,
) -> dict[str, Any]:
    """Returns the summary that it also saves. `out` appears only when it is whole, in the candidates' order."""
    samples: Counter[str] = Counter()
    notes: Counter[str] = Counter()
    skipped: list[dict[str, str]] = []
    images: set[str] = set()
    with replacing_folder(out, SUMMARY_FILE) as folder:

        def rows() -> Iterator[Row]:
            for done, harvest in enumerate(_harvests(candidates, folder, dialect, teacher, workers), 1):
                on_progress(done, len(candidates))
                notes.update(harvest.notes)
                if harvest.skipped:
                    skipped.append({"episode": harvest.name, "reason": harvest.skipped})
                for row in harvest.rows:
                    samples[row.source] += 1
                    images.update(row.file_names)
                    yield row

        write_rows(rows(), dialect, folder)
        if not samples:
            reasons = Counter(item["reason"] for item in skipped).most_common(5)
            raise NothingCollected("; ".join(["no episode gave a sample", *(f"{n} × {why}" for why, n in reasons)]))
        _drop_strays(folder, images)
        summary = {
            "episodes": len(candidates) - len(skipped),
            "samples": samples.total(),
            "samples_by_source": dict(samples),
            "images": len(images),
            "step_notes": dict(notes),
            "skipped": skipped,
            "settings": {**(settings or {}), "dialect": dialect.settings()},
        }
        write_json(folder / SUMMARY_FILE, summary)
    return summary


def _harvests(
    candidates: Sequence[Candidate], folder: Path, dialect: Dialect, teacher: Model | None, workers: int
) -> Iterator[_Harvest]:
    def reap(candidate: Candidate) -> _Harvest:
        notes: Counter[str] = Counter()
        try:
            rows = [store_images(sample, folder) for sample in make_samples(candidate.make(), dialect, teacher, notes)]
        except (Unusable, InputError, MachineryFault) as error:
            return _Harvest(candidate.name, skipped=str(error), fault=isinstance(error, MachineryFault))
        return _Harvest(candidate.name, rows, notes, "" if rows else f"no step can be said in {dialect.name}")

    pool = ThreadPoolExecutor(workers)
    try:
        faults = 0
        for harvest in pool.map(reap, candidates):
            faults = faults + 1 if harvest.fault else 0
            yield harvest
            if faults == MAX_FAULTS_IN_A_ROW:
                raise MachineryFault(f"{faults} episodes in a row met a fault; the last was: {harvest.skipped}")
    finally:
        pool.shutdown(cancel_futures=True)


def _drop_strays(folder: Path, used: set[str]) -> None:
    """An episode that was dropped halfway has left images behind."""
    for path in (folder / SPLIT).glob("images/*/*.jpg"):
        if path.relative_to(folder / SPLIT).as_posix() not in used:
            path.unlink()
