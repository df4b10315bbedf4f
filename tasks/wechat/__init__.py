"""WeChat's task templates. Importing this package registers them."""

from phoneworld.tasks.wechat import messaging, mini_programs, paying, references, social

__all__ = ["messaging", "mini_programs", "paying", "references", "social"]
