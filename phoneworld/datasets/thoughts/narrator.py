"""Writes each step's thought: what the screen shows, what is noted or recalled, and what comes next."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from random import Random

from phoneworld.actions import SCALE
from phoneworld.datasets.demonstrations import Reasoning
from phoneworld.datasets.sight import TITLE_BAR, Shown, is_key
from phoneworld.datasets.thoughts.controls import about_control
from phoneworld.datasets.thoughts.matching import shared
from phoneworld.datasets.thoughts.notes import Beat, Notebook, Use
from phoneworld.datasets.thoughts.wording import SENTENCES
from phoneworld.dialects.screen import finger_direction
from phoneworld.envs.simulated import SimulatedEnv
from phoneworld.kit.search import QUERY
from phoneworld.language import translate
from phoneworld.phone.desk import SYSTEM
from phoneworld.phone.handlers import field_of
from phoneworld.tasks.engine.plan import See, Type

MAX_NAME = 60
_EXPECTED = {"type": "text", "swipe": "more", "ask_user": "reply", "call": "reply", "finish": "end"}
_DOUBLE_STOP = re.compile(r"(?<=[.?!。？！]”)[.。]$")


class Narrator:
    """Of the `beats` of the episode that `env` has just played or rehearsed."""

    def __init__(self, env: SimulatedEnv, beats: Sequence[Beat], rng: Random) -> None:
        self._beats, self._rng, self._apps = beats, rng, env.device.apps
        self._task, self._instruction, self._locale = env.referee.task, env.referee.instruction, env.device.world.locale
        self._book = Notebook(beats, self._task, self._instruction, self._locale)
        self._space = " " if self._locale == "en" else ""

    @property
    def is_founded(self) -> bool:
        """Whether every value that the episode types or answers has been shown, or follows from what has."""
        return all(use.note for uses in self._book.uses.values() for use in uses)

    def reasoning(self, at: int) -> Reasoning:
        beat, book = self._beats[at], self._book
        uses = self._uses(at)
        recalled = [use for use in uses if use.note is None or use.note.at < at]
        plan = self._join(*self._plan(at, uses))
        slipped = at > 0 and self._beats[at - 1].mistake and not beat.mistake
        return Reasoning(
            seen=self._seen(at),
            hindsight=self._say("slip") if slipped else "",
            noted=self._join(*self._noted(at, recalled)),
            plan=plan,
            needs=tuple(dict.fromkeys(use.need for use in recalled)),
            carried=tuple((note.text, note.at == at) for note in book.notes if note.at <= at < note.until),
            state=self._seen(at) or self._place(at),
            progress=self._say("last step" if beat.step.action.type == "finish" else "progress"),
            outcome=self._say(f"expect {_EXPECTED.get(beat.step.action.type, 'screen')}"),
            locale=self._locale,
        )

    def _say(self, key: str, *values: str) -> str:
        return _DOUBLE_STOP.sub("", translate(self._rng.choice(SENTENCES[key]), self._locale).format(*values))

    def _join(self, *sentences: str) -> str:
        return self._space.join(filter(None, sentences))

    def _seen(self, at: int) -> str:
        """What is new on the screen."""
        sight, before = self._beats[at].sight, self._beats[at - 1].sight if at else None
        if sight.desk.toast and any(item.text == sight.desk.toast for item in sight.items):
            return self._say("toast", sight.desk.toast)
        if before is None or before.desk.front != sight.desk.front:
            return self._place(at)
        is_new = before.desk.top.screen is not sight.desk.top.screen or before.loading
        return self._place(at) if is_new and 0 < len(sight.title) <= MAX_NAME else ""

    def _place(self, at: int) -> str:
        sight = self._beats[at].sight
        if 0 < len(sight.title) <= MAX_NAME and not sight.loading:
            return self._say("layer" if sight.desk.top.screen.layer else "page", sight.title)
        if sight.desk.front == SYSTEM and len(sight.desk.stack) == 1:
            return self._say("launcher")
        return self._say("app", translate(self._apps[sight.desk.front].name, self._locale))

    def _noted(self, at: int, recalled: Sequence[Use]) -> Iterator[str]:
        new = [note for note in self._book.notes if note.at == at]
        for (kind, label), notes in groupby(new, lambda note: (note.kind, note.label)):
            texts = [note.text for note in notes]
            if kind == "screen":
                yield self._say("read beside" if 0 < len(label) <= MAX_NAME else "read", self._listed(texts), label)
            elif kind == "count":
                yield self._say("count", label, texts[0])
            elif kind not in ("sum", "tally"):
                key = "result" if kind == "reply" and at and self._beats[at - 1].step.action.type == "call" else kind
                yield self._say(key, self._listed(texts))
        just_said = {use.key for use in self._uses(at - 1)} if at and not self._beats[at].step.action.text else set()
        spoken = [use for use in dict.fromkeys(recalled) if use.value and use.key not in just_said]
        for kind, uses in groupby(spoken, lambda use: use.note.kind if use.note else "screen"):
            key = {"sum": "recall sum", "reply": "recall reply"}.get(kind, "recall")
            yield self._say(key, self._listed([use.key for use in uses]))
        yield from (self._say("sum", note.text) for note in new if note.kind == "sum")
        for note in new:
            if note.kind == "tally":
                yield self._say("tally", self._listed(note.label.splitlines()), note.text)
        if any(note.until > at and note.kind in ("screen", "sum") for note in new):
            yield self._say("keep")

    def _listed(self, texts: Sequence[str]) -> str:
        """For a sentence that puts quotation marks around the whole."""
        return ("”, “" if self._space else "”、“").join(texts)

    def _uses(self, at: int) -> list[Use]:
        return [] if self._beats[at].mistake else [*self._book.uses[at], *self._sought_note(at)]

    def _plan(self, at: int, uses: Sequence[Use]) -> Iterator[str]:
        beat = self._beats[at]
        action, purpose = beat.step.action, beat.step.purpose
        if (own := beat.sight.desk.disturbance) and not beat.mistake:
            if at == 0 or self._beats[at - 1].sight.desk.disturbance is not own:
                yield translate(self._rng.choice(own.thoughts or SENTENCES["dismiss"]), self._locale)
            if purpose == "dismiss" and own.holds:
                yield self._say("call off")
        elif purpose == "dismiss" and beat.sight.desk.top.screen.interrupts:
            yield self._say("dismiss")
        elif purpose in ("dismiss", "go_back"):
            yield self._say("wrong panel" if purpose == "dismiss" else "off route")
        elif purpose == "undo" and (at == 0 or self._beats[at - 1].step.purpose != "undo"):
            yield self._say("undo")
        if sentence := about_control(beat):
            yield self._say(*sentence)
            return
        match action.type:
            case "tap" | "long_press" | "double_tap":
                yield from self._touching(at)
            case "swipe" | "drag":
                if purpose == "scroll":
                    sought = self._sought(at, uses)
                    yield self._say("missing", sought) if sought else self._say("more")
                root = beat.sight.display.root
                yield self._say(finger_direction(action, (round(root.w), round(root.h))))
            case "type":
                held = self._held(beat) if action.clear else ""
                yield self._say("filled", held) if held else ""
                yield self._say("retype" if held else "type", action.text) if action.text else self._say("clear")
            case "key" if action.key == "back" and beat.sight.desk.keyboard_showing:
                yield self._say("hide_keyboard")
            case "key" if action.key == "back" and purpose == "dismiss":
                yield self._say("close with back")
            case "key" if action.key == "home" and (app := self._next_app(at)):
                yield self._say("home for", app)
            case "key":
                yield self._say("filled", held) if action.key == "enter" and (held := self._held(beat)) else ""
                yield self._say(action.key or "")
            case "open_app" | "close_app":
                yield self._say("open" if action.type == "open_app" else "restart", action.app or "")
            case "wait":
                has_notice = beat.sight.desk.toast or beat.sight.desk.banner != -1
                is_loading = beat.sight.loading
                yield self._say("loading" if is_loading else "notice" if has_notice else "sit out" if own else "wait")
            case "ask_user":
                yield self._say("hand over" if purpose == "hand_over" else "ask")
            case "call":
                yield self._say("call", action.name or "")
            case _:
                yield self._say("absent") if action.status == "infeasible" and not uses else ""
                is_answer = action.text and action.status == "done"
                yield self._say("answer", action.text or "") if is_answer else self._say(action.status)

    def _touching(self, at: int) -> Iterator[str]:
        beat, before = self._beats[at], self._beats[at - 1].target if at else None
        step, target = beat.step, beat.target
        name, touched = self._name(beat), beat.sight.display.touched(*step.action.point)
        role, flags = (target.element.role, target.element.flags) if target else ("", ())
        if step.action.type != "tap":
            yield self._say(step.action.type, name)
        elif step.purpose == "get_past" and touched and is_key(touched):
            yield self._say("delete")
        elif step.purpose == "move" and isinstance(step.move, Type) and role != "input":
            yield self._say("filled", held) if (held := self._held(beat)) else ""
            yield self._say("delete" if touched and is_key(touched) else "clear")
        elif target and beat.sight.desk.front == SYSTEM and len(beat.sight.desk.stack) == 1:
            yield self._say("open icon", target.element.text)
        elif touched and touched.bottom - touched.top > beat.sight.display.root.h * 0.9 and step.purpose == "dismiss":
            yield self._say("tap outside")
        elif step.purpose == "dismiss":
            yield self._say("close with", name)
        elif role == "input":
            yield self._say("focus", name)
        elif role in ("switch", "checkbox") and target and target.name:
            keys = ("switch on", "switch off") if role == "switch" else ("tick", "untick")
            yield self._say(keys["checked" in flags], self._say("text", target.name))
        elif target and self._is_search_bar(beat, target):
            yield self._say("search bar")
        elif target and before and step.purpose == "move" and before.node.control == target.node.control:
            yield self._say("again", name)
        elif role == "radio":
            yield self._say("choose", name)
        else:
            named = shared(target.name, self._instruction) if target and step.purpose == "move" else ""
            is_told = (
                not beat.mistake
                and len(named) > max(2, len(target.name if target else "") / 2)
                and self._rng.random() < 0.6
            )
            yield self._say("tap named", name, named) if is_told else self._say("tap", name)

    def _is_search_bar(self, beat: Beat, target: Shown) -> bool:
        """Its text is often a suggestion, which has nothing to do with the task."""
        node, place = target.node, beat.step.place
        following = self._task.solution[place + 1 : place + 2] if place is not None else ()
        is_bar = node.bottom < 1.5 * TITLE_BAR and node.right - node.left > beat.sight.display.root.w / 2
        return is_bar and any(isinstance(move, Type) and move.field == QUERY for move in following)

    def _name(self, beat: Beat) -> str:
        """What to call the touched control: its text and, where others have the same, its row's."""
        target = beat.target
        if target is None or not 0 < len(target.name) <= 2 * MAX_NAME:
            return self._say(
                "spot", self._say(("top", "middle", "bottom")[beat.step.action.point[1] * 3 // (SCALE + 1)])
            )
        if target.element.role == "input":
            label = beat.sight.label_of(target) or target.name * ("empty" in target.element.flags)
            if any(map(str.isalpha, label)):
                return self._say("field", label)
            return self._say("full field", target.name)
        name = self._say("icon" if target.form == "icon" else "text", target.name)
        if target.name.isdigit():
            captions = [item.text for item in beat.sight.readable if beat.sight.card_of(item) == target]
            name = self._say("captioned", target.name, captions[0]) if len(captions) == 1 else name
        is_repeated = sum(item.name == target.name for item in beat.sight.items) > 1
        card = beat.sight.card_of(target) if is_repeated else None
        return self._say("in card", name, card.text) if card and card.text and card.text != target.name else name

    def _held(self, beat: Beat) -> str:
        """The text of the focused field, if it can all be read."""
        fields = (item for item in beat.sight.items if "focused" in item.element.flags and _is_filled(item))
        return next((item.text for item in fields if item.form == "text"), "")

    def _next_app(self, at: int) -> str:
        later = self._beats[at + 2 : at + 3]
        is_opening = later and self._beats[at].step.purpose == "open" and later[0].sight.desk.front != SYSTEM
        return translate(self._apps[later[0].sight.desk.front].name, self._locale) if is_opening else ""

    def _goal(self, at: int) -> int | None:
        """The step whose target this one scrolls to."""
        step = self._beats[at].step
        for later in range(at + 1, len(self._beats)) if step.purpose == "scroll" and step.move else ():
            own = self._beats[later].step
            is_last_look = own.purpose == "finish" and step.place == len(self._task.solution) - 1
            if is_last_look or (own.place == step.place and own.purpose == "move"):
                return later
        return None

    def _sought_note(self, at: int) -> list[Use]:
        """Scrolling to a target needs the same notes as tapping it."""
        goal = self._goal(at)
        uses = self._book.uses[goal] if goal is not None else []
        kinds = ("screen", "reply", "best") if goal is not None and self._beats[goal].target else ("best",)
        return [use for use in uses if use.note and use.note.at < at and use.note.kind in kinds]

    def _sought(self, at: int, uses: Sequence[Use]) -> str:
        """The words that the step scrolls to, but only if the instruction or a note gives them."""
        beat, goal = self._beats[at], self._goal(at)
        target = self._beats[goal].target if goal is not None else None
        label = translate(beat.step.move.text, self._locale) if isinstance(beat.step.move, See) else ""
        label = target.element.text if target else label
        known = [use.value for use in uses if use.value in use.key and use.value in label]
        words = max([shared(label, self._instruction) if label else "", *known], key=len)
        in_view = any(words.casefold() in item.element.text.casefold() for item in beat.sight.items)
        return words if len(words) > 1 and not in_view else ""


def _is_filled(item: Shown) -> bool:
    field = field_of(item.node.control.on_tap)
    return field is not None and bool(field.text)
