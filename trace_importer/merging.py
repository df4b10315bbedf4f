"""A three-way merge of `app.json`: whatever was changed by hand wins, and the rest follows the new import."""

import json
from collections import Counter
from typing import Any

_ABSENT: Any = object()


def merged(base: Any, edited: Any, new: Any, name: str = "") -> Any:
    if edited == base:
        return new
    if new == base or edited is _ABSENT:
        return edited
    if isinstance(edited, dict) and isinstance(new, dict):
        old = base if isinstance(base, dict) else {}
        parts = {
            key: merged(old.get(key, _ABSENT), edited.get(key, _ABSENT), new.get(key, _ABSENT), key)
            for key in {**new, **edited}
        }
        return {key: part for key, part in parts.items() if part is not _ABSENT}
    if name in ("pages", "screens", "elements", "links", "tasks") and isinstance(edited, list):
        old, mine, fresh = (_by_identity(side if isinstance(side, list) else []) for side in (base, edited, new))
        return list(merged(old, mine, fresh).values())
    return edited


def _by_identity(items: list[dict[str, Any]]) -> dict[str, Any]:
    counts: Counter[str] = Counter()
    found = {}
    for item in items:
        identity = json.dumps([item.get(field) for field in ("id", "gesture", "on", "screen")])
        counts[identity] += 1
        found[f"{identity}{counts[identity]}"] = item
    return found
