"""From recordings to app folders: the steps of `phoneworld import-trace`, in order."""

import shutil
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from phoneworld.errors import InputError
from phoneworld.storage.outputs import Output, holding, write_manifest
from phoneworld.trace_importer.fidelity import left_out_fidelity
from phoneworld.trace_importer.generation import generate_tasks
from phoneworld.trace_importer.inference import infer
from phoneworld.trace_importer.inference.vocabulary import slug
from phoneworld.trace_importer.loading import checked_spec
from phoneworld.trace_importer.outcome import Imported
from phoneworld.trace_importer.perception import perceive
from phoneworld.trace_importer.perception.pipeline import OnProgress
from phoneworld.trace_importer.personal_data.cleaning import Cleaner
from phoneworld.trace_importer.pictures import Pictures
from phoneworld.trace_importer.readers import choose_app, read_recordings
from phoneworld.trace_importer.recording import Reading, Recording, Skipped
from phoneworld.trace_importer.report import write_index, write_report
from phoneworld.trace_importer.sources import SOURCES_FILE, StandInRecord, keep_sources
from phoneworld.trace_importer.spec import APP_FILE
from phoneworld.trace_importer.updating import Earlier, recognise_app
from phoneworld.trace_importer.writing import spec_data, spec_text

INDEX_FILE = "apps.json"
"""Marks a folder that holds several imported apps."""
NO_TASKS = "No task could be made, so the app cannot be played yet. Record steps between its pages, or add a task."


@dataclass(frozen=True)
class Options:
    """How `import_recordings` works. The fields match the flags of `phoneworld import-trace`."""

    app: str | None = None
    """The name or package of the app to import, where the recordings hold several. None imports them all."""
    ocr: bool | None = None
    """False turns off reading the text in screenshots."""
    redact: bool | None = None
    """False keeps personal data, except passwords. True also checks mock rollouts, and uses OCR whatever `ocr` is."""
    redraw: bool = True
    """Redraw screens that have a recorder's boxes and numbers burnt into them."""
    update: bool = False
    """Add to the app that is already in the output folder, keeping the edits made by hand."""
    leave_out: bool = False
    """Also measure how each episode replays in an app built without it."""
    on_progress: OnProgress = field(default=lambda stage, done, total: None)
    """Called with a stage's name, the count done and the total."""


def import_recordings(paths: Sequence[Path], out: Path, options: Options | None = None) -> list[Imported]:
    """Turns the recordings under `paths` into apps, and returns a summary of each app that it wrote.

    One app is written to `out`; several go to a folder each in `out`. With `options.update`, `paths` may be empty: the
    app is then rebuilt from what it stored, which replaces the personal data in it. Raises `InputError` if no recording
    can be read.
    """
    options = options or Options()
    for path in paths:
        if path.resolve().is_relative_to(out.resolve()):
            raise InputError(f"holds the recordings at {path}, so it cannot be replaced; name another folder", out)
    with holding(out) as output, tempfile.TemporaryDirectory(prefix="phoneworld-") as scratch:
        earlier = _earlier(output, options.update)
        reading = read_recordings(paths, Path(scratch)) if paths or not earlier else Reading()
        apps = choose_app(reading, options.app) if paths else {}
        cleaner = Cleaner(Path(scratch), options.redact, options.ocr is not False, options.on_progress)
        if earlier:
            apps = {earlier.name: earlier.joined_with(earlier.same_app(apps), cleaner)}
        else:
            cleaned = iter(cleaner.clean([recording for recordings in apps.values() for recording in recordings]))
            apps = {name: [next(cleaned) for _ in recordings] for name, recordings in apps.items()}
        apps = {cleaner.name(name): recordings for name, recordings in apps.items()}
        skipped = [cleaner.skipped(item) for item in reading.skipped]
        with output.draft() as folder:
            if len(apps) == 1:
                ((name, recordings),) = apps.items()
                return [_import(name, recordings, skipped, folder, out, options, cleaner, earlier)]
            return _import_each(apps, skipped, folder, out, options, cleaner)


def _earlier(output: Output, update: bool) -> Earlier | None:
    """The app to update. Raises `InputError` if the import would lose something that the folder holds."""
    if update:
        earlier = Earlier(output)
        output.check(APP_FILE, "import all the recordings into another folder")
        return earlier
    recognise_app(output)
    is_app = (output.path / SOURCES_FILE).exists()
    advice = "pass --update to keep edits to app.json, or " * is_app + "name another folder"
    output.check(INDEX_FILE if INDEX_FILE in (output.ours or ()) else APP_FILE, advice)
    return None


def _import_each(
    apps: dict[str, list[Recording]],
    skipped: list[Skipped],
    folder: Path,
    out: Path,
    options: Options,
    cleaner: Cleaner,
) -> list[Imported]:
    results: list[Imported] = []
    failures: list[Skipped] = []
    for number, (name, recordings) in enumerate(apps.items(), start=1):
        place = slug(name, 60) or "app"
        place += f"-{number}" if (folder / place).exists() else ""
        (folder / place).mkdir()
        try:
            results.append(_import(name, recordings, skipped, folder / place, out / place, options, cleaner, None))
            write_manifest(folder / place)
        except InputError as error:
            shutil.rmtree(folder / place)
            failures.append(Skipped(name, f"{error.reason}; the app is skipped"))
    if not results:
        raise InputError(failures[0].reason.removesuffix("; the app is skipped"), failures[0].file)
    results[0].skipped += failures
    write_index(folder, INDEX_FILE, results)
    return results


def _import(
    name: str,
    recordings: list[Recording],
    unread: list[Skipped],
    folder: Path,
    out: Path,
    options: Options,
    cleaner: Cleaner,
    earlier: Earlier | None,
) -> Imported:
    perception = perceive(recordings, ocr=options.ocr, on_progress=options.on_progress, reader=cleaner.reader)
    if not perception.recordings:
        first = perception.skipped[0]
        raise InputError(f"{first.reason}, and no other is left", first.file)
    if earlier:
        earlier.restore_ids(perception)
    marked = (frame.name for recording in perception.recordings if recording.marked for frame in recording.frames)
    pictures = Pictures(folder, frozenset(perception.screen_of[frame].id for frame in marked if options.redraw))
    options.on_progress("Working out the app", 0, 1)
    draft = infer(name, perception, pictures)
    for done, look in enumerate(draft.looks.values(), start=1):
        look.screen.image = pictures.store(look.source)
        options.on_progress("Storing pictures", done, len(draft.looks))
    old_tasks = earlier.sources.app.tasks if earlier else []
    fidelity, goalless = generate_tasks(draft, options.ocr is not False, options.on_progress, old_tasks)
    generated = data = spec_data(draft.spec)
    spec = draft.spec
    if earlier:
        data = earlier.with_edits(data, folder, cleaner)
        spec = checked_spec(data, out / APP_FILE)
    keep_sources(folder, name, perception, pictures, generated, _stand_in_record(cleaner, earlier))
    (folder / APP_FILE).write_text(spec_text(data), encoding="utf-8", errors="backslashreplace")
    result = Imported(
        folder=out,
        spec=spec,
        episodes=len(perception.recordings),
        steps=sum(len(recording.frames) for recording in perception.recordings),
        page_of=perception.page_of,
        skipped=[*unread, *map(cleaner.skipped, perception.skipped), *draft.remarks],
        goalless=goalless,
        notes=perception.notes
        + cleaner.notes(perception.recordings)
        + (earlier.notes if earlier else [])
        + [NO_TASKS] * (not spec.tasks),
        exposures=cleaner.exposures(perception.recordings) + (earlier.exposures if earlier else []),
        redacted=not cleaner.keep,
        fidelity=fidelity,
        left_out=left_out_fidelity(name, perception, draft) if options.leave_out else None,
    )
    write_report(folder, result)
    return result


def _stand_in_record(cleaner: Cleaner, earlier: Earlier | None) -> StandInRecord:
    old = earlier.sources.stand_ins if earlier else StandInRecord()
    values = sorted({*old.values, *cleaner.stand_ins.invented})
    return StandInRecord(values=values, key=old.key or (cleaner.stand_ins.key_name if values else ""))
