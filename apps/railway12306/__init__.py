"""Railway 12306: trains between the shared cities."""

from phoneworld.apps.railway12306 import forms, records, screens, seeding
from phoneworld.apps.railway12306.app import railway12306

__all__ = ["forms", "railway12306", "records", "screens", "seeding"]
