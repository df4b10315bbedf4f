"""A dish's page, where a set meal's slots are swapped, a bucket is filled and things are left out."""

from phoneworld.apps.kfc import nutrition
from phoneworld.apps.kfc.app import CHERRY, chain, kfc
from phoneworld.apps.kfc.content import CHANGES, Dish
from phoneworld.apps.kfc.meals import Parts, allergen_words, allergens_of, energy_of, price_of, standard, with_change
from phoneworld.apps.kfc.parts import Counter, Photo, kcal
from phoneworld.apps.kfc.records import SOLD_OUT, Bag, SoldOut, obstacle
from phoneworld.apps.kfc.words import SLOTS
from phoneworld.features import changed_items
from phoneworld.formats import money
from phoneworld.kit import Card, Chip, Grid, Heading, Note, Page, Price, Progress, Stepper, TitleBar, selected
from phoneworld.kit.colors import ACCENT_WASH, GREY, INK, LINE, WHITE
from phoneworld.language import Say, Words, join, say
from phoneworld.phone import Context, Do, Set, View
from phoneworld.ui import Column, List, Row, Text, Widget, Wrap

MOST = 20
TOO_MANY = say("每款最多{n}份", "Up to {n} of each", n=MOST)


def _draft(view: View) -> Parts:
    id, was = view.entry.args
    parts: Parts = view.get("parts", was or standard(chain(view).dishes[id]))
    return parts


def _held(view: View, id: int, was: Parts) -> int:
    """How many the bag has of the line being edited."""
    return sum(line[2] for line in view.state.row(Bag).lines if line[:2] == (id, was))


def swap(ctx: Context, slot: int, id: int) -> None:
    parts = _draft(ctx)
    if parts[slot][0] != id:
        ctx.set(parts=(*parts[:slot], (id, ""), *parts[slot + 1 :]))


def alter(ctx: Context, slot: int, key: str) -> None:
    parts = _draft(ctx)
    ctx.set(parts=(*parts[:slot], (parts[slot][0], with_change(parts[slot][1], key)), *parts[slot + 1 :]))


def pick(ctx: Context, id: int, by: int) -> None:
    parts = list(_draft(ctx))
    if by < 0:
        parts.remove((id, ""))
    elif len(parts) < chain(ctx).dishes[ctx.entry.args[0]].any_of:
        parts.append((id, ""))
    else:
        ctx.toast(Say("已选满，请先减去一件", "The bucket is full. Take one out first"))
    ctx.set(parts=tuple(sorted(parts)))


def put(ctx: Context, id: int, was: Parts) -> None:
    bag, parts, held = ctx.state.row(Bag), _draft(ctx), _held(ctx, id, was)
    lines = changed_items(changed_items(bag.lines, (id, was), -held), (id, parts), ctx.get("count", held or 1))
    if (missing := chain(ctx).dishes[id].any_of - len(parts)) > 0:
        ctx.toast(say("还需选{n}件", "Pick {n} more", n=missing))
    elif why := obstacle(ctx.world, bag.store, bag.pickup, id, parts):
        ctx.toast(why)
    elif any(line[2] > MOST for line in lines):
        ctx.toast(TOO_MANY)
    else:
        ctx.state.update(bag, lines=lines)
        ctx.back()


def _extra(cents: int) -> str:
    return f"+{money(cents)}" if cents else ""


def _is_gone(view: View, id: int) -> bool:
    return view.state.find(SoldOut, store=view.state.row(Bag).store, dish=id) is not None


def _changes(own: Dish, slot: int, keys: str) -> Widget | None:
    chips = [
        Chip(join(CHANGES[key].name, _extra(CHANGES[key].cents), by=" "), Do(alter, slot, key), key in keys)
        for key in own.changes
    ]
    return Column(Note(say("定制{it}", "Customise {it}", it=own.name)), Wrap(*chips, gap=8), gap=6) if chips else None


def _slot(view: View, meal: Dish, slot: int, parts: Parts) -> Widget:
    content, (chosen, keys) = chain(view), parts[slot]

    def tile(id: int) -> Widget:
        own, on, gone = content.dishes[id], id == chosen, _is_gone(view, id)
        extra: Words = SOLD_OUT if gone else _extra(content.surcharge(meal, slot, id)) or Say("不加价", "Included")
        return Column(
            Photo(own, 50),
            Column(
                Text(own.name, 11, GREY if gone else INK, bold=on, lines=3, align="center"),
                h=44,
                justify="center",
                align="center",
            ),
            Text(extra, 11.5, CHERRY if isinstance(extra, str) else GREY),
            flex=1,
            pad=(3, 6),
            align="center",
            radius=8,
            bg=ACCENT_WASH if on else WHITE,
            border=CHERRY if on else LINE,
            on_tap=None if gone else Do(swap, slot, id),
            flags=selected(on),
        )

    return Card(
        Heading(SLOTS[slot], Note(Say("选1份", "Choose 1"))),
        Grid([tile(id) for id in meal.slots[slot]], 3, 6),
        _changes(content.dishes[chosen], slot, keys),
    )


def _bucket(view: View, meal: Dish, parts: Parts) -> Widget:
    content = chain(view)

    def row(id: int) -> Widget:
        own, count = content.dishes[id], parts.count((id, ""))
        end = (
            Note(SOLD_OUT)
            if _is_gone(view, id) and not count
            else Stepper(count, Do(pick, id, -1), Do(pick, id, 1), own.name)
        )
        note = Note(join(kcal(own.kcal), _extra(content.surcharge(meal, 0, id))))
        return Row(Photo(own, 42), Column(Text(own.name, 14, bold=True), note, flex=1), end, gap=10)

    title = say("任选{n}件，可重复", "Pick any {n}, repeats too", n=meal.any_of)
    return Card(
        Heading(title, Text(f"{len(parts)}/{meal.any_of}", 15, CHERRY, bold=True)),
        Progress(len(parts), meal.any_of, CHERRY),
        *map(row, meal.slots[0]),
    )


@kfc.screen
def dish(view: View, id: int, was: Parts) -> Widget:
    """`was` is the parts of the bag's line that is being edited, or empty for a new one."""
    content, parts = chain(view), _draft(view)
    own, count = content.dishes[id], view.get("count", _held(view, id, was) or 1)
    if own.any_of:
        body = [_bucket(view, own, parts)]
    elif own.slots:
        body = [_slot(view, own, slot, parts) for slot in range(len(own.slots))]
    else:
        changes = _changes(own, 0, parts[0][1])
        body = [*([Card(changes)] if changes else []), nutrition.Facts(view, own)]
    stepper = Stepper(count, Set("count", max(1, count - 1)), Set("count", min(MOST, count + 1)), own.name)
    allergens = say("致敏原：{it}", "Allergens: {it}", it=allergen_words(allergens_of(content, parts)))
    energy = say("每份{it}", "{it} each", it=kcal(energy_of(content, parts)))
    return Page(
        TitleBar(Say("餐品详情", "Your choice")),
        List(
            Photo(own, None, 110 if own.slots else 200, 0),
            Card(Text(own.name, 19, bold=True, lines=2), Row(Price(own.cents, 19)), Note(allergens, 2), gap=4),
            *body,
        ),
        Row(Text(Say("数量", "Quantity"), 14, bold=True, flex=1), stepper, pad=(16, 5), bg=WHITE),
        Counter(
            price_of(content, id, parts) * count,
            energy,
            Say("保存修改", "Update") if was else Say("加入餐袋", "Add to bag"),
            Do(put, id, was),
            len(parts) >= own.any_of,
        ),
    )
