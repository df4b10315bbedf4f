"""Reads a command line as the phone's shell would: quotes, `;`, `&&`, `||`, `|`, `&` and output redirection."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

MAX_LINE = 65_536
MAX_COMMANDS = 256
MAX_REDIRECTS = 8
STATUS = "\0"
"""Stands in a word for `$?`. A command line cannot hold this character."""

_VARIABLE = r"\$(?:\?|\d|[A-Za-z_]\w*|\{\w+\})"
_TOKEN = re.compile(
    r"""[ \t]+ | \\\n | \#[^\n]*
    | (?P<operator> && | \|\| | [;|\n] | &(?!>) )
    | (?P<redirect> 2>&1 | 1?>&2 | [12&]?>>? )
    | (?P<word> (?: '[^']*+' | "(?:[^"\\]|\\.)*+" | \\. | \\\Z | [^ \t\n;|&<>()'"\\`] )++ )""",
    re.VERBOSE | re.DOTALL,
)
_PART = re.compile(rf"""'([^']*)' | "((?:[^"\\]|\\.)*+)" | \\(.) | ({_VARIABLE})""", re.VERBOSE | re.DOTALL | re.ASCII)
_IN_QUOTES = re.compile(rf"""\\([$`"\\\n]) | ({_VARIABLE}) | (`|\$\()""", re.VERBOSE | re.ASCII)


class ShellSyntaxError(Exception):
    pass


@dataclass
class Command:
    after: str = ";"
    """The operator before it: `;`, `&&`, `||` or `|`."""
    argv: list[str] = field(default_factory=list)
    redirects: list[tuple[str, str]] = field(default_factory=list)
    """Each is an operator and its file, which is empty for `2>&1` and `>&2`."""


def parse(line: str) -> list[Command]:
    """A command that ends in `&` runs in turn like any other."""
    if len(line) > MAX_LINE or STATUS in line:
        raise ShellSyntaxError(f"a command line is text of up to {MAX_LINE} characters")
    commands = [Command()]
    tokens = _tokens(line)
    for kind, text in tokens:
        command = commands[-1]
        if kind == "word":
            word = _unquoted(text)
            if word or "'" in text or '"' in text:
                command.argv.append(word)
        elif kind == "redirect":
            target_kind, target = ("word", "") if ">&" in text else next(tokens, ("operator", "\n"))
            if target_kind != "word":
                raise _unexpected(target)
            if len(command.redirects) == MAX_REDIRECTS:
                raise ShellSyntaxError(f"a command takes up to {MAX_REDIRECTS} redirections")
            command.redirects.append((text, _unquoted(target)))
        elif command.argv or command.redirects:
            commands.append(Command(";" if text in ("&", "\n") else text))
        elif text != "\n":
            raise _unexpected(text)
    if not (commands[-1].argv or commands[-1].redirects) and commands.pop().after != ";":
        raise ShellSyntaxError("syntax error: unexpected EOF")
    if len(commands) > MAX_COMMANDS:
        raise ShellSyntaxError(f"a command line holds up to {MAX_COMMANDS} commands")
    return commands


def _tokens(line: str) -> Iterator[tuple[str, str]]:
    at = 0
    while at < len(line):
        token = _TOKEN.match(line, at)
        if token is None:
            raise ShellSyntaxError("no closing quote") if line[at] in "'\"" else _unexpected(line[at])
        if token.lastgroup:
            yield token.lastgroup, token[0]
        at = token.end()


def _unexpected(text: str) -> ShellSyntaxError:
    shown = "newline" if text == "\n" else text
    return ShellSyntaxError(f"syntax error: unexpected '{shown}'")


def _unquoted(word: str) -> str:
    def plain(part: re.Match[str]) -> str:
        single, double, escaped, variable = part.groups()
        if double is not None:
            return _IN_QUOTES.sub(in_quotes, double)
        return single if single is not None else _value(escaped, variable)

    def in_quotes(part: re.Match[str]) -> str:
        if part[3]:
            raise _unexpected(part[3])
        return _value(part[1], part[2])

    return _PART.sub(plain, word)


def _value(escaped: str | None, variable: str | None) -> str:
    """No variable is ever set, so `$5` vanishes as it does on a phone."""
    if escaped is not None:
        return escaped.replace("\n", "")
    return STATUS if variable == "$?" else ""
