"""WeChat's task templates. Importing this package registers them."""

from phoneworld.tasks.wechat import chat_list, messaging, mini_programs, paying, social

__all__ = ["chat_list", "messaging", "mini_programs", "paying", "social"]
