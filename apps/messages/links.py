"""The web addresses in a text, which a browser can open."""

import re

# Only the fictional web's, and not the end of an email address or the start of a longer host.
_ADDRESS = re.compile(
    r"(?<![\w@./-])(?:https?://)?(?:[a-z0-9-]+\.)+example(?![\w@-]|\.\w)(?:/[\w/?=&%+#.~-]*)?", re.ASCII | re.IGNORECASE
)


def addresses_in(text: str) -> list[str]:
    """Each once, without the punctuation that ends its sentence."""
    return list(dict.fromkeys(found.rstrip(".?") for found in _ADDRESS.findall(text)))
