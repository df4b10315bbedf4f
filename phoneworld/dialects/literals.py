"""A tolerant reader of the JSON and Python literals that models write. Nothing is ever evaluated.

Numbers and other bare words stay text, so that typing `007` or `38.00` keeps every digit.
"""

import re

from phoneworld.errors import BadAction

Value = str | list["Value"] | dict[str, "Value"] | None
MAX_DEPTH = 8

_CLOSING_QUOTES = {'"': '"', "'": "'", "“": '”“"', "”": '”"', "‘": "’‘'"}
_ESCAPES = {"n": "\n", "t": "\t", "r": "\r", "b": "\b", "f": "\f", "/": "/", "\\": "\\", "'": "'", '"': '"'}
_ESCAPE = re.compile(r"\\(u[0-9a-fA-F]{4}|.)", re.DOTALL)
_SPACE = re.compile(r"\s*")
_WORD = re.compile(r"[\w.+-]+")
_KEY = re.compile(r"""["'“”‘]?(\w+)["'“”’]?\s*[:：]""")
_KEYWORD = re.compile(r"(\w+)\s*=")
# What must follow a quote for it to end a string that holds unescaped quotes: the next field, or the call's end.
_AFTER_STRING = re.compile(
    r"""\s*(?:[,，]\s*(?:["'“‘]\w+["'”’]\s*[:：,)]|\w+\s*=)"""
    r"""|[,，]?[\s})\]]{0,20}[})\]][ \t]*(?:$|<|\n|`|[,，]\s*["'“]\w+["'”]\s*:))"""
)

# In such a string, the start of another field shows that the closing quote was forgotten.
_NEXT_FIELD = re.compile(r"""[,，]\s*(?:["'“‘]\w+["'”’]\s*[:：]|\w+\s*=\s*["'“‘\[])""")
_POINT_KEY = re.compile(r"point|box|coordinate|element|start|end")
# A point's own tags or brackets show where it ends, so it needs neither of its quotes.
_LOOSE_POINT = re.compile(
    r"""["']?(<(point|bbox)>[\d\s,.]{1,80}</\2>|(?:<\|box_start\|>)?[(\[][\d\s,.]{1,80}[)\]](?:<\|box_end\|>)?)"""
    r"""["']?(?=\s*(?:[)}]|,\s*["']?[A-Za-z_]))"""
)


class LiteralReader:
    """Reads from a position in a text. With `inner_quotes`, a string may hold unescaped quotes and a point lack one."""

    def __init__(self, text: str, position: int, inner_quotes: bool = False) -> None:
        self._text = text
        self._inner_quotes = inner_quotes
        self.position = position

    def value(self, depth: int = 0) -> Value:
        if depth > MAX_DEPTH:
            raise BadAction("the call is nested too deeply")
        first = self._peek()
        if first in _CLOSING_QUOTES:
            return self._string()
        if first == "{":
            return self.items("}", _KEY, depth)[1]
        if first in ("[", "("):
            return self.items("]" if first == "[" else ")", None, depth)[0]
        if word := self._take(_WORD):
            return None if word[0] in ("null", "None") else word[0]
        raise self._unexpected()

    def arguments(self) -> tuple[list[Value], dict[str, Value]]:
        """The bracketed arguments of a Python call."""
        return self.items(")", _KEYWORD, 0)

    def items(self, closer: str, key: re.Pattern[str] | None, depth: int) -> tuple[list[Value], dict[str, Value]]:
        self.position += 1
        unnamed: list[Value] = []
        named: dict[str, Value] = {}
        while not self._closes(closer):
            name = self._take(key) if key else None
            if name is None and closer == "}":
                raise self._unexpected()
            may_be_loose = self._inner_quotes and name and _POINT_KEY.search(name[1]) and self._peek()
            point = self._take(_LOOSE_POINT) if may_be_loose else None
            value = point[1] if point else self.value(depth + 1)
            if name is None:
                unnamed.append(value)
            elif named.setdefault(name[1], value) != value:
                raise BadAction(f"the call gives {name[1][:40]} twice")
            if self._peek() in (",", "，"):
                self.position += 1
            elif closer != "]" and self._peek() not in (closer, "<"):
                raise self._unexpected()
        return unnamed, named

    def _closes(self, closer: str) -> bool:
        if self._peek() == closer:
            self.position += 1
            return True
        # A closing tag shows that the bracket was forgotten. At the end of the text, the call may have been cut off.
        return closer != "]" and self._text.startswith("</", self.position)

    def _string(self) -> str:
        text, start = self._text, self.position + 1
        quotes = _CLOSING_QUOTES[text[self.position]] + ("”" if self._inner_quotes else "")
        for match in re.compile(rf"\\.|([{quotes}])", re.DOTALL).finditer(text, start):
            if match[1] and self._ends_string(match):
                if self._inner_quotes and _NEXT_FIELD.search(text, start, match.end()):
                    raise BadAction("a string lacks its closing quote")
                self.position = match.end()
                body = _ESCAPE.sub(_unescape, text[start : match.start()])
                # JSON writes an emoji as two escapes.
                return body.encode("utf-16", "surrogatepass").decode("utf-16", "surrogatepass")
        raise BadAction("the call is cut off inside a string")

    def _ends_string(self, quote: re.Match[str]) -> bool:
        return not self._inner_quotes or bool(_AFTER_STRING.match(self._text, quote.end()))

    def _peek(self) -> str:
        self._take(_SPACE)
        return self._text[self.position : self.position + 1]

    def _take(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        if match := pattern.match(self._text, self.position):
            self.position = match.end()
        return match

    def _unexpected(self) -> BadAction:
        rest = self._text[self.position : self.position + 20]
        return BadAction(f"the call cannot be read at {rest!r}" if rest else "the call is cut off")


def _unescape(match: re.Match[str]) -> str:
    return chr(int(match[1][1:], 16)) if len(match[1]) == 5 else _ESCAPES.get(match[1], match[0])


def quoted(text: str, quote: str = '"') -> str:
    """A Python string literal that `LiteralReader` reads back."""
    for raw, escaped in (("\\", "\\\\"), (quote, "\\" + quote), ("\n", "\\n"), ("\r", "\\r")):
        text = text.replace(raw, escaped)
    return quote + text + quote
