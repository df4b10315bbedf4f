"""Xianyu: a second-hand market, where the owner bargains and buys, and lists, answers offers and ships."""

from phoneworld.apps.xianyu import account, bargaining, browsing, buying, offers, seeding, selling
from phoneworld.apps.xianyu.app import xianyu

__all__ = ["account", "bargaining", "browsing", "buying", "offers", "seeding", "selling", "xianyu"]
