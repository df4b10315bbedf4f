"""What is left of the taps that change a page in place: a mode that opens, or a change that lasts."""

from phoneworld.trace_importer.inference.draft import Draft, Episode, Move
from phoneworld.trace_importer.inference.vocabulary import COLLECT, DELETE, REFUSE, is_only, says
from phoneworld.trace_importer.spec import ON, Link


def find_changes(draft: Draft) -> None:
    for episode in draft.episodes:
        counts: dict[str, int] = {}
        for place, move in enumerate(episode.moves):
            if not move.is_plain_tap or move.after is move.before or move.before.screen.loading:
                continue
            following = episode.moves[place + 1 : place + 2]
            if _commits(episode, place):
                _make_lasting(draft, episode, place, counts)
            elif move.way == "stays" and not _only_focuses(move) and not move.after.screen.loading:
                closes = (
                    move.before.page.kind == "layer" and episode.has_goal and following and following[0].way != "stays"
                )
                if following and following[0].item and not move.before.find(following[0].item.id) and not closes:
                    move.link.mode = move.before.page.kind == "page"
                elif episode.has_goal:
                    _make_lasting(draft, episode, place, counts)


def _commits(episode: Episode, place: int) -> bool:
    """It says so, or it agrees to a dialog that such a button opened."""
    move, earlier = episode.moves[place], episode.moves[max(place - 1, 0)]
    if move.way == "forward":
        return move.after.page.kind != "layer" and says(DELETE, move.label)
    asked = move.before.page.kind == "layer" and move.way == "returns" and says(DELETE, earlier.label)
    return says(COLLECT, move.label) or says(DELETE, move.label) or (asked and not is_only(REFUSE, move.label))


def _only_focuses(move: Move) -> bool:
    assert move.item is not None
    keyboard_moved = (move.before.source.keyboard is None) != (move.after.source.keyboard is None)
    return keyboard_moved or move.item.element.role in ("input", "tab", "list")


def _make_lasting(draft: Draft, episode: Episode, place: int, counts: dict[str, int]) -> None:
    move = episode.moves[place]
    assert move.item is not None
    name = draft.declare("flag", move.before.page, move.item.id.partition("~")[0], move.label, lasting=True)
    draft.meanings[name].label = move.label
    counts[name] = counts.get(name, 0) + 1
    move.link.set[name] = ON if counts[name] == 1 else str(counts[name])
    if move.way != "stays" or move.before.page.kind != "layer":
        return
    # What the dialog closes onto shows the change, so without the change it only closes.
    closing = next((later for later in episode.moves[place + 1 : place + 12] if later.way != "stays"), None)
    if closing and closing.item and closing.is_plain_tap:
        closing.link.when[name] = move.link.set[name]
        move.before.page.links.append(Link(on=closing.item.id, back=True, origin="inferred"))
