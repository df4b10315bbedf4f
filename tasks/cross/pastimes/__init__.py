"""Hand-offs with the apps for news, video, talk, shopping and spending."""

from phoneworld.tasks.cross.pastimes import accounts, dining, listening, news, screens, shopping

__all__ = ["accounts", "dining", "listening", "news", "screens", "shopping"]
