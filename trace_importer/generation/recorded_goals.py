"""A recording's goal: what its instruction asks for, as the state in which replaying it leaves the app."""

import re

from phoneworld.state import Change
from phoneworld.trace_importer import instructions
from phoneworld.trace_importer.boxes import height, share_inside
from phoneworld.trace_importer.generation.cases import TaskMaker
from phoneworld.trace_importer.graph import is_destination
from phoneworld.trace_importer.inference.draft import Draft, DraftEpisode, DraftScreen, Move
from phoneworld.trace_importer.inference.vocabulary import COLLECT, DELETE, SAVE, is_only
from phoneworld.trace_importer.instructions import bare, mentions
from phoneworld.trace_importer.live.tables import Item, Setting
from phoneworld.trace_importer.placeholders import literal
from phoneworld.trace_importer.spec import ON, Answer, Goal, RowGoal, Values

_AMOUNT = re.compile(r"[$¥￥€£₹] ?(\d[\d,]*(?:\.\d+)?)")
_NUMBER = re.compile(r"\d[\d,]*(?:\.\d+)?")
LONGEST_ANSWER = 60
LONG_NUMBER = 7
"""Digits. People group those of a phone number or a code as they like."""
LAST_STEPS = 3


class NoGoal(Exception):
    """Says why a recording gives no task."""


def goal_of(maker: TaskMaker, episode: DraftEpisode, instruction: str, changes: list[Change]) -> Goal:
    """The player has just replayed the episode, and `changes` are those that it made for good."""
    draft, last, goal = maker.draft, episode.looks[-1], _changed(maker, episode, changes)
    has_changed = bool(goal.values or goal.rows)
    if not has_changed and not is_destination(last.page):
        raise NoGoal("it ends on a launcher, splash, loading or blank screen, or in another app")
    if instructions.is_question(instruction):
        _ask(maker, episode, instruction, goal)
        return goal
    goal.values |= _picked(maker, episode, goal)
    if instructions.asks_for_change(instruction) and not (
        goal.values or goal.rows or _ends_in_change(episode, instruction)
    ):
        raise NoGoal("its instruction asks for a change, and none of its steps is seen to make one")
    if instructions.asks_to_open(instruction) and (inner := _named_side_trip(draft, episode, instruction)):
        goal.values |= _reaching(draft, episode, inner)
    elif instructions.asks_to_open(instruction) and is_destination(last.page):
        goal.page = last.page.id
        goal.values |= _literal(
            {name: text for name, text in last.screen.needs.items() if text and name in draft.spec.values}
        )
    elif not has_changed or _goes_on_as_told(episode, instruction):
        goal.values |= _reaching(draft, episode, last, strictly=not goal.values)
    goal.values |= _secrets(maker, episode) if has_changed else _entered(maker, episode)
    final = episode.moves[-1] if episode.moves else None
    if final and final.link.gesture.startswith("swipe") and final.link.to and instructions.asks_to_scroll(instruction):
        goal.screen = last.id
    return goal


def _named_side_trip(draft: Draft, episode: DraftEpisode, instruction: str) -> DraftScreen | None:
    """A page that the instruction names, opened from the last one and left again. One may end on either."""
    last = episode.looks[-1].page
    opened = (move.after for move in episode.moves if move.way == "forward" and move.before.page is last)
    named = (look for look in opened if draft.is_named(look.page) and bare(look.page.name) in bare(instruction))
    return next((look for look in named if is_destination(look.page)), None)


def _secrets(maker: TaskMaker, episode: DraftEpisode) -> Values:
    """No row holds a password, but it must still be the right one."""
    fields = (move.typed_in for move in episode.moves)
    names = [name for name in fields if name and maker.draft.meanings[name].kind == "secret"]
    return _literal({name: maker.player.values[name] for name in names if maker.player.values[name]})


def _literal(cells: Values) -> Values:
    return {literal(name): literal(text) for name, text in cells.items()}


def _changed(maker: TaskMaker, episode: DraftEpisode, changes: list[Change]) -> Goal:
    goal, values = Goal(), maker.player.values
    for change in changes:
        if isinstance(change.row, Setting):
            goal.values |= _literal({change.row.name: values[change.row.name]})
        elif isinstance(change.row, Item):
            cells = _literal(dict(change.row.cells))
            old = _literal(dict(change.before.cells)) if isinstance(change.before, Item) else None
            was, now = {"added": (None, cells), "deleted": (cells, None), "changed": (old, cells)}[change.kind]
            goal.rows.append(RowGoal(table=change.row.of, was=was, now=now))
    for row in goal.rows:
        _widen(maker.draft, episode, row)
    return goal


def _widen(draft: Draft, episode: DraftEpisode, row: RowGoal) -> None:
    """An instruction that names only the search, as in "add a T-shirt", is met by any item with those words."""
    instruction, table = episode.recording.instruction, draft.spec.tables[row.table]
    for move in (move for move in episode.moves if move.card and move.link.save == row.table and row.now):
        assert move.card is not None
        lists = (move.before, *(opened.by.before for opened in move.trail_before[-1:] if opened.by))
        title = move.card.title
        queries = (text for look in lists for name, text in look.screen.needs.items() if name in draft.spec.searches)
        named = [words for words in queries if bare(words) and bare(words) in bare(instruction)]
        words = next((words for words in named if bare(words) in bare(title)), "")
        is_open = words and bare(title) not in bare(instruction) and not instructions.picks_by_place(instruction)
        if is_open and row.now == {table.columns[0]: literal(title)}:
            row.now, row.has = {}, {table.columns[0]: literal(words)}


def _picked(maker: TaskMaker, episode: DraftEpisode, goal: Goal) -> Values:
    """What pickers gave back, but for the cells of a saved row."""
    meanings, values = maker.draft.meanings, maker.player.values
    saved = {column for row in goal.rows for column in maker.spec.tables[row.table].columns}
    names = (name for move in episode.moves if move.way == "returns" for name in move.link.set if name not in saved)
    return _literal({name: values[name] for name in names if meanings[name].kind == "picked"})


def _entered(maker: TaskMaker, episode: DraftEpisode) -> Values:
    """What was typed, ticked or dated and is painted on the last screen, which therefore holds for any value."""
    meanings, values, shown = maker.draft.meanings, maker.player.values, episode.looks[-1].screen.values
    names = [name for move in episode.moves for name in move.link.set if meanings[name].kind == "date"]
    for element in (move.item.element for move in episode.moves if move.item):
        names += [element.field] if element.field else [element.switch.value] if element.switch else []
    kept = (name for name in names if name in shown or meanings[name].kind in ("field", "secret"))
    return _literal({name: values[name] for name in kept if values[name]})


def _ends_in_change(episode: DraftEpisode, instruction: str) -> bool:
    """One of its last taps says so, or changes what the instruction names, or has no words that could say."""

    def may_change(move: Move) -> bool:
        if move.item is None or move.after is move.before:
            return move.link.gesture == "enter" and not move.searched
        if move.searched or move.item.element.role == "input":
            return False
        if move.way == "forward" and move.after.page.kind == "layer" and move is episode.moves[-1]:
            return False  # it stops at the question
        says_so = any(is_only(words, move.label) for words in (SAVE, COLLECT, DELETE))
        return says_so or not move.label or (move.way != "forward" and mentions(instruction, move.label))

    return any(may_change(move) for move in episode.moves[-LAST_STEPS:] if move.link.gesture != "type")


def _goes_on_as_told(episode: DraftEpisode, instruction: str) -> bool:
    """After its last lasting change it types something that the instruction gives."""
    for move in reversed(episode.moves):
        if move.link.save or move.link.delete or (move.item and move.item.element.switch):
            return False
        if move.link.gesture == "type" and bare(move.link.text) in bare(instruction):
            return True
    return False


def _reaching(draft: Draft, episode: DraftEpisode, look: DraftScreen, strictly: bool = True) -> Values:
    """A value that is set on reaching this screen, or another of its page that shows the same choices."""
    needs, scroll = look.screen.needs.items(), look.screen.scroll
    looks = [other for other in draft.looks_of[look.page.id] if needs <= other.screen.needs.items()]
    passed = [other.screen for other in episode.looks if other in looks and other is not look]
    passed = [screen for screen in passed if not (screen.loading or (scroll and screen.scroll == scroll))]
    if any(screen.values == look.screen.values for screen in passed):
        # The recording went on from a screen that no value tells from this one, so only this one will do.
        looks = [other for other in looks if other is look or (scroll and other.screen.scroll == scroll)]
    if any(earlier in looks for earlier in episode.looks[:1]):
        if strictly and look.screen.values == episode.looks[0].screen.values:
            raise NoGoal("it ends as it began")
        return {}
    label = f'"{look.page.name}" reached' if draft.is_named(look.page) else "the last screen reached"
    chosen = [draft.meanings[name].label if text == ON else text for name, text in needs if text]
    if chosen := [f'"{text}"' for text in chosen if text and not text.startswith("(")]:
        label += f" with {', '.join(chosen)}"
    name = draft.declare("mark", look.page, f"reached {look.id}", label)
    draft.spec.labels[name] = label
    for other in looks:
        other.screen.sets[name] = ON
    return {literal(name): ON}


def _ask(maker: TaskMaker, episode: DraftEpisode, instruction: str, goal: Goal) -> None:
    """The answer is the recorded one if the last screen shows it, or else the price of the item that was opened."""
    finish, last, final = episode.recording.frames[-1].action, episode.looks[-1], episode.moves[-1:]
    said = (finish.text or "").strip() if finish else ""
    texts = [item.text for item in last.items if item.name]
    stated = set(_NUMBER.findall(said)) - set(_NUMBER.findall(instruction))
    if 0 < len(said) <= LONGEST_ANSWER and any(said in text for text in texts):
        goal.answer = Answer(text=literal(said))
    elif len(stated) == 1 and any(stated <= set(_NUMBER.findall(text)) for text in texts):
        goal.answer = Answer(text=stated.pop())
    elif long := [text for text in texts if len(_digits(text)) >= LONG_NUMBER and _digits(text) == _digits(said)]:
        goal.answer = Answer(text=literal(min(long, key=len)))
    elif not stated and instructions.asks_for_price(instruction) and final and (price := _opened_price(final[0])):
        goal.values |= _reaching(maker.draft, episode, final[0].before)
        goal.answer = Answer(text=literal(price), unless=_reaching(maker.draft, episode, last))
    else:
        raise NoGoal("its instruction is a question, and it records no answer that its last screen shows")


def _digits(text: str) -> str:
    return "".join(filter(str.isdecimal, text))


def _opened_price(move: Move) -> str:
    """The largest amount on the tapped card that the page which it opens repeats."""
    if move.item is None or move.way != "forward":
        return ""
    again = {number for item in move.after.items for number in _NUMBER.findall(item.text)}
    inside = [
        i for i in move.before.items if i.painted and share_inside(i.element.bounds, move.item.element.bounds) > 0.8
    ]
    prices = [(item, found) for item in inside for found in _AMOUNT.finditer(item.text) if found[1] in again]
    best = max(prices, key=lambda pair: height(pair[0].seen.text_bounds or pair[0].box), default=None)
    return best[1][0] if best else ""
