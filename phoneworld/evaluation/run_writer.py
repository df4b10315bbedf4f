"""Starts or resumes a run, and adds to it so that a kill at any moment loses no episode that has ended."""

import json
import shutil
import sys
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from phoneworld.errors import InputError
from phoneworld.evaluation.results import Result
from phoneworld.evaluation.runs import RESULTS_FILE, RUN_FILE, Header, Run, flatten, whole_lines
from phoneworld.files import write_json
from phoneworld.rollouts import Job

EPISODES = "episodes"


@contextmanager
def writing_run(folder: Path, header: Header, jobs: Collection[Job]) -> Iterator[tuple[Run, Callable[[Result], None]]]:
    """Yields the run so far, and the function that records a result."""
    with _locked_results(folder) as file:
        run = Run.load(folder) if (folder / RUN_FILE).exists() else Run(folder, header, {})
        if reason := _mismatch(run, header, jobs):
            if any(map(run.is_done, run.by_job)):
                raise InputError(reason, folder)
            # Nothing was played, perhaps because of the very setting that has now been mended.
            run = Run(folder, header, {})
            file.truncate(0)
        run.header = header
        write_json(folder / RUN_FILE, header.model_dump())
        file.seek(0)
        whole = whole_lines(found := file.read())
        file.truncate(min(len(whole), len(found)))
        file.write(whole[len(found) :])
        for half_written in (folder / EPISODES).glob(".*.tmp"):
            shutil.rmtree(half_written, ignore_errors=True)

        def record(result: Result) -> None:
            try:
                file.write(result.model_dump_json(exclude_defaults=True).encode() + b"\n")
                file.flush()
            except OSError as error:
                raise InputError(f"cannot be written ({error.strerror})", folder / RESULTS_FILE) from error
            run.add(result)

        yield run, record


def _locked_results(folder: Path) -> BinaryIO:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        if not (folder / RUN_FILE).exists() and any(map(_is_foreign, folder.iterdir())):
            raise InputError(f"is not empty and holds no {RUN_FILE}, so it is left alone; name another folder", folder)
        file = (folder / RESULTS_FILE).open("a+b")
    except OSError as error:
        raise InputError(f"cannot be written ({error.strerror})", folder) from error
    if _is_taken(file):
        file.close()
        raise InputError("another evaluation is writing to this folder", folder)
    return file


def _is_foreign(path: Path) -> bool:
    """A kill before the header is written leaves an empty results file, and perhaps a hidden draft."""
    return not (path.name.startswith(".") or (path.name == RESULTS_FILE and not path.stat().st_size))


def _is_taken(file: BinaryIO) -> bool:
    """The lock ends with the process, however that ends."""
    if sys.platform == "win32":
        return False
    import fcntl

    try:
        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except OSError as error:
        # Some cluster file systems have no locks at all.
        return isinstance(error, BlockingIOError)
    return False


def _mismatch(run: Run, header: Header, jobs: Collection[Job]) -> str:
    old, new = (flatten(json.loads(json.dumps(each.settings))) for each in (run.header, header))
    if changed := [name for name in old | new if old.get(name) != new.get(name)]:
        what = "; ".join(f"{name} was {old.get(name)!r:.80} and is {new.get(name)!r:.80}" for name in changed[:5])
        return f"holds a run with other settings ({what}); name another folder"
    if any(job not in jobs for job in run.by_job):
        plan = f"{run.header.problems} problems with --repeats {run.header.repeats}"
        return f"holds a run of {plan}, and a run can only grow"
    return ""
