"""Tells which of the texts that a recording types are passwords."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import partial

from phoneworld.elements import Bounds
from phoneworld.recording.hierarchy import ViewNode
from phoneworld.trace_importer.boxes import area, grown, height, holds, to_pixels
from phoneworld.trace_importer.perception.ocr import Line
from phoneworld.trace_importer.personal_data.stand_ins import outline
from phoneworld.trace_importer.recording import Frame, Recording

_WORDS = (
    r"(?<!\d)pass ?(?:word|wd|code|phrase)|pwd|(?<![a-z])(?:cv[vc]|otp)(?![a-z])|(?:verification|security) code"
    r"|密[码碼]|(?<!淘)口令|[验驗][证證][码碼]|パスワード|비밀번호|contraseña|mot de passe|passwort|senha|пароль"
)
_NAMED = re.compile(rf"{_WORDS}|(?<![a-z])pin(?! ?code|[a-z])", re.IGNORECASE)
# In a sentence, "pin" is as often a verb or a mark on a map.
_NOUNS = rf"{_WORDS}|(?<![a-z])(?:(?-i:PIN)|(?:my|the|new|with|use|enter) pin|pin(?= is| ?[:：=]))(?! ?code|[a-z])"
_VALUE = r"(?:[\"“'‘「]([^\s\"”'’」][^\"”'’」]{2,63})[\"”'’」]|([!-~]{3,64}+))"
_TOLD = re.compile(
    rf"(?:{_NOUNS})(?:(?: (?:for|of)(?: \S+){{1,4}}?|, which)? (?:is|to|as|from)\b|[是为為从從]|[改设設][成为為])?"
    rf"[ :：=]*{_VALUE}(?! ?(?:characters|digits|letters|位|个字))(?:(?: to |[改换換][成为為]){_VALUE})?",
    re.IGNORECASE,
)
_INTRODUCED = re.compile(rf"(?:{_NOUNS})(?: is|[是为為])?[ :：=\"“'‘「]*$", re.IGNORECASE)
_TYPING = re.compile(rf"typ(?:e|ing)|text|input|fill|write|keys|[输輸]入|{_WORDS}", re.IGNORECASE)
_QUOTATION = re.compile(r"""[({].*|(?<!\w)(?:'(?:\\.|[^'\\])*'?|"(?:\\.|[^"\\])*"?)""", re.DOTALL)
_OWN_WORDS = re.compile(r"[\w.]*|no text field (?:is there|has the focus(?:; tap one first)?)")
"""A bare name, or a message of ours that quotes nothing."""
_OUTCOME = re.compile(r"(?=; the (?:action|step) is dropped| is not an action|, and yet the screen changed|\Z)")
_REFUSED_VALUE = re.compile(
    r"""(?:(?<=must be a string)|(?<=recents)|(?<=with a "type")), not .*?"""
    r"(?=; (?:steps\[|the \w+ is dropped)| \(if this|\Z)"
    r"""|(?<=repeated in one object) \(.*\)|(?<=unknown action type) ['"]\w*[^\w'"].*?(?=; the types)""",
    re.DOTALL,
)
DOTS = "•●·*∙"


def told_passwords(text: str) -> Iterator[str]:
    """The passwords that a sentence gives, as in "log in with the password hunter2".

    A plain word counts only in quotes.
    """
    for match in _TOLD.finditer(text):
        is_change = re.search(r" from\b|[从從]", match[0])
        for quoted, bare in (match.group(1, 2), match.group(3, 4)) if is_change else (match.group(1, 2),):
            word = (bare or "").rstrip(".,;:)")
            if quoted or (len(word) >= 3 and re.search(r"[\d@#$%&]", word)):
                yield quoted or word


def may_quote_typing(text: str) -> bool:
    """Whether a message about a step that failed may hold what the step meant to type, which may be a password."""
    return bool(_TYPING.search(text) or re.search(r"""(?<!\w)["'“]""", text))


def without_values(reason: str) -> str:
    """Why an action or a file was refused, less the value that it quotes, such as a PIN that was logged as a number."""
    return _REFUSED_VALUE.sub("", reason)


def without_typing(reason: str) -> str:
    """Why a step was lost, with only the first word of each quotation that may hold typed text."""

    def shortened(match: re.Match[str]) -> str:
        opening, inner = match[0][0], match[0][1:-1]
        if _OWN_WORDS.fullmatch(inner) or not may_quote_typing(inner):
            return match[0]
        word = re.match(r"[A-Za-z_]+(?=[ (:])", inner)
        return f"{opening}{word[0] if word else ''}…{ {'(': ')', '{': '}'}.get(opening, opening) }"

    cause, outcome = _OUTCOME.split(without_values(reason), maxsplit=1)
    return _QUOTATION.sub(shortened, cause) + outcome


def shown_password(node: ViewNode) -> str:
    """The text of a password field, unless that is only dots or a prompt."""
    is_prompt = node.text == node.hint or " " in node.text or not node.text.isascii() or _NAMED.fullmatch(node.text)
    return node.text if node.password and not is_prompt and node.text[:1] not in DOTS else ""


def typed_passwords(
    recording: Recording, nodes_of: Callable[[Frame], list[ViewNode]], lines_of: Callable[[Frame], Sequence[Line]]
) -> Iterator[list[int]]:
    """For each password, the places of the frames on which it is typed. It may be typed in several pieces."""
    frames, touch, pieces = recording.frames, None, list[int]()
    for place, frame in enumerate(frames):
        action = frame.action
        if action and action.x is not None:
            point = to_pixels(action.point, frame.size)
            if pieces and point != touch:
                yield pieces
                pieces = []
            touch = point
        if action and action.type == "type" and action.text and action.text.strip(DOTS):
            after = frames[min(place + 1, len(frames) - 1)]
            is_secret = _by_views(nodes_of(frame), nodes_of(after), touch, action.x is not None)
            if is_secret is None:
                is_secret = _by_pixels(action.text, lines_of(frame), partial(lines_of, after), touch)
            is_told = _is_told(action.text, recording.instruction)
            if pieces and (action.clear or not (is_secret or is_told)):
                yield pieces
                pieces = []
            pieces += [place] if is_secret or is_told else []
    if pieces:
        yield pieces


def _is_told(text: str, instruction: str) -> bool:
    ends = (match.start() for match in re.finditer(re.escape(text), instruction))
    return any(_INTRODUCED.search(instruction[:end]) for end in ends)


def _by_views(before: list[ViewNode], after: list[ViewNode], touch: tuple[int, int] | None, aimed: bool) -> bool | None:
    """None if the hierarchies do not tell which field took the text."""
    fields = [node for node in before if node.editable or node.password]
    touched = sorted((node for node in fields if touch and holds(node.bounds, touch)), key=lambda n: area(n.bounds))
    focused = [node for node in fields if node.focused]
    # The focus in a dump can lag behind a tap, so dots that grow count whichever field seems to be the one.
    dots = [
        sum(len(node.text) for node in nodes if node.text and not node.text.strip(DOTS)) for nodes in (before, after)
    ]
    if fields and dots[1] > dots[0] and any(node.password or _is_named(node) for node in fields):
        return True
    chosen = touched + focused if aimed else focused + touched
    chosen += fields if len(fields) == 1 else [node for node in after if node.focused and node.editable]
    if not chosen:
        return any(node.password for node in fields) or None
    # Some formats have no password flag, so a field that has no name of its own is left to the pixels.
    return chosen[0].password or _is_named(chosen[0]) or (False if chosen[0].resource_id or chosen[0].hint else None)


def _is_named(node: ViewNode) -> bool:
    name = re.sub(r"(?<=[a-z])(?=[A-Z])|_", " ", node.resource_id.rpartition("/")[2])
    return any(_NAMED.search(text) for text in (name, node.hint, node.description, node.text) if len(text) < 40)


def _by_pixels(
    text: str, before: Sequence[Line], after: Callable[[], Sequence[Line]], touch: tuple[int, int] | None
) -> bool:
    """The screen asks for a password, and either the touch is on that label or the text does not show once typed."""
    labels = [line.bounds for line in before if _NAMED.search(line.text) and len(line.text) < 40]
    if touch and any(holds(_row(box), touch) for box in labels):
        return True
    if not (labels and text.isascii()):
        return False
    shown = outline("".join(line.text for line in after()))
    return outline(text)[:6] not in shown and outline(text)[-6:] not in shown


def _row(box: Bounds) -> Bounds:
    return grown(box, 10**5, height(box) * 3 // 4)
