"""WeChat: chats, groups, moments and money, and the host of the mini-apps."""

from phoneworld.apps.wechat import backlog, descriptions, screens, seeding
from phoneworld.apps.wechat.app import wechat

__all__ = ["backlog", "descriptions", "screens", "seeding", "wechat"]
