"""Spaces for any Unicode text and for actions. The stock `Text` rejects Chinese and garbles shared memory."""

import multiprocessing
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from gymnasium import spaces
from gymnasium.vector import utils as vector_utils
from numpy.typing import NDArray

from phoneworld.actions import CHOICES, FIELDS, FLAGS, SCALE, Action
from phoneworld.errors import BadAction
from phoneworld.tool_specs import MAX_TOOLS_TEXT

_SAMPLE_CHARS = "abcXYZ019 .'&%奶茶少辣😀"


class UnicodeText(spaces.Text):
    def __init__(self, max_length: int) -> None:
        super().__init__(max_length, min_length=0, charset=_SAMPLE_CHARS)

    def contains(self, x: Any) -> bool:
        return isinstance(x, str) and len(x) <= self.max_length

    def sample(self, mask: Any = None, probability: Any = None) -> str:
        if mask is None and probability is None:
            mask = (int(self.np_random.integers(min(self.max_length, 24) + 1)), None)
        return super().sample(mask, probability)

    def __repr__(self) -> str:
        return f"UnicodeText({self.max_length})"


def _codes(text: str) -> NDArray[np.int32]:
    return np.frombuffer(text.encode("utf-32-le", "surrogatepass"), "<i4")


def _text(codes: NDArray[Any]) -> str:
    return codes.astype("<i4").tobytes().decode("utf-32-le", "surrogatepass")


@spaces.flatten_space.register(UnicodeText)
def _flatten_space(space: UnicodeText) -> spaces.Box:
    return spaces.Box(-1, 0x10FFFF, (space.max_length,), np.int32)


@spaces.flatten.register(UnicodeText)
def _flatten(space: UnicodeText, text: str) -> NDArray[np.int32]:  # type: ignore[misc]
    return np.pad(_codes(text), (0, space.max_length - len(text)), constant_values=-1)


@spaces.unflatten.register(UnicodeText)
def _unflatten(space: UnicodeText, codes: NDArray[Any]) -> str:  # type: ignore[misc]
    return _text(codes[codes >= 0])


def _slots(space: UnicodeText, memory: Any) -> NDArray[np.int32]:
    """One row an env: the text's length, then its code points."""
    return np.frombuffer(memory, np.int32).reshape(-1, space.max_length + 1)


class _SharedTexts(Sequence[str]):
    """A live view. `AsyncVectorEnv` reads shared memory once, and deep-copies what it got after every step."""

    def __init__(self, slots: NDArray[np.int32]) -> None:
        self._slots = slots

    def __len__(self) -> int:
        return len(self._slots)

    def __getitem__(self, index: Any) -> Any:
        if isinstance(index, slice):
            return tuple(self)[index]
        slot = self._slots[index]
        return _text(slot[1 : 1 + slot[0]])

    def __deepcopy__(self, memo: object) -> tuple[str, ...]:
        return tuple(self)


@vector_utils.create_shared_memory.register(UnicodeText)
def _create_shared(space: UnicodeText, n: int = 1, ctx: Any = multiprocessing) -> Any:
    return ctx.RawArray("i", n * (space.max_length + 1))


@vector_utils.read_from_shared_memory.register(UnicodeText)
def _read_shared(space: UnicodeText, shared_memory: Any, n: int = 1) -> _SharedTexts:
    return _SharedTexts(_slots(space, shared_memory))


@vector_utils.write_to_shared_memory.register(UnicodeText)
def _write_shared(space: UnicodeText, index: int, value: str, shared_memory: Any) -> None:
    slot = _slots(space, shared_memory)[index]
    slot[0], slot[1 : 1 + len(value)] = len(value), _codes(value)


class ActionSpace(spaces.Space[dict[str, Any]]):
    """Holds every valid action, as a dict or an `Action`. It batches as a tuple."""

    _WEIGHTS: Mapping[str, int] = {"tap": 24, "swipe": 8, "type": 3, "key": 3}

    def __init__(self, apps: Sequence[str] = (), tools: Sequence[str] = ()) -> None:
        """It holds calls of `tools`, but samples none."""
        super().__init__()
        self.tools = tuple(tools)
        self.apps = tuple(apps) or ("settings",)

    @property
    def is_np_flattenable(self) -> bool:
        return False

    def contains(self, x: Any) -> bool:
        try:
            action = Action.parse(x)
        except BadAction:
            return False
        return action.type != "call" or action.name in self.tools

    def sample(self, mask: Any = None, probability: Any = None) -> dict[str, Any]:
        if mask is not None or probability is not None:
            raise ValueError("ActionSpace takes no mask; the ElementActions wrapper has one")
        kind = self._choice([kind for kind in FIELDS for _ in range(self._WEIGHTS.get(kind, 1))])
        required, optional = FIELDS[kind]
        names = (*required, *optional) if self.np_random.random() < 0.5 else required
        return {"type": kind} | {name: self._field(name) for name in names}

    def _choice(self, options: Sequence[Any]) -> Any:
        return options[int(self.np_random.integers(len(options)))]

    def _field(self, name: str) -> Any:
        if name == "text":
            return "".join(self._choice(_SAMPLE_CHARS) for _ in range(self.np_random.integers(1, 9)))
        options = self.apps if name == "app" else (False, True) if name in FLAGS else CHOICES.get(name)
        return self._choice(options or range(SCALE + 1))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, ActionSpace)

    def __repr__(self) -> str:
        return "ActionSpace()"


MAX_TREE = 32_000
MAX_SENTENCE = 4000


class ScreenSpace(spaces.Box):
    """An H×W×3 box of bytes. The stock one keeps four arrays of that size, which is 14 MB an env."""

    def __init__(self, width: int, height: int) -> None:
        super().__init__(0, 255, (1, 1, 3), np.uint8)
        self._shape = (height, width, 3)
        self._spread_bounds()

    def _spread_bounds(self) -> None:
        self.low, self.high = (np.broadcast_to(np.uint8(bound), self.shape) for bound in (0, 255))
        self.bounded_below = self.bounded_above = np.broadcast_to(True, self.shape)

    def __reduce__(self) -> tuple[Any, ...]:
        return ScreenSpace, (self.shape[1], self.shape[0]), {"_np_random": self._np_random}

    def __setstate__(self, state: Any) -> None:
        self.__dict__.update(state)

    def contains(self, x: Any) -> bool:
        return (isinstance(x, np.ndarray) and x.dtype == np.uint8 and x.shape == self.shape) or super().contains(x)


class ScreenBatchSpace(ScreenSpace):
    """The stock batch of 1,000 screens would keep 14 GB of bounds."""

    def __init__(self, count: int, width: int, height: int) -> None:
        super().__init__(width, height)
        self._shape = (count, height, width, 3)
        self._spread_bounds()

    def __reduce__(self) -> tuple[Any, ...]:
        count, height, width, _ = self.shape
        return ScreenBatchSpace, (count, width, height), {"_np_random": self._np_random}

    def __eq__(self, other: object) -> bool:
        return self.shape == other.shape if isinstance(other, ScreenSpace) else super().__eq__(other)

    def __repr__(self) -> str:
        return f"Box(0, 255, {self.shape}, uint8)"


def observation_space(size: tuple[int, int], screenshot: bool = True, track: bool = False) -> spaces.Dict:
    parts: dict[str, spaces.Space[Any]] = {"screenshot": ScreenSpace(*size)} if screenshot else {}
    texts = {"instruction": MAX_SENTENCE, "ui_tree": MAX_TREE, "message": MAX_SENTENCE}
    texts |= {"tools": MAX_TOOLS_TEXT} if track else {}
    return spaces.Dict(parts | {name: UnicodeText(length) for name, length in texts.items()})
