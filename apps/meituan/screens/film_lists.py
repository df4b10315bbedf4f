"""The lists behind the films' front page, and marking a film as seen."""

from phoneworld.apps.meituan.app import content, meituan
from phoneworld.apps.meituan.content.model import Film
from phoneworld.apps.meituan.features import favourites
from phoneworld.apps.meituan.records import SeenFilm
from phoneworld.apps.meituan.screens import films, orders
from phoneworld.kit import (
    ActionBar,
    Button,
    Empty,
    Glyph,
    Grid,
    Note,
    Page,
    Sheet,
    Shortcut,
    StarPicker,
    Stars,
    Tabs,
    TitleBar,
)
from phoneworld.language import Say
from phoneworld.phone import Context, Do, Go, View
from phoneworld.ui import Column, Lazy, List, Row, Widget

SHELVES = {
    "showing": ("movie_roll", "#ffb400", Say("热映", "Showing")),
    "coming": ("calendar_star", "#b04bff", Say("待映", "Coming")),
    "wanted": ("heart", "#ff4d94", Say("我想看的", "My list")),
    "seen": ("star", "#ff6a1a", Say("我看过的", "Watched")),
}


def Shortcuts() -> Widget:
    cells = [
        Shortcut(Glyph(icon, color, 36, 18), name, Go(film_list, key)) for key, (icon, color, name) in SHELVES.items()
    ]
    tickets = Shortcut(Glyph("ticket_confirmation", "#1e9bff", 36, 18), Say("订单", "Orders"), Go(orders.all_orders))
    return Column(Grid([*cells, tickets], 5), pad=(4, 6))


def _on_shelf(view: View, item: Film, shelf: str) -> bool:
    if shelf == "wanted":
        return favourites["film"].has(view, item.id)
    if shelf == "seen":
        return view.state.find(SeenFilm, film_id=item.id) is not None
    return bool(item.opens_in_days) == (shelf == "coming")


@meituan.screen
def film_list(view: View, first_shelf: str) -> Widget:
    def row(item: Film) -> Widget:
        seen = view.state.find(SeenFilm, film_id=item.id)
        mine = Row(Note(Say("我的评分", "My rating")), Stars(seen.stars), gap=6, pad=(18, 0, 18, 6)) if seen else None
        return Column(films.FilmRow(item), mine)

    shelf = view.get("shelf", first_shelf)
    found = [item for item in content(view).films if _on_shelf(view, item, shelf)]
    return Page(
        TitleBar(Say("电影", "Films")),
        Tabs("shelf", [(key, name) for key, (*_, name) in SHELVES.items()], shelf),
        List(Lazy(found, row) if found else Empty(Say("还没有标记过影片", "No films marked yet"), "🎬"), key=shelf),
    )


def save_seen(ctx: Context, film_id: int, stars: int) -> None:
    """No stars takes the mark off."""
    seen = ctx.state.find(SeenFilm, film_id=film_id)
    if not stars:
        ctx.state.delete(*ctx.state.all(SeenFilm, film_id=film_id))
    elif seen:
        ctx.state.update(seen, stars=stars)
    else:
        ctx.state.add(SeenFilm(film_id=film_id, stars=stars))
    ctx.back()


@meituan.layer
def rate_film(view: View, film_id: int) -> Widget:
    seen = view.state.find(SeenFilm, film_id=film_id)
    stars = view.get("stars", seen.stars if seen else 0)
    buttons = ActionBar(
        Button(Say("取消看过", "Not seen"), Do(save_seen, film_id, 0), "outline", flex=1) if seen else None,
        Button(Say("保存", "Save"), Do(save_seen, film_id, stars), "hot", flex=2, enabled=stars > 0),
    )
    return Sheet(content(view).films[film_id].title, Column(StarPicker("stars", stars), pad=(0, 16)), footer=buttons)
