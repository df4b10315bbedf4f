"""Names for pages: the title that a page shows, or the label that was tapped to get there."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

from phoneworld.trace_importer.boxes import area, centre, gap_down, height, hull, share_inside, width
from phoneworld.trace_importer.perception.model import TAB_BAR, TITLE_BAR, Kind, Perception, Screen, SeenElement
from phoneworld.trace_importer.perception.targets import tap_target
from phoneworld.trace_importer.perception.words import ADVERT, PRICE, SEARCH, SKIP, letters
from phoneworld.trace_importer.personal_data.finding import find_personal

MAX_LENGTH = 32
SAMPLE = 8
UNNAMED = "Page"

_PLAIN: dict[Kind, str] = {"launcher": "Launcher", "splash": "Splash", "blank": "Blank", "loading": "Loading"}
# A query after a magnifier that OCR took for a letter, or a button that any page has.
_NO_TITLE = re.compile(
    r"^Q(?![A-Za-z])|^(?i:next|ok|skip|continue|back|close|cancel|done|navigate up)$"
    r"|^(?:下一步|确定|跳过|返回|关闭|取消|完成)$"
)
_FILLER = re.compile(r"(?i)view|layout|container|holder|wrapper|content|root|main|list|recycler|fragment|frame|id|rv")
_SPOKEN = re.compile(r"( \d+ \w+)?,? Tab,? \d of \d| \d[\d,.]*(?= )")
"""What a screen reader adds to a label."""


class Name(NamedTuple):
    text: str
    findable: bool = False
    """A person could find the page by it."""


@dataclass(slots=True)
class Clues:
    """What the recordings say about a page, besides its screens."""

    labels: list[Name] = field(default_factory=list)
    """The labels of the controls whose taps opened the page. A menu entry's is findable, and an action's is not."""
    tabs: list[Name] = field(default_factory=list)
    """Those of `labels` that are in the bottom bar."""
    searched: bool = False
    """Submitting a search opened it."""
    opening_advert: bool = False
    from_search_bar: bool = False
    """A tap on a search bar opened it."""
    typed: set[str] = field(default_factory=set)
    """What the episodes that pass through it type. That is no title, though it may stand where one would."""
    starts: int = 0
    """The episodes in which it is the app's first page."""


def gather_clues(groups: list[list[Screen]], perception: Perception) -> list[Clues]:
    clues = [Clues() for _ in groups]
    place_of = {screen: place for place, screens in enumerate(groups) for screen in screens}
    for recording in perception.recordings:
        screens = [perception.screen_of[frame.name] for frame in recording.frames]
        pages = [screen for screen in screens if screen.kind == "page"]
        if pages and _is_opening_advert(pages[0]):
            clues[place_of[pages.pop(0)]].opening_advert = True
        if pages:
            clues[place_of[pages[0]]].starts += 1
        typed = {
            frame.action.text.strip().casefold() for frame in recording.frames if frame.action and frame.action.text
        }
        for place in {place_of[screen] for screen in screens}:
            clues[place].typed |= typed
        # "Save" leads back to a page, and does not name it.
        visited = set()
        for frame, (before, after) in zip(recording.frames, pairwise(screens), strict=False):
            visited.add(place_of[before])
            found, action = clues[place_of[after]], frame.action
            if not action or place_of[after] in visited or len(found.labels) >= SAMPLE:
                continue
            if _query(before) is not None and (action.submit or action.key == "enter" or _query(after)):
                found.searched = True
            elif action.type == "tap" and (control := tap_target(before, action.point, frame.target).element):
                _note_label(found, control, before, after)
    return clues


def _note_label(clues: Clues, control: SeenElement, before: Screen, after: Screen) -> None:
    label = _tidy(_SPOKEN.sub("", control.text))
    # A card's or row's long text names its content, not the page that it opens.
    is_content = len(label.encode()) > 24 or any(
        share_inside(control.bounds, c.bounds) > 0.9 for c in before.layout.cards
    )
    clues.from_search_bar |= control.editable and _is_high(control, before)
    if label and not is_content and not control.editable and before.kind in ("page", "layer"):
        is_tab = _is_bottom_tab(control, before) and bool(
            _selected_tab(before) or _selected_tab(after) or before.layout.source == "hierarchy"
        )
        clues.labels.append(name := Name(label, (is_tab or _is_entry(control, before)) and not control.doubtful))
        clues.tabs += [name] * is_tab


def _is_entry(control: SeenElement, screen: Screen) -> bool:
    """Whether it is a row of a menu, or a captioned icon in a grid. Other labels are actions or values."""
    group = next((group for group in screen.layout.groups if control.bounds in group.rows), None)
    if not group or len(group.rows) < 3 or control.role != "button" or screen.keyboard or _query(screen):
        return False
    is_captioned = control.text_bounds is not None and control.text_bounds[1] > centre(control.bounds)[1]
    return is_captioned or width(control.bounds) > 0.8 * width(screen.panel or (0, 0, *screen.size))


def page_name(screens: Sequence[Screen], kind: Kind, clues: Clues) -> Name:
    if kind in _PLAIN:
        return Name(_PLAIN[kind])
    if clues.opening_advert:
        return Name(_PLAIN["splash"])
    sample = [screen for screen in screens if screen.kind == kind][:SAMPLE]
    titles = [title * (title.casefold() not in clues.typed) for title in map(_title, sample)]
    title, query = Name(_usual(titles), findable=True), _query(sample[0])
    search = Name("Search" * (query is not None or clues.from_search_bar))
    heading = Name(_usual([_heading(screen) for screen in sample]))
    # Where different labels lead to one page, none of them is its name.
    label = clues.labels[0] if len({label.text for label in clues.labels}) == 1 else Name("")
    if kind == "layer":
        names = [title, Name(titles[0]), Name("Search results" * clues.searched), search, label, heading]
        names = [Name("Drawer")] if _is_drawer(sample[0]) else [*names, Name("Dialog")]
    else:
        tab = _usual([_selected_tab(screen) for screen in sample])
        is_home = not clues.labels and not query and clues.starts > (0 if _has_tab_bar(sample[0]) else 1)
        names = [*(name for name in clues.tabs if name.findable), Name(tab * is_home, findable=True)]
        names += [Name("Home" * is_home), Name("Search results" * clues.searched), title, *clues.tabs]
        names += [label if label.findable else search, label, heading, Name(tab)]
        names += [Name(UNNAMED)]
    return next(name for name in names if name.text)


def _usual(texts: list[str]) -> str:
    """What most of a page's screens say. A text that changes from one to the next is content."""
    text, count = Counter(texts).most_common(1)[0]
    return text if count > len(texts) / 2 else ""


def _query(screen: Screen) -> str | None:
    """What stands in a search bar that is in use, or None without one."""
    bars = [element for element in screen.elements if element.editable and _is_high(element, screen)]
    # A home page's bar suggests a search, in words that look typed.
    may_be_typed = screen.layout.source == "hierarchy" or not _has_tab_bar(screen)
    # Some recorders give the hint of an empty bar as its text.
    typed = [bar for bar in bars if bar.text and may_be_typed and not SEARCH.match(bar.text)]
    return next((bar.text for bar in bars if bar in typed or bar.focused or screen.keyboard), None)


def _is_high(element: SeenElement, screen: Screen) -> bool:
    return element.bounds[1] - (screen.panel[1] if screen.panel else 0) < TITLE_BAR * screen.size[1]


def _is_opening_advert(screen: Screen) -> bool:
    corner = [e for e in screen.elements if e.is_control and _is_high(e, screen) and 2 * e.bounds[0] > screen.size[0]]
    is_skippable = any(SKIP.match(element.text) for element in corner)
    return is_skippable and screen.layout.source != "hierarchy" and not _has_tab_bar(screen)


def _has_tab_bar(screen: Screen) -> bool:
    return any(_is_bottom_tab(element, screen) for element in screen.elements)


def _is_drawer(screen: Screen) -> bool:
    panel = screen.panel
    return (
        panel is not None and height(panel) > 0.85 * screen.size[1] and (panel[0] == 0) != (panel[2] == screen.size[0])
    )


def _is_bottom_tab(element: SeenElement, screen: Screen) -> bool:
    return element.role == "tab" and centre(element.bounds)[1] > TAB_BAR * screen.size[1]


def _selected_tab(screen: Screen) -> str:
    tabs = (e for e in screen.elements if e.selected and not e.doubtful and _is_bottom_tab(e, screen))
    return next((_tidy(tab.text) for tab in tabs), "")


def _title(screen: Screen) -> str:
    """The text in the title bar of the screen or its panel, if it can be trusted."""
    frame = screen.panel or (0, 0, *screen.size)
    depth = max(0.4 * height(frame), screen.size[1] / 12) if screen.panel else TITLE_BAR * screen.size[1]
    controls = [e.bounds for e in screen.elements if e.is_control and e.text and height(e.bounds) < screen.size[1] / 2]
    texts = [
        text
        for text in _plain_texts(screen, depth)
        if text.role == "text" and not any(share_inside(text.bounds, box) > 0.8 for box in controls)
    ]
    best = max(texts, key=lambda text: _prominence(text, screen, depth), default=None)
    if not best or best.doubtful or (screen.layout.source != "hierarchy" and not _stands_as_title(best, screen)):
        return ""
    # A search bar may have no outline.
    return "" if screen.keyboard and SEARCH.search(best.text) else _tidy(best.text)


def _stands_as_title(text: SeenElement, screen: Screen) -> bool:
    """Nothing is written above a title, and it is centred, large, or next to a back arrow."""
    box, frame = text.bounds, screen.panel or (0, 0, *screen.size)
    if any(e.text_bounds and e.text_bounds[3] <= box[1] for e in screen.elements):
        return False
    is_centred = abs(centre(box)[0] - centre(frame)[0]) < 0.04 * width(frame)
    has_arrow = any(
        e.is_control
        and not e.text
        and e.bounds[0] < box[0]
        and gap_down(e.bounds, box) < 0
        and width(e.bounds) < 0.2 * width(frame)
        for e in screen.elements
    )
    return is_centred or has_arrow or height(box) > 0.06 * min(screen.size)


def _heading(screen: Screen) -> str:
    """What stands out most in the upper part. Only a hierarchy tells an app's own words from an advert's."""
    depth = 0.4 * height(screen.panel or (0, 0, *screen.size))
    texts = _plain_texts(screen, depth) if screen.layout.source == "hierarchy" else []
    texts = [text for text in texts if not (text.doubtful or text.group or text.editable) and _tidy(text.text)]
    best = max(texts, key=lambda text: _prominence(text, screen, depth), default=None)
    return _tidy(best.text) if best else ""


def _plain_texts(screen: Screen, depth: float) -> list[SeenElement]:
    """The painted texts near the top, but not at the right, on a picture, or level with the mark of an advert."""
    frame = screen.panel or (0, 0, *screen.size)
    pictures = [e.bounds for e in screen.elements if e.role == "image" and height(e.bounds) > screen.size[1] / 12]
    marks = [element.bounds for element in screen.elements if ADVERT.search(element.text)]
    return [
        element
        for element in screen.elements
        if (box := element.text_bounds) and centre(box)[1] - frame[1] < depth and box[0] - frame[0] < 0.6 * width(frame)
        if screen.layout.source == "hierarchy" or not any(share_inside(box, picture) > 0.8 for picture in pictures)
        if not any(gap_down(box, mark) < screen.size[1] / 16 for mark in marks)
    ]


def _prominence(text: SeenElement, screen: Screen, depth: float) -> float:
    box, top = text.text_bounds or text.bounds, screen.panel[1] if screen.panel else 0
    is_named_so = bool(re.search("title|header", text.view_id, re.IGNORECASE))
    return min(height(box) / min(screen.size) / 0.06, 1) + is_named_so - (box[1] - top) / depth / 2


def _tidy(text: str) -> str:
    """A text as a name, or nothing if it is unfit to be one."""
    if find_personal(text) or ADVERT.search(text) or PRICE.search(text) or text.rstrip().endswith((":", "：")):
        return ""
    # Counts are content.
    text = re.sub(r"[(（]\d+( \w+)?[)）]|[:：]\W*\d.*", "", text)
    text = re.sub(r"^\W+|[^\w?？)）]+$", "", " ".join(text.split()))
    is_fit = max(2, len(text) / 2) <= letters(text) and len(text) <= MAX_LENGTH and not _NO_TITLE.search(text)
    return text if is_fit else ""


def view_name(screen: Screen) -> str:
    """The id of its largest view, in words. It makes a readable id for a page that shows no name."""
    ids = [(area(element.bounds), element.view_id) for element in screen.elements if element.view_id]
    ids += [(area(hull(group.rows)), group.key) for group in screen.layout.groups if "_" in group.key]
    words = (re.findall(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+", id) for _, id in sorted(ids, reverse=True))
    names = (" ".join(word for word in each if not _FILLER.fullmatch(word)) for each in words)
    return next((name for name in names if 3 < len(name) <= MAX_LENGTH), "")


def slug(name: str) -> str:
    return "-".join(re.findall(r"[^\W_]+", name.casefold())) or "page"
