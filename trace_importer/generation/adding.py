"""Tasks that add a row: a form filled with values that nobody recorded, or an item of a list put in a cart."""

import re
from collections.abc import Iterator, Sequence
from itertools import permutations
from random import Random

from phoneworld.trace_importer.generation.cases import Workshop, step_of
from phoneworld.trace_importer.generation.going import about
from phoneworld.trace_importer.generation.phrases import Phrase, listed, phrase, quoted
from phoneworld.trace_importer.generation.routes import Route
from phoneworld.trace_importer.generation.samples import new_texts
from phoneworld.trace_importer.generation.setting import applying, choice_of, switches_on, switching_words
from phoneworld.trace_importer.inference.draft import Move
from phoneworld.trace_importer.inference.vocabulary import has_han, slug
from phoneworld.trace_importer.placeholders import fill, literal, slot
from phoneworld.trace_importer.spec import ON, Case, Goal, RowGoal, Step, Values

PICKS = 24
_TIME = re.compile(r"\d\d?:\d\d")


def adding_tasks(shop: Workshop) -> None:
    saves: dict[str, list[Move]] = {}
    for episode in shop.draft.episodes:
        for place, move in enumerate(episode.moves):
            if move.link.save and move.link.save not in saves:
                saves[move.link.save] = episode.moves[: place + 1]
    for table, moves in list(saves.items())[:12]:
        (_form_tasks if table in shop.draft.looks_of else _item_tasks)(shop, table, moves)


def saving_steps(table: str, moves: Sequence[Move]) -> list[Step]:
    """From the last recorded step on a form to the one that saves it."""
    first = max(place for place, move in enumerate(moves) if move.before.page.id == table)
    return [Step(gesture="enter") if move.link.gesture == "type" else step_of(move) for move in moves[first:]]


def noun_of(shop: Workshop, table: str) -> Phrase:
    """What the form's name says that it makes, as in "New Event"."""
    name = shop.draft.looks_of[table][0].page.name
    match = re.fullmatch(r"(?:new|add|create|edit) (?:an? )?(.+)|(?:新建|新增|添加|创建|编辑)(.+)", name.casefold())
    noun = literal(match[1] or match[2]) if match else ""
    return (noun, "entry") if has_han(noun) else ("记录", noun or "entry")


def _form_tasks(shop: Workshop, table: str, moves: list[Move]) -> None:
    page, meanings = shop.draft.looks_of[table][0].page, shop.draft.meanings
    routes = [route for look, route in shop.looks() if look.page is page and not route.opens_row]
    if not routes:
        return
    route, spec = min(routes, key=lambda route: len(route.steps)), shop.spec.tables[table]
    typed = [name for name in spec.columns if meanings[name].kind == "field" and meanings[name].choices]
    fields = [name for name in spec.columns if meanings[name].kind == "field"]
    picked = [name for name in spec.columns if name in shop.draft.recipes]
    times = [name for name in picked if _TIME.fullmatch(shop.spec.values[name])]
    switches = [name for name in spec.columns if meanings[name].kind == "switch" and not meanings[name].choices]
    variants = {
        "": spec.required or typed[:1],
        "_described": typed,
        "_in_full": [*fields, *picked],
        "_timed": [*spec.required, *times],
    }
    variants |= {f"_{slug(meanings[n].label)}": [*spec.required, n] for n in (*picked, *switches) if n not in times}
    done: list[list[str]] = []
    for suffix, names in variants.items():
        if names and names not in done:
            done.append(names)
            kind = "add a row" + (f": {', '.join(meanings[name].label for name in names)}" if suffix else "")
            shop.add(
                f"add_{table}{suffix}", kind[:200], [_filling(shop, table, route, names, saving_steps(table, moves))]
            )


def _filling(shop: Workshop, table: str, route: Route, names: list[str], saving: list[Step]) -> Case:
    shop.player.phone.moment = route.moment
    columns, values = shop.spec.tables[table].columns, shop.player.values
    cells = {name: literal(values[name]) for name in columns}
    loose, choices, subject = about(shop, route)
    is_about = subject in columns
    slots: list[list[Values]] = [choices] if is_about else []
    cells |= {name: slot(name) for name in columns if is_about and name in choices[0]}
    noun = noun_of(shop, table)
    steps: list[Step] = []
    parts: list[Phrase] = []
    for name in names:
        item = next(
            (i for i in route.look.items if name in (i.element.field, i.element.switch and i.element.switch.value)),
            None,
        )
        cells[name], said = slot(name), quoted(slot(name))
        if item and item.element.field:
            steps.append(Step(gesture="type", on=literal(item.id), text=slot(name)))
            slots.append([{name: text} for text in _texts_for(shop, name)])
        elif item:
            steps.append(Step(on=literal(item.id)))
            cells[name], said = ("", ("关", "off")) if values[name] else (ON, ("开", "on"))
        elif recipe := shop.draft.recipes.get(name):
            taps = [on for dial in recipe.dials for on in (literal(dial.readout), slot(f"{name}/{dial.value}"))]
            steps += [Step(on=on) for on in (literal(recipe.opener), *taps, literal(recipe.closer)) if on]
        parts.append(phrase("<name>为<text>", "<name> <text>", name=shop.label(name, noun[1]), text=said))
    if picked := [name for name in names if name in shop.draft.recipes]:
        slots.append(_picks(shop, picked, values))
    day = phrase("在<it>", " for <it>", it=quoted(slot(subject))) if is_about else ("", "")
    words = phrase(
        "<day>新建一条<noun>并保存：<parts>",
        "save a new <noun><day> with <parts>",
        day=day,
        noun=noun,
        parts=listed(parts),
    )
    goal = Goal(rows=[RowGoal(table=table, now=cells)])
    return shop.case(loose if is_about else route, words, [*steps, *saving], goal, slots)


def _texts_for(shop: Workshop, name: str) -> list[str]:
    meaning = shop.draft.meanings[name]
    if re.search("location|place|address|地点|地址", meaning.label.casefold()):
        places = (
            "图书馆,三楼会议室,滨江公园,社区中心"
            if shop.spec.language == "zh"
            else "Town library,Room 304,Riverside park,Main hall"
        )
        return places.split(",")
    return new_texts(
        max(meaning.choices, key=len) if meaning.choices else "字" if shop.spec.language == "zh" else "text"
    )


def _picks(shop: Workshop, names: list[str], values: Values) -> list[Values]:
    """Joint choices for several pickers, with times of day in the order of the form."""
    rng, choices = Random(" ".join(names)), []
    times = [name for name in names if _TIME.fullmatch(values[name])]
    for _ in range(20 * PICKS):
        choice: Values = {}
        for name in names:
            recipe = shop.draft.recipes[name]
            texts = {dial.value: rng.choice(sorted(dial.options)) for dial in recipe.dials}
            choice |= {f"{name}/{dial.value}": dial.options[texts[dial.value]] for dial in recipe.dials}
            choice[name] = fill(recipe.pattern, texts)
        clock = [choice[name].zfill(5) for name in times]
        is_sensible = clock == sorted(set(clock)) and not any(
            re.match("custom|other|自定义|其他", t.lower()) for t in choice.values()
        )
        if is_sensible and choice not in choices and all(choice[name] != values[name] for name in names):
            choices.append(choice)
    return choices[:PICKS]


def _item_tasks(shop: Workshop, table: str, moves: list[Move]) -> None:
    name = shop.spec.tables[table].columns[0]
    first = max((place for place, move in enumerate(moves) if name in move.link.set), default=None)
    if first is None or not (route := shop.route_to(moves[first].before.page)):
        return
    page, tail = moves[first].before.page, [step_of(move) for move in moves[first + 1 :]]
    links = [link for link in page.links if name in link.set and link.gesture == "tap"]
    items = list({fill(link.set[name], {}): link.on for link in links}.items())
    returns = moves[-1].after.page is page

    def adding(count: int) -> tuple[Phrase, list[Step], Goal, list[Values]]:
        what = listed([quoted(slot(f"item{n}")) for n in range(count)])
        groups = list(permutations(items[:8], count)) if count > 1 else [(item,) for item in items]
        groups = Random(table).sample(groups, min(len(groups), PICKS))
        choices = [
            {k: v for n, (text, on) in enumerate(g) for k, v in ((f"item{n}", text), (f"on{n}", on))} for g in groups
        ]
        steps = [step for n in range(count) for step in (Step(on=slot(f"on{n}")), *tail)]
        goal = Goal(rows=[RowGoal(table=table, now={name: slot(f"item{n}")}) for n in range(count)])
        return _collecting(moves[-1].label, what), steps, goal, choices

    def cases(count: int) -> Iterator[Case]:
        for _, start in (pair for pair in shop.looks() if pair[0].page is page):
            words, steps, goal, choices = adding(count)
            yield shop.case(start, words, steps, goal, [choices])

    table_name = slug(moves[-1].label) or table
    shop.add(table_name, "add an item", cases(1))
    if returns:
        shop.add(f"{table_name}_two", "add two items", cases(2))
    shop.add(f"{table_name}_filtered", "filter and add an item", _filtered(shop, route, *adding(1)))


def _collecting(label: str, what: Phrase) -> Phrase:
    """A button that reads "Add to cart" gives its own words. Any other is quoted."""
    zh, en = phrase("对<what>点击<button>", "tap <button> for <what>", what=what, button=quoted(literal(label)))
    if match := re.fullmatch(r"(add|save) to ([\w ]+)", label.casefold()):
        en = f"{match[1]} {what[1]} to {match[2]}"
    elif match := re.fullmatch(r"\W*(加入\w+)", label):
        zh = f"把{what[0]}{match[1]}"
    return zh, en


def _filtered(
    shop: Workshop, results: Route, words: Phrase, steps: list[Step], goal: Goal, items: list[Values]
) -> Iterator[Case]:
    for look, route in shop.looks():
        switches = switches_on(shop, route)
        link = applying(look.page, shop) if switches else None
        if link and link.to and shop.player.app.page_of[link.to] is results.look.page:
            both = phrase(
                "在筛选中<first>，然后<second>",
                "<first> as a filter, then <second>",
                first=switching_words(1),
                second=words,
            )
            choices = [choice_of(shop, route, item, 0) for item in switches]
            taps = [Step(on=slot("id0")), Step(on=literal(link.on)), *steps]
            filtered = goal.model_copy(update={"values": {slot("name0"): slot("state0")}})
            yield shop.case(route, both, taps, filtered, [choices, list(items)])
