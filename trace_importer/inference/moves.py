"""Each recorded step becomes a link."""

from typing import Literal, cast

from phoneworld.actions import Action
from phoneworld.trace_importer.boxes import centre, grown, holds, hull, to_pixels
from phoneworld.trace_importer.inference.draft import Draft, DraftEpisode, DraftScreen, Item, Move, Opened
from phoneworld.trace_importer.inference.looks import add_item
from phoneworld.trace_importer.inference.targets import Targets
from phoneworld.trace_importer.instructions import bare
from phoneworld.trace_importer.live.inputs import TOUCH_SLOP, swipe_gesture
from phoneworld.trace_importer.live.navigation import PASSING
from phoneworld.trace_importer.live.tables import plain
from phoneworld.trace_importer.recording import Frame, Skipped
from phoneworld.trace_importer.spec import Gesture, Link, Page

LONGEST_TRAIL = 40
TITLE_BAR = 0.15


def find_moves(draft: Draft) -> None:
    targets = Targets(draft)
    for episode in draft.episodes:
        stack = [episode.looks[0].page]
        trail: tuple[Opened, ...] = (Opened(stack[0], None),)
        for place, (frame, after) in enumerate(zip(episode.recording.frames, episode.looks[1:], strict=False)):
            way, before, move = _advance(stack, after.page), episode.looks[place], None
            # Only a screen that is loading is known to pass by itself. Any other gap hides an action.
            action = frame.action or (Action("wait") if before.screen.loading and after is not before else None)
            if action and (gesture := gesture_of(action, before)):
                item = _aimed_at(targets, episode, frame, action, gesture, before, after)
                move = Move(before, after, action, _link(episode, action, gesture, item, before, after), item, way)
                if item and gesture == "tap" and not before.has_hierarchy:
                    _settle_name(draft, episode, move, item)
                episode.moves.append(move)
                episode.move_at[place] = move
            elif action and action.type != "ask_user":
                draft.remarks.append(Skipped(frame.name, f"its action, {action.type}, leads nowhere in an app"))
            earlier, trail = trail, _extended(trail, after.page, way, move)
            if move:
                move.trail_before, move.trail = earlier, trail


def _settle_name(draft: Draft, episode: DraftEpisode, move: Move, item: Item) -> None:
    """OCR may name a control after a badge on it. What the next page or the instruction calls it is surer."""
    bounds, (across, down) = item.element.bounds, move.before.screen.size
    texts = [
        i for i in move.before.items if i.painted and i.name and holds(bounds, centre(i.seen.text_bounds or bounds))
    ]
    if item.element.card or item.element.role == "input" or not texts:
        return
    titles = [
        bare(i.text) for i in move.after.items if i.painted and i.box[3] < TITLE_BAR * down and move.way == "forward"
    ]
    told = (i for i in texts if bare(i.text) in titles or bare(i.text) in bare(episode.recording.instruction))
    x, y = to_pixels(move.action.point, (across, down))
    if named := next(told, None):
        name, is_sure = named.text, True
    else:  # then its label must be the only one, and be where the finger was
        near = holds(grown(texts[0].seen.text_bounds or bounds, across // 8, down // 16), (x, y))
        name, is_sure = item.text, len({i.text for i in texts}) == 1 and (near or item.member is not None)
    for twin in [twin for twin in draft.twins(item) if twin.text == item.text]:
        twin.element.text, twin.seen.doubtful = name, not is_sure or (twin.seen.doubtful and not named)


def _extended(trail: tuple[Opened, ...], page: Page, way: str, move: Move | None) -> tuple[Opened, ...]:
    """Unlike the back stack it keeps a dialog that led on to a page, since what was chosen there may still matter."""
    places = [place for place, opened in enumerate(trail) if opened.page is page]
    if way != "forward" and places:
        return trail[: places[-1] + 1]
    return (*trail[-LONGEST_TRAIL:], Opened(page, move)) if move else (Opened(page, None),)


def gesture_of(action: Action, look: DraftScreen) -> Gesture | None:
    if action.type in ("swipe", "drag"):
        dx, dy = (end - start for start, end in zip(action.point, action.end, strict=True))
        if max(abs(dx), abs(dy)) < TOUCH_SLOP:
            return "tap"
        return cast(Gesture, swipe_gesture(dx * look.screen.size[0], dy * look.screen.size[1]))
    if action.type in ("finish", "ask_user", "call"):
        return None
    return cast(Gesture, "tap" if action.type == "double_tap" else action.key or action.type)


def _advance(stack: list[Page], page: Page) -> Literal["forward", "stays", "returns"]:
    if page is stack[-1]:
        return "stays"
    if places := [place for place, other in enumerate(stack) if other is page]:
        del stack[places[0] + 1 :]
        return "returns"
    while stack and (stack[-1].kind in PASSING or stack[-1].kind == "layer" != page.kind):
        stack.pop()
    stack.append(page)
    del stack[:-LONGEST_TRAIL]
    return "forward"


def _link(
    episode: DraftEpisode, action: Action, gesture: Gesture, item: Item | None, before: DraftScreen, after: DraftScreen
) -> Link:
    return Link(
        gesture=gesture,
        on=item.id if item else "",
        screen=before.id,
        to=None if after is before else after.id,
        text=action.app or "",
        travel=abs(action.end[1] - action.point[1]) if gesture in ("swipe_up", "swipe_down") else 0,
        count=1,
        recordings=[episode.name],
    )


def _aimed_at(
    targets: Targets,
    episode: DraftEpisode,
    frame: Frame,
    action: Action,
    gesture: Gesture,
    before: DraftScreen,
    after: DraftScreen,
) -> Item | None:
    if gesture in ("tap", "long_press"):
        return targets.at(before, action.point, frame.target)
    if gesture != "type":
        return None
    fields = [item for item in before.items if item.element.role == "input"]
    if action.x is not None:
        spot = to_pixels(action.point, before.screen.size)
        field = next((item for item in fields if holds(item.element.bounds, spot)), None)
        field = field or targets.at(before, action.point, frame.target)
    else:
        field = _focused(episode, frame, fields, before) or _unseen_field(action.text or "", before, after)
    field.element.role = "input"
    targets.spread(field)
    return field


def _focused(episode: DraftEpisode, frame: Frame, fields: list[Item], look: DraftScreen) -> Item | None:
    last = episode.moves[-1] if episode.moves else None
    touched = look.find(last.item.id) if last and last.item and last.way == "stays" else None
    candidates = (
        [item for item in fields if frame.target and holds(item.element.bounds, centre(frame.target))]
        or [item for item in fields if item.seen.focused]
        or ([touched] if touched and (touched in fields or not look.has_hierarchy) else fields)
    )
    return candidates[0] if candidates else None


def _unseen_field(typed: str, before: DraftScreen, after: DraftScreen) -> Item:
    """Where the text shows next or, failing that, where search boxes are."""
    width, height = before.screen.size
    echoes = [item for item in after.items if item.painted and plain(typed) and plain(typed) in plain(item.text)]
    box = (width // 8, height // 20, width * 4 // 5, height // 10)
    if echoes and after.screen.size == before.screen.size:
        left, top, _, bottom = min((item.element.bounds for item in echoes), key=lambda bounds: bounds[1])
        box = hull([(left, top, left + 1, bottom), (left, top, max(box[2], left + 1), bottom)])
    inside = [item for item in before.items if item.painted and holds(box, centre(item.element.bounds))]
    if inside:
        inside[0].element.bounds = hull([box, inside[0].element.bounds])
        return inside[0]
    return add_item(before, f"input~{before.id[:4]}", "input", "", box)
