"""The data set's card: what its rows are made of, and how long they are."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from json import loads
from math import ceil
from typing import Any

from phoneworld.datasets.layouts import SPLIT, Row
from phoneworld.dialects import Dialect

PATCH = 28
"""The side in pixels of what Qwen2.5-VL makes one token of. Later Qwen models take 32, and so need fewer."""
MARKUP_TOKENS = 8
"""What a chat template adds to a message or an image."""
HEADROOM = 1.1
ROUNDING = 256
_PIECE = re.compile(r" ?[A-Za-z]{1,5}| ?[!-/:-@\[-`{-~]{1,2}|[\x00-\x7f]")
_HEAD = f"""\
---
configs:
- config_name: default
  data_files:
  - split: {SPLIT}
    path: {SPLIT}/**
task_categories:
- image-text-to-text
---

# Phone agent steps, made with PhoneWorld

{{samples}} rows from {{episodes}} episodes, in the `{{name}}` dialect: `prompt`, `completion` and `images`.
`collection.json` says how they were made, and names every task and episode that was left out. Rows whose `source` is
`real` come from recordings, which keep their own licence. They may show people's names, addresses and faces, which
are not replaced.

## Length

**Allow {{allow}} tokens a row.** The longest row has about {{longest}}, of which {{images}} are images, and the mean is
{{mean}}. These are estimates, at one token for {PATCH}×{PATCH} pixels of an image, as in Qwen2.5-VL.

## Make-up
"""


def text_tokens(text: str) -> int:
    """An estimate: a token for five letters, two signs, a digit or a Chinese character."""
    return len(_PIECE.findall(text)) + _beyond_ascii(text)


def _beyond_ascii(text: str) -> int:
    """One for each character, and three for one outside the basic plane, such as an emoji."""
    outside = len(text.encode("utf-16-le", "surrogatepass")) // 2 - len(text)
    return len(text) - len(text.encode("ascii", "ignore")) + 2 * outside


class MakeUp:
    """Counts a data set's rows and episodes as they are written."""

    def __init__(self, dialect: Dialect) -> None:
        self._dialect, self._longest, self._total = dialect, (0, 0), 0
        self.counts: dict[str, Counter[str]] = defaultdict(Counter)

    def add_episode(self, facts: Mapping[str, str]) -> None:
        for name, value in facts.items():
            self.counts[f"episodes by {name}"][value] += 1

    def add_row(self, row: Row) -> None:
        self.counts["rows by kind"][row.kind] += 1
        self.counts["rows by source"][row.source] += 1
        if row.kind == "step":
            action = loads(row.action)
            self.counts["steps by action"][action.get("key") or action["type"]] += 1
        width, height = self._dialect.image_size(row.size)
        images = len(row.file_names) * (ceil(width / PATCH) * ceil(height / PATCH) + MARKUP_TOKENS)
        turns = row.prompt + row.completion
        text = sum(text_tokens(part.text or "") for turn in turns for part in turn.content) + MARKUP_TOKENS * len(turns)
        self._longest, self._total = max(self._longest, (text + images, images)), self._total + text + images

    def tokens(self) -> dict[str, int]:
        (longest, images), rows = self._longest, self.counts["rows by kind"].total()
        allow = ceil(longest * HEADROOM / ROUNDING) * ROUNDING
        return {"allow": allow, "longest": longest, "images": images, "mean": round(self._total / max(rows, 1))}


def card(summary: Mapping[str, Any], dialect: Dialect) -> str:
    head = _HEAD.format(
        name=dialect.name, **{key: summary[key] for key in ("samples", "episodes")}, **summary["tokens"]
    )
    left_out = {
        "tasks that were not scheduled": Counter(summary["not_scheduled"].values()),
        "steps without a row of their own": {k: n for k, n in summary["step_notes"].items() if k.startswith("left")},
    }
    tables = [*summary["make_up"].items(), *left_out.items()]
    return "\n".join([head, *(line for title, counts in tables if counts for line in _table(title, counts))])


def _table(title: str, counts: Mapping[str, int]) -> Iterator[str]:
    yield from (f"| {title.capitalize()} | Count | Share |", "| --- | --- | --- |")
    for name, count in sorted(counts.items(), key=lambda entry: (-entry[1], entry[0])):
        yield f"| {name.removeprefix('left out: ')} | {count} | {count / sum(counts.values()):.0%} |"
    yield ""
