"""Which choices a screen depends on. Unless something shows otherwise, it is every choice on the pages still open."""

from collections import defaultdict

from phoneworld.trace_importer.boxes import centre
from phoneworld.trace_importer.inference.draft import Draft, DraftEpisode, DraftScreen, Move, Opened, values_of
from phoneworld.trace_importer.instructions import bare, weight
from phoneworld.trace_importer.live.tables import agrees
from phoneworld.trace_importer.perception.model import TAB_BAR
from phoneworld.trace_importer.spec import Values

TYPED = ("query", "field", "secret")
PAINTED = ("field", "secret", "picked", "switch", "date")
"""Kinds of value that their own page paints, so that its screens hold for any of them."""
CHOICES = (*TYPED, *PAINTED, "option", "tab", "pick", "subject")
TOP_BAR = 0.15


class Needs:
    def __init__(self, draft: Draft) -> None:
        self._draft = draft
        self._choices: dict[str, list[str]] = defaultdict(list)
        for name, meaning in draft.meanings.items():
            if meaning.kind in CHOICES and name in draft.spec.values:
                for page in {meaning.page, meaning.owner or meaning.page}:
                    self._choices[page].append(name)
        first = draft.looks[draft.spec.start]
        self._main_tabs = {
            i.base_id for i in first.items if i.element.role == "tab" and i.box[1] > TAB_BAR * first.screen.size[1]
        }
        """These start afresh, whatever was open."""
        self._seen: set[DraftScreen] = set()

    def see(self, look: DraftScreen, trail: tuple[Opened, ...], values: Values, changes: list[str]) -> None:
        """A screen that is seen after different choices does not depend on those. `changes` are those that last."""
        needs = self._of(look, trail, values) | {name: values[name] for name in changes}
        if look in self._seen:
            needs = {
                name: text for name, text in look.screen.needs.items() if name in needs and agrees(needs, {name: text})
            }
        self._seen.add(look)
        look.screen.needs = {} if look.page.outside else dict(sorted(needs.items()))

    def _of(self, look: DraftScreen, trail: tuple[Opened, ...], values: Values) -> Values:
        draft, page = self._draft, look.page
        painted = {name for item in look.items for name in values_of(item.element)}
        needs = {name: values[name] for name in painted if draft.meanings[name].kind == "query" and values[name]}
        has_rows = page.listing is not None or page.id in draft.spec.tables
        is_apart = page.kind == "layer" or page.id in draft.choosers or has_rows
        texts, carries = bare(" ".join(item.text for item in look.items if not item.is_bound)), True
        for opened, by in reversed(trail):
            for name in self._choices[opened.id]:
                meaning, text = draft.meanings[name], values[name]
                if meaning.kind == "subject":
                    needs[name] = text
                elif not carries or (meaning.kind in TYPED and not text):
                    continue
                elif meaning.kind not in PAINTED or (meaning.kind == "date" and not is_apart and by is not None):
                    needs[name] = text
                elif name not in painted and meaning.page != page.id:
                    repeats_it = page.id not in draft.choosers and weight(bare(text)) > 3 and bare(text) in texts
                    needs |= {name: text} if repeats_it or not is_apart or meaning.owner == page.id else {}
            if by and by.link.row == "open" and not is_apart:
                needs |= {name: values[name] for name in by.rows or () if name not in painted}
            if by and by.item and by.item.element.role == "tab" and by.item.base_id in self._main_tabs:
                break
            carries = carries and not (by and _is_neutral(by))
        return needs


def _is_neutral(move: Move) -> bool:
    """A search box, or an icon of the title bar, opens the same page whatever was chosen under it."""
    if move.item is None or move.searched or move.link.save or move.link.gesture == "type":
        return False
    is_icon = not move.item.name and centre(move.item.element.bounds)[1] < TOP_BAR * move.before.screen.size[1]
    return move.item.element.role == "input" or is_icon


def lasting_changes(episode: DraftEpisode, look: DraftScreen, values: Values, made: dict[str, Move]) -> list[str]:
    """The flags and added items that a screen may show.

    In an errand that is all of them. An exploration goes on to unrelated pages, so there it is the nearest ones.
    """
    page = look.page
    near = (name for name, move in made.items() if episode.has_goal or page in (move.before.page, move.after.page))
    return [name for name in near if values[name]]
