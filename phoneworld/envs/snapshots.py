"""Snapshots. Taking one copies nothing, since all state is immutable. They are stored as JSON, never as code."""

import json
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, fields
from inspect import signature
from itertools import chain
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from phoneworld.actions import Action
from phoneworld.envs.episode import EpisodeState
from phoneworld.errors import InputError
from phoneworld.phone.app import App
from phoneworld.phone.desk import SYSTEM, Desk, Entry
from phoneworld.phone.disturbance import HELD
from phoneworld.phone.phone import Moment, Phone
from phoneworld.spelling import advice
from phoneworld.state import LazyTables, dump_tables, load_tables, table_named, written_tables
from phoneworld.storage.files import problems_of, read_json, validate, write_json
from phoneworld.tasks.engine.referee import TaskReferee


class _StoredEntry(BaseModel):
    model_config = ConfigDict(extra="forbid", allow_inf_nan=False)

    app: str
    screen: str
    args: list[Any]
    values: dict[str, Any]
    scrolls: dict[str, tuple[int, float]]
    focus: str | None
    ready_ms: int


class _StoredMoment(BaseModel):
    model_config = ConfigDict(extra="forbid")

    stacks: list[tuple[str, list[_StoredEntry]]]
    keyboard: str = Field(pattern=r"^(letters|capitals|symbols|pinyin [a-z]+ [0-9]{1,4})$")
    clipboard: str
    toast: str
    banner: int
    unexplained: bool
    tables: dict[str, list[dict[str, Any]]]
    elapsed_ms: int


class _Stored(BaseModel):
    model_config = ConfigDict(extra="forbid", defer_build=True, allow_inf_nan=False)

    version: Literal[1, "1"]
    fingerprint: dict[str, str]
    episode: EpisodeState
    witnessed: list[str]
    moment: _StoredMoment


@dataclass(frozen=True, slots=True)
class Snapshot:
    """A whole episode at one moment, from `env.snapshot()`. Give it to `env.restore` to go back there.

    `fingerprint` names the apps and options that it was taken with, `episode` holds the task, seed and steps so far,
    `witnessed` the evidence that the agent has seen, and `moment` the phone's screens, tables and clock.
    """

    fingerprint: Mapping[str, str]
    episode: EpisodeState
    witnessed: frozenset[str]
    moment: Moment | _StoredMoment
    """One that was read from a file stays as stored until a phone that has its apps restores it."""

    def to_dict(self) -> dict[str, Any]:
        """Returns it as plain data that JSON can hold."""
        moment = self.moment if isinstance(self.moment, _StoredMoment) else _stored(self.moment)
        parts = {"fingerprint": self.fingerprint, "episode": self.episode, "witnessed": sorted(self.witnessed)}
        data = _Stored.model_validate({"version": 1, "moment": moment, **parts}).model_dump(mode="json")
        return data | {"episode": dict(zip(EpisodeState._fields, data["episode"], strict=True))}

    @staticmethod
    def from_dict(data: Any, file: Path | str = "the snapshot") -> "Snapshot":
        """Returns the snapshot that `to_dict` gave. Bad data raises an `InputError`, which names `file`."""
        stored = validate(_Stored, data, file)
        return Snapshot(stored.fingerprint, stored.episode, frozenset(stored.witnessed), stored.moment)

    def save(self, file: Path | str) -> None:
        """Writes it to `file` as JSON."""
        write_json(Path(file), self.to_dict())

    @staticmethod
    def load(file: Path | str) -> "Snapshot":
        """Returns the snapshot that `save` wrote to `file`. Raises `InputError` if it cannot be read."""
        return Snapshot.from_dict(read_json(Path(file)), file)

    def __reduce__(self) -> tuple[Any, ...]:
        return Snapshot.from_dict, (self.to_dict(),)


def check_fingerprint(made_by: Mapping[str, str], here: Mapping[str, str], what: Path | str) -> None:
    if made_by is not here and made_by != here:
        names = [name for name in {**made_by, **here} if made_by.get(name) != here.get(name)]
        reasons = "; ".join(
            f"{name} was {made_by.get(name, 'absent')} and is {here.get(name, 'absent')}" for name in names
        )
        raise InputError(f"cannot be replayed here, since it would not give the same episode: {reasons}", what)


def restore_snapshot(
    referee: TaskReferee, current: EpisodeState | None, here: Mapping[str, str], snapshot: Snapshot
) -> EpisodeState:
    episode, moment = snapshot.episode, snapshot.moment
    check_fingerprint(snapshot.fingerprint, here, "the snapshot")
    if episode.task not in referee.templates:
        raise InputError(f"is of the task {episode.task}, which this env does not have", "the snapshot")
    if isinstance(moment, _StoredMoment):
        moment = _live(moment, referee.phone)
        _try_out(referee, episode, moment)
    elif snapshot.fingerprint is not here and not _is_of(moment, referee.phone):
        moment = _live(_stored(moment), referee.phone)
    if current is None or (current.task, current.seed) != (episode.task, episode.seed):
        referee.begin(episode.task, episode.seed)
    if current is None or (current.seed, current.instruction) != (episode.seed, episode.instruction):
        referee.resume(episode.instruction)
    referee.phone.moment, referee.witnessed = moment, snapshot.witnessed
    return episode


def _packages(apps: Mapping[str, App[Any]]) -> set[str]:
    return {app.origin.package for app in apps.values()}


def _is_of(moment: Moment, phone: Phone) -> bool:
    """False if another env loaded the same app from another folder or file, and so has its own screens and tables."""
    apps, entries = phone.apps, list(chain(*moment.desk.stacks.values()))
    if any(entry.disturbance and entry.disturbance not in phone.disturbances for entry in entries):
        return False
    opened, packages = {entry.screen.app for entry in entries}, _packages(apps)
    if isinstance(moment.tables, LazyTables):
        opened.update(moment.tables.start.apps)
    same_tables = all(table is table_named(table.table, packages) for table in written_tables(moment.tables))
    return same_tables and all(app is apps.get(app.id) for app in opened)


def _try_out(referee: TaskReferee, episode: EpisodeState, moment: Moment) -> None:
    """A file can hold any arguments and rows, and only the app's own code can tell whether they fit."""
    phone = referee.phone
    apps = [app for app in phone.apps.values() if app.id != SYSTEM]
    spare = Phone(apps, phone.size, phone.painter, phone.world.locale, phone.world.variation, phone.disturbances)
    judge = TaskReferee(spare, referee.templates, track=referee.track)
    judge.begin(episode.task, episode.seed)
    spare.moment = moment
    try:
        for entry in chain(*moment.desk.stacks.values()):
            signature(entry.screen.build).bind(None, *entry.args)
            if entry.disturbance and HELD in entry.values:
                Action.parse(json.loads(entry.values[HELD]))
        judge.judge(None)
        spare.display()
    except Exception as error:
        raise InputError(f"holds a state that its app cannot show ({error!r:.200})", "the snapshot") from error


def _stored(moment: Moment) -> _StoredMoment:
    def stored(entry: Entry) -> dict[str, Any]:
        return entry._asdict() | {"app": entry.screen.app.id, "screen": entry.screen.name}

    stacks = [(app_id, [stored(entry) for entry in stack]) for app_id, stack in moment.desk.stacks.items()]
    rest = {"stacks": stacks, "tables": dump_tables(moment.tables), "elapsed_ms": moment.elapsed_ms}
    return _StoredMoment.model_validate(moment.desk._asdict() | rest)


def _tuples(value: Any) -> Any:
    return tuple(map(_tuples, value)) if isinstance(value, list) else value


def _arguments(build: Callable[..., Any], stored: list[Any]) -> tuple[Any, ...]:
    """A row's id that was written as a string would match no row."""
    parameters = list(signature(build).parameters.values())[1:]
    numeric = {place for place, each in enumerate(parameters) if each.annotation in (int, int | None, "int")}
    return tuple(
        int(value) if place in numeric and re.fullmatch(r"-?[0-9]{1,19}", str(value)) else _tuples(value)
        for place, value in enumerate(stored)
    )


def _check_rows(tables: Mapping[str, list[dict[str, Any]]], packages: set[str]) -> None:
    for name, rows in tables.items():
        known = [field.name for field in fields(table_named(name, packages))]
        if unknown := {key for row in rows for key in row}.difference(known):
            key = min(unknown)
            raise InputError(f"a row of {name} has the unknown key {key!r:.80}; {advice(key, known)}", "the snapshot")


def _live(stored: _StoredMoment, phone: Phone) -> Moment:
    apps, interruptions = phone.apps, {(SYSTEM, own.interruption.name): own.interruption for own in phone.disturbances}

    def live(entry: _StoredEntry) -> Entry:
        screen = interruptions.get((entry.app, entry.screen)) or apps[entry.app].screens[entry.screen]
        values = {k: _tuples(v) for k, v in entry.values.items()}
        return Entry(screen, _arguments(screen.build, entry.args), values, entry.scrolls, entry.focus, entry.ready_ms)

    try:
        stacks = {apps[app_id].id: tuple(map(live, stack)) for app_id, stack in stored.stacks if stack}
        _check_rows(stored.tables, _packages(apps))
        tables = load_tables(stored.tables, _packages(apps))
    except (KeyError, ValidationError) as error:
        what = problems_of(error) if isinstance(error, ValidationError) else error
        raise InputError(f"holds an app, screen or row that this phone does not know: {what}", "the snapshot") from None
    if SYSTEM not in stacks:
        raise InputError("has no launcher", "the snapshot")
    desk = Desk(stacks, stored.keyboard, stored.clipboard, stored.toast, stored.banner, stored.unexplained)
    return Moment(desk, tables, stored.elapsed_ms)
