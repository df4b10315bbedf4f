"""What every reader makes of its format, and all that the rest of the importer sees."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Literal

from phoneworld.actions import Action
from phoneworld.recording.hierarchy import ViewNode

PersonalData = Literal["unchecked", "kept", "replaced in text", "replaced", "fictional"]
"""`kept`: only passwords are replaced. `replaced in text`: no screenshot was read. `fictional`: from a mock app."""


@dataclass(frozen=True, slots=True)
class Frame:
    """A screenshot and the action taken on it. It holds no pixels, so that thousands fit in memory."""

    name: str
    """The screenshot's path with forward slashes, starting with PATH's folder name: the key in `page_of`."""
    size: tuple[int, int]
    read_image: Callable[[], bytes]
    """The encoded image. `files.decode_image` may still find it corrupt."""
    read_nodes: Callable[[], list[ViewNode]] | None = None
    """The hierarchy, in the screenshot's pixels. None where there is none. It may raise `InputError`."""
    action: Action | None = None
    """From 0 to 1000. None where nothing is known to lead from this frame to the next: a gap in the recording."""
    target: tuple[int, int, int, int] | None = None
    """The pixel bounds of the view that was acted on, where the format names it."""
    package: str = ""
    activity: str = ""
    stale: bool = False
    """A later action of a turn that held several: the screenshot is from before the turn's first action."""
    idle: bool = False
    """Nothing reached the phone in this step. `read_recordings` leaves such frames out, unless asked to keep them."""


@dataclass(frozen=True, slots=True)
class Recording:
    """One episode. The same screenshot may stand in it more than once, under the same name."""

    source: str
    """PATH's folder name."""
    episode: str
    """The episode's folder name, or its id in a file of many. Unique within the source."""
    format: str
    frames: list[Frame]
    app: str = ""
    """A name or package."""
    instruction: str = ""
    success: bool | None = None
    marked: bool = False
    """The recorder burnt its own marks into the images."""
    node_detail: Literal["full", "unflagged", "detected"] = "full"
    """`unflagged`: real views, but parents and flags such as `clickable` are guessed from boxes and class names.
    `detected`: no views at all, only the text and icon boxes that the data set's own OCR found."""
    personal_data: PersonalData = "unchecked"


@dataclass(frozen=True, slots=True)
class Skipped:
    """Something that was not used: a file, an episode or one step's action."""

    file: str
    reason: str
    step: int | None = None
    """Set where only this step of an episode is lost. `reason` names it too."""


@dataclass(slots=True)
class Reading:
    recordings: list[Recording] = field(default_factory=list)
    skipped: list[Skipped] = field(default_factory=list)
