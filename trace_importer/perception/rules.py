"""When two screens count as one page. The thresholds are the same for every recording."""

from phoneworld.trace_importer.perception.likeness import Likeness

SAME = 0.85
"""A bar that differs at most in a badge or a hint."""
ALIKE = 0.4
SURE = 0.6
"""A match with less confidence joins a screen to one page, but never two pages to each other."""


def confidence(like: Likeness) -> float:
    """The confidence in a match that a rule has accepted. It is never 0."""
    if like.structure:
        return max(like.pixels, like.structure[0], 0.01)
    same_frame = min(like.header, like.footer or 0) >= SAME and not like.other_tab
    return max(like.pixels, like.template * like.labels, SURE if same_frame else 0.01)


def same_page(like: Likeness, own_activity: bool, loading: bool) -> bool:
    """`own_activity`: both are in one activity that stands for a page. `loading`: either has yet to fill."""
    footer = like.footer
    same_bars = like.header >= SAME and (footer is None or (footer >= SAME and not like.other_tab))
    if own_activity and (same_bars or (loading and like.header >= ALIKE)):
        return True
    if like.structure:
        least, most = like.structure
        if least < 0.6:
            return (most >= 0.9 and same_bars and footer is not None) or like.content >= 0.7
        # Settings pages share their ids, so the title or some of the content must match too.
        shares_text = like.header >= 0.5 or like.labels >= 0.3 or like.content >= 0.3
        return shares_text or (least >= 0.9 and (like.turned or (own_activity and (footer or 0) >= SAME)))
    if like.content >= 0.6 or (like.template >= 0.7 and (like.header >= SAME or like.shared_labels >= 2)):
        return True
    if like.header < ALIKE:
        return False
    if same_bars and footer is not None and (like.shape >= ALIKE or loading):
        return True
    return like.content >= 0.25 or like.labels >= 0.6 or like.shifted >= 0.3


def same_kind_of_detail(like: Likeness) -> bool:
    """For two screens that like taps on one page opened: two shops or two films, which share only their frame."""
    if like.structure:
        return like.structure[0] >= 0.8 and like.shared_labels >= 2
    same_frame = like.header >= ALIKE or (like.footer or 0) >= 0.7
    return same_frame and (like.template >= 0.5 or (like.shape >= 0.6 and like.fullness >= 0.3))


def changed_in_place(like: Likeness) -> bool:
    """For the screens before and after a tap, such as one that puts a list into its editing mode."""
    return not like.structure and like.header >= SAME and like.shape >= 0.7 and not like.other_tab


def came_back(like: Likeness) -> bool:
    """For the screens before opening a page or layer, and after closing it."""
    other_tab = like.other_tab and (like.footer or 0) >= ALIKE
    return like.header >= 0.6 and not other_tab and (not like.structure or like.structure[1] >= 0.9)


def stays_on_page(like: Likeness, typing: bool) -> bool:
    """For the screens before and after a scroll, or typing that was not submitted."""
    if like.structure:
        return like.structure[1] >= 0.5 or like.header >= 0.5
    return not typing or like.header >= 0.2 or like.pixels >= 0.3


def same_layer(like: Likeness, overlap: float) -> bool:
    """`like` is taken within the panel, and `overlap` is that of the two panels."""
    if like.structure:
        return like.structure[0] >= 0.6 and (overlap >= SAME or like.labels >= 0.5)
    alike = like.pixels >= ALIKE or like.labels >= ALIKE or like.template >= 0.7
    return (overlap >= 0.7 and alike) or (overlap >= 0.9 and like.shape >= 0.5)
