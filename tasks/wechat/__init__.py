"""WeChat's task templates. Importing this package registers them."""

from phoneworld.apps.wechat.app import wechat
from phoneworld.tasks.wechat import messaging, paying, social

__all__ = ["messaging", "paying", "social", "wechat"]
