"""Douyin: feeds of short videos, creators, series, sounds, collections, an inbox and publishing."""

from phoneworld.apps.douyin import account, creators, discover, feed, inbox, publishing, seeding
from phoneworld.apps.douyin.app import douyin

__all__ = ["account", "creators", "discover", "douyin", "feed", "inbox", "publishing", "seeding"]
