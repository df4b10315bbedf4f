from phoneworld.device import Pixels
from phoneworld.ui.display import Block, Photographs

def paint(root: Block, scale: float, frame: Pixels, pack: Photographs | None = None, stretch: float = 1, /) -> None: ...
