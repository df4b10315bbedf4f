"""AppAgent's task runs and its own explorations: a log of the model's replies, which name elements by their tags."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from phoneworld.actions import Action
from phoneworld.dialects.calls import Call, read_function
from phoneworld.errors import BadAction, InputError
from phoneworld.recording.hierarchy import ViewNode, parse_uiautomator
from phoneworld.storage.files import validate
from phoneworld.trace_importer.readers.appagent_tags import tagged, uids
from phoneworld.trace_importer.readers.fields import Loose, Text
from phoneworld.trace_importer.readers.folders import Folder, base_name
from phoneworld.trace_importer.readers.gestures import (
    FINISH,
    CoordinateSpace,
    Point,
    appagent_swipe,
    centre,
    key_press,
    unknown_action,
)
from phoneworld.trace_importer.readers.json_lines import parse_lines
from phoneworld.trace_importer.readers.source import Source
from phoneworld.trace_importer.readers.steps import Steps
from phoneworld.trace_importer.readers.views import screen_of_dump, with_dump
from phoneworld.trace_importer.recording import Frame, Recording

_SWIPE_LENGTHS = {"short": 1, "medium": 2, "long": 3}
_TOUCHES = {"tap": "tap", "long_press": "long_press"}
_GRID_CELL_SIDES = range(120, 181)
_OVERLAY = re.compile(r"_(labeled|grid)$", re.IGNORECASE)
_ROUND_FILE = re.compile(r"(?:.*_)?\d+(_before|_after)?(_labeled|_grid)?\.\w+", re.IGNORECASE)
_TASK = re.compile(r"task you need to complete is to (.{1,2000}?)(?:\.\s+Your\s+past|\.?\s*\nNow, given)", re.DOTALL)
_ACTION = re.compile(r"^[ \t*#]*Action[ *]*[:：][\s*`]*(.*)", re.MULTILINE)
_FUNCTION = re.compile(r"^[ \t*#]*Function[ *]*[:：][\s*`]*(.*)", re.MULTILINE)
"""Some forks describe the action in words, and give the call on a line of its own."""
_DECISION = re.compile(r"Decision[ *]*:[\s*]*(\w+)")


class _Round(Loose):
    step: int
    prompt: Text = ""
    image: Text = ""
    response: Any = ""

    @property
    def reply(self) -> str:
        """Early versions logged the API's whole answer."""
        try:
            text = (
                self.response if isinstance(self.response, str) else self.response["choices"][0]["message"]["content"]
            )
        except (KeyError, IndexError, TypeError):
            return ""
        return text if isinstance(text, str) else ""


def is_episode(folder: Folder) -> bool:
    return bool(_logs(folder)) and any(_ROUND_FILE.fullmatch(dump.name) for dump in folder.files(".xml"))


def read(source: Source, path: Path) -> Iterator[Recording]:
    folder = Folder(path)
    log = _logs(folder)[0]
    rounds = _rounds(source, log)
    reflections = [turn for file in _logs(folder, reflections=True) for turn in _rounds(source, file)]
    decisions = {turn.step: found[1].upper() for turn in reflections if (found := _DECISION.search(turn.reply))}
    run = _Run(source, folder, Steps(source, log))
    for turn in rounds:
        run.play(turn, decisions.get(turn.step, ""))
    run.end(rounds[-1] if rounds else None)
    task = next((found[1] for turn in rounds if (found := _TASK.search(turn.prompt))), "")
    # An agent's claim to have finished is no verdict, so success stays unknown.
    yield source.recording(path, "appagent", run.steps.frames(), instruction=task.strip(), marked=run.marked)


def _logs(folder: Folder, reflections: bool = False) -> list[Path]:
    logs = [file for file in folder.files(".txt") if file.name.lower().startswith("log_")]
    return [file for file in logs if file.name.lower().startswith("log_reflect") == reflections]


def _rounds(source: Source, log: Path) -> list[_Round]:
    rounds = []
    for number, line in enumerate(parse_lines(source.text(log), log), 1):
        with source.skipping(log):
            if isinstance(line, InputError):
                raise line
            rounds.append(validate(_Round, line, f"{log} (entry {number})"))
    return rounds


class _Run:
    def __init__(self, source: Source, folder: Folder, steps: Steps) -> None:
        self._source, self._folder, self.steps = source, folder, steps
        self.marked = False
        self._finished = False
        self._untagged: set[str] = set()
        """While it explores, AppAgent stops tagging the elements that it found useless."""
        self._count = 0
        self._last_round: int | None = None

    def play(self, turn: _Round, decision: str) -> None:
        self._count += turn.step - (turn.step - 1 if self._last_round is None else self._last_round)
        self._last_round = turn.step
        with self.steps.step(self._count):
            stem = self._stem(turn)
            frame = self.steps.show(self._frame(stem))
            self._act(turn, frame, self._dump(stem), useless=decision not in ("", "SUCCESS"))
        if decision == "BACK":
            self._count += 1
            with self.steps.step(self._count):
                self.steps.show(self._frame(f"{turn.step}_after"))
                self.steps.do(Action("key", key="back"))

    def end(self, last: _Round | None) -> None:
        """A run that was stopped may have saved the screen that its last action led to."""
        if last is None or self._finished or not last.image:
            return
        stem = self._stem(last)
        following = re.sub(r"\d+(?=(_before)?$)", str(last.step + 1), stem, count=1, flags=re.IGNORECASE)
        if following != stem and self._folder.image(following).name in self._folder:
            with self.steps.step(self._count + 1):
                self.steps.show(self._frame(following))

    def _stem(self, turn: _Round) -> str:
        return _OVERLAY.sub("", Path(base_name(turn.image, self._folder.path)).stem)

    def _dump(self, stem: str) -> Path:
        return self._folder / f"{stem.removesuffix('_before')}.xml"

    def _frame(self, stem: str) -> Frame:
        image, labelled = self._folder.image(stem), self._folder.image(f"{stem}_labeled")
        if image.name not in self._folder and labelled.name in self._folder:
            image, self.marked = labelled, True
        return with_dump(self._source, self._source.frame(image), self._dump(stem))

    def _act(self, turn: _Round, frame: Frame, dump: Path, useless: bool) -> None:
        line = _FUNCTION.search(turn.reply) or _ACTION.search(turn.reply)
        if line and line[1].upper().startswith("FINISH"):
            self._finished = True
            return self.steps.do(FINISH)
        if not line:
            return self.steps.failed("the reply holds no action")
        call = read_function(line[1], 0, inner_quotes=line[1].startswith("text") and line[1].count('"') > 2)[0]
        if call.name == "grid":
            return self.steps.idle()
        if call.name == "text":
            return self.steps.do(Action("type", text=call.text("text_input", 0)))
        if action := key_press(call.name):
            return self.steps.do(action)
        if call.name not in (*_TOUCHES, "swipe"):
            raise unknown_action(call.name, None)
        if "_grid." in turn.image.lower():
            return self.steps.do(_on_grid(call, CoordinateSpace(*frame.size)))
        xml = self._source.text(dump)
        nodes = parse_uiautomator(xml, dump).nodes
        node, screen = _element(call, tagged(xml, nodes, self._untagged)), screen_of_dump(nodes, frame.size, dump)
        if useless:
            self._untagged.add(uids(node, nodes)[0])
        if call.name == "swipe":
            length = _SWIPE_LENGTHS.get((call.optional_text("dist", 2) or "medium").lower(), 1)
            action = appagent_swipe(screen, centre(node.bounds), call.text("direction", 1).lower(), length)
        else:
            action = screen.touch(_TOUCHES[call.name], centre(node.bounds))
        return self.steps.do(action, screen.bounds(node.bounds, frame.size))


def _element(call: Call, elements: list[ViewNode]) -> ViewNode:
    tag = round(call.numbers("element", 0)[0])
    if not elements or not 0 <= tag <= len(elements):
        raise InputError(f"no element has the tag {tag}; the dump gives {len(elements)} tags")
    # AppAgent takes tag 0 for the last element, and touches that.
    return elements[tag - 1]


def _on_grid(call: Call, screen: CoordinateSpace) -> Action:
    start = _grid_point(call.numbers(0)[0], call.text(1), screen)
    if call.name == "swipe":
        return screen.swipe(start, _grid_point(call.numbers(2)[0], call.text(3), screen))
    return screen.touch(_TOUCHES[call.name], start)


def _grid_point(area: float, part: str, screen: CoordinateSpace) -> Point:
    """Cells are numbered from 1 by rows. `part`, such as "top-left", moves the point by a quarter of the cell."""
    width, height = round(screen.width), round(screen.height)
    columns, rows = (side // next((n for n in _GRID_CELL_SIDES if side % n == 0), 120) for side in (width, height))
    if not 1 <= area <= columns * rows:
        raise BadAction(f"the grid has no area {area:g}")
    row, column = divmod(int(area) - 1, columns)
    across, down = ("right" in part) - ("left" in part), ("bottom" in part) - ("top" in part)
    return (column + 0.5 + across / 4) * (width // columns), (row + 0.5 + down / 4) * (height // rows)
