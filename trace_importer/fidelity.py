"""How faithfully an app replays recordings: those it was built from, and ones it was not."""

from dataclasses import dataclass, field, replace

from phoneworld.trace_importer.inference import infer
from phoneworld.trace_importer.inference.draft import Draft, DraftEpisode
from phoneworld.trace_importer.live.app import build_app
from phoneworld.trace_importer.perception import Perception
from phoneworld.trace_importer.player import Player
from phoneworld.trace_importer.spec import Start

MOST_FOLDS = 12


@dataclass(slots=True)
class Fidelity:
    steps: int = 0
    right_page: int = 0
    right_screen: int = 0
    """The steps that led to the very screen that was recorded next."""
    misses: list[str] = field(default_factory=list)
    """The frames whose actions did not work."""

    @property
    def share(self) -> float | None:
        return round(self.right_page / self.steps, 4) if self.steps else None


def player_of(draft: Draft) -> Player:
    return Player(
        build_app(draft.spec, {id: str(draft.pictures.path(look.source)) for id, look in draft.looks.items()})
    )


def start_of(episode: DraftEpisode) -> Start:
    return Start(screen=episode.looks[0].id, recording=episode.name, values=episode.values, rows=episode.rows)


def replay(player: Player, episode: DraftEpisode, result: Fidelity) -> list[int]:
    """Takes the recorded actions. After a gap or a miss it goes on from the recorded screen. Returns their places."""
    player.start(start_of(episode))
    lost = []
    for place, look in enumerate(episode.looks[1:]):
        move = episode.move_at.get(place)
        if move:
            player.perform(player.as_shown(move.action, move.before.screen.size))
            result.steps += 1
            result.right_page += player.page is look.page
            result.right_screen += player.look is look.screen
            result.misses += [episode.recording.frames[place].name] if player.page is not look.page else []
        if player.page is not look.page or not (move or player.look is look.screen):
            lost.append(place)
            player.jump_to(look.screen)
    return lost


def left_out_fidelity(name: str, perception: Perception, whole: Draft) -> Fidelity:
    """Builds the app without each episode in turn, and counts that episode's steps that work in it.

    A step works if the app explains it and it leads to the recorded page. Pages are as all episodes group them.
    """
    result, episodes = Fidelity(), whole.episodes
    for episode in episodes[:: -(-len(episodes) // MOST_FOLDS)] if len(episodes) > 1 else ():
        others = [other for other in episodes if other is not episode]
        if any(look.page.kind == "page" and not look.page.outside for other in others for look in other.looks):
            draft = infer(name, replace(perception, recordings=[other.recording for other in others]), whole.pictures)
            _play_unseen(draft, episode, result)
    return result


def _play_unseen(draft: Draft, episode: DraftEpisode, result: Fidelity) -> None:
    player = player_of(draft)
    player.start(Start())
    for place, move in episode.move_at.items():
        known = draft.looks_of.get(move.before.page.id)
        if known and player.page is not known[0].page:
            player.jump_to(known[0].screen)
        action = player.as_shown(move.action, move.before.screen.size)
        is_touch = action.type in ("tap", "long_press")
        on_nothing = is_touch and move.after is not move.before and not player.phone.display().touched(*action.point)
        explained = bool(known) and not on_nothing and player.perform(action)
        works = explained and player.page is not None and player.page.id == move.after.page.id
        result.steps += 1
        result.right_page += works
        result.misses += [] if works else [episode.recording.frames[place].name]
