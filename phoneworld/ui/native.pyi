from phoneworld.ui.display import Block
from phoneworld.ui.layout import Layout
from phoneworld.ui.widgets import Widget

def lay(
    layout: Layout, out: Block, widget: Widget, room: float, fill: bool, height: float | None, pale: bool, /
) -> tuple[float, float]: ...
