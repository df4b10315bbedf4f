"""A mock of Meituan: takeaway, group deals, films and hotels. Its content is fictional."""

from phoneworld.apps.meituan import descriptions, screens, seeding
from phoneworld.apps.meituan.app import meituan

__all__ = ["descriptions", "meituan", "screens", "seeding"]
