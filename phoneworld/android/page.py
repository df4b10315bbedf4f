"""A view hierarchy as a person takes it in: controls with their words, and the kind of page that they are on."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property

from phoneworld.actions import SCALE
from phoneworld.android import labels
from phoneworld.android.letterbox import Letterbox
from phoneworld.android.visible import role_of
from phoneworld.boxes import area, encloses, holds
from phoneworld.elements import Bounds
from phoneworld.recording.hierarchy import ViewNode

TOP_BAR = 140
"""The app's top bar ends above this. All places here are from 0 to 1000 on the phone's own screen."""
BOTTOM_BAR = 840
LOW_SHEET = 500
WIDE = 850
LARGE = SCALE * SCALE // 4
KEYPAD_KEYS = 10
SLACK = 8
"""Edges this close are taken to be in line."""

_SLIDERS = ("SeekBar", "Slider", "RatingBar", "NumberPicker")


@dataclass(eq=False)
class Control:
    node: ViewNode
    role: str
    bounds: Bounds
    holder: "Control | None"
    """The control that it lies in, as a button lies in a card."""
    in_list: bool
    texts: list[str] = field(default_factory=list)
    """Its own words, then those of the plain views in it. What a field holds is left out."""
    has_toggle: bool = False
    has_caption: bool = False
    """Whether any of its words are drawn, and are not only an icon's description."""

    @property
    def label(self) -> str:
        """Its first words or, where it has none, those of its view id."""
        worded = (text for text in self.texts if labels.plain(text))
        return next(worded, self.texts[0] if self.texts else labels.id_words(self.node.resource_id))

    @property
    def width(self) -> int:
        return self.bounds[2] - self.bounds[0]

    @property
    def height(self) -> int:
        return self.bounds[3] - self.bounds[1]


class Page:
    def __init__(self, nodes: Sequence[ViewNode], size: tuple[int, int]) -> None:
        """`size` is the phone's screen in pixels."""
        self.nodes = nodes
        whole = Letterbox(size, size)
        self.boxes = [whole.scaled(node.bounds) for node in nodes]
        self.controls: list[Control] = []
        self.loose: list[Control] = []
        """The texts that belong to no control."""
        self._gather()

    def _gather(self) -> None:
        parents = {node.parent for node in self.nodes}
        owners: dict[int, Control | None] = {-1: None}
        listed = {-1: False}
        # Some toolkits put a control's words after it, not inside it. These controls may own the next view.
        flat: dict[int, list[Control]] = {}
        for place, (node, box) in enumerate(zip(self.nodes, self.boxes, strict=True)):
            role, before = _role(node), flat.setdefault(node.parent, [])
            while before and not encloses(before[-1].bounds, box):
                before.pop()
            owner = before[-1] if before else owners[node.parent]
            listed[place] = listed[node.parent] or _is_list(node)
            own = [node.description, node.hint] if node.editable else [node.text, node.description]
            texts = list(dict.fromkeys(text.strip() for text in own if text.strip()))
            item = Control(node, role, box, owner, listed[node.parent], texts, has_caption=bool(node.text))
            if not area(box) or role == "list":
                owner = None if role == "list" else owner
            elif role not in ("text", "image"):
                if owner and node.checkable:
                    owner.has_toggle = True
                self.controls.append(owner := item)
                if place not in parents and area(box) < LARGE:
                    before.append(item)
            elif owner and area(owner.bounds) < 2 * LARGE:
                owner.texts += [text for text in texts if text not in owner.texts[:20]]
                owner.has_caption |= item.has_caption
            elif texts and role == "text":
                self.loose.append(item)
            owners[place] = owner

    def under(self, point: tuple[int, int]) -> list[Control]:
        """All that may get a touch. A dump's order is not always that of drawing, so each innermost control may."""
        hit = [control for control in self.controls if holds(control.bounds, point)]
        holders = {control.holder for control in hit}
        inner = [control for control in hit if control not in holders]
        # A large empty view over or under a control is a clear overlay or a background.
        return [control for control in inner if control.texts or area(control.bounds) < LARGE] or inner

    def beside(self, control: Control) -> list[Control]:
        """The other controls and texts on its line."""
        middle = (control.bounds[1] + control.bounds[3]) // 2
        return [
            other
            for other in (*self.controls, *self.loose)
            if other is not control
            and other.bounds[1] <= middle < other.bounds[3]
            and other.height < 4 * control.height
        ]

    def row_of(self, control: Control) -> list[Control]:
        """The controls that have its top and bottom, itself among them."""
        return self._rows.get((control.bounds[1] // SLACK, control.bounds[3] // SLACK), [control])

    def alike(self, control: Control) -> int:
        """How many controls have its width, and words if it has, itself among them."""
        return self._shapes[_shape(control)]

    @cached_property
    def _rows(self) -> dict[tuple[int, int], list[Control]]:
        rows: dict[tuple[int, int], list[Control]] = {}
        for control in self.controls:
            rows.setdefault((control.bounds[1] // SLACK, control.bounds[3] // SLACK), []).append(control)
        return rows

    @cached_property
    def _shapes(self) -> Counter[tuple[int, int]]:
        return Counter(map(_shape, self.controls))

    @cached_property
    def selected(self) -> set[Bounds]:
        return {box for node, box in zip(self.nodes, self.boxes, strict=True) if node.selected}

    @cached_property
    def words(self) -> list[str]:
        return [text for item in (*self.loose, *self.controls) for text in item.texts]

    @cached_property
    def fields(self) -> list[Control]:
        return [control for control in self.controls if control.role == "input"]

    @cached_property
    def focused(self) -> Control | None:
        return next((control for control in self.fields if control.node.focused), None)

    @cached_property
    def keys(self) -> list[Control]:
        """The character keys of a keypad that the app draws itself. The system's keyboard is not in the tree."""
        keys = [c for c in self.controls if c.role == "button" and c.texts and len(c.texts[0]) == 1]
        keys = [key for key in keys if key.texts[0].isascii() and key.bounds[1] > 2 * TOP_BAR]
        return keys if len(keys) >= KEYPAD_KEYS else []

    @cached_property
    def keypad_top(self) -> int:
        return min((key.bounds[1] for key in self.keys), default=SCALE)

    @cached_property
    def is_layer(self) -> bool:
        """Whether a dialog, sheet or menu is on top: a small window, a scrim, or nothing in the upper half."""
        left, top, right, _ = self.boxes[0] if self.boxes else (0, 0, SCALE, SCALE)
        return (
            top > TOP_BAR
            or right - left < WIDE
            or min(left, SCALE - right) > SLACK
            or any(map(is_scrim, self.controls))
            or LOW_SHEET < min((item.bounds[1] for item in (*self.controls, *self.loose)), default=0) < BOTTOM_BAR
        )

    @cached_property
    def title(self) -> str:
        """The heading of the page or layer; empty if it has none."""
        headings = (text for text in self.loose if self.is_layer or text.bounds[3] <= TOP_BAR)
        return next((text.label for text in headings if labels.plain(text.label)), "")

    @cached_property
    def is_legible(self) -> bool:
        """Whether it is in English or Simplified Chinese."""
        worded = [text for text in self.words if labels.plain(text)]
        legible = sum(map(labels.is_legible, worded))
        return any(map(labels.shows_language, worded)) and legible >= 0.8 * len(worded)

    @cached_property
    def is_picker(self) -> bool:
        """Whether a touch on a row may choose it for something, as under "Send to" or below a "Set home" field."""
        on_top = [control for control in self.fields if control.bounds[1] < 2 * TOP_BAR]
        # A list that is there before any query, under a field with no Search button, is a list to choose from.
        filters = (c for c in on_top if c.node.focused and c.node.text in ("", c.node.hint))
        is_filtered = any(not self._has_search_button(control) for control in filters)
        return labels.asks_to_choose(self.title) or is_filtered or not all(map(self.is_search, on_top))

    def waits_for_submit(self, choice: Control) -> bool:
        """Whether a button at the foot, below the choice, ends a form."""
        ends = (c for c in self.controls if c.role == "button" and not c.in_list and c.bounds[1] >= choice.bounds[3])
        return any(labels.submits(control.label) and control.width >= 200 for control in ends)

    def about(self, control: Control) -> str:
        """What a field says of itself. Older phones give a hint only as the text of an empty field."""
        hint = control.node.text if not control.node.hint and control.bounds[1] < TOP_BAR else ""
        return labels.plain(" ".join([*control.texts, labels.id_words(control.node.resource_id), hint]))

    def is_search(self, control: Control) -> bool:
        if control.node.password:
            return False
        near = [other.label for other in self.beside(control) if other.role == "button"]
        if any(labels.submits(label) and not labels.SEARCH.search(labels.plain(label)) for label in near):
            return False
        named = labels.SEARCH.search(self.about(control)) or "Search" in control.node.class_name
        return bool(named) or self._has_search_button(control)

    def _has_search_button(self, control: Control) -> bool:
        return any(labels.plain(other.label) in ("search", "搜索", "搜尋") for other in self.beside(control))


def is_scrim(control: Control) -> bool:
    _, top, _, bottom = control.bounds
    named = labels.dismisses(control.label) or (not control.texts and top <= 50 and area(control.bounds) >= LARGE)
    covers = control.width >= SCALE - SLACK and control.height >= 100 and (top <= 50 or bottom >= SCALE - 80)
    return covers and not control.in_list and len(control.texts) <= 1 and named


def _role(node: ViewNode) -> str:
    return "slider" if node.class_name.endswith(_SLIDERS) else role_of(node)


def _is_list(node: ViewNode) -> bool:
    """A list that fits on the screen is not marked as scrollable."""
    return node.scrollable or node.class_name.endswith(("RecyclerView", "ListView", "GridView", "ScrollView"))


def _shape(control: Control) -> tuple[int, int]:
    return round(control.width / (2 * SLACK)), bool(control.texts)
