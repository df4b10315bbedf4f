"""Fields take any text. What was typed is followed to where it shows again, and wrong text is kept from the rest."""

from collections.abc import Iterator

from phoneworld.trace_importer.inference.draft import Draft, Episode, Item, Look, Move
from phoneworld.trace_importer.inference.vocabulary import SEARCH, SECRET, humanised, says, weight
from phoneworld.trace_importer.live.tables import plain
from phoneworld.trace_importer.perception.boxes import area, height, overlap
from phoneworld.trace_importer.placeholders import literal, slot
from phoneworld.trace_importer.spec import Results

REACH = 30
"""Steps within which typed text is looked for again."""


def find_fields(draft: Draft) -> None:
    for episode in draft.episodes:
        for place, move in enumerate(episode.moves):
            if move.link.gesture == "type" and move.item:
                _typed(draft, episode, place, move.item)
    for look in draft.looks.values():
        for item in look.items:
            # From pixels alone, only a field that was typed in is sure to be one.
            if item.element.role == "input" and not item.element.field and look.has_hierarchy:
                _make_field(draft, item, says(SEARCH, f"{item.seen.view_id} {item.text} {item.seen.hint}"), "")
            if item.element.field and item.seen.focused:
                look.screen.focus = item.id


def _typed(draft: Draft, episode: Episode, place: int, item: Item) -> None:
    move, following = episode.moves[place], episode.moves[place + 1 : place + 2]
    typed = move.action.text or ""
    submits = move.action.submit or any(later.link.gesture == "enter" for later in following)
    is_alone = sum(other.element.role == "input" for other in move.before.items) == 1
    near_top = item.element.bounds[3] < move.before.screen.size[1] / 5
    named_so = says(SEARCH, f"{item.seen.view_id} {item.text} {item.seen.hint}")
    is_query = named_so or (is_alone and near_top and (submits or not move.before.has_hierarchy))
    after = move.after.find(item.id)
    # Text that the field held before is a hint, unless what was typed went on after it.
    appended = after is not None and bool(item.text) and after.text == item.text + typed
    name = item.element.field or _make_field(draft, item, is_query, "" if appended else item.text)
    if move.action.x is None:
        move.before.screen.focus = item.id
    if move.way == "stays":
        move.after.screen.focus = item.id
    held = "" if move.action.clear else move.before.observed.get(name, "")
    move.link.text = held + typed
    if not (move.after.has_hierarchy and after) or item.element.secret:
        move.after.observed[name] = move.link.text
    if typed not in draft.meanings[name].choices:
        draft.meanings[name].choices.append(typed)


def _make_field(draft: Draft, item: Item, is_query: bool, hint: str) -> str:
    twins = draft.twins(item)
    is_unchanging = len({twin.text for twin in twins}) == 1 and not item.seen.hint
    hint = item.seen.hint or hint or (item.text if is_unchanging else "")
    secret = item.seen.password or says(SECRET, f"{item.seen.view_id} {hint}")
    own_name = humanised(item.seen.view_id)
    label = hint if hint and weight(hint) <= 24 and item.look.has_hierarchy else own_name or hint
    kind = "secret" if secret else "query" if is_query else "field"
    name = draft.declare(kind, item.look.page, item.seen.view_id or item.id, label)  # type: ignore[arg-type]
    for twin in twins:
        element = twin.element
        element.role, element.field, element.hint, element.secret = "input", name, hint, item.seen.password
        if twin.look.has_hierarchy and not (element.secret and twin.text not in ("", hint)):
            twin.look.observed[name] = "" if twin.text == hint else twin.text
    return name


def bind_echoes(draft: Draft) -> None:
    """Runs once tables have claimed their rows and their save buttons."""
    for episode in draft.episodes:
        for place, move in enumerate(episode.moves):
            if move.link.gesture == "type" and move.item and (name := move.item.element.field):
                _follow(draft, name, move, episode.moves[place + 1 : place + REACH])
    results = {look.page.id: look.screen.results for look in draft.looks.values() if look.screen.results}
    for page, known in results.items():
        for look in draft.looks_of[page]:
            if not look.screen.results and look.observed.get(known.value):
                _empty_for_others(draft, look, known.value, look.observed[known.value])


def _follow(draft: Draft, name: str, typing: Move, later: list[Move]) -> None:
    text, kind = typing.link.text, draft.meanings[name].kind
    retyped = (n for n, move in enumerate(later) if move.link.gesture == "type" and move.link.on == typing.link.on)
    moves = [typing, *later[: next(retyped, len(later))]]
    echoed = False
    for move in moves if plain(text) and kind != "secret" else ():
        echoed |= _bind(draft, move.after, name, text) and move.after.page is not typing.before.page
    leaving = next(_exits(moves), None)
    if kind == "query":
        for look in {typing.after, leaving.after if leaving else typing.after}:
            _empty_for_others(draft, look, name, text)
    if typing.way == "stays":
        typing.link.when[name] = text
    if leaving and not (leaving.link.back or leaving.link.gesture == "back"):
        takes_any = leaving.after.screen.results is not None if kind == "query" else echoed or bool(leaving.link.save)
        if kind == "secret" or not takes_any:
            leaving.link.when[name] = text


def _exits(moves: list[Move]) -> Iterator[Move]:
    page = moves[0].before.page
    return (move for move in moves if move.after.page is not page and move.after.page.kind != "layer")


def _bind(draft: Draft, look: Look, name: str, text: str) -> bool:
    is_query = draft.meanings[name].kind == "query"
    for item in look.items:
        if item.is_bound or not item.painted or plain(text) not in plain(item.text):
            continue
        is_whole = plain(item.text) == plain(text)
        in_list = item.card is not None and item.card.of > 1
        in_bar = item.element.bounds[3] < look.screen.size[1] / 7
        if is_query and (in_list or not in_bar or any(name in (o.element.field, o.element.shows) for o in look.items)):
            continue
        if is_whole or (weight(text) >= 4 and (text in item.text or is_query)):
            _echo(draft, item, name, slot(name) if is_whole or is_query else _around(item.text, text, name))
            look.observed.setdefault(name, text)
    return any(item.element.field == name or slot(name) in (item.element.shows or "") for item in look.items)


def _around(shown: str, text: str, name: str) -> str:
    return slot(name).join(literal(part) for part in shown.split(text))


def _echo(draft: Draft, item: Item, name: str, template: str) -> None:
    for twin in draft.twins(item) if template == slot(name) and not item.card else [item]:
        if twin.element.role == "input" and template == slot(name):
            twin.element.field = name
        else:
            twin.element.shows = template
        if twin.look.has_hierarchy and template == slot(name):
            twin.look.observed[name] = twin.text


def _empty_for_others(draft: Draft, look: Look, name: str, text: str) -> None:
    """What lies under the search box answers this search only."""
    boxes = [item for item in look.items if name == item.element.field or item.element.shows == slot(name)]
    if not boxes or look.screen.results or look.screen.loading or look.page.listing or look.page.kind != "page":
        return
    (width, bottom), top = look.screen.size, max(item.element.bounds[3] for item in boxes)
    bars = [item.element.bounds[1] for item in look.items if item.element.role == "tab" and item.box[1] > 0.85 * bottom]
    bottom = look.source.keyboard[1] if look.source.keyboard else min(bars, default=bottom)
    if look.screen.scroll:
        bottom = min(bottom, draft.spec.scrolls[look.screen.scroll].bounds[3])
    region = (0, top + (0 if look.has_hierarchy else height(boxes[0].element.bounds) // 3), width, bottom)
    if area(region) and overlap(region, boxes[0].element.bounds) < 0.1:
        look.observed.setdefault(name, text)
        look.screen.results = Results(bounds=region, background=draft.pictures.color(look.source, region), value=name)
