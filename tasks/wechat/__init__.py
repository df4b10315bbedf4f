"""WeChat's task templates. Importing this package registers them."""

from phoneworld.tasks.wechat import hosting, messaging, paying, social

__all__ = ["hosting", "messaging", "paying", "social"]
