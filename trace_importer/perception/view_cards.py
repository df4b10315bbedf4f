"""Cards and rows that a hierarchy does not mark as one control."""

from collections import defaultdict

from phoneworld.trace_importer.boxes import Size, area, height, width
from phoneworld.trace_importer.perception.views import ViewOnScreen

_PASSIVE = ("text", "image", "list")


def join_cards(roles: dict[ViewOnScreen, str], views: list[ViewOnScreen], size: Size) -> dict[ViewOnScreen, str]:
    """The roles, in drawing order, with a button for each such card.

    A web page makes a product of several links, and many lists listen for touches without flagging their rows.
    """
    roles = dict(roles)
    inside: dict[ViewOnScreen, list[ViewOnScreen]] = defaultdict(list)
    for view in roles:
        for ancestor in view.ancestors():
            inside[ancestor].append(view)
    for parent in views:
        if _is_control(roles.get(parent)) or any(_is_control(roles.get(view)) for view in parent.ancestors()):
            continue
        rows = [view for view in parent.children if inside[view] and not view.scrolls]
        if any(_is_control(roles.get(view)) for view in rows):
            continue
        rows = [view for view in rows if area(view.bounds) < 0.5 * size[0] * size[1]]
        linked = [view for view in rows if _is_linked_card(inside[view], roles, min(size))]
        for row in rows:
            links = [view for view in inside[row] if _is_link(view, roles)]
            is_like = any(abs(width(card.bounds) - width(row.bounds)) < 0.03 * size[0] for card in linked)
            if row in linked or (is_like and links and width(row.bounds) < 0.6 * size[0]):
                roles[row] = "button"
                for link in links:
                    roles[link] = "image" if _is_picture(link, roles, min(size)) else "text" * (not inside[link])
            elif parent.is_list and len(rows) > 1 and not any(_is_control(roles.get(view)) for view in inside[parent]):
                roles.update(dict.fromkeys(rows, "button"))
    return {view: roles[view] for view in views if roles.get(view)}


def _is_control(role: str | None) -> bool:
    return bool(role) and role not in _PASSIVE


def _is_link(view: ViewOnScreen, roles: dict[ViewOnScreen, str]) -> bool:
    return roles[view] == "button" and "Button" not in view.class_name


def _is_picture(view: ViewOnScreen, roles: dict[ViewOnScreen, str], short_side: int) -> bool:
    """An image, or a large link without words, which is how a web page lists one."""
    is_large = min(width(view.bounds), height(view.bounds)) > 0.2 * short_side
    return is_large and (roles[view] == "image" or (_is_link(view, roles) and not _has_words(view)))


def _has_words(view: ViewOnScreen) -> bool:
    is_label = bool(view.node.text.strip()) and view.class_name == "TextView"
    return is_label or any(map(_has_words, view.children))


def _is_linked_card(parts: list[ViewOnScreen], roles: dict[ViewOnScreen, str], short_side: int) -> bool:
    pictures = [view for view in parts if _is_picture(view, roles, short_side)]
    pictures = [view for view in pictures if not any(other in pictures for other in view.ancestors())]
    links = [view for view in parts if _is_link(view, roles) and _has_words(view)]
    is_form = any(roles[view] in ("input", "list") for view in parts)
    is_in_web = any("WebView" in view.class_name for view in parts[0].ancestors())
    return len(pictures) == 1 and 1 <= len(links) <= 6 and is_in_web and not is_form
