"""A dialect that the first release saved gives the prompts, and reads the replies, that it did then."""

import hashlib
import json
from pathlib import Path

import pytest

from phoneworld.actions import Action
from phoneworld.dialects import Conversation, Screen, get_dialect, load_dialect
from phoneworld.errors import BadAction
from support.observations import observation

ACTIONS = [Action("open_app", app="美团"), Action("type", text='a "b"', submit=True), Action("tap", 100, 50)]


def digest(dialect):
    """Of every prompt, reply and action of a short episode, which begins with an unreadable reply."""
    conversation, seen, error, record = Conversation(dialect), observation("Yes"), "", []
    replies = [reply for action in ACTIONS for reply in dialect.format(action, Screen.of(seen), "I look.")]
    for reply in ["Hello", *replies]:
        conversation.observe(seen, error)
        record += [[turn["role"], *(part.get("text") for part in turn["content"])] for turn in conversation.messages()]
        conversation.add_reply(reply)
        try:
            error, action = "", dialect.parse(reply, Screen.of(seen)).to_json()
        except BadAction as bad:
            error, action = str(bad), None
        record += [reply, action]
    return hashlib.sha256(json.dumps(record).encode()).hexdigest()[:16]


SAVED = json.loads(Path(__file__).with_name("saved-version-1.json").read_text("utf-8"))


@pytest.mark.parametrize("saved", SAVED, ids=lambda saved: saved["settings"]["name"])
def test_a_saved_dialect_is_unchanged(saved, tmp_path):
    (tmp_path / "dialect.json").write_text(json.dumps(saved["settings"]))
    assert digest(load_dialect(tmp_path)) == saved["digest"]
    assert not get_dialect(**saved["settings"]).official_layout
