"""Each successful recording as a task, and the same errand with other text."""

from collections import defaultdict

from phoneworld.state import diff
from phoneworld.trace_importer.fidelity import Fidelity, replay, start_of
from phoneworld.trace_importer.generation.cases import TaskMaker, deletion_key, place_key, step_of
from phoneworld.trace_importer.generation.phrases import listed, quoted
from phoneworld.trace_importer.generation.recorded_goals import NoGoal, goal_of
from phoneworld.trace_importer.generation.samples import new_texts
from phoneworld.trace_importer.inference.draft import Draft, DraftEpisode, Move
from phoneworld.trace_importer.inference.vocabulary import alike, slug
from phoneworld.trace_importer.instructions import bare, has_han, mentions, picks_by_place, touches_on
from phoneworld.trace_importer.placeholders import fill, literal, slot
from phoneworld.trace_importer.player import Player
from phoneworld.trace_importer.recording import Skipped
from phoneworld.trace_importer.spec import ON, Case, Goal, Step
from phoneworld.verifiers.matching import normalised

MOST_REWORDED = 20


def recorded_tasks(maker: TaskMaker, fidelity: Fidelity) -> list[Skipped]:
    """Makes a task of each recording, and measures `fidelity`.

    Returns those that give no task, each with the reason.
    """
    goals: dict[DraftEpisode, Goal] = {}
    reasons: dict[DraftEpisode, str] = {}
    for episode in maker.draft.episodes:
        maker.player.start(start_of(episode))
        before = maker.player.phone.world.state.tables
        lost = replay(maker.player, episode, fidelity)
        try:
            _check_usable(maker.draft, episode, lost)
            changes = diff(before, maker.player.phone.world.state.tables)
            goal = goal_of(maker, episode, _told(maker.draft, episode), changes)
            # Without a verdict, a switch that nobody asked for is more likely the agent's slip than a missing word.
            if episode.recording.success is None and (unasked := _unasked_switches(maker.draft, episode, goal)):
                raise NoGoal(f"it changes {next(iter(unasked))!r}, which its instruction does not mention")
            goals[episode] = goal
        except NoGoal as reason:
            reasons[episode] = str(reason)
    same_words: dict[tuple[str, str], dict[DraftEpisode, Case]] = defaultdict(dict)
    for episode, goal in goals.items():
        if case := _case(maker, episode, goal):
            same_words[str(case.instruction), episode.looks[0].page.id][episode] = case
        else:
            reasons[episode] = "its goal holds at the start, or its steps do not reach it"
    for cases in same_words.values():
        if len({_key(episode, case.goal) for episode, case in cases.items()}) > 1:
            reasons |= dict.fromkeys(cases, "another recording has the same instruction and a different ending")
        _share_endings([episode for episode in cases if episode not in reasons])
        for episode in (episode for episode in cases if episode not in reasons):
            _keep(maker, episode, cases[episode])
    files = {episode: f"{episode.recording.source}/{episode.recording.episode}" for episode in maker.draft.episodes}
    return [Skipped(file, f"it gives no task: {reasons[e]}") for e, file in files.items() if e in reasons]


def _share_endings(episodes: list[DraftEpisode]) -> None:
    """Recordings of one instruction that end alike may end on two pictures. Either meets the goal of both."""
    marks = {name: text for episode in episodes for name, text in episode.looks[-1].screen.sets.items()}
    for episode in episodes:
        episode.looks[-1].screen.sets |= marks


def _keep(maker: TaskMaker, episode: DraftEpisode, case: Case) -> None:
    key = _key(episode, case.goal)
    maker.keep(f"recorded.{episode.name}", "recorded", [case], key)
    reworded = sum(task.kind == "new values" for task in maker.tasks.values())
    if reworded < MOST_REWORDED and (again := _with_new_texts(maker.draft, episode, case)):
        maker.add(f"like_{slug(episode.recording.episode)}", "new values", [again], key)


def _key(episode: DraftEpisode, goal: Goal) -> str:
    """The same for all tasks with this goal."""
    if deleted := [row.table for row in goal.rows if row.now is None]:
        return deletion_key(deleted[0])
    if goal.rows:
        return "".join(row.model_dump_json() for row in goal.rows).casefold()
    shown = {name: text for name, text in goal.values.items() if name in episode.looks[-1].screen.values}
    return place_key(episode.looks[-1]) + (str(shown) if shown.keys() - episode.looks[-1].screen.needs.keys() else "")


def _check_usable(draft: Draft, episode: DraftEpisode, lost: list[int]) -> None:
    recording = episode.recording
    if recording.success is False:
        raise NoGoal("it is marked as failed")
    if not recording.instruction and not (recording.success and draft.is_named(episode.looks[-1].page)):
        raise NoGoal("it has no instruction")
    if not episode.has_goal:
        raise NoGoal("it stops before it is finished")
    if len(recording.frames) > 1 and recording.frames[-2].action is None and episode.looks[-2] is episode.looks[-1]:
        raise NoGoal("its last action is not known")
    if episode.doubt:
        raise NoGoal(episode.doubt)
    # The way into the app may be lost, unless it is all that the recording does.
    inside = episode.first_inside
    first_needed = inside if any(place >= inside for place in episode.move_at) else inside - 1
    if lost := [place for place in lost if place >= first_needed]:
        name = recording.frames[lost[0]].name
        what = "does not replay" if lost[0] in episode.move_at else "is not known"
        raise NoGoal(f"the action on {name} {what}")


def _told(draft: Draft, episode: DraftEpisode) -> str:
    name = episode.looks[-1].page.name
    return episode.recording.instruction or (
        f"进入“{name}”页面。" if draft.spec.language == "zh" else f'Go to "{name}".'
    )


def _unasked_switches(draft: Draft, episode: DraftEpisode, goal: Goal) -> dict[str, bool]:
    """By label, whether each lasting switch that the instruction omits ends up on."""
    names = (name for name in draft.spec.settings if literal(name) in goal.values)
    switches = {draft.meanings[n].label: goal.values[literal(n)] for n in names if draft.meanings[n].kind == "switch"}
    told = _told(draft, episode)
    return {label: text == ON for label, text in switches.items() if bare(label) and not touches_on(told, label)}


def _case(maker: TaskMaker, episode: DraftEpisode, goal: Goal) -> Case | None:
    if not (goal.page or goal.values or goal.rows or goal.answer):
        return None
    choices, inside, start = _choices(episode), episode.first_inside, start_of(episode)
    entering = episode.move_at.get(inside - 1)
    # A launcher is the start only where the recording shows the way in, or where opening the app is the whole task.
    if inside and not (entering and entering.item) and len(episode.move_at) > inside:
        start, opening = start.model_copy(update={"screen": episode.looks[inside].id}), []
    else:
        opening = [Step(gesture="open_app")] * bool(inside)
    case = Case(
        instruction=literal(_instruction(maker.draft, episode, goal)),
        user_knows=literal(f"Choose {'; '.join(choices)}.") if choices else "",
        start=start,
        steps=[],
        goal=goal,
    )
    moves = [move for place, move in episode.move_at.items() if place >= inside]
    moves = moves[:-1] if goal.answer and goal.answer.unless else moves
    for steps in (_by_element(moves), _by_position(maker.player, moves)):
        case.steps = opening + steps
        if 2 * len(case.steps) + 8 >= len(episode.looks) and maker.player.solves(case, {}):
            return case
    return None


def _by_element(moves: list[Move]) -> list[Step]:
    steps = []
    for move in moves:
        only_focuses = move.link.gesture == "tap" and move.way == "stays" and move.item and move.item.element.field
        steps += [] if only_focuses else [step_of(move)]
        steps += [Step(gesture="enter")] if move.action.submit else []
    return steps


def _by_position(player: Player, moves: list[Move]) -> list[Step]:
    steps = []
    for move in moves:
        action, step = player.as_shown(move.action, move.before.screen.size), step_of(move)
        touches = action.x is not None and not step.path
        steps.append(Step(gesture=step.gesture, text=step.text, path=action.point) if touches else step)
        steps += [Step(gesture="enter")] if move.action.submit else []
    return steps


def _instruction(draft: Draft, episode: DraftEpisode, goal: Goal) -> str:
    """The recorded instruction, followed by whatever the goal needs that it does not say."""
    text = _told(draft, episode)
    is_zh, notes = has_han(text), list[tuple[str, str]]()
    typed = dict.fromkeys(move.link.text for move in episode.moves if move.link.gesture == "type")
    if untold := [quoted(words) for words in typed if normalised(words) not in normalised(text)]:
        notes.append((f"输入{listed(untold)[0]}。", f"Type {listed(untold)[1]}."))
    for label, is_on in _unasked_switches(draft, episode, goal).items():
        zh, en = quoted(label)
        notes.append((f"打开{zh}。", f"Turn on {en}.") if is_on else (f"关闭{zh}。", f"Turn off {en}."))
    lasting = {draft.meanings[name].label for name in draft.spec.settings if draft.meanings[name].kind == "switch"}
    needed = (label for label in _needed(draft, episode, goal) if label not in lasting)
    if chosen := [quoted(label) for label in needed if not mentions(text, label)]:
        notes.append((f"选择{listed(chosen)[0]}。", f"Choose {listed(chosen)[1]}."))
    for words in (quoted(fill(words, {})) for row in goal.rows for words in row.has.values()):
        notes.append((f"名称里有{words[0]}的都可以。", f"Any item with {words[1]} in its title will do."))
    if goal.answer and goal.answer.unless:
        notes.append(("说出价格，或者打开它的详情。", "Say the price, or open its details."))
    if not notes:
        return text
    return f"{text}（{''.join(zh for zh, _ in notes)}）" if is_zh else f"{text} ({' '.join(en for _, en in notes)})"


def _needed(draft: Draft, episode: DraftEpisode, goal: Goal) -> list[str]:
    """The labels of the items and options without which the goal cannot be reached."""
    if any(row.has for row in goal.rows):
        return []
    commits = [move for move in episode.moves if move.link.save or move.link.delete or _sets_flag(draft, move)]
    needs = (commits[-1].before if commits else episode.looks[-1]).screen.needs
    labels: dict[str, str] = {}  # by what they set, so that a later choice replaces an earlier one
    for move in (move for move in episode.moves if move.item):
        assert move.item is not None
        card, switch = draft.cards.get(move.item.element.card or ""), move.item.element.switch
        names = [*move.link.set, *([switch.value] if switch else [])]
        kinds = {draft.meanings[n].kind for n in names if needs.get(n) or literal(n) in goal.values}
        if card and ("subject" in kinds or move.card):
            is_sure = move.card or any(alike(card.title, item.text) for item in move.after.items)
            if is_sure and not picks_by_place(episode.recording.instruction):
                labels[card.id if move.card else names[0]] = card.title
        elif kinds & {"switch", "option", "tab", "pick"} and any(map(str.isalpha, move.item.name)):
            labels[names[-1]] = move.item.name
    return list(dict.fromkeys(labels.values()))


def _sets_flag(draft: Draft, move: Move) -> bool:
    return any(draft.meanings[name].kind == "flag" for name in move.link.set)


def _choices(episode: DraftEpisode) -> list[str]:
    """A recording often makes choices that its instruction leaves open. The user tells them when asked."""
    labels = [move.item.name for move in episode.moves if move.item and move.item.element.switch and move.link.to]
    labels += [move.card.title for move in episode.moves if move.card]
    return list(dict.fromkeys(filter(None, labels)))


def _with_new_texts(draft: Draft, episode: DraftEpisode, case: Case) -> Case | None:
    """The same errand with other text in each field that takes any."""
    assert isinstance(case.instruction, str)
    guarded = {name for move in episode.moves for name in move.link.when if move.link.gesture != "type"}
    again, instruction = case.model_copy(deep=True), case.instruction
    for move in sorted(episode.moves, key=lambda move: -len(move.link.text)):
        name, old = move.item and move.item.element.field, literal(move.link.text)
        if name and old and old in instruction and name not in guarded and draft.meanings[name].kind == "field":
            instruction = instruction.replace(old, slot(name))
            again.slots.append([{name: text} for text in new_texts(move.link.text)])
            for step in again.steps:
                step.text = slot(name) if step.text == old else step.text
            for cells in (again.goal.values, *(row.now or {} for row in again.goal.rows)):
                cells.update({name: slot(name)} if name in cells else {})
    again.instruction = instruction
    return again if again.slots else None
