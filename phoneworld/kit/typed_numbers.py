"""Numbers that the user types."""

import re
from decimal import Decimal


def scaled(text: str, places: int) -> int:
    """Returns a typed decimal as an integer of its smallest unit: `scaled("38.5", 2)` is 3850 cents.

    It returns 0 for anything but an unsigned number of at most seven digits and `places` decimals.
    """
    found = re.fullmatch(r"[0-9]{1,7}(?:\.([0-9]*))?", text := text.strip())
    return int(Decimal(text).scaleb(places)) if found and len((found[1] or "").rstrip("0")) <= places else 0
