from phoneworld.device import Pixels
from phoneworld.ui.display import Block

def paint(root: Block, scale: float, frame: Pixels, /) -> None: ...
