"""Keeps typed passwords out of all that is stored: actions, hierarchies, texts and pixels."""

import json
import re
from collections.abc import Sequence
from copy import copy
from dataclasses import replace
from functools import lru_cache
from io import BytesIO
from typing import Any, TypeVar, cast
from xml.etree import ElementTree

from PIL import ImageDraw, ImageFont

from phoneworld.actions import MAX_TEXT, SCALE, Action
from phoneworld.android import labels
from phoneworld.android.capture import Capture
from phoneworld.android.page import Control, Page
from phoneworld.android.visible import visible_elements
from phoneworld.boxes import area, intersection
from phoneworld.elements import Bounds
from phoneworld.recording.hierarchy import ViewNode, parse_uiautomator
from phoneworld.storage.files import decode_image
from phoneworld.trace_importer.personal_data.passwords import told_passwords

STAND_IN = "password"
SHORTEST = 4
"""A shorter password is replaced in its field and its action, but is too common a text to replace elsewhere."""
ANY_KEY = (500, 800)
"""Where a tap on the system's keyboard is stored. The true place would give the character away."""

T = TypeVar("T")
_MASK = re.compile(r"[•●·*∙⬤\s]+")
_PROMPT = re.compile(
    r"(?:please|enter|type|confirm|repeat|new|old|current|payment|your|the|[a 请输入设置确认登录支付新原])*"
    rf"(?:{labels.PASSWORD.pattern})(?:ord)?"
)
_PIN_AS_A_VERB = re.compile(r"\b[Pp]in(?= [\"“'‘])")
_TEXTS = ("text", "content-desc", "hint")


def told_in(text: str) -> frozenset[str]:
    """The passwords that a sentence gives, as "Log in with the password hunter2" does."""
    return frozenset(told for told in told_passwords(_PIN_AS_A_VERB.sub("", text)) if told not in STAND_IN)


def without_told(text: str) -> str:
    return _pattern(told).sub(STAND_IN, text) if (told := told_in(text)) else text


class Passwords:
    """Learns each password as it is typed, and holds it in memory for as long as the env lives."""

    def __init__(self) -> None:
        self.known: frozenset[str] = frozenset()
        self._told: frozenset[str] = frozenset()
        self.begin()

    def begin(self) -> None:
        """Starts an episode."""
        self._fields: set[tuple[str, Bounds]] = set()
        """The password fields of the last screen. Once filled, a field may show no sign of what it is."""
        self._cover: list[Bounds] = []
        """What to paint over while the phone gives no tree."""
        self._last: tuple[Action, Action] | None = None
        self._pieces: list[str] = []

    def hear(self, text: str, question: str = "") -> None:
        """Hears an instruction, or the user's reply to a question. The agent may never get to type what it gives."""
        is_bare = labels.PASSWORD.search(labels.plain(question)) and len(text.split()) == 1
        self._told |= told_in(f"password {text.strip()}" if is_bare else text)

    def for_storage(self) -> "Passwords":
        """A copy that also knows what was only heard. That is a guess, so checkers get their steps without it."""
        cautious = copy(self)
        cautious.known |= self._told
        return cautious

    def note(self, action: Action, screen: Capture, tapped: bool = False) -> None:
        """Hears of an action before it is sent. Typing is noted again once its field has been `tapped`."""
        page = screen.page
        if page is not None:
            fields = [field.node for field in page.fields if self._is_secret(field, page)]
            self._fields, self._cover = {(n.resource_id, n.bounds) for n in fields}, [n.bounds for n in fields]
        if action.type != "type":
            self._last, self._pieces = (action, self._without_key(action, screen)), []
            return
        field = None if page is None else page.focused
        if page is not None and action.x is not None and not tapped:
            field = next((c for c in page.under(screen.on_phone(action.point)) if c.role == "input"), None)
        if page is not None and field is not None:
            secret = self._is_secret(field, page)
        else:
            secret = page is None or bool(self._fields) or _asks_for_password(page)
        self._last = (action, replace(action, text=STAND_IN)) if secret and action.text else None
        if self._last and field is not None:
            self._learn(action, joins=tapped)

    def note_unseen_field(self, action: Action, screen: Capture, takes_password: bool) -> None:
        """The text goes to a field that the tree does not show, so the phone's own word on it counts."""
        prompted = screen.page is not None and _asks_for_password(screen.page)
        self._last = (action, replace(action, text=STAND_IN)) if (takes_password or prompted) and action.text else None
        if self._last:
            self._learn(action, joins=True)
            self._cover = self._cover or [(0, 0, *screen.letterbox.phone)]

    def _learn(self, action: Action, joins: bool) -> None:
        """A password may be typed in pieces."""
        text = action.text or ""
        if joins:
            self._pieces = [text] if action.clear else [*self._pieces, text]
        typed = {text.strip(), "".join(self._pieces).strip()}
        self.known |= {text for text in typed if len(text) >= SHORTEST and text not in STAND_IN}

    def stored(self, action: Action) -> Action:
        """The action that was last noted, or one that never reaches the phone, as it may be stored."""
        if self._last is not None and self._last[0] == action:
            return self._last[1]
        return self.scrub(action)

    def scrub(self, value: T) -> T:
        """A text, an action or JSON data, with the stand-in for every known password."""
        scrubbed: Any = value
        if isinstance(value, Action) and value.text:
            scrubbed = replace(value, text=self.scrub(value.text)[:MAX_TEXT])
        elif isinstance(value, dict):
            scrubbed = {name: self.scrub(item) for name, item in value.items()}
        elif isinstance(value, list | tuple):
            scrubbed = [self.scrub(item) for item in value]
        elif isinstance(value, str) and self.known:
            scrubbed = _pattern(self.known).sub(STAND_IN, value)
        return cast(T, scrubbed)

    def conceal(self, screen: Capture) -> Capture:
        """The phone's present screen as it may be stored. It is the same object if it shows no password."""
        if screen.page is None:
            return (
                replace(screen, png=_painted(screen.png, [(box, "") for box in self._cover])) if self._cover else screen
            )
        secret = (field.node for field in screen.page.fields if self._is_secret(field, screen.page))
        return self._concealed(screen, [node for node in secret if _holds_text(node)])

    def conceal_known(self, screen: Capture) -> Capture:
        """An earlier screen and its action, without the passwords that have been typed since."""
        if (action := self.scrub(screen.action)) != screen.action:
            screen = replace(screen, action=action)
        return self._concealed(screen, [])

    def _concealed(self, screen: Capture, filled: Sequence[ViewNode]) -> Capture:
        changed: dict[int, ViewNode] = {}
        for place, node in enumerate(screen.nodes or ()):
            text, description, hint = map(self.scrub, (node.text, node.description, node.hint))
            if node in filled or (node.password and not node.editable and node.text):
                text = "•" * len(STAND_IN) if node.password else STAND_IN
                description = description.replace(node.text, text)
            if (text, description, hint) != (node.text, node.description, node.hint) or node in filled:
                changed[place] = replace(node, text=text, description=description, hint=hint)
        if not changed or screen.xml is None:
            return screen
        root = ElementTree.fromstring(screen.xml.encode())
        for place, element in enumerate(element for element in root.iter() if "bounds" in element.attrib):
            if node_now := changed.get(place):
                values = zip(_TEXTS, (node_now.text, node_now.description, node_now.hint), strict=True)
                element.attrib.update({name: value for name, value in values if name in element.attrib})
        xml = ElementTree.tostring(root, "utf-8", xml_declaration=True).decode()
        nodes = parse_uiautomator(xml, "the dump").nodes
        png = _painted(screen.png, [(node.bounds, node.text) for node in changed.values()])
        return replace(screen, png=png, xml=xml, nodes=nodes, elements=visible_elements(nodes, screen.letterbox))

    def _is_secret(self, field: Control, page: Page) -> bool:
        node = field.node
        if node.password or (not node.hint and (node.resource_id, node.bounds) in self._fields):
            return True
        if page.is_search(field):
            return False
        if labels.PASSWORD.search(
            labels.plain(f"{node.hint} {node.description}") + " " + labels.id_words(node.resource_id)
        ):
            return True
        top, height = field.bounds[1], field.height
        captions = [text.label for text in page.loose if top - height <= text.bounds[3] <= top + height]
        return any(_PROMPT.fullmatch(labels.plain(text)) for text in (node.text, *captions))

    def _without_key(self, action: Action, screen: Capture) -> Action:
        """Every key of a password is stored as the same key."""
        page = screen.page
        if action.type not in ("tap", "double_tap", "long_press") or page is None:
            return action
        if not (self._is_secret(page.focused, page) if page.focused else _asks_for_password(page)):
            return action
        point = screen.on_phone(action.point)
        touched = page.under(point)
        if any(control in page.keys for control in touched):
            left, top, right, bottom = screen.letterbox.scaled(page.keys[0].node.bounds)
            return replace(action, x=(left + right) // 2, y=(top + bottom) // 2)
        if point[1] > SCALE // 2 and not any(control.texts for control in touched):
            return replace(action, x=ANY_KEY[0], y=ANY_KEY[1])
        return action


@lru_cache(maxsize=1)
def _pattern(known: frozenset[str]) -> re.Pattern[str]:
    """A model's reply holds a password as JSON escapes it, and a checker's finding as Python does."""
    escaped = {json.dumps(text, ensure_ascii=only_ascii)[1:-1] for text in known for only_ascii in (False, True)}
    texts = sorted(known | escaped | {repr(text)[1:-1] for text in known}, key=len, reverse=True)
    # A card's three-digit code counts only as a whole word.
    whole = "(?<![0-9A-Za-z]){}(?![0-9A-Za-z])"
    return re.compile("|".join(("{}" if len(text) >= SHORTEST else whole).format(re.escape(text)) for text in texts))


def _asks_for_password(page: Page) -> bool:
    """A PIN pad often has no field, only a prompt and a row of dots."""
    prompted = any(_PROMPT.fullmatch(labels.plain(text.label)) for text in page.loose)
    return prompted or any(node.password for node in page.nodes)


def _holds_text(node: ViewNode) -> bool:
    """Older phones give an empty field's hint as its text. That is told from "password1" by having no digit."""
    is_prompt = _PROMPT.fullmatch(node.text.casefold().strip(" :：.")) is not None
    return node.text not in ("", node.hint) and not is_prompt


def _painted(png: bytes, boxes: Sequence[tuple[Bounds, str]]) -> bytes:
    """Fills each box with its commonest colour, and writes the stand-in where that is the box's whole text."""
    image = decode_image(png, "the screenshot").copy()
    draw = ImageDraw.Draw(image)
    for box, text in boxes:
        if not area(box := intersection(box, (0, 0, *image.size))):
            continue
        colour = cast(tuple[int, ...], max(image.crop(box).getcolors(area(box)) or [])[1])
        draw.rectangle((box[0], box[1], box[2] - 1, box[3] - 1), colour)
        if text == STAND_IN or _MASK.fullmatch(text):
            size = max(min((box[3] - box[1]) // 2, image.width // 24), 1)
            ink = "black" if sum(colour) > 3 * 127 else "white"
            shown = STAND_IN if text == STAND_IN else "*" * len(text)
            draw.text((box[0] + size // 2, (box[1] + box[3]) // 2), shown, ink, ImageFont.load_default(size), "lm")
    buffer = BytesIO()
    image.save(buffer, "PNG", compress_level=1)
    return buffer.getvalue()
