"""OpenPhone's way to add reasoning to data: a teacher model explains an action that is already known."""

import re
from typing import NamedTuple

from phoneworld.agents import Model
from phoneworld.dialects import Conversation, message

PROMPT = """\
You write training data for an agent that operates a phone. The image is the screen that it sees now.

Task: {instruction}

Its steps so far:
{steps}

Its next action, which is correct: {call}

Write what it thinks just before that action: in the first person, in the task's language, from what the screen shows, \
and with no hint that the action was given. Then write the note that it keeps for later steps. Use this form:
<REASONING>two or three sentences</REASONING>
<STATE_ASSESSMENT>
Current State: ...
Task Progress: ...
Next Required Action: ...
Expected Outcome: ...
Potential Issues: ...
</STATE_ASSESSMENT>"""


class Explanation(NamedTuple):
    thought: str = ""
    memory: str = ""


def explain(teacher: Model, conversation: Conversation, call: str) -> Explanation:
    """Empty where the teacher's reply is not in the form that was asked for."""
    steps = "\n".join(f"{number}. {note}" for number, note in enumerate(conversation.notes, 1)) or "None."
    prompt = PROMPT.format(instruction=conversation.instruction, steps=steps, call=call)
    reply = teacher.complete([message("user", conversation.image, prompt)]).text.encode(errors="replace").decode()
    return Explanation(_last(reply, "REASONING"), _last(reply, "STATE_ASSESSMENT"))


def _last(reply: str, tag: str) -> str:
    found: list[str] = re.findall(rf"<{tag}>((?:(?!<{tag}>).)*?)</{tag}>", reply, re.DOTALL | re.IGNORECASE)
    return found[-1].strip() if found else ""
