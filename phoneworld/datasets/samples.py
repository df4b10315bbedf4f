"""From a demonstration to training samples: the prompts that an agent would get, each with the reply to learn."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace

from phoneworld.actions import Action
from phoneworld.agents import Model
from phoneworld.datasets.demonstrations import Demonstration, Move, Probe, Unusable
from phoneworld.datasets.teacher import Explanation, explain
from phoneworld.datasets.thoughts.matching import holds
from phoneworld.datasets.thoughts.replies import explanation_of, with_notes
from phoneworld.dialects import Conversation, Dialect, Inexpressible, Message, Screen
from phoneworld.dialects.conversation import memory_of
from phoneworld.errors import BadAction

MISTAKE = "left out: a mistake, which stays in the history"


@dataclass(frozen=True)
class Sample:
    messages: list[Message]
    reply: str
    action: Action
    """What the reply means."""
    screen: Screen
    """For `dialect.parse`, to compare another reply with `action`."""
    source: str
    """`mock` or `real`."""
    episode: str
    task: str
    step: int
    kind: str = "step"
    """Or `grounding` or `question`, each of which is an episode of one step."""
    taken: Action | None = None
    """What the agent did, where the reply is the expert's label for another action."""
    unlabelled: tuple[tuple[str, Action | None], ...] = ()
    """The UI tree and the action of each step since the last sample, such as a mistake."""


def make_samples(
    demonstration: Demonstration, dialect: Dialect, teacher: Model | None = None, notes: Counter[str] | None = None
) -> Iterator[Sample]:
    """`notes` counts the steps that gave no sample or got no reasoning, by reason."""
    if demonstration.marked and dialect.first_mark is not None:
        raise Unusable(f"the recorder's own numbers on its screenshots would clash with {dialect.name}'s")
    notes = Counter() if notes is None else notes
    conversation, error = Conversation(dialect), ""
    names = demonstration.source, demonstration.name, demonstration.task
    unlabelled: list[tuple[str, Action | None]] = []
    further: list[Sample] = []
    texts_seen: set[str] = set()
    for step, move in enumerate(demonstration.moves):
        # The day on which the rows are made must not enter them.
        move = move._replace(observation={"date": None, **move.observation})
        conversation.observe(move.observation, error)
        screen, error = Screen.of(move.observation), move.error
        further += [sample for probe in move.probes for sample in _probed(probe, move, dialect, names, step)]
        try:
            reply, later_calls = _reply(move, screen, conversation, texts_seen, teacher, notes)
        except Inexpressible as gap:
            notes[str(gap)] += 1
            unlabelled.append((screen.ui_tree, move.action))
            _add_to_history(move, screen, conversation)
            continue
        finally:
            texts_seen.update(() if move.reasoning else (element.text for element in screen.elements))
        action, taken = dialect.parse(reply, screen), move.action if move.label else None
        yield Sample(conversation.messages(), reply, action, screen, *names, step, "step", taken, tuple(unlabelled))
        unlabelled.clear()
        if move.label:
            _add_to_history(move, screen, conversation)
            continue
        conversation.add_reply(reply)
        # No screenshot exists between the parts of one recorded action, so the later ones enter only the history.
        for call in later_calls:
            conversation.observe({**move.observation, "message": ""})
            conversation.add_reply(dialect.reply(call))
    yield from further


def _reply(
    move: Move, screen: Screen, conversation: Conversation, seen: set[str], teacher: Model | None, notes: Counter[str]
) -> tuple[str, list[str]]:
    dialect, action = conversation.dialect, move.label or move.action
    if action is None or (move.error and not move.label):
        raise Inexpressible("left out: a bad action" if move.error else "left out: no action was recorded")
    if move.stale:
        raise Inexpressible("left out: no screenshot was taken just before it")
    if move.mistake:
        raise Inexpressible(MISTAKE)
    if not all(map(conversation.remembers, _needs(move, screen, conversation.instruction, seen))):
        raise Inexpressible(f"left out: they need an earlier value that the {dialect.history} history does not hold")
    own_call = "" if move.label else _own_call(move, screen, dialect)
    if own_call and teacher is None and not move.reasoning:
        return move.reply, []
    try:
        call, *later_calls = [own_call] if own_call else dialect.calls(action, screen)
    except Inexpressible:
        raise Inexpressible(f"left out: a {action.type} that {dialect.name} cannot say") from None
    own = explanation_of(move.reasoning, conversation) if move.reasoning else Explanation(memory=memory_of(move.reply))
    taught = explain(teacher, conversation, call) if teacher else Explanation()
    if teacher and not taught.thought:
        notes["kept without the teacher's reasoning: its reply was unusable"] += 1
    if taught.thought:
        own = with_notes(taught, move.reasoning, conversation) if move.reasoning else taught
    return dialect.reply(call, own.thought, own.memory * (dialect.history == "memory")), later_calls


def _needs(move: Move, screen: Screen, instruction: str, seen: set[str]) -> tuple[str, ...]:
    """The texts that the history must hold. Without a plan, that is typed text that only an earlier screen showed."""
    if move.reasoning:
        return move.reasoning.needs
    if not (move.action and move.action.type == "type" and (text := move.action.text) and screen.elements):
        return ()
    is_given = any(holds(shown, text) for shown in (instruction, *(element.text for element in screen.elements)))
    return (text,) if not is_given and any(holds(shown, text) for shown in seen) else ()


def _add_to_history(move: Move, screen: Screen, conversation: Conversation) -> None:
    """A step that is not imitated. The expert's keeps what it wrote down, and a labelled agent's its own words."""
    dialect, call = conversation.dialect, _own_call(move, screen, conversation.dialect)
    if call and move.label:
        conversation.add_reply(move.reply)
    elif call and move.reasoning:
        thought, memory = explanation_of(move.reasoning, conversation)
        conversation.add_reply(dialect.reply(call, thought, memory * (dialect.history == "memory")))
    else:
        conversation.add_action(move.action)


def _own_call(move: Move, screen: Screen, dialect: Dialect) -> str:
    """The call in the agent's own reply, if it means the same in this dialect."""
    try:
        _, start, end = dialect.find_call(move.reply)
        return move.reply[start:end] if dialect.parse(move.reply, screen) == move.action else ""
    except BadAction:
        return ""


def _probed(probe: Probe, move: Move, dialect: Dialect, names: tuple[str, str, str], step: int) -> Iterator[Sample]:
    """The probe as a task of one step, which needs no memory."""
    dialect, screen = (
        replace(dialect, history="none", official_layout=False) if dialect.history == "memory" else dialect,
        Screen.of(move.observation),
    )
    try:
        [reply] = dialect.format(probe.action, screen)
    except Inexpressible:
        return
    conversation, (source, episode, task) = Conversation(dialect), names
    conversation.observe({**move.observation, "instruction": probe.worded(dialect, screen), "message": ""})
    name = f"{episode}-{probe.kind}-{step}"
    yield Sample(
        conversation.messages(), reply, dialect.parse(reply, screen), screen, source, name, task, 0, probe.kind
    )
