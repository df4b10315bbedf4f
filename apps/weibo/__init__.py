"""Weibo: timelines, reposts, polls, hot searches, super topics, follow groups, messages and muting."""

from phoneworld.apps.weibo import account, composing, discover, inbox, people, seeding, timeline
from phoneworld.apps.weibo.app import weibo

__all__ = ["account", "composing", "discover", "inbox", "people", "seeding", "timeline", "weibo"]
