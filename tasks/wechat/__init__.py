"""WeChat's task templates. Importing this package registers them."""

from phoneworld.tasks.wechat import chat_list, messaging, mini_programs, paying, references, social

__all__ = ["chat_list", "messaging", "mini_programs", "paying", "references", "social"]
