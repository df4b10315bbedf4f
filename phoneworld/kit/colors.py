"""The colours that apps share.

Four are placeholders, which are drawn in the colour of whichever app is on screen: `ACCENT` is the app's own colour,
`ON_ACCENT` is for text on top of it, `ACCENT_INK` is for accented text on white, and `ACCENT_WASH` is a pale
background. They are not "#rrggbb" values, so `mix` cannot take them.

Text, from dark to light, is `INK`, `SLATE`, `GREY` and `FAINT`. `WHITE` is for cards, `PAPER` for the page behind them
and `LINE` for dividers. `RED`, `ORANGE` and `GREEN` are for prices, ratings and statuses.
"""

from phoneworld.ui.look import ACCENT, ACCENT_INK, ACCENT_WASH, ON_ACCENT, mix
from phoneworld.ui.widgets import INK

__all__ = ["ACCENT", "ACCENT_INK", "ACCENT_WASH", "INK", "ON_ACCENT", "mix"]

WHITE = "#ffffff"
PAPER = "#f5f5f5"
LINE = "#eeeeee"
FAINT = "#bbbbbb"
GREY = "#8a8a8a"
SLATE = "#575757"
RED = "#ff3b24"
ORANGE = "#ff7a00"
GREEN = "#12a765"
