"""Traces each value that an episode uses back to where it was read, so that it can be written down there."""

import json
import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal
from itertools import groupby
from typing import NamedTuple

from phoneworld.datasets.sight import Shown, Sight
from phoneworld.datasets.thoughts import sums
from phoneworld.datasets.thoughts.matching import amount_of, holds, is_long, numbers_in, parts_of, shared
from phoneworld.language import Locale, translate
from phoneworld.phone.app import Screen
from phoneworld.phone.desk import SYSTEM
from phoneworld.tasks.engine.expert import ExpertStep
from phoneworld.tasks.engine.plan import Call, See, Slide, Tap, Type
from phoneworld.tasks.engine.task import Task
from phoneworld.verifiers.checks import Answer, Infeasible

MAX_QUOTE = 200
DISTINCT = 4
"""A shorter value could stand in a history by chance, as a coordinate."""
BARE = 8
"""A text with no more other characters than this around a value does not say what the value is."""
SLOT_MINUTES = 30
"""A picker may offer times no closer together than this."""
_OBSTACLE = re.compile(
    r"[没无不已满仅]|最多|售罄|\b(?:no|not|non|nothing|cannot|sold|full|fully|only|already|closed|returned|most|over)\b|n't",
    re.IGNORECASE,
)
_PASSING = ("wait", "dismiss", "get_past", "hand_over")
"""The purposes of steps that only deal with what the phone has put in the way."""
_ASIDE = (*_PASSING, "hide_keyboard", "go_back", "undo")


class Beat(NamedTuple):
    """One step of an episode, with what the agent had before it."""

    sight: Sight
    message: str
    step: ExpertStep
    mistake: bool = False

    @property
    def target(self) -> Shown | None:
        action = self.step.action
        return self.sight.at(action.point) if action.type in ("tap", "long_press", "double_tap") else None


@dataclass(eq=False)
class Note:
    text: str
    at: int
    """The step at which it is written down. -1 for one that was read before the first step."""
    kind: str = "screen"
    """Or "reply", "sum" for an equation, "count" of the texts that hold the label, "tally" of the label's lines, or
    "best" for the row of a list that will be scrolled back to."""
    label: str = ""
    until: int = -1
    """The last step that needs it."""


class Use(NamedTuple):
    value: str
    note: Note | None
    """None where nothing has shown the value."""

    @property
    def key(self) -> str:
        """What the history must hold for the step to be learnt."""
        if self.note is None or (self._is_distinct and self.value in self.note.text):
            return self.value
        return self.note.text

    @property
    def need(self) -> str:
        """The `key`. A short value that nothing has shown must be quoted, so that no coordinate passes for it."""
        return self.key if self.note or self._is_distinct else f"“{self.value}”"

    @property
    def _is_distinct(self) -> bool:
        return len(self.value) >= (DISTINCT if self.value.isascii() else 2)


class Notebook:
    """The `notes` of an episode, and the `uses` that each step makes of them."""

    def __init__(self, beats: Sequence[Beat], task: Task, instruction: str, locale: Locale) -> None:
        self._beats, self._task, self._instruction, self._locale = beats, task, instruction, locale
        self.notes: list[Note] = []
        self.uses: dict[int, list[Use]] = defaultdict(list)
        self._note_plan()
        for at, beat in enumerate(beats):
            if not beat.mistake:
                self._trace_step(at)
        self._trace_times()
        self._trace_slides()
        self._trace_choices()
        # Within one app, a plan also looks at a text only to scroll that far.
        used = {use.note for uses in self.uses.values() for use in uses}
        self.notes = [note for note in self.notes if note in used or task.carried or note.kind == "reply"]

    def _write(self, text: str, at: int, kind: str = "screen", label: str = "") -> Note:
        same = (note for note in self.notes if (note.text, note.kind, note.label) == (text, kind, label))
        if (note := next((note for note in same if note.at <= at), None)) is None:
            self.notes.append(note := Note(text, at, kind, label))
        return note

    def _use(self, at: int, value: str, note: Note | None) -> None:
        self.uses[at].append(Use(value, note))
        if note:
            note.until = max(note.until, at)

    def _read(self, at: int, value: str, fits: Callable[[str], bool] | None = None) -> Note | None:
        """Notes the shortest text on the step's screen, or else the reply before the step, that holds the value."""
        beat, fits = self._beats[at], fits or (lambda text: holds(text, value))
        if beat.message and fits(beat.message):
            is_short = len(beat.message) <= MAX_QUOTE and "\n" not in beat.message and '"' not in beat.message
            return self._write(beat.message if is_short else value, at, "reply")
        found = [item for item in beat.sight.readable if fits(item.text)]
        if beat.mistake or beat.sight.desk.disturbance:
            return None
        if not found:
            line = next((item.text for item in (*beat.sight.pictured, *beat.sight.charted) if fits(item.text)), None)
            return self._write(line, at) if line else None
        item = min(found, key=lambda item: len(item.text))
        is_bare = len(item.text) <= len(value) + BARE and len(item.text) <= MAX_QUOTE // 5
        label = beat.sight.label_of(item) if is_bare else ""
        return self._write(item.text if len(item.text) <= MAX_QUOTE else value, at, label=label)

    def _read_picture(self, at: int, name: str) -> list[Note]:
        """Notes each line of the picture of this name, where it last showed. Empty if no step so far let it be read."""
        for when in range(at, -1, -1):
            beat = self._beats[when]
            lines = [item.text for item in beat.sight.pictured if item.element.text == name]
            if lines and not beat.mistake and not beat.sight.desk.disturbance:
                return [self._write(line, when) for line in lines]
        return []

    def _source(self, at: int, value: str, fits: Callable[[str], bool] | None = None) -> Note | None:
        """A note that holds the value already, or else a new one where it last showed."""
        test = fits or (lambda text: holds(text, value))
        written = (note for note in reversed(self.notes) if note.at <= at and test(note.text))
        # A short number may show anywhere by chance, so a screen that gave another value comes first.
        likely = [note.at for note in self.notes if 0 <= note.at <= at] if len(value) < DISTINCT else []
        steps = (*reversed(likely), *range(at, -1, -1))
        return next(written, None) or next(filter(None, (self._read(when, value, fits) for when in steps)), None)

    def _note_plan(self) -> None:
        """What the plan looks at on purpose, the values that the task carries, and what the user replies."""
        beats, plan = self._beats, self._task.solution
        places = [beat.step.place for beat in beats]
        first_place = next((place for place in places if place is not None), len(plan))
        for place, move in enumerate(plan[:-1]):
            if isinstance(move, See) and not holds(self._instruction, text := translate(move.text, self._locale)):
                start = max((at + 1 for at, own in enumerate(places) if own is not None and own < place), default=0)
                later = (at for at, own in enumerate(places) if own is not None and own > place and at >= start)
                end = next((at for at in later if beats[at].step.purpose not in _ASIDE), len(beats) - 1)
                if not any(self._read(at, text) for at in range(start, end + 1)) and place < first_place:
                    self._write(text, -1)
        for value in (translate(words, self._locale) for words in self._task.carried):
            if not self._read_picture(len(beats) - 1, value) and not any(
                holds(note.text, value) for note in self.notes
            ):
                seen = [at for at, beat in enumerate(beats) if any(holds(i.text, value) for i in beat.sight.readable)]
                same_app = [at for at in seen if beats[at].sight.desk.front == beats[seen[0]].sight.desk.front]
                any(self._read(at, value) for at in reversed(same_app) if at < len(beats) - 1)
        for at, beat in enumerate(beats):
            if beat.message and (at == 0 or beats[at - 1].step.action.type == "ask_user"):
                self._read(at, beat.message)

    def _is_for_task(self, note: Note) -> bool:
        """False for the user's reply about a disturbance, such as the PIN, which explains no later choice."""
        return note.kind != "reply" or note.at < 1 or self._beats[note.at - 1].step.purpose != "hand_over"

    def _trace_step(self, at: int) -> None:
        action, move = self._beats[at].step[:2]
        if action.type == "type" and action.text:
            origins = move.derived_from if isinstance(move, Type) else ()
            if not self._derive(at, action.text, [translate(words, self._locale) for words in origins]):
                self._trace(at, action.text)
        elif isinstance(move, Type) and move.keys and self._beats[at].step.purpose == "move":
            self._trace(at, translate(move.text, self._locale))
        elif action.type == "call":
            own = move.own_words if isinstance(move, Call) else ()
            given = {name: value for name, value in json.loads(action.arguments or "{}").items() if name not in own}
            for value in _leaves(given):
                self._trace(at, value, required=False)
        elif action.type == "finish":
            for check in self._task.verifier.leaves():
                if isinstance(check, Answer) and action.text:
                    self._trace_answer(at, action.text, check)
                elif isinstance(check, Infeasible):
                    self._trace_evidence(at, check)

    def _trace(self, at: int, value: str, required: bool = True) -> None:
        """A tool's arguments are not `required` to have a source, since its description gives many of them."""
        if holds(self._instruction, value):
            return
        if not required and len(value) < DISTINCT and value.isascii():
            return
        if note := self._source(at, value) or (self._calculate(at, value) if required else None):
            self._use(at, value, note)
        elif len(parts := parts_of(value)) > 1:
            for part in parts:
                self._trace(at, part, required)
        elif required:
            self._use(at, value, None)

    def _derive(self, at: int, value: str, origins: Sequence[str]) -> bool:
        """Whether the value follows from the texts or pictures that the task names. If so, it is traced to them."""
        if not origins or holds(self._instruction, value):
            return False
        lines = [note for origin in origins for note in self._read_picture(at, origin)]
        # With several pictures, one line of one could be the total of all only by chance.
        stated = next((note for note in reversed(lines) if holds(note.text, value)), None)
        if stated and len(origins) == 1:
            self._use(at, value, stated)
            return True
        if (result := amount_of(value)) is None:
            rest = re.sub("|".join(map(re.escape, origins)), "", value).strip()
            is_joined = all(origin in value for origin in origins) and rest in self._instruction
            for origin in origins if is_joined else ():
                self._trace(at, origin)
            return is_joined
        texts = [note.text for note in lines] or origins
        numbers = [number for text in reversed(texts) for number in numbers_in(text)]
        if result in map(Decimal, numbers) and not lines:
            return False
        last_lines = list({note.at: note.text for note in lines}.values())
        # The other number may be one that the plan looked at, or one that picked the row out.
        noted = [n for note in self.notes if note.at <= at and self._is_for_task(note) for n in numbers_in(note.text)]
        factors = [*sums.factors_in(self._instruction), *(() if lines else (*numbers, *noted))]
        found = sums.total(result, last_lines or origins) or sums.one_operation(result, numbers, factors, None)
        found = found or sums.some_of(result, numbers)
        if note := found and self._work_out(at, found):
            self._use(at, value, note)
        return bool(note)

    def _calculate(self, at: int, value: str) -> Note | None:
        if (result := amount_of(value)) is None:
            return None
        known = [note.text for note in self.notes if note.at <= at and self._is_for_task(note)]
        noted, wording = [n for text in known for n in numbers_in(text)], "\n".join([self._instruction, *known])
        # A number that stands alone is likelier to be the one that was looked up.
        texts = sorted((item.text for beat in self._beats[at::-1] for item in beat.sight.readable), key=len)
        shown, factors = [n for text in texts for n in numbers_in(text)], sums.factors_in(self._instruction)
        found = sums.one_operation(result, noted, [*factors, *noted], wording)
        found = found or sums.one_operation(result, shown, factors, wording)
        return found and self._work_out(at, found)

    def _work_out(self, at: int, found: sums.Sum) -> Note | None:
        """Writes the equation down as soon as its last operand has been read."""
        given = [*sums.factors_in(self._instruction)]
        read = [value for value in found.operands if value not in given and not holds(self._instruction, value)]
        sources = [(value, note) for value in read if (note := self._source(at, value))]
        if len(sources) < len(read):
            return None
        when = max((max(note.at, 0) for _, note in sources), default=at)
        for value, note in sources:
            self._use(when, value, note)
        return self._write(found.equation, when, "sum")

    def _trace_answer(self, at: int, text: str, check: Answer) -> None:
        origins = [translate(words, self._locale) for words in check.derived_from]
        if (result := amount_of(text)) is not None and (found := sums.total(result, origins)):
            self._use(at, text, self._work_out(at, found))
            return
        if self._derive(at, text, origins):
            return
        expected = check.expected
        # A picture's name says nothing of its words, which are sought as any other answer is.
        origins = [origin for origin in origins if not self._read_picture(at, origin)]

        def giving(value: object) -> Callable[[str], bool]:
            return lambda shown: value in expected.found_in(shown)

        # What the last screen shows comes before any note, of which an earlier row may have the same value.
        if origins:
            notes = [self._read(at, origin) or self._source(at, origin) for origin in origins]
        else:
            tests = [giving(value) for value in sorted(expected.values, key=lambda value: text.find(str(value)))]
            plain = self._read(at, text) if len(tests) == 1 else None
            notes = [plain or self._read(at, text, fits) or self._source(at, text, fits) for fits in tests]
        is_stated = any(note and expected.found_in(note.text) & expected.values for note in notes)
        if origins and result is not None and not is_stated:
            # Such as a count of rows. The texts that it comes from do not state it, and no sum gives it.
            is_listed = len(set(origins)) == result and all(notes)
            tally = self._write(str(result), at, "tally", "\n".join(origins)) if is_listed else None
            notes.append(tally or self._count(at, result))
        self._trace_best(at, text)
        for note in dict.fromkeys(notes):
            if note or not holds(self._instruction, text):
                self._use(at, note.text if note else text, note)

    def _count(self, at: int, result: Decimal) -> Note | None:
        """The longest words of the instruction that just so many texts hold, one below the other as in a list."""
        items = self._beats[at].sight.readable

        def is_counted(word: str) -> bool:
            rows = [(item.node.left, item.size) for item in items if word.casefold() in item.text.casefold()]
            return len(rows) == result > 1 and len(set(rows)) == 1

        words = re.findall(r"[A-Za-z]{3,}", self._instruction) + re.findall(r"(?=([一-鿿]{2}))", self._instruction)
        fitting = list(filter(is_counted, words))
        return self._write(str(result), at, "count", max(fitting, key=len)) if fitting else None

    def _trace_evidence(self, at: int, check: Infeasible) -> None:
        """Other evidence is a row that shows that the whole list was seen, which says nothing when it is quoted."""
        for when in range(at, -1, -1):
            for sighting in check.saw.any_of:
                if not _OBSTACLE.search(words := translate(sighting.words, self._locale)):
                    continue
                if sighting.where(self._beats[when].sight.desk.stack) and (note := self._read(when, words)):
                    self._use(at, note.text, note)
                    return

    def _trace_times(self) -> None:
        """A time that is set on a picker, and that follows from one that was read."""
        read = [note for note in self.notes if note.kind == "screen"]
        start = min((note.at for note in read if sums.times_in(note.text)), default=None)
        if start is None:
            return
        candidates = list(sums.shifted_times([note.text for note in read], self._instruction, self._locale))
        taps = [(at, beat.target.name) for at, beat in enumerate(self._beats) if at > start and _chosen(beat)
                if beat.target]  # fmt: skip
        texts = (item.text for beat in self._beats[taps[0][0] if taps else -1 :] for item in beat.sight.readable)
        shown = {minute for text in texts for minute in sums.times_in(text)}
        for minute, found in candidates:
            hour = f"{minute // 60:02}"
            by_wheel = [at for at, name in taps if name == hour and minute in shown]
            slots = [(at, own) for at, name in taps for own, text in sums.times_in(name).items() if text == name]
            by_slot = [at for at, own in slots if 0 <= minute - own < SLOT_MINUTES]
            if (steps := by_wheel or by_slot) and (note := self._work_out(steps[-1], found)):
                screen = self._beats[steps[-1]].sight.desk.top.screen
                self._use(steps[-1], found.equation.rpartition(" ")[2], note)
                for at, _ in taps if by_wheel else ():
                    beat = self._beats[at]
                    if (
                        at > steps[-1]
                        and beat.sight.desk.top.screen is screen
                        and beat.target
                        and _is_option(beat.target)
                    ):
                        self._use(at, found.equation.rpartition(" ")[2], note)
                return

    def _trace_slides(self) -> None:
        """What the wheels or a slider of one screen are set to, where that was read or follows from what was."""
        beats = self._beats
        moved = [
            at
            for at, it in enumerate(beats)
            if isinstance(it.step.move, Slide) and not it.step.move.pages and it.step.purpose == "move"
        ]
        for screen, own in groupby(moved, lambda at: beats[at].sight.desk.top.screen):
            steps = list(own)
            after = (beat.sight for beat in beats[steps[-1] + 1 :] if beat.sight.desk.top.screen is screen)
            if (sight := next(after, None)) is None:
                continue
            chosen = [item.element.text for item in sight.items if "selected" in item.element.flags]
            known = [note for note in self.notes if note.at <= steps[0] and note.kind in ("screen", "reply")]
            known, time = list(filter(self._is_for_task, known)), ":".join(chosen)
            shifted = sums.shifted_times([note.text for note in known], self._instruction, self._locale)
            found = next((found for minute, found in shifted if minute in sums.times_in(time)), None)
            stated = [(value, note) for value in filter(None, (time, *chosen)) for note in known if value in note.text]
            if holds(self._instruction, time) if time else not self._task.carried:
                continue
            if found and (note := self._work_out(steps[0], found)):
                stated = [(found.equation.rpartition(" ")[2], note)]
            numbers = [(note.text, note) for note in reversed(known) if any(map(str.isdigit, note.text))]
            for value, note in (stated or (numbers if self._task.carried else []))[:1]:
                for at in steps:
                    self._use(at, value, note)

    def _trace_choices(self) -> None:
        """A tap on one of several like controls, which the instruction does not name and a note may."""
        unused = {n for n in self.notes if n.until <= n.at and (self._task.carried or n.kind == "reply")}
        for at, beat in enumerate(self._beats):
            if self.uses[at] or not _chosen(beat) or not (target := beat.target) or not _is_option(target):
                continue
            known = [note for note in reversed(self.notes) if note.at <= at and note.kind in ("screen", "reply")]
            known = list(filter(self._is_for_task, known))
            has_siblings = _has_siblings(beat, target)
            card = beat.sight.card_of(target)
            for name in filter(None, (target.name, card and card.name)):
                given = shared(name, self._instruction)
                named = [(part, note) for note in known if len(part := shared(name, note.text)) > len(given)]
                if named := [(part, note) for part, note in named if has_siblings or is_long(part)]:
                    self._use(at, *max(named, key=lambda entry: len(entry[0])))
                if named or given:
                    break
            else:
                is_number = has_siblings and any(map(str.isdigit, target.name))
                with_numbers = [note for note in known if is_number and any(map(str.isdigit, note.text))]
                fitting = [n for n in with_numbers if self._task.carried or n.kind == "reply" or target.name in n.text]
                if is_number and (note := self._read_elsewhere(at, target.name)):
                    self._use(at, target.name, note)
                elif fitting:
                    self._use(at, fitting[0].text, fitting[0])
                elif has_siblings and (note := self._stated_elsewhere(at, target)):
                    self._use(at, target.name, note)
                elif known and has_siblings and known[0] in unused:
                    self._use(at, "", known[0])
                else:
                    self._trace_best(at, card.text if card and card.text else target.text)

    def _read_elsewhere(self, at: int, name: str) -> Note | None:
        """Such as the date of one event, which is picked for another. Only a screen that gave other values counts."""
        here = {entry.screen for entry in self._beats[at].sight.desk.stack[-2:]}
        steps = {note.at for note in self.notes if 0 <= note.at < at and len(name) >= DISTINCT}
        others = (when for when in sorted(steps, reverse=True) if self._beats[when].sight.desk.top.screen not in here)
        return next(filter(None, (self._read(when, name) for when in others)), None)

    def _stated_elsewhere(self, at: int, target: Shown) -> Note | None:
        """An option that a page which has been closed since gave in words, such as the days of an old plan."""
        name, here = target.name, [entry[:2] for entry in self._beats[at].sight.desk.stack]
        opened = target.node.control.on_tap and target.node.control.on_tap.target
        is_picker = isinstance(opened, Screen) and opened.layer
        if is_picker or target.element.role == "tab" or len(name) < 2 or any(map(str.isdigit, name)):
            return None
        for when in range(at - 1, -1, -1):
            beat = self._beats[when]
            on_route = not beat.mistake and beat.step.place is not None and beat.step.purpose == "move"
            if on_route and beat.sight.desk.front != SYSTEM and beat.sight.desk.top[:2] not in here:
                for item in beat.sight.readable:
                    is_stated = item.element.role == "text" and name in item.text and holds(item.text, name)
                    if is_stated and not beat.sight.card_of(item):
                        return self._read(when, name, item.text.__eq__)
        return None

    def _trace_best(self, at: int, name: str) -> None:
        """A row that was passed on the way down a list, and is chosen after the rest has been seen."""
        page, was_out_of_view = self._beats[at].sight.desk.top[:2], False
        for when in range(at - 1, -1, -1) if name and not holds(self._instruction, name) else ():
            beat = self._beats[when]
            if beat.step.purpose not in ("scroll", *_PASSING) or beat.mistake:
                return
            if beat.sight.desk.top[:2] == page and not beat.sight.loading:
                is_in_view = any(item.text == name for item in beat.sight.readable)
                if is_in_view and was_out_of_view:
                    self._use(at, name, self._write(name, when, "best"))
                    return
                was_out_of_view |= not is_in_view


def _chosen(beat: Beat) -> bool:
    step = beat.step
    return not beat.mistake and step.purpose == "move" and isinstance(step.move, Tap) and not step.move.free


def _is_option(target: Shown) -> bool:
    """Whether the control stands for one row or option, as its handler's arguments tell."""
    handler = target.node.control.on_tap or target.node.control.on_long_press
    return handler is not None and bool(handler.args)


def _has_siblings(beat: Beat, target: Shown) -> bool:
    own = target.node.control.on_tap
    handlers = (node.control.on_tap for node in beat.sight.display.nodes)
    return own is not None and any(other and other != own and other.target == own.target for other in handlers)


def _leaves(value: object) -> Iterator[str]:
    if isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _leaves(item)
    elif value is not None and not isinstance(value, bool):
        yield str(value)
