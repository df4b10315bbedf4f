"""Training rows (ShareGPT, LLaMA-Factory, Alpaca, OpenAI and TRL) as episodes: one row a step, or one an episode."""

import json
import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from typing import Any

from phoneworld.errors import InputError
from phoneworld.trace_importer.readers.fields import mended
from phoneworld.trace_importer.readers.logs import columns
from phoneworld.trace_importer.readers.logs.episodes import Entry, Log, LoggedEpisode, is_finish, last_number
from phoneworld.trace_importer.readers.logs.mapping import Mapping, how_to_say
from phoneworld.trace_importer.readers.logs.tables import Row, field_name, last_image

MAX_INSTRUCTION = 1000
PROMPT = "prompt text"
"""In an entry's fields: the system's and the user's words, which may state the screen's size and its elements."""

_AGENTS = ("assistant", "gpt", "model", "function_call", "tool_call", "agent")
_OTHERS = ("system", "developer", "user", "human", "tool", "function", "observation", "tool_response")
_PLACEHOLDER = re.compile(r"<image>|<img>(.{1,1000}?)</img>")
_LABELS = (
    r"(?:the )?(?:current )?(?:user'?s? )?(?:(?:high[- ]level |overall |main )?"
    r"(?:task(?: instruction| description| goal)?|instruction|goal(?:/request)?|query|request)"
    r"|用户指令|用户任务|任务目标|任务|指令)"
)
_LABELLED = re.compile(
    rf"(?:^[ \t#*]*|[.。] +){_LABELS}(?: is)?(?:[ *]*[:：][\s*]*|[ #*]*\n\s*)(\S.*)", re.IGNORECASE | re.MULTILINE
)
_TAGGED = re.compile(r"<(task|instruction|question|goal)>\s*([^<]+)</\1>", re.IGNORECASE)
_PAST_STEP = re.compile(r"\bStep ?(\d{1,4}) ?[:：]")


@dataclass
class _Chat:
    """One row."""

    place: int
    entries: list[Entry]
    """The replies that were given to a screenshot, numbered by their place in the chat or in its history."""
    instruction: str
    episode: str
    step: int | None
    row: Row


def is_chat(row: Row) -> bool:
    """Whether a row is a training sample. An agent's own step that also keeps its messages is not."""
    has_turns = any(role in _AGENTS for role, _ in _turns(row.data))
    return has_turns and ("completion" in row.data or not row.data.get("action"))


def chat_log(file: Path, rows: list[Row], mapping: Mapping) -> Log:
    log = Log(file, mapping, [], "sharegpt", "images", "messages", timing_known=True)
    for key in ("episode", "step", "instruction"):
        if name := getattr(mapping, key):
            columns.named_field(key, name, columns.names_in(rows))
    groups: dict[tuple[str, str], list[_Chat]] = defaultdict(list)
    for place, row in enumerate(rows, 1):
        try:
            chat = _chat(place, row, mapping)
        except InputError as error:
            log.notes.append(f"row {place} is not read: {error.reason}")
        else:
            groups[chat.episode, "" if chat.episode else chat.instruction].append(chat)
    for group in groups.values():
        for chats in _by_image_names(group):
            _add_episodes(log, chats)
    return log


def _turns(data: dict[str, Any]) -> Iterator[tuple[str, Any]]:
    lists = [data.get(key) for key in ("messages", "conversations", "conversation", "prompt", "completion")]
    turns = [turn for each in lists if isinstance(each, list) for turn in each if isinstance(turn, dict)]
    if isinstance(data.get("system"), str):
        yield "system", data["system"]
    for turn in turns:
        yield str(turn.get("role") or turn.get("from")).strip().lower(), turn
    if not turns and "images" in data and isinstance(data.get("instruction"), str) and "output" in data:
        yield "user", f"{data['instruction']}\n{data.get('input') or ''}"
        yield "assistant", data["output"]


def _content(turn: Any) -> str:
    """A turn's text, with `<image>` in the place of each image."""
    content = turn.get("content", turn.get("value")) if isinstance(turn, dict) else turn
    parts = content if isinstance(content, list) else [content]
    texts = [
        part if isinstance(part, str) else str(part.get("text") or "<image>")
        for part in parts
        if isinstance(part, str | dict)
    ]
    calls = turn.get("tool_calls") if isinstance(turn, dict) else None
    for call in calls if isinstance(calls, list) else []:
        function = call.get("function", call) if isinstance(call, dict) else call
        texts.append(f"<tool_call>{json.dumps(function, ensure_ascii=False)}</tool_call>")
    return "\n".join(texts)


def _own_images(turn: Any) -> list[str]:
    parts = turn.get("content") if isinstance(turn, dict) else None
    found = [last_image(part) for part in parts if isinstance(part, dict)] if isinstance(parts, list) else []
    return list(filter(None, found))


def _chat(place: int, row: Row, mapping: Mapping) -> _Chat:
    if row.damage:
        raise InputError(row.damage)
    listed: Any = next(
        (row.data[key] for key in ("images", "image", "file_names", "image_path") if row.data.get(key)), []
    )
    images = [last_image(image) for image in (listed if isinstance(listed, list) else [listed])]
    turns = [(role, _content(turn), _own_images(turn)) for role, turn in _turns(row.data)]
    if unknown := [role for role, _, _ in turns if role not in (*_AGENTS, *_OTHERS)]:
        raise InputError(f"unknown role {unknown[0]!r:.40}")
    asked = [text for role, text, _ in turns if role in ("user", "human")]
    system = "\n".join(text for role, text, _ in turns if role == "system")
    places = sum(text.count("<image>") for role, text, own in turns if role not in _AGENTS and not own)
    replies = sum(role in _AGENTS for role, _, _ in turns)
    if images and places != len(images) and (places or len(images) not in (1, replies)):
        raise InputError(f"it has {len(images)} images for {places} places")
    entries, unplaced, shown, prompt, number = [], iter(images), "", "", 0
    for role, text, own in turns:
        if role not in _AGENTS:
            found = own or [match[1] or next(unplaced, "") for match in _PLACEHOLDER.finditer(text)]
            shown, prompt = found[-1] if found else shown, text if role != "system" else ""
            continue
        number += 1
        if not places and len(images) in (replies, replies - number + 1):
            shown = shown or next(unplaced, "")
        if shown:
            fields = row.fields if number == replies else {}
            entries.append(Entry(row.file, number, shown, action=text, fields=fields | {PROMPT: f"{system}\n{prompt}"}))
        shown = ""
    if not entries:
        raise InputError("no reply in it follows a screenshot")
    if replies == 1 and (past := [int(step) for step in _PAST_STEP.findall(asked[-1] if asked else "")]):
        entries[0].number = max(past) + 1 + (0 in past)
    return _Chat(
        place,
        entries,
        _told(row, mapping.instruction, columns.INSTRUCTION_NAMES, _plain_instruction) or _instruction(asked, system),
        _told(row, mapping.episode, columns.EPISODE_NAMES, columns.as_label) or "",
        _told(row, mapping.step, columns.STEP_NAMES, columns.as_number),
        row,
    )


def _told(row: Row, name: str | None, usual: tuple[str, ...], read: Any) -> Any:
    return read(row.fields.get(field_name(name))) if name else columns.first_value(row.fields, usual, read)


def _plain_instruction(value: Any) -> str | None:
    """An Alpaca row's `instruction` is the whole prompt."""
    text = columns.as_instruction(value)
    return text if text and "\n" not in text and "<image>" not in text else None


def _instruction(asked: list[str], system: str) -> str:
    """What follows a label such as "Task:", or else the first line of the user's first message."""
    first = _PLACEHOLDER.sub("\n", asked[0] if asked else "").strip()
    line = first.partition("\n")[0]
    line = "" if len(line) > MAX_INSTRUCTION or line.lower().startswith(("you are", "screenshot", "current")) else line
    return _one_line(_labelled(first) or line or _labelled(system))


def _labelled(text: str) -> str:
    """The last one, since examples come before the task."""
    found = [match[2] for match in _TAGGED.finditer(text)] or _LABELLED.findall(text)
    return found[-1] if found else ""


def _one_line(text: str) -> str:
    text = re.split(r"\s+(?:Task progress|Previous actions|Action history|History)\b", text[:MAX_INSTRUCTION])[0]
    return mended(text).strip()


def _by_image_names(chats: list[_Chat]) -> list[list[_Chat]]:
    """Rows whose screenshots are numbered alike, such as `ep7/0.png` and `ep7/1.png`, are one episode."""
    groups: dict[str, list[_Chat]] = defaultdict(list)
    for chat in chats:
        groups[last_number(chat.entries[-1].image)[0]].append(chat)
    counted = [group for group in groups.values() if _counts_steps(group)]
    if chats[0].step is not None or sum(map(len, counted)) * 2 <= len(chats):
        for chat in chats:
            shift = 0 if chat.step is None else chat.step - (chat.entries[-1].number or 0)
            for entry in chat.entries:
                entry.number = (entry.number or 0) + shift
        return list(groups.values()) if counted and not chats[0].episode else [chats]
    for chat in chats:
        chat.step = last_number(chat.entries[-1].image)[1]
        for entry in chat.entries:
            entry.number = last_number(entry.image)[1] or 0
    return list(groups.values())


def _counts_steps(chats: list[_Chat]) -> bool:
    names = [last_number(image) for image in {entry.image for chat in chats for entry in chat.entries}]
    numbers = sorted(number for _, number in names if number is not None)
    rises = [later - earlier for earlier, later in pairwise(numbers)]
    return len({pattern for pattern, _ in names}) == 1 and rises.count(1) * 2 >= max(len(rises), 1)


def _add_episodes(log: Log, chats: list[_Chat]) -> None:
    if len(chats) > 1 and all(chat.step is None and chat.entries[-1].number == 1 for chat in chats):
        _number_by_place(log, chats)
    episodes: list[tuple[_Chat, dict[int, Entry]]] = []
    for chat in chats:
        new = {entry.number or 0: entry for entry in chat.entries}
        known = episodes[-1][1] if episodes else {}
        clashes = any((known[n].image, known[n].action) != (new[n].image, new[n].action) for n in new.keys() & known)
        starts_again = len(known) > 1 and list(new) == [min(known)] and known[min(known)].fields.keys() != {PROMPT}
        if not episodes or clashes or starts_again:
            episodes.append((chat, new))
        else:
            known |= {number: entry for number, entry in new.items() if number not in known or number == max(new)}
    for chat, steps in episodes:
        entries = [steps[number] for number in sorted(steps)]
        name = chat.episode or (len(chats) == 1 and columns.as_label(chat.row.data.get("id"))) or ""
        success = _told(chat.row, log.mapping.success, ("success",), columns.as_outcome)
        log.episodes.append(LoggedEpisode(entries, name, chat.instruction, success, chat.row.fields))


def _number_by_place(log: Log, chats: list[_Chat]) -> None:
    """Rows that tell no step number are in order if they stand together in the file and end with a finish."""
    together = all(later.place == earlier.place + 1 for earlier, later in pairwise(chats))
    if log.mapping.order or (together and is_finish(chats[-1].entries[-1].action, log.mapping)):
        number = 0
        for chat in chats:
            chat.entries[0].number = number = number + 1
            number *= not is_finish(chat.entries[0].action, log.mapping)
        return
    places = ", ".join(str(chat.place) for chat in chats[:8])
    log.notes.append(
        f"nothing tells the order of rows {places}, so each is used as a page alone; "
        f"if the file has them in order, {how_to_say('order', 'file')}"
    )
    for chat in chats:
        chat.entries[0].action = None
