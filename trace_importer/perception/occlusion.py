"""Which views can be seen. A hierarchy also lists those under other views, and does not say what is opaque."""

from collections import Counter

import numpy as np

from phoneworld.trace_importer.boxes import grown, height
from phoneworld.trace_importer.perception.picture import Picture, window
from phoneworld.trace_importer.perception.views import ViewOnScreen

COVERED = 0.8
SLIVER = 0.012
"""A strip thinner than this share of the screen's short side is too thin to count."""


def uncovered(roles: dict[ViewOnScreen, str], picture: Picture) -> list[ViewOnScreen]:
    """`roles` holds the views that would be elements, in drawing order."""
    least = SLIVER * min(picture.full_size)
    views = [
        view
        for view, role in roles.items()
        if min(view.bounds[2] - view.bounds[0], view.bounds[3] - view.bounds[1]) >= least
        and (role not in ("text", "image") or _shows_something(view, picture))
    ]
    if not views:
        return []
    stuck = {view for view in views if _is_sticky(view, picture.full_size[1])}
    listed = views
    views = sorted(views, key=lambda view: bool(stuck) and not stuck.isdisjoint([view, *view.ancestors()]))
    left, top, right, bottom = np.array([view.bounds for view in views], np.float32).T
    across = np.minimum(right[:, None], right) - np.maximum(left[:, None], left)
    down = np.minimum(bottom[:, None], bottom) - np.maximum(top[:, None], top)
    share = across.clip(0) * down.clip(0) / ((right - left) * (bottom - top))[:, None]
    has_text = {ancestor for view in views if view.node.text for ancestor in view.ancestors()}
    repeats = Counter(view.name for view in views if view.name)

    hidden: set[ViewOnScreen] = set()
    for below, above in np.argwhere(np.triu(np.maximum(share, share.T) >= COVERED, 1)).tolist():
        view, cover = views[below], views[above]
        if view in hidden or view in cover.ancestors():
            continue
        if share[below, above] < COVERED:
            # The shorter title of a page that lies on another.
            is_hidden = bool(view.name and view.name == cover.name and view.node.text and cover.node.text)
        elif cover.scrolls:
            # Bars and floating buttons are often listed before the list that they float over.
            in_other_list = any(a.scrolls and a not in cover.ancestors() for a in view.ancestors())
            is_hidden = cover in stuck or view.scrolls or in_other_list or repeats[view.name] > 2
        elif share[above, below] >= COVERED and cover.name == view.name != "":
            is_hidden = True
        elif cover.node.text and view.node.text:
            is_hidden = share[above, below] > 0.4
        else:
            # A bare clickable view is usually a clear sheet laid over a card.
            is_hidden = cover.node.clickable and cover in has_text and roles[view] != "image"
        if is_hidden:
            hidden.add(view)
    return [view for view in listed if view not in hidden]


def _is_sticky(view: ViewOnScreen, screen_height: int) -> bool:
    """A low strip at the top of a web view. It is listed first, but drawn over what scrolls beneath it."""
    if not view.scrolls or height(view.bounds) > screen_height / 6:
        return False
    return any("WebView" in web.class_name and view.bounds[1] - web.bounds[1] < 8 for web in view.ancestors())


def _shows_something(view: ViewOnScreen, picture: Picture) -> bool:
    patch = picture.tone[window(grown(picture.to_small(view.bounds), 1, 1))]
    return bool(patch.size) and int(patch.max()) - int(patch.min()) > 6
