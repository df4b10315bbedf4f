"""What perception hands to the rest of the importer. All bounds are in the screenshot's own pixels."""

from dataclasses import dataclass, field
from typing import Literal

from phoneworld.elements import INTERACTIVE_ROLES, Bounds
from phoneworld.trace_importer.perception.picture import Grey
from phoneworld.trace_importer.perception.thumbnails import from_cells
from phoneworld.trace_importer.recording import Frame, Recording, Skipped

Kind = Literal["page", "layer", "launcher", "splash", "loading", "blank"]
"""A layer is a dialog, sheet, drawer or menu. Only pages and layers are fit to be goals."""
Source = Literal["hierarchy", "ocr", "pixels"]
TAB_BAR = 0.85
"""A bar of tabs lies below this share of the screen's height."""
TITLE_BAR = 0.125
"""A title bar lies within this share of the screen's height."""


@dataclass(slots=True)
class SeenElement:
    role: str
    """As in `phoneworld.elements`: text, image, button, input, checkbox, radio, switch, tab or list."""
    text: str
    """Its painted text, else its description or the first text inside it. Empty from pixels alone."""
    bounds: Bounds
    """The part that can be seen."""
    text_bounds: Bounds | None = None
    """The box in which `text` is painted. None if it is a description, or belongs to another element."""
    key: str = ""
    """Unique in its screen, and the same on the page's other screens: `event_title`, then `event_title#2`."""
    view_id: str = ""
    """The resource id, without its package."""
    hint: str = ""
    checked: bool = False
    selected: bool = False
    focused: bool = False
    password: bool = False
    enabled: bool = True
    group: str = ""
    """The key of the innermost group that it lies in, and `row` is its row's place there."""
    row: int = -1
    doubtful: bool = False
    """A person may not see `text` as it stands: OCR was unsure, it is cut off, or it is only a description."""

    @property
    def editable(self) -> bool:
        return self.role == "input"

    @property
    def is_control(self) -> bool:
        """Whether a tap on it does something. A list only scrolls."""
        return self.role in INTERACTIVE_ROLES and self.role != "list"


@dataclass(frozen=True, slots=True)
class Group:
    """Repeated siblings: a list's rows, a grid's cells, a bar's tabs or a set of chips."""

    key: str
    rows: tuple[Bounds, ...]


@dataclass(slots=True)
class Card:
    """One item of a feed or list, such as a product, with only its own picture and texts."""

    bounds: Bounds
    """The bounds of the card's control."""
    title: str
    """Empty if none can be told. A title that wraps is joined."""
    picture: Bounds | None
    fields: dict[str, SeenElement]
    """Its other texts as they are painted: `price`, `rating` and so on where that is sure, else `text1`, `text2`."""
    group: str = ""
    """The key of the group whose row it is, if any."""
    advert: bool = False
    whole: bool = True
    """False if an edge or a bar cuts it off."""


@dataclass(slots=True)
class Layout:
    source: Source
    elements: list[SeenElement] = field(default_factory=list)
    """In drawing order, so the last control that holds a point is on top. None is covered or off screen."""
    groups: list[Group] = field(default_factory=list)
    scrollers: list[Bounds] = field(default_factory=list)
    """The regions that the hierarchy says can scroll, largest first. Without one, `stitch` finds the region."""
    cards: list[Card] = field(default_factory=list)


@dataclass(slots=True, eq=False)
class Screen:
    """One variant of a page. Frames that differ only in the status bar or the caret share a screen."""

    id: str
    """A digest of the first frame that showed it, so it is the same in every import."""
    frame: Frame
    """The first frame that showed it."""
    layout: Layout
    cells: Grey = field(repr=False)
    kind: Kind = "page"
    """A page's screens may differ in kind: it can have a loading screen."""
    page: str = ""
    panel: Bounds | None = None
    """The bounds of a layer. Its elements all lie inside."""
    under: "Screen | None" = None
    """The screen that a layer was first seen over, if any was recorded."""
    keyboard: Bounds | None = None
    package: str = ""
    """The app whose window is on top, if the recording says."""

    @property
    def size(self) -> tuple[int, int]:
        return self.frame.size

    @property
    def thumbnail(self) -> Grey:
        """The whole screenshot in grey, as 200 rows of 90 whatever its shape. Strong colours are dark."""
        return from_cells(self.cells)

    @property
    def elements(self) -> list[SeenElement]:
        return self.layout.elements


@dataclass(slots=True)
class Page:
    id: str
    """Unique; made from the name, of letters, digits and hyphens."""
    name: str
    """Unique and readable."""
    kind: Kind
    screens: list[Screen]
    """In order of first appearance."""
    named: bool = False
    """Whether a person could find the page by its name, which is then a title or a label that the app shows."""


@dataclass(slots=True)
class Perception:
    recordings: list[Recording] = field(default_factory=list)
    """The recordings that were given, less any with a corrupt image."""
    screen_of: dict[str, Screen] = field(default_factory=dict)
    """By `Frame.name`, for every frame of `recordings`."""
    pages: dict[str, Page] = field(default_factory=dict)
    """By id, in order of first appearance."""
    skipped: list[Skipped] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    """Sentences for the report, such as what was lost without OCR."""

    @property
    def page_of(self) -> dict[str, str]:
        return {name: screen.page for name, screen in self.screen_of.items()}
