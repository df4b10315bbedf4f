"""Numbers that the user types."""

import re
from decimal import Decimal


def scaled(text: str, places: int) -> int:
    """With two places, "38.5" is 3850. Anything but a plain number of at most that many places is 0."""
    found = re.fullmatch(r"[0-9]{1,7}(?:\.([0-9]*))?", text := text.strip())
    return int(Decimal(text).scaleb(places)) if found and len((found[1] or "").rstrip("0")) <= places else 0
