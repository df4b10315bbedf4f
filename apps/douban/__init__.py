"""Douban: shelves of films, books and albums, their scores and charts, the owner's lists and statistics, and groups."""

from phoneworld.apps.douban import account, discover, groups, lists, marking, seeding, subjects
from phoneworld.apps.douban.app import douban

__all__ = ["account", "discover", "douban", "groups", "lists", "marking", "seeding", "subjects"]
