"""Plants a WeChat chat or a thread of texts with its facts among filler, and adds the moves that read them.

Choose the form by how the agent is to come upon the facts:

- `unread_chat` and `unread_sms` are for what has just arrived. A badge leads to it. `Chatter` makes one long.
- `thread` is for one long sitting that the owner has seen, so only the request or a pointer on some screen leads to it.
- `History` is for talk that the owner has seen over days or weeks, where it matters on which day a thing was said.
"""

from phoneworld.tasks.hard.conversations.histories import History
from phoneworld.tasks.hard.conversations.lines import Line, mine, said
from phoneworld.tasks.hard.conversations.threads import thread
from phoneworld.tasks.hard.conversations.unread import Chatter, unread_chat, unread_sms

__all__ = ["Chatter", "History", "Line", "mine", "said", "thread", "unread_chat", "unread_sms"]
